package records_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
)

func TestMain(m *testing.M) { apptest.Main(m) }

func TestANewcomerHasOnlyTheFirstLookOfEachGame(t *testing.T) {
	p := apptest.New(t)
	env := p.App.Env()
	p.Tap("Progress")
	p.Screen("progress-new")
	p.ExpectStill("progress")
	for _, game := range env.Games {
		p.Tap(game.Name)
		p.Node("0 stars")
		next := game.Looks.All[1]
		p.Tap(env.UI.T(next.Name))
		p.AwaitNews(fmt.Sprint(next.Stars, " more stars earn ", env.UI.T(next.Name)))
		if worn := env.Look(game.ID); worn != "" {
			t.Errorf("%s wears %q with no stars", game.Name, worn)
		}
	}
}

// earnDaily gives a game three stars a day until it has at least so many.
func earnDaily(p *apptest.Player, game *scenes.Game, stars int) {
	env := p.App.Env()
	for ago := range (stars + 2) / 3 {
		env.Diary.Record(env.Today()-share.Day(ago+1), game.Sharing.Game, share.Result{Outcome: share.Outcome{Solved: true, Score: 9, Stars: 3}})
	}
}

func TestDailyStarsEarnLooksThatAreKept(t *testing.T) {
	p := apptest.New(t)
	env := p.App.Env()
	for i := range env.Games {
		earnDaily(p, &env.Games[i], env.Games[i].Looks.All[2].Stars)
	}
	p.Tap("Progress")
	for _, game := range env.Games {
		p.Tap(game.Name)
		p.Tap(env.UI.T(game.Looks.All[2].Name))
		p.Tap(env.UI.T(game.Looks.All[3].Name)) // not earned yet
	}
	p.Restart()
	for _, game := range p.App.Env().Games {
		if worn := p.App.Env().Look(game.ID); worn != game.Looks.All[2].ID {
			t.Errorf("%s wears %q", game.Name, worn)
		}
	}
}

func TestWhatWasDoneInTheFirstReleaseCounts(t *testing.T) {
	backup, err := os.ReadFile("../../internal/app/testdata/d559221-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	p := apptest.New(t)
	// The backup's settings would hold the screens to one language and theme.
	p.Drop("backup.json", bytes.Replace(backup, []byte(`"settings.json"`), []byte(`"unused.json"`), 1))
	p.Await("Backup imported")
	p.Tap("OK")
	p.Screen("menu-released")
	p.Tap("Progress")
	for _, game := range p.App.Env().Games {
		p.Tap(game.Name)
		p.Wait(0.5)
		p.Screen("progress-" + string(game.ID))
		if !p.Has("Records") {
			t.Errorf("%s shows no records:\n%v", game.Name, p)
		}
	}
}

func TestANewcomersPageLeadsToTheGameThatItShows(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Progress")
	p.Tap("Snake")
	p.Tap("Play Snake")
	if game := p.App.Env().Current(); game == nil || game.Name != "Snake" {
		t.Fatalf("Snake is not open:\n%v", p)
	}
	p.Tap("Back")
	if !p.App.AtMenu() {
		t.Errorf("Back from the game does not lead to the menu:\n%v", p)
	}
}
