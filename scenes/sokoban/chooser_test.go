package sokoban_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/saves"
)

func TestCampaignOpensInOrder(t *testing.T) {
	p := atHome(t)
	p.Expect("Garden Shed", "Solve 10 more to open")
	p.open("First Steps")
	if p.Node("Level 3").Disabled || !p.Node("Level 4").Disabled {
		t.Errorf("three levels should be open at first:\n%s", p)
	}
	p.Machine.SetConditions(platform.Conditions{ReducedMotion: true})
	p.open("Level 1")
	var news []string
	for opened := 4; opened <= 12; opened++ {
		news = append(news, fmt.Sprintf("Level %d is open", opened))
	}
	news = append(news, "4 new packs are open", "Garden Shed 2 is open", "Every level solved!")
	for level := 1; level <= 12; level++ {
		p.Node(fmt.Sprintf("%d/12 · First Steps", level))
		p.Tap("Solve")
		p.Await("Play again")
		p.Node(news[level-1])
		if level == 10 {
			p.Screen("sokoban-packs-open")
		}
		p.open("Next")
	}
	p.Node("1/12 · Garden Shed")
	p.Screen("sokoban-garden")
	p.open("Back")
	p.Node("Garden Shed")
	p.open("Back")
	p.Expect("First Steps", "12 of 12 solved")
	p.Screen("sokoban-home-later")
	p.Machine.SetConditions(platform.Conditions{Locales: "es"})
	p.Send()
	p.open("Primeros pasos")
	p.Node("Nivel 1: Empuja")
}

func TestLongCollection(t *testing.T) {
	p := atHome(t)
	id := p.add("Many", many(2000))
	p.open("Many")
	p.Await("Level 1: Room 1")
	p.open("Find a level")
	p.Type("Number or title", "1500")
	p.Press(input.KeyEnter)
	p.Settle()
	if got := p.Focused().Name; got != "Level 1500: Room 1500" {
		t.Fatalf("the focus is on %q", got)
	}
	p.Press(input.KeyEnter)
	p.Settle()
	p.Node("1500/2000 · Many")
	p.open("Back")
	library.New(p.App.Env().Store).Erase(id)
	p.Await("Packs")
	p.Node("Play")
}

func TestBadLevelsAreListed(t *testing.T) {
	p := atHome(t)
	p.add("Mixed", yard+"\n#####\n# $.#\n#####\nTitle: Lonely\n\n\n######\n#@$$.#\n######\n\n\n"+many(30)[32:])
	p.open("Mixed")
	p.Await("Level 1")
	p.Screen("sokoban-collection")
	p.open("2 levels have faults")
	p.Expect("Level 2 · Lonely", "Line 8: There is no robot.")
	p.Screen("sokoban-faults")
	p.open("Level 3")
	p.Node("Line 14: Boxes (2) and goals (1) differ.")
	p.Screen("sokoban-fault")
}

func TestRandomLevel(t *testing.T) {
	p := atHome(t)
	p.Tap("Medium")
	first := p.Await("Board").Value
	p.Settle()
	p.open("Back")
	p.open("First Steps")
	p.open("Level 1")
	p.Restart()
	p.open("Sokoban")
	p.open("Last random level")
	p.Expect("Board", first)
	p.Tap("Solve")
	p.Await("Play again")
	p.open("Next level")
	if p.Await("Board").Value == first || !p.Has("Medium") {
		t.Errorf("want another medium level:\n%s", p)
	}
}

func (p player) listedLevels() (numbers []int) {
	for _, node := range p.Machine.Nodes() {
		var number int
		if n, _ := fmt.Sscanf(node.Name, "Level %d", &number); n == 1 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func TestFindingALevel(t *testing.T) {
	p := atHome(t)
	p.add("Many", many(30))
	p.open("Many")
	p.Await("Find a level")
	p.open("Level 2")
	p.Paste("rRR")
	p.Await("Play again")
	p.open("Back", "Back", "Find a level")
	for typed, want := range map[string][]int{"0": nil, "31": nil, "-1": nil, "10": {10}, "OM 3": {3, 30}} {
		p.Type("Number or title", typed)
		if got := p.listedLevels(); !slices.Equal(got, want) || p.Has("No level matches") != (want == nil) {
			t.Errorf("%q finds %v, want %v", typed, got, want)
		}
	}
	p.Type("Number or title", "room")
	p.open("Unsolved")
	if got := p.listedLevels(); got[0] != 1 || got[1] != 3 {
		t.Errorf("the unsolved levels are %v", got)
	}
	p.Screen("sokoban-find")
	p.open("Next unsolved level")
	p.Node("3/30")
	p.open("More", "Next unsolved level")
	p.Node("4/30")
}

func TestTheWholeCampaignCanBeOpened(t *testing.T) {
	p := atHome(t)
	p.open("Harbour", "More", "Open every level", "Back", "Level 12")
	p.Node("12/12 · Harbour")
	p.Restart()
	p.open("Sokoban")
	p.Expect("Attic", "0 of 12 solved")
}

func TestSmallImportedLevelsGetAPar(t *testing.T) {
	p := playing(t, yard+"\n"+hall(40)+"\n######\n#@$ .#\n######\n")
	p.Expect("Par", "5")
	p.walk(yardSolution)
	p.Await("3 stars of 3")
	p.open("Next level")
	if p.Has("Par") {
		t.Error("a large level has a par")
	}
	p.open("Back")
	p.Expect("Level 1", "Solved: 3 stars of 3")
	saved := saves.Open(p.App.Env().Store, library.New(p.App.Env().Store))
	third, _ := sokoban.NewLevel([]string{"######", "#@$ .#", "######"})
	p.Until("the par of a level that was never opened", func() bool { return saved.Par(third.Key()) == 2 })
}

func TestSidePacksOpenAfterTheTutorial(t *testing.T) {
	p := atHome(t)
	p.Expect("Warehouse", "Solve 10 more to open")
	p.Machine.SetConditions(platform.Conditions{ReducedMotion: true})
	p.open("Play")
	for range 10 {
		p.Tap("Solve")
		p.Await("Play again")
		p.open("Next level")
	}
	p.open("Back", "Back")
	p.Expect("Attic", "Solve 12 more to open")
	for _, pack := range []string{"Gallery", "Warehouse", "Classroom"} {
		p.open(pack)
		p.Screen("sokoban-" + strings.ToLower(pack))
		p.open("Back")
	}
	p.open("Classroom", "Level 1")
	if p.Has("Going round") {
		t.Error("the lesson gives the level away")
	}
	p.walk("rrrrDDuullllddddrrurRlluLrdrruuulllldDD")
	p.Await("Going round: walking is free")
	p.Screen("sokoban-lesson")
}

func TestAFilesParCanBeBeaten(t *testing.T) {
	p := playing(t, yard+"Par: 6\n")
	p.walk(yardSolution)
	p.Await("You beat the par")
	p.Node("3 stars of 3")
}
