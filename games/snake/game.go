// Package snake holds the rules of Snake: the classic game, its [Extras], duels
// between two snakes, and the stages.
//
// A [Game] has no clock: its caller steers with [Game.Turn], and calls
// [Game.Step] [Game.Pace] times a second. A [Replay] is the game's [Setup], its
// seed and its turns, and serves as the save.
package snake

import "math/rand/v2"

// State says whether a game goes on, or else how it ended for the first snake.
type State uint8

// The states.
const (
	Playing   State = iota
	Dead            // it crashed
	Won             // it reached the target, the other snake crashed, or no cell is free for food
	Outscored       // the other snake reached the target
	Drawn           // both crashed in one step, or they finished level
	OutOfTime       // the stage's TimeLimit has passed
)

// Event is what a step did.
type Event uint8

// The events.
const (
	Nothing Event = iota // the game was already over
	Moved
	Ate     // an apple
	Crashed // which ends the game
	Filled  // ate the last food, which ends the game
	Reached // the target, which ends the game
)

// Game is one game of Snake.
type Game struct {
	setup  Setup
	seed   uint64
	rand   *rand.Rand
	board  board
	blocks []Block
	snakes []Snake
	steps  int
	state  State

	wraps  bool
	pace   int // at the start
	target int // or 0
	growth int // cells for each apple

	food   Cell
	apples int // eaten so far, by all snakes
	bonus  bonus
	course course
}

// New starts a classic game, with the snake heading right along a clear row. The
// same options and seed give the same game on every platform and in every version.
// It panics unless the options are Valid.
func New(options Options, seed uint64) *Game { return Start(Setup{Options: options}, seed) }

// Start is New for any setup. A stage leaves nothing to chance, so it ignores the seed.
func Start(setup Setup, seed uint64) *Game {
	g := newGame(setup, seed)
	room := logRoom
	if g.target > 0 {
		room = shortLogRoom
	}
	for i := range g.snakes {
		g.snakes[i].turns.log = make([]byte, 0, room)
	}
	return g
}

func newGame(setup Setup, seed uint64) *Game {
	if !setup.Valid() {
		panic("snake: invalid options")
	}
	g := &Game{setup: setup}
	if setup.Stage != 0 {
		g.layStage(&stages[setup.Stage-1])
		return g
	}
	if setup.Custom != nil {
		g.layStage(setup.Custom)
		return g
	}
	o := setup.Options
	g.seed, g.rand = seed, rand.New(rand.NewPCG(seed, 0))
	g.board, g.wraps, g.pace, g.growth = newBoard(o.Size), o.Mode == NoWalls, int(o.Speed), 1
	if setup.IsDuel() {
		g.layDuel()
		return g
	}
	tail := Cell{g.Side() / 6, g.Side() / 2}
	if o.Mode == Obstacles {
		g.addBlocks(layBlocks(o.Size, tail.Y, g.rand, false))
	}
	g.addSnake(tail, Right)
	g.placeFood()
	return g
}

// Step moves each snake one cell, taking the first turn that waits. The snakes
// move at the same instant. It costs the same at any length, and never
// allocates. A step that crashes moves nothing.
func (g *Game) Step() Event {
	if g.state != Playing {
		return Nothing
	}
	var heads [maxSnakes]Segment
	for i := range g.snakes {
		s := &g.snakes[i]
		next, hazard := s.Ahead()
		heads[i] = Segment{next, s.NextHeading(), next == g.food}
		if hazard != NoHazard {
			s.crash = Crash{next, s.NextHeading(), hazard}
		}
	}
	g.steps++
	for i := range g.snakes {
		g.snakes[i].turns.advance()
		g.snakes[i].tailMoved = false
	}
	g.state = g.stateAfterCrashes()
	if g.state != Playing {
		return Crashed
	}
	// Every tail moves before any head, since a head may take the place of either tail.
	for i := range g.snakes {
		g.snakes[i].pullTail()
	}
	ate := false
	for i := range g.snakes {
		g.snakes[i].enter(heads[i])
		g.collect(&g.snakes[i])
		ate = ate || heads[i].Meal
	}
	return g.finishStep(ate)
}

// collect gives a snake whatever lies in the cell that its head has entered.
func (g *Game) collect(s *Snake) {
	head := s.Segment(0)
	if head.Meal {
		s.score++
		s.length += g.growth
		g.apples++
	}
	if g.bonus.left > 0 && head.Cell == g.bonus.cell {
		s.score += BonusPoints
		g.bonus.left = 0
	}
	g.takeKey(head.Cell)
}

// finishStep ends the game if it is decided, and otherwise moves all that is not a snake.
func (g *Game) finishStep(ate bool) Event {
	switch {
	case g.targetIsReached():
		g.state = g.stateByScore()
		return Reached
	case ate && len(g.board.free) == 0:
		g.state = g.stateByScore()
		return Filled
	case g.timeIsUp():
		g.state = OutOfTime
	}
	g.bonus.left = max(0, g.bonus.left-1)
	g.moveHedgehogs()
	if !ate {
		g.ageFood()
		return Moved
	}
	g.placeFood()
	g.offerBonus()
	return Ate
}

func (g *Game) targetIsReached() bool {
	return g.target > 0 && max(g.snakes[0].score, g.snakes[len(g.snakes)-1].score) >= g.target
}

func (g *Game) timeIsUp() bool {
	stage := g.course.stage
	hasLimit := stage != nil && stage.TimeLimit > 0
	return hasLimit && g.steps == stage.TimeLimit*stage.Pace
}

// Stage returns the stage that is being played, numbered or custom, if there is one.
func (g *Game) Stage() (Stage, bool) {
	if g.course.stage == nil {
		return Stage{}, false
	}
	return *g.course.stage, true
}

// Neighbour returns the cell that a step leads to, across an open edge or
// through a portal. At a wall, it is off the board.
func (g *Game) Neighbour(c Cell, d Direction) Cell {
	c = g.adjacent(c, d)
	for _, ends := range g.course.portals {
		for i, end := range ends {
			if c == end {
				return g.adjacent(ends[1-i], d)
			}
		}
	}
	return c
}

func (g *Game) adjacent(c Cell, d Direction) Cell {
	if g.wraps {
		return g.board.wrap(c.Toward(d))
	}
	return c.Toward(d)
}

// HazardAt says what is in a cell now. Either snake counts as Body.
func (g *Game) HazardAt(c Cell) Hazard { return g.board.hazard(c) }

// SnakeCount is the number of snakes.
func (g *Game) SnakeCount() int { return len(g.snakes) }

// Snake returns the first snake (0) or the second (1).
func (g *Game) Snake(i int) *Snake { return &g.snakes[i] }

// Setup is the one that the game began with.
func (g *Game) Setup() Setup { return g.setup }

// Seed is the one that the game began with.
func (g *Game) Seed() uint64 { return g.seed }

// Options are those that the game began with. A stage has none.
func (g *Game) Options() Options { return g.setup.Options }

// Side is the number of cells along a side of the board.
func (g *Game) Side() int { return g.board.side }

// Wraps reports whether a snake that leaves by one edge comes back in at the opposite one.
func (g *Game) Wraps() bool { return g.wraps }

// Target is the score that ends a stage or a duel. Other games have 0.
func (g *Game) Target() int { return g.target }

// applesForAStep is how many apples raise a rising pace by one step a second.
const applesForAStep = 4

// Pace is the number of steps in a second. A rising pace stops at twice the first.
func (g *Game) Pace() int {
	if g.setup.Extras.Rising {
		return g.pace + min(g.pace, g.apples/applesForAStep)
	}
	return g.pace
}

// State says whether the game goes on.
func (g *Game) State() State { return g.state }

// Steps is the number of steps taken, a crash included.
func (g *Game) Steps() int { return g.steps }

// Blocks returns the obstacles. Do not change the slice.
func (g *Game) Blocks() []Block { return g.blocks }
