package sokoban

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

// cheerTime is the seconds that the board celebrates a win.
const cheerTime = 1.3

// cheering reports whether the celebration is under way, on a board small enough to draw it.
func (b *board) cheering(g boardview.Grid) bool {
	const mostCells = 600
	return b.joy > 0 && b.joy < 1 && g.Seen(b.animator.picture).Count() <= mostCells
}

// wave returns how far a cell is through the cheer that spreads from the robot, from 0 to 1.
func (b *board) wave(cell sokoban.Cell) float32 {
	const spreading = 0.45 // the share of the celebration that it takes to cross the board
	width, height := b.rules.Size()
	away := boardview.Spot(cell).Sub(b.animator.spot()).Len() / geom.Pt(float32(width), float32(height)).Len()
	return geom.Clamp((b.joy-spreading*away)/(1-spreading), 0, 1)
}

// drawBoxes paints the boxes. After a win the floor lights up in a wave, on which each box leaps and throws stars.
func (b *board) drawBoxes(c *paint.Canvas, t *ui.Theme, g boardview.Grid) {
	if !b.cheering(g) {
		b.animator.drawBoxes(c, t, g)
		return
	}
	seen := g.Seen(b.animator.picture)
	for cell := range g.Cells(seen) {
		if b.rules.Level().Inside(cell) {
			glow := ui.Pulse(b.wave(cell))
			size := g.Side * (0.5 + 0.42*glow)
			c.Box(g.Rect(cell).Centered(size, size), size/4, t.Accent.Alpha(0.6*glow))
		}
	}
	for cell := range g.Cells(seen) {
		if b.animator.picture.At(cell).Has(sokoban.Box) {
			drawLeapingBox(c, t, g.Rect(cell), b.wave(cell))
		}
	}
}

func drawLeapingBox(c *paint.Canvas, t *ui.Theme, r geom.Rect, along float32) {
	const inAir, stars = 0.7, 6
	defer c.Restore(c.Save())
	for i := range stars {
		size := r.W * 0.34 * ui.Pulse(along)
		at := r.Center().Add(geom.Polar(r.W*1.1*ui.EaseOut(along), (float32(i)+along)*2*math.Pi/stars))
		c.Sprite(assets.IconStar, geom.Around(at, size, size), starColor(t))
	}
	leap, squash := ui.Pulse(min(1, along/inAir)), 0.14*ui.Pulse(max(0, along-inAir)/(1-inAir))
	c.Translate(geom.Pt(0, -r.H*0.4*leap))
	c.Scale(r.At(0.5, 0.95), 1+squash, 1-squash+0.08*leap)
	boardview.Placed.Draw(c, t, r)
}
