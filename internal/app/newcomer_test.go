package app_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// boards names what shows that each game is in play.
var boards = map[string]string{"Flip": "Tile 1", "Sokoban": "Board", "Snake": "Board", "BoolPool": "Table", "Today": "Tile 1"}

// The second touch is on the button that has the focus, which is the obvious one.
func TestEachGameIsInPlayWithinTwoTouches(t *testing.T) {
	for door, board := range boards {
		p := apptest.New(t)
		open(p, door)
		p.Tap(p.Focused().Name)
		p.Await(board)
	}
}

// reach moves the focus to a widget with the four arrows alone, and reports whether it can.
func reach(p *apptest.Player, name string, arrows []platform.Key, seen map[string]bool) bool {
	here := p.Focused()
	seen[here.Name] = true
	if here.Name == name {
		return true
	}
	return slices.ContainsFunc(arrows, func(arrow platform.Key) bool {
		p.Send(platform.Event{Kind: platform.Focus, Widget: here.ID})
		p.Press(arrow)
		return !seen[p.Focused().Name] && reach(p, name, arrows, seen)
	})
}

func TestKeysAloneOrAGamepadAloneReachEachGameAndLeaveIt(t *testing.T) {
	for _, device := range []struct {
		accept, back platform.Key
		arrows       []platform.Key
	}{
		{input.KeyEnter, input.KeyEscape, []platform.Key{input.KeyDown, input.KeyRight, input.KeyUp, input.KeyLeft}},
		{input.PadA, input.PadB, []platform.Key{input.PadDown, input.PadRight, input.PadUp, input.PadLeft}},
	} {
		for _, size := range [][2]float32{{360, 640}, {1920, 1080}} {
			for door, board := range boards {
				p := apptest.New(t)
				p.Resize(size[0], size[1])
				if !reach(p, door, device.arrows, map[string]bool{}) {
					t.Fatalf("%v at %v do not reach %s", device.arrows, size, door)
				}
				p.Press(device.accept)
				p.Settle()
				p.Press(device.accept)
				p.Await(board)
				p.Press(device.back, device.back, device.back)
				if !p.App.AtMenu() {
					t.Errorf("%s does not lead out of %s:\n%v", device.back, door, p)
				}
			}
		}
	}
}

func TestHelpNamesTheKeysOfTheDeviceInUse(t *testing.T) {
	p := apptest.New(t)
	open(p, "Flip")
	p.Tap("Play")
	p.Tap("How to play")
	if p.Has("Ctrl+C") {
		t.Errorf("the help lists keys for a player who uses touch:\n%v", p)
	}
	for _, device := range []struct {
		key           platform.Key
		shown, hidden string
	}{
		{input.PadDown, "RT", "Ctrl+C"},
		{input.KeyDown, "Ctrl+C", "RT"},
	} {
		p.Press(device.key)
		if !p.Has(device.shown) || p.Has(device.hidden) {
			t.Errorf("after %s, the help should have %s and not %s:\n%v", device.key, device.shown, device.hidden, p)
		}
	}
}

func TestAStrayPasteOnTheMenuStaysThereButALevelOpens(t *testing.T) {
	p := apptest.New(t)
	p.Paste("See you at five!")
	p.AwaitNews("has no code or level")
	if !p.App.AtMenu() {
		t.Fatalf("a chat message has led away from the menu:\n%v", p)
	}
	p.Paste("#####\n#@$.#\n#####")
	p.Await("Pasted levels")
	for _, drawn := range p.App.Paint().Texts() {
		if strings.Contains(drawn.Text, "has no code or level") {
			t.Error("the refusal of the first paste is still shown, as if it were about the second")
		}
	}
}
