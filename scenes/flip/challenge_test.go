package flip_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func openChallenge(t *testing.T) *apptest.Player {
	p := apptest.New(t)
	p.Tap("Flip")
	p.Tap("Challenge")
	return p
}

func sum(t *testing.T, p *apptest.Player) int {
	t.Helper()
	for _, node := range p.Machine.Nodes() {
		var a, b int
		if _, err := fmt.Sscanf(node.Name, "%d + %d = ?", &a, &b); err == nil {
			return a + b
		}
	}
	t.Fatalf("no sum is asked; the screen has:\n%s", p)
	return 0
}

func signIn(t *testing.T, p *apptest.Player, name string) {
	t.Helper()
	p.Type("Name", name)
	p.Type("Answer", fmt.Sprint(sum(t, p)))
	p.Tap("Unlock")
}

func TestTheChallengeHasItsHelpInTheHeader(t *testing.T) {
	p := openChallenge(t)
	p.Tap("How to play")
	p.Node("Make every tile alike")
}

func TestNextPlayerHasTheFocusOnceTheCardIsClosed(t *testing.T) {
	p := openChallenge(t)
	signIn(t, p, "Ane")
	p.Press(input.KeyTab, "KeyH")
	p.Await("New series")
	p.Press(input.KeyEscape)
	p.Settle()
	if got := p.Focused().Name; got != "Next player" {
		t.Errorf("the focus is on %q", got)
	}
}

func TestTilesStayLockedUntilANameAndTheRightSum(t *testing.T) {
	p := openChallenge(t)
	start := board(t, p)
	expectLocked := func(reason string) {
		t.Helper()
		p.Node(reason)
		r := p.Rect("Tile 1")
		p.TapAt(r.At(0.1, 0.1))
		p.Press("Digit9")
		if board(t, p) != start {
			t.Fatalf("%s: a tile turned", reason)
		}
	}
	p.Wait(1)
	p.Screen("flip-locked")
	expectLocked("Locked. Type your name")
	p.Type("Name", "   ")
	expectLocked("Locked. Type your name")
	p.Type("Name", "Iñaki")
	expectLocked("Locked until you answer")

	first := sum(t, p)
	p.Type("Answer", fmt.Sprint(first+1))
	p.Press(input.KeyEnter)
	p.Wait(0.5)
	p.Screen("flip-wrong-sum")
	expectLocked("That is wrong")
	if sum(t, p) == first {
		t.Fatal("the same sum is asked again")
	}
	p.Type("Answer", fmt.Sprint(sum(t, p)))
	p.Press(input.KeyEnter, "Digit9")
	if board(t, p) != start.Press(8) {
		t.Fatal("the tiles are still locked")
	}
}

func TestTheNameIsAboveTheTilesInAnyWindow(t *testing.T) {
	p := openChallenge(t)
	for _, size := range [][2]float32{{320, 480}, {480, 320}, {844, 390}, {1280, 800}} {
		p.Resize(size[0], size[1])
		if name, tile := p.Rect("Name"), p.Rect("Tile 2"); name.Bottom() > tile.Y || name.Right() < tile.X || name.X > tile.Right() {
			t.Errorf("at %v the name is at %v, and the tile at %v", size, name, tile)
		}
	}
}

func TestAWinSetsTheLimitForEveryone(t *testing.T) {
	p := openChallenge(t)
	signIn(t, p, "Ane")
	limit := win(t, p)
	p.Await("New series")
	p.Node("Ane wins!")
	p.Screen("flip-won")
	p.Tap("Play again")
	p.Expect("Presses left", fmt.Sprint(limit))
	if p.Has("Answer") {
		t.Fatal("the same player is asked again")
	}

	p.Tap("More")
	p.Screen("flip-menu")
	p.Tap("Next player")
	signIn(t, p, "Jon")
	cell := idleCell(board(t, p))
	for range limit {
		p.Tap(tile(cell))
	}
	p.Await("New series")
	p.Node("Out of presses")
	p.Screen("flip-lost")
	p.Press(input.KeyEscape)
	p.Wait(3)
	p.Screen("flip-over")

	p.Tap("Players")
	p.Node(fmt.Sprint("1. Ane: won in ", limit))
	p.Node(fmt.Sprint("2. Jon: lost after ", limit))
	p.Wait(0.2)
	p.Screen("flip-players")
	p.Press(input.KeyEscape)
	p.Tap("Moves")
	p.Node(fmt.Sprintf("%d. %s", limit, tile(cell)))
	p.Press(input.KeyEscape)

	p.Tap("More")
	p.Tap("New series")
	p.Wait(0.5)
	p.Screen("flip-new-series")
	p.Expect("Players", "None yet")
	if p.Has("Presses left") {
		t.Fatal("a new series has a limit")
	}
	p.Tap("Undo:")
	p.Expect("Players", "Jon")
}

func TestWinForMePlaysAShortestWinAndSetsNoLimit(t *testing.T) {
	p := openChallenge(t)
	signIn(t, p, "Ane")
	par := board(t, p).Par()
	p.Tap("Win for me")
	p.Wait(0.3)
	p.Expect("Presses", "0")
	p.Await("New series")
	p.Tap("Play again")
	p.Node("Make all nine alike. The first win sets the limit.")
	p.Tap("Players")
	p.Node(fmt.Sprintf("1. Ane: won in %d, helped", par))
}

func TestTheTechniqueMarksEachPass(t *testing.T) {
	p := openChallenge(t)
	signIn(t, p, "Ane")
	passes := board(t, p).Technique()
	p.Tap("Show the technique")
	for i, pass := range passes {
		p.Await(fmt.Sprintf("Pass %d:", i+1))
		if marked(p) != pass.Noted {
			t.Fatalf("pass %d marks %09b, want %09b", i+1, marked(p), pass.Noted)
		}
		p.Wait(0.5)
		if i == 0 {
			p.Screen("flip-technique")
		}
	}
	p.AwaitNews("Won with help")
}

func TestRandomPlayHasASpeedAndStopAndOutlastsTheLimit(t *testing.T) {
	p := openChallenge(t)
	signIn(t, p, "Ane")
	win(t, p)
	p.Tap("Play again")
	p.Tap("Play at random")
	p.Wait(1.1)
	p.Expect("Presses", "2")
	p.Tap("Stop")
	p.Wait(2)
	p.Expect("Presses", "2")

	p.Tap("Play at random")
	p.TapAt(p.Rect("Speed").At(0.99, 0.7))
	p.Expect("Speed", "30/s")
	p.AwaitNews("Won with help")
}

func TestAnyNameFitsAndIsKeptIntact(t *testing.T) {
	for i, name := range []string{strings.Repeat("W", 500), "李小龍 مريم 🎲", "<b>{0}|{1}</b>"} {
		p := openChallenge(t)
		signIn(t, p, name)
		win(t, p)
		p.Await("New series")
		p.Screen(fmt.Sprint("flip-name-", i))
		p.Restart()
		p.Tap("Continue Flip")
		p.Expect("Players", string([]rune(name)[:min(60, len([]rune(name)))]))
	}
}

func TestAGamepadTypesOnAKeypad(t *testing.T) {
	p := apptest.New(t)
	p.Press(input.PadA, input.PadDown, input.PadDown, input.PadDown, input.PadDown, input.PadA)
	if focus := p.Focused(); focus.Role != platform.RoleTextbox {
		t.Fatalf("the focus is on %+v", focus)
	}
	p.Press(input.PadA, input.PadA, input.PadRight, input.PadA)
	p.Wait(0.2)
	p.Screen("keypad")
	p.Press(input.PadB)
	p.Expect("Name", "ab")
}

func TestTryingTheLockedTilesLeadsToWhatOpensThem(t *testing.T) {
	p := openChallenge(t)
	p.Settle()
	expectFocus := func(want string) {
		t.Helper()
		p.TapAt(p.Rect("Tile 9").At(0.9, 0.9))
		if got := p.Focused().Name; got != want {
			t.Fatalf("the focus is on %q, want %q", got, want)
		}
	}
	expectFocus("Name")
	p.Type("Name", "Ane")
	expectFocus("Answer")
	asked := sum(t, p)
	p.Press(input.KeyEnter)
	if sum(t, p) != asked || p.Has("That is wrong") {
		t.Error("an empty answer counts as a wrong one")
	}
}

func TestAMouseCanTypeTheNameAtOnce(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Flip")
	p.Settle()
	at := p.Rect("Challenge").Center()
	p.Finger(platform.PointerDown, platform.Mouse, at)
	p.Finger(platform.PointerUp, platform.Mouse, at)
	p.Settle()
	if p.Focused().Name != "Name" {
		t.Errorf("the focus is on %q", p.Focused().Name)
	}
}

func TestALongNameLeavesRoomToSayThatItWins(t *testing.T) {
	p := openChallenge(t)
	signIn(t, p, strings.Repeat("W", 60))
	win(t, p)
	p.AwaitNews("W…WWWWWW wins!")
}
