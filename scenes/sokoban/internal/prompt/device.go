package prompt

import (
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/ui"
)

// PerDevice is one instruction, worded for each way of playing.
type PerDevice struct{ Touch, Mouse, Keys, Gamepad lang.Message }

// InUse returns the wording for the device that the player used last.
func (d PerDevice) InUse(f *ui.Frame) lang.Message {
	switch {
	case f.UsingGamepad():
		return d.Gamepad
	case f.UsingKeys():
		return d.Keys
	case f.UsingMouse():
		return d.Mouse
	}
	return d.Touch
}
