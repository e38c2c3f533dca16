package sokoban_test

import (
	"strings"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

func TestASnapshotIsAPlaceToComeBackTo(t *testing.T) {
	p := playing(t, yard)
	p.walk("uRRR")
	p.Press("KeyZ")
	p.open("More")
	p.Screen("sokoban-tools")
	p.open("Solutions and snapshots", "Save this position")
	p.Type("Name", "Nearly <there>")
	p.open("OK", "Restart")
	p.walk("rR")
	p.Restart()
	p.open("Continue Sokoban")
	p.Await("More")
	p.open("More", "Solutions and snapshots")
	p.Expect("Nearly <there>", "3 moves · 2 pushes")
	p.open("Delete Nearly", "Undo: ", "Nearly <there>")
	p.Expect("History", "3 of 4")
	p.open("Undo: ")
	p.Expect("History", "2 of 2")
}

func TestALevelCanBeSolvedInReverse(t *testing.T) {
	p := playing(t, yard)
	p.open("More", "Play in reverse")
	p.Screen("sokoban-reverse")
	p.Drag(p.cell(5, 3), p.cell(3, 3))
	p.Expect("Pulls", "2")
	p.Restart()
	p.open("Continue Sokoban")
	p.Await("More")
	p.open("More", "Play in reverse")
	p.Expect("Boxes", "1/2")
	p.TapAt(p.cell(4, 2))
	p.open("Pull")
	p.walk("lr") // With Pull off, the box stays behind.
	p.Expect("Pulls", "2")
	p.open("Pull")
	p.walk("lll")
	p.Await("The two directions meet")
	p.Screen("sokoban-met")
	p.open("Finish it")
	p.Await("Solved!")
	p.Node("11 moves · 5 pushes")
	p.open("Play again")
	p.Wait(1)
	if p.Has("The two directions meet") {
		t.Error("the old pulls are offered for a new attempt")
	}
}

func TestPushesNoticeWhenTheyMeetThePulls(t *testing.T) {
	p := playing(t, yard)
	p.open("More", "Play in reverse")
	p.Drag(p.cell(5, 3), p.cell(3, 3))
	p.open("Back")
	p.walk("uRR")
	p.Wait(1)
	if p.Has("The two directions meet") {
		t.Fatal("they meet a push early")
	}
	p.walk("R")
	p.Await("The two directions meet")
	p.open("Finish it")
	p.Await("Solved!")
	p.Node("9 moves · 5 pushes")
}

func TestATurnedViewStoresMovesAsTheLevelIsWritten(t *testing.T) {
	p := playing(t, yard)
	p.open("More", "View", "Rotate")
	if width, height, x, y := p.where(); width != 6 || height != 8 || x != 2 || y != 1 {
		t.Fatalf("the robot is at %d,%d on a board of %d by %d", x, y, width, height)
	}
	p.walk("rD")
	p.Press("KeyF")
	p.Drag(p.cell(2, 3), p.cell(2, 5))
	p.Tap("Hint")
	p.AwaitNews("Push the box at column 4, row 4 to column 4, row 6.")
	p.Wait(2)
	p.Screen("sokoban-turned")
	p.Chord(platform.Ctrl, "KeyC")
	p.Settle()
	if p.Machine.Clipboard() != "uRRR" {
		t.Errorf("copied %q", p.Machine.Clipboard())
	}
}

func TestAWideLevelStandsOnEndOnAnUprightPhone(t *testing.T) {
	p := playing(t, strings.Replace(many(1), "Many", "Mine", 1))
	expectWidth := func(want int) {
		t.Helper()
		p.Send()
		if width, _, _, _ := p.where(); width != want {
			t.Fatalf("the board is %d wide, want %d", width, want)
		}
	}
	expectWidth(14)
	p.walk("dD")
	p.expectCounts(2, 1)
	p.Wait(1)
	p.Screen("sokoban-upright")
	p.Resize(844, 390)
	expectWidth(19)
	p.Resize(390, 844)
	expectWidth(14)
	p.open("More", "View", "Turn wide levels to fit", "Show what can move")
	p.Screen("sokoban-view")
	p.open("Back")
	expectWidth(19)
	p.Screen("sokoban-freedom")
}

func TestAShortenedSolutionIsKeptBesideThePlayersOwn(t *testing.T) {
	p := playing(t, yard)
	p.walk("uRRRlldRdrruLdlluRR")
	p.Await("Play again")
	p.open("Back", "More", "Solutions and snapshots", "Shorten my solution")
	p.Await("Shortened, by pushes")
	p.Expect("Shortened, by pushes", "9 moves · 5 pushes")
	p.Expect("Fewest pushes", "19 moves · 7 pushes")
	p.Screen("sokoban-shortened")
	p.open("Shorten my solution")
	p.AwaitNews("No shorter solution was found.")
	p.open("Fewest pushes", "Pause", "Next push", "Next push")
	p.expectCounts(3, 2)
	p.open("Previous push")
	p.expectCounts(2, 1)
}

func TestReverseModeSavesASnapshot(t *testing.T) {
	p := playing(t, yard)
	p.open("More", "Play in reverse")
	p.TapAt(p.cell(4, 3))
	p.walk("l")
	p.open("Save", "OK", "Restart", "Back", "More", "Solutions and snapshots", "Snapshot 1")
	p.Expect("Pulls", "1")
}
