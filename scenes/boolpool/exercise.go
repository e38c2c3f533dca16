package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
)

// exerciseStep is how far a try at an exercise has got.
type exerciseStep uint8

const (
	takingAim exerciseStep = iota
	shotRuns
	pickingCorner
	beingJudged
	replyRuns
	failed
	solved
)

var failures = [...]lang.Message{
	puzzle.Missed:       msg.BoolpoolFailedMissed,
	puzzle.OnlyOnePoint: msg.BoolpoolFailedOnePoint,
	puzzle.NoCushion:    msg.BoolpoolFailedNoCushion,
	puzzle.LeavesWin:    msg.BoolpoolFailedLeavesWin,
	puzzle.LetsEscape:   msg.BoolpoolFailedEscape,
}

// exercise is the screen of a lesson or a puzzle.
type exercise struct {
	*screens
	index   int
	task    puzzle.Puzzle // the exercise's own, or the second half of a win in two
	step    exerciseStep
	hints   int
	after   pool.Position // the player's turn
	judge   work.Job[puzzle.Verdict]
	verdict puzzle.Verdict

	table  tableview.Table
	board  geom.Rect
	score  scoreboard
	aim    aimer
	result result.Delay
}

func (s *screens) newExercise(index int) *exercise {
	e := &exercise{screens: s, index: index, aim: aimer{shots: [2]pool.Shot{firstAim}, previews: exercises[index].IsLesson()}}
	e.begin(exercises[index].Puzzle)
	return e
}

func (e *exercise) Close() { e.judge.Cancel() }

func (e *exercise) begin(task puzzle.Puzzle) {
	e.task, e.step, e.aim.drag.Active = task, takingAim, false
	e.judge.Cancel()
	e.result.Stop()
	e.table.Show(task.Position)
	e.table.Offers, e.table.Picked = 0, 0
}

func (e *exercise) restart() { e.begin(exercises[e.index].Puzzle) }

func (e *exercise) Update(f *ui.Frame) {
	before := e.step
	e.advance(f)
	e.declare(f)
	if e.step != before {
		f.ResetFocus()
		f.Announce(e.line(f))
	}
	if e.result.Due(f) {
		e.showResult()
	}
}

func (e *exercise) advance(f *ui.Frame) {
	hurryShot(f, &e.table)
	landed := e.table.Update(f)
	e.table.Aim, e.table.Preview = 0, nil
	switch {
	case e.step == takingAim && e.aim.update(f, &e.table, e.board, e.pullBack.Get()):
		e.shoot(f)
	case e.step == shotRuns && landed:
		e.land()
	case e.step == pickingCorner:
		if corner, ok := pickCorner(f, &e.table, e.board); ok {
			e.endTurn(corner)
		}
	case e.step == beingJudged:
		if judged, done := e.judge.Take(); done {
			e.verdict = judged.Value
			e.reply(f)
		}
	case e.step == replyRuns && landed:
		e.conclude(f)
	}
}

func (e *exercise) shoot(f *ui.Frame) {
	e.step = shotRuns
	e.table.Run(f, e.task.Position, *e.aim.shot())
	f.ScreenChanged()
}

func (e *exercise) land() {
	outcome := e.task.Position.Outcome(*e.aim.shot())
	if !outcome.Choice || !e.task.Kind.TurnsOnCorner() {
		e.endTurn(outcome.Natural)
		return
	}
	e.step, e.table.Offers = pickingCorner, pool.Corners(0).With(outcome.Natural).With(outcome.Forced)
}

func (e *exercise) endTurn(corner pool.Corner) {
	task, outcome := e.task, e.task.Position.Outcome(*e.aim.shot())
	code := pool.Code{Shot: *e.aim.shot(), Forced: outcome.Choice && corner == outcome.Forced}
	e.step, e.after = beingJudged, task.Position.After(outcome, code.Forced)
	e.table.Show(e.after)
	e.table.Offers, e.table.Picked = 0, 0
	e.judge.Start(func(job *work.Task) (puzzle.Verdict, error) { return task.Judge(code, job.Yield), nil })
}

// reply runs the other player's answer, if the verdict rests on one.
func (e *exercise) reply(f *ui.Frame) {
	if e.verdict.Reply == (pool.Code{}) {
		e.conclude(f)
		return
	}
	e.step = replyRuns
	e.table.Run(f, e.after, e.verdict.Reply.Shot)
}

func (e *exercise) conclude(f *ui.Frame) {
	switch {
	case e.verdict.Finding != puzzle.Solved:
		e.step = failed
		f.Play(assets.SoundLose)
	case e.verdict.Next != nil:
		e.begin(*e.verdict.Next)
	default:
		e.step = solved
		e.progress.Note(&exercises[e.index], e.grade())
		e.result.Start()
		f.Celebrate()
	}
}

func (e *exercise) grade() puzzle.Grade {
	if e.hints > 0 {
		return puzzle.WithHint
	}
	return puzzle.Unaided
}

// hint turns the aim to the answer, and the next time sets its power too.
func (e *exercise) hint(f *ui.Frame) {
	shot, said := e.aim.shot(), msg.BoolpoolHintDirection
	if e.hints > 0 {
		shot.Power, said = e.task.Answer.Power, msg.BoolpoolHintShot
	}
	shot.Direction = e.task.Answer.Direction
	e.hints++
	f.Toast(f.T(said, lang.S("shot", reading(f, *shot))))
}

func (e *exercise) declare(f *ui.Frame) {
	const lineRoom = 66
	item := &exercises[e.index]
	stage := f.Stage(1, scoreboardHeight, lineRoom+panelRow)
	if command.Help.InHeader(f, &stage.Header) {
		e.showGuide()
	}
	if command.Hint.InHeader(f, &stage.Header) && e.step != solved {
		if e.step != takingAim {
			e.restart()
		}
		e.hint(f)
	}
	stage.Header.Subtitled(numberOf(f, item), f.T(textsOf(item).name))
	e.score.declare(f, stage.Status, exerciseSeating(f), e.table.Position(), [2]int{}, 1)
	var panel geom.Rect
	e.board, panel = arrange(&stage)
	declareTable(f, e.board, exerciseSeating(f), e.table.Position(), e.step != pickingCorner && e.step < failed)
	switch e.step {
	case pickingCorner:
		if corner, ok := declareCorners(f, panel.CutBottom(ui.Line, ui.Small), &e.table); ok {
			e.endTurn(corner)
		}
	case failed, solved:
		if command.Restart.Named(msg.TryAgain).Button(f, panel.CutBottom(ui.Line, ui.Small), ui.Button{Look: ui.Primary, Default: e.step == failed}) {
			e.restart()
		}
	default:
		if e.aim.declare(f, &panel, panel.H >= lineRoom+2*panelRow, e.step == takingAim) {
			e.shoot(f)
		}
	}
	style := verdictStyle(f)
	if panel.H > roomyPanel {
		style = f.Theme.Heading.Centered().Wrapped()
	}
	f.Label(panel, e.line(f), style)
	if e.aim.drag.Active {
		f.Art(f.Screen, &e.aim, 0)
	}
}

// exerciseSeating names the two people of an exercise.
func exerciseSeating(f *ui.Frame) matches.Seating {
	return matches.Seating{Mode: matches.Together, Names: [2]string{pool.P0: f.T(msg.You)}}
}

// line gives the task, or says how the try went.
func (e *exercise) line(f *ui.Frame) string {
	switch item := &exercises[e.index]; {
	case e.step == solved:
		return f.T(msg.Solved)
	case e.step == failed && e.verdict.OtherCorner:
		return f.T(msg.BoolpoolFailedCorner)
	case e.step == failed && e.task.Kind == puzzle.Hit:
		return f.T(msg.BoolpoolFailedHit)
	case e.step == failed:
		return f.T(failures[e.verdict.Finding])
	case e.step == pickingCorner:
		return f.T(msg.BoolpoolChooseAdvice)
	case e.step == replyRuns:
		return f.T(msg.BoolpoolShoots, who(f.Context, exerciseSeating(f), pool.P1))
	case e.task.Kind != item.Kind:
		return f.T(msg.BoolpoolTaskFinish)
	case item.Topic == puzzle.Aiming:
		return sentences(f, f.T(textsOf(item).blurb), f.T(aimAdvice(f, e.pullBack.Get())))
	default:
		return f.T(textsOf(item).blurb)
	}
}

// showResult leads on to the next exercise, or after the last lesson to a match.
func (e *exercise) showResult() {
	item := &exercises[e.index]
	card := result.Card{Title: gradeNames[e.grade()], Remark: textsOf(item).name}
	next := scenes.ActionFor(command.Next, func() {
		e.env.PopTo(e)
		e.env.Replace(e.newExercise(e.index + 1))
	})
	switch {
	case e.index+1 == len(exercises):
		card.Actions = []scenes.Action{{Label: msg.Done, Look: ui.Primary, Do: e.env.Pop}}
	case item.IsLesson() && !exercises[e.index+1].IsLesson():
		card.Remark, next.Label = msg.BoolpoolLessonsDone, msg.BoolpoolPuzzles
		card.Actions = []scenes.Action{next, {Label: msg.Play, Icon: assets.IconPlay, Look: ui.Primary, Do: e.playNextOpponent}}
	default:
		card.Actions = []scenes.Action{next.Primary()}
	}
	result.Show(e.env, card)
}

func (e *exercise) Draw(f *ui.Frame, c *paint.Canvas) { e.aim.drawTable(f, c, &e.table, e.board) }
