package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/flip/internal/tiles"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/internal/send"
)

// source is where the puzzle screen's puzzle comes from, and what a win there earns.
type source interface {
	// slot returns where the puzzle is kept while it is under way.
	slot(s *saves) slot
	// start returns what to play when nothing is under way.
	start(env *scenes.Env) flip.Puzzle
	titles(f *ui.Frame, s *saves) (title, caption string)
	// tip is what to say while there is no hint on the board.
	tip(a *flip.Attempt) lang.Message
	// timed reports whether the clock counts. If not, the screen shows the stars within reach.
	timed() bool
	// next is the command that leaves this puzzle for another, with a nil func if there is none.
	next() (command.Command, func(*puzzleScreen))
	// declareSpare fills the rest of a large window's side panel.
	declareSpare(f *ui.Frame, r geom.Rect, p *puzzleScreen)
	// record stores a win, and returns what shows its card.
	record(p *puzzleScreen) (showCard func())
}

var sendCommand = command.Copy.Named(msg.FlipSharePuzzle).WithIcon(assets.IconShare)

// puzzleScreen plays any puzzle, at the player's own pace. It is the history.Timeline of its presses.
type puzzleScreen struct {
	*screens
	source   source
	slot     slot
	attempt  *flip.Attempt
	board    tiles.Board
	hint     lang.Text // why the marked tile is to be pressed, or nil
	seconds  float64
	away     bool   // the clock stands until the player is back
	showCard func() // for a win whose card is still to come, or nil
	result   result.Delay
	makeWay  result.MakeWay
}

func (s *screens) openPuzzle(from source) {
	p := &puzzleScreen{screens: s}
	p.load(from)
	s.env.Push(p)
}

// load takes up a source's puzzle where it was left.
func (p *puzzleScreen) load(from source) {
	p.source, p.slot = from, from.slot(p.saves)
	if saved, ok := p.slot.load(); ok && !saved.Attempt.Current().Won() {
		p.begin(saved.Attempt, float64(saved.Millis)/1000)
	} else {
		p.begin(flip.NewAttempt(from.start(p.env)), 0)
	}
}

func (p *puzzleScreen) begin(attempt *flip.Attempt, seconds float64) {
	p.attempt, p.seconds, p.hint = attempt, seconds, nil
	p.result.Stop()
	p.env.UI.EndCelebration()
	p.board.Deal(attempt.Current())
}

// replace starts on a puzzle, and keeps any presses that are lost by that in Recently deleted.
func (p *puzzleScreen) replace(name string, attempt *flip.Attempt) {
	p.save()
	p.env.DiscardReplaced(name, p.slot.Item())
	p.begin(attempt, 0)
	p.save()
}

func (p *puzzleScreen) won() bool { return p.attempt.Current().Won() }

func (p *puzzleScreen) millis() int { return max(1, int(p.seconds*1000)) }

func (p *puzzleScreen) save() {
	p.slot.Save(savedPuzzle{Attempt: p.attempt, Millis: p.millis(), Played: p.env.Now().UnixMilli()})
}

// saveClock keeps the time spent so far. All else is saved as it happens.
func (p *puzzleScreen) saveClock() {
	if p.source.timed() {
		p.save()
	}
}

func (p *puzzleScreen) Close() { p.saveClock() }

func (p *puzzleScreen) Update(f *ui.Frame) {
	if p.slot.Changed() {
		p.load(p.source)
	}
	p.runClock(f)
	stage, note := layOutPuzzle(f, ui.Line, ui.Tall, ui.Tall+ui.Tiny)
	if command.More.InHeader(f, &stage.Header) {
		p.showMenu()
	}
	if command.Help.InHeader(f, &stage.Header) {
		p.showGuide()
	}
	stage.Header.Subtitled(p.source.titles(f, p.saves))
	board := p.makeWay.Place(f, p.env, stage.Board, stage.Status.Y)
	if !p.makeWay.Covers(f, p.env, stage.Status) {
		p.declareStatus(f, stage.Status)
	}
	if cell, ok := p.board.Update(f, board, p.won()); ok && p.attempt.Press(cell) {
		p.moved(cell)
	}
	if !p.won() { // Otherwise the result card stands there.
		p.declareNote(f, note)
	}
	p.declareTools(f, stage.Controls)
	if stage.Wide && !p.makeWay.Covers(f, p.env, stage.Spare) {
		p.source.declareSpare(f, stage.Spare, p)
	}
	if sendCommand.Pressed(f) {
		p.sendPuzzle()
	}
	if p.result.Due(f) {
		p.showCard()
		p.showCard = nil
	}
}

func (p *puzzleScreen) Draw(f *ui.Frame, c *paint.Canvas) { p.board.Draw(f, c, p.tileSet()) }

func (p *puzzleScreen) runClock(f *ui.Frame) {
	if f.In.Suspended {
		p.away = true
		p.saveClock()
	}
	if f.In.Request.Kind == platform.Resume || f.In.Key != "" {
		p.away = false
	}
	if f.Active() && !p.away && !p.won() {
		p.seconds += float64(f.Dt)
	}
}

func (p *puzzleScreen) declareStatus(f *ui.Frame, r geom.Rect) {
	f.Stat(r.Column(0, 3, ui.Small), f.T(msg.FlipPresses), f.Number(len(p.attempt.Presses())))
	f.Stat(r.Column(1, 3, ui.Small), f.T(msg.Par), f.Number(p.attempt.Par()))
	last := r.Column(2, 3, ui.Small)
	if p.source.timed() {
		f.Stat(last, f.T(msg.Time), f.Clock(int(p.seconds)))
		return
	}
	stars := p.attempt.StarsInReach()
	f.Plate(last, f.Theme.Well)
	f.Describe(last, f.T(msg.FlipInReach), f.Number(stars))
	f.Art(last.Inset(ui.Gap), ui.PainterFunc(ui.PaintStars), stars)
}

func (p *puzzleScreen) declareNote(f *ui.Frame, r geom.Rect) {
	if p.hint != nil {
		declareNote(f, r, f.T(p.hint), true)
	} else {
		declareNote(f, r, f.T(p.source.tip(p.attempt)), false)
	}
}

func (p *puzzleScreen) declareTools(f *ui.Frame, r geom.Rect) {
	next, leave := p.source.next()
	count := 4
	if leave != nil {
		count++
	}
	bar := command.NewToolbar(f, r, count)
	history.Tools(&bar, p)
	if bar.Tool(command.Hint, !p.won()) {
		p.showHint(f)
	}
	// The focus comes here only after the card, so that a second Enter cannot skip it.
	if leave != nil && bar.StyledTool(next, ui.Button{Default: p.won() && p.showCard == nil}) {
		leave(p)
	}
}

func (p *puzzleScreen) showHint(f *ui.Frame) {
	hint, _ := p.attempt.Hint()
	p.attempt.MarkHelped()
	p.save()
	p.hint = explain(hint)
	p.board.Point(f.Context, hint.Press)
	if hint.Reason == flip.Chases || hint.Reason == flip.OnlyWay {
		p.board.Watched = flip.SetOf(hint.Target)
	}
	f.Announce(f.T(msg.FlipHintIs, lang.N("number", hint.Press.Number())) + " " + f.T(p.hint))
}

var reasons = [...]lang.Message{
	flip.Shortens: msg.FlipWhyShortens, flip.SetsUp: msg.FlipWhySetsUp, flip.Fits: msg.FlipWhyFitsMoons, flip.Chases: msg.FlipWhyChases,
	flip.OnlyWay: msg.FlipWhyOnlyWay, flip.Cancels: msg.FlipWhyCancels, flip.Wins: msg.FlipWhyWins,
}

// explain says why a hint's press is needed.
func explain(hint flip.Hint) lang.Text {
	reason := reasons[hint.Reason]
	if hint.Reason == flip.Fits && hint.ToSuns {
		reason = msg.FlipWhyFitsSuns
	}
	return reason.With(lang.N("left", hint.Left))
}

func (p *puzzleScreen) showMenu() {
	p.env.Choose(msg.More,
		scenes.ActionFor(sendCommand, p.sendPuzzle),
		scenes.Action{Label: msg.CodePaste, Icon: assets.IconPaste, Do: p.env.UI.RequestPaste},
		scenes.Action{Label: msg.Lessons, Icon: assets.IconTalk, Do: p.showLessons},
	)
}

func (p *puzzleScreen) sendPuzzle() {
	if from, ok := p.source.(shared); ok {
		from.Send()
	} else {
		send.Puzzle(p.env, share.Flip, p.attempt.Start().Bytes())
	}
}

func (p *puzzleScreen) Place() (at, end int) { return len(p.attempt.Presses()), p.attempt.HistoryLen() }

func (p *puzzleScreen) Seek(to int) {
	before := p.attempt.Presses()
	p.attempt.Seek(to)
	if to < len(before) {
		p.moved(before[to])
	} else {
		p.moved(p.attempt.Presses()[to-1])
	}
}

func (p *puzzleScreen) moved(cell flip.Cell) {
	p.away, p.hint = false, nil
	p.result.Stop()
	p.board.ClearMarks()
	p.board.Press(p.env.UI, cell, p.attempt.Current())
	p.save()
	if p.won() {
		p.win()
	}
}

func (p *puzzleScreen) win() {
	p.showCard = p.source.record(p)
	p.board.Celebrate()
	p.result.Start()
	p.env.UI.Celebrate()
	p.env.UI.Announce(p.env.UI.T(p.score()))
}

func (p *puzzleScreen) score() lang.Text {
	return msg.FlipSolvedIn.With(lang.N("count", len(p.attempt.Presses())), lang.N("par", p.attempt.Par()))
}

// card returns what the card of any win says. Its source adds the gains and the actions.
func (p *puzzleScreen) card() result.Card {
	puzzle, moves := sharing.Pack(p.attempt)
	return result.Card{Title: msg.Solved, Stars: p.attempt.Stars(), Score: p.score(), Share: send.Result(p.env, share.Flip, puzzle, moves, p.attempt.Helped())}
}

// tryAgain is the action that starts the same puzzle afresh, with no help held against it.
func (p *puzzleScreen) tryAgain() scenes.Action {
	return scenes.ActionFor(command.Restart.Named(msg.TryAgain), func() {
		p.begin(flip.NewAttempt(p.attempt.Start()), 0)
		p.save()
	})
}
