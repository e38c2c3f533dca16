package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// function is what Go's runtime keeps about a function, to walk stacks and to print them.
type function struct {
	name    string
	hasArgs bool
	records []int // the addresses of its runtime._func, its name and its tables
}

// The layout of runtime.pcHeader and runtime._func, which changes only with the magic number.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount   = 8
	headerNames   = 32
	headerUnits   = 40 // which follow the names
	headerPCData  = 56
	headerIndex   = 64 // which follows the PC data, and gives each function's entry and record
	indexRowBytes = 8

	recordName        = 4
	recordArgs        = 8
	recordSPTable     = 16
	recordFileTable   = 20
	recordLineTable   = 24
	recordMoreCount   = 28
	recordMoreTables  = 44
	recordOffsetBytes = 4
)

var errNoTable = errors.New("it has no table of functions in the form that Go 1.20 to 1.26 write")

// functions reads the runtime's table, which is in the order of the bodies. It also
// returns the addresses at which runs of records end.
func (m *Module) functions() (functions []function, ends []int, err error) {
	table := bytes.Index(m.memory, binary.LittleEndian.AppendUint64([]byte(tableMagic), uint64(len(m.bodies))))
	if table < 0 {
		return nil, nil, errNoTable
	}
	word := func(address int) int {
		if address+4 > len(m.memory) {
			err = errNoTable
			return 0
		}
		return int(binary.LittleEndian.Uint32(m.memory[address:]))
	}
	names, pcData, index := table+word(table+headerNames), table+word(table+headerPCData), table+word(table+headerIndex)
	for i := range m.bodies {
		record := index + word(index+i*indexRowBytes+4)
		nameAt := names + word(record+recordName)
		name, _, _ := bytes.Cut(m.memory[min(nameAt, len(m.memory)):], []byte{0})
		f := function{name: string(name), hasArgs: word(record+recordArgs) != 0, records: []int{record, nameAt}}
		for _, field := range []int{recordSPTable, recordFileTable, recordLineTable} {
			f.records = append(f.records, pcData+word(record+field))
		}
		for n := 0; n < word(record+recordMoreCount) && err == nil; n++ {
			f.records = append(f.records, pcData+word(record+recordMoreTables+n*recordOffsetBytes))
		}
		functions = append(functions, f)
	}
	return functions, []int{table + word(table+headerUnits), index}, err
}

// Names returns the names of the functions, in order.
func (m *Module) Names() ([]string, error) {
	functions, _, err := m.functions()
	names := make([]string, len(functions))
	for i, f := range functions {
		names[i] = f.name
	}
	return names, err
}
