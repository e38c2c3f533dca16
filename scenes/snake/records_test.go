package snake_test

import (
	"os"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/app/apptest"
)

func TestWhatTheFirstReleaseStoredCountsAsStarsAndRecords(t *testing.T) {
	backup, err := os.ReadFile("../../internal/app/testdata/d559221-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	p := player{apptest.New(t), t}
	p.Drop("backup.json", backup)
	p.Await("Backup imported")
	p.tap("OK")
	p.Expect("Continue Snake", "Classic")
	p.tap("Progress", "Snake")
	p.Node("2 stars") // one for each of two modes
	p.Node("Best score: 3")
	p.Expect("Best in Classic", "3")
	p.Node("Classic · 3 points · Iñaki Swipe")
	p.Node("25 December")
	p.Screen("snake-records")
}

func TestTwoQuickStagesEarnALook(t *testing.T) {
	p := openHome(t, taught...)
	p.tap("Play", "Start")
	p.playWell(snake.Start(snake.Setup{Stage: 1}, 0), never)
	p.await("Next stage")
	p.tap("Next stage", "Start")
	p.playWell(snake.Start(snake.Setup{Stage: 2}, 0), never)
	p.await("New look: Tiger")
	p.tap("Try it on")
	if look := p.App.Env().Look("snake"); look != "tiger" {
		t.Fatalf("the snake wears %q", look)
	}
	p.Restart()
	p.tap("Progress", "Snake")
	p.Node("2 of 28 stages")
	p.Node("The fence · 3 stars of 3")
}

func TestEveryLookIsDrawnOnTheBoard(t *testing.T) {
	p := openGrown(t, snake.Options{Size: snake.Small, Speed: snake.Slow}, 14)
	p.tap("Continue")
	for _, look := range p.App.Env().Game("snake").Looks.All[1:] {
		p.App.Env().Wear("snake", look.ID)
		p.Screen("snake-look-" + string(look.ID))
	}
}
