package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// home is Snake's first screen: one button to play, and under it the other ways to.
type home struct {
	boardview.Orchard
	*screens
	preview  boardview.Preview
	underWay *store.View[snake.Setup] // of the game that Continue picks up, or zero
}

func (s *screens) openHome() {
	underWay := func() snake.Setup {
		saved, _ := s.saves.underWay(s.latestSlot(), s.latestSlot().Open())
		return saved.Replay.Setup()
	}
	s.env.Push(&home{screens: s, underWay: store.NewView(underWay, s.saves.game, s.saves.round, s.saves.preferences)})
}

// ways is what the home offers besides its main button.
var ways = [...]struct {
	name, blurb lang.Message
	icon        *assets.Sprite
	open        func(*screens)
}{
	{msg.SnakeStages, "", assets.IconGrid, (*screens).openStages},
	{msg.SnakeClassic, msg.SnakeClassicIs, assets.SnakeApple, func(s *screens) { s.openMenu(classicMenu) }},
	{msg.SnakeArcade, msg.SnakeArcadeIs, assets.SnakePear, func(s *screens) { s.openMenu(arcadeMenu) }},
	{msg.Rival, msg.SnakeRivalIs, assets.IconRobot, func(s *screens) { s.openMenu(rivalMenu) }},
	{msg.SnakeTwoPlayers, msg.SnakeTwoPlayersIs, assets.IconPeople, func(s *screens) { s.openMenu(twoPlayersMenu) }},
	{msg.SnakeBestScores, msg.SnakeBestScoresIs, assets.IconTrophy, func(s *screens) { s.openScores(snake.Setup{}, "") }},
}

const (
	mainHeight    = ui.Large + ui.Tall // the main button under its caption
	wayTileHeight = 68
	wayRowHeight  = 64
)

func (h *home) Update(f *ui.Frame) {
	offer := h.underWay.Get()
	if !offer.Valid() {
		offer = snake.Setup{Stage: h.progress.Get().next()}
	}
	if game := h.preview.Game(); game == nil || game.Setup() != offer {
		h.preview.Start(offer)
	}
	h.preview.Skin = h.skinFor(offer)
	h.preview.Update(f)

	body := h.page(f)
	const tilesHeight, rowsHeight = 2*wayTileHeight + ui.Small, float32(len(ways))*(wayRowHeight+ui.Small) - ui.Small
	var panel geom.Rect
	if f.Wide() {
		panel = body.CutRight(geom.Clamp(body.W*0.38, 290, 400), geom.Clamp(body.W/32, ui.Gap, 2*ui.Large))
	} else {
		panel = body.CutBottom(mainHeight+ui.Gap+tilesHeight, ui.Small)
	}
	f.Art(body.Fit(1), &h.preview, 0)
	touched := f.In.Pointer.Tapped() && body.Fit(1).Contains(f.In.Pointer.Pos)
	asRows, waysHeight := panel.H >= mainHeight+ui.Large+rowsHeight, float32(ui.Gap+tilesHeight)
	if asRows {
		waysHeight = ui.Large + rowsHeight
	}
	panel = panel.Centered(panel.W, mainHeight+waysHeight)
	h.declareMain(f, panel.CutTop(mainHeight, 0), offer, touched)
	if asRows {
		h.declareRows(f, panel.CutBottom(rowsHeight, 0))
	} else {
		h.declareTiles(f, panel.CutBottom(tilesHeight, 0))
	}
}

func (h *home) page(f *ui.Frame) geom.Rect {
	width := float32(ui.Page)
	if f.Wide() {
		width = 1120
	}
	header, body := f.Page(width)
	if command.Help.InHeader(f, &header) {
		h.showGuide()
	}
	if header.Button(f.T(msg.SnakeOptions), assets.IconSettings) {
		h.env.ShowMenu(msg.SnakeOptions, h.declareOptions)
	}
	header.Title(gameName)
	return body
}

func (h *home) declareOptions(f *ui.Frame, menu *scenes.Menu) {
	arrows, ghost := h.preferences.Get().Arrows, !h.preferences.Get().NoStageGhost
	changed := f.Toggle(menu.Next(ui.Line), f.T(msg.SnakeArrows), &arrows)
	changed = f.Toggle(menu.Next(ui.Line), f.T(msg.SnakeStageGhost), &ghost) || changed
	if changed {
		chosen := h.preferences.Get()
		chosen.Arrows, chosen.NoStageGhost = arrows, !ghost
		h.saves.preferences.Put(chosen)
	}
}

func (h *home) declareMain(f *ui.Frame, r geom.Rect, offer snake.Setup, boardTouched bool) {
	f.Label(r.CutTop(ui.Large-ui.Tiny, ui.Tiny), describe(f, offer), f.Theme.Body.Strong().Centered().Elided())
	label, underWay := msg.Play, h.underWay.Get().Valid()
	if underWay {
		label = msg.Continue
	}
	pressed := f.Button(r, ui.Button{Label: f.T(label), Icon: assets.IconPlay, Look: ui.Primary, Default: true}) || boardTouched
	if pressed && underWay {
		h.resume(h.latestSlot())
	} else if pressed {
		h.openPlay(h.stageWithGhost(offer.Stage))
	}
}

func (h *home) blurb(f *ui.Frame, way int) string {
	if ways[way].blurb == "" {
		return starCount(f, h.progress.Get())
	}
	return f.T(ways[way].blurb)
}

func (h *home) declareRows(f *ui.Frame, r geom.Rect) {
	for i, way := range ways {
		if f.Row(r.Row(i, len(ways), ui.Small), ui.Row{Title: f.T(way.name), Detail: h.blurb(f, i), Icon: way.icon}) {
			way.open(h.screens)
		}
	}
}

func (h *home) declareTiles(f *ui.Frame, r geom.Rect) {
	for i, way := range ways {
		if f.Tile(r.Row(i/3, 2, ui.Small).Column(i%3, 3, ui.Small), ui.Button{Name: f.T(way.name), Value: h.blurb(f, i)}, h, i) {
			way.open(h.screens)
		}
	}
}

// Paint draws the face of a way's tile.
func (h *home) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, i int) {
	r = r.InsetXY(ui.Tiny, 7)
	c.Text(f.T(ways[i].name), r.CutBottom(18, 2), f.Theme.Caption.Strong().In(f.Theme.Ink).Centered())
	c.Sprite(ways[i].icon, r.Fit(1), f.Theme.Deep)
}
