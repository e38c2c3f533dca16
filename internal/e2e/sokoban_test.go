//go:build e2e

package e2e

import (
	"testing"

	"example.com/recreo/internal/kit/platform"
)

func TestSokoban(t *testing.T) {
	Play(t, func(p *Player) {
		p.Press("Sokoban")
		p.Press("Play")
		// The first level is one row of eight cells, with a box in the fourth and its goal in the seventh.
		board := p.Reveal(platform.RoleImage, "Board")
		p.Drag(board.At(3.5/8, 0.5), board.At(5.5/8, 0.5))
		p.WaitValue(platform.RoleText, "Pushes", "2")
		p.Press("Undo")
		p.WaitValue(platform.RoleText, "Pushes", "1")
		p.Shot("playing")

		p.Restart()
		p.Press("Continue Sokoban")
		p.WaitValue(platform.RoleText, "Pushes", "1")
		p.Key("ArrowRight", "d")
		p.Wait(platform.RoleImage, "3 stars")
		p.Wait(platform.RoleHeading, "Solved!")
		p.Shot("won")

		p.Press("Next level")
		p.Wait(platform.RoleHeading, "Round the Corner")
		p.Press("Hint")
		p.Hear("Push the box at")
		p.Press("Solve")
		p.Wait(platform.RoleHeading, "Solved with help")
	}, Desktop, Phone)
}
