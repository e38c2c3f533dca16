package flip

import (
	"errors"
	"slices"
)

// A puzzle's bytes are:
//
//	1 byte     the width times 16, plus the height
//	1 byte     the flags
//	the cells  in reading order, from the low bits of each byte up: for a classic square
//	           one bit each, set for a sun; otherwise four, the Kind times 2 plus that bit
const (
	classicFlag = 1 << iota
	wrapsFlag
)

var errBadBytes = errors.New("the bytes are not those of a Flip puzzle")

// Bytes returns the puzzle in at most 43 bytes, for [DecodePuzzle]. They are the same in every version.
func (p Puzzle) Bytes() []byte {
	var flags byte
	if _, classic := p.Square(); classic {
		flags |= classicFlag
	}
	if p.wraps {
		flags |= wrapsFlag
	}
	bits, length := cellBits(flags, p.width*p.height)
	cells := make([]byte, length)
	for c := range p.tiles.All() {
		value := byte(p.kinds[c]) << 1
		if p.suns.Has(c) {
			value |= 1
		}
		at := int(c) * bits
		cells[at/8] |= value & (1<<bits - 1) << (at % 8)
	}
	return append([]byte{byte(p.width<<4 | p.height), flags}, cells...)
}

// cellBits returns how many bits a cell takes, and how many bytes they all do.
func cellBits(flags byte, cells int) (bits, length int) {
	bits = 4
	if flags&classicFlag != 0 {
		bits = 1
	}
	return bits, (cells*bits + 7) / 8
}

// DecodePuzzle reads exactly what [Puzzle.Bytes] writes, so no puzzle has two spellings.
func DecodePuzzle(data []byte) (Puzzle, error) {
	if len(data) < 2 {
		return Puzzle{}, errBadBytes
	}
	p := Puzzle{width: int(data[0] >> 4), height: int(data[0] & 0xF)}
	flags, cells := data[1], data[2:]
	bits, length := cellBits(flags, p.width*p.height)
	if max(p.width, p.height) > int(MaxSide) || len(cells) != length {
		return Puzzle{}, errBadBytes
	}
	if flags&classicFlag != 0 && p.width == p.height {
		p = square(Side(p.width))
	}
	p.wraps = flags&wrapsFlag != 0
	for c := range Cell(p.width * p.height) {
		at := int(c) * bits
		value := cells[at/8] >> (at % 8) & (1<<bits - 1)
		if kind := Kind(value >> 1); kind != Hole && kind <= Pinned {
			p.place(c, kind)
		}
		if value&1 != 0 && p.tiles.Has(c) {
			p.suns = p.suns.With(c)
		}
	}
	if !slices.Equal(p.Bytes(), data) {
		return Puzzle{}, errBadBytes
	}
	if err := p.check(); err != nil {
		return Puzzle{}, err
	}
	return p, nil
}
