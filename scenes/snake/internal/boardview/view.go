// Package boardview draws a game of Snake in motion, the pictures of snakes that
// the menus and the guide use, and the orchard behind them all.
package boardview

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/ui"
)

// View shows a game in motion: one being played, a replay, or a menu's preview.
//
// A head glides into the cell that the rules have already moved it to, so the
// picture never has to guess the next step and then correct itself.
type View struct {
	game *snake.Game
	// Classic draws a classic game as squares. Other games have things that squares cannot show.
	Classic bool
	Silent  bool
	Skin    *Skin // of the first snake; nil is Plain
	// PointsOutFirst marks the first snake, to tell a player which is theirs.
	PointsOutFirst bool

	phase  float32 // how much of the last step has been shown, from 0 to 1
	snakes [2]actor
	ghost  ghost

	food, foodBefore snake.Cell // after the last step, and before it
	// Each of these goes from 0 to 1 after the event that it is named for.
	appleGrown, bonusGrown, ended float32
	unlocked                      [len(lockColors)]float32
}

// endingTime is the seconds that a crash or a win takes to show.
const endingTime = 1.2

// Game returns the game that is shown.
func (v *View) Game() *snake.Game { return v.game }

func (v *View) actors() []actor { return v.snakes[:v.game.SnakeCount()] }

// Show starts on a game, wherever that has got to.
func (v *View) Show(game *snake.Game) {
	*v = View{game: game, Classic: v.Classic, Silent: v.Silent, Skin: v.Skin, snakes: v.snakes, phase: 1, appleGrown: 1, bonusGrown: 1}
	v.food, _ = game.Food()
	v.foodBefore = v.food
	for i := range v.actors() {
		v.snakes[i].show(game, i)
	}
	for i, lock := range game.Locks() {
		v.unlocked[i] = ui.OneIf(lock.Open)
	}
}

// Run lets that many seconds of the game pass. It calls step whenever one is
// due; step may return Nothing, to keep the snakes waiting where they are.
func (v *View) Run(f *ui.Frame, seconds float32, step func() snake.Event) {
	for steps := seconds * float32(v.game.Pace()); ; {
		steps = v.glide(f, steps)
		if v.phase < 1 || v.game.State() != snake.Playing {
			return
		}
		event := step()
		if event == snake.Nothing {
			return
		}
		v.stepped(f, event)
	}
}

// glide shows more of the last step, and returns how much of steps is left over.
func (v *View) glide(f *ui.Frame, steps float32) (rest float32) {
	before := v.phase
	v.phase, rest = min(1, before+steps), max(0, before+steps-1)
	for i := range v.actors() {
		if v.snakes[i].glide(before, v.phase) {
			v.playBite(f, i)
		}
	}
	if v.ghost.moving {
		v.ghost.glide(before, v.phase)
	}
	return rest
}

// playBite climbs a scale, an octave lower for the second snake.
func (v *View) playBite(f *ui.Frame, index int) {
	scale, a := [...]float32{1, 9. / 8, 5. / 4, 3. / 2, 5. / 3}, &v.snakes[index]
	if a.ateBonus {
		v.playSound(f, assets.SoundScore, 1)
	} else {
		v.playSound(f, assets.SoundEat, scale[(a.score-1)%len(scale)]/float32(1+index))
	}
}

func (v *View) stepped(f *ui.Frame, event snake.Event) {
	if event == snake.Crashed {
		v.playSound(f, assets.SoundCrash, 1)
		v.ghost.moving = false
	} else {
		v.phase = 0
		v.ghost.step()
	}
	for i := range v.actors() {
		v.snakes[i].stepped(event)
	}
	v.foodBefore = v.food
	v.food, _ = v.game.Food()
	if hopped := v.game.FoodIsShy() && event == snake.Moved; v.food != v.foodBefore && !hopped {
		v.appleGrown, v.foodBefore = 0, v.food
	}
	if _, timer := v.game.Bonus(); timer.Left == timer.Total && event == snake.Ate {
		v.bonusGrown = 0
		v.playSound(f, assets.SoundNotice, 1)
	}
}

func (v *View) playSound(f *ui.Frame, effect assets.Sound, pitch float32) {
	if !v.Silent {
		f.Sound(effect, 1, pitch)
	}
}

// Animate moves on all that does not keep time with the steps. Call it once a tick, after Run.
func (v *View) Animate(f *ui.Frame) {
	f.Advance(&v.appleGrown, 0.35)
	f.Advance(&v.bonusGrown, 0.35)
	if v.game.State() != snake.Playing {
		f.Advance(&v.ended, endingTime)
	}
	for i, lock := range v.game.Locks() {
		if lock.Open && v.unlocked[i] == 0 && f.Dt > 0 {
			v.playSound(f, assets.SoundPlace, 1)
		}
		if lock.Open {
			f.Advance(&v.unlocked[i], 0.45)
		}
	}
	for i := range v.actors() {
		v.snakes[i].animate(f, v.phase)
	}
	v.ghost.animate(f, v.phase)
}
