package editor

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// motion is how the whole board arrives after a change.
type motion uint8

const (
	settling motion = iota
	turning
	flipping
)

// canvas is the board as it is seen, catching up with the draft.
type canvas struct {
	panels  scenery.Panels
	view    geom.Rect
	camera  boardview.Camera
	picture *boardview.Picture
	marks   []sokoban.Cell // those of the fault; none during a stroke

	motion  motion
	arrived float32 // these two go from 0 to 1
	alarm   float32
	pops    [32]pop
	nextPop int

	cursor      geom.Point // in cells
	cursorShown float32
}

// pop is a thing that has just come into a cell, or gone.
type pop struct {
	cell  sokoban.Cell
	thing sokoban.Tile // Floor when it is over
	went  bool
	age   float32
}

func (v *canvas) rest() { v.arrived, v.alarm, v.pops = 1, 1, [len(v.pops)]pop{} }

func (v *canvas) start(how motion) {
	v.rest()
	v.motion, v.arrived = how, 0
}

// change shows one cell's new tile. It patches the picture, which is cheap on
// any board; the floor is laid again when the stroke ends.
func (v *canvas) change(cell sokoban.Cell, old, now sokoban.Tile) {
	if now == sokoban.Wall {
		v.picture.Take(cell, ^sokoban.Floor) // the floor too
	}
	v.picture.Take(cell, anything)
	v.picture.Put(cell, now)
	v.pops[v.nextPop] = pop{cell: cell, thing: now}
	if now&^old == 0 {
		v.pops[v.nextPop] = pop{cell: cell, thing: old &^ now, went: true}
	}
	v.nextPop = (v.nextPop + 1) % len(v.pops)
}

func (v *canvas) update(f *ui.Frame, r geom.Rect, board *sokoban.Draft) {
	v.view = r
	v.camera.Update(f, r.Inset(ui.Small), board)
	f.Advance(&v.arrived, 0.28)
	f.Advance(&v.alarm, 0.5)
	for i := range v.pops {
		if p := &v.pops[i]; f.Advance(&p.age, 0.18) || !board.Contains(p.cell) {
			p.thing = sokoban.Floor
		}
	}
}

func (v *canvas) aim(f *ui.Frame, cell sokoban.Cell, shown bool) {
	if v.cursorShown == 0 {
		v.cursor = boardview.Spot(cell)
	}
	f.Chase(&v.cursor.X, float32(cell.X), 0.08)
	f.Chase(&v.cursor.Y, float32(cell.Y), 0.08)
	f.Chase(&v.cursorShown, ui.OneIf(shown), 0.12)
}

// sheet returns where the whole board lies, in view or not.
func (v *canvas) sheet() geom.Rect { return v.camera.Grid().Whole(v.picture) }

func (e *editor) Draw(f *ui.Frame, c *paint.Canvas) {
	v, t := &e.canvas, &f.Theme
	g, sheet := v.camera.Grid(), v.sheet()
	scenery.Yard.Draw(f, c)
	scenery.Yard.DrawPanels(f, c, v.panels)
	c.Clip(v.view)
	switch left, middle := 1-ui.EaseOut(v.arrived), v.view.Center(); {
	case left == 0:
	case v.motion == turning:
		c.Rotate(middle, -left*math.Pi/2)
	case v.motion == flipping:
		c.Scale(middle, max(0.02, 1-left), 1)
	default:
		c.Scale(middle, 1-0.03*left, 1-0.03*left)
	}
	c.Box(sheet.Inset(-ui.Small+2), ui.Small+g.Side/6, t.Well)
	v.drawRuling(c, t, g, sheet)
	v.picture.Draw(c, t, g)
	v.drawPops(c, t, g)
	if e.shaping {
		v.drawSide(c, t, sheet, e.side)
	}
	v.drawMarks(c, t, g)
	if v.cursorShown > 0 {
		r := g.Square(v.cursor)
		r = r.Centered(max(r.W, ui.Gap), max(r.H, ui.Gap))
		c.Fade(v.cursorShown)
		c.Outline(r.Inset(-3), r.W/4, 5, t.Card)
		c.Outline(r.Inset(-2), r.W/4, 3, t.Ink)
	}
}

// drawRuling makes squared paper of the space around the room.
func (v *canvas) drawRuling(c *paint.Canvas, t *ui.Theme, g boardview.Grid, sheet geom.Rect) {
	if !v.picture.Detailed(g) {
		return
	}
	seen, color := g.Seen(v.picture), t.Edge.Alpha(0.8)
	for x := seen.Left + 1; x < seen.Right; x++ {
		c.Box(geom.Rect{X: sheet.X + float32(x)*g.Side, Y: sheet.Y, W: 1, H: sheet.H}, 0, color)
	}
	for y := seen.Top + 1; y < seen.Bottom; y++ {
		c.Box(geom.Rect{X: sheet.X, Y: sheet.Y + float32(y)*g.Side, W: sheet.W, H: 1}, 0, color)
	}
}

func (v *canvas) drawPops(c *paint.Canvas, t *ui.Theme, g boardview.Grid) {
	for _, p := range v.pops {
		size := g.Side * (1 + 0.22*ui.Pulse(p.age))
		if p.went {
			size = g.Side * (1 - ui.EaseOut(p.age))
		}
		if p.thing != sokoban.Floor && size > 1 {
			boardview.DrawTile(c, t, g.Rect(p.cell).Centered(size, size), p.thing)
		}
	}
}

func (v *canvas) drawSide(c *paint.Canvas, t *ui.Theme, sheet geom.Rect, side sokoban.Direction) {
	r := sheet.Inset(-3)
	corners := [...]geom.Point{r.At(0, 1), r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
	from, to := corners[side], corners[side+1]
	c.Line(from, to, 6, t.Deep)
	handle := from.Lerp(to, 0.5)
	handle = handle.Add(r.Center().Sub(handle).Mul(10 / max(1, r.Center().Sub(handle).Len())))
	c.Circle(handle, 14, t.Deep)
	c.Sprite(sides[side].icon, geom.Around(handle, ui.Pad, ui.Pad), t.Card)
}

// drawMarks rings the cells to blame, large enough to be found on any board.
func (v *canvas) drawMarks(c *paint.Canvas, t *ui.Theme, g boardview.Grid) {
	const mostMarks = 100
	marks := 0
	for _, cell := range v.marks {
		r := g.Rect(cell)
		if r.Intersect(g.View).Empty() {
			continue
		}
		marks++
		if marks > mostMarks {
			return
		}
		size := max(r.W, ui.Pad) * (1 + 0.3*ui.Pulse(v.alarm))
		r = r.Centered(size, size)
		c.Outline(r, size/5, geom.Clamp(size/16, 2, 4), t.Bad)
		badge := geom.Clamp(size*0.42, ui.Gap, ui.Large)
		drawBadge(c, t, geom.Around(r.At(0.86, 0.14), badge, badge), assets.IconWarning)
	}
}

func drawBadge(c *paint.Canvas, t *ui.Theme, r geom.Rect, icon *assets.Sprite) {
	c.Circle(r.Center(), r.W/2, t.Bad)
	c.Sprite(icon, r.Inset(r.W*0.18), t.Card)
}
