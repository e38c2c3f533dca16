package sharing

import (
	"math/rand/v2"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/share"
)

// recipe is how hard a weekday's level is.
type recipe struct {
	boxes, boxMoves        int
	leastFloor, mostFloor  int // cells
	fewestMoves, mostMoves int // of its shortest solution
}

var week = [...]recipe{
	{3, 4, 21, 27, 26, 36},
	{3, 5, 21, 28, 34, 46},
	{3, 6, 22, 29, 40, 54},
	{4, 6, 23, 29, 46, 60},
	{4, 7, 23, 29, 52, 68},
	{4, 8, 23, 29, 58, 78},
	{4, 9, 23, 29, 66, 90},
}

// daily draws rooms until one has a start that fits the weekday.
func daily(day share.Day, yield share.Yield) share.Puzzle {
	const stream = 0x536F6B6F62616E // "Sokoban"
	wanted, d := week[day.Weekday()], dice{rand.NewPCG(uint64(day), stream)}
	s := search{yield: yield}
	for s.proceed() {
		s.plan = drawPlan(d, wanted.boxes)
		if size := s.floor.count(); size < wanted.leastFloor || size > wanted.mostFloor || s.goals.count() != wanted.boxes || !s.tidy() {
			continue
		}
		if starts := s.findStarts(wanted); len(starts) > 0 && !s.cancelled {
			chosen := starts[d.roll(0, len(starts)-1)]
			board := sokoban.DraftOf(s.rows(chosen.position))
			board.Trim()
			level, _ := board.Level() // It has a wall all round, a robot, and a box for each goal.
			// Few people find the very shortest solution, so par allows a little more.
			return Room{Level: level, Par: chosen.moves + chosen.moves/6}.Pack()
		}
	}
	return nil
}

// findStarts returns the starts that fit a recipe, and leave every goal bare.
func (s *search) findStarts(wanted recipe) []start {
	candidates := map[cells]cells{}
	for _, p := range s.tangled(wanted.boxMoves) {
		if p.boxes&s.goals == 0 {
			candidates[p.boxes] |= p.robots &^ s.goals
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	return s.measure(candidates, wanted.fewestMoves, wanted.mostMoves)
}
