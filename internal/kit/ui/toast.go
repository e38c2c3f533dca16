package ui

import (
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
)

// Times, in seconds.
const (
	toastFade = 0.2
	offerLife = 12
)

type toast struct {
	text    string
	warning bool
}

// toasts shows one message at a time, and besides it at most one offer to undo.
type toasts struct {
	queue []toast
	age   float32
	place toastPlace
	offer undoOffer
}

// undoOffer is a toast with an Undo button.
type undoOffer struct {
	text   string
	undo   func() // nil if there is no offer
	age    float32
	place  toastPlace
	button geom.Rect
	// The offer does not age while the player is on its button.
	hovered, focused bool
}

// Toast shows a short message over any screen, and announces it.
func (c *Context) Toast(text string) {
	c.toasts.add(toast{text, false})
	c.Announce(text)
}

// Warn is Toast for something that went wrong.
func (c *Context) Warn(text string) {
	c.toasts.add(toast{text, true})
	c.Announce(text)
	c.Play(assets.SoundError)
}

// WithdrawToast takes away the toast with that text, whether it is shown or still waiting.
func (c *Context) WithdrawToast(text string) {
	if i := slices.IndexFunc(c.toasts.queue, func(t toast) bool { return t.text == text }); i >= 0 {
		c.toasts.remove(i)
	}
}

// OfferUndo shows a toast with an Undo button, in place of any earlier one. The
// button joins the widgets of whichever screen is on top, as its last stop for
// Tab. It never takes the focus by itself, and nothing but time dismisses it.
func (c *Context) OfferUndo(text string, undo func()) {
	c.toasts.offer = undoOffer{text: text, undo: undo}
	if c.lastPress.frame != nil && !c.lastPress.byKey {
		// A second tap in the same place must not undo the first.
		c.toasts.offer.place.avoid = geom.Around(c.lastPress.at, Touch, Touch)
	}
	c.Announce(c.T(msg.UiUndoOffered, lang.S("what", text)))
}

// WithdrawUndo takes away the offer to undo, if there is one.
func (c *Context) WithdrawUndo() { c.toasts.offer = undoOffer{} }

func (t *toasts) add(next toast) {
	const maxWaiting = 4
	if len(t.queue) > 0 && t.queue[0] == next {
		t.age = min(t.age, toastFade)
	} else if !slices.Contains(t.queue, next) && len(t.queue) < maxWaiting {
		t.queue = append(t.queue, next)
	}
}

// life is long enough to read the first toast. Good news is cut short if more is waiting.
func (t *toasts) life() float32 {
	if len(t.queue) > 1 && !t.queue[0].warning {
		return 0.8
	}
	return 1.6 + float32(len(t.queue[0].text))/22
}

func (t *toasts) update(dt float32) {
	t.offer.update(dt)
	if len(t.queue) == 0 {
		return
	}
	t.age += dt
	if t.age >= t.life() {
		t.remove(0)
	}
}

func (t *toasts) remove(index int) {
	t.queue = slices.Delete(t.queue, index, index+1)
	if index == 0 {
		t.age = 0
		t.place = toastPlace{}
	}
}

func (o *undoOffer) update(dt float32) {
	o.age += dt
	if o.hovered || o.focused {
		o.age = min(o.age, toastFade)
	}
	if o.age >= offerLife {
		*o = undoOffer{}
	}
}

// declareToasts lays the toasts out around the widgets of the top screen.
func (f *Frame) declareToasts() {
	t := &f.toasts
	if t.offer.undo != nil {
		f.declareOffer(&t.offer)
	}
	if len(t.queue) > 0 {
		t.place.avoid = t.offer.place.rect.Inset(-Tiny)
		t.place.update(f, f.toastSize(t.queue[0].text, iconSize))
	}
}

func (f *Frame) declareOffer(o *undoOffer) {
	label := f.T(msg.Undo)
	width := f.Theme.Body.Strong().Width(label) + 2*Gap
	size := f.toastSize(o.text, width+Tiny-Pad)
	size.Y = max(size.Y, Touch+2*Tiny)
	o.place.update(f, size)
	inside := o.place.rect.Inset(Tiny)
	o.button = inside.CutRight(width, 0).Centered(width, Touch)

	name := f.T(msg.Labelled, lang.S("label", label), lang.S("value", o.text))
	pressed := f.Button(o.button, Button{Name: name, Look: Bare})
	f.widgets[len(f.widgets)-1].traits |= floats
	o.hovered = f.LastHovered()
	o.focused = f.focusChosen && f.focus == f.widgets[len(f.widgets)-1].id
	if pressed {
		undo := o.undo
		f.WithdrawUndo()
		f.ResetFocus()
		undo()
	}
}

// toastSize fits a text with something of the given width beside it.
func (f *Frame) toastSize(text string, beside float32) geom.Point {
	style := f.Theme.Body.Wrapped().Elided()
	room := f.Bounds.Inset(Small).Narrow(Page)
	margins := 2*Pad + beside + Small
	width := min(room.W, style.Width(text)+margins+1)
	return geom.Pt(width, min(style.Height(text, width-margins)+Large, room.H/2))
}

// DrawToast paints the toasts, over every screen.
func (c *Context) DrawToast(canvas *paint.Canvas) {
	if c.toasts.offer.undo != nil {
		c.drawOffer(canvas, &c.toasts.offer)
	}
	if len(c.toasts.queue) > 0 {
		c.drawMessage(canvas, c.toasts.queue[0])
	}
}

func (c *Context) drawMessage(canvas *paint.Canvas, current toast) {
	defer canvas.Restore(canvas.Save())
	t := NewTheme(!c.Dark, Plum)
	r := c.drawToastCard(canvas, &t, c.toasts.place.rect, c.toasts.age, c.toasts.life())
	icon, tint := assets.IconInfo, t.Good
	if current.warning {
		icon, tint = assets.IconWarning, t.Bad
	}
	canvas.Sprite(icon, r.CutLeft(iconSize, Small).Centered(iconSize, iconSize), tint)
	canvas.Text(current.text, r, t.Body.Wrapped().Elided())
}

func (c *Context) drawOffer(canvas *paint.Canvas, o *undoOffer) {
	defer canvas.Restore(canvas.Save())
	t := NewTheme(!c.Dark, Plum)
	r := c.drawToastCard(canvas, &t, o.place.rect, o.age, offerLife)
	r.W = o.button.X - Small - r.X
	canvas.Text(o.text, r, t.Body.Wrapped().Elided())
	canvas.Box(o.button, Radius-Tiny/2, t.Ink.Alpha(0.1+0.08*OneIf(o.hovered)))
	canvas.Outline(o.button, Radius-Tiny/2, 3, t.Ink.Alpha(OneIf(o.focused && c.keyboard)))
	canvas.Text(c.T(msg.Undo), o.button, t.Body.Strong().Centered())
}

// drawToastCard fades the canvas as the toast comes and goes, paints its card,
// and returns the room inside.
func (c *Context) drawToastCard(canvas *paint.Canvas, t *Theme, r geom.Rect, age, life float32) geom.Rect {
	shown := EaseOut(geom.Clamp(min(age, life-age)/toastFade, 0, 1))
	canvas.Cover()
	canvas.Fade(shown)
	if !c.ReducedMotion {
		canvas.Translate(geom.Pt(0, Small*(1-shown)))
	}
	canvas.Shadow(r.Move(0, Tiny), Radius, Gap, t.Shadow)
	canvas.Box(r, Radius, t.Card)
	return r.InsetXY(Pad, Gap)
}
