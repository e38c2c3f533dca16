package sokoban

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/internal/command"
)

const (
	sidebarLine = 26
	starsWidth  = 66
	tileHeight  = 132
)

// declareSidebar fills a tall side panel with the level's stars or the aim of the game, its neighbours and the keys.
func (p *play) declareSidebar(f *ui.Frame, stage *ui.Stage) {
	const card = 3*sidebarLine + ui.Large + ui.Tiny
	area := stage.Spare
	if !stage.Wide || area.H < 2*ui.Tall+ui.Large || p.makeWay.Covers(f, p.env, area) {
		return
	}
	area.CutTop(ui.Tiny, 0)
	if p.keepsRecords() || p.par > 0 {
		p.declareRecords(f, area.CutTop(card, ui.Gap))
	}
	switch {
	case area.H < tileHeight:
	case p.list != nil && len(p.list.levels) > 1:
		// The keys keep some of the room, and the tiles take the rest.
		rows := geom.Clamp(int((area.H-tileHeight)/(tileHeight+ui.Small)), 1, min(3, (len(p.list.levels)+2)/3))
		p.declareNeighbours(f, area.CutTop(float32(rows)*(tileHeight+ui.Small)-ui.Small, ui.Gap), rows)
	default:
		p.declareAim(f, &area, msg.SokobanGuidePush) // This level may be the first that the player sees.
	}
	if showsKeys(f) {
		command.List(f, area, p.commands()...)
	}
}

// showsKeys reports whether the window is large enough to have a keyboard, and a side panel for its keys.
func showsKeys(f *ui.Frame) bool { return f.Wide() && f.Screen.H >= 700 }

// declareRecords shows the player's best or, until there is one, what each rating takes.
func (p *play) declareRecords(f *ui.Frame, card geom.Rect) {
	f.Card(card)
	card = card.InsetXY(ui.Pad, ui.Gap)
	record, par, style := p.saves.Standing(p.key), p.currentPar(), f.Theme.Body.In(f.Theme.Muted)
	if record.Pushes == 0 && par > 0 {
		p.declareRatings(f, card, par)
		return
	}
	top := card.CutTop(sidebarLine, 0)
	if par > 0 {
		f.Stars(top.CutRight(starsWidth, ui.Small), saves.Stars(record.Pushes, par))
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

func (p *play) declareRatings(f *ui.Frame, r geom.Rect, par int) {
	unit := msg.SokobanPushCount
	if p.shared != nil {
		unit = msg.SokobanMoveCount
	}
	upTo := func(count int) string {
		return f.T(msg.SokobanUpTo, lang.S("score", f.T(unit, lang.N("count", count))))
	}
	for i, text := range [...]string{upTo(par), upTo(saves.MostForTwoStars(par)), f.T(msg.SokobanAnySolution)} {
		line := r.CutTop(sidebarLine, 0)
		f.Stars(line.CutLeft(starsWidth, ui.Gap), 3-i)
		f.Label(line, text, f.Theme.Body)
	}
}

// declareAim cuts a card that says what to do off the top of an area, if there is room.
func (s *screens) declareAim(f *ui.Frame, area *geom.Rect, aim lang.Message) {
	if area.H < tileHeight {
		return
	}
	card := area.CutTop(tileHeight, ui.Gap)
	f.Card(card)
	card = card.Inset(ui.Gap)
	f.Art(card.CutLeft(card.H, ui.Gap), s.cover, 0)
	f.Label(card, f.T(aim), f.Theme.Caption.In(f.Theme.Ink).Wrapped())
}

// declareNeighbours shows this level among the chooser's tiles on either side of it.
func (p *play) declareNeighbours(f *ui.Frame, area geom.Rect, rows int) {
	count := min(3*rows, len(p.list.levels))
	across := min(3, count)
	first := geom.Clamp(p.index-count/2, 0, len(p.list.levels)-count)
	for i := range count {
		at := place{p.list, first + i}
		r := area.Row(i/across, rows, ui.Small).Column(i%across, across, ui.Small)
		if at.declareTile(f, r, ui.Button{Selected: at == p.place, Disabled: !at.playable()}) && at != p.place {
			p.goTo(at)
			f.ResetFocus()
		}
	}
}
