package boolpool

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/analysis"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// shotLog is the first turns of a match, up to the one that the screen has shown.
type shotLog struct {
	match *pool.Match
	count int
	mode  matches.Mode
	notes *analysis.Notes
	table *tableview.Table
}

func (v *matchView) log() shotLog {
	count := v.match.Len()
	if v.table.Running() && v.match.Pending == "" {
		count-- // The running shot would give its outcome away.
	}
	return shotLog{v.match.Match, count, v.match.Mode, &v.notes, &v.table}
}

// declare lists the latest shots where a large window has room for them.
// The room that they do not need yet goes to the rules.
func (l shotLog) declare(f *ui.Frame, r geom.Rect) {
	const line, frame = 34, ui.Large + 2*ui.Small
	if rows := min(l.count, int((r.H-frame)/line)); rows > 0 {
		card := r.CutTop(frame+float32(rows)*line, ui.Small)
		f.Plate(card, groundOf(f))
		card = card.InsetXY(ui.Gap, ui.Small)
		f.Label(card.CutTop(ui.Large, 0), f.T(msg.BoolpoolLatestShots), f.Theme.Caption.Strong())
		for i := l.count - rows; i < l.count; i++ {
			l.declareTurn(f, card.CutTop(line, 0), l.match.Turn(i))
		}
	}
	declareRules(f, r, l.table.Position())
}

func (l shotLog) declareTurn(f *ui.Frame, row geom.Rect, turn pool.Turn) {
	f.Art(row.CutLeft(26, ui.Small), &l.table.Cast, int(turn.Before.Shooter))
	shot, style := reading(f, turn.Code.Shot), f.Theme.Caption.FlushRight()
	if l.mode == matches.Apart {
		shot, style = l.notes.TurnText(turn), f.Theme.Body.Strong().FlushRight()
	}
	f.Label(row.CutRight(style.Width(shot), ui.Small), shot, style)
	f.Label(row, f.T(gainNames[l.notes.Gain(turn)]), f.Theme.Caption.In(f.Theme.Ink).Wrapped())
}

// sideRules are the pages of the guide that hold the rules.
var sideRules = [...]struct {
	picture int
	text    lang.Message
}{{1, msg.BoolpoolGuideScore}, {2, msg.BoolpoolGuideWin}, {3, msg.BoolpoolGuideReturn}}

// declareRules shows as many pages of the guide as fit.
func declareRules(f *ui.Frame, r geom.Rect, pos *pool.Position) {
	const picture = 72
	style := f.Theme.Caption.Wrapped()
	for _, rule := range sideRules {
		if standard := pool.StandardRules(); rule.text == msg.BoolpoolGuideWin && (pos.Points != standard.Points || !pos.DoubleWins) {
			continue // Practice has no end, and an imported match may end in another way.
		}
		text := f.T(rule.text)
		height := max(picture, style.Height(text, r.W-picture-3*ui.Gap)) + 2*ui.Gap
		if height > r.H {
			return
		}
		card := r.CutTop(height, ui.Small)
		f.Plate(card, groundOf(f))
		card = card.Inset(ui.Gap)
		f.Art(card.CutLeft(picture, ui.Gap).Fit(1), ui.PainterFunc(paintGuide), rule.picture)
		f.Label(card, text, style)
	}
}
