package boolpool_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestStoredSamplesOpen(t *testing.T) {
	machine := fake.New()
	machine.Storage.Set("boolpool.match~sample.json", sample(t, "match-v1.json"))
	machine.Storage.Set("boolpool.options.json", sample(t, "options-v1.json"))
	p := apptest.Start(t, machine, 1, app.Config{})
	walk(p, "BoolPool")
	p.Expect("Aunt · Your turn", "Points 1–0 · 3 days ago")
	walk(p, "Aunt")
	p.Expect("Cream · You", "0 points · 0 rounds")
	walk(p, "More")
	if !p.Node("Pull back").Checked {
		t.Error("the setting was not read")
	}
}

func TestSenselessSavesAreSetAside(t *testing.T) {
	for old, bad := range map[string]string{
		`"apart"`: `"chess"`, `"seat":1`: `"seat":2`, `"level":0`: `"level":7`, "9M-8S": "9Z-8Z", `"seen"`: `"pending":"0A-1A","seen"`,
		`"name"`: `"colours":[9,0],"name"`, `"played"`: `"undone":["9Z-8Z"],"played"`,
	} {
		machine := fake.New()
		machine.Storage.Set("boolpool.match~sample.json", bytes.Replace(sample(t, "match-v1.json"), []byte(old), []byte(bad), 1))
		p := apptest.Start(t, machine, 1, app.Config{Game: "boolpool"})
		p.Settle()
		if p.Has("OK") {
			walk(p, "OK")
		}
		p.Node("Other ways to play")
		if p.Has("Aunt") {
			t.Errorf("a save with %s is listed", bad)
		}
	}
}

func TestSeveralMatches(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	playTurn(p, pool.StandardRules().Start(pool.P0), pool.Code{Shot: scorer})
	walk(p, "Back", "Other ways to play", "Computer", "Greedy", "Change the table", "Random table", "Start", "Back", "Other ways to play", "Apart", "Set up a match", "Start", "Start", "More", "Name this match")
	p.Type("Name", "Maite")
	walk(p, "OK", "Back")
	p.Expect("Together · Cream’s turn", "Points 1–0 · Rounds 0–0 · Today")
	p.Node("Greedy · Your turn")
	p.Screen("boolpool-matches")
	walk(p, "Delete match")
	p.Wait(0.5)
	p.Screen("boolpool-delete")
	walk(p, "Undo:")
	p.Node("Maite · Your turn")
	walk(p, "Delete match")
	p.Restart()
	walk(p, "BoolPool")
	p.Node("Greedy")
	if p.Has("Maite") {
		t.Error("the deleted match is back")
	}
}

func TestAnotherWindowsShotIsTakenIn(t *testing.T) {
	first := begin(t, "Other ways to play", "Together", "Start")
	first.App.Suspend()
	machine := fake.New()
	machine.Storage = first.Machine.Storage
	second := apptest.Start(t, machine, 2, app.Config{})
	walk(second, "Continue")
	drag(second, miss)
	second.App.Suspend()
	first.App.Resume()
	first.Await("Cream’s turn")
}

func TestImportAndResumeInAnySeat(t *testing.T) {
	p := begin(t, "Other ways to play", "Import")
	p.Screen("boolpool-import")
	p.Machine.SetPick(platform.File{Name: "m.txt", Data: []byte("\ufeff1b3d\r\n0Z-5X\r\n1Z-3Z\r\n")})
	walk(p, "Choose a file")
	p.Await("Line 3, shot 3, “1Z-3Z”: No shot has two Zs")
	p.Screen("boolpool-import-refused")
	walk(p, "Open up to there", "Computer", "Cream")
	p.Screen("boolpool-resume")
	walk(p, "Resume")
	p.AwaitNews("Beginner plays")
	walk(p, "More", "Save transcript")
	if saved := p.Machine.Saved(); len(saved) != 1 || !bytes.Contains(saved[0].Data, []byte("1B-3D 0Z-5X ")) {
		t.Errorf("saved %q", saved)
	}
}

func TestOtherTables(t *testing.T) {
	rules := pool.StandardRules()
	rules.Table.Width, rules.Points = 1500, 12
	file := platform.File{Name: "wide.txt", Data: []byte(pool.Setup{Rules: rules, Rounds: 21}.Header() + "\n1B-3D\n")}
	p := apptest.Start(t, fake.New(), 1, app.Config{Game: "boolpool", File: &file})
	p.Await("Resume")
	walk(p, "Resume")
	p.Screen("boolpool-wide-table")
}

func TestAbsurdTableStillEnds(t *testing.T) {
	rules := pool.StandardRules()
	rules.Table.Height, rules.Table.Reach, rules.Table.Friction = 4000, 100_000, 1
	rules.Points, rules.DoubleWins, rules.Limit = 0, false, 1
	p := apptest.New(t)
	p.Drop("absurd.txt", []byte(pool.Setup{Rules: rules, Rounds: 1}.Header()))
	walk(p, "Resume")
	drag(p, pool.Shot{Power: 100, Direction: 360})
	p.Wait(6.1)
	p.Await("The match is drawn")
	p.Screen("boolpool-drawn")
	walk(p, "Review")
	awaitBot(p)
	if disc := p.Rect("Shot map"); disc.W < 300 {
		t.Errorf("the map is only %v dp wide", disc.W)
	}
	p.Screen("boolpool-review-tall")
}

func TestWhichFilesAreClaimed(t *testing.T) {
	game := apptest.New(t).App.Env().Game("boolpool")
	for text, want := range map[string]bool{
		finished(t, 1).Transcript():            true,
		"### Our match\nBOOLPOOL/9 rounds=3":   true,
		"\xff\xfe1\x00B\x00-\x003\x00D\x00":    true,
		strings.Repeat("0A-1A 0K-1A\n", 5000):  true,
		"Join me: 101-ST6":                     true,
		"; 1B-3D\n#####\n#@$.#\n#####\n3r2d\n": false,
		"Title: boolpool\n5#|#@$.#|5#":         false,
		"<SokobanLevels></SokobanLevels>":      false,
		"milk, eggs":                           false,
		"":                                     false,
	} {
		if got := game.Formats[0].Recognises(platform.File{Data: []byte(text)}); got != want {
			t.Errorf("%.40q: claimed is %v", text, got)
		}
	}
}
