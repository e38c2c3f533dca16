package flip_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/share"
)

func parse(t *testing.T, text string) flip.Puzzle {
	t.Helper()
	start, err := flip.ParsePuzzle(text)
	if err != nil {
		t.Fatal(err)
	}
	return start
}

func pasteCode(t *testing.T, p *apptest.Player, entry share.Entry) {
	t.Helper()
	entry.Game = share.Flip
	word, err := share.Code{entry}.Write()
	if err != nil {
		t.Fatal(err)
	}
	p.Paste(word)
}

// paste starts a game, and pastes a puzzle's code on its menu.
func paste(t *testing.T, text string) *apptest.Player {
	p := apptest.New(t)
	pasteCode(t, p, share.Entry{Puzzle: parse(t, text).Bytes()})
	p.Await("Presses")
	p.Settle()
	return p
}

func openToday(p *apptest.Player, then ...string) {
	for _, name := range append([]string{"Today", "Flip"}, then...) {
		p.Tap(name)
		p.Settle()
	}
	p.Await("Presses")
	p.Settle()
}

func TestTheDaysPuzzleIsKeptUntilItIsWon(t *testing.T) {
	p := apptest.New(t)
	openToday(p)
	p.Wait(1)
	p.Screen("flip-daily")
	presses, _ := puzzle(t, p).Solve()
	p.Tap(tile(slices.Collect(presses.All())[0]))
	p.Restart()
	if p.Has("Continue Flip") {
		t.Error("Continue would resume a shared puzzle")
	}
	openToday(p)
	p.Expect("Presses", "1")
	win(t, p)
	p.Await("3 stars of 3")
	p.Node(fmt.Sprint(presses.Len(), " presses"))
	p.Restart()
	openToday(p, "Play again")
	p.Expect("Presses", "0")
}

// copyCode copies what the open Share dialog offers.
func copyCode(p *apptest.Player) string {
	p.Await("Copy")
	p.Tap("Copy")
	p.Settle()
	return p.Machine.Clipboard()
}

func TestASharedPuzzleOpensAndLeavesTheGameUnderWay(t *testing.T) {
	here := practiseWith(t, 7, "Mixed tiles")
	start := puzzle(t, here)
	here.Tap("Hint")
	here.Tap(tile(flagged(here, "marked")[0]))
	here.Tap("More")
	here.Screen("flip-more")
	here.Tap("Share this puzzle")

	there := openRung(t, 3)
	there.Tap("Tile 1")
	underWay := puzzle(t, there)
	there.Paste(copyCode(here))
	there.Await("From a code")
	if puzzle(t, there) != start {
		t.Fatalf("the board is %v, want %v", puzzle(t, there), start)
	}
	there.Tap("Hint")
	there.Tap(tile(flagged(there, "marked")[0]))
	there.Restart()
	there.Tap("Continue Flip")
	if puzzle(t, there) != underWay {
		t.Fatalf("Continue opens %v, want %v", puzzle(t, there), underWay)
	}
}

func TestTheLongestAndWidestPuzzlesFit(t *testing.T) {
	for _, text := range []string{"o/o/o/O/O/O/O/O/O~", "ooOOOOOOO", "...../.ooO./....."} {
		p := paste(t, text)
		p.Screen(fmt.Sprint("flip-odd-", len(text)))
		win(t, p)
		p.Await("Solved")
	}
}

func TestAFriendsPressesCanBeWatched(t *testing.T) {
	friend := openRung(t, 3)
	start := puzzle(t, friend)
	presses, _ := start.Solve()
	win(t, friend)
	friend.Await("Share")
	friend.Tap("Share")

	p := apptest.New(t)
	p.Paste(copyCode(friend))
	p.Await("To beat: 3 presses")
	win(t, p)
	p.Await("A tie with your friend")
	p.Tap("Their moves")
	p.Screen("flip-watch")
	p.Await("Watch again")
	if !puzzle(t, p).Won() {
		t.Fatalf("the replay ends on %v", puzzle(t, p))
	}
	p.Tap("Step back")
	last := slices.Collect(presses.All())[2]
	if marked := flagged(p, "marked"); !puzzle(t, p).Press(last).Won() || !slices.Equal(marked, []flip.Cell{last}) {
		t.Fatalf("a step back shows %v, with %v marked", puzzle(t, p), marked)
	}
}
