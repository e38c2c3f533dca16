package flip

import "math/bits"

// The order of presses does not matter, and two presses of a cell cancel. So a
// win is a set of cells, and finding one is solving linear equations in which
// addition is exclusive or.

// combination is a set of presses, with the cells that they turn over together.
type combination struct{ presses, flips CellSet }

// equations are those of one layout of tiles, after Gaussian elimination.
type equations struct {
	tiles CellSet
	// from[c] turns over c and no earlier cell. It is empty if nothing does.
	from [MaxCells]combination
	// idle holds independent sets of presses that change nothing. Any two wins
	// with the same picture differ by a sum of them.
	idle []CellSet
}

var equationsOf = [...]*equations{Size3: eliminate(square(3)), Size4: eliminate(square(4)), Size5: eliminate(square(5))}

func eliminate(p Puzzle) *equations {
	e := &equations{tiles: p.tiles}
	for c := range p.tiles.All() {
		if !p.kinds[c].Pressable() {
			continue
		}
		rest := e.reduce(combination{SetOf(c), p.Turns(c)})
		if rest.flips.Empty() {
			e.idle = append(e.idle, rest.presses)
		} else {
			e.from[rest.flips.first()] = rest
		}
	}
	return e
}

// reduce adds presses that cancel c's flips from the first on, while there are any.
func (e *equations) reduce(c combination) combination {
	for !c.flips.Empty() {
		next := e.from[c.flips.first()]
		if next.flips.Empty() {
			break
		}
		c = combination{c.presses.Xor(next.presses), c.flips.Xor(next.flips)}
	}
	return c
}

// solve tries every win, with all moons first, and returns the first of the shortest.
func (e *equations) solve(suns CellSet) (shortest CellSet, winnable bool) {
	for _, flips := range [...]CellSet{suns, suns.Xor(e.tiles)} {
		win := e.reduce(combination{flips: flips})
		if !win.flips.Empty() {
			continue
		}
		// The bits of sum say which idle sets are added, so each step changes those whose bits change.
		for sum := range uint(1) << len(e.idle) {
			if sum > 0 {
				for _, idle := range e.idle[:bits.TrailingZeros(sum)+1] {
					win.presses = win.presses.Xor(idle)
				}
			}
			if !winnable || win.presses.Len() < shortest.Len() {
				shortest, winnable = win.presses, true
			}
		}
	}
	return shortest, winnable
}

// Solve returns the presses of a shortest win, which may be made in any order.
func (p Puzzle) Solve() (presses CellSet, winnable bool) { return eliminate(p).solve(p.suns) }

// Par is the length of a shortest win: 0 if the puzzle is won, or cannot be.
func (p Puzzle) Par() int {
	presses, _ := p.Solve()
	return presses.Len()
}

// Solve returns the presses of a shortest win, which may be made in any order.
// Every 3×3 board can be won, but only one 4×4 board in 16 and one 5×5 in 4.
func (b Board) Solve() (presses Cells, winnable bool) {
	if b.Won() {
		return 0, true
	}
	shortest, winnable := equationsOf[b.size].solve(b.ones.CellSet())
	return Cells(shortest.low), winnable
}

// Par is the length of a shortest win: 0 if the board is won, or cannot be.
func (b Board) Par() int {
	presses, _ := b.Solve()
	return presses.Len()
}

// Hint returns the next press of a shortest win, if there is one.
func (b Board) Hint() (Cell, bool) {
	presses, _ := b.Solve()
	if presses == 0 {
		return 0, false
	}
	return presses.first(), true
}
