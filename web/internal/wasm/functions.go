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

// The layout of runtime.pcHeader, runtime._func and runtime.moduledata.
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
	recordDataCount   = 40 // in its top byte
	recordMoreTables  = 44
	recordOffsetBytes = 4
	noData            = 1<<32 - 1

	moduleData = 320 // the pointer to the functions' data, gofunc
	maxPadding = 31  // between the last record and that data
)

var errNoTable = errors.New("it has no table of functions in the form that Go 1.26 writes")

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
	recordOf := func(i int) int { return index + word(index+i*indexRowBytes+4) }
	// A record ends with the offsets of its further PC tables, and then those of its data.
	dataOffsets := func(record int) (from, to int) {
		from = record + recordMoreTables + word(record+recordMoreCount)*recordOffsetBytes
		return from, from + word(record+recordDataCount)>>24*recordOffsetBytes
	}
	// runtime.moduledata begins with pointers to the table and to its names.
	module := bytes.Index(m.memory, pointers(table, names))
	if module < 0 {
		return nil, nil, errNoTable
	}
	// The data follows the last record. If the pointer says otherwise, the layout has changed.
	data := word(module + moduleData)
	_, last := dataOffsets(recordOf(len(m.bodies) - 1))
	if data < last || data > last+maxPadding {
		return nil, nil, errNoTable
	}
	for i := range m.bodies {
		record := recordOf(i)
		nameAt := names + word(record+recordName)
		name, _, _ := bytes.Cut(m.memory[min(nameAt, len(m.memory)):], []byte{0})
		f := function{name: string(name), hasArgs: word(record+recordArgs) != 0, records: []int{record, nameAt}}
		for _, field := range []int{recordSPTable, recordFileTable, recordLineTable} {
			f.records = append(f.records, pcData+word(record+field))
		}
		from, to := dataOffsets(record)
		for at := record + recordMoreTables; at < to && err == nil; at += recordOffsetBytes {
			if at < from {
				f.records = append(f.records, pcData+word(at))
			} else if word(at) != noData {
				f.records = append(f.records, data+word(at))
			}
		}
		functions = append(functions, f)
	}
	return functions, []int{table + word(table+headerUnits), index}, err
}

// pointers returns addresses as the memory holds them.
func pointers(addresses ...int) (encoded []byte) {
	for _, address := range addresses {
		encoded = binary.LittleEndian.AppendUint64(encoded, uint64(address))
	}
	return encoded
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
