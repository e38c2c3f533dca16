package snake_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
)

func TestAGameFromTheMenuToItsReplay(t *testing.T) {
	p := open(t)
	p.Wait(0.5)
	p.Screen("snake-menu")
	p.tap("How to play")
	p.Screen("snake-guide")
	p.tap("Back", "Best scores")
	p.Screen("snake-no-scores")
	p.tap("Back", "Small", "Play")
	p.eat(3)
	p.Expect("Best", "3")
	p.Wait(0.15)
	p.Screen("snake-playing") // whose Tab pauses the game
	p.Wait(0.4)
	p.Screen("snake-paused")
	p.Tap("Resume")
	p.Wait(0.4)
	p.Screen("snake-countdown")
	p.Tap("Resume")
	p.awaitResult()
	p.Node("New best!")
	if !p.Heard("You hit the wall. Score: 3.") {
		t.Errorf("the result was not announced:\n%s", p)
	}
	p.Wait(0.6)
	p.Screen("snake-result")

	p.Type("Name", "Maite")
	p.Press(input.KeyEnter)
	p.Settle()
	p.Screen("snake-table-first")
	p.Expect("Maite", "New. Place 1: 3 points. Normal · Small · Walls")
	p.tap("Maite")
	p.Wait(1.5)
	p.Screen("snake-replay")
	p.Press("KeyQ", "KeyQ", "KeyQ")
	p.Expect("Speed", "8×")
	p.within(5, "the replay's end", func() bool { return p.Has("Watch again") })
	p.Expect("Score", "3")
	p.tap("Back", "Back")
	p.Press(input.KeyEnter)
	p.Expect("Score", "0")
	p.Expect("Best", "3")
}

func TestSpeedFollowsTheClock(t *testing.T) {
	for name, speed := range map[string]int{"Slow": 6, "Normal": 10, "Fast": 15} {
		for _, rate := range []int{4, 24, 60, 144} {
			p := open(t)
			p.tap("Large", name, "No walls", "Play")
			from := p.step().head.X
			for range rate {
				p.App.Step(1 / float32(rate))
			}
			p.App.Step(0.001)
			if went := p.look().head.X - from; went != speed {
				t.Errorf("%s at %d frames a second: %d steps in a second", name, rate, went)
			}
		}
	}
}

func TestAStallDoesNotKill(t *testing.T) {
	// From column 8 a stall ends just short of the wall; from the others it would go through.
	for from := 8; from <= 11; from++ {
		p := open(t)
		p.tap("Small", "Fast", "Play")
		p.within(4, "the column", func() bool { return p.look().head.X == from })
		p.App.Step(0.24)
		p.Wait(0.35)
		p.Press(input.KeyUp)
		if s := p.look(); s.head != (snake.Cell{X: 11, Y: 5}) {
			t.Errorf("from column %d the snake did not wait at the wall for a turn: %+v", from, s)
		}
	}
}

func TestASlowDeviceStillEndsTheGame(t *testing.T) {
	p := open(t)
	p.tap("Small", "Fast", "Play")
	for range 24 {
		p.App.Step(0.25)
	}
	p.Node("Game over")
}

func TestEveryWayToSteer(t *testing.T) {
	for name, steer := range map[string]func(p player){
		"arrows":    func(p player) { p.Press(input.KeyUp, input.KeyLeft) },
		"WASD":      func(p player) { p.Press("KeyW", "KeyA") },
		"gamepad":   func(p player) { p.Press(input.PadUp, input.PadLeft) },
		"on screen": func(p player) { p.Tap("Up"); p.Tap("Left") },
		"a third turn is dropped": func(p player) {
			p.Press(input.KeyLeft, input.KeyUp, input.KeyLeft, input.KeyDown)
		},
		"one swipe, not lifted": func(p player) {
			p.Finger(platform.PointerDown, 0, geom.Pt(200, 300))
			for _, at := range []geom.Point{{X: 201, Y: 280}, {X: 200, Y: 260}, {X: 180, Y: 258}} {
				p.Finger(platform.PointerMove, 0, at)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t)
			p.tap("Slow", "On-screen arrows", "Play")
			p.step()
			p.step()
			steer(p)
			p.expectHeadings("up", "left", "left")
		})
	}
}

func TestADiagonalDragIsOneTurn(t *testing.T) {
	p := open(t)
	p.tap("Slow", "Play")
	p.step()
	at := geom.Pt(60, 620) // off the board
	p.Finger(platform.PointerDown, 0, at)
	for i := range 6 {
		at = at.Add([]geom.Point{{X: 15, Y: -19}, {X: 19, Y: -15}}[i%2])
		p.Finger(platform.PointerMove, 0, at)
	}
	p.expectHeadings("up", "up", "up")
}

func TestEveryWayToPause(t *testing.T) {
	for name, pause := range map[string]func(p player){
		"P":          func(p player) { p.Press("KeyP") },
		"Space":      func(p player) { p.Press(input.KeySpace) },
		"Start":      func(p player) { p.Press(input.PadStart) },
		"M":          func(p player) { p.Press("KeyM") },
		"Select":     func(p player) { p.Press(input.PadSelect) },
		"Tab":        func(p player) { p.Press(input.KeyTab) },
		"button":     func(p player) { p.Tap("Pause") },
		"lost focus": func(p player) { p.Send(platform.Event{Kind: platform.Suspend}) },
		"a dialog": func(p player) {
			p.App.Env().Tell(lang.Literal("News"), lang.Literal("Something happened."))
			p.Wait(1)
			p.tap("OK")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t)
			p.tap("Play")
			p.step()
			pause(p)
			before := p.look()
			p.Wait(2)
			if got := p.Focused().Name; got != "Resume" {
				t.Fatalf("the focus is on %q", got)
			}
			p.Press(input.PadStart)
			p.Press(input.KeyUp) // a turn may be readied
			p.Wait(1.6)
			if p.look() != before || !p.Heard("1") {
				t.Fatalf("it moved before the end of the countdown:\n%s", p)
			}
			p.expectHeadings("up")
		})
	}
}

func TestContinueFindsTheGameAsItWas(t *testing.T) {
	p := open(t)
	p.tap("Obstacles", "On-screen arrows", "Play")
	p.step()
	p.Screen("snake-arrows")
	before := p.look()
	p.Restart()
	p.Screen("snake-cover")
	p.tap("Continue")
	if got := p.look(); got != before {
		t.Errorf("continued at %+v, want %+v", got, before)
	}
	p.Node("Up")
	p.tap("Back")
	p.Screen("snake-home-continue")
	p.tap("Classic")
	p.Screen("snake-menu-continue")
	p.tap("Continue")
	p.awaitResult()
	p.tap("Back")
	p.Node("Size")
	if p.Has("Continue") {
		t.Error("a finished game can be continued")
	}
}

func TestARunningGameIsSavedEverySecond(t *testing.T) {
	p := open(t)
	p.tap("Large", "Play")
	p.step()
	p.Wait(1.2)
	if err := p.App.Env().Store.Flush(t.Context()); err != nil {
		t.Fatal(err)
	}
	killed := open(t, "snake.game.json", string(p.Machine.Storage.Values()["snake.game.json"]))
	killed.tap("Continue")
	if lost := p.look().head.X - killed.look().head.X; lost < 0 || lost > int(snake.Normal) {
		t.Errorf("%d steps were lost", lost)
	}
}

func TestANewGameKeepsTheBest(t *testing.T) {
	p := openGrown(t, snake.Options{Size: snake.Small, Speed: snake.Slow}, 20)
	p.tap("Continue")
	p.Expect("Score", "20")
	p.tap("Pause", "Restart")
	p.Expect("Score", "0")
	p.Expect("Best", "20")
	p.Press(input.KeyUp)
	p.expectHeadings("up")
}

func TestMashedKeysDoNotDismissTheResult(t *testing.T) {
	p := open(t)
	p.tap("Small", "Fast", "Play")
	p.within(5, "the crash", func() bool { return p.Heard("Game over") })
	crashed := p.look()
	for range 4 {
		for _, key := range []platform.Key{input.KeyEnter, input.KeyDown, input.KeySpace, "KeyR"} {
			p.Press(key)
			p.Wait(0.15)
		}
	}
	if p.look() != crashed {
		t.Fatal("a mashed key started a new game")
	}
	p.awaitResult()
	p.Press(input.KeySpace)
	p.Settle()
	p.Press(input.KeyUp)
	p.expectHeadings("up")
}

func TestFillingTheBoardWins(t *testing.T) {
	p := openGrown(t, snake.Options{Size: snake.Small, Speed: snake.Fast}, 139)
	p.tap("Continue")
	p.within(30, "the win", func() bool {
		if !strings.HasPrefix(p.Node("Board").Value, "Head") {
			return true
		}
		p.Machine.Send(apptest.Keystroke(arrowKeys[circuit(p.look().head, snake.Small)], 0)...)
		return false
	})
	p.awaitResult()
	p.Node("You win!")
	p.Wait(1)
	p.Screen("snake-won")
}

func TestTheClassicLook(t *testing.T) {
	p := openGrown(t, snake.Options{Size: snake.Medium, Speed: snake.Slow}, 25)
	p.tap("Classic look", "Continue")
	p.Wait(1.9)

	squares := func() (white, green []geom.Point) {
		vertices, board, onBlack := p.App.Paint().Vertices(), p.Rect("Board"), false
		for i := 0; i < len(vertices); i += 4 {
			v := vertices[i]
			at, side := geom.Pt(v.DstX, v.DstY), vertices[i+1].DstX-v.DstX
			switch color := [...]float32{v.ColorR, v.ColorG, v.ColorB, v.ColorA}; {
			case color == [...]float32{0, 0, 0, 1} && side > board.W/2:
				onBlack = true // The board hides the backdrop.
			case !onBlack || !board.Inset(ui.Small-1).Contains(at) || side > board.W/18:
			case color == [...]float32{1, 1, 1, 1}:
				white = append(white, at)
			case color == [...]float32{0, 1, 0, 1}:
				green = append(green, at)
			default:
				t.Fatalf("something of colour %v is drawn at %v", color, at)
			}
		}
		return white, green
	}
	p.Wait(0.2)
	seen := p.step()
	white, green := squares()
	if len(white) != seen.length || len(green) != 1 {
		t.Fatalf("%d white and %d green squares show a snake of %d", len(white), len(green), seen.length)
	}
	for p.Send(); p.look() == seen; p.Send() {
		if now, _ := squares(); !slices.Equal(now, white) {
			t.Fatal("the snake glides between two steps")
		}
	}
	if now, _ := squares(); slices.Equal(now, white) {
		t.Error("a step moved no square")
	}
	p.Screen("snake-classic")
}

func TestTurningThePhonePauses(t *testing.T) {
	p := open(t)
	p.tap("Play")
	p.step()
	p.Resize(640, 360)
	p.Wait(3)
	p.tap("Resume")
	p.step()
}

// BenchmarkFramesFullSnake plays on the largest board at the top speed, over and over from 650 cells to 670.
func BenchmarkFramesFullSnake(b *testing.B) {
	name, content := grown(b, snake.Options{Size: snake.Large, Speed: snake.Fast}, 648)
	begin := func() player {
		p := open(b, name, content)
		p.Resize(1280, 800)
		p.tap("Continue")
		p.Wait(1.4)
		return p
	}
	p := begin()
	var last snake.Cell
	p.Measure(b, func(int) {
		if p.look().length >= 670 {
			*p.Player = *begin().Player
		}
		if head := p.look().head; head != last {
			last = head
			p.Machine.Send(apptest.Keystroke(arrowKeys[circuit(head, snake.Large)], 0)...)
		}
	})
}
