package flip_test

import (
	"os"
	"testing"

	"example.com/recreo/internal/app/apptest"
)

func TestWhatTheFirstReleaseStoredCountsAsStarsAndRecords(t *testing.T) {
	backup, err := os.ReadFile("../../internal/app/testdata/d559221-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	p := apptest.New(t)
	p.Drop("backup.json", backup)
	p.Await("Backup imported")
	p.Tap("OK")
	p.Settle()
	p.Expect("Continue Flip", "Challenge")
	p.Tap("Progress")
	p.Settle()
	p.Node("5 stars")
	p.Expect("5×5 · Hard", "0:17.3")
	p.Expect("Challenge", "6 presses")
	p.Node("Ane: won in 6")
	p.Node("3×3 · Hard · Best 0:08.3")
}

func TestTwoPuzzlesAtParEarnALookThatTheTilesWear(t *testing.T) {
	p := openRung(t, 1)
	win(t, p)
	p.Await("Next puzzle")
	p.Tap("Next puzzle")
	p.Settle()
	win(t, p)
	p.Await("New look: Holiday")
	p.Tap("Try it on")
	if look := p.App.Env().Look("flip"); look != "holiday" {
		t.Fatalf("the tiles wear %q", look)
	}
	p.Tap("Next puzzle")
	p.Settle()
	p.Tap("Tile 1")
	p.Restart()
	p.Expect("Continue Flip", "Puzzle 3")
	p.Tap("Progress")
	p.Settle()
	p.Node("2 of 72 solved")
	p.Expect("At par", "2 / 72")
	p.Node("Puzzle 2 · 3 stars of 3")
	p.Screen("flip-records")
}

func TestEveryLookFitsEveryKindOfTile(t *testing.T) {
	p := paste(t, "..R../.XOX./hHpHh/.xox./..v..")
	for _, look := range p.App.Env().Game("flip").Looks.All[1:] {
		p.App.Env().Wear("flip", look.ID)
		p.Wait(1)
		p.Screen("flip-look-" + string(look.ID))
	}
}
