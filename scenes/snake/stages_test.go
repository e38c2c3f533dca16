package snake_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/snake/bot"
)

// finished returns the records of the bot's runs of the first stages.
func finished(t testing.TB, stages int) (records []string) {
	for n := 1; n <= stages; n++ {
		game := snake.Start(snake.Setup{Stage: n}, 0)
		for game.State() == snake.Playing {
			bot.Step(game)
		}
		records = append(records, stageRecord(t, n, game)...)
	}
	return records
}

func stageRecord(t testing.TB, n int, game *snake.Game) []string {
	text, err := game.Replay().MarshalText()
	if err != nil {
		t.Fatal(err)
	}
	return []string{fmt.Sprintf("snake.stage~%d.json", n), fmt.Sprintf(`{"version":1,"id":"%d","data":{"replay":%q}}`, n, text)}
}

func TestANewcomersFirstGame(t *testing.T) {
	p := openHome(t)
	p.Wait(1)
	p.Screen("snake-home")
	p.ExpectStill("the home")
	p.Press(input.KeyEnter)
	p.Settle()
	p.Node("Press an arrow to start")
	p.Screen("snake-lesson")
	p.ExpectStill("the lesson")
	p.tap("Start")
	start := p.look()
	p.Wait(1.2)
	if p.look() != start {
		t.Fatal("the snake moved off before the count")
	}
	p.Wait(30)
	if p.Heard("Game over") {
		t.Fatal("the first stage ended a player who did nothing")
	}
	p.tap("Pause")
	twin := p.saved("snake.round")
	p.tap("Resume")
	p.playWell(twin, never)
	p.await("Next stage")
	p.Node("1 star of 3")
	p.Node("Finish within 12 s for another star.")
	p.tap("Next stage")
	p.Node("Now the fence")
	p.Screen("snake-briefing")
	p.tap("Back")
	p.Node("Stage 2 · The fence")
	p.Expect("Stages", "1 of 84 stars")
}

func TestSteeringIsTaughtOnceWhereverTheFirstGameIs(t *testing.T) {
	p := openHome(t)
	p.tap("Classic", "Play")
	p.Node("Swipe anywhere to start")
	p.tap("Back")
	if p.Has("Continue") {
		t.Error("a game that never started can be continued")
	}
	p.tap("Play", "Start")
	p.reopen()
	p.tap("New game")
	p.step()
}

func TestAStageKeepsItsFastestRunAsAGhost(t *testing.T) {
	p := openHome(t, taught...)
	p.tap("Play", "Start")
	p.playWell(p.saved("snake.round"), never)
	p.await("Next stage")
	p.Node("3 stars of 3")
	p.Wait(1.5)
	p.Screen("snake-stage-cleared")
	p.ExpectStill("a cleared stage")

	p.tap("Try again")
	twin := p.saved("snake.round")
	twin.Turn(snake.Down)
	p.Press(input.KeyDown)
	for range 3 {
		twin.Step()
		p.step()
	}
	if said := p.Node("Board").Value; !strings.Contains(said, "Ghost at column 6, row 7") {
		t.Errorf("the board says %q", said)
	}
	p.Screen("snake-stage-ghost") // whose Tab pauses the game
	p.tap("Resume")
	p.playWell(twin, never)
	p.await("Next stage")
	p.Node("1.6 s slower than your best.")
	p.Restart()
	p.tap("Snake", "Options")
	p.Screen("snake-options")
	p.tap("Ghost in stages", "Back", "Stages")
	p.Expect("Stage 1 ·", "3 stars of 3 · 5.8 s")
	p.tap("Stage 1 ·")
	if said := p.Node("Board").Value; strings.Contains(said, "Ghost") {
		t.Errorf("with the ghost switched off, the board says %q", said)
	}
}

func TestOneStageMayBeSkipped(t *testing.T) {
	p := openHome(t, slices.Concat(taught, finished(t, 5))...)
	p.tap("Stages")
	p.Screen("snake-stages")
	if p.Node("Stage 7 ·").Disabled || !p.Node("Stage 8 ·").Disabled {
		t.Errorf("want stages up to the seventh open:\n%s", p)
	}
	p.tap("Stage 6 ·", "Start")
	p.await("Try again")
	p.Node("You hit the wall.")
	p.Node("1 of 12 apples")
	p.Screen("snake-stage-lost")
	p.tap("Skip it", "Start")
	p.await("Try again")
	if p.Has("Skip it") {
		t.Error("a second stage can be skipped")
	}
	p.tap("Back")
	p.Node("Stage 7 ·")
}

func TestEachIdeaIsPlayedToItsEndOnScreen(t *testing.T) {
	all := finished(t, snake.StageCount)
	for _, n := range []int{11, 15, 21, 24, snake.StageCount} {
		p := openHome(t, slices.Concat(taught, all[:2*(n-1)])...)
		p.tap("Play", "Start")
		twin := p.saved("snake.round")
		p.playWell(twin, func() bool { return twin.Steps() == 7 })
		p.Screen(fmt.Sprint("snake-stage-", n)) // whose Tab pauses the game
		p.Restart()
		p.tap("Continue Snake")
		p.playWell(p.saved("snake.round"), never)
		p.await("Stage cleared!")
		p.Node("3 stars of 3")
	}
}

func TestAStageLeavesTheClassicGameUnderWay(t *testing.T) {
	p := openGrown(t, smallFast, 5)
	p.tap("Back", "Stages", "Stage 1 ·", "Start")
	p.step()
	p.Restart()
	p.tap("Continue Snake")
	p.Node("First bites")
	p.tap("Back", "Classic", "Continue")
	p.Expect("Score", "5")
	p.Restart()
	p.tap("Continue Snake")
	p.Expect("Score", "5")
}

func TestABackupBringsOnlyRealAndFasterFinishes(t *testing.T) {
	slow := snake.Start(snake.Setup{Stage: 1}, 0)
	for slow.State() == snake.Playing {
		if slow.Steps() < 60 {
			slow.Step()
		} else {
			bot.Step(slow)
		}
	}
	// The second and the third claim a run of another stage, and one that has not finished.
	other := openHome(t, slices.Concat(finished(t, 1), stageRecord(t, 2, slow), stageRecord(t, 3, snake.Start(snake.Setup{Stage: 3}, 0)))...)
	other.AwaitNews("set aside")
	other.Expect("Stages", "3 of 84 stars")

	p := openHome(t, stageRecord(t, 1, slow)...)
	p.Expect("Stages", "1 of 84 stars")
	p.Drop("backup.json", other.App.Env().Store.Export())
	p.Await("OK")
	p.Restart()
	p.tap("Snake")
	p.Expect("Stages", "3 of 84 stars")
}

// BenchmarkFramesStage plays the last stage, which has one of everything, beside its ghost.
func BenchmarkFramesStage(b *testing.B) {
	p := openHome(b, slices.Concat(taught, finished(b, snake.StageCount))...)
	p.Resize(1280, 800)
	p.tap("Stages", fmt.Sprint("Stage ", snake.StageCount))
	twin, seen := p.saved("snake.round"), ""
	p.Measure(b, func(int) {
		if twin.State() != snake.Playing {
			p.await("Try again")
			p.tap("Try again")
			twin = p.saved("snake.round")
		}
		if said := p.Node("Board").Value; said != seen {
			seen = said
			bot.Steer(twin, 0, snake.HardRival)
			p.Machine.Send(apptest.Keystroke(arrowKeys[twin.NextHeading()], 0)...)
			twin.Step()
		}
	})
}

func TestTheFirstSwipeAfterTwoTouchesIsATurn(t *testing.T) {
	p := openHome(t)
	p.tap("Play")
	start := p.look()
	p.Wait(3)
	if p.look() != start {
		t.Fatal("the snake did not wait for its first turn")
	}
	p.Drag(geom.Pt(180, 560), geom.Pt(180, 500))
	p.within(0.5, "a step up", func() bool { return p.look().heading == "up" })
}
