package boolpool_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// solve plays an exercise's answer by finger, and the second half of a win in two.
func solve(p *apptest.Player, task puzzle.Puzzle) {
	outcome := task.Position.Outcome(task.Answer.Shot)
	drag(p, task.Answer.Shot)
	hurry(p)
	if outcome.Choice && task.Kind.TurnsOnCorner() {
		corner := outcome.Natural
		if task.Answer.Forced {
			corner = outcome.Forced
		}
		p.Tap(cornerNames[corner])
	}
	if next := task.Judge(task.Answer, nil).Next; next != nil {
		p.Await("Now score the winning point")
		solve(p, *next)
	}
}

func TestANewcomerIsLedThroughTheLessonsToAMatch(t *testing.T) {
	p := begin(t)
	p.Press(input.KeyEnter)
	p.Settle()
	lessons := puzzle.Lessons()
	for i, lesson := range lessons {
		p.Node(fmt.Sprint("Lesson ", i+1))
		p.Wait(0.5)
		p.Screen(fmt.Sprint("boolpool-lesson-", i+1))
		solve(p, lesson.Puzzle)
		if i+1 < len(lessons) {
			p.Await(fmt.Sprintf("Lesson %d of 6", i+1))
			walk(p, "Next")
		}
	}
	p.Await("That was the last lesson")
	p.Screen("boolpool-lessons-done")
	walk(p, "Play")
	p.Node("Best of 3 · Wobble")
	p.Restart()
	walk(p, "BoolPool", "Lessons and puzzles")
	p.Expect("Lesson 6", "Solved!")
	p.Expect("Puzzle 1", "Not solved yet")
	p.Screen("boolpool-exercises")
}

func TestEachKindOfPuzzleCanBeSolved(t *testing.T) {
	p := begin(t, "Learn to play", "Back")
	for _, number := range []int{1, 11, 23, 40} {
		name := fmt.Sprint("Puzzle ", number)
		walk(p, name)
		p.Screen(fmt.Sprint("boolpool-puzzle-", number))
		solve(p, puzzle.All()[number-1])
		p.Until("the card", func() bool { return p.Has("Next") || p.Has("Done") })
		walk(p, "Back", "Back")
		p.Expect(name, "Solved!")
	}
}

func TestTheWrongCornerIsPunishedAndExplained(t *testing.T) {
	p := begin(t, "Learn to play", "Back", "Lesson 5")
	wrong := puzzle.Lessons()[4].Puzzle
	wrong.Answer.Forced = !wrong.Answer.Forced
	solve(p, wrong)
	p.Await("The shot was good, but it needed the other corner")
	p.Expect("Cream", "2 points · 0 rounds")
	p.Wait(1)
	p.Screen("boolpool-lesson-failed")
	p.DoubleTap("Try again")
	p.Wait(0.1)
	if p.Node("Shoot").Disabled {
		t.Error("the second tap played a shot")
	}
	walk(p, "Back")
	p.Expect("Lesson 5", "Not solved yet")
}

func TestHintsGiveTheDirectionAndThenThePower(t *testing.T) {
	p := begin(t, "Learn to play", "Back", "Puzzle 11")
	answer := puzzle.All()[10].Answer
	p.Press("KeyH")
	p.Expect("Shoot", fmt.Sprintf("50%% at %d°", answer.Direction))
	walk(p, "Hint", "Shoot")
	p.Await("Solved with a hint")
	walk(p, "Next", "Back")
	p.Expect("Puzzle 11", "Solved with a hint")
}

func TestAGamepadShootsAfterAHintAndFindsTheCardAgain(t *testing.T) {
	p := begin(t, "Learn to play")
	p.Press(input.PadL)
	p.Wait(0.1)
	if !says(p, regexp.MustCompile(`, A shoots\.$`)) {
		t.Errorf("the lesson does not name the gamepad's button:\n%s", p)
	}
	if got := p.Focused().Name; got != "Hint" {
		t.Fatalf("the focus is on %q", got)
	}
	underCard := p.App.Env().Frame()
	for _, step := range []struct {
		key  platform.Key
		then string
	}{{input.PadA, "Table"}, {input.PadA, "Next"}, {input.PadB, "Result"}, {input.PadA, "Next"}} {
		p.Press(step.key)
		p.Until("the focus on "+step.then, func() bool { return p.Focused().Name == step.then })
		p.Wait(0.5)
	}
	p.ExpectClearOfCard(underCard, "Table")
	walk(p, "Back")
	p.Screen("boolpool-lesson-solved")
	p.DoubleTap("Result") // Next comes up under the finger.
	p.Settle()
	p.Node("Next")
}

func TestTheSecondHintNamesTheCornerThatSolvesIt(t *testing.T) {
	p := begin(t, "Learn to play", "Back", "Lesson 5", "Hint", "Hint")
	expectHeard(t, p, "The corner to choose: Top right.")
	p.Tap("Shoot")
	hurry(p)
	p.Tap("Top right")
	p.Await("Solved with a hint")
}

func TestALessonsGuideListsItsOwnCommands(t *testing.T) {
	p := begin(t, "Learn to play")
	p.Press(input.KeyF1) // The help lists no keys for a player who uses touch.
	p.Settle()
	p.Node("Keys")
	if !p.Has("Hint") || p.Has("Shot map") {
		t.Errorf("H is the hint here, but the guide has:\n%s", p)
	}
}

func TestABackupsGradesAreMergedWithOurs(t *testing.T) {
	p := begin(t, "Learn to play")
	solve(p, puzzle.Lessons()[0].Puzzle)
	p.Await("Next")
	p.CloseScenes()
	p.Drop("backup.json", []byte(`{"format":"recreo.backup","version":1,"records":[{"name":"boolpool.solved.json",
		"text":"{\"version\":1,\"id\":\"\",\"data\":{\"aim\":1,\"2\":2}}"}]}`))
	p.Await("OK")
	walk(p, "OK", "BoolPool", "Learn to play", "Back")
	p.Expect("Lesson 1", "Solved!")
	p.Expect("Puzzle 2", "Solved!")
}

// losingOpening returns a first shot on the standard table that leaves a double.
func losingOpening(t *testing.T) pool.Shot {
	start := pool.StandardRules().Start(pool.P0)
	for direction := range pool.Direction(pool.Directions) {
		shot := pool.Shot{Power: 60, Direction: direction + 1}
		if verdict := bot.Judge(&start, pool.Code{Shot: shot}); verdict.Loses && verdict.Points+verdict.Wasted == 0 {
			return shot
		}
	}
	t.Fatal("no opening leaves a double")
	return pool.Shot{}
}

func TestTheCoachSaysWhatAShotGaveAwayAndOffersABetterOne(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Coach", "Start")
	for range 4 {
		p.Chord(platform.Shift, input.KeyUp)
		p.Chord(platform.Shift, input.KeyLeft)
	}
	p.Wait(0.5)
	p.Screen("boolpool-coach-aiming")
	drag(p, losingOpening(t))
	hurry(p)
	p.Await("Coach: that shot touches no target, and leaves the other a double.")
	p.Screen("boolpool-coach-advice")
	walk(p, "A better shot")
	p.Screen("boolpool-coach-better")
	if !slices.ContainsFunc(p.Machine.Nodes(), func(n platform.Node) bool { return strings.HasSuffix(n.Name, "no reply wins.") }) {
		t.Errorf("the screen has:\n%s", p)
	}
	walk(p, "OK", "More", "Coach")
	if p.Has("Coach") {
		t.Error("one of two people can turn the coach on again")
	}
	walk(p, "Back", "Back", "Other ways to play", "Together")
	if p.Node("Coach").Checked {
		t.Error("two people did not have to agree to the coach")
	}
}
