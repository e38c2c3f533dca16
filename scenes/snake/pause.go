package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
)

// interruptions notices whatever keeps the player from steering.
type interruptions struct {
	wide    bool // the window was in landscape on the last tick
	focused bool // the board had the focus on the last tick
}

// happened reports that the game is covered or hidden, or that the phone was turned.
func (i *interruptions) happened(f *ui.Frame) bool {
	turned := f.Dt > 0 && i.wide != f.Wide()
	if turned {
		i.wide = f.Wide()
	}
	return turned || !f.Active() || f.In.Suspended
}

// tabbedAway reports that the focus has just left the board, so that the arrows no longer steer.
func (i *interruptions) tabbedAway(f *ui.Frame, focused bool) bool {
	left := i.focused && !focused && f.UsingKeys()
	i.focused = focused
	return left
}

var sendCommand = command.Copy.Named(msg.Share).WithIcon(assets.IconShare)

// pauseCard lies on the board while the game is paused. It is not a dialog, so
// that a screen reader can still read the board.
type pauseCard struct{ shown float32 }

func (c *pauseCard) declare(f *ui.Frame, board geom.Rect, p *play) {
	f.Chase(&c.shown, ui.OneIf(p.state == paused), 0.2)
	f.Plate(board.Inset(-ui.Tiny), f.Theme.Card.Alpha(0.55*c.shown))
	if p.state != paused {
		return
	}
	card := board.Centered(min(board.W-ui.Small, 300), 2*ui.Line+ui.Touch+2*ui.Gap+ui.Small).Move(0, ui.Gap*(1-c.shown))
	f.Sheet(card)
	r := card.Inset(ui.Gap)
	f.Heading(r.CutTop(ui.Touch-ui.Tiny, 0), f.T(msg.SnakePaused), f.Theme.Title.Centered())
	if f.Button(r.CutTop(ui.Line, ui.Small), ui.Button{Label: f.T(msg.Resume), Icon: assets.IconPlay, Look: ui.Primary, Default: true}) {
		p.countDown()
	}
	row := r.CutTop(ui.Line, 0)
	side := min(ui.Line, (row.W-2*ui.Tiny)/3)
	helpPlace := row.CutRight(side, ui.Tiny)
	var sharePlace geom.Rect
	if !p.game.Setup().IsDuel() {
		sharePlace = row.CutRight(side, ui.Tiny)
	}
	if command.Restart.Button(f, row, ui.Button{}) {
		p.playAgain()
	}
	if !sharePlace.Empty() && sendCommand.Button(f, sharePlace, ui.Button{}) {
		p.sendStart()
	}
	if command.Help.Button(f, helpPlace, ui.Button{}) {
		p.showGuide()
	}
}
