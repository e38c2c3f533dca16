package sokoban

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/internal/command"
)

const sidebarLine = 26

// declareSidebar fills a tall side panel with the level's records, its neighbours and the keys.
func (p *play) declareSidebar(f *ui.Frame, stage *ui.Stage) {
	const tiles = 132
	area := stage.Spare
	if !stage.Wide || area.H < 2*ui.Tall+ui.Large {
		return
	}
	area.CutTop(ui.Tiny, 0)
	if p.keepsRecords() {
		p.declareRecords(f, area.CutTop(3*sidebarLine+ui.Large+ui.Tiny, ui.Gap))
	}
	if p.list != nil && len(p.list.levels) > 1 && area.H >= tiles {
		p.declareNeighbours(f, area.CutTop(tiles, ui.Gap))
	}
	if f.Screen.H >= 700 {
		command.List(f, area, playCommands...)
	}
}

func (p *play) declareRecords(f *ui.Frame, card geom.Rect) {
	f.Card(card)
	card = card.InsetXY(ui.Pad, ui.Gap)
	top, record, style := card.CutTop(sidebarLine, 0), p.saves.Standing(p.key), f.Theme.Body.In(f.Theme.Muted)
	if p.currentPar() > 0 {
		f.Stars(top.CutRight(66, ui.Small), saves.Stars(record.Pushes, p.currentPar()), 1)
	}
	f.Heading(top, f.T(msg.SokobanYourBest), f.Theme.Body.Strong())
	switch {
	case record.Helped():
		f.Label(card, f.T(msg.SokobanSolvedHelped), style)
	case record.Solved:
		f.Label(card.CutTop(sidebarLine, 0), f.T(msg.Labelled, lang.S("label", f.T(msg.SokobanFewestMoves)), lang.N("value", record.Moves)), style)
		f.Label(card, f.T(msg.Labelled, lang.S("label", f.T(msg.SokobanFewestPushes)), lang.N("value", record.Pushes)), style)
	default:
		f.Label(card, f.T(msg.NotSolved), style)
	}
}

// declareNeighbours shows this level among the chooser's tiles on either side of it.
func (p *play) declareNeighbours(f *ui.Frame, row geom.Rect) {
	count := min(3, len(p.list.levels))
	first := geom.Clamp(p.index-1, 0, len(p.list.levels)-count)
	for i := range count {
		at := place{p.list, first + i}
		button := at.button(f)
		button.Selected, button.Disabled = at == p.place, !at.playable()
		if f.Tile(row.Column(i, count, ui.Small), button, p.list, at.index) && at != p.place {
			p.goTo(at)
			f.ResetFocus()
		}
	}
}
