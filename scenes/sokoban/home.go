package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban/generator"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/sokoban/internal/prompt"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// home leads to every level there is.
type home struct {
	scenery.Backdrop
	*screens
	scroll ui.Scroll
	offer  *store.View[*offer]
	rows   *store.View[[]collectionRow]
}

type collectionRow struct {
	library.Card
	solved int
}

func (s *screens) openHome() {
	s.env.Push(&home{
		screens: s,
		offer:   store.NewView(s.loadOffer, s.library, s.saves),
		rows:    store.NewView(s.loadRows, s.library, s.saves.Progress()),
	})
}

func (s *screens) loadRows() (rows []collectionRow) {
	for _, card := range s.library.List() {
		rows = append(rows, collectionRow{card, s.saves.CountSolved(card.Boards)})
	}
	return rows
}

func (h *home) Update(f *ui.Frame) {
	header, body := f.Page(960)
	column := f.Column(&h.scroll, body)
	packs, across := h.campaign.Get(), 3
	if body.W >= 660 && f.Wide() {
		across = 5
	}
	// The pictures share the height that the headings, the buttons and the first collections leave.
	const headingsAndButtons = 264
	free := body.H - headingsAndButtons - float32(min(len(h.rows.Get()), 2))*(ui.Tall+ui.Small)
	rows := float32((len(packs) + across - 1) / across)
	height := geom.Clamp(free/(rows+1.4), 108, 200)
	h.declareOffer(f, column.Next(geom.Clamp(free-rows*(height+ui.Small), 136, geom.Clamp(body.W*0.42, 136, 300))))

	column.Section(f.T(msg.SokobanPacks))
	var row geom.Rect
	for i, pack := range packs {
		if i%across == 0 {
			row = column.Next(height)
		}
		if f.Tile(row.Column(i%across, across, ui.Small), ui.Button{Name: f.T(pack.title), Value: pack.status(f)}, packTile{pack}, i) {
			h.openPack(pack) // A locked one may be looked at.
		}
	}
	h.declareRandom(f, &column)
	h.declareLibrary(f, &column)
	column.End()

	if command.Help.InHeader(f, &header) {
		h.showGuide(msg.SokobanGuideHint, listCommands)
	}
	header.Title("Sokoban")
}

func (h *home) declareRandom(f *ui.Frame, column *ui.Column) {
	column.Section(f.T(msg.SokobanNewRandom))
	row := column.Next(ui.Line)
	for i, name := range difficultyNames {
		button := ui.Button{Label: f.T(name), Value: f.T(msg.SokobanNewRandom), Icon: assets.IconDice}
		if f.Button(row.Column(i, len(difficultyNames), ui.Small), button) {
			h.generate(generator.Difficulty(i), func(z puzzle) { h.env.Push(h.newPlay(z, nil)) })
		}
	}
	last, offered := h.saves.Random(), h.offer.Get().mark.Key
	if last != nil && last.Key != offered && f.Row(column.Next(ui.Line), ui.Row{Title: f.T(msg.SokobanLastRandom), Icon: assets.IconPlay}) {
		h.resume(last)
	}
}

func (h *home) declareLibrary(f *ui.Frame, column *ui.Column) {
	column.Section(f.T(msg.SokobanYourLevels))
	buttons := column.Next(ui.Line)
	if f.Button(buttons.Column(0, 2, ui.Small), ui.Button{Label: f.T(msg.SokobanGetLevels), Icon: assets.IconDownload}) {
		h.collections.GetLevels()
	}
	if f.Button(buttons.Column(1, 2, ui.Small), ui.Button{Label: f.T(msg.SokobanMyRooms), Icon: assets.IconEdit}) {
		h.editor.Rooms()
	}
	for i, c := range h.rows.Get() {
		row := column.Next(ui.Tall)
		if i > 20 && row.Intersect(f.Screen.Inset(-f.Screen.H)).Empty() {
			continue // A long library costs only what is near the view.
		}
		manage, title := row.CutRight(ui.Line, ui.Tiny), prompt.Titled(f.Context, c.Title)
		detail := f.Dotted(f.T(msg.SolvedOf, lang.N("count", c.solved), lang.N("total", c.Levels)), c.Author)
		if f.Row(row, ui.Row{Title: title, Detail: detail, Icon: assets.IconFolder}) {
			h.OpenCollection(c.ID)
		}
		if f.Button(manage, ui.Button{Name: f.T(msg.SokobanManage, lang.S("name", title)), Icon: assets.IconMore, Look: ui.Quiet}) {
			h.collections.Manage(c.ID)
		}
	}
}
