// Package result is the card that ends a level, a run or a match.
package result

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// Card says how a game ended, what the player gained, and what they can do next.
// It stands aside, so that the board stays in view. Only Title and Actions are required.
type Card struct {
	Title  lang.Text
	Stars  int       // of three; 0 shows none
	Score  lang.Text // the main figures, such as "12 moves · 5 pushes"
	Remark lang.Text // how that compares, or what ended the game
	Gains  []Gain
	// Body adds a game's own widgets, such as a field for a name.
	Body func(f *ui.Frame, column *ui.Column)
	// Share, unless it is nil, gets an icon beside the title. Package send makes one.
	Share func()
	// Asides are quiet buttons that leave the card open.
	Asides  []scenes.Action
	Actions []scenes.Action
	// Shortcuts are actions that have keys and no button, such as Undo.
	Shortcuts []scenes.Action
}

// Gain is something that the game has earned: a record, a new pack, a new look.
type Gain struct {
	Icon *assets.Sprite
	Text lang.Text
}

// gainTime is the seconds that each gain takes to appear, once the stars have landed.
const gainTime = 0.35

// Show opens the card, and returns its dialog.
func Show(env *scenes.Env, card Card) *scenes.Dialog {
	view := &cardView{Card: card, podium: podium{stars: card.Stars}}
	if game := env.Current(); game != nil {
		view.offerNewLook(env, game)
	}
	dialog := &scenes.Dialog{Title: card.Title, Aside: true, Body: view.declare, Actions: card.Actions, Shortcuts: card.Shortcuts}
	dialog.Corner = scenes.Action{Label: msg.Share, Icon: assets.IconShare, Do: card.Share}
	env.Show(dialog)
	return dialog
}

// offerNewLook adds the best look that this game has just earned to the gains, with a button that puts it on.
func (v *cardView) offerNewLook(env *scenes.Env, game *scenes.Game) {
	awarded := env.AwardLooks(game)
	if len(awarded) == 0 {
		return
	}
	look := awarded[len(awarded)-1]
	name := lang.S("look", env.UI.T(look.Name))
	v.Gains = append(v.Gains, Gain{Icon: assets.IconWand, Text: msg.LooksNew.With(name)})
	v.Asides = append(v.Asides, scenes.Action{Label: msg.LooksWear, Icon: assets.IconWand, Do: func() {
		env.Wear(game.ID, look.ID)
		env.UI.Toast(env.UI.T(msg.LooksWorn, name))
	}})
}

type cardView struct {
	Card
	podium     podium
	gainsShown float32 // from 0 to 1
}

func (v *cardView) declare(f *ui.Frame, column *ui.Column) {
	if v.Stars > 0 {
		v.podium.declare(f, column)
	}
	if v.Score != nil {
		column.Text(f.T(v.Score), f.Theme.Heading.Centered())
	}
	if v.Remark != nil {
		column.Text(f.T(v.Remark), f.Theme.Body.In(f.Theme.Muted).Centered().Elided())
	}
	if len(v.Gains) > 0 && v.podium.settled() {
		f.Advance(&v.gainsShown, gainTime*float32(len(v.Gains)))
	}
	for i, gain := range v.Gains {
		r := column.Next(ui.Large + ui.Gap)
		f.Art(r, v, i)
		f.Describe(r, f.T(gain.Text), "")
	}
	if v.Body != nil {
		v.Body(f, column)
	}
	if len(v.Asides) > 0 {
		v.declareAsides(f, column.Next(ui.Touch))
	}
}

func (v *cardView) declareAsides(f *ui.Frame, r geom.Rect) {
	for i, action := range v.Asides {
		if f.Button(r.Column(i, len(v.Asides), ui.Tiny), ui.Button{Label: f.T(action.Label), Icon: action.Icon, Look: ui.Quiet}) {
			action.Do()
		}
	}
}

// Paint draws one gain as a golden badge.
func (v *cardView) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	const iconSize = 20
	shown := geom.Clamp(v.gainsShown*float32(len(v.Gains))-float32(index), 0, 1)
	if shown == 0 {
		return
	}
	gain := v.Gains[index]
	text, style := f.T(gain.Text), f.Theme.Body.Strong().In(f.Theme.OnAccent)
	r = r.Narrow(iconSize + ui.Small + style.Width(text) + 2*ui.Pad + 1)
	c.Scale(r.Center(), ui.Overshoot(shown), ui.Overshoot(shown))
	face := f.Theme.Raised(c, r, r.H/2, ui.Amber.Fill(), 0).InsetXY(ui.Pad, 0)
	c.Sprite(gain.Icon, face.CutLeft(iconSize, ui.Small).Fit(1), style.Color)
	c.Text(text, face, style.Elided())
}
