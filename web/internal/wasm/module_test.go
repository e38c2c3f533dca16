package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"
)

const (
	otherSection = "\x01\x02ab"
	// "hi" at address 4, and "!" at address 1
	scattered = header + otherSection + "\x0b\x0e\x02" + "\x00\x41\x04\x0b\x02hi" + "\x00\x41\x01\x0b\x01!" + "\x00\x02\x01x"
)

func parse(t *testing.T, file []byte) *Module {
	t.Helper()
	m, err := Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	const want = header + otherSection + "\x0a\x01\x00" + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00!\x00\x00hi"
	if got := parse(t, []byte(scattered)).Bytes(); string(got) != want {
		t.Errorf("got %q", got)
	}
}

func TestAModuleThatIsCutShortIsRefused(t *testing.T) {
	for _, length := range []int{0, 5, len(header) + 1, len(header+otherSection) + 9, len(scattered) - 1} {
		if _, err := Parse([]byte(scattered[:length])); err == nil {
			t.Errorf("the first %d bytes were taken for a module", length)
		}
	}
}

func TestConstantsAreSigned(t *testing.T) {
	for value, want := range map[int]string{0: "\x00", 63: "\x3f", 64: "\xc0\x00", 128: "\x80\x01", 8192: "\x80\xc0\x00"} {
		if got := constant(value); got != opConst+want {
			t.Errorf("%d is %q", value, got)
		}
	}
}

// program has a function for each name. It takes arguments if its name says "args".
// Its body, and its one table, spell its name.
func program(names ...string) *Module { return paddedProgram(0, names...) }

// paddedProgram leaves some bytes between the functions' records and their data, as the linker does to align it.
func paddedProgram(padding int, names ...string) *Module {
	words := func(to []byte, values ...int) []byte {
		for _, value := range values {
			to = binary.LittleEndian.AppendUint32(to, uint32(value))
		}
		return to
	}
	m := &Module{}
	var nameData, index, records []byte
	pcData := []byte{0}
	for i, name := range names {
		m.bodies = append(m.bodies, vector()+"body of "+name)
		index = words(index, i, len(names)*indexRowBytes+len(records))
		records = words(records, i, len(nameData), strings.Count(name, "args"), 0, len(pcData), 0, 0, 0, 0, 0, 0)
		nameData = append(nameData, name+"\x00"...)
		pcData = append(pcData, "the table of stack depths of "+name...)
	}
	const headerBytes = 72
	pcDataAt := headerBytes + len(nameData)
	head := words([]byte(tableMagic), len(names), 0, 0, 0, 0, 0, headerBytes, 0, pcDataAt, 0, pcDataAt, 0, pcDataAt, 0, pcDataAt+len(pcData), 0)
	const files = "early file, late file"
	m.memory = slices.Concat([]byte(files), head, nameData, pcData, index, records, make([]byte, padding))
	module := make([]byte, moduleData)
	copy(module, pointers(len(files), len(files)+headerBytes))
	m.memory = slices.Concat(m.memory, module, pointers(len(m.memory)))
	m.sections[importSection], m.sections[exportSection] = vector(), vector()
	m.sections[functionSection] = vector(slices.Repeat([]string{number(goFunction)}, len(names))...)
	m.sections[memorySection] = vector("\x00\x01")
	m.sections[globalSection] = vector(make([]string, goGlobals)...)
	return m
}

func TestSplitLeavesForLaterOnlyWhatTheFirstModuleCannotRead(t *testing.T) {
	m := program("early args", "late args", "late goroutine", loopFunction)
	firstFile, wholeFile, err := m.Split(func(name string) bool { return !strings.HasPrefix(name, "late") },
		Embedded{[]byte("early file"), "early args"}, Embedded{[]byte("late file"), "late args"})
	if err != nil {
		t.Fatal(err)
	}
	first, whole := parse(t, firstFile), parse(t, wholeFile)
	if want := []string{m.bodies[0], stub(firstSlot + 1), stub(firstSlot + 2), m.bodies[3]}; !slices.Equal(first.bodies, want) {
		t.Errorf("the first module has %q", first.bodies)
	}
	if !slices.Equal(whole.bodies, m.bodies) {
		t.Errorf("the second module has %q", whole.bodies)
	}
	for data, want := range map[string]bool{
		"depths of early args": true, "depths of late args": false, "depths of late goroutine": true, "early file": true, "late file": false,
	} {
		if has := bytes.Contains(first.memory, []byte(data)); has != want {
			t.Errorf("the first module has %q: %t", data, has)
		}
	}
	for address, b := range whole.memory {
		first.memory[address] |= b
	}
	if !bytes.Equal(first.memory, m.memory) {
		t.Error("the two modules do not add up to the program's data")
	}
}

func TestFilterLeavesDifferencesOfAddresses(t *testing.T) {
	const (
		first, second = "\x42\x85\x80\xf0\xa8\x03\x37", "\x42\x87\x80\xf0\xa8\x03\x37"
		others        = "\x42\x85\x80\xf0\x28\x03\x37" + "\x42\x85\x80\xf0\xa8\x03\x7c"
		up2, down2    = "\x42\x82\x80\x80\x80\x03\x37", "\x42\xfe\xff\xff\xff\x03\x37"
	)
	if got := string(Filter([]byte(first + others + second + first))); got != first+others+up2+down2 {
		t.Errorf("got %q", got)
	}
}

func TestTheDataIsFoundHoweverItIsAligned(t *testing.T) {
	for padding, want := range map[int]error{0: nil, 4: nil, 12: nil, 28: nil, 32: errNoTable} {
		if _, err := paddedProgram(padding, "main").Names(); !errors.Is(err, want) {
			t.Errorf("after %d bytes of padding: got %v, want %v", padding, err, want)
		}
	}
}

func TestAProgramWithAnotherTableIsRefused(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"magic": func(memory []byte) []byte { return bytes.Replace(memory, []byte{0xf1}, []byte{0xf2}, 1) },
		"cut":   func(memory []byte) []byte { return memory[:len(memory)-recordMoreTables] },
	} {
		m := program("main", loopFunction)
		m.memory = spoil(m.memory)
		if _, _, err := m.Split(func(string) bool { return true }); err == nil {
			t.Errorf("%s: it was split", name)
		}
	}
}
