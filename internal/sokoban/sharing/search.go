package sharing

import (
	"iter"

	"example.com/recreo/internal/share"
)

// position is where the boxes are, with every cell that the robot may be in.
type position struct{ boxes, robots cells }

// search pulls the boxes off a plan's goals in every possible way, so each position that it
// finds can be solved. It only looks things up in its maps, so their order does not matter.
type search struct {
	plan
	yield     share.Yield
	work      int
	cancelled bool
}

// proceed counts a step of work, and reports whether the search is still wanted.
func (s *search) proceed() bool {
	const stepsPerYield = 500
	s.work++
	if s.work%stepsPerYield == 0 && !s.cancelled {
		s.cancelled = !s.yield()
	}
	return !s.cancelled
}

func (s *search) solved() position { return position{s.goals, s.floor &^ s.goals} }

// pulls gives each position that one pull of any of the movable boxes leads to, and where that box then is.
func (s *search) pulls(from position, movable cells) iter.Seq2[position, cells] {
	return func(yield func(position, cells) bool) {
		free := s.floor &^ from.boxes
		for _, step := range steps {
			for robot := range (from.robots & movable.moved(step) & free.moved(-step)).each() {
				if !yield(position{from.boxes&^robot.moved(-step) | robot, robot.moved(step)}, robot) {
					return
				}
			}
		}
	}
}

// tangled returns the positions that no solution can win with fewer box moves than these,
// and that one can win with just so many. A box move is any run of pushes of the same box.
// More box moves than boxes mean that some box must be parked, or be taken away from its goal.
func (s *search) tangled(boxMoves int) []position {
	type holding struct{ boxes, held cells }
	type pulling struct {
		position
		held cells
	}
	layer := []position{s.solved()}
	reached := map[cells]cells{s.goals: s.solved().robots} // the robot's cells, by the boxes
	pulled := map[holding]cells{}
	for range boxMoves {
		var pending []pulling
		for _, from := range layer {
			pending = append(pending, pulling{from, from.boxes})
		}
		layer = nil
		for i := 0; i < len(pending) && s.proceed(); i++ {
			for to, held := range s.pulls(pending[i].position, pending[i].held) {
				key := holding{to.boxes, held}
				if pulled[key]&to.robots != 0 {
					continue
				}
				to.robots = to.robots.flood(s.floor &^ to.boxes)
				pulled[key] |= to.robots
				pending = append(pending, pulling{to, held})
				if reached[to.boxes]&to.robots == 0 {
					reached[to.boxes] |= to.robots
					layer = append(layer, to)
				}
			}
		}
	}
	return layer
}

// start is a position with one cell for the robot, and the fewest moves that solve it.
type start struct {
	position
	moves int
}

// measure returns those candidates, given as the robot's cells by the boxes, whose fewest moves lie in a range.
func (s *search) measure(candidates map[cells]cells, fewest, most int) (starts []start) {
	layer := []position{s.solved()}
	reached := map[cells]cells{s.goals: s.solved().robots}
	for distance := 1; distance <= most; distance++ {
		var next []position
		visit := func(to position) {
			to.robots &^= reached[to.boxes]
			if to.robots == 0 {
				return
			}
			reached[to.boxes] |= to.robots
			next = append(next, to)
			if robots := to.robots & candidates[to.boxes]; robots != 0 && distance >= fewest {
				starts = append(starts, start{position{to.boxes, robots.first()}, distance})
			}
		}
		for i := 0; i < len(layer) && s.proceed(); i++ {
			from := layer[i]
			visit(position{from.boxes, from.robots.neighbours() & s.floor &^ from.boxes})
			for to := range s.pulls(from, from.boxes) {
				visit(to)
			}
		}
		layer = next
	}
	return starts
}
