package editor

import (
	"context"
	"errors"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/hints"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/progress"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/faults"
)

// The seconds that the solver gets at first, and when it is asked to go on.
const (
	quickSearch = 20
	longSearch  = 300
)

func describe(c *ui.Context, solution sokoban.Moves) string {
	moves, pushes := c.T(msg.SokobanMoveCount, lang.N("count", len(solution))), c.T(msg.SokobanPushCount, lang.N("count", solution.Pushes()))
	return c.T(msg.EditorSolvableIn, lang.S("moves", moves), lang.S("pushes", pushes))
}

// checkSoon leaves the search for faults to the next frame. On a huge board,
// one frame has no time for both that and the saving of a change.
func (e *editor) checkSoon() {
	if !e.checkDue {
		e.checkDue, e.oldNews = true, e.status(e.env.UI)
	}
}

func (e *editor) checkIfDue() {
	if !e.checkDue {
		return
	}
	e.checkDue = false
	e.findFault()
	if now := e.status(e.env.UI); now != e.oldNews {
		e.env.UI.Announce(now)
	}
}

func (e *editor) findFault() {
	e.fault, e.canvas.marks = nil, nil
	if faults := e.Board.Faults(); len(faults) > 0 {
		e.fault, e.canvas.marks = faults[0], faults[0].Cells
	}
}

func (e *editor) status(c *ui.Context) string {
	switch {
	case e.fault != nil:
		return faults.Text(c, e.fault)
	case e.draft.Unsolvable:
		return c.T(msg.EditorUnsolvable)
	case e.solution != nil:
		return describe(c, e.solution)
	}
	return c.T(msg.EditorReady)
}

func (e *editor) declareStatus(f *ui.Frame, r geom.Rect) {
	t := &f.Theme
	icon, tint, text := assets.IconCheck, t.Good, e.status(f.Context)
	switch {
	case e.shaping:
		icon, tint, text = assets.EditorShape, t.Deep, f.T(msg.EditorShapeHint)
	case e.panning:
		icon, tint, text = assets.EditorPan, t.Deep, f.T(msg.EditorPanHint)
	case e.fault != nil || e.draft.Unsolvable:
		icon, tint = assets.IconWarning, t.Bad
	case e.solution != nil:
		icon = assets.IconStar
	}
	r = r.Move(ui.Tiny*ui.Shake(e.canvas.alarm), 0)
	f.Plate(r, t.Well)
	r = r.InsetXY(ui.Gap, 2)
	f.Icon(r.CutLeft(20, ui.Small), icon, tint)
	style := t.Body.Wrapped()
	style.Size -= 2
	f.Label(r, text, style)
}

// playable returns the level, or else points at the fault.
func (e *editor) playable(f *ui.Frame) (*sokoban.Level, bool) {
	e.checkIfDue()
	if e.fault == nil {
		level, err := e.Board.Level()
		return level, err == nil
	}
	if len(e.fault.Cells) > 0 {
		e.cursor = e.fault.Cells[0]
		e.canvas.camera.Follow(boardview.Spot(e.cursor))
	}
	e.canvas.alarm = 0
	f.Play(assets.SoundError)
	f.Buzz()
	f.Announce(e.status(f.Context))
	return nil, false
}

func (e *editor) solve(f *ui.Frame) {
	switch level, ok := e.playable(f); {
	case !ok:
	case e.solution != nil:
		e.offerSolution(level)
	default:
		e.search(level, quickSearch)
	}
}

func (e *editor) search(level *sokoban.Level, seconds float32) {
	progress.Run(e.env, progress.Dialog{Title: msg.EditorSearching, Seconds: seconds}, func(task *work.Task) (sokoban.Moves, error) {
		return hints.NewSearch(level).Run(task, 0) // The dialog keeps the time.
	}, func(solution sokoban.Moves, err error) {
		sound := assets.SoundNotice
		switch {
		case err == nil:
			e.solution, sound = solution, assets.SoundStar
			e.offerSolution(level)
		case errors.Is(err, hints.ErrUnsolvable):
			e.draft.Unsolvable, sound = true, assets.SoundError
			e.save()
			e.env.Tell(msg.SokobanNoSolution, msg.EditorProved)
		case errors.Is(err, context.DeadlineExceeded) && seconds < longSearch:
			goOn := scenes.Action{Label: msg.EditorSearchLonger, Look: ui.Primary, Do: func() { e.search(level, longSearch) }}
			e.env.Confirm(msg.SokobanNoAnswer, msg.EditorOutOfTime, goOn)
		case errors.Is(err, context.DeadlineExceeded):
			e.env.Tell(msg.SokobanNoAnswer, msg.EditorOutOfTime)
		default:
			e.env.Tell(msg.SokobanNoAnswer, msg.EditorOutOfMemory)
		}
		e.env.UI.Play(sound)
	})
}

func (e *editor) offerSolution(level *sokoban.Level) {
	e.env.Show(&scenes.Dialog{
		Title: msg.EditorSolvable, Aside: true,
		Body: func(f *ui.Frame, column *ui.Column) {
			column.Text(describe(f.Context, e.solution), f.Theme.Body)
			column.Text(f.T(msg.EditorMayBeShorter), f.Theme.Caption)
		},
		Actions: []scenes.Action{
			{Label: msg.Done},
			{Label: msg.EditorWatch, Icon: assets.IconEye, Look: ui.Primary, Do: func() { e.game.ShowSolution(e.draft.Title, level, e.solution) }},
		},
	})
}
