package sokoban

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

// step is a move to be shown. A pull is shown as a push played backwards.
type step struct {
	move      sokoban.Move
	backwards bool
	undo      bool // the player is taking it back
}

// animator acts out, a little later, the moves that the rules have made.
type animator struct {
	picture *boardview.Picture // without the robot, or the box that is sliding
	robot   sokoban.Cell       // where the step under way began
	queue   []step
	head    int
	begun   bool    // queue[head] is under way
	along   float32 // how far, from 0 to 1
	pace    float32 // steps in a second

	facing, heading geom.Point
	effort          float32
	sinceSound      float32
	// Each of these runs from 0 to 1, and rests there.
	settled, bumped, landed float32
	landing                 sokoban.Cell // the goal that last took a box
}

func newAnimator(game rules) animator {
	a := animator{
		picture: boardview.NewPicture(game), robot: game.Robot(), queue: make([]step, 0, 1024),
		sinceSound: 1, settled: 1, bumped: 1, landed: 1,
	}
	a.picture.Take(a.robot, sokoban.Robot)
	return a
}

func offset(d sokoban.Direction) geom.Point { return boardview.Spot(sokoban.Cell{}.Next(d)) }

func (a *animator) backlog() int { return len(a.queue) - a.head }
func (a *animator) idle() bool   { return a.backlog() == 0 }

func (a *animator) add(s step) { a.queue = append(a.queue, s) }

// hurry sets a pace that clears the queue in at most so many seconds: the
// longer the way, the faster the robot.
func (a *animator) hurry(seconds float32) {
	const oneStep = 0.12
	left := max(1, float32(a.backlog())-a.along)
	a.pace = left / min(seconds, oneStep*float32(math.Pow(float64(left), 0.6)))
}

// bump shows a move that the rules refused.
func (a *animator) bump(f *ui.Frame, d sokoban.Direction) {
	a.heading, a.bumped = offset(d), 0
	f.Play(assets.SoundBump)
}

// ends returns where the step under way takes the robot, and a box if it is a push.
func (a *animator) ends() (robot, boxFrom, boxTo sokoban.Cell) {
	s := a.queue[a.head]
	d := s.move.Direction()
	if s.backwards {
		return a.robot.Next(d.Opposite()), a.robot.Next(d), a.robot
	}
	robot = a.robot.Next(d)
	return robot, robot, robot.Next(d)
}

func (a *animator) pushing() bool { return a.begun && a.queue[a.head].move.IsPush() }

func (a *animator) update(f *ui.Frame) {
	a.sinceSound = min(1, a.sinceSound+f.Dt)
	budget := f.Dt * a.pace
	if f.ReducedMotion {
		budget = float32(math.Inf(1))
	}
	for !a.idle() {
		if !a.begun {
			a.begin(f)
		}
		if budget < 1-a.along {
			a.along += budget
			break
		}
		budget -= 1 - a.along
		a.finish(f)
	}
	effort := float32(0)
	if a.pushing() && !a.queue[a.head].undo || a.bumped < 0.4 {
		effort = 1
	}
	f.Chase(&a.effort, effort, 0.16-0.1*effort)
	f.Chase(&a.facing.X, a.heading.X, 0.1)
	f.Chase(&a.facing.Y, a.heading.Y, 0.1)
	f.Advance(&a.settled, 0.22)
	f.Advance(&a.bumped, 0.2)
	f.Advance(&a.landed, 0.45)
}

func (a *animator) begin(f *ui.Frame) {
	s := a.queue[a.head]
	a.begun, a.heading = true, offset(s.move.Direction())
	sound := assets.SoundStep
	if s.move.IsPush() {
		_, from, _ := a.ends()
		a.picture.Take(from, sokoban.Box)
		sound = assets.SoundPush
	}
	if s.undo {
		sound = assets.SoundUndo
	}
	if a.sinceSound > 0.06 { // a fast run would be a buzz
		a.sinceSound = 0
		f.Sound(sound, 1, 1+float32((a.robot.X+a.robot.Y)%2)/8)
	}
}

func (a *animator) finish(f *ui.Frame) {
	s := a.queue[a.head]
	robot, _, box := a.ends()
	a.robot, a.begun, a.along = robot, false, 0
	a.head++
	if a.idle() {
		a.queue, a.head, a.settled = a.queue[:0], 0, 0
	}
	if !s.move.IsPush() {
		return
	}
	a.picture.Put(box, sokoban.Box)
	passing := !a.idle() && a.queue[a.head].move.IsPush()
	if !s.undo && !passing && a.picture.At(box).Has(sokoban.Goal) && a.landed > 0.1 {
		a.landing, a.landed = box, 0
		f.Play(assets.SoundPlace)
		f.Buzz()
	}
}

// travel returns how far the robot is from a.robot, in cells.
func (a *animator) travel() geom.Point {
	if !a.begun {
		return geom.Point{}
	}
	to, _, _ := a.ends()
	along := a.along
	if a.head == len(a.queue)-1 {
		along += along * along * (1 - along) // the last step brakes
	}
	return boardview.Spot(to).Sub(boardview.Spot(a.robot)).Mul(along)
}

func (a *animator) spot() geom.Point { return boardview.Spot(a.robot).Add(a.travel()) }

// drawBoxes paints every box, at rest, landing or sliding.
func (a *animator) drawBoxes(c *paint.Canvas, t *ui.Theme, g boardview.Grid) {
	a.picture.DrawThings(c, t, g)
	r := g.Rect(a.landing)
	if a.landed < 1 {
		grown := ui.EaseOut(a.landed)
		c.Outline(r.Inset(-r.W*0.35*grown), r.W*(0.16+0.3*grown), r.W*0.08, ui.Green.Fill().Alpha(1-a.landed))
		if a.picture.At(a.landing).Has(sokoban.Box) {
			boardview.Placed.Draw(c, t, r.Inset(-r.W*0.08*ui.Pulse(grown)))
		}
	}
	if a.pushing() {
		_, from, _ := a.ends()
		boardview.CrateOn(a.picture.At(from)).Draw(c, t, g.Square(boardview.Spot(from).Add(a.travel())))
	}
}

// drawRobot paints the robot; joy runs from 0 to 1 while it celebrates.
func (a *animator) drawRobot(c *paint.Canvas, t *ui.Theme, g boardview.Grid, mood boardview.Mood, joy float32) {
	pose := boardview.Robot{Outfit: a.picture.Outfit, Mood: mood, Facing: g.Orientation.SeenVector(a.facing), Effort: a.effort, Squash: 0.07*ui.Pulse(a.settled) + 0.1*ui.Pulse(a.bumped)}
	switch {
	case a.effort > 0.6:
		pose.Mood = boardview.Strained
	case mood == boardview.Happy:
		pose.Facing, pose.Hop = pose.Facing.Mul(max(0, 1-5*joy)), 0.3*geom.Abs(geom.Sin(3*math.Pi*joy))
	case a.begun:
		pose.Hop = 0.05 * ui.Pulse(a.along)
	}
	r := g.Square(a.spot().Add(a.heading.Mul(0.06 * ui.Pulse(a.bumped))))
	if a.picture.At(a.robot).Has(sokoban.Goal) && !a.begun {
		boardview.DrawGoalUnder(c, t, g.Rect(a.robot))
	}
	const smallest = 16 // so that it can be found on a huge board
	pose.Draw(c, t, r.Inset(min(0, (r.W-smallest)/2)))
}
