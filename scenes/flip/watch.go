package flip

import (
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes/flip/internal/tiles"
	"example.com/recreo/scenes/internal/replay"
)

// watchScreen plays someone's presses back, and marks each before it is made. It is their history.Timeline.
type watchScreen struct {
	*screens
	title     lang.Text
	attempt   *flip.Attempt
	presses   []flip.Cell
	board     tiles.Board
	transport replay.Transport
	waited    float32 // seconds since the last press
}

const watchBeat = 0.9 // seconds between two presses

func (s *screens) watch(title lang.Text, puzzle share.Puzzle, moves share.Moves) {
	attempt, _ := sharing.Unpack(puzzle, moves, share.NoYield) // the Rules have accepted them
	w := &watchScreen{screens: s, title: title, attempt: attempt, presses: attempt.Presses()}
	attempt.Seek(0)
	w.board.Deal(attempt.Current())
	s.env.Push(w)
}

func (w *watchScreen) Place() (at, end int) { return len(w.attempt.Presses()), len(w.presses) }

func (w *watchScreen) Seek(to int) {
	pressed := to // the one that is taken back
	if at, _ := w.Place(); to > at {
		pressed = to - 1
	}
	w.attempt.Seek(to)
	w.waited = 0
	w.board.Press(w.env.UI, w.presses[pressed], w.attempt.Current())
	if w.attempt.Current().Won() {
		w.board.Celebrate()
	}
}

func (w *watchScreen) Update(f *ui.Frame) {
	stage := f.Stage(1, ui.Line, replay.Height)
	stage.Header.Subtitled(f.T(w.title), f.T(msg.FlipPressCount, lang.N("count", len(w.presses))))
	w.waited += w.transport.Elapsed(f)
	if at, end := w.Place(); at < end && w.waited >= watchBeat {
		w.Seek(at + 1)
	}
	w.transport.Declare(f, stage.Controls, w)
	at, end := w.Place()
	w.board.ClearMarks()
	if at < end {
		w.board.Marked = flip.SetOf(w.presses[at])
	}
	f.Stat(stage.Status.Column(0, 2, ui.Small), f.T(msg.FlipPresses), f.Number(at))
	f.Stat(stage.Status.Column(1, 2, ui.Small), f.T(msg.Par), f.Number(w.attempt.Par()))
	w.board.Show(f, stage.Board)
	w.declareLegend(f, stage.Spare, w.attempt.Start(), replay.Commands)
}

func (w *watchScreen) Draw(f *ui.Frame, c *paint.Canvas) { w.board.Draw(f, c, w.tileSet()) }
