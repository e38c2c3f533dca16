package ui

import (
	"cmp"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
)

// Label declares a text.
func (f *Frame) Label(r geom.Rect, text string, style paint.Style) {
	if text != "" {
		f.add(widget{role: platform.RoleText, name: text, rect: r, style: style, draw: drawLabel})
	}
}

// Heading declares a text that screen readers can jump to.
func (f *Frame) Heading(r geom.Rect, text string, style paint.Style) {
	if text != "" {
		f.add(widget{role: platform.RoleHeading, name: text, rect: r, style: style, draw: drawLabel})
	}
}

func drawLabel(_ *Frame, c *paint.Canvas, w *widget) { c.Text(w.name, w.rect, w.style) }

// Stat declares a reading under its caption, such as a score; Line or Tall high.
func (f *Frame) Stat(r geom.Rect, caption, value string) {
	f.add(widget{role: platform.RoleText, name: caption, value: value, rect: r, draw: drawStat})
}

func drawStat(f *Frame, c *paint.Canvas, w *widget) {
	t := &f.Theme
	c.Box(w.rect, Radius, t.Well)
	r := w.rect.Centered(w.rect.W-Small, 40)
	c.Text(w.name, r.CutTop(16, 0), t.Caption.Centered())
	style := t.Heading.Centered()
	style.Size += 2
	c.Text(w.value, r, style)
}

// Card declares a piece of paper under the widgets that follow.
func (f *Frame) Card(r geom.Rect) { f.add(widget{rect: r, draw: drawCard}) }

func drawCard(f *Frame, c *paint.Canvas, w *widget) {
	f.Theme.Raised(c, w.rect, Radius+Tiny, f.Theme.Card, 0)
}

// Sheet is a Card that floats well above the screen, as a dialog does.
func (f *Frame) Sheet(r geom.Rect) { f.add(widget{rect: r, draw: drawSheet}) }

func drawSheet(f *Frame, c *paint.Canvas, w *widget) {
	c.Shadow(w.rect.Move(0, Small), Radius, Large, f.Theme.Shadow.Mix(paint.Black, 0.1))
	c.Box(w.rect, Radius+Tiny, f.Theme.Card)
	c.Outline(w.rect, Radius+Tiny, 1, f.Theme.Edge)
}

// Plate declares a flat patch of colour under the widgets that follow.
func (f *Frame) Plate(r geom.Rect, color paint.Color) {
	f.add(widget{rect: r, style: paint.Style{Color: color}, draw: drawPlate})
}

func drawPlate(_ *Frame, c *paint.Canvas, w *widget) { c.Box(w.rect, Radius, w.style.Color) }

// Icon declares a sprite that only decorates.
func (f *Frame) Icon(r geom.Rect, sprite *assets.Sprite, tint paint.Color) {
	f.add(widget{rect: r.Fit(1), icon: sprite, style: paint.Style{Color: tint}, draw: drawIcon})
}

func drawIcon(_ *Frame, c *paint.Canvas, w *widget) { c.Sprite(w.icon, w.rect, w.style.Color) }

// Stars declares a rating out of three.
func (f *Frame) Stars(r geom.Rect, stars int) {
	name := f.T(msg.UiStars, lang.N("count", stars))
	f.add(widget{role: platform.RoleImage, name: name, rect: r.Fit(3), index: stars, draw: drawStars})
}

func drawStars(f *Frame, c *paint.Canvas, w *widget) { PaintStars(f, c, w.rect, w.index) }

// Painter draws art among the widgets: a thumbnail, a cover, an illustration.
type Painter interface {
	// Paint draws picture number index into r, and changes no state.
	Paint(f *Frame, c *paint.Canvas, r geom.Rect, index int)
}

// PainterFunc makes a Painter of a function.
type PainterFunc func(f *Frame, c *paint.Canvas, r geom.Rect, index int)

// Paint calls the function.
func (p PainterFunc) Paint(f *Frame, c *paint.Canvas, r geom.Rect, index int) { p(f, c, r, index) }

// Art declares a picture that is drawn in its turn, and scrolls with its list.
func (f *Frame) Art(r geom.Rect, painter Painter, index int) {
	f.add(widget{rect: r, painter: painter, index: index, draw: drawArt})
}

func drawArt(f *Frame, c *paint.Canvas, w *widget) { w.painter.Paint(f, c, w.rect, w.index) }

// Describe tells screen readers and tests of something that the scene draws.
func (f *Frame) Describe(r geom.Rect, name, description string) {
	f.add(widget{role: platform.RoleImage, name: name, value: description, rect: r})
}

// Board is Describe for a board that is steered by arrows. It has the focus
// unless the player tabs away, and reports whether it does.
func (f *Frame) Board(r geom.Rect, name, description string) (focused bool) {
	w := f.add(widget{role: platform.RoleImage, name: name, value: description, rect: r, traits: focusable | steers})
	return w.id == f.focus
}

// Progress declares a bar that is filled to a share from 0 to 1.
func (f *Frame) Progress(r geom.Rect, name string, share float32) {
	f.add(widget{role: platform.RoleProgress, name: name, share: geom.Clamp(share, 0, 1), rect: r, draw: drawProgress})
}

func drawProgress(f *Frame, c *paint.Canvas, w *widget) { f.drawTrack(c, w.rect, w.share) }

func (f *Frame) drawTrack(c *paint.Canvas, r geom.Rect, share float32) {
	r = r.Centered(r.W, min(r.H, Small))
	c.Box(r, Small, f.Theme.Edge)
	r.W *= share
	c.Box(r, Small, f.Theme.Accent)
}

// Dotted joins the parts of a caption with dots, and leaves out those that are empty.
func (c *Context) Dotted(parts ...string) (joined string) {
	for _, part := range parts {
		if joined != "" && part != "" {
			part = c.T(msg.Dotted, lang.S("first", joined), lang.S("second", part))
		}
		joined = cmp.Or(part, joined)
	}
	return joined
}

// PaintStars draws a rating out of three. The caller says it in words for screen readers.
func PaintStars(f *Frame, c *paint.Canvas, r geom.Rect, stars int) {
	for i := range 3 {
		place := r.Fit(3).Column(i, 3, 0)
		if i < stars {
			PaintStar(c, place)
		} else {
			c.Sprite(assets.IconStarEmpty, place, f.Theme.Muted.Alpha(0.4))
		}
	}
}

// PaintStar draws one golden star in a square.
func PaintStar(c *paint.Canvas, r geom.Rect) {
	c.Sprite(assets.IconStar, r.Move(0, r.H/16), Shade(Amber.Fill()))
	c.Sprite(assets.IconStar, r, Amber.Fill())
}
