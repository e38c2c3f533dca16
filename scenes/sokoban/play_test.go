package sokoban_test

import (
	"testing"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func TestFirstLevelIsTwoTapsAway(t *testing.T) {
	p := atHome(t)
	p.Screen("sokoban-home")
	p.Wait(0.5)
	p.open("Play")
	p.Wait(0.5)
	p.Screen("sokoban-first")
	p.ExpectStill("a level")
	p.walk("rRRR")
	p.Expect("Boxes", "1/1")
	if p.Has("Solved!") {
		t.Error("the card came up before the winning move was shown")
	}
	p.Await("Solved!")
	p.Wait(1)
	p.Node("3 stars of 3")
	p.Screen("sokoban-won")
	p.Press(input.KeyEnter)
	p.Settle()
	p.Node("Round the Corner")
	p.open("How to play")
	p.Screen("sokoban-guide")
	p.open("Back")
	p.open("Back")
	p.Expect("Level 1: Push", "Solved: 3 stars of 3")
	p.Screen("sokoban-pack")
}

func TestTheResultCardLeavesTheBoardInView(t *testing.T) {
	for _, size := range []geom.Point{{X: 360, Y: 640}, {X: 640, Y: 360}, {X: 844, Y: 390}, {X: 1280, Y: 800}, {X: 1920, Y: 1080}} {
		p := atHome(t)
		p.Resize(size.X, size.Y)
		p.open("Play")
		underCard := p.App.Env().Frame()
		p.walk("rRRR")
		p.Await("Solved!")
		p.Wait(1)
		p.ExpectClearOfCard(underCard, "Board")
	}
}

func TestKeysAndGamepad(t *testing.T) {
	p := playing(t, yard)
	p.Press("KeyW", "KeyD", input.PadRight, input.KeyLeft)
	p.expectCounts(4, 2)
	p.Press("KeyZ", input.PadX, input.PadRightTrigger)
	p.expectCounts(3, 2)
	p.Press("KeyR")
	p.expectCounts(0, 0)
	p.Press(input.KeyLeft) // into the wall, which must not cost the history
	p.Press(input.KeyEnd)
	p.expectCounts(4, 2)
	p.Press(input.KeyHome, "KeyS")
	p.Send(platform.Event{Kind: platform.KeyDown, Key: input.KeyRight})
	p.Wait(1)
	p.expectRobot(6, 4)
}

func TestTapsDragsAndSwipes(t *testing.T) {
	p := playing(t, yard)
	p.TapAt(p.cell(6, 1))
	p.expectRobot(6, 1)
	p.Drag(p.cell(6, 4), p.cell(1, 4))
	p.expectRobot(5, 1) // a flick is one step, however long
	p.Drag(p.cell(2, 2), p.cell(0, 0))
	p.expectCounts(8, 0)
	p.Drag(p.cell(2, 2), p.cell(5, 2))
	p.Expect("Boxes", "1/2")
	p.Wait(1.5)
	p.TapAt(p.cell(3, 3))
	p.Wait(0.5)
	p.Screen("sokoban-reach")
	p.TapAt(p.cell(5, 3))
	p.Await("Solved!")
	p.open("Done")
	p.Node("1 of 1 solved")
}

func TestSecondFingerMovesNothing(t *testing.T) {
	p := playing(t, yard)
	box, whole := p.cell(2, 2), p.Rect("Board")
	p.Finger(platform.PointerDown, 0, box)
	p.Finger(platform.PointerDown, 1, box.Add(geom.Pt(40, 0)))
	p.Finger(platform.PointerMove, 1, box.Add(geom.Pt(90, 0)))
	p.Finger(platform.PointerUp, 1, box)
	p.Finger(platform.PointerUp, 0, box)
	p.expectCounts(0, 0)
	if zoomed := p.Rect("Board"); zoomed.H <= whole.H {
		t.Errorf("a pinch left the board %v high, from %v", zoomed.H, whole.H)
	}
	p.Press("Digit0")
	p.Wait(1)
	if got := p.Rect("Board"); got != whole {
		t.Errorf("0 gives %v, want the whole board at %v", got, whole)
	}
}

func TestHistory(t *testing.T) {
	p := playing(t, yard)
	p.walk("uRRRlldR")
	p.Tap("Undo box move")
	p.expectCounts(4, 3)
	p.Tap("Restart")
	p.Tap("Redo box move")
	p.expectCounts(4, 3)
	p.TapAt(p.Rect("History").At(0.99, 0.5))
	p.expectCounts(8, 4)
	p.Tap("Undo")
	p.Restart()
	p.open("Continue Sokoban")
	p.Await("Board")
	p.Expect("History", "7 of 8")
}

func TestHopelessWarning(t *testing.T) {
	const warning = "A box can no longer reach a goal."
	p := playing(t, yard)
	p.walk("rU")
	p.Wait(1)
	p.Node(warning)
	p.Screen("sokoban-hopeless")
	p.ExpectStill("a hopeless level")
	p.walk("l")
	p.expectCounts(3, 1)
	p.open("More", "View")
	p.Tap("Warn of hopeless pushes")
	p.open("Back")
	p.Restart()
	p.open("Continue Sokoban")
	p.Await("Board")
	p.Wait(1)
	if p.Has(warning) {
		t.Error("the warning shows though it was turned off")
	}
}

func TestBestsFollowTheBoard(t *testing.T) {
	p := playing(t, yard)
	p.Paste("u3R2ld 2R")
	p.Await("They are mine")
	p.Screen("sokoban-pasted")
	p.open("They are mine")
	p.Await("Solved!")
	p.open("Play again")
	p.walk("ud" + yardSolution)
	p.Await("Solved!")
	if p.Has("A new best!") {
		t.Error("a longer solution is called a new best")
	}
	p.open("Done")
	p.open("Back")
	p.add("Again", "; The same, indented\n\n  ########\n  #      #\n  # $  . #\n  #@ $ . #\n  #      #\n  ########\n")
	p.open("Again")
	p.Await("Level 1")
	p.open("Level 1")
	p.open("More", "Solutions and snapshots")
	p.Expect("Fewest moves", "9 moves · 5 pushes")
	if got := p.Focused().Name; got != "Fewest moves" {
		t.Errorf("the list opens with the focus on %q", got)
	}
	p.Screen("sokoban-more")
	p.open("Fewest pushes")
	p.Wait(0.7)
	p.Screen("sokoban-replay")
	p.Wait(2)
	p.Expect("Boxes", "2/2")
	p.open("Copy moves")
	if got := p.Machine.Clipboard(); got != yardSolution {
		t.Errorf("copied %q, want %q", got, yardSolution)
	}
	p.Resize(1280, 800)
	p.Node("Push every box onto a goal.")
	p.Node("Pause") // only in the list of keys, since the replay has ended
	p.ExpectStill("a replay that has ended")
}

func TestBestByMovesAndByPushesDiffer(t *testing.T) {
	p := playing(t, yard)
	p.walk("udududududud" + yardSolution)
	p.Await("Solved!")
	p.open("Play again")
	p.walk("uRRRlldRdrruLdlluRR")
	p.Await("A new best!")
	p.open("Back")
	p.open("More", "Solutions and snapshots")
	p.Expect("Fewest moves", "19 moves · 7 pushes")
	p.Expect("Fewest pushes", "21 moves · 5 pushes")
}

func TestBadPastesChangeNothing(t *testing.T) {
	p := playing(t, yard)
	p.walk("u")
	for text, want := range map[string]string{
		"ur\nhello":  "Line 2: “h” is not a move.",
		"rl2(lu":     "A count or a bracket is out of place",
		"dduuuuuuuu": "is blocked, so nothing was pasted.",
		"  ":         "There are no moves to paste.",
		"9999999l":   "over the limit of 5000000 moves",
	} {
		p.Paste(text)
		if !p.Heard(want) {
			t.Errorf("pasting %q did not say %q:\n%s", text, want, p)
		}
		p.Expect("History", "1 of 1")
	}
	p.Paste("RR")
	p.expectCounts(3, 2)
	p.Chord(platform.Ctrl, "KeyC")
	p.Settle()
	if p.Machine.Clipboard() != "uRR" {
		t.Errorf("copied %q, want uRR", p.Machine.Clipboard())
	}
}

func TestViewFollowsTheRobotOnAHugeBoard(t *testing.T) {
	p := playing(t, hall(200))
	p.Screen("sokoban-huge")
	view := p.Rect("Board")
	p.TapAt(view.Center().Add(geom.Pt(-60, 0)))
	p.expectRobot(98, 100)
	p.Paste("60l")
	p.Wait(3)
	// The robot now rests a quarter of the way across the view.
	p.TapAt(view.At(0.25, 0.5).Add(geom.Pt(30, 0)))
	p.expectRobot(39, 100)
	p.Press("Digit0")
	p.Wait(1.5)
	p.Screen("sokoban-huge-whole")
}
