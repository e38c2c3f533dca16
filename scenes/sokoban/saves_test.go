package sokoban_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/platform/fake"
)

func withSaves(t *testing.T, saves map[string][]byte) player {
	machine := fake.New()
	for name, data := range saves {
		machine.Storage.Set(name, data)
	}
	return player{apptest.Start(t, machine, 1, app.Config{}), t}
}

func samples(t *testing.T) map[string][]byte {
	paths, _ := filepath.Glob("testdata/sokoban.*")
	saves := map[string][]byte{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		saves[filepath.Base(path)] = data
	}
	return saves
}

func TestSamplesOfVersion1Open(t *testing.T) {
	p := withSaves(t, samples(t))
	p.open("Continue Sokoban")
	p.Node("Round the Corner")
	p.Expect("History", "1 of 2")
	p.open("More", "View")
	if p.Node("Warn of hopeless pushes").Checked {
		t.Error("the option was not read")
	}
	p.open("Back")
	p.open("Back")
	p.Expect("Level 1: Push", "Solved: 3 stars of 3")
	p.Expect("Level 2", "Under way")
	p.open("Back")
	p.add("Mine", yard)
	p.Expect("Mine", "1 of 1 solved")
	p.expectHistory("Yard: 9 moves · 5 pushes", "Push: 4 moves · 3 pushes")
	p.playShared(packedYard("", ""))
	p.Expect("History", "2 of 3")
	p.Node("Helped")
}

func TestNonsenseSavesAreSetAside(t *testing.T) {
	for _, edit := range [][2]string{
		{`"history":"rR"`, `"history":"rr"`}, {`"played":1`, `"played":7`}, {`"byMoves":"rRRR"`, `"byMoves":"rR"`},
		{`"#@ $ #"`, `"#  $ #"`}, {`"index":1`, `"index":-1`}, {`"index":1`, `"difficulty":9`},
	} {
		saves := samples(t)
		for name, data := range saves {
			saves[name] = bytes.Replace(data, []byte(edit[0]), []byte(edit[1]), 1)
		}
		p := withSaves(t, saves)
		for _, name := range []string{"Sokoban", "First Steps", "Level 1", "Back", "Level 2"} {
			for p.Settle(); p.Has("OK"); {
				p.open("OK")
			}
			p.open(name)
		}
		p.App.Suspend()
		kept := false
		for name, data := range p.Machine.Storage.Values() {
			kept = kept || !strings.HasPrefix(name, "sokoban.") && bytes.Contains(data, []byte(edit[1]))
		}
		if !kept {
			t.Errorf("a save with %s was not set aside", edit[1])
		}
	}
}
