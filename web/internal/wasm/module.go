// Package wasm rewrites the WebAssembly that Go's linker makes, so that it packs
// smaller and starts sooner.
package wasm

// Module is a program built for js/wasm.
type Module struct {
	sections [dataSection + 1]string // by ID; those for code and data are empty
	bodies   []string                // of the functions, without the imported ones
	memory   []byte                  // at the start
}

// Parse reads a module, and drops its custom sections.
func Parse(file []byte) (*Module, error) {
	r := reader{rest: file}
	r.expect(header)
	m := &Module{}
	for len(r.rest) > 0 {
		id := r.number()
		section := reader{rest: r.take(r.number())}
		switch {
		case id == codeSection:
			m.readCode(&section)
		case id == dataSection:
			m.readData(&section)
		case id > dataSection:
			section.fail()
		case id != customSection:
			m.sections[id] = string(section.rest)
		}
		if section.err != nil {
			r.fail()
		}
	}
	return m, r.err
}

func (m *Module) readCode(r *reader) {
	for count := r.number(); count > 0 && r.err == nil; count-- {
		m.bodies = append(m.bodies, string(r.take(r.number())))
	}
}

func (m *Module) readData(r *reader) {
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(inMemoryZero + opConst)
		address := r.number()
		r.expect(opEnd)
		data := r.take(r.number())
		m.memory = append(m.memory, make([]byte, max(0, address+len(data)-len(m.memory)))...)
		copy(m.memory[address:], data)
	}
}

// Bytes writes the module with its data as one segment. Go's linker leaves out
// each run of zeros, and the 100,000 addresses that this takes compress far worse
// than the zeros do.
func (m *Module) Bytes() []byte { return m.withData(segment(0, m.memory)) }

func (m *Module) withData(segments ...string) []byte {
	bodies := make([]string, len(m.bodies))
	for i, body := range m.bodies {
		bodies[i] = sized(body)
	}
	sections := m.sections
	sections[codeSection], sections[dataSection] = vector(bodies...), vector(segments...)
	file := []byte(header)
	for id, section := range sections {
		if section != "" {
			file = append(append(file, byte(id)), sized(section)...)
		}
	}
	return file
}
