package boolpool

import (
	"example.com/recreo/internal/boolpool/sharing"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/internal/replay"
)

// watchScreen plays back someone's shots at a shared puzzle. It is their history.Timeline.
type watchScreen struct {
	scorecard
	title     lang.Text
	turns     []sharing.Turn
	shown     int  // shots so far
	due       bool // the last of them is still to run
	rested    float32
	table     tableview.Table
	board     geom.Rect
	transport replay.Transport
}

func (s *screens) watch(title lang.Text, data share.Puzzle, moves share.Moves) {
	tasks, _ := sharing.Tasks(data) // the Rules have accepted both
	turns, _ := sharing.Turns(tasks, moves)
	w := &watchScreen{scorecard: scorecard{screens: s, tasks: tasks}, title: title, turns: turns}
	w.Seek(0)
	s.env.Push(w)
}

func (w *watchScreen) Place() (at, end int) { return w.shown, len(w.turns) }

func (w *watchScreen) Seek(to int) {
	w.shown, w.due, w.rested, w.at, w.solved = to, to > 0, 0, 0, nil
	position := w.tasks[0].Position
	for _, turn := range w.turns[:to] {
		w.at, position = turn.Task, turn.Before
		if turn.Task == len(w.solved) {
			w.solved = append(w.solved, turn.Code)
		}
	}
	w.table.Show(position)
}

func (w *watchScreen) Update(f *ui.Frame) {
	w.advance(f)
	stage := f.Stage(1, scoreboardHeight, taskRoom+replay.Height)
	stage.Header.Title(f.T(w.title))
	w.declareRow(f, stage.Status)
	var panel geom.Rect
	w.board, panel = arrange(&stage)
	f.Board(w.board, f.T(msg.BoolpoolTable), describe(f, exerciseSeating(f), w.table.Position()))
	if len(w.tasks) > 1 {
		w.declareList(f, cutSpare(&stage, &panel))
	}
	declareGround(f, panel)
	w.transport.Declare(f, panel.CutBottom(replay.Height, 0), w)
	line := f.T(sharedGoals[w.tasks[w.at].Kind])
	if w.shown > 0 {
		line = sentences(f, line, reading(f, w.turns[w.shown-1].Code.Shot))
	}
	f.Label(panel, line, verdictStyle(f))
}

// advance lets the people glide to a shot's start before it runs, and rests after it.
func (w *watchScreen) advance(f *ui.Frame) {
	w.table.Speed = w.transport.Speed()
	w.table.Update(f)
	seconds := w.transport.Elapsed(f)
	switch {
	case !w.table.Settled():
	case w.due:
		turn := &w.turns[w.shown-1]
		w.due = false
		w.table.Run(f, turn.Before, turn.Code.Shot)
		f.Announce(reading(f, turn.Code.Shot))
	case w.rested < restTime:
		w.rested += seconds
	default:
		history.Go(w, w.shown+1)
	}
}

func (w *watchScreen) Draw(f *ui.Frame, c *paint.Canvas) {
	hall.Draw(f, c, w.board)
	w.table.Draw(c, w.dress(f), w.board)
}
