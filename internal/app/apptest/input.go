package apptest

import (
	"strings"
	"unicode"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// Finger sends one event of a finger, and runs a frame.
func (p *Player) Finger(kind platform.EventKind, finger platform.PointerID, at geom.Point) {
	p.Send(platform.Event{Kind: kind, Pointer: finger, X: at.X, Y: at.Y})
}

// TapAt touches a point on purpose: if the tap would pass for the second half
// of a double tap, the player first takes a moment to see the new screen.
func (p *Player) TapAt(at geom.Point) {
	p.pauseBeforeTouch(at)
	p.TapBlindly(at)
}

func (p *Player) pauseBeforeTouch(at geom.Point) {
	p.pauseWhile(func() bool { return p.App.Env().Frame().TapIsStale(at.Mul(1 / p.App.Zoom())) })
}

// pauseWhile waits for a press to stop being stale. It gives up after a while,
// because a tap stays stale for as long as another finger is down.
func (p *Player) pauseWhile(isStale func() bool) {
	const longestPause = 2 // seconds
	for frames := 0; frames < longestPause/Tick && isStale(); frames++ {
		p.Send()
	}
}

// TapBlindly touches a point at once, whatever is there.
func (p *Player) TapBlindly(at geom.Point) {
	p.Finger(platform.PointerDown, 0, at)
	p.Finger(platform.PointerUp, 0, at)
}

// Tap touches a widget, after scrolling it into view as a screen reader would.
func (p *Player) Tap(name string) {
	p.t.Helper()
	p.TapAt(p.Aim(name))
}

// DoubleTap touches a widget, and a moment later the same point again.
func (p *Player) DoubleTap(name string) {
	p.t.Helper()
	at := p.Aim(name)
	p.TapAt(at)
	p.Wait(SecondTapDelay)
	p.TapBlindly(at)
}

// SecondTapDelay is the seconds between the two halves of a double tap.
const SecondTapDelay = 0.2

// Aim scrolls a widget into view, and returns the point to touch.
func (p *Player) Aim(name string) geom.Point {
	p.t.Helper()
	node := p.Node(name)
	if node.Disabled {
		p.t.Fatalf("%s is disabled; the screen has:\n%s", node.Name, p)
	}
	if node.H < 20 {
		p.Send(platform.Event{Kind: platform.Focus, Widget: node.ID})
		p.Wait(0.5)
	}
	r := p.Rect(name)
	return geom.Pt(r.Center().X, r.Y+min(r.H/2, 20)) // clear of any button at the foot of a card
}

// Drag puts a finger down, moves it through the points in small steps, and lifts it.
func (p *Player) Drag(from geom.Point, through ...geom.Point) {
	const steps = 6
	p.pauseBeforeTouch(from)
	p.Finger(platform.PointerDown, 0, from)
	for _, to := range through {
		for i := range steps {
			p.Finger(platform.PointerMove, 0, from.Lerp(to, float32(i+1)/steps))
		}
		from = to
	}
	p.Finger(platform.PointerUp, 0, from)
}

// Keystroke returns the events of a key going down and up, on a US keyboard.
func Keystroke(key platform.Key, mods platform.Mods) []platform.Event {
	down := platform.Event{Kind: platform.KeyDown, Key: key, Mods: mods}
	if name := string(key); strings.HasPrefix(name, "Key") || strings.HasPrefix(name, "Digit") {
		down.Char = unicode.ToLower(rune(name[len(name)-1]))
	}
	return []platform.Event{down, {Kind: platform.KeyUp, Key: key}}
}

// Press presses keys or gamepad buttons, one in each frame: "KeyZ", input.PadA.
// Like TapAt, it pauses before an Enter that would be dropped. Chord never pauses.
func (p *Player) Press(keys ...platform.Key) {
	for _, key := range keys {
		p.pauseWhile(func() bool { return input.ActionOf(key) == input.Accept && p.App.Env().Frame().AcceptIsStale() })
		p.Chord(0, key)
	}
}

// Chord presses a key with modifiers held.
func (p *Player) Chord(mods platform.Mods, key platform.Key) { p.Send(Keystroke(key, mods)...) }

// Type touches a text field, and replaces its content as an input method does.
func (p *Player) Type(field, text string) {
	p.t.Helper()
	p.Tap(field)
	p.Send(platform.Event{Kind: platform.SetText, Widget: p.Node(field).ID, Text: text, Anchor: len(text), Caret: len(text)})
}

// Paste pastes text, into the focused field if there is one.
func (p *Player) Paste(text string) { p.Send(platform.Event{Kind: platform.Paste, Text: text}) }

// OpenLink opens a link to the page, in the tab that the game is in.
func (p *Player) OpenLink(link string) {
	p.Machine.OpenLink(link)
	p.Settle()
}

// Drop drops a file on the game.
func (p *Player) Drop(name string, data []byte) {
	p.Send(platform.Event{Kind: platform.OpenFile, File: platform.File{Name: name, Data: data}})
	p.Settle()
}
