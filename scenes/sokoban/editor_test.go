package sokoban_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/recreo/levels"
)

func TestTestPlaySavesNothing(t *testing.T) {
	p := atHome(t)
	p.open("My rooms")
	p.open("New room")
	p.Paste("######\n#@$.*#\n######\n")
	p.Await("Board")
	p.Settle()
	p.open("Test")
	p.walk("R")
	p.Await("Solved!")
	p.open("Play again", "Solve")
	p.Await("Solved with help")
	if p.Has("Solve it without help") {
		t.Error("a test play promises a record")
	}
	p.open("Done")
	p.open("Solve")
	p.Await("Watch")
	p.open("Watch")
	p.Wait(1)
	p.Expect("Boxes", "2/2")
	p.App.Suspend()
	for name := range p.Machine.Storage.Values() {
		if !strings.HasPrefix(name, "sokoban.draft") {
			t.Errorf("saved %s", name)
		}
	}
}

func TestSolutionsComeFromFilesAndGoToThem(t *testing.T) {
	p := playing(t, yard+"Title: Yard\nAuthor: Recreo\n\nSolution\nuuuuuuuuuu\n\nSolution\nUDURRRLLDRR\n")
	p.walk(yardSolution)
	p.Await("Solved!")
	p.open("Back")
	p.open("More", "Solutions and snapshots")
	p.Expect("Solution", "11 moves · 5 pushes")
	p.open("Back", "More")
	p.Node("By Recreo")
	p.open("Copy, paste, export", "Export this level")
	p.open("Copy")
	exported, err := levels.Parse([]byte(p.Machine.Clipboard()))
	if err != nil {
		t.Fatal(err)
	}
	if e := exported.Entries[0]; e.Title != "Yard" || e.Author != "Recreo" || !slices.Equal(e.Solutions, []string{yardSolution}) {
		t.Errorf("exported %+v", e)
	}
}
