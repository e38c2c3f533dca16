package app_test

import (
	"os"
	"strings"
	"testing"

	"example.com/recreo/internal/app/apptest"
)

// importReleased drops on a new game the backup of all that the first release could store.
func importReleased(t *testing.T) *apptest.Player {
	backup, err := os.ReadFile("testdata/d559221-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	p := apptest.New(t)
	p.Drop("backup.json", backup)
	p.Await("Backup imported")
	p.Tap("OK")
	return p
}

func releasedSaves(t *testing.T) map[string][]byte {
	p := importReleased(t)
	p.App.Suspend()
	return p.Machine.Storage.Values()
}

func open(p *apptest.Player, names ...string) {
	for _, name := range names {
		p.Await(name)
		p.Tap(name)
		p.Settle()
	}
}

func TestAllThatTheFirstReleaseStoredIsOnItsScreen(t *testing.T) {
	// shown is a widget's name, and a part of its value.
	type shown map[string]string
	for _, c := range []struct {
		route route
		want  shown
	}{
		{nil, shown{"Continue Flip": "", "Continue Snake": "", "Continue BoolPool": ""}},
		{route{"Settings"}, shown{"Language": "English", "Volume": "30%"}},

		{route{"Flip", "Practice"}, shown{"Practice 3×3": "Best 0:08.3", "3 stars of 3": "", "Practice 5×5": "Best 0:17.3", "2 stars of 3": ""}},
		{route{"Flip", "Practice", "Practice 4×4"}, shown{"Time": "0:15", "Par": "5"}},
		{route{"Continue Flip"}, shown{"Name": "Ane", "Presses": "9", "Moves": "9. Tile 3"}},
		{route{"Continue Flip", "Players"}, shown{"1. Begoña: won in 4, helped": "", "2. Ane: won in 6": ""}},

		{route{"Snake", "Classic"}, shown{"Best": "3"}},
		{route{"Continue Snake"}, shown{"Score": "2", "Best": "2", "Slow · Small · No walls": ""}},
		{route{"Snake", "Best scores"}, shown{"Iñaki Swipe": "3 points", "Ana": "0 points"}},

		{route{"Sokoban"}, shown{"First Steps": "1 of 12 solved", "Manage First Steps": ""}},
		{route{"Sokoban", "First Steps"}, shown{"Level 1: Push": "3 stars", "Level 2": "Under way", "Level 4": "Under way"}},
		{route{"Sokoban", "First Steps", "Level 1", "More", "Solutions and snapshots"}, shown{"Fewest moves": "4 moves · 3 pushes"}},
		{route{"Sokoban", "First Steps", "Level 2"}, shown{"History": "2 of 2", "Pushes": "1"}},
		{route{"Sokoban", "First Steps", "Level 4"}, shown{"History": "5 of 5", "Pushes": "2"}},
		{route{"Sokoban", "Last random level"}, shown{"Par": "33", "Hard": "", "Board": "9 by 8 cells"}},

		{route{"BoolPool"}, shown{"Greedy · Your turn": "Points 1–2", "Apart · Cream’s turn": "Rounds 0–1", "Greedy · Greedy won": "Points 1–3"}},
	} {
		t.Run(strings.Join(c.route, ">"), func(t *testing.T) {
			p := importReleased(t)
			p.Restart()
			open(p, c.route...)
			for name, value := range c.want {
				if got := p.Node(name).Value; !strings.Contains(got, value) {
					t.Errorf("%s is %q, want %q", name, got, value)
				}
			}
			if !p.App.Env().UI.Dark {
				t.Error("the dark theme is lost")
			}
		})
	}
}

func TestABestThatSolvesNothingDoesNotReplaceARealOne(t *testing.T) {
	bad, err := os.ReadFile("testdata/backup-bad-best.json")
	if err != nil {
		t.Fatal(err)
	}
	p := importReleased(t)
	p.Drop("bad.json", bad)
	open(p, "OK", "Sokoban", "First Steps", "Level 1", "More", "Solutions and snapshots")
	p.Expect("Fewest moves", "4 moves · 3 pushes")
}
