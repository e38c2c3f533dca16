package sokoban_test

import (
	"testing"

	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func TestADragThatOvershootsEndsAtTheWall(t *testing.T) {
	p := playing(t, "######\n#@$ .#\n######\n")
	p.Drag(p.cell(2, 1), p.cell(5, 1))
	p.Expect("Boxes", "1/1")
}

func TestTurningThePhoneDropsADrag(t *testing.T) {
	p := playing(t, yard)
	p.Finger(platform.PointerDown, 0, p.cell(2, 2))
	p.Finger(platform.PointerMove, 0, p.cell(3, 2))
	p.Resize(844, 390)
	p.Finger(platform.PointerMove, 0, p.cell(2, 1))
	p.Finger(platform.PointerUp, 0, p.cell(2, 1))
	p.expectCounts(0, 0)
}

func TestArrowsSteerAfterAControlIsTapped(t *testing.T) {
	for _, control := range []string{"Undo", "Restart", "History"} {
		p := playing(t, yard)
		p.walk("dr")
		p.Tap(control)
		_, _, x, y := p.where()
		p.Press(input.KeyRight, input.KeyLeft, input.KeyUp)
		if _, _, gotX, gotY := p.where(); gotX != x || gotY != y-1 {
			t.Errorf("after %s the robot went from %d,%d to %d,%d", control, x, y, gotX, gotY)
		}
	}
}

func TestTheBoardsKeysWorkOnTheCardOfAWin(t *testing.T) {
	p := atHome(t)
	p.open("Play")
	p.walk("rRRR")
	for _, key := range []platform.Key{"KeyZ", input.PadX} {
		p.Await("Play again")
		p.Press(key)
		p.Settle()
		p.expectCounts(3, 2)
		p.walk("R")
	}
	p.Await("Play again")
	p.Press("KeyR")
	p.Settle()
	p.Expect("History", "0 of 0")
}

func TestALevelThatStartsSolvedSaysWhatToDo(t *testing.T) {
	const advice = "Push a box off"
	p := playing(t, "#######\n#     #\n#@*   #\n#     #\n#######\n")
	p.Node(advice)
	p.Screen("sokoban-starts-solved")
	p.walk("R")
	if p.Has(advice) {
		t.Error("the advice stays after it was taken")
	}
	p.walk("urrdL")
	p.Await("Solved!")
}

func TestTurningToOtherLevelsKeepsEachAttempt(t *testing.T) {
	p := atHome(t)
	p.Resize(1280, 800)
	p.open("Play")
	p.Chord(platform.Shift, "KeyN") // there is none before the first
	p.walk("rR")
	p.Press("KeyN", "KeyN", "KeyN") // the fourth is locked
	p.Settle()
	p.Node("3/12")
	p.TapAt(p.Rect("Level 4").Center())
	p.Tap("Level 2")
	p.Node("2/12")
	p.Wait(1)
	p.Node("Next level")
	p.Screen("sokoban-neighbours")
	p.Chord(platform.Shift, "KeyN")
	p.Send()
	p.expectCounts(2, 1)
}

func TestAnArrowHeldThroughAWinLeavesEnterToGoOn(t *testing.T) {
	p := playing(t, "######\n#. $@#\n######\n")
	p.Send(platform.Event{Kind: platform.KeyDown, Key: input.KeyLeft})
	p.Wait(3)
	p.Send(platform.Event{Kind: platform.KeyUp, Key: input.KeyLeft})
	p.Await("Play again")
	p.Settle()
	if p.Focused().Name != "Done" {
		t.Errorf("the focus is on %q", p.Focused().Name)
	}
}

func TestTheBoardHasTheFocusAgainAfterAMenuOrAGuide(t *testing.T) {
	p := playing(t, yard)
	press := pressing(input.PadL, input.PadA)
	visit := func(names ...string) {
		for _, name := range names {
			press(p, name)
			p.Settle()
			p.Press(input.PadB)
			p.Settle()
			if got := p.Focused().Name; got != "Board" {
				t.Errorf("after %s the focus is on %q", name, got)
			}
		}
	}
	visit("More", "How to play")
	p.open("More", "Edit a copy")
	visit("More", "Help")
}
