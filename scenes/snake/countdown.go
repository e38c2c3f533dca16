package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const (
	beats = 3
	beat  = 0.6 // seconds
)

// countdown counts 3, 2, 1 over the board before the snake moves.
type countdown struct {
	left   float32 // seconds
	number int     // the one that is showing
}

func (d *countdown) start() { *d = countdown{left: beats * beat} }

// finished lets one tick pass, and reports whether the count has run out.
func (d *countdown) finished(f *ui.Frame) bool {
	d.left -= f.Dt
	if d.left <= 0 {
		f.Play(assets.SoundGo)
		return true
	}
	if number := min(beats, int(d.left/beat)+1); number != d.number {
		d.number = number
		f.ResetFocus()
		f.Play(assets.SoundCount)
		f.Announce(f.Number(number))
	}
	return false
}

// declare puts the number in the half of the board that the snake's head is not in, or between two snakes.
func (d *countdown) declare(f *ui.Frame, board geom.Rect, game *snake.Game) {
	at := board.At(0.5, 0.27)
	if 2*game.Segment(0).Y < game.Side() {
		at = board.At(0.5, 0.73)
	}
	if game.SnakeCount() > 1 {
		at = board.Center()
	}
	side := geom.Clamp(board.W/4.5, 60, 112)
	if d.number > 0 {
		f.Art(geom.Around(at, side, side+3), d, 0)
	}
}

func (d *countdown) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	if age := (float32(d.number)*beat - d.left) / 0.25; age < 1 && !f.ReducedMotion {
		scale := 0.5 + 0.5*ui.Overshoot(max(0, age))
		c.Scale(r.Center(), scale, scale)
	}
	style := f.Theme.Display.Centered().In(f.Theme.Deep)
	style.Size = r.W * 0.6
	c.Text(f.Number(d.number), f.Theme.Raised(c, r, r.W/2, f.Theme.Card, 0), style)
}
