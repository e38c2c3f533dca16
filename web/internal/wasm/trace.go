package wasm

import "fmt"

// traceBytes is how much at the start of memory Go leaves unused.
const traceBytes = 4096

// Traced returns a module in which function i, when it runs, sets bit i%8 of byte i/8 of memory.
func (m *Module) Traced() (*Module, error) {
	if len(m.bodies) > 8*traceBytes {
		return nil, fmt.Errorf("it has %d functions, and only %d can be traced", len(m.bodies), 8*traceBytes)
	}
	traced := *m
	traced.bodies = nil
	for i, body := range m.bodies {
		r := reader{rest: []byte(body)}
		for groups := r.number(); groups > 0 && r.err == nil; groups-- {
			r.number() // of locals
			r.take(1)  // their type
		}
		if r.err != nil {
			return nil, r.err
		}
		locals := body[:len(body)-len(r.rest)]
		mark := constant(i/8) + constant(i/8) + opLoadByte + constant(1<<(i%8)) + opOr + opStoreByte
		traced.bodies = append(traced.bodies, locals+mark+string(r.rest))
	}
	return &traced, nil
}
