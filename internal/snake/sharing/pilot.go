package sharing

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/share"
)

// fly plays a game to its end by the shortest way to each apple. That proves that a garden can be
// finished, and gives its par. It never looks further, so a garden that needs cunning is passed over.
// It reports false if it was cancelled.
func fly(game *snake.Game, yield share.Yield) bool {
	const stepsBetweenYields = 32
	for game.State() == snake.Playing {
		if game.Steps()%stepsBetweenYields == 0 && !yield() {
			return false
		}
		game.Turn(wayToApple(game))
		game.Step()
	}
	return true
}

// widest is the side of the largest garden.
const widest = 16

// visit is a cell that the head could be in.
type visit struct {
	snake.Cell
	heading, first snake.Direction // there, and on the first step of the way
	step           int
}

// wayToApple searches breadth first, straight on before a turn. With no way to the apple, it makes for the furthest cell.
func wayToApple(game *snake.Game) snake.Direction {
	var opens [widest][widest]int // the step at which the tail leaves each cell of the body
	for i := range game.Len() {
		c := game.Segment(i)
		opens[c.Y][c.X] = game.Len() - i + game.Snake(0).Growth()
	}
	var seen [widest][widest]bool
	var room [widest*widest + 1]visit
	head := game.Segment(0)
	apple, _ := game.Food()
	queue := append(room[:0], visit{head.Cell, head.Heading, head.Heading, 0})
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, d := range [...]snake.Direction{from.heading, (from.heading + 1) % 4, (from.heading + 3) % 4} {
			to := visit{game.Neighbour(from.Cell, d), d, from.first, from.step + 1}
			if i == 0 {
				to.first = d
			}
			hazard := game.HazardAt(to.Cell)
			open := hazard == snake.NoHazard || hazard == snake.Body && opens[to.Y][to.X] <= to.step
			if !open || seen[to.Y][to.X] {
				continue
			}
			if to.Cell == apple {
				return to.first
			}
			seen[to.Y][to.X] = true
			queue = append(queue, to)
		}
	}
	return queue[len(queue)-1].first
}
