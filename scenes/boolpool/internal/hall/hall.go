// Package hall is the backdrop of BoolPool's screens: a billiard room with striped
// paper, panelling and lamps. Texts stand on all of it, so it keeps close to the theme's Paper.
package hall

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Backdrop is embedded by a scene that has nothing else under its widgets.
type Backdrop struct{}

// pageWidth is the widest that BoolPool's lists and forms get.
const pageWidth = 1050

// Draw fills the window behind a page.
func (Backdrop) Draw(f *ui.Frame, c *paint.Canvas) { DrawAround(f, c, pageWidth) }

// Draw fills the window behind a table and its side panel.
func Draw(f *ui.Frame, c *paint.Canvas, table geom.Rect) {
	const panel = 430
	DrawAround(f, c, max(pageWidth, table.W+panel))
}

// DrawBare fills the window behind a screen that may use all of its width, and so has no furniture.
func DrawBare(f *ui.Frame, c *paint.Canvas) { DrawAround(f, c, f.Screen.W) }

// DrawAround fills the window behind a screen that uses so much of its width.
func DrawAround(f *ui.Frame, c *paint.Canvas, used float32) {
	t := &f.Theme
	wall := f.Backdrop()
	unit := geom.Clamp(min(f.Screen.W, f.Screen.H)/4, 80, 240)
	panelling := wall.CutBottom(wall.H*0.27, 0)
	drawPaper(c, t, wall, unit)
	drawPanelling(c, t, panelling, unit)

	// The furniture is bright, so it stands only beside the width that the screen uses.
	margin := min((f.Screen.W-used)/2, 1.3*unit)
	if margin < 100 {
		return
	}
	left, right := f.Screen.Center().X-(used+margin)/2, f.Screen.Center().X+(used+margin)/2
	size := margin * 0.8
	for _, x := range [...]float32{left, right} {
		drawLamp(c, t, geom.Pt(x, wall.Y+wall.H*0.2), size)
	}
	drawCues(c, t, geom.Around(geom.Pt(left, panelling.Y-wall.H*0.16), size*0.75, wall.H*0.62))
	drawPicture(c, t, geom.Around(geom.Pt(right, wall.Y+wall.H*0.55), size*0.8, size*0.8))
}

func drawPaper(c *paint.Canvas, t *ui.Theme, wall geom.Rect, unit float32) {
	stripe, step := t.Pick(0xDFF0F5FF, 0x142C3DFF), 0.44*unit
	for x := wall.X; x < wall.Right(); x += step {
		c.Fill(geom.Rect{X: x, Y: wall.Y, W: step * 0.42, H: wall.H}, stripe)
		c.Fill(geom.Rect{X: x + step*0.69, Y: wall.Y, W: step * 0.04, H: wall.H}, stripe)
	}
	light := geom.Around(wall.At(0.5, 0.1), wall.W*0.55, wall.H*0.6)
	c.Shadow(light, wall.H, wall.H*0.35, t.Pick(0xFFF6DC99, 0xFFCF8018))
}

func drawPanelling(c *paint.Canvas, t *ui.Theme, r geom.Rect, unit float32) {
	wood, groove, shine := t.Pick(0xEED2A8FF, 0x2A2120FF), t.Pick(0xE7C89BFF, 0x1F1818FF), t.Pick(0xF6E2C0FF, 0x382B27FF)
	c.Fill(r, wood)
	c.Fill(r.CutTop(0.06*unit, 0), shine)
	c.Fill(r.CutTop(0.025*unit, 0), groove)
	c.Fill(r.CutBottom(0.12*unit, 0), groove)
	count := max(1, int(r.W/(0.9*unit)))
	for i := range count {
		panel := r.Column(i, count, 0).InsetXY(0.07*unit, 0.12*unit)
		c.Outline(panel.Move(0, 0.012*unit), 0.04*unit, 0.016*unit, shine)
		c.Outline(panel, 0.04*unit, 0.016*unit, groove)
	}
}

func drawLamp(c *paint.Canvas, t *ui.Theme, rim geom.Point, size float32) {
	at := func(x, y float32) geom.Point { return rim.Add(geom.Pt(x, y).Mul(size)) }
	brass, glass := t.Pick(0xD9A94FFF, 0xA9803AFF), t.Pick(0x3E9470FF, 0x2C7357FF)
	for i := range 5 {
		reach := 0.5 * float32(i+1)
		c.Quad(at(-0.36, 0), at(0.36, 0), at(0.36+0.11*reach, reach), at(-0.36-0.11*reach, reach), t.Pick(0xFFF8DC2C, 0xFFD9900A))
	}
	c.Line(geom.Pt(rim.X, -size), at(0, -0.3), size*0.02, brass)
	c.Shadow(geom.Around(rim, size*0.4, size*0.3), size, size*0.14, 0xFFE9A8CC)
	c.Circle(rim, size*0.11, 0xFFF8E0FF)
	c.Box(geom.Around(at(0, -0.33), size*0.16, size*0.12), size*0.04, brass)
	c.Quad(at(-0.14, -0.3), at(0.14, -0.3), at(0.38, 0), at(-0.38, 0), glass)
	for _, side := range [...]float32{-1, 1} { // A Quad's own edges are jagged.
		c.Line(at(0.14*side, -0.29), at(0.37*side, 0), size*0.03, glass)
	}
	c.Line(at(-0.1, -0.24), at(-0.24, -0.07), size*0.03, paint.White.Alpha(0.25))
	c.Line(at(-0.38, 0), at(0.38, 0), size*0.045, brass)
}

func drawCues(c *paint.Canvas, t *ui.Theme, rack geom.Rect) {
	const cues = 4
	frame, pen := t.Pick(0xB98250FF, 0x6E4B30FF), rack.W/22
	c.Line(rack.At(0, 0.2), rack.At(1, 0.2), pen*2, frame)
	for i := range cues {
		across := (float32(i) + 0.5) / cues
		tip, joint, butt := rack.At(across, 0.04*float32(i%2)), rack.At(across, 0.62), rack.At(across, 1)
		c.Line(tip, joint, pen, t.Pick(0xE3B877FF, 0xB8935CFF))
		c.Line(joint, butt, pen*1.5, (ui.Coral+ui.Accent(i)).Fill().Mix(t.Paper, 0.2))
		c.Circle(tip, pen*0.55, ui.Blue.Fill())
	}
	c.Line(rack.At(0, 1), rack.At(1, 1), pen*3, frame)
}

// drawPicture frames a triangle of balls.
func drawPicture(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	c.Shadow(r.Move(0, r.H/30), r.W/20, r.W/25, t.Shadow)
	c.Box(r, r.W/20, t.Pick(0xB98250FF, 0x6E4B30FF))
	c.Box(r.Inset(r.W/14), r.W/50, t.Card)
	for row := range 3 {
		for i := range row + 1 {
			at := r.At(0.5+0.21*(float32(i)-float32(row)/2), 0.32+0.182*float32(row))
			c.Circle(at, r.W*0.1, ui.Accent((2*row+i)%5).Fill())
			c.Circle(at, r.W*0.04, 0xFFFAF0FF)
		}
	}
}
