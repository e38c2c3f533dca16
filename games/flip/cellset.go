package flip

import (
	"iter"
	"math/bits"
)

// CellSet is a set of the cells of a [Puzzle], which may have more than [Cells]
// can hold. The zero value is empty, and sets compare with ==.
type CellSet struct{ low, high uint64 }

// SetOf returns the set of those cells. Any that no puzzle has are left out.
func SetOf(cells ...Cell) (set CellSet) {
	for _, c := range cells {
		switch {
		case c < 0 || c >= MaxCells:
		case c < 64:
			set.low |= 1 << c
		default:
			set.high |= 1 << (c - 64)
		}
	}
	return set
}

// CellSet returns the same cells as a CellSet.
func (s Cells) CellSet() CellSet { return CellSet{low: uint64(s)} }

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool { return !s.common(SetOf(c)).Empty() }

// Empty reports whether the set has no cells.
func (s CellSet) Empty() bool { return s == CellSet{} }

// Len is the number of cells in the set.
func (s CellSet) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// With returns the set with c in it.
func (s CellSet) With(c Cell) CellSet { return s.union(SetOf(c)) }

// Without returns the set with c taken out.
func (s CellSet) Without(c Cell) CellSet { return s.With(c).Xor(SetOf(c)) }

// Xor returns the cells that are in one of the sets and not in the other.
func (s CellSet) Xor(other CellSet) CellSet { return CellSet{s.low ^ other.low, s.high ^ other.high} }

// All yields the cells in reading order.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; !rest.Empty() && yield(rest.first()); {
			rest = rest.Without(rest.first())
		}
	}
}

func (s CellSet) union(other CellSet) CellSet {
	return CellSet{s.low | other.low, s.high | other.high}
}

func (s CellSet) common(other CellSet) CellSet {
	return CellSet{s.low & other.low, s.high & other.high}
}

func (s CellSet) first() Cell {
	if s.low != 0 {
		return Cell(bits.TrailingZeros64(s.low))
	}
	return Cell(64 + bits.TrailingZeros64(s.high))
}
