package boolpool_test

import (
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

func TestMatchAtOneDevice(t *testing.T) {
	p := begin(t)
	p.Screen("boolpool-home")
	walk(p, "How to play")
	p.Screen("boolpool-guide")
	walk(p, "Back", "Other ways to play")
	p.Screen("boolpool-other-ways")
	walk(p, "Together")
	p.Screen("boolpool-setup")
	walk(p, "Start")
	p.Wait(0.5)
	p.Screen("boolpool-play")
	p.Expect("Table", "Coral at 400, 600. Cream at 400, 400. Targets: Top left, Top right. The table is 800 by 800, measured from the top left.")

	model, underCard := newMatch(t, 3), p.App.Env().Frame()
	for model.Result() == pool.UnderWay {
		turn := advance(t, model)
		p.Node(colourNames[turn.Before.Shooter] + "’s turn")
		playTurn(p, turn.Before, turn.Code)
		expectHeard(t, p, " plays "+turn.Code.String())
		if turn.After.Result != pool.UnderWay && model.Result() == pool.UnderWay {
			p.Wait(1)
			if turn.Round == 1 {
				p.Screen("boolpool-round-won")
			}
			p.Tap("Next round")
		}
	}
	winner, _ := model.Result().Winner()
	p.Await(colourNames[winner] + " wins the match!")
	p.Wait(3)
	p.ExpectClearOfCard(underCard, "Table")
	p.Screen("boolpool-match-won")
	p.Press(input.KeyEscape)
	p.Screen("boolpool-match-over")
	if got := transcript(p); got != model.Transcript() {
		t.Errorf("played\n%s\nwant\n%s", got, model.Transcript())
	}
	walk(p, "Result", "Play again")
	p.Node("Cream’s turn")
}

func TestDrag(t *testing.T) {
	p := begin(t, "Other ways to play", "Practice", "Start")
	origin := p.Rect("Table").At(0.5, 0.8)
	p.Drag(origin, origin.Add(geom.Pt(100, 0)), origin.Add(geom.Pt(15, 0)))
	p.Node("0 shots")
	p.Expect("Shoot", "50% at 180°")

	p.Finger(platform.PointerDown, 0, origin)
	p.Finger(platform.PointerMove, 0, origin.Add(geom.Pt(10, 8)))
	p.Screen("boolpool-drag-too-short")
	for _, step := range []struct {
		offset geom.Point
		want   string
	}{{geom.Pt(16, 0), "1% at 360°"}, {geom.Pt(0, -140), "100% at 90°"}, {geom.Pt(0, 200), "100% at 270°"}, {geom.Pt(-55, -55), "50% at 135°"}} {
		p.Finger(platform.PointerMove, 0, origin.Add(step.offset))
		p.Expect("Shoot", step.want)
	}
	p.Wait(0.3)
	p.Screen("boolpool-drag")
	p.Press(input.KeyEscape)
	p.Finger(platform.PointerUp, 0, origin.Add(geom.Pt(-55, -55)))
	p.Node("0 shots")

	walk(p, "More")
	p.Screen("boolpool-menu")
	walk(p, "Pull back")
	p.Restart()
	walk(p, "Continue")
	drag(p, pool.Shot{Power: miss.Power, Direction: miss.Direction.Turned(180)})
	p.AwaitNews("Coral plays 1B-3D, 13% at 23°: touches no target.")
	p.Tap("Undo")
	p.Node("0 shots")
}

func TestExactAim(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	p.Press(input.KeyLeft, input.KeyUp, input.PadUp)
	p.Chord(platform.Shift, input.KeyRight)
	p.Expect("Shoot", "52% at 171°")
	walk(p, "Turn anticlockwise", "Less power")
	p.Press(input.PadLeftTrigger)
	p.Expect("Shoot", "51% at 217°")
	p.Press(input.PadA, input.PadA) // the second only hurries the shot
	expectHeard(t, p, "51% at 217°: ")
	p.Node("Cream’s turn")
}

func TestCornerIsStillOwedAfterARestart(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	drag(p, scorer)
	p.Wait(0.75)
	p.Screen("boolpool-rolling")
	p.Restart()
	walk(p, "Continue")
	p.Expect("Coral", "1 point · 0 rounds")
	p.Wait(0.5)
	p.Screen("boolpool-corner")
	p.TapAt(p.Rect("Table").At(0.9, 0.1)) // not on offer
	p.Node("Choose a corner")
	p.TapAt(p.Rect("Table").At(0.1, 0.9))
	expectHeard(t, p, "Coral plays M9-S8, 98% at 224°: scores. Points 1 to 0. Cream’s turn")
	p.ExpectStill("boolpool-play")
}

func TestComputerCannotBeRolledAgain(t *testing.T) {
	p := begin(t, "Other ways to play", "Computer")
	p.Screen("boolpool-setup-computer")
	p.Wait(1) // Checking the screen has scrolled it.
	walk(p, "Beginner", "Start")
	drag(p, miss)
	hurry(p)
	p.Screen("boolpool-thinking")
	p.App.Suspend()
	saved := p.Machine.Storage.Values()
	p.AwaitNews("Beginner plays")
	want := transcript(p)
	for seed := range uint64(3) {
		machine := fake.New()
		for name, data := range saved {
			machine.Storage.Set(name, data)
		}
		again := apptest.Start(t, machine, 10+seed, app.Config{})
		walk(again, "Continue")
		again.AwaitNews("Beginner plays")
		if got := transcript(again); got != want {
			t.Errorf("after a reload the computer played\n%s\nnot\n%s", got, want)
		}
	}
}

func TestExpertWinsAgainstAPlayerWhoHardlyMoves(t *testing.T) {
	p := begin(t, "Other ways to play", "Computer", "Expert", "1", "Start")
	for !p.Has("Result") {
		drag(p, pool.Shot{Power: 1, Direction: 90})
		hurry(p)
		p.Until("the reply", func() bool { return p.Has("Your turn") || p.Has("Result") })
	}
	p.Await("Expert wins the match!")
}

func TestSetUpGivesTheTableThatWasAskedFor(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "5", "Cream", "Change the table")
	p.Screen("boolpool-setup-table")
	p.Send(platform.Event{Kind: platform.Focus, Widget: p.Node("Size of people").ID})
	p.Press(input.KeyRight)
	p.Wait(0.5)
	walk(p, "Start")
	want := pool.Setup{Rules: pool.Nudges{pool.PersonSize: pool.More}.Rules(), Rounds: 5, Opener: pool.P1}
	if got := transcript(p); !strings.HasPrefix(got, want.Header()) {
		t.Errorf("started %q, want %q", got, want.Header())
	}
	walk(p, "Back", "Other ways to play", "Together", "Change the table", "Random table")
	if p.Node("Standard").Disabled {
		t.Error("a roll left the standard table")
	}
}

func BenchmarkFramesOfAShot(b *testing.B) {
	p := begin(b, "Other ways to play", "Practice", "Start")
	p.Resize(1280, 800)
	p.Measure(b, func(frame int) {
		if frame%120 == 0 {
			p.Press(input.PadLeftTrigger, input.KeyUp, input.KeyEnter)
		}
	})
}

func TestTapThatHurriesAShotPicksNoCorner(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	drag(p, scorer)
	corner := p.Rect("Table").At(0.88, 0.88)
	p.TapAt(corner)
	p.Node("Choose a corner")
	p.TapAt(corner)
	expectHeard(t, p, "Coral plays 9M-8S")
}

func TestInterruptedDragShootsNothingAndKeepsTheAim(t *testing.T) {
	for name, interrupt := range map[string]func(*apptest.Player){
		"the phone turns": func(p *apptest.Player) { p.Resize(844, 390) },
		"a second finger": func(p *apptest.Player) { p.Finger(platform.PointerDown, 1, geom.Pt(100, 200)) },
	} {
		t.Run(name, func(t *testing.T) {
			p := begin(t, "Other ways to play", "Together", "Start")
			p.Finger(platform.PointerDown, 0, geom.Pt(180, 300))
			p.Finger(platform.PointerMove, 0, geom.Pt(230, 300))
			interrupt(p)
			p.Finger(platform.PointerMove, 0, geom.Pt(300, 130))
			p.Finger(platform.PointerUp, 0, geom.Pt(300, 130))
			p.Node("Coral’s turn")
			p.Expect("Shoot", "50% at 180°")
		})
	}
}

func TestComputerAnswersAfterARestartWithReducedMotion(t *testing.T) {
	p := begin(t, "Other ways to play", "Computer", "Beginner", "Start")
	drag(p, miss)
	p.Restart()
	p.Machine.SetConditions(platform.Conditions{ReducedMotion: true})
	walk(p, "Continue BoolPool")
	p.AwaitNews("Beginner plays")
}

func TestSetUpOffersTheLastLevelAndLength(t *testing.T) {
	p := begin(t, "Other ways to play", "Computer", "Greedy", "5", "Start", "Back", "Other ways to play", "Computer", "Start")
	p.Node("Best of 5 · Greedy")
}

func TestRulesFillTheRoomThatTheShotsDoNotNeedYet(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	p.Resize(1280, 800)
	p.Node("Four points win")
	drag(p, miss)
	hurry(p)
	p.Node("Latest shots")
	p.Node("Take turns")
	p.Screen("boolpool-first-shot")
	walk(p, "Back", "Other ways to play", "Practice", "Start")
	p.Node("Take turns")
	if p.Has("Four points win") {
		t.Error("practice has no end")
	}
}
