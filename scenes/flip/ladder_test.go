package flip_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/flip"
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func openRung(t testing.TB, number int) *apptest.Player {
	p := apptest.New(t)
	p.Tap("Flip")
	p.Tap("All puzzles")
	name := fmt.Sprint("Puzzle ", number)
	p.Until(name, func() bool {
		if p.Has(name) && p.Node(name).Name == name {
			return true
		}
		p.Press(input.KeyPageDown)
		p.Wait(0.3)
		return false
	})
	p.Tap(name)
	return p
}

func TestANewcomerClimbsTheWholeLadderByEnter(t *testing.T) {
	p := apptest.New(t)
	p.SkipPainting = true
	p.Tap("Flip")
	p.Press(input.KeyEnter)
	for r := range ladder.Rung(ladder.Length) {
		if got := puzzle(t, p); got != r.Puzzle() {
			t.Fatalf("puzzle %d is %v, want %v", r.Number(), got, r.Puzzle())
		}
		p.Expect("Par", fmt.Sprint(win(t, p)))
		p.Await(fmt.Sprint(3*r.Number(), " of 216 stars"))
		switch {
		case r.Number() == ladder.Length:
			p.Node("Every puzzle solved")
		case r.Number()%ladder.ChapterLength == 0:
			p.Node("A perfect chapter")
			p.Node("Next chapter")
		}
		p.Press(input.KeyEnter)
	}
	p.Restart()
	p.Tap("Flip")
	p.Expect("All puzzles", "72 of 72 solved · 216 stars")
}

func TestTheFirstPuzzlesTipStillWinsAfterASlip(t *testing.T) {
	p := openRung(t, 1)
	p.Tap("Tile 1")
	p.Node("Make all the tiles alike. Restart, and press the one in the middle.")
	p.Screen("flip-first-slip")
	p.Tap("Restart")
	p.Node("Make all the tiles alike. Press the one in the middle.")
	p.Tap("Tile 5")
	p.Await("3 of 216 stars")
}

func TestTheChapterIsBackOnceAWinsCardIsClosed(t *testing.T) {
	p := openRung(t, 1)
	p.Resize(1280, 800)
	win(t, p)
	p.Await("Next puzzle")
	p.Press(input.KeyEscape)
	p.Tap("Puzzle 3")
	if got := puzzle(t, p); got != ladder.Rung(2).Puzzle() {
		t.Errorf("the board is %v, want puzzle 3", got)
	}
}

func TestEnterGoesOnOnceAWinsCardIsClosed(t *testing.T) {
	p := openRung(t, 1)
	p.Press(input.KeyUp, input.KeyUp, input.KeyDown, input.KeyEnter)
	p.Await("Next puzzle")
	p.Press(input.KeyEscape)
	p.Settle()
	p.Press(input.KeyEnter)
	if got := puzzle(t, p); got != ladder.Rung(1).Puzzle() {
		t.Errorf("the board is %v, want puzzle 2", got)
	}
}

func TestEveryChapterFitsEveryScreen(t *testing.T) {
	for _, number := range []int{1, 13, 26, 32, 44, 52, 61, 72} {
		p := openRung(t, number)
		p.Wait(1)
		p.Screen(fmt.Sprint("flip-puzzle-", number))
	}
}

func TestStarsAreKeptAndCanBeBettered(t *testing.T) {
	p := openRung(t, 2)
	p.Expect("Stars within reach", "3")
	p.Tap("Tile 8")
	p.Tap("Tile 8")
	p.Expect("Stars within reach", "2")
	win(t, p)
	p.Await("2 of 216 stars")
	p.Wait(2)
	p.Screen("flip-puzzle-won")
	p.ExpectStill("flip-puzzle-won")
	p.Tap("Try again")
	p.Wait(0.3) // for the board to come back from above the card
	p.Tap("Hint")
	p.Expect("Stars within reach", "1")
	win(t, p)
	p.Await("1 star of 3")
	p.Press(input.KeyEscape, input.KeyEscape)
	p.Expect("Puzzle 2", "2 stars of 3")
	p.Tap("Puzzle 2")
	win(t, p)
	p.Await("3 of 216 stars")
	p.Tap("Next puzzle")
	p.Tap("Tile 1")
	p.Tap("Back")
	p.Expect("Puzzle 2", "3 stars of 3")
	p.Expect("Puzzle 3", "Under way")
	p.Screen("flip-ladder")
}

func TestPlayAndContinueLeadToWhereTheClimbStopped(t *testing.T) {
	p := openRung(t, 5)
	win(t, p)
	p.Restart()
	p.Tap("Flip")
	p.Expect("Play", "Puzzle 6 · Crosses")
	p.Tap("Play")
	p.Tap("Hint")
	p.Tap("Tile 1")
	left := puzzle(t, p)
	p.Tap("Next")
	p.Node("Puzzle 7")
	p.Restart()
	p.Tap("Continue Flip")
	if puzzle(t, p) != left {
		t.Fatalf("the board is %v, want %v", puzzle(t, p), left)
	}
	p.Expect("Stars within reach", "1")
	p.Tap("Back")
	p.Expect("Continue", "Puzzle 6 · Crosses")
}

func TestALargeWindowHasTheChapterBesideTheBoard(t *testing.T) {
	p := openRung(t, 1)
	p.Resize(1280, 800)
	p.Settle()
	p.Tap("Puzzle 7")
	if want := ladder.Rung(6).Puzzle(); puzzle(t, p) != want {
		t.Fatalf("the board is %v, want %v", puzzle(t, p), want)
	}
}

func TestAPadlockedTileSaysWhyItDoesNothing(t *testing.T) {
	p := openRung(t, 46)
	p.Tap("Tile 2")
	p.Expect("Presses", "0")
	p.AwaitNews("A tile with a padlock cannot be pressed")
}

func TestHoldingATileShowsItsReachAndSlidingOffPressesNothing(t *testing.T) {
	p := openRung(t, 58)
	p.Wait(5)
	rest := slices.Clone(p.App.Paint().Vertices())
	p.Finger(platform.PointerDown, 1, p.Rect("Tile 1").Center())
	p.Wait(0.5)
	if len(p.App.Paint().Vertices()) <= len(rest) {
		t.Error("holding a tile draws nothing more")
	}
	p.Finger(platform.PointerMove, 1, p.Rect("Tile 13").Center())
	p.Finger(platform.PointerUp, 1, p.Rect("Tile 13").Center())
	p.Wait(1)
	p.Expect("Presses", "0")
	if !slices.Equal(p.App.Paint().Vertices(), rest) {
		t.Error("the preview stays after the finger has gone")
	}
}

func TestAHintSaysWhy(t *testing.T) {
	for _, c := range []struct {
		start   string
		pressed []flip.Cell
		why     string
		marked  flip.Cell
		watched []flip.Cell
	}{
		{"oOo/OOO/oOo", nil, "This tile turns exactly", 4, nil},
		{"oOo/OOO/oOo", []flip.Cell{0}, "You pressed this tile", 0, nil},
		{"OoOOOO/oooOOO/OoOOOo/OOOOoo", nil, "The tile with the eye must turn. Its row needs no more", 7, []flip.Cell{1}},
		{"OOOooOOP", nil, "The tile with the eye must turn, and only", 6, []flip.Cell{7}},
		{"ooOOOOOoo", nil, "Aim for all suns.", 0, nil},
		{"OOoooooOO", nil, "Aim for all moons.", 0, nil},
		{"OoOOoO/OOooOO/OOOOOO", nil, "Begin with the top row", 2, nil},
		{"OoOOoOO", nil, "The shortest win takes 2 more presses", 2, nil},
	} {
		p := paste(t, c.start)
		for _, cell := range c.pressed {
			p.Tap(tile(cell))
		}
		p.Tap("Hint")
		p.Node(c.why)
		p.AwaitNews(c.why)
		if marked, watched := flagged(p, "marked"), flagged(p, "eye"); !slices.Equal(marked, []flip.Cell{c.marked}) || !slices.Equal(watched, c.watched) {
			t.Errorf("%s: %v is marked and %v has the eye", c.start, marked, watched)
		}
		p.Wait(1)
		p.Screen(fmt.Sprint("flip-why-", len(c.why), "-", c.marked))
		p.Tap(tile(c.marked))
		if p.Has(c.why) || len(flagged(p, "eye")) > 0 {
			t.Errorf("%s: the hint outlasts its press", c.start)
		}
	}
}

func TestStarsFromABackupAreMergedAndAForeignPuzzleIsSetAside(t *testing.T) {
	here := openRung(t, 1)
	win(t, here)
	here.App.Suspend()
	there := openRung(t, 1)
	there.Tap("Hint")
	win(t, there)
	there.Drop("backup.json", here.App.Env().Store.Export())
	there.Await("OK")
	there.Restart()
	there.Tap("Flip")
	there.Expect("All puzzles", "1 of 72 solved · 3 stars")

	there.App.Suspend()
	for name, data := range there.Machine.Storage.Values() {
		if strings.HasPrefix(name, "flip.ladder") {
			there.Machine.Storage.Set(name, bytes.Replace(data, []byte("OoO/ooo/OoO"), []byte("ooO/ooo/OoO"), 1))
		}
	}
	there.Restart()
	there.AwaitNews("A save of Flip is damaged")
}

func TestStillScreensAllocateNothing(t *testing.T) {
	for _, route := range [][]string{{}, {"Play"}, {"Play", "Hint"}, {"All puzzles"}, {"Practice"}, {"Practice", "Practice 9×9"}, {"Lessons", "Chasing"}, {"Challenge"}} {
		p := apptest.New(t)
		p.Resize(1280, 800)
		p.Tap("Flip")
		for _, name := range route {
			p.Tap(name)
		}
		p.App.Suspend() // stops the clock, and waits for the saves
		p.ExpectStill(fmt.Sprint(route))
		if allocations := testing.AllocsPerRun(20, func() {
			p.App.Step(apptest.Tick)
			p.App.Paint()
		}); allocations > 0 {
			t.Errorf("%v allocates %v times a frame", route, allocations)
		}
	}
}
