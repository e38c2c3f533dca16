package snake_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func TestBeatingTheRival(t *testing.T) {
	p := openHome(t, taught...)
	p.tap("Rival")
	p.Wait(1)
	p.Screen("snake-rival-menu")
	p.tap("Play")
	twin := p.saved("snake.round")
	p.playWell(twin, func() bool { return twin.Score() == 4 })
	p.Screen("snake-rival") // whose Tab pauses the game
	p.Restart()
	p.tap("Continue Snake")
	p.Expect("You", "4 / 10")
	p.playWell(twin, never)
	p.awaitResult()
	p.Node("You win!")
	p.Node("Rounds won: 1–0")
	p.Wait(1)
	p.Screen("snake-rival-beaten")
	p.tap("Harder rival")
	p.Node("Rival: Fair")
	p.awaitResult()
	p.Node("The rival wins")
	p.Node("You hit the wall.")
	p.tap("Back", "Rival")
	p.Expect("Wins", "0")
	p.tap("Easy")
	p.Expect("Wins", "1")
}

func TestTheRivalEatsWhatThePlayerLeaves(t *testing.T) {
	p := openHome(t, taught...)
	p.tap("Rival", "Hard", "No walls", "Fast", "Play")
	p.await("The rival wins")
	if p.Has("Apples: 0–0") {
		t.Errorf("the rival ate nothing:\n%s", p)
	}
}

func startTwoPlayers(t *testing.T) player {
	p := openHome(t)
	p.tap("Two players", "Small", "Play", "Start")
	return p
}

func pad(number uint8, key platform.Key) []platform.Event {
	return []platform.Event{{Kind: platform.KeyDown, Key: key, Pad: number}, {Kind: platform.KeyUp, Key: key, Pad: number}}
}

// swipeBoth has the first finger go up and the second go down, at the same time.
func (p player) swipeBoth(first, second geom.Point) {
	p.Finger(platform.PointerDown, 4, second)
	p.Finger(platform.PointerDown, 5, first)
	p.Finger(platform.PointerMove, 4, second.Add(geom.Pt(0, 40)))
	p.Finger(platform.PointerMove, 5, first.Add(geom.Pt(0, -40)))
}

func TestEachOfTwoPlayersSteersTheirOwnSnake(t *testing.T) {
	for name, steer := range map[string]func(p player){
		"keys":             func(p player) { p.Press("KeyW", input.KeyDown) },
		"two gamepads":     func(p player) { p.Send(slices.Concat(pad(1, input.PadDown), pad(0, input.PadUp))...) },
		"gamepad and keys": func(p player) { p.Press(input.PadUp, input.KeyDown) },
		// The swipes cross the middle, and still belong to the half where they began.
		"upright screen": func(p player) { p.swipeBoth(geom.Pt(300, 340), geom.Pt(60, 300)) },
		"wide screen": func(p player) {
			p.Resize(640, 360)
			p.Wait(0.5)
			p.tap("Resume")
			p.swipeBoth(geom.Pt(40, 140), geom.Pt(600, 260))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := startTwoPlayers(t)
			steer(p)
			p.expectHeadings("up")
			if said := p.Node("Board").Value; !strings.HasSuffix(said, "heading down.") {
				t.Errorf("the board says %q", said)
			}
		})
	}
}

func TestRoundsBetweenTwoPlayers(t *testing.T) {
	p := openHome(t)
	p.tap("Two players", "Small")
	p.Screen("snake-two-menu")
	p.tap("Play")
	p.Screen("snake-two-seats")
	p.tap("Start")
	p.step()
	p.Screen("snake-two-players")
	p.tap("Resume")
	p.awaitResult()
	p.Node("A draw")
	p.Node("Both snakes crashed at once.")

	p.tap("Play again")
	p.Press("KeyS")
	p.awaitResult()
	p.Node("Purple wins!")
	p.Node("Green hit the wall.")
	p.Wait(1)
	p.Screen("snake-two-result")

	p.tap("Play again")
	p.step()
	p.Press(input.KeyDown)
	p.awaitResult()
	p.Node("A head-on crash.")
	p.Node("Rounds won: 0–1")
}

func TestTheResultCardLeavesTwoPlayersBoardInView(t *testing.T) {
	for _, size := range []geom.Point{{X: 320, Y: 480}, {X: 360, Y: 640}, {X: 640, Y: 360}, {X: 1280, Y: 800}} {
		p := openHome(t)
		p.Resize(size.X, size.Y)
		p.tap("Two players", "Small", "Play", "Start")
		underCard := p.App.Env().Frame()
		p.awaitResult()
		p.Wait(1)
		p.ExpectClearOfCard(underCard, "Board")
	}
}
