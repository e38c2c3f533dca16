package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// menuKind is the kind of game that a menu sets up.
type menuKind uint8

const (
	classicMenu menuKind = iota
	arcadeMenu
	rivalMenu
	twoPlayersMenu
)

var menuTitles = [...]lang.Message{msg.SnakeClassicGame, msg.SnakeArcade, msg.Rival, msg.SnakeTwoPlayers}

// menu is where a game is set up.
type menu struct {
	boardview.Meadow
	*screens
	kind    menuKind
	preview boardview.Preview
	counter counter
	scroll  ui.Scroll
	// These two are as the widgets of this tick leave them.
	chosen preferences
	setup  snake.Setup

	record *store.View[int]          // the best score, or the wins against the rival
	ghost  *store.View[snake.Replay] // the best run, or zero
}

func (s *screens) openMenu(kind menuKind) {
	m := &menu{screens: s, kind: kind, counter: bestCounter}
	record := func() int { return s.saves.best(m.setup) }
	if kind == rivalMenu {
		m.counter.caption = msg.SnakeWins
		record = func() int { return s.saves.winsAgainst(m.setup.Opponent) }
	}
	m.record = store.NewView(record, s.saves.preferences, s.saves.bests, s.saves.wins)
	m.ghost = store.NewView(func() snake.Replay { return s.bestGhost(m.setup) }, s.saves.preferences, s.saves.classicScores, s.saves.arcadeScores)
	s.env.Push(m)
}

// setupFor returns the last choice in a menu.
func (p *preferences) setupFor(kind menuKind) snake.Setup {
	return [...]snake.Setup{{Options: p.Options}, p.Arcade, p.Rival, p.TwoPlayers}[kind]
}

func (p *preferences) choose(kind menuKind, setup snake.Setup) {
	switch kind {
	case classicMenu:
		p.Options = setup.Options
	case arcadeMenu:
		p.Arcade = setup
	case rivalMenu:
		p.Rival = setup
	case twoPlayersMenu:
		p.TwoPlayers = setup
	}
}

// extrasHeight is that of the best score and the two switches, one above another.
const extrasHeight = 3*ui.Line + 2*ui.Small

func (m *menu) Update(f *ui.Frame) {
	before := m.preferences.Get()
	m.chosen, m.setup = before, before.setupFor(m.kind)
	if game := m.preview.Game(); game == nil || game.Setup() != m.setup {
		m.preview.Start(m.setup)
	}
	m.preview.Classic, m.preview.Skin = m.chosen.Classic, m.skinFor(m.setup)
	m.preview.Update(f)
	m.counter.set(f, m.record.Get())
	if f.Wide() {
		m.layOutWide(f)
	} else {
		m.layOutTall(f)
	}
	m.chosen.choose(m.kind, m.setup)
	if m.chosen != before {
		m.saves.preferences.Put(m.chosen)
	}
}

func (m *menu) choicesHeight() float32 {
	const each = ui.Pad + ui.Line + 2*ui.Small
	if m.kind == rivalMenu {
		return 4*each - ui.Gap
	}
	return 3*each - ui.Gap
}

// sideHeight is the least that the widgets beside the preview need.
func (m *menu) sideHeight() float32 {
	if m.setup.IsDuel() {
		return 2*ui.Line + ui.Small
	}
	return extrasHeight
}

func (m *menu) layOutTall(f *ui.Frame) {
	body := m.page(f, ui.Page)
	foot := body.CutBottom(m.footHeight(body), ui.Gap)
	column := f.Column(&m.scroll, body)
	m.declareShowcase(f, column.Next(geom.Clamp(body.H-m.choicesHeight()-ui.Gap, m.sideHeight(), body.W)))
	column.Skip(ui.Tiny)
	m.declareChoices(f, &column)
	column.Skip(-ui.Tiny)
	column.End()
	m.declareFoot(f, foot)
}

func (m *menu) layOutWide(f *ui.Frame) {
	body := m.page(f, 1060)
	body = body.Centered(body.W, min(body.H, 620))
	panel := body.CutRight(geom.Clamp(body.W*0.42, 290, 410), geom.Clamp(body.W/32, ui.Gap, ui.Large))
	foot := panel.CutBottom(m.footHeight(panel), ui.Gap)
	beside := body.W > body.H*1.15 // a phone on its side has more room by the preview than under the choices
	if beside {
		m.declareShowcase(f, body)
	} else {
		f.Art(body.Fit(1), &m.preview, 0)
	}
	column := f.Column(&m.scroll, panel)
	m.declareChoices(f, &column)
	if !beside {
		m.declareExtras(f, column.Next(max(m.sideHeight(), panel.H-m.choicesHeight()-ui.Large)))
	} else {
		column.Skip(-ui.Tiny)
	}
	column.End()
	m.declareFoot(f, foot)
}

func (m *menu) page(f *ui.Frame, width float32) geom.Rect {
	header, body := f.Page(width)
	if command.Help.InHeader(f, &header) {
		m.showGuide()
	}
	if !m.setup.IsDuel() && m.record.Get() > 0 && header.Button(f.T(msg.SnakeResetBest), assets.IconTrash) {
		m.env.Discard(f.T(msg.SnakeBestOf, lang.S("options", describe(f, m.setup))), m.saves.bests.Item(bestID(m.setup)))
	}
	header.Title(f.T(menuTitles[m.kind]))
	return body
}

// declareShowcase sets the best score and the switches beside the preview.
func (m *menu) declareShowcase(f *ui.Frame, r geom.Rect) {
	const extrasWidth = 164
	side := min(r.H, r.W-extrasWidth-ui.Small)
	f.Art(r.CutLeft(side, ui.Small).Fit(1), &m.preview, 0)
	m.declareExtras(f, r.Centered(r.W, max(side, m.sideHeight())))
}

func (m *menu) declareExtras(f *ui.Frame, r geom.Rect) {
	if m.setup.IsDuel() {
		m.declareDuelExtras(f, r)
		return
	}
	second, first := r.CutBottom(ui.Line, ui.Small), r.CutBottom(ui.Line, ui.Small)
	if ghost := m.ghost.Get(); !ghost.IsZero() && f.Button(r.CutRight(ui.Line, ui.Tiny), ui.Button{Name: f.T(msg.SnakeRaceBest), Icon: assets.SnakeGhost}) {
		m.openRace(ghost)
	}
	m.counter.declare(f, r)
	if m.kind == arcadeMenu {
		f.Toggle(first, f.T(msg.SnakeBonus), &m.setup.Extras.Bonus)
		f.Toggle(second, f.T(msg.SnakeRising), &m.setup.Extras.Rising)
	} else {
		f.Toggle(first, f.T(msg.SnakeClassicLook), &m.chosen.Classic)
		f.Toggle(second, f.T(msg.SnakeArrows), &m.chosen.Arrows)
	}
}

// declareDuelExtras shows the wins against the rival, or the keys of two players, above the rule for winning.
func (m *menu) declareDuelExtras(f *ui.Frame, r geom.Rect) {
	top := r.CutTop(max(ui.Line, r.H-ui.Tall-ui.Small), ui.Small)
	f.Plate(r, f.Theme.Card)
	f.Label(r.InsetXY(ui.Small, 0), f.T(msg.SnakeFirstTo, lang.N("count", snake.DuelTarget)), f.Theme.Caption.Strong().Centered().Wrapped())
	if m.kind == rivalMenu {
		m.counter.declare(f, top)
		return
	}
	f.Plate(top, f.Theme.Card)
	for i, keys := range playerKeys {
		seat := top.Inset(ui.Tiny).Column(i, 2, ui.Small)
		seat = seat.Centered(seat.W, min(seat.H-ui.Small, 170))
		if seat.W > 1.5*keysHeight && seat.H > 2*keysHeight {
			f.Art(seat.CutBottom(keysHeight, ui.Gap).Fit(1.5), keys, 0)
		}
		f.Art(seat.Fit(1), boardview.Plain, i)
	}
}

func (m *menu) declareChoices(f *ui.Frame, column *ui.Column) {
	if m.kind == rivalMenu {
		strengths.choose(f, column, &m.setup.Opponent, f.T(strengthBlurbs[m.setup.Opponent]))
	}
	o := &m.setup.Options
	sizes.choose(f, column, &o.Size, f.T(msg.SnakeCells, lang.N("size", o.Size)))
	speeds.choose(f, column, &o.Speed, f.T(msg.SnakeStepsASecond, lang.N("count", o.Speed)))
	modes.choose(f, column, &o.Mode, f.T(modeBlurbs[o.Mode]))
}

// canContinue reports whether Play would replace a game for points.
func (m *menu) canContinue() bool { return !m.setup.IsDuel() && m.saves.game.Exists() }

// footHeight gives Continue a row of its own where there is room for one.
func (m *menu) footHeight(panel geom.Rect) float32 {
	if m.canContinue() && panel.H > m.choicesHeight()+extrasHeight+2*ui.Line+3*ui.Gap {
		return 2*ui.Line + ui.Small
	}
	return ui.Line
}

func (m *menu) declareFoot(f *ui.Frame, r geom.Rect) {
	play := ui.Button{Label: f.T(msg.Play), Icon: assets.IconPlay, Look: ui.Primary, Default: true}
	resume, underWay := play, m.canContinue()
	var resumeAt geom.Rect
	if underWay {
		resume.Label, play = f.T(msg.Continue), ui.Button{Label: f.T(msg.SnakeNewGame), Icon: assets.IconRestart}
		if r.H > ui.Line {
			resumeAt = r.CutBottom(ui.Line, ui.Small)
		} else {
			resumeAt = r.CutRight(r.W*0.36, ui.Small)
		}
	}
	if !m.setup.IsDuel() && f.Button(r.CutLeft((r.W-ui.Small)/2, ui.Small), ui.Button{Label: f.T(msg.SnakeBestScores), Icon: assets.IconTrophy}) {
		m.openScores(m.setup, "")
	}
	if f.Button(r, play) {
		m.openPlay(snake.Start(m.setup, m.env.Seed()), snake.Replay{})
	}
	if underWay && f.Button(resumeAt, resume) {
		m.resume(m.saves.game)
	}
}
