package sokoban

import (
	"math/rand/v2"
	"testing"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/levels"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

type mute struct{ ui.Host }

func (mute) Sound(assets.Sound, float32, float32) {}
func (mute) Buzz()                                {}

func TestAnimatorCatchesUpWithAnyPlay(t *testing.T) {
	dice, f := rand.New(rand.NewPCG(1, 2)), ui.NewFrame(&ui.Context{Host: mute{}}, ui.Amber)
	for i, entry := range levels.Packs()[3].Entries {
		level, _ := entry.Level()
		r := new(screens).newBoard(forwards{sokoban.NewGame(level)}, 0, view{})
		if i%2 == 1 {
			r = new(screens).newBoard(sokoban.NewReverseGame(level), 0, view{})
		}
		r.animator.picture.Turn(boardview.Orient(level, sokoban.Symmetry(i)%sokoban.Symmetries))
		for range 2000 {
			if dice.IntN(8) == 0 {
				r.Seek(dice.IntN(r.rules.HistoryLen() + 1))
			} else {
				r.move(sokoban.Push(sokoban.Direction(dice.IntN(4))))
			}
			f.Dt = []float32{0, 0, 1.0 / 60, 0.25}[dice.IntN(4)]
			r.animator.update(f)
		}
		f.Dt = walkTime + 0.01
		r.animator.update(f)
		if r.animator.robot != r.rules.Robot() {
			t.Fatalf("%s: the robot is shown at %v, and is at %v", entry.Title, r.animator.robot, r.rules.Robot())
		}
		width, height := level.Size()
		for i := range width * height {
			if cell := (sokoban.Cell{X: i % width, Y: i / width}); r.animator.picture.At(cell) != r.rules.At(cell)&^sokoban.Robot {
				t.Fatalf("%s: the picture differs from the game at %v", entry.Title, cell)
			}
		}
	}
}
