package boardview

import (
	"cmp"
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Paint draws the board, with its fence, into a square.
func (v *View) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	defer c.Restore(c.Save())
	if v.Classic && v.game.Setup().IsClassic() {
		v.paintClassic(c, r.Inset(ui.Small))
		return
	}
	colors := paletteOf(&f.Theme, groundOf(v.game.Setup()))
	v.paintGround(f, c, r, &colors)
	for _, block := range v.game.Blocks() {
		paintStone(c, block, &colors)
	}
	v.paintFlowers(c)
	v.paintPortals(c)
	v.ghost.paint(c, &colors)
	v.paintLocks(c, &colors)
	v.paintFruit(c, &colors)
	for i := range v.actors() {
		v.actors()[i].paint(c, colors.wearing(cmp.Or(v.Skin, Plain).ofSnake(i)))
	}
	v.paintHedgehogs(c, &colors)
	for i := range v.actors() {
		v.actors()[i].paintCrash(c)
	}
	if v.PointsOutFirst {
		mark := geom.Around(middle(v.game.Segment(0).Cell), 1.3, 1.3).Move(0, -1.3)
		c.Sprite(assets.IconDown, mark, f.Theme.Ink)
	}
}

// paintGround draws the fence and the lawn, and makes the cell the unit of all that follows.
func (v *View) paintGround(f *ui.Frame, c *paint.Canvas, r geom.Rect, colors *palette) {
	side, fence := v.game.Side(), geom.Clamp(r.W/48, 4, 14)
	field, frame := r.Inset(fence), geom.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H + 3}
	for i := range v.actors() {
		if crash, dead := v.game.Snake(i).Crash(); dead {
			c.Translate(unit(crash.Heading).Mul(fence * ui.Shake(min(1, 2.5*v.ended))))
			break
		}
	}
	if v.game.Wraps() {
		f.Theme.Raised(c, frame, 1.8*fence, f.Theme.Card, 0)
		paintOpenEdge(c, field.Inset(-fence*0.5), side, fence*0.3, f.Theme.Deep.Alpha(0.6))
		c.Clip(field)
	} else {
		f.Theme.Raised(c, frame, 1.8*fence, colors.fence, 0)
		c.Box(field.Inset(-1.5), fence*0.8+1.5, ui.Shade(colors.fence))
	}
	c.Box(field, fence*0.8, colors.lawn)
	enterCells(c, field, float32(side))
	paintLawn(c, side, colors.mown)
}

var petals = [...]paint.Color{cream, 0xF79BB5FF, 0xC79BDBFF, 0xF4805FFF}

// paintFlowers makes the lawn bloom after a win, in a wave from the winner's head.
func (v *View) paintFlowers(c *paint.Canvas) {
	winner, won := v.game.Winner()
	if !won || winner == 1 && v.game.Setup().Opponent.IsComputer() {
		return
	}
	side, head := v.game.Side(), middle(v.game.Snake(winner).Segment(0).Cell)
	for i := range side * side {
		at, kind := snake.Cell{X: i % side, Y: i / side}, scatter(i)
		grown := geom.Clamp(3*(1.9*v.ended-middle(at).Sub(head).Len()/float32(side)), 0, 1)
		if kind%4 == 0 && grown > 0.05 && v.game.HazardAt(at) == snake.NoHazard {
			size := (0.6 + 0.1*float32(kind/4%4)) * ui.Overshoot(grown)
			paintTurned(c, assets.SnakeFlower, middle(at), size, float32(kind)+2*grown, petals[kind/16%len(petals)])
		}
	}
}

// scatter returns a number below 1024 that looks random, and is always the same for the same n.
func scatter(n int) int {
	mixed := uint32(n+1) * 0x9E3779B1
	return int((mixed ^ mixed>>15) * 0x85EBCA77 >> 22)
}

// enterCells makes the cell the unit of all that is drawn next.
func enterCells(c *paint.Canvas, field geom.Rect, side float32) {
	c.Translate(field.At(0, 0))
	c.Scale(geom.Point{}, field.W/side, field.W/side)
}

func paintLawn(c *paint.Canvas, side int, color paint.Color) {
	for y := range side {
		for x := y % 2; x < side; x += 2 {
			c.Box(geom.Rect{X: float32(x), Y: float32(y), W: 1, H: 1}, 0.2, color)
		}
	}
}

// paintOpenEdge draws a dashed line round r: there is no wall here.
func paintOpenEdge(c *paint.Canvas, r geom.Rect, dashes int, width float32, color paint.Color) {
	corners := [...]geom.Point{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1), r.At(0, 0)}
	for edge := range 4 {
		from, to := corners[edge], corners[edge+1]
		for i := range dashes {
			c.Line(from.Lerp(to, (float32(i)+0.3)/float32(dashes)), from.Lerp(to, (float32(i)+0.7)/float32(dashes)), width, color)
		}
	}
}

// paintStone draws a block as dry-stone work: a stone to each cell, no two neighbours alike.
func paintStone(c *paint.Canvas, b snake.Block, colors *palette) {
	r := geom.Rect{X: float32(b.X), Y: float32(b.Y), W: float32(b.Width), H: float32(b.Height)}.Inset(0.02)
	c.Box(r.Move(0, 0.1), 0.34, colors.shadow)
	c.Box(r, 0.34, ui.Shade(ui.Shade(colors.stone)))
	for i := range b.Width * b.Height {
		at := snake.Cell{X: b.X + i%b.Width, Y: b.Y + i/b.Width}
		kind := (at.X*3 + at.Y*at.Y*2 + at.X*at.Y) % 5
		color := colors.stone.Mix(cream, 0.07*float32(kind))
		stone := geom.Around(middle(at), 0.98, 0.98)
		saved := c.Save()
		c.Rotate(stone.Center(), math.Pi/2*float32(kind))
		c.SpriteShadow(assets.SnakeStone, stone, 0, ui.Shade(color))
		c.Restore(saved)
		paintTurned(c, assets.SnakeStone, stone.At(0.5, 0.42), 0.92, math.Pi/2*float32(kind), color)
		if kind == 1 {
			c.Sprite(assets.SnakeMoss, stone.Move(0, -0.08), colors.moss)
		}
	}
}
