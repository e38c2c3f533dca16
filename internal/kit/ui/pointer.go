package ui

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// hit returns the topmost widget that takes the pointer at p.
func (f *Frame) hit(list []widget, p geom.Point) *widget {
	for i := len(list) - 1; i >= 0; i-- {
		if w := &list[i]; f.live(w) && w.is(pressable) && w.rect.Intersect(w.clip).Contains(p) {
			return w
		}
	}
	return nil
}

// areaAt returns the topmost area at p that has something to scroll.
func (f *Frame) areaAt(p geom.Point) *Scroll {
	for i := len(f.areas) - 1; i >= 0; i-- {
		if a := f.areas[i]; a.popup == (f.popup.owner != 0) && a.scroll.view.Contains(p) && a.scroll.limit() > 0 {
			return a.scroll
		}
	}
	return nil
}

func (f *Frame) routePointer() {
	p := f.In.Pointer
	f.pointer, f.hovered = p, 0
	if p.Hovers || p.Pressed {
		f.mouse = p.Hovers
	}
	if w := f.hit(f.last, p.Pos); w != nil && p.Hovers && !p.Down && !f.keyboard {
		f.hovered = w.id
	}
	switch {
	case p.Pressed:
		f.startPress(p)
	case p.Down || p.Released:
		f.continuePress(p)
	default:
		if f.dragging != nil {
			f.dragging.grabbed = false
		}
		f.pressed, f.dragging, f.pressTaken = 0, nil, true
	}
	if f.pressTaken && (p.Down || p.Released) || f.popup.owner != 0 {
		f.In.Pointer, f.In.Pinch = input.Pointer{}, input.Pinch{}
	}
	if s := f.areaAt(p.Pos); s != nil && f.In.Wheel.Y != 0 {
		s.scrollBy(f.In.Wheel.Y)
		f.In.Wheel = geom.Point{}
	}
}

func (f *Frame) startPress(p input.Pointer) {
	f.keyboard, f.heldFor, f.pressed = false, 0, 0
	f.dragging = f.areaAt(p.Pos)
	w := f.hit(f.last, p.Pos)
	f.pressTaken = w != nil || f.dragging != nil || f.popup.owner != 0
	if f.dragging != nil && f.dragging.stopFling() {
		return // a touch that stops a fling presses nothing
	}
	if w != nil {
		f.pressed = w.id
	}
	switch {
	case w != nil && w.field != nil && !w.is(disabled):
		f.moveFocus(w)
	case f.popup.owner != 0:
		if !f.popup.rect.Contains(p.Pos) {
			f.closePopup()
		}
	case w == nil && f.dragging == nil:
		f.focusChosen = false
	}
}

func (f *Frame) continuePress(p input.Pointer) {
	f.heldFor += f.Dt
	w := find(f.last, f.pressed)
	if s := f.dragging; s != nil {
		moved := p.Pos.Sub(p.Start)
		if w != nil && w.is(draggable) && geom.Abs(moved.X) > input.Slop && !s.grabbed {
			f.dragging = nil
			return
		}
		if s.grabbed || geom.Abs(moved.Y) > input.Slop {
			f.pressed, w = 0, nil
			s.drag(p, f.Dt)
		}
	}
	if p.Released && w != nil && (w.is(draggable) || w.rect.Contains(p.Pos)) {
		f.activated = w.id
		if w.field == nil && !w.popup {
			f.focusChosen = false // so that arrows steer the board again
		}
	}
}

// routeRequest handles what comes through the mirror or an input method.
func (f *Frame) routeRequest() {
	request := f.In.Request
	w := find(f.last, request.Widget)
	if w != nil && !f.live(w) {
		return
	}
	switch {
	case request.Kind == platform.SetText:
		f.edit = request
	case request.Kind == platform.Focus && request.Widget == 0:
		f.focusChosen = false
	case w == nil:
	case request.Kind == platform.Activate:
		f.activated = w.id
	case request.Kind == platform.Focus && w.is(focusable):
		f.moveFocus(w)
	}
}
