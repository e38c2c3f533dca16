package sharing

import "math/rand/v2"

// dice uses only PCG's own numbers, which are the same in every version of Go.
type dice struct{ *rand.PCG }

// roll returns a number from least to most.
func (d dice) roll(least, most int) int { return least + int(d.Uint64()>>33)%(most-least+1) }

func (d dice) pick(from cells) cells {
	for range d.roll(0, from.count()-1) {
		from &^= from.first()
	}
	return from.first()
}

// plan is a room without its boxes and its robot.
type plan struct {
	width, height int // inside the outer wall
	floor, goals  cells
}

// drawPlan cuts notches and pillars out of a rectangle, and lays goals in it.
// The notches are usually symmetric. Most of these rooms are of no use, which tidy tells.
func drawPlan(d dice, boxes int) plan {
	p := plan{width: d.roll(5, 7), height: d.roll(5, 7)}
	var walls cells
	flipX, flipY := d.roll(0, 2) > 0, d.roll(0, 1) > 0
	for range d.roll(1, 3) {
		width, height := d.roll(1, 3), d.roll(1, 2)
		left, top := d.roll(0, 1)*(p.width-width), d.roll(0, 1)*(p.height-height)
		walls |= block(left, top, width, height)
	}
	walls |= p.flipped(walls, flipX, flipY)
	for range d.roll(1, 4) {
		length := d.roll(1, 2)
		width := d.roll(1, length)
		pillar := block(d.roll(0, p.width-width), d.roll(0, p.height-1), width, 1+length-width)
		walls |= pillar
		if d.roll(0, 2) == 0 {
			walls |= p.flipped(pillar, flipX, flipY)
		}
	}
	p.floor = block(0, 0, p.width, p.height) &^ walls
	if p.floor.count() > boxes {
		p.goals = p.drawGoals(d, boxes, flipX, flipY)
	}
	return p
}

// drawGoals lays the goals side by side, or in pairs that follow the room's symmetry.
func (p plan) drawGoals(d dice, count int, flipX, flipY bool) cells {
	goals := d.pick(p.floor)
	paired := (flipX || flipY) && d.roll(0, 1) == 0
	for {
		if paired {
			goals |= p.flipped(goals, flipX, flipY) & p.floor
		}
		choices := p.floor &^ goals
		if !paired {
			choices &= goals.neighbours()
		}
		if goals.count() >= count || choices == 0 {
			return goals
		}
		goals |= d.pick(choices)
	}
}

func (p plan) flipped(c cells, flipX, flipY bool) (flipped cells) {
	for cell := range c.each() {
		x, y := cell.place()
		if flipX {
			x = p.width - 1 - x
		}
		if flipY {
			y = p.height - 1 - y
		}
		flipped |= cellAt(x, y)
	}
	return flipped
}

// tidy reports whether the floor is all of a piece, and has no dead end without a
// goal, no walls that touch only at a corner, and no bare hall.
func (p plan) tidy() bool {
	floor := p.floor
	if floor.first().flood(floor) != floor {
		return false
	}
	for cell := range (floor &^ p.goals).each() {
		if (cell.neighbours() & floor).count() < 2 {
			return false
		}
	}
	for y := range p.height - 1 {
		for x := range p.width - 1 {
			square := floor & block(x, y, 2, 2)
			if square.count() == 2 && square.neighbours()&square == 0 {
				return false
			}
			if (floor&block(x, y, 4, 3)).count() == 12 || (floor&block(x, y, 3, 4)).count() == 12 {
				return false
			}
		}
	}
	return true
}

// rows draws a position in the room, with a wall around its floor.
func (p plan) rows(at position) (rows []string) {
	for y := -1; y <= p.height; y++ {
		var row []byte
		for x := -1; x <= p.width; x++ {
			cell, symbols := cellAt(x, y), " $@"
			if p.goals&cell != 0 {
				symbols = ".*+"
			}
			switch {
			case at.boxes&cell != 0:
				row = append(row, symbols[1])
			case at.robots&cell != 0:
				row = append(row, symbols[2])
			case p.floor&cell == 0 && p.floor&block(x-1, y-1, 3, 3) != 0:
				row = append(row, '#')
			default:
				row = append(row, symbols[0])
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}
