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
	puzzle.Missed:         msg.BoolpoolFailedMissed,
	puzzle.OnlyOnePoint:   msg.BoolpoolFailedOnePoint,
	puzzle.NoCushion:      msg.BoolpoolFailedNoCushion,
	puzzle.LeavesWin:      msg.BoolpoolFailedLeavesWin,
	puzzle.TooFewCushions: msg.BoolpoolFailedTooFewCushions,
	puzzle.NoCarom:        msg.BoolpoolFailedNoCarom,
	puzzle.LetsEscape:     msg.BoolpoolFailedEscape,
}

// taskRoom is the height that the longest task needs.
const taskRoom = 66

// source is where an exercise's tasks come from, and what becomes of their solutions.
type source interface {
	task() puzzle.Puzzle
	titles(f *ui.Frame) (title, caption string)
	goal(f *ui.Frame, e *exercise) string
	praise(f *ui.Frame, e *exercise) string
	declareStatus(f *ui.Frame, r geom.Rect, e *exercise)
	declareSpare(f *ui.Frame, r geom.Rect, e *exercise)
	// hasNext reports whether the player may go on to another task, which next does.
	hasNext() bool
	next(e *exercise)
	// keep saves a shot or a hint, and refresh takes up what another window has saved.
	keep(e *exercise)
	refresh(e *exercise)
	// record keeps a solution. It returns nil while there are more tasks.
	record(e *exercise) (showCard func())
}

// exercise is the screen of a lesson, a puzzle, or a day's tricks.
type exercise struct {
	*screens
	from     source
	send     func()        // offers it as a code; nil in a lesson
	task     puzzle.Puzzle // the source's own, or the second half of a win in two
	played   []pool.Code   // in this try, with the replies
	helped   bool
	showCard func()
	step     exerciseStep
	hints    int
	after    pool.Position // the player's turn
	judge    work.Job[puzzle.Verdict]
	verdict  puzzle.Verdict

	table   tableview.Table
	board   geom.Rect
	score   scoreboard
	aim     aimer
	result  result.Delay
	makeWay result.MakeWay
}

func (e *exercise) Close() { e.judge.Cancel() }

func (e *exercise) begin(task puzzle.Puzzle) {
	if task == e.task {
		e.table.Rewind(task.Position)
	} else {
		e.table.Show(task.Position)
	}
	e.task, e.step, e.aim.drag.Active = task, takingAim, false
	e.judge.Cancel()
	e.result.Stop()
	e.table.Offers, e.table.Picked = 0, 0
}

func (e *exercise) restart() {
	e.played = nil
	e.begin(e.from.task())
}

func (e *exercise) Update(f *ui.Frame) {
	before := e.step
	e.from.refresh(e)
	// A drag on the table after a miss is the next try.
	if e.step == failed && f.In.Pointer.Pressed && e.board.Contains(f.In.Pointer.Pos) {
		e.restart()
	}
	e.advance(f)
	e.declare(f)
	if e.step != before {
		f.ResetFocus()
		f.Announce(e.line(f))
	}
	if e.result.Due(f) {
		e.showCard()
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
	e.from.keep(e)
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
	e.played = append(e.played, code)
	if !task.Kind.IsTrick() { // After a trick nobody shoots, so no target comes back.
		e.table.Show(e.after)
	}
	e.table.Offers, e.table.Picked = 0, 0
	e.judge.Start(func(job *work.Task) (puzzle.Verdict, error) { return e.referee.Judge(task, code, job.Yield), nil })
}

// reply runs the other player's answer, if the verdict rests on one.
func (e *exercise) reply(f *ui.Frame) {
	if e.verdict.Reply == (pool.Code{}) {
		e.conclude(f)
		return
	}
	e.step, e.played = replyRuns, append(e.played, e.verdict.Reply)
	e.table.Run(f, e.after, e.verdict.Reply.Shot)
}

// markPlayersTurn takes the turn mark off the other player, who has no turn to come whatever the verdict.
func (e *exercise) markPlayersTurn() {
	shown := *e.table.Position()
	shown.Shooter = pool.P0
	e.table.Show(shown)
}

func (e *exercise) conclude(f *ui.Frame) {
	e.markPlayersTurn()
	switch {
	case e.verdict.Finding != puzzle.Solved:
		e.step = failed
		f.Play(assets.SoundLose)
	case e.verdict.Next != nil:
		e.begin(*e.verdict.Next)
	default:
		e.succeed(f)
	}
}

func (e *exercise) succeed(f *ui.Frame) {
	e.step, e.showCard = solved, e.from.record(e)
	e.table.Cheer(pool.P0)
	if e.showCard == nil {
		f.Play(assets.SoundStar)
		return
	}
	e.result.Start()
	f.Celebrate()
}

// hint turns the aim to the answer, and the next time sets its power and names its corner too.
func (e *exercise) hint(f *ui.Frame) {
	shot, answer, said := e.aim.shot(), e.task.Answer, f.T(msg.BoolpoolHintDirection)
	shot.Direction = answer.Direction
	if e.hints > 0 {
		shot.Power = answer.Power
		said = f.T(msg.BoolpoolHintShot, lang.S("shot", reading(f, *shot)))
		if outcome := e.task.Position.Outcome(*shot); outcome.Choice && e.task.Kind.TurnsOnCorner() {
			said = sentences(f, said, cornerAdvice(f, outcome, answer))
		}
	}
	e.hints++
	e.helped = true
	e.from.keep(e)
	f.Toast(said)
	f.ResetFocus() // The next Enter or A shoots, as the screen says, and takes no second hint.
}

func (e *exercise) declare(f *ui.Frame) {
	stage := f.Stage(1, scoreboardHeight, taskRoom+panelRow)
	if e.send != nil && command.More.InHeader(f, &stage.Header) {
		e.showMenu()
	}
	if e.send == nil && command.Help.InHeader(f, &stage.Header) || command.Help.Pressed(f) {
		e.showGuide()
	}
	if command.Hint.InHeader(f, &stage.Header) && e.step != solved {
		if e.step != takingAim {
			e.restart()
		}
		e.hint(f)
	}
	stage.Header.Subtitled(e.from.titles(f))
	var panel geom.Rect
	e.board, panel = arrange(&stage)
	e.board = e.makeWay.Place(f, e.env, e.board, e.board.Y)
	if !e.makeWay.Covers(f, e.env, stage.Status) {
		e.from.declareStatus(f, stage.Status, e)
	}
	declareTable(f, e.board, exerciseSeating(f), e.table.Position(), e.step != pickingCorner && e.step < failed)
	if e.step == solved && !f.Active() {
		return // The result card stands where the panel does.
	}
	e.from.declareSpare(f, cutSpare(&stage, &panel), e)
	declareGround(f, panel)
	twoRows := panel.H >= taskRoom+2*panelRow
	switch e.step {
	case pickingCorner:
		if corner, ok := declareCorners(f, panel.CutBottom(ui.Line, ui.Small), &e.table); ok {
			e.endTurn(corner)
		}
	case failed, solved:
		e.declareWaysOn(f, panel.CutBottom(ui.Line, ui.Small))
	default:
		if e.aim.declare(f, &panel, twoRows, e.step == takingAim) {
			e.shoot(f)
		}
	}
	line, style := e.line(f), f.Theme.Heading.Centered().Wrapped()
	if !stage.Wide || style.Height(line, panel.W-2*ui.Small) > panel.H-2*ui.Large {
		style = verdictStyle(f)
	} else {
		panel = panel.InsetXY(ui.Small-2, 0)
	}
	f.Label(panel.InsetXY(2, 0), line, style)
	// Power is a puzzle's score, so it is shown on the table if the steppers have no room for it.
	if e.aim.drag.Active || e.step == takingAim && e.send != nil && !twoRows {
		f.Art(f.Screen, &e.aim, 0)
	}
}

// declareWaysOn offers another try and, once the task has been solved, the next one or else the card, which leads on.
func (e *exercise) declareWaysOn(f *ui.Frame, r geom.Rect) {
	again, on := ui.Button{Look: ui.Primary, Default: true}, ui.Button{}
	if e.step == solved {
		again, on = on, again
	}
	switch half := (r.W - ui.Small) / 2; {
	case e.from.hasNext():
		if command.Next.Button(f, r.CutRight(half, ui.Small), on) {
			e.from.next(e)
			f.ScreenChanged()
		}
	case e.step == solved:
		on.Label, on.Icon = f.T(msg.BoolpoolResult), assets.IconTrophy
		if f.Button(r.CutRight(half, ui.Small), on) {
			e.result.Stop()
			e.showCard()
		}
	}
	if command.Restart.Named(msg.TryAgain).Button(f, r, again) {
		e.restart()
	}
}

func (e *exercise) declareScores(f *ui.Frame, r geom.Rect) {
	e.score.declare(f, r, exerciseSeating(f), e.table.Position(), [2]int{}, 1)
}

func (e *exercise) showGuide() { e.showGuideWith(turnAimCommand, command.Hint) }

func (e *exercise) showMenu() {
	e.env.ShowMenu(msg.More, func(f *ui.Frame, menu *scenes.Menu) {
		menu.Add(scenes.Action{Label: msg.BoolpoolSharePuzzle, Icon: assets.IconShare, Do: e.send})
		menu.Add(scenes.ActionFor(command.Help, e.showGuide))
		e.addPullBack(f, menu)
	})
}

// exerciseSeating names the two people of an exercise.
func exerciseSeating(f *ui.Frame) matches.Seating {
	return matches.Seating{Mode: matches.Together, Names: [2]string{pool.P0: f.T(msg.You)}}
}

// line gives the task, or says how the try went.
func (e *exercise) line(f *ui.Frame) string {
	switch {
	case e.step == solved:
		return e.from.praise(f, e)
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
	case e.task.Kind != e.from.task().Kind:
		return f.T(msg.BoolpoolTaskFinish)
	default:
		return e.from.goal(f, e)
	}
}

func (e *exercise) Draw(f *ui.Frame, c *paint.Canvas) {
	e.aim.drawTable(f, c, &e.table, e.dress(f), e.board)
}
