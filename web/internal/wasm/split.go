package wasm

import (
	"bytes"
	"maps"
	"slices"
)

// How Go runs on WebAssembly: see runtime/asm_wasm.s and cmd/link/internal/wasm.
const (
	firstSlot    = 0x1000 // of the functions in the table
	goGlobals    = 8      // its registers
	pauseGlobal  = 7      // when set, the loop returns to JavaScript
	loopFunction = "wasm_pc_f_loop"
	goFunction   = 0 // the type of a function that can unwind: it returns 1 to do so
)

// Embedded is a file in the program, with the name of the only function that reads it.
type Embedded struct {
	Data   []byte
	Reader string
}

// Split makes two modules, so that a program can start before all of it has arrived.
//
// The first has the functions that isEarly accepts, which must include Go's
// runtime. In place of each other one, it has a stub that unwinds to JavaScript
// and leaves the function's slot in the global "wanted". The second has all the
// functions, and imports the first one's memory. Go keeps its whole state there
// and in its globals, so js/runtime.js can carry on in the second at any pause.
// An embedded file goes with its reader.
func (m *Module) Split(isEarly func(name string) bool, files ...Embedded) (first, whole []byte, err error) {
	functions, ends, err := m.functions()
	if err != nil {
		return nil, nil, err
	}
	loop := slices.IndexFunc(functions, func(f function) bool { return f.name == loopFunction })
	globals, _ := cutCount(m.sections[globalSection])
	_, types := cutCount(m.sections[functionSection]) // a byte each, since there are few
	if loop < 0 || globals != goGlobals || len(types) != len(functions) {
		return nil, nil, errMalformed
	}

	early := m.withHandover(loop)
	early.bodies, early.memory = slices.Clone(m.bodies), slices.Clone(m.memory)
	needed := map[int]bool{} // by the address of each record
	for _, end := range ends {
		needed[end] = true
	}
	for i, f := range functions {
		late := types[i] == goFunction && !isEarly(f.name)
		if late {
			early.bodies[i] = stub(firstSlot + i)
		}
		// A function without arguments may begin a goroutine, whose stack the collector walks before it has run.
		for _, address := range f.records {
			needed[address] = needed[address] || !late || !f.hasArgs
		}
	}
	var lateFiles []string
	for _, file := range files {
		start := bytes.Index(m.memory, file.Data)
		if start >= 0 && !isEarly(file.Reader) && slices.ContainsFunc(functions, func(f function) bool { return f.name == file.Reader }) {
			late := early.memory[start:][:len(file.Data)]
			lateFiles = append(lateFiles, segment(start, late))
			clear(late)
		}
	}
	lateData := append(lateFiles, cutUnneeded(early.memory, needed)...)
	return early.Bytes(), m.withHandover(loop).importingMemory().withData(lateData...), nil
}

// withHandover adds the global "wanted", and exports what it takes to move a running program.
func (m *Module) withHandover(loop int) *Module {
	const mutableInt = "\x7f\x01"
	imports, _ := cutCount(m.sections[importSection])
	exports := []string{export("table", kindTable, 0), export("loop", kindFunction, imports+loop), export("wanted", kindGlobal, goGlobals)}
	for i := range goGlobals {
		exports = append(exports, export("register"+string(rune('0'+i)), kindGlobal, i))
	}
	changed := *m
	changed.sections[globalSection] = extended(m.sections[globalSection], mutableInt+constant(0)+opEnd)
	changed.sections[exportSection] = extended(m.sections[exportSection], exports...)
	return &changed
}

func (m *Module) importingMemory() *Module {
	_, limits := cutCount(m.sections[memorySection])
	changed := *m
	changed.sections[importSection] = extended(m.sections[importSection], sized("first")+sized("mem")+kindMemory+limits)
	changed.sections[memorySection] = ""
	return &changed
}

func stub(slot int) string {
	noLocals, unwind := vector(), constant(1)
	return noLocals + constant(slot) + opGlobalSet + number(goGlobals) + constant(1) + opGlobalSet + number(pauseGlobal) + unwind + opEnd
}

// cutUnneeded zeroes the records that are not needed, and returns them as
// segments. A record reaches to the next, so the last one always stays.
func cutUnneeded(memory []byte, needed map[int]bool) (segments []string) {
	// A segment's address takes more room than a few bytes would.
	const shortest = 24
	starts := slices.Sorted(maps.Keys(needed))
	from := starts[0]
	for i := 1; i < len(starts); i++ {
		if needed[starts[i-1]] {
			from = starts[i]
		} else if run := memory[from:starts[i]]; len(run) >= shortest && (needed[starts[i]] || i == len(starts)-1) {
			segments = append(segments, segment(from, run))
			clear(run)
		}
	}
	return segments
}
