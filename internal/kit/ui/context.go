// Package ui is a small immediate-mode widget set.
//
// Each tick a scene declares its widgets on a Frame, and each call returns what
// the player did to that widget. The result is one list, with a role, a name
// and a rectangle for every widget. Drawing, the pointer, keyboard focus, the
// screen-reader mirror and the tests all run on that list.
package ui

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
)

// Host carries out what a screen asks of the world outside it.
type Host interface {
	// Sound plays an effect; a gain and a pitch of 1 are as it was recorded.
	Sound(effect assets.Sound, gain, pitch float32)
	// Buzz gives a light haptic tap, if the player wants those.
	Buzz()
	// Announce tells a screen reader of a result.
	Announce(text string)
	// Copy puts text on the clipboard, and tells the player how that went.
	Copy(text string)
	// RequestPaste reads the clipboard. The text arrives on a later tick, in
	// the focused field or else in In.Pasted.
	RequestPaste()
}

// Context is what all screens share. The app keeps it up to date.
type Context struct {
	Host
	lang.Printer
	Screen        geom.Rect // the whole window
	Bounds        geom.Rect // the part of it that nothing covers
	Dark          bool
	ReducedMotion bool
	Dt            float32 // seconds since the last tick

	// keyboard is set while the player uses keys or a gamepad, and shows the focus.
	keyboard bool
	gamepad  bool // the last key came from one
	mouse    bool // the last pointer was one, and not a finger
	// keyFrame is the frame in which the latest key went down; only that one gets its repeats.
	keyFrame  *Frame
	lastPress lastPress
	toasts    toasts
	confetti  confetti
}

// Play plays a sound as it was recorded.
func (c *Context) Play(effect assets.Sound) { c.Sound(effect, 1, 1) }

// Wide reports whether the window is in landscape.
func (c *Context) Wide() bool { return c.Screen.W > c.Screen.H*1.15 }

// Tick moves the toasts and confetti on by dt seconds.
func (c *Context) Tick(dt float32) {
	c.Dt = dt
	c.lastPress.passTime(dt)
	c.toasts.update(dt)
	c.confetti.update(dt)
}
