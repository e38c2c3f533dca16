package sokoban

import (
	"errors"
	"time"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/hints"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

// thinkingTime is the solver's first allowance. It is a variable for the test of a time-out.
var thinkingTime = 15 * time.Second

// request is what the player asks of the solver.
type request uint8

const (
	wantHint request = iota
	wantSolution
	wantRescue // the last position that can be won
)

// adviser is the solver's part in a game.
type adviser struct {
	job     work.Job[hints.Rescued] // only a rescue sets more than the plan
	request request
	limit   time.Duration
	search  *hints.Search // the latest, which Think longer carries on

	plan  hints.Plan
	hint  *hints.Hint // on the board, or nil
	shown float32     // from 0 to 1, as the hint is drawn
}

// follow drops a search once a box has moved, and keeps a hint only while it is being followed.
func (a *adviser) follow(game *sokoban.Game, change change) {
	if change == boxMoved {
		a.job.Cancel()
	}
	if a.hint != nil {
		a.hint = a.plan.Remainder(a.hint, game)
	}
}

func (a *adviser) declareThinking(f *ui.Frame, row geom.Rect) {
	if f.Button(row.CutRight(104, ui.Gap), ui.Button{Label: f.T(msg.Cancel)}) || f.ConsumeBack() {
		a.job.Cancel()
	}
	row = row.InsetXY(ui.Tiny, ui.Tiny)
	f.Label(row.CutTop(20, 0), f.T(msg.SokobanThinking), f.Theme.Caption.Strong())
	f.Progress(row, f.T(msg.SokobanThinking), a.job.Progress())
}

func (p *play) declareAdviceTools(f *ui.Frame, bar *command.Toolbar) {
	hint, solve := command.Hint, command.Solve
	if p.adviser.hint != nil {
		hint = hint.Named(msg.SokobanDoIt).WithIcon(assets.IconPlay)
	}
	if p.autoplay {
		solve = solve.Named(msg.Stop).WithIcon(assets.IconStop)
	}
	if bar.StyledTool(hint, ui.Button{ID: "hint", Selected: p.adviser.hint != nil}) {
		p.takeHint(f)
	}
	switch pressed := bar.StyledTool(solve, ui.Button{Selected: p.autoplay}); {
	case pressed && p.autoplay:
		p.autoplay = false
	case pressed:
		p.ask(f, wantSolution)
	}
}

// takeHint shows a hint, or makes its move if one is showing.
func (p *play) takeHint(f *ui.Frame) {
	if hint := p.adviser.hint; hint != nil {
		p.move(hint.Moves...)
	} else {
		p.ask(f, wantHint)
	}
}

func (p *play) ask(f *ui.Frame, request request) {
	a := &p.adviser
	f.ResetFocus() // A gamepad has no other quick way back to the board.
	if a.job.Running() && a.request == wantRescue {
		return
	}
	a.request, p.autoplay = request, false
	switch _, lost := p.game.Hopeless(); {
	case a.job.Running(): // An impatient second press must not throw the search away.
	case p.giveAdvice(f):
	case lost:
		p.explainFailure(f, hints.ErrUnsolvable)
	default:
		a.search = hints.NewSearch(p.game.Position())
		p.think(thinkingTime)
	}
}

// think starts the job that the request needs, or carries its search on.
func (p *play) think(limit time.Duration) {
	a := &p.adviser
	a.limit = limit
	request, search, level, played := a.request, a.search, p.level, p.game.Played()
	a.job.Start(func(task *work.Task) (hints.Rescued, error) {
		if request == wantRescue {
			return hints.Rescue(task, level, played, limit)
		}
		moves, err := search.Run(task, limit)
		return hints.Rescued{Plan: hints.NewPlan(search.Position, moves)}, err
	})
}

func (p *play) takeAdvice(f *ui.Frame) {
	a := &p.adviser
	if p.animator.idle() {
		f.Advance(&a.shown, 0.35)
	}
	switch found, done := a.job.Take(); {
	case !done:
	case found.Err != nil:
		p.explainFailure(f, found.Err)
	case a.request == wantRescue:
		p.goBack(f, found.Value)
	default:
		a.plan = found.Value.Plan
		p.giveAdvice(f)
	}
}

func (p *play) goBack(f *ui.Frame, rescued hints.Rescued) {
	news := msg.SokobanRescued
	if rescued.Unsure {
		news = msg.SokobanRescuedUnsure
	}
	f.Toast(f.T(news, lang.N("count", p.game.Moves()-rescued.Place)))
	p.adviser.plan, p.attempt.Help = rescued.Plan, saves.Solver
	p.Seek(rescued.Place)
}

// giveAdvice shows the hint or starts the solution, and reports false if the plan has none from here.
func (p *play) giveAdvice(f *ui.Frame) bool {
	a := &p.adviser
	rest, ok := a.plan.Rest(p.game)
	if !ok {
		return false
	}
	p.pointer.letGo()
	if a.request == wantSolution {
		rest, _ = p.game.Fit(rest)
		p.replaceHistory(p.game.Moves(), rest, saves.Solver)
		a.hint, p.autoplay = nil, true
	} else {
		a.hint, a.shown = a.plan.Hint(p.game), 0
		from, to := p.camera.Orientation.Seen(a.hint.Route[0]), p.camera.Orientation.Seen(a.hint.Target())
		p.camera.Follow(boardview.Spot(a.hint.Route[0]))
		f.Play(assets.SoundNotice)
		f.Announce(f.T(msg.SokobanHintIs, lang.N("column", from.X+1), lang.N("row", from.Y+1), lang.N("toColumn", to.X+1), lang.N("toRow", to.Y+1)))
	}
	p.attempt.Help = saves.Solver
	p.save()
	return true
}

// explainFailure says why there is no advice, and offers what may help.
func (p *play) explainFailure(f *ui.Frame, err error) {
	const longest = 4 * time.Minute
	a := &p.adviser
	f.Play(assets.SoundNotice)
	switch unsolvable := errors.Is(err, hints.ErrUnsolvable); {
	case unsolvable && (a.request == wantRescue || p.game.Pushes() == 0):
		p.env.Tell(msg.SokobanNoSolution, msg.SokobanNoSolutionWhy)
	case unsolvable:
		p.env.Confirm(msg.SokobanLost, msg.SokobanLostOffer, scenes.Action{Label: msg.SokobanRescue, Icon: assets.IconUndo, Look: ui.Primary, Do: func() {
			a.request = wantRescue
			p.think(thinkingTime)
		}})
	case errors.Is(err, hints.ErrNoMemory):
		p.env.Tell(msg.SokobanNoAnswer, msg.SokobanNoMemory)
	default:
		p.env.Confirm(msg.SokobanOutOfTime, msg.SokobanOutOfTimeWhy.With(lang.N("seconds", int(a.limit/time.Second))), scenes.Action{
			Label: msg.SokobanThinkLonger, Look: ui.Primary, Do: func() { p.think(min(4*a.limit, longest)) },
		})
	}
}
