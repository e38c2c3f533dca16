package snake

import (
	"strings"
	"testing"
)

// onPlan starts a game on a stage that is made for one test.
func onPlan(stage Stage) *Game {
	stage.Target, stage.growth = 9, 1
	g := &Game{}
	g.layStage(&stage)
	return g
}

func walk(g *Game, path string) {
	for _, letter := range path {
		g.Turn(Direction(strings.IndexRune("urdl", letter)))
		g.Step()
	}
}

func TestStagesAreWellFormed(t *testing.T) {
	for i, stage := range stages {
		g, rows := Start(Setup{Stage: i + 1}, 0), strings.Fields(stage.plan)
		for _, row := range rows {
			if len(row) != len(rows) || len(row) > int(Large) || strings.Trim(row, ".#>abcdefghijklmnop123KLM=+%HV") != "" {
				t.Errorf("stage %d has the row %q", i+1, row)
			}
		}
		if len(g.course.spots) < 2 || stage.ThreeStars >= stage.TwoStars {
			t.Errorf("stage %d: %d spots, and stars at %d and %d s", i+1, len(g.course.spots), stage.ThreeStars, stage.TwoStars)
		}
		for _, portal := range g.Portals() {
			for d := range Direction(4) {
				if g.HazardAt(portal[0].Toward(d)) == Wall || g.HazardAt(portal[1].Toward(d)) == Wall {
					t.Errorf("stage %d: the portal %v leads into the fence", i+1, portal)
				}
			}
		}
		for g.State() == Playing && g.Steps() < stage.Pace/2 {
			g.Step()
		}
		if g.State() != Playing {
			t.Errorf("stage %d leaves no time for the first turn", i+1)
		}
	}
}

func TestAPortalKeepsTheHeading(t *testing.T) {
	g := onPlan(Stage{plan: ".>1.. ..... ..... .1... a...b"})
	walk(g, "r")
	if got := g.Segment(0); got != (Segment{Cell: Cell{2, 3}, Heading: Right}) {
		t.Errorf("the head is at %+v", got)
	}
}

func TestADoorKillsUntilItsKeyIsTaken(t *testing.T) {
	const rows = ".>=+. .K... ..... .L... a...b"
	for path, want := range map[string]Hazard{"r": Door, "dru": NoHazard, "drur": Door} {
		g := onPlan(Stage{plan: rows})
		walk(g, path)
		if crash, _ := g.Crash(); crash.Hazard != want {
			t.Errorf("%s: hazard %d, want %d", path, crash.Hazard, want)
		}
	}
}

func TestAHedgehogTurnsAtTheSnakeAndHurtsOnlyAHeadThatEntersIt(t *testing.T) {
	const rows = "...V.. .>.... ...... ...... ...... a....b"
	g := onPlan(Stage{plan: rows})
	walk(g, "rr")
	if got := g.Hedgehogs()[0]; g.State() != Playing || got != (Hedgehog{Cell: Cell{3, 0}, Heading: Up}) {
		t.Errorf("blocked by the head: %+v", got)
	}
	g = onPlan(Stage{plan: rows})
	walk(g, "drur")
	if crash, _ := g.Crash(); crash != (Crash{Cell{3, 1}, Right, Spines}) {
		t.Errorf("run into: %+v", crash)
	}
}

func TestARipeAppleMovesOnAndAShyOneHopsAway(t *testing.T) {
	g := onPlan(Stage{stays: 3, plan: ".>.... ...... ...... ...... ...... a....b"})
	for _, want := range []Cell{{0, 5}, {0, 5}, {5, 5}} {
		g.Step()
		if g.food != want {
			t.Errorf("step %d: the ripe apple is at %v", g.Steps(), g.food)
		}
	}
	g = onPlan(Stage{shy: true, plan: "........ .>...a.. ........ ........ ........ ........ ........ b......."})
	walk(g, "rrr")
	if g.food != (Cell{6, 1}) {
		t.Errorf("the shy apple is at %v", g.food)
	}
}

func TestStarsCountWholeSeconds(t *testing.T) {
	stage := Stage{Pace: 6, ThreeStars: 10, TwoStars: 15}
	for steps, want := range map[int]int{60: 3, 61: 2, 90: 2, 91: 1} {
		if got := stage.Stars(steps); got != want {
			t.Errorf("%d steps earn %d stars", steps, got)
		}
	}
}

func TestACustomStageEndsAtItsLimit(t *testing.T) {
	stage, err := NewStage(Design{Target: 1, Pace: 5, TimeLimit: 2, Growth: 1, Wraps: true, Plan: ".>.. .... ..a. ...."})
	if err != nil {
		t.Fatal(err)
	}
	g := Start(Setup{Custom: stage}, 0)
	for g.Step() == Moved && g.Steps() < 20 {
		continue
	}
	if g.State() != OutOfTime || g.Steps() != 10 {
		t.Errorf("the state is %v after %d steps", g.State(), g.Steps())
	}
	if text, err := g.Replay().MarshalText(); err == nil {
		t.Errorf("its replay is written as %s, which names no stage", text)
	}
}

func TestAPlanThatCannotBePlayedIsRefused(t *testing.T) {
	for _, rows := range []string{"", ".>a ...", "..a ... ...", ">.a ... ...", "#>a ... ...", ".>. ... ...", ".>a .1. ...", ".>a .1. 1..", ".>a .?. ...", ".>a .=. ...", ".>a K=K ..."} {
		if _, err := NewStage(Design{Target: 1, Pace: 5, Growth: 1, Plan: rows}); err == nil {
			t.Errorf("%q is accepted", rows)
		}
	}
}
