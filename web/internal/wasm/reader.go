package wasm

import (
	"encoding/binary"
	"errors"
)

var errMalformed = errors.New("it is cut short, or not laid out as Go's linker does")

// reader keeps its first error, and reads nothing after it.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, errMalformed }

func (r *reader) take(count int) []byte {
	if count > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.fail()
	}
}

// number reads an LEB128 that is not negative.
func (r *reader) number() int {
	const most = 1 << 30
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value > most {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}
