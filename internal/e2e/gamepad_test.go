//go:build e2e && everywhere

package e2e

import (
	"fmt"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

// padButton is a button's number in the browser's standard layout.
type padButton int

const (
	padA padButton = 0
	padB padButton = 1
	padX padButton = 2
)

// plugInGamepad stands in for the device, so all that follows the browser's Gamepad API is real.
const plugInGamepad = `
	window.pad = { index: 0, id: "pad", mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false, value: 0 }) };
	navigator.getGamepads = () => {
		window.onPoll?.();
		return [pad];
	};`

// pressPad keeps each state until the game has polled it, since a gamepad sends no events that could wait.
func (b *browser) pressPad(button padButton) {
	takeALook(b)
	for _, state := range []string{"{ pressed: true, value: 1 }", "{ pressed: false, value: 0 }"} {
		b.run(fmt.Sprintf("pad.buttons[%d] = %s; new Promise((polled) => { window.onPoll = polled; })", button, state))
		b.settle()
	}
}

func TestEverywhereAGamepadPlaysFlip(t *testing.T) {
	p, b := newBrowser(t, Phone)
	b.beforeLoad(plugInGamepad)
	b.open("file://" + gamePage(t))
	p.waitForStart()
	for _, step := range []struct {
		button      padButton
		role        platform.Role
		name, value string
	}{
		{padA, platform.RoleButton, "Play", ""},
		{padA, platform.RoleButton, "Tile 1", ""},
		{padA, platform.RoleButton, "Next puzzle", ""},
		{padA, platform.RoleHeading, "Puzzle 2", ""},
		{padA, platform.RoleText, "Presses", "1"},
		{padX, platform.RoleText, "Presses", "0"},
		{padB, platform.RoleButton, "Lessons", ""},
		{padB, platform.RoleHeading, "Recreo", ""},
	} {
		b.pressPad(step.button)
		p.WaitValue(step.role, step.name, step.value)
	}
}
