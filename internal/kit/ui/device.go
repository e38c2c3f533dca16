package ui

import "example.com/recreo/internal/kit/lang"

// UsingKeys reports whether the last input was a key or a gamepad, not a pointer.
func (c *Context) UsingKeys() bool { return c.keyboard }

// UsingGamepad reports whether the last input was a gamepad's, so that help should name its buttons.
func (c *Context) UsingGamepad() bool { return c.keyboard && c.gamepad }

// UsingMouse reports whether the last input was a mouse, whichever screen or widget took it.
func (c *Context) UsingMouse() bool { return !c.keyboard && c.mouse }

// UsingTouch reports whether the last input was a finger. It is also true before any input.
func (c *Context) UsingTouch() bool { return !c.keyboard && !c.mouse }

// PerDevice is one instruction, worded for each way of playing.
type PerDevice struct{ Touch, Mouse, Keys, Gamepad lang.Message }

// InUse returns the wording for the device that the player used last.
func (d PerDevice) InUse(c *Context) lang.Message {
	switch {
	case c.UsingGamepad():
		return d.Gamepad
	case c.UsingKeys():
		return d.Keys
	case c.UsingMouse():
		return d.Mouse
	}
	return d.Touch
}
