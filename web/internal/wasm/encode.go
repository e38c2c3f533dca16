package wasm

import (
	"encoding/binary"
	"strings"
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections that are read or changed here. The last is the highest that Go writes.
const (
	customSection   = 0
	importSection   = 2
	functionSection = 3
	memorySection   = 5
	globalSection   = 6
	exportSection   = 7
	codeSection     = 10
	dataSection     = 11
)

// The kinds of import and export.
const (
	kindFunction = "\x00"
	kindTable    = "\x01"
	kindMemory   = "\x02"
	kindGlobal   = "\x03"
)

// Instructions. Those that reach memory come with an alignment and an offset of 0.
const (
	opEnd       = "\x0b"
	opGlobalSet = "\x24"
	opLoadByte  = "\x2d\x00\x00"
	opStoreByte = "\x3a\x00\x00"
	opConst     = "\x41"
	opOr        = "\x72"
)

// inMemoryZero begins a segment of data. Its address follows, as an expression.
const inMemoryZero = "\x00"

func number(value int) string { return string(binary.AppendUvarint(nil, uint64(value))) }

// constant pushes a value that is not negative. The operand is signed, so the
// top bit of its last group of seven must be clear.
func constant(value int) string {
	const sign, more = 0x40, 0x80
	groups := []byte(number(value))
	if last := len(groups) - 1; groups[last]&sign != 0 {
		groups[last] |= more
		groups = append(groups, 0)
	}
	return opConst + string(groups)
}

func sized(data string) string { return number(len(data)) + data }

func vector(entries ...string) string { return number(len(entries)) + strings.Join(entries, "") }

// cutCount splits a vector into its length and its entries.
func cutCount(vector string) (count int, entries string) {
	r := reader{rest: []byte(vector)}
	count = r.number()
	return count, string(r.rest)
}

// extended returns a vector with more entries at its end.
func extended(vector string, more ...string) string {
	count, entries := cutCount(vector)
	return number(count+len(more)) + entries + strings.Join(more, "")
}

func export(name, kind string, index int) string { return sized(name) + kind + number(index) }

func segment(address int, data []byte) string {
	return inMemoryZero + constant(address) + opEnd + sized(string(data))
}
