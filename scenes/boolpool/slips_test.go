package boolpool_test

import (
	"slices"
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// expectShots fails unless the match on screen has had just these shots.
func expectShots(t *testing.T, p *apptest.Player, want ...string) {
	t.Helper()
	match, err := pool.ReadTranscript([]byte(transcript(p)))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for i := range match.Len() {
		got = append(got, match.Turn(i).Code.String())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the shots are %v, want %v", got, want)
	}
}

// beforeRoundEnd returns a match of so many rounds, and the turn that would end its first.
func beforeRoundEnd(t *testing.T, rounds int) (*pool.Match, pool.Turn) {
	model := newMatch(t, rounds)
	for {
		if turn := advance(t, model); turn.After.Result != pool.UnderWay {
			model.TakeBack()
			return model, turn
		}
	}
}

func TestPressingTwiceShootsNothing(t *testing.T) {
	endRound := func(rounds int) *apptest.Player {
		model, winning := beforeRoundEnd(t, rounds)
		p := apptest.New(t)
		p.Drop("match.txt", []byte(model.Transcript()))
		walk(p, "Resume")
		playTurn(p, winning.Before, winning.Code)
		p.Wait(2)
		return p
	}
	reach := map[string]func() *apptest.Player{
		"Start": func() *apptest.Player { return begin(t, "Other ways to play", "Together") },
		"Bottom left": func() *apptest.Player {
			p := begin(t, "Other ways to play", "Together", "Start")
			drag(p, scorer)
			hurry(p)
			return p
		},
		"Next round": func() *apptest.Player { return endRound(3) },
		"Play again": func() *apptest.Player { return endRound(1) },
	}
	presses := map[string]func(*apptest.Player, string){
		"tap": (*apptest.Player).DoubleTap,
		"Enter": func(p *apptest.Player, button string) {
			p.Send(platform.Event{Kind: platform.Focus, Widget: p.Node(button).ID})
			p.Press(input.KeyEnter)
			p.Wait(apptest.SecondTapDelay)
			p.Chord(0, input.KeyEnter)
		},
	}
	for button, open := range reach {
		for way, pressTwice := range presses {
			p := open()
			pressTwice(p, button)
			p.Wait(0.1)
			if p.Node("Shoot").Disabled || strings.Contains(transcript(p), "5K-0J") {
				t.Errorf("a second %s on %s played a shot", way, button)
			}
		}
	}
}

func TestADoubleTapOnShootPlaysOneShotHoweverShort(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	for range 5 {
		p.Chord(platform.Shift, input.KeyDown)
	}
	p.DoubleTap("Shoot")
	p.Wait(3)
	expectShots(t, p, "0K-1J")
}

func TestASwipeThatHurriesAShotPlaysNoOther(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	drag(p, miss)
	drag(p, pool.Shot{Power: 60, Direction: 90})
	p.Node("Cream’s turn")
	p.Wait(0.5)
	drag(p, pool.Shot{Power: 5, Direction: 360})
	expectShots(t, p, "1B-3D", "0Z-5X")
}

func TestADeletedMatchWaitsInRecentlyDeleted(t *testing.T) {
	p := begin(t, "Other ways to play", "Practice", "Start", "Back", "Other ways to play", "Together", "Start")
	drag(p, miss)
	walk(p, "Back")
	p.DoubleTap("Delete match")
	p.Node("Practice · Coral’s turn")
	p.Restart()
	walk(p, "Settings", "Recently deleted", "Together · Cream’s turn", "Restore", "Back", "Back", "BoolPool", "Together · Cream’s turn")
	expectShots(t, p, "1B-3D")
}

func TestTakingAShotBackCanBeUndone(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	drag(p, miss)
	walk(p, "More", "Take back last shot")
	p.Node("Coral’s turn")
	walk(p, "Undo:")
	expectShots(t, p, "1B-3D")

	walk(p, "More", "Take back last shot")
	p.Restart()
	walk(p, "Continue BoolPool", "More", "Redo")
	expectShots(t, p, "1B-3D")

	walk(p, "More", "Take back last shot")
	drag(p, pool.Shot{Power: 5, Direction: 360})
	walk(p, "Undo:")
	expectHeard(t, p, "That shot cannot come back")
	expectShots(t, p, "0Z-5X")
}

func TestPracticeRedoesWhatWasUndone(t *testing.T) {
	p := begin(t, "Other ways to play", "Practice", "Start")
	drag(p, scorer)
	hurry(p)
	p.Press("KeyZ", "KeyY")
	walk(p, "Bottom left")
	drag(p, miss)
	p.Press(input.PadX, input.KeyBackspace)
	p.Node("0 shots")
	p.Screen("boolpool-practice")
	walk(p, "Redo", "Redo")
	expectShots(t, p, "M9-S8", "1B-3D")
}

func TestAWindowLeftOnTheKeypadOverwritesNothing(t *testing.T) {
	stale := call(t)[1]
	typeCode(stale, "0Z5X")
	other := stale.SecondWindow()
	walk(other, "Continue BoolPool")
	other.Paste("1B-3D")
	stale.ComeBackFrom(other)
	walk(stale, "Play shot")
	expectHeard(t, stale, "changed in another window")
	expectShots(t, stale, "1B-3D")
}

func TestAMatchDeletedInAnotherWindowCloses(t *testing.T) {
	stale := begin(t, "Other ways to play", "Together", "Start")
	other := stale.SecondWindow()
	walk(other, "BoolPool", "Delete match")
	stale.ComeBackFrom(other)
	stale.Await("Other ways to play")
	if stale.Has("Delete match") {
		t.Error("the deleted match is listed")
	}
}

func TestABackupCannotBringASenselessMatch(t *testing.T) {
	p := apptest.New(t)
	p.Drop("backup.json", []byte(`{"format":"recreo.backup","version":1,"records":[{"name":"boolpool.match~a.json",
		"text":"{\"version\":1,\"id\":\"a\",\"data\":{\"mode\":\"apart\",\"transcript\":\"9Z-8Z\"}}"}]}`))
	p.Await("OK")
	walk(p, "OK")
	p.App.Suspend()
	for name := range p.Machine.Storage.Values() {
		if strings.Contains(name, "boolpool.match") {
			t.Errorf("%s was stored", name)
		}
	}
}

func TestHelpListsTheCommands(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	p.Press(input.KeyF1)
	p.Settle()
	p.Node("Turn the aim 45°")
	p.Node("Shot map")
}
