package sharing

import (
	"bytes"
	"math/rand/v2"

	"example.com/recreo/games/snake"
)

// plot is a garden's plan while it is laid out. All that stands on it has a twin at the opposite place.
type plot struct {
	rows [][]byte
	dice *rand.PCG // only its own output is used, which is fixed by its definition
	head snake.Cell
}

// rockShapes are the cells of each shape, from its top left corner.
var rockShapes = [...][]snake.Cell{
	{{X: 0}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
	{{X: 0}, {X: 1}, {X: 2}},
	{{Y: 0}, {Y: 1}, {Y: 2}},
	{{X: 0}, {X: 1}, {X: 2}, {X: 3}},
	{{Y: 0}, {Y: 1}, {Y: 2}, {Y: 3}},
	{{X: 0}, {X: 1}, {X: 2}, {Y: 1}, {Y: 2}},
	{{X: 2}, {X: 2, Y: 1}, {Y: 2}, {X: 1, Y: 2}, {X: 2, Y: 2}},
	{{X: 0}, {X: 1}},
}

const (
	lawn = '.'
	// lane is the narrowest way past anything, so there is always room to turn round.
	lane = 2
	// tries bounds the search for a place, on a plot that may have none left.
	tries = 200
)

// plan writes a garden as snake.NewStage reads it.
func (r recipe) plan(seed uint32) string {
	const stream = 0x5AAE
	p := plot{dice: rand.NewPCG(uint64(seed), stream), head: snake.Cell{X: 2, Y: r.side / 2}}
	for range r.side {
		p.rows = append(p.rows, bytes.Repeat([]byte{lawn}, r.side))
	}
	p.set(p.head, '>')
	single := [][]snake.Cell{{{}}}
	for i := range r.portals {
		p.placePair(single, '1'+byte(i))
	}
	for range r.rocks {
		p.placePair(rockShapes[:], '#')
	}
	for range r.hedgehogs {
		p.placeHedgehogs()
	}
	p.placeApples(r.apples)
	return string(bytes.Join(p.rows, []byte{' '}))
}

func (p *plot) below(n int) int { return int(p.dice.Uint64() % uint64(n)) }

// anyCell returns one that has at least margin cells between it and each edge.
func (p *plot) anyCell(margin int) snake.Cell {
	x := margin + p.below(len(p.rows)-2*margin)
	return snake.Cell{X: x, Y: margin + p.below(len(p.rows)-2*margin)}
}

func (p *plot) set(c snake.Cell, letter byte) { p.rows[c.Y][c.X] = letter }

func (p *plot) opposite(c snake.Cell) snake.Cell {
	return snake.Cell{X: len(p.rows) - 1 - c.X, Y: len(p.rows) - 1 - c.Y}
}

// isClear reports whether a cell, and all within reach of it, are lawn.
func (p *plot) isClear(c snake.Cell, reach int) bool {
	if min(c.X, c.Y) < reach || max(c.X, c.Y) >= len(p.rows)-reach {
		return false
	}
	for _, row := range p.rows[c.Y-reach : c.Y+reach+1] {
		if bytes.Count(row[c.X-reach:c.X+reach+1], []byte{lawn}) <= 2*reach {
			return false
		}
	}
	return true
}

func gaps(a, b snake.Cell) (across, down int) { return max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y) }

// placePair sets down one of the shapes and its twin as islands, if it finds room for them.
func (p *plot) placePair(shapes [][]snake.Cell, letter byte) {
	for range tries {
		corner := p.anyCell(lane)
		var cells []snake.Cell
		for _, c := range shapes[p.below(len(shapes))] {
			cells = append(cells, snake.Cell{X: corner.X + c.X, Y: corner.Y + c.Y})
		}
		if !p.hasRoomFor(cells) {
			continue
		}
		for _, c := range cells {
			p.set(c, letter)
			p.set(p.opposite(c), letter)
		}
		return
	}
}

// isOnRunway reports whether the snake's first steps lead through a cell, to the first apple and just beyond.
func (p *plot) isOnRunway(c snake.Cell) bool { return c.Y == p.head.Y && c.X <= len(p.rows)/2+lane }

func (p *plot) hasRoomFor(cells []snake.Cell) bool {
	for _, c := range cells {
		if !p.isClear(c, lane) || !p.isClear(p.opposite(c), lane) || p.isOnRunway(c) || p.isOnRunway(p.opposite(c)) {
			return false
		}
		for _, other := range cells {
			if across, down := gaps(c, p.opposite(other)); max(across, down) <= lane {
				return false
			}
		}
	}
	return true
}

// placeHedgehogs starts a pair off the snake's first row and column, so that neither takes it by surprise.
func (p *plot) placeHedgehogs() {
	for range tries {
		c, letter := p.anyCell(lane), "HV"[p.below(2)]
		if across, down := gaps(c, p.opposite(c)); p.isClear(c, 0) && min(across, down) > 1 && min(c.X, p.opposite(c).X) > p.head.X {
			p.set(c, letter)
			p.set(p.opposite(c), letter)
			return
		}
	}
}

// placeApples puts the first straight ahead, and each of the others a fair way from the last.
// None is on the edge, where taking it would be a near miss.
func (p *plot) placeApples(count int) {
	const nearest, furthest = 5, 16 // steps
	last := snake.Cell{X: len(p.rows) / 2, Y: p.head.Y}
	p.set(last, 'a')
	for placed := 1; placed < count; {
		c := p.anyCell(1)
		across, down := gaps(c, last)
		if p.isClear(c, 0) && c != p.head.Toward(snake.Left) && across+down >= nearest && across+down <= furthest {
			p.set(c, 'a'+byte(placed))
			last = c
			placed++
		}
	}
}
