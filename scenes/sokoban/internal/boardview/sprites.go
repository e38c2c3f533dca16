package boardview

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// Crate is how a box looks.
type Crate uint8

// Each has a mark of its own as well as a colour.
const (
	Loose Crate = iota
	Placed
	Stuck
)

var crates = [...]*assets.Sprite{assets.SokobanCrate, assets.SokobanCratePlaced, assets.SokobanCrateStuck}

// CrateOn returns the look of a box that stands on a tile.
func CrateOn(tile sokoban.Tile) Crate {
	if tile.Has(sokoban.Goal) {
		return Placed
	}
	return Loose
}

// Draw paints the box in the square of a cell.
func (k Crate) Draw(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	c.SpriteShadow(crates[k], r.Move(0, r.H*0.05), r.W*0.08, t.Shadow)
	c.Sprite(crates[k], r, 0)
}

func drawPlainCrate(c *paint.Canvas, r geom.Rect, k Crate) {
	c.Box(r.Inset(r.W*0.07), r.W*0.16, paint.Color(crates[k].Layers[2].Color))
	if k == Placed {
		c.Sprite(assets.IconCheck, r.Inset(r.W*0.22), paint.White)
	}
}

// DrawGoal paints a goal in the square of a cell.
func DrawGoal(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	c.Sprite(assets.SokobanGoal, r, goalColor(t.Dark))
}

// DrawGoalUnder marks the edge of a goal that the robot would hide.
func DrawGoalUnder(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	c.Outline(r.Inset(r.W*0.02), r.W*wallRadius, r.W*0.05, goalColor(t.Dark))
}

// Mood is what the robot's eyes say.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Strained
	Worried
	Happy
)

var eyes = [...]*assets.Sprite{assets.SokobanEyes, assets.SokobanEyesStrained, assets.SokobanEyesWorried, assets.SokobanEyesHappy}

// Robot is a pose. The zero Robot stands still and looks at the player.
type Robot struct {
	Outfit Outfit
	Mood   Mood
	Facing geom.Point // at most 1 long
	Effort float32    // how far its hands are out, from 0 to 1
	Hop    float32    // its height over the floor, in cells
	Squash float32    // wider and lower by this share
}

// Draw paints the robot in the square of a cell.
func (b Robot) Draw(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	defer c.Restore(c.Save())
	side, feet := r.W, r.At(0.5, 0.92)
	c.Translate(b.Facing.Mul(side * 0.1 * b.Effort))
	c.Shadow(geom.Around(feet, side*0.72, side*0.2), side, side*0.08, t.Shadow)
	c.Translate(geom.Pt(0, -side*b.Hop))
	c.Rotate(feet, b.Facing.X*b.Effort*0.1)
	c.Scale(feet, 1+b.Squash, 1-b.Squash)
	b.Outfit.drawBody(c, r)
	look := geom.Pt(b.Facing.X*side*0.055, b.Facing.Y*side*0.055)
	c.Sprite(assets.SokobanVisor, r.Move(look.X, look.Y), 0)
	c.Sprite(eyes[b.Mood], r.Move(1.7*look.X, 1.7*look.Y), 0)
	b.Outfit.drawHat(c, r.Move(look.X/2, -side*b.Hop*0.3)) // It lifts in a jump.
	if b.Effort > 0 {
		across := geom.Pt(b.Facing.Y*0.27, b.Facing.X*0.13).Mul(side)
		hands := r.At(0.5, 0.56).Add(b.Facing.Mul(side * 0.42 * b.Effort))
		c.Circle(hands.Add(across), side*0.085*b.Effort, 0xF4805FFF)
		c.Circle(hands.Sub(across), side*0.085*b.Effort, 0xF4805FFF)
	}
}

// DrawTile paints one thing by itself, as for an editor's palette.
func DrawTile(c *paint.Canvas, t *ui.Theme, r geom.Rect, tile sokoban.Tile) {
	colors := colorsOf(scenery.Yard, t.Dark)
	switch {
	case tile.Has(sokoban.Wall):
		c.Box(r, r.W*wallRadius, colors.wallSide)
		c.Box(geom.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H * (1 - wallDepth)}, r.W*wallRadius, colors.wall)
		bricks.draw(stencil{c: c, cell: r, color: colors.wallMark}) // The cell at 0, 0 has both bricks.
	case tile.Has(sokoban.Robot):
		Robot{}.Draw(c, t, r)
	case tile.Has(sokoban.Box):
		CrateOn(tile).Draw(c, t, r)
	case tile.Has(sokoban.Goal):
		DrawGoal(c, t, r.Inset(-r.W/8))
	default:
		c.Box(r, r.W*wallRadius, colors.floor)
		c.Outline(r, r.W*wallRadius, 1.5, t.Edge)
	}
}
