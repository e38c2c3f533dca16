package ui

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
)

// Frame holds one screen's widgets and focus.
type Frame struct {
	*Context
	Theme Theme
	// In is the input that no widget took: it is the scene's to use. Arrows
	// and Accept are left in it while a Board has the focus.
	In input.Snapshot

	accent        Accent
	active        bool
	language      lang.Language // of the last tick
	widgets, last []widget
	areas         []area // the scrolling areas of this tick, or the last until Begin ends
	scope         scope
	popup         popup
	sidePanel     geom.Rect // of this tick's Stage

	pointer          input.Pointer
	hovered, pressed platform.WidgetID
	pressTaken       bool    // a widget or a list has the press under way, so the scene does not see it
	dragging         *Scroll // the area that the press started in
	heldFor          float32

	focus       platform.WidgetID
	focusRect   geom.Rect // where it was, in case it goes away
	focusChosen bool      // the player or the scene moved it, so it is not just the default
	revealFocus bool      // it has to be scrolled into view

	activated platform.WidgetID // pressed on this tick
	stroke    input.Stroke      // meant for the focused field or slider
	edit      platform.Event    // a SetText, or a Paste for the focused field
}

// scope is what widgets inherit from the list or popup that they are declared in.
type scope struct {
	clip   geom.Rect
	scroll *Scroll
	popup  bool
	idSeed platform.WidgetID // keeps apart the IDs of widgets that have the same name
	accent Accent
}

// NewFrame returns an empty frame.
func NewFrame(context *Context, accent Accent) *Frame {
	return &Frame{Context: context, accent: accent}
}

// Begin starts a tick. Input is matched against the widgets of the last one,
// which are what the player saw. A screen under a dialog gets nil.
func (f *Frame) Begin(in *input.Snapshot) {
	f.Theme = NewTheme(f.Dark, f.accent)
	f.scope = scope{clip: f.Screen, accent: f.accent}
	f.sidePanel = geom.Rect{}
	f.activated, f.stroke, f.edit = 0, input.Stroke{}, platform.Event{}
	f.In, f.active = input.Snapshot{}, in != nil
	if f.active {
		f.In = *in
	}
	f.In.Dt = f.Dt
	f.dropStalePointer()
	f.dropStaleStroke()
	f.widgets, f.last = f.last[:0], f.widgets
	f.routePointer()
	f.routeRequest()
	f.routeStroke()
	f.areas = f.areas[:0]
	f.popup.declared = false
}

// End finishes a tick.
func (f *Frame) End() {
	if !f.popup.declared {
		f.popup.owner = 0
	}
	if f.active {
		f.declareToasts()
	}
	f.settleFocus()
	f.language = f.Language
}

// Active reports whether the screen is on top, with nothing open over it.
func (f *Frame) Active() bool { return f.active && f.popup.owner == 0 }

// Accent returns the screen's accent.
func (f *Frame) Accent() Accent { return f.accent }

// Tint gives the widgets declared after it another accent.
func (f *Frame) Tint(accent Accent) { f.scope.accent = accent }

// live reports whether w can be reached: an open popup shuts out the rest.
func (f *Frame) live(w *widget) bool { return w.role != "" && w.popup == (f.popup.owner != 0) }

// Draw paints the widgets in the order that they were declared, popups last.
func (f *Frame) Draw(c *paint.Canvas) {
	f.drawLayer(c, false)
	if f.popup.owner != 0 {
		c.Cover()
		f.drawLayer(c, true)
	}
	if w := find(f.widgets, f.hovered); w != nil && f.active && w.role == platform.RoleButton && w.text == "" && w.icon != nil {
		f.drawTooltip(c, w)
	}
}

func (f *Frame) drawLayer(c *paint.Canvas, popup bool) {
	saved := c.Save()
	for i := range f.widgets {
		w := &f.widgets[i]
		if w.popup != popup || w.draw == nil || w.rect.Inset(-Small).Intersect(w.clip).Empty() {
			continue
		}
		if w.scroll != nil {
			c.Clip(w.clip)
		}
		if popup {
			c.Fade(f.popup.shown)
		}
		if w.accent != f.accent {
			own := f.Theme
			f.Theme = newTheme(f.Dark, f.accent, w.accent)
			w.draw(f, c, w)
			f.Theme = own
		} else {
			w.draw(f, c, w)
		}
		c.Restore(saved)
	}
	if w := find(f.widgets, f.focus); w != nil && w.popup == popup && f.keyboard && f.active && !w.is(steers) && w.field == nil {
		c.Clip(w.clip)
		c.Outline(w.rect.Inset(-3), Radius+3, 3, f.Theme.Ink)
		c.Restore(saved)
	}
}

// Nodes appends the widgets as the mirror shows them, zoom pixels to the dp.
func (f *Frame) Nodes(to []platform.Node, zoom float32) []platform.Node {
	for i := range f.widgets {
		w := &f.widgets[i]
		if !f.live(w) {
			continue
		}
		seen := w.rect.Intersect(w.clip)
		if seen.Empty() {
			seen = geom.Rect{X: w.clip.X, Y: w.clip.Y}
		}
		to = append(to, platform.Node{
			ID: w.id, Role: w.role, Name: w.name, Value: w.value, Share: w.share,
			X: seen.X * zoom, Y: seen.Y * zoom, W: seen.W * zoom, H: seen.H * zoom,
			Checked: w.is(checked), Disabled: w.is(disabled), Numeric: w.is(numeric), Focused: w.id == f.focus,
		})
		node := &to[len(to)-1]
		if w.field != nil {
			node.Anchor, node.Caret = w.field.anchor, w.field.caret
		}
	}
	return to
}
