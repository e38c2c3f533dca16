package menu

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// card tells a newcomer what a game is, and anyone else how far they have come in it.
type card struct {
	env      *scenes.Env
	game     *scenes.Game
	standing scenes.Standing
	stars    int
	lift     float32
}

func (c *card) refresh() {
	c.standing = c.game.Standing()
	c.stars = c.env.Stars(c.game, c.standing)
}

func (c *card) underWay() bool { return c.standing.Resumes != nil }

func (c *card) words(f *ui.Frame) string {
	if c.standing.Summary != nil {
		return f.T(c.standing.Summary)
	}
	return f.T(c.game.Blurb)
}

func (c *card) declare(f *ui.Frame, r geom.Rect, first bool) {
	f.Tint(c.game.Accent)
	defer f.Tint(f.Accent())
	value := c.words(f)
	if c.stars > 0 {
		value = f.Dotted(value, f.T(msg.StarCount, lang.N("count", c.stars)))
	}
	if f.Tile(r, ui.Button{Name: c.game.Name, Value: value, Default: first}, c, 0) {
		c.env.Enter(c.game)
		c.game.Open()
	}
	f.Chase(&c.lift, ui.OneIf(f.LastHovered() || f.LastFocused()), 0.2)
	if c.underWay() && c.declareContinue(f, divide(r, true).foot) {
		c.env.Enter(c.game)
		c.game.Continue()
	}
}

// declareContinue names what the button resumes. Where both do not fit, its icon stands for "Continue".
func (c *card) declareContinue(f *ui.Frame, r geom.Rect) bool {
	const iconAndMargins = 48
	resumes := f.T(c.standing.Resumes)
	label := f.Dotted(f.T(msg.Continue), resumes)
	if f.Theme.Body.Strong().Width(label)+iconAndMargins > r.W {
		label = resumes
	}
	name := f.T(msg.MenuContinue, lang.S("game", c.game.Name))
	return f.Button(r, ui.Button{Label: label, Name: name, Value: resumes, Icon: assets.IconPlay, Look: ui.Primary, Elide: true})
}

// Paint draws the card's face.
func (c *card) Paint(f *ui.Frame, canvas *paint.Canvas, r geom.Rect, _ int) {
	parts, t := divide(r, c.underWay()), &f.Theme
	name, words := t.Title.In(t.Deep), t.Body.In(t.Muted).Wrapped().Elided()
	if parts.compact {
		name.Size, words.Size = name.Size-3, words.Size-2
	}
	c.paintStars(f, canvas, &parts.name, name)
	canvas.Text(c.game.Name, parts.name, name)
	if !parts.words.Empty() {
		text := c.words(f)
		parts.words.H = min(parts.words.H, words.Height(text, parts.words.W))
		canvas.Text(text, parts.words, words)
	}
	if !c.underWay() && !parts.foot.Empty() { // only a sign: the whole card is the button
		canvas.Box(parts.foot, ui.Radius, t.Wash)
		canvas.Text(f.T(msg.Play), parts.foot, t.Body.Strong().In(t.Deep).Centered())
	}
	c.paintCover(f, canvas, parts.cover)
}

// paintStars takes its room from the right of the name's line, if the name leaves enough.
func (c *card) paintStars(f *ui.Frame, canvas *paint.Canvas, line *geom.Rect, name paint.Style) {
	const iconSize = 18
	count, style := f.Number(c.stars), f.Theme.Body.Strong().FlushRight()
	width := style.Width(count) + 1
	if c.stars == 0 || name.Width(c.game.Name)+iconSize+width+2*ui.Small > line.W {
		return
	}
	line.CutRight(ui.Tiny, 0)
	canvas.Text(count, line.CutRight(width, 2), style)
	ui.PaintStar(canvas, line.CutRight(iconSize, ui.Tiny).Fit(1))
}

func (c *card) paintCover(f *ui.Frame, canvas *paint.Canvas, r geom.Rect) {
	t := &f.Theme
	canvas.Box(r, ui.Radius-ui.Tiny, t.Wash)
	if c.standing.Done > 0 && c.standing.Total > 0 {
		thickness := geom.Clamp(r.H/24, ui.Tiny, ui.Small)
		track := r.CutBottom(2*thickness, 0).InsetXY(ui.Small, 0)
		track.H = thickness
		canvas.Box(track, thickness, t.Card)
		track.W = max(thickness, track.W*float32(c.standing.Done)/float32(c.standing.Total))
		canvas.Box(track, thickness, t.Pick(ui.Shade(t.Accent), t.Accent))
	}
	art := r.Fit(1)
	if c.lift > 0 {
		canvas.Scale(art.Center(), 1+0.05*c.lift, 1+0.05*c.lift)
		canvas.Rotate(art.Center(), -0.035*c.lift)
	}
	c.game.Cover.Paint(f, canvas, art.Inset(art.W*0.1), 0)
}
