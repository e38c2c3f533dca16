package flip

// Side is the number of cells along a side of a square puzzle.
type Side int

// The limits of a puzzle. One that is not square may be narrower than MinSide.
const (
	MinSide  Side = 3
	MaxSide  Side = 9
	MaxCells      = 81
)

// Valid reports whether s lies from MinSide to MaxSide.
func (s Side) Valid() bool { return s >= MinSide && s <= MaxSide }

// Kind is what stands on a cell of a puzzle. A tile that can be pressed turns
// itself, and the neighbours that its kind names.
type Kind uint8

// The kinds.
const (
	Hole     Kind = iota // no tile
	Cross                // the four that share a side with it
	Diagonal             // the four that share only a corner with it
	Across               // left and right
	Upright              // above and below
	Ring                 // all eight
	Pinned               // it cannot be pressed, but its neighbours turn it
)

// Pressable reports whether a tile of this kind can be pressed.
func (k Kind) Pressable() bool { return k != Hole && k != Pinned }

// Reaches reports whether a press turns the cell that is dx to the right and dy
// down, where each is -1, 0 or 1.
func (k Kind) Reaches(dx, dy int) bool {
	switch k {
	case Cross:
		return dx == 0 || dy == 0
	case Diagonal:
		return dx*dx == dy*dy
	case Across:
		return dy == 0
	case Upright:
		return dx == 0
	default:
		return k == Ring
	}
}

// Puzzle is a board of any outline, up to 9 cells each way, whose tiles may be of
// different kinds. Like a [Board], it is won when all its tiles are alike. Its
// cells are numbered in reading order, holes included.
//
// A Puzzle is a value, and puzzles compare with ==.
type Puzzle struct {
	width, height int
	wraps         bool
	kinds         [MaxCells]Kind
	tiles, suns   CellSet
}

// square returns the classic puzzle of a side, all moons.
func square(side Side) Puzzle {
	p := Puzzle{width: int(side), height: int(side)}
	for c := range Cell(side * side) {
		p.place(c, Cross)
	}
	if side == Side(Size3) {
		// On 3×3 a corner also turns the centre, which makes it a ring.
		for _, corner := range [...]Cell{0, 2, 6, 8} {
			p.place(corner, Ring)
		}
	}
	return p
}

func (p *Puzzle) place(c Cell, kind Kind) {
	p.kinds[c] = kind
	p.tiles = p.tiles.With(c)
}

// Puzzle returns the puzzle that plays as the board does.
func (b Board) Puzzle() Puzzle {
	p := square(Side(b.size))
	p.suns = b.ones.CellSet()
	return p
}

// Width is the number of columns.
func (p Puzzle) Width() int { return p.width }

// Height is the number of rows.
func (p Puzzle) Height() int { return p.height }

// Wraps reports whether each edge is joined to the opposite one.
func (p Puzzle) Wraps() bool { return p.wraps }

// Tiles returns the cells that are not holes.
func (p Puzzle) Tiles() CellSet { return p.tiles }

// Suns returns the tiles that show a sun, which is a Board's 1. The others show a moon.
func (p Puzzle) Suns() CellSet { return p.suns }

// Kind returns what stands on a cell: Hole if it is off the board.
func (p Puzzle) Kind(c Cell) Kind {
	if !p.tiles.Has(c) {
		return Hole
	}
	return p.kinds[c]
}

// Square returns the side of a classic puzzle, such as [DealPuzzle] gives. It reports false for any other.
func (p Puzzle) Square() (Side, bool) {
	side := Side(p.width)
	p.suns = CellSet{}
	return side, side.Valid() && p == square(side)
}

// Moons returns the tiles that do not show a sun.
func (p Puzzle) Moons() CellSet { return p.tiles.Xor(p.suns) }

// Row returns the tiles of a row, counting from 0 at the top.
func (p Puzzle) Row(y int) (row CellSet) {
	for x := range p.width {
		row = row.With(Cell(y*p.width + x))
	}
	return row.common(p.tiles)
}

// Neighbour returns the tile that is dx to the right of c and dy down, where each
// is -1, 0 or 1, if there is one.
func (p Puzzle) Neighbour(c Cell, dx, dy int) (Cell, bool) {
	if !p.tiles.Has(c) {
		return 0, false
	}
	x, y := int(c)%p.width+dx, int(c)/p.width+dy
	if p.wraps {
		x, y = (x+p.width)%p.width, (y+p.height)%p.height
	}
	other := Cell(y*p.width + x)
	return other, x >= 0 && x < p.width && p.tiles.Has(other)
}

// Turns returns the tiles that pressing c turns over: none if it cannot be pressed.
func (p Puzzle) Turns(c Cell) (turned CellSet) {
	kind := p.Kind(c)
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if other, ok := p.Neighbour(c, dx, dy); ok && kind.Reaches(dx, dy) {
				turned = turned.With(other)
			}
		}
	}
	return turned
}

// Press returns the puzzle as a press of c leaves it.
func (p Puzzle) Press(c Cell) Puzzle {
	p.suns = p.suns.Xor(p.Turns(c))
	return p
}

// Won reports whether all tiles are alike, as suns or as moons.
func (p Puzzle) Won() bool { return p.suns.Empty() || p.suns == p.tiles }
