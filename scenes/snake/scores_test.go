package snake_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func scoreRecord(id int, name string, score, size, speed, mode int) []string {
	return []string{fmt.Sprintf("snake.score~%04d.json", id), fmt.Sprintf(
		`{"version":1,"id":"%04d","data":{"name":%q,"score":%d,"options":{"size":%d,"speed":%d,"mode":%d},"replay":"lost"}}`,
		id, name, score, size, speed, mode)}
}

// expectRows checks the names in the table, from the top.
func (p player) expectRows(want ...string) {
	p.t.Helper()
	var got []string
	for _, node := range p.Machine.Nodes() {
		if strings.Contains(node.Value, "Place ") {
			got = append(got, node.Name)
		}
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("the table has %q, want %q", got, want)
	}
}

func TestTheTableSortsAndFilters(t *testing.T) {
	long := strings.Repeat("W", 40)
	p := open(t, slices.Concat(
		scoreRecord(1, "Ane", 12, 12, 6, 0), scoreRecord(2, long+"and on", 640, 26, 15, 2), scoreRecord(3, "", 12, 18, 10, 1),
		scoreRecord(4, "Ζωή 李", 31, 18, 15, 1), scoreRecord(5, "Cheat", 9999, 12, 6, 0), scoreRecord(6, "Odd", 1, 13, 6, 0),
	)...)
	p.tap("Best scores")
	p.AwaitNews("A save of Snake is damaged") // the last two are impossible
	p.Wait(6)
	p.expectRows(long, "Ζωή 李", "Ane", "Anonymous")
	p.Screen("snake-table")
	p.tap("Size", "Medium")
	p.expectRows("Ζωή 李", "Anonymous")
	p.tap("Speed", "Normal")
	p.expectRows("Anonymous")
	p.tap("Mode", "Obstacles")
	p.expectRows()
	p.Screen("snake-no-match")
	p.tap("Size", "All", "Speed", "All")
	p.expectRows(long)
	p.tap(long)
	p.Node("This score's replay is damaged.")
	p.tap("Delete score")
	p.expectRows()
}

func TestNamesAreTidiedAndRemembered(t *testing.T) {
	for typed, shown := range map[string]string{
		"": "Anonymous", "   ": "Anonymous", "  Iñaki   {0}|x ": "Iñaki {0}|x", "مريم 🐍": "مريم 🐍",
		strings.Repeat("é", 5000): strings.Repeat("é", 40),
	} {
		p := open(t)
		p.tap("Small", "Fast", "Play")
		p.awaitResult()
		p.Type("Name", typed)
		p.tap("Save score")
		p.expectRows(shown)
		p.Restart()
		p.tap("Snake", "Classic", "Play")
		p.awaitResult()
		p.Expect("Name", strings.TrimPrefix(shown, "Anonymous"))
		p.tap("Save score")
		p.expectRows(shown, shown)
	}
}

func TestATypedNameIsNotLostByPlayingAgain(t *testing.T) {
	p := open(t)
	p.tap("Small", "Fast", "Play")
	p.awaitResult()
	p.Type("Name", "Jon")
	p.tap("Play again")
	p.awaitResult()
	p.tap("Back", "Best scores")
	p.expectRows("Jon")
}

func TestTheNewEntryIsBroughtIntoView(t *testing.T) {
	var records []string
	for i := range 300 {
		records = append(records, scoreRecord(i, "Ane", 10+i, 26, 15, 2)...)
	}
	p := open(t, records...)
	p.tap("Small", "Fast", "Play")
	p.awaitResult()
	p.tap("Save score")
	if row := p.Focused(); !strings.HasPrefix(row.Value, "New. Place 301") || row.H < 44 {
		t.Errorf("the focus is on %+v", row)
	}
	p.Screen("snake-table-new")
}

func openSamples(t *testing.T) player {
	paths, _ := filepath.Glob("testdata/*.json")
	var records []string
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, filepath.Base(path), string(content))
	}
	return open(t, records...)
}

func TestVersion1SavesOpen(t *testing.T) {
	p := openSamples(t)
	p.Expect("Best", "4")
	if !p.Node("Small").Checked || !p.Node("On-screen arrows").Checked {
		t.Errorf("the preferences were not read:\n%s", p)
	}
	p.tap("Continue")
	p.Expect("Score", "2")
	p.tap("Back", "Best scores")
	p.Expect("Maite", "Place 1: 4 points. Normal · Small · Walls")
}

func TestWatchingAReplay(t *testing.T) {
	const slider = "History"
	p := openSamples(t)
	p.tap("Best scores", "Maite")
	p.step()
	p.Press(input.KeySpace)
	still := p.look()
	p.Wait(1)
	if p.look() != still {
		t.Fatal("a paused replay moved")
	}
	track := p.Rect(slider)
	p.TapAt(track.At(0.99, 0.5))
	p.Expect("Score", "4")
	p.Send(platform.Event{Kind: platform.Focus, Widget: p.Node(slider).ID})
	p.Press(input.KeyLeft)
	p.Node("Play")
	p.TapAt(track.At(0.01, 0.5))
	p.Expect("Score", "0")

	p.tap("Delete score")
	p.expectRows()
	p.Node("No scores yet")
}

func TestNonsenseSavesAreSetAside(t *testing.T) {
	p := open(t,
		"snake.preferences.json", `{"version":1,"data":{"options":{"size":5,"speed":0,"mode":9}}}`,
		"snake.best~18-10-0.json", `{"version":1,"id":"18-10-0","data":-4}`,
		"snake.game.json", `{"version":1,"data":{}}`)
	p.Expect("Best", "0")
	if !p.Heard("set aside") || p.Has("Continue") || !p.Node("Medium").Checked {
		t.Errorf("nonsense was kept:\n%s", p)
	}
}

func TestWaitingScreensComeToRest(t *testing.T) {
	p := openSamples(t)
	p.ExpectStill("the menu")
	p.tap("Continue", "Pause")
	p.ExpectStill("a paused game")
	p.tap("Resume")
	p.awaitResult()
	p.ExpectStill("the result")
	p.tap("Save score")
	p.ExpectStill("the table")
	p.tap("Maite")
	p.within(10, "the replay's end", func() bool { return p.Has("Watch again") })
	p.ExpectStill("a finished replay")
}

func TestALargeWindowShowsTheScoresToBeat(t *testing.T) {
	p := open(t, slices.Concat(scoreRecord(1, "Ane", 7, 18, 10, 0), scoreRecord(2, "Jon", 9, 12, 10, 0))...)
	p.Resize(1280, 800)
	p.tap("Play")
	p.Screen("snake-rivals")
	if !p.Has("Ane") || p.Has("Jon") {
		t.Errorf("want only the score that was made on this size:\n%s", p)
	}
}
