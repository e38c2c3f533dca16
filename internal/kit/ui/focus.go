package ui

import (
	"math"
	"slices"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func (f *Frame) reachable(w *widget) bool { return f.live(w) && w.is(focusable) && !w.is(disabled) }

func (f *Frame) moveFocus(to *widget) {
	f.focus, f.focusRect, f.focusChosen, f.revealFocus = to.id, to.rect, true, true
}

// FocusLast gives the focus to the widget that was just declared.
func (f *Frame) FocusLast() { f.moveFocus(&f.widgets[len(f.widgets)-1]) }

// LastFocused reports whether the widget that was just declared shows the focus.
func (f *Frame) LastFocused() bool { return f.keyboard && f.widgets[len(f.widgets)-1].id == f.focus }

// FlashLast presses the button that was just declared down for a moment, to show that its key was pressed.
func (f *Frame) FlashLast() { f.widgets[len(f.widgets)-1].press = 1 }

// LastHovered reports whether the mouse is over the widget that was just declared.
func (f *Frame) LastHovered() bool { return f.widgets[len(f.widgets)-1].id == f.hovered }

// LastHeld reports whether a finger or the mouse is down on the widget that was just declared.
func (f *Frame) LastHeld() bool { return f.held(&f.widgets[len(f.widgets)-1]) }

// ResetFocus returns the focus to the screen's Board or Default button, as
// when a screen has changed its phase.
func (f *Frame) ResetFocus() { f.focusChosen = false }

// ReturnToBoard resets the focus if the screen has a Board. Other screens keep theirs.
func (f *Frame) ReturnToBoard() {
	if slices.ContainsFunc(f.last, func(w widget) bool { return w.is(steers) }) {
		f.ResetFocus()
	}
}

// routeStroke gives a key to the focus, or leaves it for the scene.
func (f *Frame) routeStroke() {
	s, w := f.In.Stroke, find(f.last, f.focus)
	typing := w != nil && w.field != nil
	if typing && f.In.Pasted != "" {
		f.edit, f.In.Pasted = platform.Event{Kind: platform.Paste, Widget: w.id, Text: f.In.Pasted}, ""
	}
	if s == (input.Stroke{}) {
		return
	}
	if s.Key != "" {
		f.gamepad = input.IsGamepad(s.Key)
	}
	hidden := !f.keyboard && !f.focusChosen
	sideways := s.Action == input.Left || s.Action == input.Right
	if s.Key != "" && (!typing || s.Action != input.None && s.Key != input.KeySpace) {
		f.keyboard = true
	}
	switch {
	case s.Action == input.Back && f.popup.owner != 0:
		f.closePopup()
	case s.Action == input.Back:
		return
	case s.Action == input.Next || s.Action == input.Previous:
		f.cycleFocus(s.Action == input.Next)
	case w != nil && w.is(steers):
		return
	case typing && s.Action != input.Up && s.Action != input.Down && s.Key != input.PadLeft && s.Key != input.PadRight,
		w != nil && w.role == platform.RoleSlider && sideways:
		f.stroke = s
	case s.Action == input.Accept && w != nil:
		f.activated = w.id
	case s.Action.IsArrow() && hidden && w != nil && w.is(preferred):
		f.moveFocus(w) // the first arrow only shows where the focus is
	case s.Action.IsArrow():
		f.stepFocus(w, s.Action)
	case f.page(w, s.Key):
	case f.popup.owner == 0:
		return
	}
	f.In.Stroke = input.Stroke{}
}

// cycleFocus goes through the widgets in the order that they were declared.
func (f *Frame) cycleFocus(forward bool) {
	n, at := len(f.last), -1
	for i := range f.last {
		if f.last[i].id == f.focus && f.focus != 0 {
			at = i
		}
	}
	step := 1
	if !forward {
		at, step = max(at, 0), n-1
	}
	for range n {
		at = (at + step) % n
		if f.reachable(&f.last[at]) {
			f.moveFocus(&f.last[at])
			return
		}
	}
}

// stepFocus goes to the nearest widget in a direction, or scrolls text that has none.
func (f *Frame) stepFocus(from *widget, arrow input.Action) {
	dx, dy := arrow.Step()
	var best *widget
	bestCost := float32(math.Inf(1))
	for i := range f.last {
		w := &f.last[i]
		if from == nil || w == from || !f.reachable(w) {
			continue
		}
		sameArea := w.scroll == from.scroll
		if !sameArea && w.rect.Intersect(w.clip).Empty() {
			continue
		}
		cost, ahead := distance(from.rect, w.rect, dx, dy)
		if !sameArea && dy != 0 && from.scroll != nil {
			cost += f.Screen.H // finish a list before leaving it
		}
		if ahead && cost < bestCost {
			best, bestCost = w, cost
		}
	}
	if s := f.scrollFor(from); s != nil && dy != 0 && s.canScroll(dy) {
		leaving := best == nil || best.scroll != s && (from.scroll == s || !f.hasFocusable(s))
		if leaving {
			s.scrollBy(float32(dy) * 2 * Line)
			return
		}
	}
	if best != nil {
		f.moveFocus(best)
	}
}

// distance says how far b lies from a in a direction. A sideways offset counts three times.
// Left and Right keep to a's row for as long as it has a widget, since a wide button's
// neighbours in other rows may be nearer than the next in its own.
func distance(a, b geom.Rect, dx, dy int) (cost float32, ahead bool) {
	const otherRowCost = 10_000 // more than any window is wide
	if dx != 0 {
		a, b, dy = geom.Rect{X: a.Y, Y: a.X, W: a.H, H: a.W}, geom.Rect{X: b.Y, Y: b.X, W: b.H, H: b.W}, dx
	}
	along := b.Y - a.Bottom()
	if dy < 0 {
		along = a.Y - b.Bottom()
	}
	aside := max(b.X-a.Right(), a.X-b.Right()) // negative if they overlap
	cost = along + 3*max(0, aside) + geom.Abs(a.Center().X-b.Center().X)/16
	if dx != 0 && aside > -1 {
		cost += otherRowCost
	}
	return cost, along > -min(a.H, b.H)/2
}

// scrollFor returns the area that keys scroll: the focus's own, or else the first.
func (f *Frame) scrollFor(w *widget) *Scroll {
	if w != nil && w.scroll != nil {
		return w.scroll
	}
	for _, a := range f.areas {
		if a.popup == (f.popup.owner != 0) && a.scroll.limit() > 0 {
			return a.scroll
		}
	}
	return nil
}

func (f *Frame) hasFocusable(s *Scroll) bool {
	for i := range f.last {
		if w := &f.last[i]; w.scroll == s && f.reachable(w) {
			return true
		}
	}
	return false
}

// page handles the keys that scroll far, and reports whether key was one.
func (f *Frame) page(w *widget, key platform.Key) bool {
	s := f.scrollFor(w)
	if s == nil {
		return false
	}
	switch key {
	case input.KeyPageUp:
		s.scrollBy(-s.view.H * 0.9)
	case input.KeyPageDown:
		s.scrollBy(s.view.H * 0.9)
	case input.KeyHome:
		s.scrollBy(-s.content)
	case input.KeyEnd:
		s.scrollBy(s.content)
	default:
		return false
	}
	f.focusChosen = true // A focus that was only a default would scroll the list back to itself.
	return true
}

// settleFocus makes sure, once the widgets are declared, that one of them has the focus.
func (f *Frame) settleFocus() {
	w := find(f.widgets, f.focus)
	if !f.focusChosen || w == nil || !f.reachable(w) {
		w = f.defaultFocus()
	}
	if w == nil {
		f.focus = 0
		return
	}
	if w.scroll != nil && (f.revealFocus || f.keyboard && w.id != f.focus && !f.focusChosen) {
		w.scroll.show(w.rect)
	}
	f.focus, f.focusRect, f.revealFocus = w.id, w.rect, false
}

// defaultFocus picks a widget for the focus. If the player had moved the focus, that is
// the widget nearest to where it was, because a button may have changed its name. Otherwise
// it is the board, the preferred button or the first. It is never a text field, which
// would raise a phone's keyboard.
func (f *Frame) defaultFocus() *widget {
	var best *widget
	bestCost := float32(math.Inf(1))
	for i := range f.widgets {
		w := &f.widgets[i]
		if !f.reachable(w) || w.field != nil || w.is(floats) {
			continue
		}
		cost := float32(2)
		switch {
		case f.focusChosen:
			cost = w.rect.Center().Sub(f.focusRect.Center()).Len()
		case w.is(steers):
			cost = 0
		case w.is(preferred):
			cost = 1
		case w.is(backButton):
			cost = 3
		}
		if cost < bestCost {
			best, bestCost = w, cost
		}
	}
	return best
}
