package collections_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
)

func TestMain(m *testing.M) { apptest.Main(m) }

const (
	hall    = "#####\n#@$.#\n#####\nTitle: Hall\n\n"
	noRobot = "#####\n# $.#\n#####\nTitle: Empty\n\n"
	twoSets = "Collection: Two Rooms\nAuthor: Ana\n\n" + hall + "######\n#@$ .#\n######\nTitle: Long\n"
)

func open(p *apptest.Player, names ...string) {
	for _, name := range names {
		p.Tap(name)
		p.Settle()
	}
}

func gettingLevels(t *testing.T) *apptest.Player {
	p := apptest.New(t)
	open(p, "Sokoban", "Get levels")
	return p
}

func expectLibrary(t *testing.T, p *apptest.Player, want ...string) {
	t.Helper()
	var got []string
	for _, card := range library.New(p.App.Env().Store).List() {
		got = append(got, card.Title)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the library has %q, want %q", got, want)
	}
}

func TestEveryWayToImport(t *testing.T) {
	p := gettingLevels(t)
	p.Screen("get-levels")
	p.Machine.SetPick(platform.File{Name: "pack.txt", Data: levels.Packs()[1].Sok()})
	p.Tap("Open a file")
	p.Await("12 levels added.")
	p.Wait(0.7)
	p.Screen("imported")
	open(p, "Done")

	p.Machine.SetClipboard(hall)
	p.Type("Address", "half typed")
	p.Tap("Paste levels")
	p.Await("1 level added.")
	open(p, "Done")
	p.Drop("again.xsb", []byte(hall))
	p.Await("You already have this collection.")
	expectLibrary(t, p, levels.Packs()[1].Title, "Pasted levels")

	named := apptest.Start(t, fake.New(), 1, app.Config{Game: "sokoban", File: &platform.File{Name: "x", Data: []byte(twoSets)}})
	named.Await("2 levels added.")
	open(named, "Play")
	named.Node("Two Rooms")
	open(named, "Back")
	named.Node("Get levels")
}

func TestFilesDroppedTogetherAllArrive(t *testing.T) {
	p := apptest.New(t)
	drop := func(name, text string) platform.Event {
		return platform.Event{Kind: platform.OpenFile, File: platform.File{Name: name, Data: []byte(text)}}
	}
	p.Send(drop("a.sok", hall), drop("b.sok", twoSets))
	p.Settle()
	for range 2 {
		p.Await("Done")
		open(p, "Done")
	}
	if !p.Heard("1 level added.") || !p.Heard("2 levels added.") {
		t.Errorf("a file was not reported:\n%s", p)
	}
}

func TestBadLevelsAreListed(t *testing.T) {
	p := apptest.New(t)
	p.Drop("some.sok", []byte(hall+noRobot+"#####\n#@$. \n#####\n"))
	p.Await("2 cannot be played")
	p.Expect("Level 2 · Empty", "Line 6: There is no robot.")
	p.Expect("Level 3", "Line 12: The robot can walk out.")
	p.Wait(0.7)
	p.Screen("imported-with-faults")
	open(p, "Done")

	p.Drop("many.sok", []byte(hall+strings.Repeat(noRobot, 300)))
	p.Await("300 cannot be played")
	p.Screen("imported-with-many-faults")
	open(p, "300 cannot be played")
	p.Screen("faults")
	p.Press("End")
	p.Await("Level 301")
	p.Expect("Level 301", "Line 1501: There is no robot.")
}

func TestARefusedFileChangesNothing(t *testing.T) {
	p := gettingLevels(t)
	for want, text := range map[string]string{
		"There are no Sokoban levels in it.": "Dear Ana,",
		"This is a web page":                 "<!doctype html><html><body>Hello</body></html>",
		"Line 1: The XML is broken":          "<SokobanLevels><LevelCollection><Level><L>###",
	} {
		p.Drop("file", []byte(text))
		p.Await(want)
		open(p, "OK")
	}
	p.Machine.Storage.SetFull(true)
	p.Drop("hall.sok", []byte(hall))
	p.Await("Storage is full.")
	p.Screen("not-imported")
	expectLibrary(t, p)
}

func TestManage(t *testing.T) {
	p := apptest.New(t)
	for _, text := range []string{hall, twoSets} {
		p.Drop("One.sok", []byte(text))
		p.Await("Done")
		open(p, "Done")
	}
	p.Machine.SetFeatures(platform.Features{OwnInput: true, Share: true})
	const manage = "Manage Two Rooms"
	open(p, manage)
	p.Screen("manage")
	open(p, "Move up")
	expectLibrary(t, p, "Two Rooms", "One")
	open(p, "Delete")
	expectLibrary(t, p, "One")
	open(p, "Undo")

	for _, way := range []string{"Save as .sok", "Save as .slc", "Copy as text", "Share"} {
		open(p, manage, "Export")
		p.Await(way)
		if way == "Share" {
			p.Screen("export")
		}
		open(p, way)
	}
	saved := p.Machine.Saved()
	if saved[0].Name != "Two Rooms.sok" || saved[1].Name != "Two Rooms.slc" || !strings.HasPrefix(string(saved[1].Data), "<?xml") {
		t.Errorf("saved %s", saved)
	}
	for _, text := range []string{string(saved[0].Data), string(saved[1].Data), p.Machine.Clipboard(), p.Machine.Shared()[0]} {
		if c, err := levels.Parse([]byte(text)); err != nil || len(c.Entries) != 2 || c.Author != "Ana" || c.Entries[1].Title != "Long" {
			t.Errorf("exported %q: %v", text, err)
		}
	}

	open(p, manage, "Rename")
	p.Type("Title", "Bi gela")
	open(p, "OK")
	p.Restart()
	expectLibrary(t, p, "Bi gela", "One")
}

func TestACorrectedFileCanUpdateItsCollection(t *testing.T) {
	for _, correction := range [][2]string{{"Author: Ana", "Author: Ane"}, {"Title: Long", "Title: Longer"}, {"Two Rooms", "Two Halls"}} {
		p := apptest.New(t)
		p.Drop("a.sok", []byte(twoSets))
		p.Await("Done")
		open(p, "Done")
		p.Drop("a.sok", []byte(strings.Replace(twoSets, correction[0], correction[1], 1)))
		p.Await("You already have these levels.")
		p.Screen("import-update")
		lib := library.New(p.App.Env().Store)
		for _, step := range [][2]string{{"Update", correction[1]}, {"Undo", correction[0] + "\n"}} {
			open(p, step[0])
			c, err := lib.Load(lib.List()[0].ID, nil)
			if err != nil || len(lib.List()) != 1 || !strings.Contains(string(c.Sok()), step[1]) {
				t.Errorf("after %s, %q is missing from %+v: %v", step[0], step[1], c, err)
			}
		}
	}
}

func TestATextThatAnIntentCannotHoldIsNotShared(t *testing.T) {
	p := gettingLevels(t)
	p.Machine.SetFeatures(platform.Features{OwnInput: true, Share: true})
	p.App.Env().Share(strings.Repeat(hall, platform.MaxShared/len(hall)+1))
	p.AwaitNews("too long for a message")
	if shared := p.Machine.Shared(); len(shared) > 0 {
		t.Errorf("%d bytes were shared", len(shared[0]))
	}
}
