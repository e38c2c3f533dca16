package boolpool_test

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/boolpool/arena"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/boolpool/rival"
	"example.com/recreo/internal/kit/platform/fake"
	"example.com/recreo/scenes"
)

// winAgainst resumes a match that the player wins with the next shot, after pressing the buttons given.
func winAgainst(t *testing.T, p *apptest.Player, choices ...string) {
	model, winning := beforeRoundEnd(t, 1)
	p.Drop("match.txt", []byte(model.Transcript()))
	walk(p, choices...)
	playTurn(p, winning.Before, winning.Code)
	p.Await("Review")
}

func TestPlayStartsAMatchAtOneTouch(t *testing.T) {
	p := begin(t, "Play against Wobble")
	p.Expect("Wobble", "0 points · 0 rounds")
	p.Node("Coach: ")
	p.Wait(0.5)
	p.Screen("boolpool-rival")
	drag(p, miss)
	p.AwaitNews("Wobble plays")
	want := pool.Setup{Rules: coach.GentleRules(), Rounds: 3}
	if got := transcript(p); !strings.HasPrefix(got, want.Header()) {
		t.Errorf("started %q, want the gentle table", got)
	}
}

func TestTheHomeScreenResumesAMatchAndStartsNoSecond(t *testing.T) {
	p := begin(t, "Play against Wobble")
	drag(p, miss)
	p.AwaitNews("Wobble plays")
	if !says(p, regexp.MustCompile(`^Wobble [a-z ]+\.$`)) || says(p, regexp.MustCompile(`^1B-3D`)) {
		t.Errorf("the shots should be told without their codes:\n%s", p)
	}
	p.Await("Coach: your shot touches no target")
	p.Screen("boolpool-rival-replied")
	want := transcript(p)
	walk(p, "Back")
	p.Screen("boolpool-home-resume")
	walk(p, "Resume the match")
	if got := transcript(p); got != want {
		t.Errorf("opened %q, want %q", got, want)
	}
}

func TestBeatingARivalIsRecordedAndLeadsToTheNext(t *testing.T) {
	p := apptest.New(t)
	winAgainst(t, p, "Computer", "Ricochet", "Resume")
	p.Node("All matches: 1–0")
	p.Screen("boolpool-rival-beaten")
	walk(p, "Play against Magpie")
	if got := transcript(p); !strings.HasPrefix(got, "boolpool/1 table=") {
		t.Errorf("started %q, want the standard table", got)
	}
	walk(p, "Back", "Delete match", "Delete match")
	p.Restart()
	walk(p, "BoolPool")
	p.Node("Play against Magpie")
	walk(p, "Other ways to play", "Computer")
	p.Expect("Ricochet", "Won 1, lost 0")
	p.Screen("boolpool-rivals")
}

func TestEveryRivalTakesATurn(t *testing.T) {
	p := begin(t)
	for _, r := range rival.Ladder() {
		walk(p, "Other ways to play", "Computer", r.Name, "Start")
		drag(p, miss)
		p.AwaitNews(r.Name + " plays")
		walk(p, "Back")
	}
	p.Screen("boolpool-rival-matches")
}

func name(p *apptest.Player, first, second string) {
	p.Type("First player", first)
	p.Type("Second player", second)
	walk(p, "OK")
}

func nameApart(p *apptest.Player, own, friend string) {
	p.Type("Your name", own)
	p.Type("Your friend’s name", friend)
	walk(p, "OK")
}

func TestNamesAndColoursAreShownAndOfferedAgain(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Players", "Green · First player", "Pink · Second player")
	p.Screen("boolpool-players")
	name(p, "Maddalen W", "Wenceslaus")
	walk(p, "Start")
	drag(p, miss)
	p.AwaitNews("Maddalen W plays 1B-3D")
	p.Node("Wenceslaus’s turn")
	p.Screen("boolpool-named")
	p.Restart()
	walk(p, "BoolPool", "Other ways to play", "Together", "Players")
	p.Expect("Second player", "Wenceslaus")
	if !p.Node("Pink · Second player").Checked {
		t.Error("the colour was not kept")
	}
}

func TestAFriendsNameFitsEveryScreenApart(t *testing.T) {
	guest := call(t)[1]
	walk(guest, "More", "Players")
	nameApart(guest, "Maddalen W", "Wenceslaus")
	guest.Screen("boolpool-named-listening")
	walk(guest, "Enter Wenceslaus’s code")
	guest.Screen("boolpool-named-keypad")
	guest.Paste("1B-3D")
	hurry(guest)
	guest.Screen("boolpool-named-aiming")
	drag(guest, miss)
	hurry(guest)
	guest.Wait(0.5)
	guest.Screen("boolpool-named-code")
	walk(guest, "Back")
	guest.Node("Wenceslaus · ")
}

func TestAPairHasOneTallyFromEitherSeat(t *testing.T) {
	p := apptest.New(t)
	for _, names := range [][2]string{{"Ane", "Jon"}, {"Jon", "Ane"}} {
		winAgainst(t, p, "Resume")
		walk(p, "Back", "More", "Players")
		name(p, names[0], names[1])
	}
	walk(p, "Result")
	p.Node("All matches: 1–1")
	walk(p, "Back", "More", "Take back last shot", "Back", "Together · Ane won", "Result")
	p.Node("All matches: 1–0")
}

func TestAnAuthorPlaysTheirOwnBotAndReviewsItAgainstTheChampion(t *testing.T) {
	own, err := arena.NewOpponent("mine=expert")
	if err != nil {
		t.Fatal(err)
	}
	defer own.Close()
	p := apptest.Start(t, fake.New(), 1, app.Config{Game: "boolpool", Opponent: &scenes.Opponent{Name: own.Name(), Move: own.Move}})
	walk(p, "Play against mine")
	for !p.Has("Result") {
		if p.Has("Next round") {
			walk(p, "Next round")
		} else if p.Has("Your turn") {
			drag(p, pool.Shot{Power: 1, Direction: 90})
			hurry(p)
		}
		p.Until("the reply", func() bool { return p.Has("Your turn") || p.Has("Next round") || p.Has("Result") })
	}
	p.Await("Review")
	walk(p, "Review", "Next shot")
	p.Until("the champion's choice", func() bool { return !p.Node("Champion’s").Disabled })
	p.Screen("boolpool-review-champion")
	p.Tap("Played")
	expectHeard(t, p, "Champion")

	// The replay compares each of the bot's shots, and none of the player's.
	walk(p, "Hide the map")
	line := regexp.MustCompile(`^mine, .*\. Champion (agrees|(disagrees, and plays|would play) \w\w-\w\w)`)
	p.Until("the champion's opinion", func() bool { return says(p, line) })
	p.Screen("boolpool-replay-champion")
	walk(p, "Step forward")
	p.Node("Coral plays")
	if says(p, regexp.MustCompile("Champion")) {
		t.Errorf("the player's own shot is compared:\n%s", p)
	}
}

func TestABotThatFailsOrIsMissingLosesNothing(t *testing.T) {
	var fixed atomic.Bool
	move := func(context.Context, string) (string, error) {
		if !fixed.Load() {
			return "", errors.New("mine: crashed")
		}
		return "0Z-5X", nil
	}
	machine := fake.New()
	p := apptest.Start(t, machine, 1, app.Config{Game: "boolpool", Opponent: &scenes.Opponent{Name: "mine", Move: move}})
	walk(p, "Play against mine")
	drag(p, miss)
	p.Await("mine: crashed")
	other := apptest.Start(t, fakeWithSavesOf(p), 2, app.Config{})
	other.Tap("Continue BoolPool")
	other.Await("This match is against “mine”")
	other.Screen("boolpool-bot-missing")
	fixed.Store(true)
	walk(p, "Try again")
	p.AwaitNews("mine plays 0Z-5X")
}

func fakeWithSavesOf(p *apptest.Player) *fake.Machine {
	p.App.Suspend()
	defer p.App.Resume()
	machine := fake.New()
	for name, data := range p.Machine.Storage.Values() {
		machine.Storage.Set(name, data)
	}
	return machine
}

func TestAHeavyMatchKeepsItsFineShots(t *testing.T) {
	p := apptest.New(t)
	p.Drop("game.txt", []byte("boolpool/1 heavy=1\n1B-3D-5K 0Z-5X-1B"))
	walk(p, "Step through")
	p.Node("Coral plays 1B-3D-5K")
	walk(p, "Step forward", "More", "Play on from here", "Resume", "More", "Take back last shot", "Undo:")
	if got := transcript(p); !strings.HasSuffix(got, "\n1B-3D-5K\n") {
		t.Errorf("went on with %q", got)
	}
}
