package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

const noteHeight = 40

var trapNames = [...]lang.Message{sokoban.DeadSquare: msg.SokobanDeadSquare, sokoban.FrozenBox: msg.SokobanFrozenBox}

var firstTip = ui.PerDevice{Touch: msg.SokobanTipTouch, Mouse: msg.SokobanTipMouse, Keys: msg.SokobanTipKeys, Gamepad: msg.SokobanTipGamepad}

// note is a line by the board that warns or explains, and blocks nothing.
type note struct {
	text    lang.Message
	icon    *assets.Sprite // nil if there is nothing to say
	shown   float32
	covered float32 // how much of the board's place is given up to it, or to the card of a win
}

func (p *play) wantedNote(f *ui.Frame) note {
	// Whoever is sent a level may never have played.
	tutorial := p.game.Pushes() == 0 && (p.shared != nil || p.list == p.campaign.Get()[0] && !p.saves.Standing(p.key).Solved)
	placed, boxes := p.game.Placed()
	switch {
	case p.trap.Trap != 0:
		return note{text: trapNames[p.trap.Trap], icon: assets.IconWarning}
	case p.adviser.hint != nil:
		return note{text: msg.SokobanFollowDots, icon: assets.IconHint}
	case p.attempt.Help != saves.NoHelp && p.game.Moves() == 0 && !p.autoplay:
		return note{text: msg.SokobanStillHelped, icon: assets.IconWand}
	case placed == boxes && p.game.Pushes() == 0:
		return note{text: msg.SokobanStartsSolved, icon: assets.IconInfo}
	case tutorial && p.pointer.reach != nil:
		return note{text: msg.SokobanTipLit, icon: assets.IconInfo}
	case tutorial && p.shared != nil:
		return note{text: msg.SokobanTipShared, icon: assets.IconInfo}
	case tutorial && p.index == 0:
		return note{text: firstTip.InUse(f.Context), icon: assets.IconInfo}
	}
	return note{}
}

// boardPlace makes way for a note in portrait. The board moves up into any free room, and
// shrinks only if the note would still hide some floor.
func (n *note) boardPlace(f *ui.Frame, stage *ui.Stage, b *board) geom.Rect {
	place, wanted := stage.Board, float32(0)
	whole := boardview.Fitted(place, b.animator.picture)
	margin := whole.Origin.Y - place.Y
	if n.shown > 0 && !b.camera.Zoomed() {
		wanted = 2 * geom.Clamp(noteHeight+ui.Tiny-margin, 0, margin) // A centred board moves by half of what is cut.
		if 2*margin+whole.Side < noteHeight {
			wanted = noteHeight - whole.Side/2
		}
	}
	f.Chase(&n.covered, wanted, 0.3)
	if !stage.Wide {
		place.H -= min(n.covered, place.H/2)
	}
	return place
}

// declare fades the note towards the one that is wanted.
func (n *note) declare(f *ui.Frame, stage *ui.Stage, wanted note) {
	area := stage.Board.Narrow(ui.Page)
	place := area.CutBottom(noteHeight, 0)
	if stage.Wide {
		place = stage.Spare.CutBottom(noteHeight, ui.Small)
	}
	f.Chase(&n.shown, ui.OneIf(wanted.icon != nil), 0.16)
	if wanted.icon != nil {
		n.text, n.icon = wanted.text, wanted.icon
		f.Describe(place, f.T(n.text), "")
	}
	if n.shown > 0 {
		f.Art(place, n, 0)
	}
}

// Paint draws the note as a pill.
func (n *note) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	const icon = 20
	t, text := &f.Theme, f.T(n.text)
	style, paper := t.Caption.Strong().In(t.Deep).Wrapped(), t.Wash
	if n.icon == assets.IconWarning {
		style.Color, paper = t.Bad, t.Card.Mix(ui.Coral.Fill(), 0.17)
	}
	c.Fade(n.shown)
	r = r.Narrow(style.Width(text)+icon+ui.Small+2*ui.Gap+2).Move(0, ui.Small*(1-n.shown))
	c.Shadow(r.Move(0, 2), ui.Radius, 4, t.Shadow)
	c.Box(r, ui.Radius, paper)
	r = r.InsetXY(ui.Gap, 2)
	c.Sprite(n.icon, r.CutLeft(icon, ui.Small).Fit(1), style.Color)
	c.Text(text, r, style)
}
