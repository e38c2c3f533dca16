package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/flip/internal/tiles"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/internal/send"
)

const nameLimit = 60

// challenge is the game that is passed from player to player.
type challenge struct {
	*screens
	saved    *store.Handle[savedChallenge]
	series   *flip.Series
	name     ui.Field
	lock     lock
	tiles    tiles.Board
	autoplay autoplay
	result   result.Delay
	makeWay  result.MakeWay
	// askName moves the focus to the name field, for the next player.
	askName bool
	// awaitsMouse does so at the first sign of a mouse. On a touch screen it
	// would raise a keyboard that the player has not asked for.
	awaitsMouse bool
}

func (s *screens) openChallenge() {
	c := &challenge{
		screens: s, saved: s.saves.challenge.Open(), tiles: tiles.Board{Plain: true},
		lock: lock{gate: flip.NewGate(s.env.Seed()), shake: 1}, autoplay: autoplay{speed: defaultSpeed},
	}
	c.load()
	c.askName = !c.unlocked() && s.env.UI.UsingKeys()
	c.awaitsMouse = c.name.Text() == ""
	s.env.Push(c)
}

func (c *challenge) load() {
	saved, ok := c.saves.loadChallenge(c.saved)
	if !ok {
		saved.Series = flip.NewSeries(c.env.Seed())
	}
	c.series = saved.Series
	c.name.SetText(saved.Name)
	c.lock.close()
	if saved.Admitted {
		c.lock.gate.Admit(saved.Name)
	}
	c.showBoard()
}

func (c *challenge) unlocked() bool { return c.lock.gate.Lock(c.name.Text()) == flip.Unlocked }

func (c *challenge) playing() bool { return c.series.Outcome() == flip.Playing }

func (c *challenge) save() {
	c.saved.Save(savedChallenge{Series: c.series, Name: c.name.Text(), Admitted: c.unlocked(), Played: c.env.Now().UnixMilli()})
}

// challengeLayout keeps the name above the tiles in landscape too.
type challengeLayout struct {
	header                                        ui.Header
	name, count, note, board, lists, tools, spare geom.Rect
}

func layOutChallenge(f *ui.Frame) (l challengeLayout) {
	const row, noteHeight = ui.Line + ui.Small, 36
	aspect := float32(1)
	if f.Wide() {
		aspect -= row / f.Bounds.H
	}
	stage := f.Stage(aspect, ui.Line+ui.Tiny+noteHeight, row+ui.Tall)
	l.header, l.board, l.spare = stage.Header, stage.Board, stage.Spare
	l.count = stage.Status.CutTop(ui.Line, ui.Tiny)
	l.note = stage.Status
	l.lists = stage.Controls.CutTop(ui.Line, ui.Small)
	l.tools = stage.Controls
	if !stage.Wide {
		l.name, l.spare = l.count.CutLeft(l.count.W-112, ui.Small), geom.Rect{}
		return l
	}
	side := min(l.board.W, l.tools.Bottom()-l.count.Y-ui.Tiny)
	l.board = l.board.Centered(side, side+row)
	l.name = l.board.CutTop(ui.Line, ui.Small)
	return l
}

func (c *challenge) Update(f *ui.Frame) {
	if c.saved.Changed() {
		c.load()
	}
	l := layOutChallenge(f)
	l.board = c.makeWay.Place(f, c.env, l.board, l.board.Y)
	if command.More.InHeader(f, &l.header) {
		c.showMenu()
	}
	if command.Help.InHeader(f, &l.header) {
		c.showGuide()
	}
	l.header.Title(f.T(msg.FlipChallenge))

	askSum := c.declareName(f, l.name, l.board)
	c.declareCount(f, l.count)
	f.Plate(l.note, f.Theme.Well)
	f.Label(l.note.InsetXY(ui.Tiny, 0), c.note(f), f.Theme.Caption.In(f.Theme.Ink).Centered().Wrapped().Elided())

	if cell, ok := c.tiles.Update(f, l.board, !c.unlocked() || !c.playing()); ok {
		c.stopAutoplay()
		c.press(f, cell)
	}
	if c.playing() && c.lock.update(f, l.board, c.name.Text(), askSum) {
		c.save()
	}
	c.declareLists(f, l.lists)
	c.declareRecent(f, l.spare)
	c.declareTools(f, l.tools)
	if cell, due := c.autoplay.update(f, c.series.Board(), &c.tiles); due {
		c.press(f, cell)
	}
	if c.result.Due(f) {
		c.showResult()
	}
}

// declareName declares the name field, and reports whether the focus should go on to the sum.
func (c *challenge) declareName(f *ui.Frame, r, board geom.Rect) (askSum bool) {
	edit := f.Field(r, ui.TextField{Name: f.T(msg.Name), Placeholder: f.T(msg.YourName), Limit: nameLimit}, &c.name)
	if c.awaitsMouse && (f.In.Pointer.Hovers || edit.Changed) {
		c.awaitsMouse, c.askName = false, !edit.Changed
	}
	// Whoever tries the locked tiles is led to what would open them.
	tried := f.In.Pointer.Tapped() && board.Contains(f.In.Pointer.Pos) && c.playing()
	if tried && !c.unlocked() {
		f.Play(assets.SoundBump)
		c.lock.jolt()
	}
	if c.askName && f.Active() || tried && c.lock.gate.Lock(c.name.Text()) == flip.NeedsName {
		c.askName = false
		f.FocusLast()
	}
	if edit.Changed {
		c.stopAutoplay()
		c.save()
	}
	if edit.Submitted && c.unlocked() {
		f.ResetFocus()
	}
	return edit.Submitted || tried
}

func (c *challenge) declareCount(f *ui.Frame, r geom.Rect) {
	if left, bound := c.series.Left(); bound && c.series.Outcome() != flip.Won {
		f.Stat(r, f.T(msg.FlipPressesLeft), f.Number(left))
		return
	}
	f.Stat(r, f.T(msg.FlipPresses), f.Number(len(c.series.Presses())))
}

// note is the line that says how things stand.
func (c *challenge) note(f *ui.Frame) string {
	limit, limited := c.series.Limit()
	switch {
	case !c.playing():
		title, _ := c.outcome()
		return f.T(title, c.player())
	case c.autoplay.strategy == byTechnique:
		return c.autoplay.describePass(f)
	case c.series.Helped():
		return f.T(msg.FlipHelpedNote)
	case limited:
		return f.T(msg.FlipLimitNote, lang.N("count", limit))
	default:
		return f.T(msg.FlipNoLimitNote)
	}
}

func (c *challenge) press(f *ui.Frame, cell flip.Cell) {
	if !c.series.Press(c.name.Text(), cell) {
		return
	}
	c.tiles.Press(f.Context, cell, c.series.Board().Puzzle())
	c.save()
	if c.playing() {
		return
	}
	c.stopAutoplay()
	c.result.Start()
	switch {
	case c.series.Outcome() == flip.Lost:
		f.Play(assets.SoundLose)
	case c.series.Helped():
		c.tiles.Celebrate()
		f.Play(assets.SoundStar)
	default:
		c.tiles.Celebrate()
		f.Celebrate()
	}
	title, text := c.outcome()
	f.Announce(f.T(title, c.player()) + " " + f.T(text.With(c.pressesAndPar())))
}

func (c *challenge) outcome() (title, text lang.Message) {
	switch {
	case c.series.Outcome() == flip.Lost:
		return msg.FlipOutOfPresses, msg.FlipLostText
	case c.series.Helped():
		return msg.FlipHelpedWin, msg.FlipHelpedText
	default:
		return msg.FlipWins, msg.FlipWonText
	}
}

// player is whoever pressed last, short enough to leave room for the rest of a sentence.
func (c *challenge) player() lang.Arg {
	return lang.S("name", ui.Shorten(c.env.UI, c.series.Player(), 16))
}

func (c *challenge) pressesAndPar() (presses, par lang.Arg) {
	return lang.N("count", len(c.series.Presses())), lang.N("par", c.series.Start().Par())
}

func (c *challenge) showResult() {
	title, text := c.outcome()
	result.Show(c.env, result.Card{Title: title.With(c.player()), Remark: text.With(c.pressesAndPar()), Share: c.sender(), Actions: []scenes.Action{
		{Label: msg.FlipNewSeries, Do: c.newSeries},
		{Label: msg.PlayAgain, Keys: command.Next.Keys, Do: c.nextBoard},
		{Label: msg.FlipNextPlayer, Icon: assets.IconPeople, Look: ui.Primary, Do: c.nextPlayer},
	}})
}

// sender returns what offers a win as the score to beat, or nil after a loss.
func (c *challenge) sender() func() {
	if c.series.Outcome() == flip.Lost {
		return nil
	}
	attempt := flip.NewAttempt(c.series.Start().Puzzle())
	for _, cell := range c.series.Presses() {
		attempt.Press(cell)
	}
	puzzle, moves := sharing.Pack(attempt)
	return send.Result(c.env, share.Flip, puzzle, moves, c.series.Helped())
}

func (c *challenge) showMenu() {
	c.env.Choose(msg.FlipChallenge,
		scenes.ActionFor(nextBoardCommand, c.nextBoard),
		scenes.Action{Label: msg.FlipNextPlayer, Icon: assets.IconPeople, Do: c.nextPlayer},
		scenes.Action{Label: msg.FlipNewSeries, Icon: assets.IconRestart, Do: c.newSeries},
	)
}

func (c *challenge) declareTools(f *ui.Frame, r geom.Rect) {
	switch {
	case !c.playing():
		r = r.Centered(r.W, ui.Line)
		if f.Button(r.Column(0, 2, ui.Small), ui.Button{Label: f.T(msg.PlayAgain)}) || command.Next.Pressed(f) {
			c.nextBoard()
		}
		if f.Button(r.Column(1, 2, ui.Small), ui.Button{Label: f.T(msg.FlipNextPlayer), Look: ui.Primary, Default: true}) {
			c.nextPlayer()
		}
	case c.autoplay.strategy != stopped:
		if c.autoplay.declareControls(f, r) {
			c.stopAutoplay()
		}
	default:
		if chosen := offerStrategies(f, r, c.unlocked()); chosen != stopped {
			c.series.Help()
			c.save()
			c.autoplay.start(chosen, c.series.Board(), c.env.Seed())
		}
	}
}

func (c *challenge) stopAutoplay() {
	c.autoplay.strategy = stopped
	c.tiles.ClearMarks()
}

func (c *challenge) nextBoard() {
	c.series.Next()
	c.save()
	c.showBoard()
}

func (c *challenge) nextPlayer() {
	c.name.SetText("")
	c.lock.close()
	c.askName = true
	c.nextBoard()
}

func (c *challenge) newSeries() {
	c.env.DiscardReplaced(c.env.UI.T(msg.FlipChallenge), c.saved.Item())
	c.series = flip.NewSeries(c.env.Seed())
	c.save()
	c.showBoard()
}

func (c *challenge) showBoard() {
	c.stopAutoplay()
	c.result.Stop()
	c.tiles.Deal(c.series.Board().Puzzle())
}

func (c *challenge) Draw(f *ui.Frame, canvas *paint.Canvas) { c.tiles.Draw(f, canvas, c.tileSet()) }
