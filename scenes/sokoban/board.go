package sokoban

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// The longest that the robot takes to catch up, in seconds.
const (
	walkTime   = 1.4
	rewindTime = 0.45
)

// change is what has been done to a game. A later kind includes an earlier one.
type change uint8

const (
	unchanged change = iota
	robotMoved
	boxMoved
)

// rules is a sokoban.Game or a sokoban.ReverseGame.
type rules interface {
	boardview.Board
	Level() *sokoban.Level
	Robot() sokoban.Cell
	Moves() int
	Pushes() int
	Placed() (placed, boxes int)
	Solved() bool
	History() sokoban.Moves
	HistoryLen() int
	Step(sokoban.Move) (sokoban.Move, bool)
	Undo() (sokoban.Move, bool)
	Redo() (sokoban.Move, bool)
	PathTo(sokoban.Cell) (sokoban.Moves, bool)
	Reach(box sokoban.Cell) *sokoban.Reach
}

// forwards fits a Game to rules. Its board decides whether a step is a push.
type forwards struct{ *sokoban.Game }

func (g forwards) Step(move sokoban.Move) (sokoban.Move, bool) { return g.Game.Step(move.Direction()) }

// board is a game on the screen, which playing, watching and reverse mode share. It is a history.Jumper that jumps by single pushes.
type board struct {
	rules    rules
	view     view
	wearing  func() boardview.Outfit
	pulling  bool // in reverse mode, a step pulls any box behind the robot
	animator animator
	camera   boardview.Camera
	change   change  // since the last takeChange
	autoplay bool    // the history is playing by itself
	due      float32 // the moves that playOn owes

	beforeMove func(sokoban.Moves) // hears of new moves while the history is still whole

	panels  scenery.Panels
	aimed   bool    // the camera has had its first look
	entered float32 // from 0 to 1, as the board appears
	joy     float32 // from 0 to 1, once the win has been shown
	words   []byte  // a buffer for describe

	oneMove [1]sokoban.Move // room for a single step, whose own slice would be allocated
}

func (s *screens) newBoard(game rules, site scenery.Site, view view) board {
	b := board{rules: game, view: view, wearing: s.outfit, animator: newAnimator(game), beforeMove: func(sokoban.Moves) {}}
	b.animator.picture.Site = site
	return b
}

func (b *board) takeChange() change {
	taken := b.change
	b.change = unchanged
	return taken
}

// move makes moves until one is blocked or wins, and reports whether it made any.
func (b *board) move(moves ...sokoban.Move) bool {
	b.beforeMove(moves)
	before := b.rules.Moves()
	for i := 0; i < len(moves) && !b.rules.Solved(); i++ {
		move, ok := b.rules.Step(moves[i])
		if !ok {
			break
		}
		b.show(move, false)
	}
	b.autoplay = false
	b.animator.hurry(walkTime)
	return b.rules.Moves() != before
}

func (b *board) show(move sokoban.Move, undo bool) {
	if _, reversed := b.rules.(*sokoban.ReverseGame); reversed && move.IsPush() {
		b.animator.add(step{sokoban.Push(move.Direction().Opposite()), !undo, undo})
	} else {
		b.animator.add(step{move, undo, undo})
	}
	b.change = max(b.change, robotMoved)
	if move.IsPush() {
		b.change = boxMoved
	}
}

func (b *board) Place() (at, end int) { return b.rules.Moves(), b.rules.HistoryLen() }

func (b *board) Seek(to int) {
	b.autoplay = false
	b.wind(to)
	b.animator.hurry(rewindTime)
}

var previousPush, nextPush = command.JumpBack.Named(msg.SokobanPreviousPush), command.JumpForward.Named(msg.SokobanNextPush)

func (b *board) Jumps() (back, forward command.Command) { return previousPush, nextPush }

func (b *board) JumpTarget(forward bool) int {
	moves, at, step := b.rules.History(), b.rules.Moves(), -1
	if forward {
		step = +1
	}
	for at += step; at > 0 && at < len(moves) && !moves[at-1].IsPush(); {
		at += step
	}
	return at
}

func (b *board) wind(to int) {
	for b.rules.Moves() > to {
		move, _ := b.rules.Undo()
		b.show(move, true)
	}
	for b.rules.Moves() < min(to, b.rules.HistoryLen()) {
		move, _ := b.rules.Redo()
		b.show(move, false)
	}
}

// playOn redoes moves at a pace that can be followed, but that ends within a minute.
func (b *board) playOn(seconds, speed float32) {
	pace := max(8, float32(b.rules.HistoryLen())/60)
	b.due += seconds * pace
	if b.due >= 1 {
		b.wind(b.rules.Moves() + int(b.due))
		b.due -= geom.Floor(b.due)
		b.animator.hurry(walkTime)
		if b.animator.backlog() <= 2+int(seconds*pace) {
			b.animator.pace = pace * speed
		}
	}
}

// won reports whether the winning move has been seen.
func (b *board) won() bool { return b.rules.Solved() && b.animator.idle() }

// update moves everything on, and declares the board. It comes before the
// controls, so that Tab leads from the board to them.
func (b *board) update(f *ui.Frame, place geom.Rect) {
	if b.autoplay && f.Active() {
		b.playOn(f.Dt, 1)
		b.autoplay = b.rules.Moves() < b.rules.HistoryLen()
	}
	b.animator.picture.Outfit = b.wearing()
	moving := !b.animator.idle()
	b.animator.update(f)
	if moving {
		b.camera.Follow(b.animator.spot())
	}
	b.camera.Update(f, place, b.animator.picture)
	const tooSmall, comfortable = 13, 30
	if width, height := b.rules.Size(); !b.aimed && max(width, height) > 20 && b.camera.WholeSide() < tooSmall {
		b.camera.Look(b.animator.spot(), comfortable)
	}
	b.aimed = true
	f.Advance(&b.entered, 0.3)
	if b.won() {
		f.Advance(&b.joy, cheerTime)
	} else {
		b.joy = 0
	}
	f.Board(b.camera.Grid().Whole(b.animator.picture).Intersect(place), f.T(msg.Board), b.describe(f))

	if in := f.In.Stroke; in.Mods&platform.Shift != 0 && in.Action.IsArrow() && b.camera.Zoomed() {
		dx, dy := in.Action.Step()
		b.camera.Pan(geom.Pt(float32(-dx), float32(-dy)).Mul(2 * ui.Line))
		f.In.Stroke = input.Stroke{}
	}
}

// drawRoom paints all that never moves, and sets the canvas up for the board.
func (b *board) drawRoom(f *ui.Frame, c *paint.Canvas) boardview.Grid {
	b.animator.picture.Site.Draw(f, c)
	b.animator.picture.Site.DrawPanels(f, c, b.panels)
	g := b.camera.Grid()
	if g.Side > b.camera.WholeSide() {
		c.Box(g.View.Inset(-ui.Tiny), ui.Tiny, f.Theme.Well)
		c.Clip(g.View)
	}
	c.Translate(geom.Pt(0, -ui.Large*(1-ui.EaseOut(b.entered))))
	b.animator.picture.DrawRoom(c, &f.Theme, g)
	return g
}

func (b *board) mood() boardview.Mood {
	if b.won() {
		return boardview.Happy
	}
	return boardview.Calm
}
