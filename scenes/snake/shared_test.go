package snake_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/snake/bot"
	"example.com/recreo/internal/snake/sharing"
)

// monday is 4 March 2030, whose garden has open edges.
const monday share.Day = 11021

func dayStart(t *testing.T, day share.Day) *snake.Game {
	game, err := sharing.Unpack(sharing.Rules().Daily(day, share.NoYield), nil, share.NoYield)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func (p player) pasteDay(day share.Day, friend *share.Result) {
	p.t.Helper()
	word, err := share.Code{{Game: share.Snake, Day: day, Result: friend}}.Write()
	if err != nil {
		p.t.Fatal(err)
	}
	p.Paste(word)
	p.Await("Board")
	p.Settle()
}

// copyCode shares what is on screen, and returns the message.
func (p player) copyCode() string {
	p.tap("Share", "Copy")
	return p.Machine.Clipboard()
}

func TestADaysRunResumesPausedAndLeavesTheGameUnderWay(t *testing.T) {
	p := openGrown(t, snake.Options{Size: snake.Small, Speed: snake.Slow}, 3)
	p.pasteDay(monday, nil)
	p.Node("Eat 18 apples within")
	p.Screen("snake-daily")
	p.tap("Start")
	twin := dayStart(t, monday)
	p.playWell(twin, func() bool { return twin.Score() == 4 })
	left := p.look()
	p.Restart()
	p.pasteDay(monday, nil)
	p.Wait(3)
	if p.look() != left {
		t.Fatalf("the run was left at %+v, and is now at %+v", left, p.look())
	}
	p.tap("Resume")
	p.playWell(twin, never)
	p.await("3 stars of 3")
	p.Node(fmt.Sprint(sharing.OutcomeOf(twin).Score, " points"))
	p.Screen("snake-daily-won")
	p.Press(input.KeyEscape)
	p.Settle()
	if p.Has("Board") {
		t.Error("Back from the card stops at the finished game")
	}
	p.Restart()
	p.tap("Continue Snake")
	p.Expect("Score", "3")
	if _, kept := p.Machine.Storage.Values()["snake.shared~"+monday.String()+".json"]; kept {
		t.Error("the moves of a finished run are still saved")
	}
}

func TestADaysRunEndsWhenTheTimeIsUp(t *testing.T) {
	p := openHome(t)
	p.SkipPainting = true
	p.pasteDay(monday, nil)
	p.tap("Start")
	p.within(240, "the card", func() bool { return p.Has("Time is up") })
	p.Settle()
	p.tap("Try again")
	p.Expect("Apples", "0 / 18")
	p.step()
}

func TestAFriendsDayIsRacedAsAGhostAndThenWatched(t *testing.T) {
	const sunday = monday + 6
	friend := dayStart(t, sunday)
	for bot.Step(friend) != snake.Nothing {
		continue
	}
	p := player{apptest.New(t), t}
	p.pasteDay(sunday, &share.Result{Moves: sharing.PackMoves(friend.Replay()), Outcome: sharing.OutcomeOf(friend)})
	p.Node(fmt.Sprint("To beat: ", sharing.OutcomeOf(friend).Score, " points"))
	p.Screen("snake-daily-sunday")
	p.Press(input.KeyDown)
	p.within(1, "a step", func() bool { return p.look().heading == "down" })
	if said := p.Node("Board").Value; !strings.Contains(said, "Ghost at") {
		t.Errorf("the board says %q", said)
	}
	p.await("Their moves")
	p.tap("Their moves")
	p.Screen("snake-their-moves")
	p.Press(input.KeyEnd)
	p.Expect("Apples", fmt.Sprint(friend.Score(), " / 25"))
}

func TestAStageAndARunForPointsCanBeSentWithTheirResults(t *testing.T) {
	friend := openHome(t, taught...)
	friend.tap("Play", "Start")
	twin := snake.Start(snake.Setup{Stage: 1}, 0)
	friend.playWell(twin, never)
	friend.await("Share")
	friend.Node(fmt.Sprint("5.8 s · ", sharing.OutcomeOf(twin).Score, " points"))
	p := player{apptest.New(t), t}
	p.Paste(friend.copyCode())
	p.Await(fmt.Sprint("To beat: ", sharing.OutcomeOf(twin).Score, " points"))
	p.Expect("Apples", "0 / 5")

	friend = open(t)
	friend.tap("Small", "Slow", "Play")
	start := friend.look()
	friend.tap("Pause")
	p.Paste(friend.copyCode())
	p.Await("From a code")
	if p.look() != start {
		t.Errorf("the run starts at %+v, want %+v", p.look(), start)
	}
	friend.tap("Resume")
	friend.eat(2)
	friend.awaitResult()
	p.Paste(friend.copyCode())
	p.Await("To beat: 2 points")
	p.Resize(1280, 800)
	p.Screen("snake-shared-points")
}

func TestADayIsPlayedWithAGamepadAlone(t *testing.T) {
	p := openHome(t)
	p.pasteDay(monday+1, nil)
	p.Press(input.PadY) // which does nothing here but show that there is a gamepad
	p.Node("Use the D-pad or stick to start")
	p.Screen("snake-briefing-gamepad")
	p.Press(input.PadUp)
	p.within(1, "a step up", func() bool { return p.look().heading == "up" })
	p.Node("D-pad or stick to turn.")
	p.await("Game over")
	p.Node("You hit")
	p.Press(input.PadA)
	p.Settle()
	p.Expect("Apples", "0 / 20")
	p.Press(input.PadStart)
	p.Node("Paused")
}

func TestAPlayerWithAMouseIsToldOfTheKeys(t *testing.T) {
	p := openHome(t)
	p.Finger(platform.PointerMove, platform.Mouse, geom.Pt(5, 5))
	p.pasteDay(monday+1, nil)
	p.Node("Press an arrow")
}

func TestASharedRunsSteadyFrameAllocatesNothing(t *testing.T) {
	p := openHome(t)
	p.Resize(1280, 800)
	p.pasteDay(monday+6, nil)
	p.ExpectStill("the briefing")
	frame := func() {
		p.App.Step(apptest.Tick)
		p.App.Paint()
	}
	if allocations := testing.AllocsPerRun(20, frame); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
