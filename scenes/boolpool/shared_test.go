package boolpool_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/boolpool/sharing"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
	"example.com/recreo/internal/share"
)

// openToday returns the day's tricks.
func openToday(t *testing.T, p *apptest.Player) []puzzle.Puzzle {
	walk(p, "Today", "BoolPool")
	p.Await("Table 1")
	p.Settle()
	tasks, err := sharing.Tasks(sharing.Rules().Daily(p.App.Env().Today(), share.NoYield))
	if err != nil {
		t.Fatal(err)
	}
	return tasks
}

func tryShot(p *apptest.Player, shot pool.Shot, answer string) {
	drag(p, shot)
	hurry(p)
	p.Await(answer)
	p.Settle()
}

func TestTheDaysTricksKeepTheSoftestShots(t *testing.T) {
	p := apptest.New(t)
	tasks := openToday(t, p)
	p.Screen("boolpool-daily")
	first := tasks[0].Answer.Shot
	card := func(power pool.Power) string { return fmt.Sprintf("%d%% · Par %d%%", power, first.Power) }
	tryShot(p, pool.Shot{Power: 100, Direction: first.Direction}, "Done with 100%. A softer shot")
	p.Expect("Table 1", card(100))
	walk(p, "Try again")
	tryShot(p, pool.Shot{Power: 5, Direction: first.Direction}, "You touched no target")
	p.Node("Next")
	tryShot(p, first, fmt.Sprintf("Done with %d%%. That makes par", first.Power)) // A drag after a miss needs no button.
	p.Screen("boolpool-daily-trick")
	walk(p, "Try again")
	tryShot(p, pool.Shot{Power: 99, Direction: first.Direction}, "Done with 99%")
	p.Press(input.KeyEnter)
	p.Settle()
	tryShot(p, miss, "Try again")

	p.Restart()
	if p.Has("Continue BoolPool") {
		t.Error("Continue would resume a shared puzzle")
	}
	openToday(t, p)
	p.Expect("Table 1", card(first.Power))
	p.Expect("Shoot", "13% at 23°")
	tryShot(p, tasks[1].Answer.Shot, "Next")
	walk(p, "Next")
	tryShot(p, tasks[2].Answer.Shot, "3 stars of 3")
	p.Node(fmt.Sprintf("%d%% power", first.Power+tasks[1].Answer.Power+tasks[2].Answer.Power))
	p.Screen("boolpool-daily-result")
	walk(p, "Try again")
	p.Expect("Shoot", fmt.Sprintf("%d%% at %d°", first.Power, first.Direction))
}

func copyCode(p *apptest.Player) string {
	p.Await("Copy")
	walk(p, "Copy")
	return p.Machine.Clipboard()
}

func TestAFriendsTricksCanBeBeatenAndWatched(t *testing.T) {
	const sunday share.Day = 9858
	tasks, _ := sharing.Tasks(sharing.Rules().Daily(sunday, share.NoYield))
	var codes []pool.Code
	for _, task := range tasks {
		codes = append(codes, pool.Code{Shot: pool.Shot{Power: 100, Direction: task.Answer.Direction}})
	}
	theirs := share.Result{Outcome: share.Outcome{Solved: true, Score: 300}, Moves: sharing.PackMoves(codes)}
	word, err := share.Code{{Game: share.BoolPool, Day: sunday, Result: &theirs}}.Write()
	if err != nil {
		t.Fatal(err)
	}
	p := apptest.New(t)
	p.Paste(word)
	p.Await("To beat: 300% power")
	for i := range tasks {
		p.Settle()
		walk(p, "Hint", "Hint", "Shoot")
		hurry(p)
		if i+1 < len(tasks) {
			p.Await("Next")
			walk(p, "Next")
		}
	}
	p.Await("You beat your friend's 300% power")
	p.Node("1 star of 3") // for the hints
	walk(p, "Their moves")
	p.Await("Watch again")
	p.Expect("Table 3", fmt.Sprintf("100%% · Par %d%%", tasks[2].Answer.Power))
	p.Screen("boolpool-watch")
}

func TestAPuzzleAndItsResultCanBeSentAndLeaveAMatchAlone(t *testing.T) {
	task := puzzle.All()[39]
	here := begin(t, "Learn to play", "Back", "Puzzle 40", "More", "Share this puzzle")
	there := begin(t, "Play against Wobble")
	there.Paste(copyCode(here))
	there.Await("From a code")
	there.Screen("boolpool-from-code")
	there.Restart()
	walk(there, "Continue BoolPool")
	there.Node("Best of 3 · Wobble")

	solve(here, task)
	here.Await("3 stars of 3")
	walk(here, "Share")
	there.Paste(copyCode(here))
	there.Await(fmt.Sprintf("To beat: %d%% power", task.Answer.Power))
	there.Settle()
	solve(there, task)
	there.Await("A tie with your friend")
	walk(there, "Their moves")
	there.Await("Watch again")
}

func TestTheFirstReleasesWinsCountBesideLessons(t *testing.T) {
	backup, err := os.ReadFile("../../internal/app/testdata/d559221-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	p := apptest.New(t)
	// Its one finished match was lost. From the other seat it is a win.
	p.Drop("backup.json", bytes.ReplaceAll(backup, []byte(`\"seat\":0,\"level\":1`), []byte(`\"seat\":1,\"level\":1`)))
	p.Await("Backup imported")
	env := p.App.Env()
	game := env.Game("boolpool")
	standing, records := game.Standing(), game.Records()
	if standing.Stars != 3 || len(records.History) != 1 || env.UI.T(records.History[0].Text) != "Greedy · You won" {
		t.Fatalf("the standing is %+v, and the records are %+v", standing, records)
	}
	walk(p, "OK", "BoolPool", "Lessons and puzzles", "Lesson 1")
	solve(p, puzzle.Lessons()[0].Puzzle)
	p.Await("New look")
	standing = game.Standing()
	if standing.Stars != 6 || standing.Done != 1 {
		t.Errorf("the standing is %+v", standing)
	}
}

func TestEveryLookDressesTheTable(t *testing.T) {
	p := begin(t, "Play against Wobble")
	env := p.App.Env()
	for _, look := range env.Game("boolpool").Looks.All[1:] {
		env.Wear("boolpool", look.ID)
		p.Screen("boolpool-look-" + string(look.ID))
	}
}

func TestTheDaysTricksByGamepadAlone(t *testing.T) {
	p := apptest.New(t)
	tasks := openToday(t, p)
	press := func(answer string, keys ...platform.Key) {
		p.Press(keys...)
		p.Await(answer)
		p.Settle()
	}
	p.ExpectStill("boolpool-daily")
	press("Try again", input.PadA)
	press("Shoot", input.PadA)
	for range tasks[1:] {
		press("Done with", input.PadY, input.PadY, input.PadA)
		press("Shoot", input.PadA)
	}
	press("1 star of 3", input.PadY, input.PadY, input.PadA)
}

func TestTheRecordsShowTheRivalsThatWereBeaten(t *testing.T) {
	machine := fake.New()
	machine.Storage.Set("boolpool.results.json", []byte(`{"version":1,"id":"","data":{"a":{"against":"wobble","won":true},
		"b":{"against":"wobble","won":true},"c":{"against":"kaboom","won":true},"d":{"against":"magpie"},"e":{"against":"friend:","won":true}}}`))
	machine.Storage.Set("boolpool.solved.json", []byte(`{"version":1,"id":"","data":{"aim":1,"2":2}}`))
	p := apptest.Start(t, machine, 1, app.Config{})
	p.Screen("boolpool-on-the-menu")
	walk(p, "Progress", "BoolPool")
	p.Node("10 stars")
	p.Node("2 solved · 2 rivals beaten")
	p.Expect("Matches won", "3 / 4")
	p.Screen("boolpool-records")
}
