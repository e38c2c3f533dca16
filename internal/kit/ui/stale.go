package ui

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// Input is stale when it was meant for something that has since been replaced:
// the second tap of a double tap on a button that has gone, a second Enter, or
// a key that is still held from the last screen. A frame drops stale input.
// Presses on something that is still there always count, however fast they come.
const (
	doubleTapTime  = 0.4 // seconds
	doubleTapReach = 32  // dp

	// A player who has tapped one thing several times in a row is no longer
	// looking, so their taps stay stale until they pause or move.
	burstLength = 3
	burstPause  = 0.8 // seconds
)

// lastPress is the latest tap, or press of Accept, that counted.
type lastPress struct {
	frame     *Frame            // nil if other input has come since
	widget    platform.WidgetID // 0 for a tap on the scene itself
	byKey     bool
	at        geom.Point
	age       float32 // seconds from its end to the start of this frame
	thisFrame float32 // seconds that are still to be added to age
	count     int     // how many presses in a row it was the last of
	replaced  bool    // the scene has said that it now shows something else
}

// passTime adds a frame's time one frame late. A press that is read now may have been
// made at the very start of this frame, and the first frames of a new screen are slow.
func (l *lastPress) passTime(dt float32) {
	if dt > 0 {
		l.age += l.thisFrame
		l.thisFrame = dt
	}
}

func (l *lastPress) restartAge() { l.age, l.thisFrame = 0, 0 }

func (l *lastPress) inBurst() bool { return l.count >= burstLength }

func (l *lastPress) recent() bool {
	return l.frame != nil && (l.age < doubleTapTime || l.inBurst() && l.age < burstPause)
}

func (l *lastPress) near(p geom.Point) bool { return !l.byKey && p.Sub(l.at).Len() < doubleTapReach }

func (l *lastPress) record(next lastPress) {
	next.count = 1
	same := l.frame == next.frame && (l.byKey && next.byKey && l.widget == next.widget || !next.byKey && l.near(next.at))
	if same && l.age < burstPause {
		next.count += l.count
	}
	*l = next
}

// dropped notes a stale press, which counts towards a burst and keeps it going.
func (l *lastPress) dropped() {
	l.count++
	if l.inBurst() {
		l.restartAge()
	}
}

// ScreenChanged tells the frame that the scene now shows something else in the
// same place, such as the next level. It drops the input under way, and a second
// tap or Enter that follows at once. Opening a scene or a dialog, or taking away
// the button that was pressed, has that effect without this call.
func (f *Frame) ScreenChanged() {
	f.lastPress.replaced = true
	f.keyFrame = nil
	f.In.Stroke = input.Stroke{}
	f.dropPointer()
}

// dropPointer ignores the press under way until it ends.
func (f *Frame) dropPointer() {
	f.pressed, f.dragging, f.pressTaken = 0, nil, true
	f.In.Pointer, f.In.Pinch = input.Pointer{}, input.Pinch{}
}

// TapIsStale reports whether a tap at p would be dropped.
func (f *Frame) TapIsStale(p geom.Point) bool {
	last := &f.lastPress
	return last.recent() && last.near(p) && (last.replaced || last.frame != f || f.idAt(last.at) != last.widget)
}

// AcceptIsStale reports whether Enter, Space or the gamepad's A would be dropped.
func (f *Frame) AcceptIsStale() bool {
	last := &f.lastPress
	return last.recent() && last.byKey && (last.replaced || last.frame != f || f.focus != last.widget)
}

func (f *Frame) idAt(p geom.Point) platform.WidgetID {
	if w := f.hit(f.widgets, p); w != nil {
		return w.id
	}
	return 0
}

func (f *Frame) dropStalePointer() {
	switch p := f.In.Pointer; {
	case p.Pressed && f.TapIsStale(p.Pos):
		f.lastPress.dropped()
		f.dropPointer()
	case p.Pressed:
		f.lastPress.record(lastPress{frame: f, widget: f.idAt(p.Pos), at: p.Pos})
	case f.lastPress.frame != f || f.lastPress.byKey || f.pressed == 0 && f.pressTaken && f.dragging == nil:
		// The press that is under way, if any, is not the one on record.
	case p.Down && p.Dragged:
		f.lastPress = lastPress{} // A drag is not the first half of a double tap.
	case p.Down:
		f.lastPress.restartAge()
	}
}

func (f *Frame) dropStaleStroke() {
	switch s := f.In.Stroke; {
	case s.Repeat && f.keyFrame != f:
		f.In.Stroke = input.Stroke{}
	case s.Repeat || s == input.Stroke{}:
	case s.Action == input.Accept && f.AcceptIsStale():
		f.lastPress.dropped()
		f.In.Stroke = input.Stroke{}
	case s.Action == input.Accept:
		f.lastPress.record(lastPress{frame: f, widget: f.focus, byKey: true})
	default:
		f.lastPress = lastPress{}
		f.keyFrame = f
	}
}
