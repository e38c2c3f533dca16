//go:build e2e

package e2e

import (
	"testing"

	"example.com/recreo/internal/kit/platform"
)

func TestSnake(t *testing.T) {
	Play(t, func(p *Player) {
		heading := func(way string) { p.WaitValue(platform.RoleImage, "Board", "heading "+way) }
		p.Press("Snake")
		p.Press("Classic")
		p.Tap(platform.RoleRadio, "Slow")
		p.Tap(platform.RoleRadio, "No walls") // so that a slow machine has all the time it needs
		p.Press("Play")
		p.Press("Start") // after the newcomer's lesson
		heading("right")
		p.Key("w")
		heading("up")
		p.Key("ArrowLeft")
		heading("left")
		board := p.Wait(platform.RoleImage, "Board")
		p.Hold(board.At(0.5, 0.4), board.At(0.5, 0.6))
		heading("down") // before the finger lifts
		p.Release(board.At(0.5, 0.6))
		p.Shot("playing")
		p.Press("Pause")
		p.Wait(platform.RoleHeading, "Paused")
		p.Press("Back")

		p.Tap(platform.RoleRadio, "Walls")
		p.Press("New game")
		p.Hear("You hit the wall")
		p.Tap(platform.RoleTextbox, "Name")
		p.Type("Iñaki")
		p.Shot("result")
		p.Key("Enter")
		p.WaitValue(platform.RoleButton, "Iñaki", "New. Place 1")
	}, Desktop, Phone)
}

func TestSnakeForTwo(t *testing.T) {
	Play(t, func(p *Player) {
		p.Press("Snake")
		p.Press("Two players")
		p.Tap(platform.RoleRadio, "No walls")
		p.Press("Play")
		p.Press("Start")
		p.WaitValue(platform.RoleImage, "Board", "heading right")
		p.Key("w", "ArrowDown")
		p.WaitValue(platform.RoleImage, "Board", "heading up. Food")
		p.WaitValue(platform.RoleImage, "Board", "heading down.")
		p.Shot("playing")
	}, Desktop)
}
