package ui

import (
	"cmp"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
)

// TextField describes a one-line text field.
type TextField struct {
	Name        string
	Placeholder string // the name, if empty
	Limit       int    // in characters; 200 if 0
	Numeric     bool   // asks a phone for its keypad of digits
	Disabled    bool
	// Paste adds a button that replaces the text with the clipboard's, for
	// phones, where the field has no menu of its own.
	Paste bool
}

// Edit is what the player did to a field on this tick.
type Edit struct{ Changed, Submitted bool }

const (
	defaultLimit = 200
	blinkPeriod  = 1.1
	blinkTime    = 6 // seconds; then the caret stops blinking, so that the screen need not be redrawn
)

// Field declares a text field.
func (f *Frame) Field(r geom.Rect, spec TextField, field *Field) Edit {
	var pasteButton geom.Rect
	if spec.Paste {
		pasteButton = r.CutRight(Line, Small)
	}
	w := f.add(widget{
		role: platform.RoleTextbox, name: spec.Name, rect: r, field: field, draw: drawField,
		traits: focusable | pressable | draggable | disabled.when(spec.Disabled) | numeric.when(spec.Numeric),
		text:   cmp.Or(spec.Placeholder, spec.Name),
	})
	id, index, before := w.id, len(f.widgets)-1, *field
	field.limit = cmp.Or(spec.Limit, defaultLimit)
	var edit Edit
	if !spec.Disabled {
		edit.Submitted = f.editField(w, field)
	}
	if f.popup.owner == id {
		edit.Submitted = f.keypad(r, field, spec)
	}
	edit.Changed = field.text != before.text
	if edit.Changed || field.caret != before.caret || f.focus != id {
		field.idle = 0
	}
	field.idle = min(field.idle+f.Dt, blinkTime)
	field.follow(f.Theme.Body, r.W-2*Gap)
	f.widgets[index].value = field.text

	if spec.Paste && f.Button(pasteButton, Button{Name: f.T(msg.Paste), Icon: assets.IconPaste, Disabled: spec.Disabled}) {
		f.moveFocus(&f.widgets[index])
		field.SelectAll()
		f.RequestPaste()
	}
	return edit
}

func (f *Frame) editField(w *widget, field *Field) (submitted bool) {
	switch {
	case f.edit.Widget != w.id:
	case f.edit.Kind == platform.Paste:
		field.paste(f.edit.Text)
	default:
		field.replace(f.edit.Text, f.edit.Anchor, f.edit.Caret)
	}
	if f.held(w) {
		field.moveTo(field.indexAt(f.Theme.Body, f.pointer.Pos.X-w.rect.X-Gap), !f.pointer.Pressed)
	}
	if f.activated == w.id {
		f.moveFocus(w)
	}
	if f.focus != w.id {
		return false
	}
	switch s := f.stroke; {
	case s.Key == input.PadA:
		f.openPopup(w)
	case s.Action == input.Accept:
		return s.Key != input.KeySpace
	case (s.Command('c') || s.Command('x')) && field.selection() != "":
		f.Copy(field.selection())
		if s.Command('x') {
			field.insert("")
		}
	default:
		field.press(s)
	}
	return false
}

// Editing returns the field that has the focus, for the input method.
func (f *Frame) Editing() input.Editing {
	w := find(f.widgets, f.focus)
	if w == nil || w.field == nil {
		return input.Editing{}
	}
	return input.Editing{Widget: w.id, Text: w.field.text, Anchor: w.field.anchor, Caret: w.field.caret, Rect: w.rect}
}

func drawField(f *Frame, c *paint.Canvas, w *widget) {
	t, field := &f.Theme, w.field
	focused := w.id == f.focus && f.active
	if w.is(disabled) {
		c.Box(w.rect, Radius, t.Well)
	} else {
		c.Box(w.rect, Radius, t.Pick(paint.White.Mix(t.Card, 0.4), t.Well))
		c.Outline(w.rect, Radius, 1.5, t.Muted.Alpha(0.55+0.3*w.hover))
	}
	if focused {
		c.Outline(w.rect, Radius, 2.5, t.Deep)
	}
	inner := w.rect.InsetXY(Gap, 0)
	c.Clip(inner.InsetXY(-2, 0))
	if field.text == "" {
		c.Text(w.text, inner, t.Body.In(t.Muted))
	}
	line := geom.Rect{X: inner.X - field.shift, Y: inner.Center().Y - 11, W: t.Body.Width(field.text) + 1, H: 22}
	caret, anchor := t.Body.Offset(field.text, field.caret), t.Body.Offset(field.text, field.anchor)
	if focused {
		c.Box(geom.Rect{X: line.X + min(caret, anchor), Y: line.Y, W: geom.Abs(caret - anchor), H: line.H}, 3, t.Accent.Alpha(0.4))
	}
	c.Text(field.text, line, t.Body)
	if phase := field.idle / blinkPeriod; focused && (phase-geom.Floor(phase) < 0.6 || f.ReducedMotion) {
		c.Box(geom.Rect{X: line.X + caret - 1, Y: line.Y, W: 2, H: line.H}, 1, t.Deep)
	}
}
