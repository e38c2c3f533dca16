// Package bot plays Snake: it is the computer rival, the menus' preview, and the
// proof that each stage can be finished.
//
// A bot sees what a player sees, and not the turns that its opponent has asked
// for. It keeps no state and allocates nothing, so a saved game resumes with the
// same rival.
package bot

import (
	"math/rand/v2"

	"example.com/recreo/games/snake"
)

// skill is what sets the strengths apart.
type skill struct {
	lapses    int  // of every 100 spells, in how many it forgets the apple and goes straight on
	findsWays bool // it plans a way round things, and does not just head for the apple
	seesTraps bool // it stays out of spaces that are too small for it
	plansNext bool // it gives up a race that is lost, and waits in the middle for the next apple
}

var skills = [...]skill{
	snake.EasyRival: {lapses: 66},
	snake.FairRival: {lapses: 33, findsWays: true, seesTraps: true},
	snake.HardRival: {findsWays: true, seesTraps: true, plansNext: true},
}

// spell is the number of steps that a lapse lasts.
const spell = 3

// What a move costs, in steps. A risk outweighs any distance.
const (
	costOfCrash  = 1 << 24
	costOfTrap   = 1 << 20
	costOfHeadOn = 1 << 16
	trapWeight   = 1 << 8 // for each cell that a trap is too small by
)

// Steer asks for a snake's next turn, as a rival of that strength would. It may be called again before the step.
func Steer(game *snake.Game, index int, strength snake.Opponent) {
	me, skill := game.Snake(index), skills[strength]
	head, view := me.Segment(0), survey(game)
	roll := roll(game, index)
	// Two snakes that both shun a head-on crash could circle an apple for ever, so now and then one gives way.
	givesWay := roll%4 == 0 && headsAreClose(game)
	goal := view.goal(index, skill)

	best, least := head.Heading, 2*costOfCrash
	// Straight on comes first, so that it wins a tie and the snake does not zigzag.
	for _, d := range [...]snake.Direction{head.Heading, (head.Heading + 1) % 4, (head.Heading + 3) % 4} {
		next := game.Neighbour(head.Cell, d)
		cost := costOfCrash
		if view.isOpen(next, 1) {
			ways := view.explore(next, 1)
			cost = view.danger(index, next, &ways, skill)
			switch {
			case givesWay:
				cost += unreached - game.Distance(next, goal)
			case roll < skill.lapses:
			case skill.findsWays && ways.reaches(goal):
				cost += ways.to(goal)
			default:
				cost += unreached + game.Distance(next, goal)
			}
		}
		if cost < least {
			best, least = d, cost
		}
	}
	me.Turn(best)
}

// Step steers every snake as well as it can, and takes the step.
func Step(game *snake.Game) snake.Event {
	for i := range game.SnakeCount() {
		Steer(game, i, snake.HardRival)
	}
	return game.Step()
}

// roll returns a number below 100 that stays the same for a spell.
func roll(game *snake.Game, index int) int {
	var dice rand.PCG
	dice.Seed(game.Seed()+uint64(index), uint64(game.Steps()/spell))
	return int(dice.Uint64() % 100)
}

func headsAreClose(game *snake.Game) bool {
	return game.SnakeCount() > 1 && game.Distance(game.Snake(0).Segment(0).Cell, game.Snake(1).Segment(0).Cell) <= 2
}

// danger is the cost of the risks in an open cell, from which ways lead on.
func (v *view) danger(index int, next snake.Cell, ways *ways, skill skill) (cost int) {
	me := v.game.Snake(index)
	need := me.Len() + me.Growth() + mostGrowth
	if skill.seesTraps && (ways.count < need || v.isDeadEnd(next, need)) {
		cost += costOfTrap + trapWeight*max(0, need-ways.count)
	}
	if v.game.SnakeCount() == 1 {
		return cost
	}
	other := v.game.Snake(1 - index).Segment(0)
	// Room that the other snake can reach first may be shut off. A bot that never took that risk could be kept from an apple for ever.
	if daring := roll(v.game, index)%4 == 1; skill.seesTraps && !daring {
		theirs := v.explore(other.Cell, 0)
		cost += trapWeight * max(0, need-ways.countBefore(&theirs))
	}
	for d := range snake.Direction(4) {
		if v.game.Neighbour(other.Cell, d) == next {
			cost += costOfHeadOn
		}
	}
	return cost
}

// goal returns the cell to make for.
func (v *view) goal(index int, skill skill) snake.Cell {
	game := v.game
	food, _ := game.Food()
	mine := v.explore(game.Snake(index).Segment(0).Cell, 0)
	if bonus, timer := game.Bonus(); skill.findsWays && timer.Left > 0 && mine.to(bonus) <= timer.Left {
		return bonus
	}
	if !mine.reaches(food) {
		for _, lock := range game.Locks() {
			if !lock.Open && mine.reaches(lock.Key) {
				return lock.Key
			}
		}
	}
	if next, ok := game.NextFood(); ok && game.FoodTimer().Total > 0 && mine.to(food) > game.FoodTimer().Left {
		return next
	}
	if skill.plansNext && game.SnakeCount() > 1 {
		// A person may well fumble a small lead, so only a clear one is conceded.
		const clearLead = 4
		theirs := v.explore(game.Snake(1-index).Segment(0).Cell, 0)
		if theirs.to(food)+clearLead <= mine.to(food) {
			return snake.Cell{X: game.Side()/2 - index, Y: game.Side()/2 - index}
		}
	}
	return food
}
