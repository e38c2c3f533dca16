package bot

import "example.com/recreo/games/snake"

const (
	maxSide = int(snake.Large)
	// unreached is longer than any way on a board.
	unreached = 2 * maxSide * maxSide
)

// view is the board as a bot sees it.
type view struct {
	game *snake.Game
	// opens has, for each cell of a snake, the step from now at which its tail leaves it.
	opens [maxSide][maxSide]int16
}

func survey(game *snake.Game) view {
	v := view{game: game}
	for i := range game.SnakeCount() {
		s := game.Snake(i)
		for n := range s.Len() {
			c := s.Segment(n)
			v.opens[c.Y][c.X] = int16(s.Len() - n + s.Growth())
		}
	}
	return v
}

// isOpen reports whether a head may expect to enter a cell safely at a step from now.
func (v *view) isOpen(c snake.Cell, step int) bool {
	switch v.game.HazardAt(c) {
	case snake.NoHazard:
		return true
	case snake.Body:
		return int(v.opens[c.Y][c.X]) <= step
	case snake.Spines:
		const movedOn = 4 // steps, after which a hedgehog is most likely elsewhere
		return step >= movedOn
	default:
		return false
	}
}

// ways is how soon a head can be in each cell.
type ways struct {
	arrival [maxSide][maxSide]int16 // one more than the step, or 0 for never
	count   int                     // of the cells that it can reach
}

func (w *ways) reaches(c snake.Cell) bool { return w.arrival[c.Y][c.X] > 0 }

// to returns the step at which the head can be in a cell, or unreached.
func (w *ways) to(c snake.Cell) int {
	if !w.reaches(c) {
		return unreached
	}
	return int(w.arrival[c.Y][c.X]) - 1
}

// countBefore is the number of cells that the head can reach sooner than another head.
func (w *ways) countBefore(other *ways) (count int) {
	for i := range maxSide * maxSide {
		if c := (snake.Cell{X: i % maxSide, Y: i / maxSide}); w.to(c) < other.to(c) {
			count++
		}
	}
	return count
}

// explore searches breadth first from a cell that a head is in at a step from now.
func (v *view) explore(from snake.Cell, step int) (w ways) {
	var room [maxSide * maxSide]snake.Cell
	queue := append(room[:0], from)
	w.arrival[from.Y][from.X] = int16(step + 1)
	for ; w.count < len(queue); w.count++ {
		at := queue[w.count]
		for d := range snake.Direction(4) {
			if next := v.game.Neighbour(at, d); v.isOpen(next, w.to(at)+1) && !w.reaches(next) {
				w.arrival[next.Y][next.X] = w.arrival[at.Y][at.X] + 1
				queue = append(queue, next)
			}
		}
	}
	return w
}
