package boardview

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const (
	up, down    = snake.Up, snake.Down
	left, right = snake.Left, snake.Right
)

// The snakes of the cover and the guide, each on a board of four cells a side.
var (
	coverSnake     = stillSnake(snake.Cell{X: 0, Y: 3}, right, right, right, up, left, left, left, up, up, right)
	turningSnake   = stillSnake(snake.Cell{X: 0, Y: 3}, right, right, right, up, up)
	eatingSnake    = stillSnake(snake.Cell{X: 3, Y: 3}, left, left, left, up, up, right, right)
	crashedSnake   = stillSnake(snake.Cell{X: 0, Y: 3}, right, up, up, right)
	firstDuellist  = stillSnake(snake.Cell{X: 2, Y: 3}, left, left, up, up)
	secondDuellist = stillSnake(snake.Cell{X: 1, Y: 0}, right, right, down, down)
	portraitSnake  = stillSnake(snake.Cell{X: 0, Y: 1}, right, up)
	edgeSnake      = stillSnake(snake.Cell{X: 1, Y: 3}, right, up, up, right, right)
)

func onPicture(f *ui.Frame, c *paint.Canvas, r geom.Rect) palette {
	enterCells(c, r, 4)
	colors := paletteOf(&f.Theme, 0)
	colors.shadow = f.Theme.Wash.Mix(paint.Black, 0.12)
	return colors
}

// PaintCover draws the picture that stands for the game.
func (s *Skin) PaintCover(f *ui.Frame, c *paint.Canvas, r geom.Rect) {
	defer c.Restore(c.Save())
	colors, p := onPicture(f, c, r).wearing(s), coverSnake
	p.face.tongue = 1
	p.face.gaze = geom.Pt(0.95, 0.3)
	p.paint(c, &colors)
	paintFruit(c, assets.SnakeApple, geom.Pt(3.3, 0.95), 1.3, &colors)
}

// The steps of How to play, in order.
const (
	GuideSteer = iota
	GuideEat
	GuideCrash
	GuideModes
	GuideStages
	GuideDuel
)

// PaintGuide draws the picture for one step of How to play.
func PaintGuide(f *ui.Frame, c *paint.Canvas, r geom.Rect, step int) {
	defer c.Restore(c.Save())
	if step == GuideModes {
		c.Clip(r.InsetXY(-ui.Small, 0))
	}
	colors := onPicture(f, c, r)
	switch step {
	case GuideSteer:
		turningSnake.paint(c, &colors)
		c.Sprite(assets.IconUp, geom.Around(geom.Pt(3.5, 0.35), 0.8, 0.8), f.Theme.Deep)
		c.Sprite(assets.SnakeSwipe, geom.Around(geom.Pt(1.4, 1.4), 2.1, 2.1), f.Theme.Deep)
	case GuideEat:
		p := eatingSnake
		p.face.mouth = 1
		paintFruit(c, assets.SnakeApple, geom.Pt(3.6, 1.5), 1, &colors)
		p.paint(c, &colors)
	case GuideCrash:
		p := crashedSnake
		p.face.dead = true
		c.Box(geom.Rect{X: 3.3, Y: 0.1, W: 0.6, H: 3.9}, 0.2, ui.Shade(colors.fence))
		c.Box(geom.Rect{X: 3.3, W: 0.6, H: 3.85}, 0.2, colors.fence)
		p.paint(c, &colors)
		c.Sprite(assets.SnakeBurst, geom.Around(geom.Pt(3.35, 1.5), 1, 1), 0)
	case GuideStages:
		paintPortal(c, geom.Pt(0.9, 1), 0, 0)
		paintKey(c, geom.Pt(3, 1), 1, 0, &colors)
		paintDoor(c, geom.Pt(3, 3), 1.2, 0)
		paintTurned(c, assets.SnakeHedgehog, geom.Pt(1, 3), 1.6, 0, 0)
	case GuideDuel:
		rival := colors.wearing(secondSkin)
		paintFruit(c, assets.SnakeApple, geom.Pt(2, 2), 1, &colors)
		firstDuellist.paint(c, &colors)
		secondDuellist.paint(c, &rival)
	case GuideModes:
		paintStone(c, snake.Block{Width: 2, Height: 1}, &colors)
		edgeSnake.paint(c, &colors)
		c.Translate(geom.Pt(-4, 0))
		edgeSnake.paint(c, &colors)
	}
}

// Paint draws a portrait, curled up in a square: of the first snake (0) in this skin, or of the second (1).
func (s *Skin) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	defer c.Restore(c.Save())
	enterCells(c, r, 2)
	c.Translate(geom.Pt(-0.18, 0.05)) // The head is wider than the tail.
	colors := paletteOf(&f.Theme, 0).wearing(s.ofSnake(index))
	colors.shadow = f.Theme.Edge
	portraitSnake.paint(c, &colors)
}

// PaintPlan draws a small map of a game's board into a square.
func PaintPlan(f *ui.Frame, c *paint.Canvas, r geom.Rect, game *snake.Game) {
	defer c.Restore(c.Save())
	colors := paletteOf(&f.Theme, groundOf(game.Setup()))
	if !game.Wraps() {
		c.Box(r, 6, colors.fence)
	}
	c.Box(r.Inset(2), 4, colors.mown)
	enterCells(c, r.Inset(2), float32(game.Side()))
	for _, b := range game.Blocks() {
		c.Fill(geom.Rect{X: float32(b.X), Y: float32(b.Y), W: float32(b.Width), H: float32(b.Height)}, ui.Shade(colors.stone))
	}
	for i, ends := range game.Portals() {
		for _, end := range ends {
			c.Ring(middle(end), 0.7, 0.6, portalColors[i])
		}
	}
	for i, lock := range game.Locks() {
		c.Sprite(assets.SnakeKey, geom.Around(middle(lock.Key), 2.4, 2.4), lockColors[i])
		for _, door := range lock.Doors {
			c.Fill(geom.Around(middle(door), 1, 1), lockColors[i])
		}
	}
	for _, h := range game.Hedgehogs() {
		c.Sprite(assets.SnakeHedgehog, geom.Around(middle(h.Cell), 2.2, 2.2), 0)
	}
	head := middle(game.Segment(0).Cell)
	c.Line(head.Sub(geom.Pt(1, 0)), head.Add(geom.Pt(0.6, 0)), 1.1, colors.bodyColor)
	food, _ := game.Food()
	c.Sprite(assets.SnakeApple, geom.Around(middle(food), 2, 2), 0)
}
