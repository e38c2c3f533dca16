package sokoban_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/sokoban/sharing"
	"example.com/recreo/scenes"
)

func (p player) game() *scenes.Game { return p.App.Env().Game("sokoban") }

func packedYard(title, author string) share.Puzzle {
	level, _ := sokoban.NewLevel(strings.Split(strings.TrimSpace(yard), "\n"))
	return sharing.Room{Level: level, Title: title, Author: author}.Pack()
}

// recorded is what the screen of a shared level has reported.
type recorded struct {
	moves    share.Moves
	helped   bool
	tryAgain func() // set once the card is asked for
}

func (p player) playShared(puzzle share.Puzzle) *recorded {
	r := new(recorded)
	p.App.Env().Enter(p.game())
	p.game().Sharing.Play(&scenes.SharedPuzzle{
		ID: "test", Puzzle: puzzle, Title: lang.Literal("From Ana"), Caption: lang.Literal("Beat 12 moves"),
		Record: func(moves share.Moves, helped bool) func(func()) {
			r.moves, r.helped = moves, helped
			return func(tryAgain func()) { r.tryAgain = tryAgain }
		},
	})
	p.Settle()
	p.Wait(0.5)
	return r
}

func TestASharedLevelIsKeptApartFromTheGameOnItsBoard(t *testing.T) {
	p := playing(t, yard)
	p.walk("dr")
	p.CloseScenes()
	p.Settle()
	puzzle := packedYard("", "")
	p.playShared(puzzle)
	p.Expect("Moves", "0")
	p.walk(yardSolution[:4])
	p.Restart()

	result := p.playShared(puzzle)
	p.Expect("Moves", "4")
	p.walk(yardSolution[4:])
	outcome, err := sharing.Rules().Replay(puzzle, result.moves, share.NoYield)
	if outcome != (share.Outcome{Solved: true, Score: 9}) || result.helped || result.tryAgain != nil {
		t.Fatalf("at the winning move: %+v, %v, %+v", outcome, err, result)
	}
	p.Until("the card", func() bool { return result.tryAgain != nil })
	p.App.Suspend()
	for name := range p.Machine.Storage.Values() {
		if strings.HasPrefix(name, "sokoban.shared") || strings.HasPrefix(name, "sokoban.best") {
			t.Errorf("%s is stored after the win", name)
		}
	}
	result.tryAgain()
	p.Wait(0.5)
	p.Expect("Moves", "0")
	p.Tap("Solve")
	p.Until("a helped result", func() bool { return result.helped })

	p.CloseScenes()
	p.Settle()
	p.open("Continue Sokoban")
	p.Await("1/1 · Mine")
	p.expectCounts(2, 0)
}

func TestADaysLevelTellsANewcomerWhatToDo(t *testing.T) {
	p := player{apptest.New(t), t}
	p.playShared(sharing.Rules().Daily(9856, share.NoYield))
	p.Node("Push every box onto a goal, in few moves.")
	p.Node("Par")
	p.Screen("sokoban-daily")
	p.ExpectStill("a day's level")
	p.open("Back")
	if standing := p.game().Standing(); standing.Resumes != nil || p.App.Env().Depth() != 1 {
		t.Errorf("it left %+v", standing)
	}
}

func TestASharedAttemptThatLosesToAnotherHasATitle(t *testing.T) {
	begin := func(moves string) player {
		p := player{apptest.New(t), t}
		p.playShared(packedYard("", ""))
		p.walk(moves)
		p.open("Back")
		return p
	}
	here, there := begin("u"), begin("d")
	here.Drop("backup.json", there.App.Env().Store.Export())
	here.Await("OK")
	here.open("OK", "Settings", "Recently deleted")
	here.Node("Daily or shared level")
}

func TestASharedRoomCanBeKeptOnce(t *testing.T) {
	p := player{apptest.New(t), t}
	p.playShared(packedYard("Backyard", "Ana"))
	p.open("More")
	p.Node("By Ana")
	p.open("Keep in My rooms", "More", "Keep in My rooms", "Back", "Sokoban")
	p.Expect("My first collection", "0 of 1 solved")
	p.open("My rooms")
	p.Node("Backyard")
}

func TestAFriendPlaysAResultAndThenWatchesIt(t *testing.T) {
	p := playing(t, yard)
	p.walk("du" + yardSolution)
	p.Await("Play again")
	p.open("Share", "Copy")

	friend := player{apptest.New(t), t}
	friend.Paste(p.Machine.Clipboard())
	friend.Await("Board")
	friend.Wait(0.5)
	friend.walk(yardSolution)
	friend.Await("Their moves")
	friend.Wait(1)
	friend.Screen("sokoban-beaten")
	friend.open("Their moves")
	friend.Wait(3)
	friend.expectCounts(11, 5)
}

func (p player) expectHistory(want ...string) {
	p.t.Helper()
	var got []string
	for _, event := range p.game().Records().History {
		got = append(got, p.App.Env().UI.T(event.Text))
	}
	if strings.Join(got, "; ") != strings.Join(want, "; ") {
		p.t.Errorf("the history is %q, want %q", got, want)
	}
}

func TestWhatTheFirstReleaseStoredCountsBesideNewWins(t *testing.T) {
	backup, err := os.ReadFile("../../internal/app/testdata/d559221-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	p := player{apptest.New(t), t}
	p.drop("backup.json", backup, "Backup imported")
	if standing := p.game().Standing(); standing.Stars != 3 || standing.Done != 1 {
		t.Errorf("the standing is %+v", standing)
	}
	p.expectHistory("Push: 4 moves · 3 pushes")

	p.open("OK", "Sokoban")
	p.add("Mine", yard)
	p.open("Mine")
	p.Await("Level 1")
	p.open("Level 1")
	p.Wait(0.5)
	p.walk(yardSolution)
	p.expectHistory("Level 1: 9 moves · 5 pushes", "Push: 4 moves · 3 pushes")
	standing, records, levels := p.game().Standing(), p.game().Records(), 0
	for _, bar := range records.Chart.Bars {
		levels += bar.Of / 3
	}
	if standing.Stars != 4 || standing.Total != levels || records.Chart.Bars[0].Value != 3 || records.History[0].At.IsZero() {
		t.Errorf("the standing is %+v, and the records are %+v", standing, records)
	}
}

func TestTheSecondWinEarnsALookThatTheRobotWears(t *testing.T) {
	p := atHome(t)
	p.open("Play")
	p.walk("rRRR")
	p.Await("Solved!")
	p.open("Next level")
	p.walk("rRurDD")
	p.Await("New look: Builder")
	p.open("Back")
	p.Wait(10)
	plain := slices.Clone(p.App.Paint().Vertices())
	for _, c := range []struct {
		look  scenes.LookID
		plain bool
	}{{"builder", false}, {"from a later version", true}} {
		p.App.Env().Wear("sokoban", c.look)
		p.Send()
		if slices.Equal(p.App.Paint().Vertices(), plain) != c.plain {
			t.Errorf("%q: want the plain robot: %v", c.look, c.plain)
		}
	}
}
