// Package flip holds the rules of Flip: each press turns over a few cells, and
// the board is won when all are alike.
//
// A [Board] is a value, and knows its own shortest win. A [Game] adds undo and
// redo. A [Series] is the Challenge, passed from player to player through a [Gate].
//
// A [Puzzle] is a board of up to 9×9 that may have holes, other kinds of tile and
// edges that wrap. An [Attempt] adds undo, redo, stars and hints to it.
package flip

import (
	"iter"
	"math/bits"
)

// Size is the number of cells along a side of the board.
type Size int

// The sizes. Functions that take a Size need one of these.
const (
	Size3 Size = 3
	Size4 Size = 4
	Size5 Size = 5
)

// Valid reports whether s is one of the three sizes.
func (s Size) Valid() bool { return s >= Size3 && s <= Size5 }

// Area is the number of cells.
func (s Size) Area() int { return int(s * s) }

// Contains reports whether the cell is on a board of this size.
func (s Size) Contains(c Cell) bool { return c >= 0 && int(c) < s.Area() }

// Flips returns the cells that pressing c turns over: none if c is off the board.
func (s Size) Flips(c Cell) Cells {
	if !s.Contains(c) {
		return 0
	}
	if s == Size3 {
		return flips3[c]
	}
	side := Cell(s)
	cross := only(c) | only(c)>>side | only(c)<<side
	if c%side > 0 {
		cross |= only(c - 1)
	}
	if c%side < side-1 {
		cross |= only(c + 1)
	}
	return cross & s.all()
}

// flips3 is a cross, except that a corner also turns over the centre.
var flips3 = [...]Cells{
	numbered(1, 2, 4, 5), numbered(1, 2, 3, 5), numbered(2, 3, 5, 6),
	numbered(1, 4, 5, 7), numbered(2, 4, 5, 6, 8), numbered(3, 5, 6, 9),
	numbered(4, 5, 7, 8), numbered(5, 7, 8, 9), numbered(5, 6, 8, 9),
}

func (s Size) all() Cells { return 1<<s.Area() - 1 }

// Cell is a place on the board: row × size + column, counting from 0.
type Cell int

// Number is what players call the cell: they count from 1.
func (c Cell) Number() int { return int(c) + 1 }

// Cells is a set of cells.
type Cells uint32

func only(c Cell) Cells { return 1 << c }

func numbered(numbers ...int) (set Cells) {
	for _, n := range numbers {
		set |= only(Cell(n - 1))
	}
	return set
}

// Has reports whether c is in the set.
func (s Cells) Has(c Cell) bool { return c >= 0 && s&only(c) != 0 }

// Len is the number of cells in the set.
func (s Cells) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

func (s Cells) first() Cell { return Cell(bits.TrailingZeros32(uint32(s))) }

// Board is a square of cells, each 0 or 1. Boards compare with ==.
type Board struct {
	size Size
	ones Cells
}

// Size is the number of cells along a side.
func (b Board) Size() Size { return b.size }

// Ones returns the cells that hold 1.
func (b Board) Ones() Cells { return b.ones }

// Won reports whether all cells are alike, in either value.
func (b Board) Won() bool { return b.ones == 0 || b.ones == b.size.all() }

// Press returns the board as a press of c leaves it.
func (b Board) Press(c Cell) Board { return Board{b.size, b.ones ^ b.size.Flips(c)} }
