package sokoban_test

import (
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/sokoban/sharing"
)

func (p player) click(name string) {
	p.Wait(0.6) // A click any sooner would be the second of a double click.
	at := p.Aim(name)
	p.Finger(platform.PointerDown, platform.Mouse, at)
	p.Finger(platform.PointerUp, platform.Mouse, at)
}

// pressing returns a way to press a button with two keys: one that moves the focus, and one that accepts.
func pressing(next, accept platform.Key) func(player, string) {
	return func(p player, name string) {
		for tries := 0; tries == 0 || p.Focused().Name != name; tries++ {
			if tries > 40 {
				p.t.Fatalf("the focus never reaches %s on %v", name, p)
			}
			p.Press(next)
		}
		p.Press(accept)
	}
}

func TestInstructionsNameTheDeviceInUse(t *testing.T) {
	p := atHome(t)
	p.open("Play")
	for _, device := range []struct {
		press              func(player, string)
		tip, guide, editor string
	}{
		{pressing(input.PadR, input.PadA), "Push the box onto the goal with the D-pad.", "Step with the D-pad", "Choose a brush with LT"},
		{player.click, "Drag the box onto the goal, or use the arrows.", "Step with the arrows, or click", "Choose a brush, then click"},
		{pressing(input.KeyTab, input.KeyEnter), "Push the box onto the goal with the arrows.", "Step with the arrows or WASD", "Choose a brush with 1 to 5"},
		{player.Tap, "Drag the box onto the goal, or swipe.", "Swipe to step", "Choose a brush, then tap"},
	} {
		open := func(names ...string) {
			for _, name := range names {
				device.press(p, name)
				p.Settle()
			}
		}
		open("How to play")
		p.Node(device.guide)
		open("Back")
		p.Node(device.tip)
		open("More", "Edit a copy", "Help")
		p.Node(device.editor)
		open("Back", "Back")
	}
}

func TestOnAPhoneTheTipLeavesADaysLevelInFullView(t *testing.T) {
	p := player{apptest.New(t), t}
	p.Resize(360, 640)
	p.playShared(sharing.Rules().Daily(9856, share.NoYield))
	p.Wait(1)
	board, tip := p.Rect("Board"), p.Rect("Push every box onto a goal, in few moves.")
	if board.Bottom() > tip.Y {
		t.Errorf("the tip at %v covers the board at %v", tip, board)
	}
	p.Tap("Solve")
	p.Until("the tip has gone", func() bool { return !p.Has("Push every box onto a goal, in few moves.") })
	p.Wait(1)
	if after := p.Rect("Board"); after.W != board.W {
		t.Errorf("the board was %v wide with the tip, and is %v without", board.W, after.W)
	}
}
