// Package playground is the backdrop of the screens that belong to no game: a schoolyard at break time.
package playground

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// colors is all that a text may stand on, so each is pale in the light theme and deep in the dark one.
type colors struct{ zenith, horizon, sun, sand, grass, leaves, bark paint.Color }

var (
	day  = colors{0xEBDDF6FF, 0xFFE7C7FF, 0xFFD58FFF, 0xF7D3B0FF, 0xD5E3B4FF, 0xBFDDAEFF, 0xE0BE9CFF}
	dusk = colors{0x221A33FF, 0x46283AFF, 0x5E3A45FF, 0x38223AFF, 0x22262CFF, 0x2B3A38FF, 0x2A1E26FF}
)

// Backdrop is embedded by a scene that has nothing else under its widgets.
type Backdrop struct{}

// Draw fills the window.
func (Backdrop) Draw(f *ui.Frame, c *paint.Canvas) {
	now := &day
	if f.Dark {
		now = &dusk
	}
	wide := f.Backdrop()
	const bands = 24
	for i := range bands {
		c.Fill(wide.Row(i, bands, 0), now.zenith.Mix(now.horizon, float32(i)/bands))
	}
	unit := geom.Clamp(min(f.Screen.W, f.Screen.H)/4, 80, 240)
	ground := f.Screen.Bottom() - 0.42*unit
	c.Circle(geom.Pt(f.Screen.Right()-0.8*unit, ground-0.25*unit), 0.62*unit, now.sun)
	drawMounds(c, wide, ground, unit, 0.6, now.sand)
	drawKite(f, c, f.Screen.At(0.045, 0.4), unit)
	for _, tree := range [...]struct{ across, size float32 }{{0.03, 1}, {0.1, 0.7}, {0.9, 0.62}, {0.975, 0.9}} {
		drawTree(now, c, geom.Pt(f.Screen.At(tree.across, 0).X, ground+0.2*unit), tree.size*unit)
	}
	drawMounds(c, wide, ground+0.24*unit, unit, 2.2, now.grass)
	drawBunting(f, c, wide, unit)
}

func drawMounds(c *paint.Canvas, screen geom.Rect, y, unit, phase float32, color paint.Color) {
	c.Fill(geom.Rect{X: screen.X, Y: y, W: screen.W, H: screen.Bottom() - y}, color)
	for i := float32(0); i*2.4*unit < screen.W+2*unit; i++ {
		radius, height := 4*unit, unit*(0.14+0.05*geom.Sin(1.7*i+phase))
		c.Circle(geom.Pt(screen.X+(2.4*i+phase/2-0.5)*unit, y-height+radius), radius, color)
	}
}

func drawTree(now *colors, c *paint.Canvas, foot geom.Point, height float32) {
	crown := foot.Add(geom.Pt(0, -0.8*height))
	c.Circle(crown, 0.3*height, now.leaves)
	c.Circle(crown.Add(geom.Pt(-0.2*height, 0.17*height)), 0.21*height, now.leaves)
	c.Circle(crown.Add(geom.Pt(0.21*height, 0.15*height)), 0.23*height, now.leaves)
	c.Line(foot, crown.Add(geom.Pt(0, 0.1*height)), 0.06*height, now.bark)
	c.Line(foot.Lerp(crown, 0.55), crown.Add(geom.Pt(0.14*height, 0.18*height)), 0.04*height, now.bark)
}

// roomy reports whether a window has margins in which bright things cross no text.
func roomy(f *ui.Frame) bool { return f.Screen.W >= 1200 && f.Screen.H >= 700 }

func drawKite(f *ui.Frame, c *paint.Canvas, at geom.Point, unit float32) {
	if !roomy(f) {
		return
	}
	defer c.Restore(c.Save())
	c.Fade(0.6)
	c.Rotate(at, 0.25)
	size := 0.16 * unit
	corners := [...]geom.Point{{Y: -size}, {X: 0.8 * size}, {Y: 1.5 * size}, {X: -0.8 * size}}
	for i, corner := range corners {
		c.Quad(at, at.Add(corner), at.Add(corners[(i+1)%len(corners)]), at, (ui.Coral + ui.Accent(i)).Fill())
	}
	knot := at.Add(corners[2])
	for i := range 9 {
		next := knot.Add(geom.Pt(0.2*size*geom.Sin(float32(i)+1), 0.35*size))
		c.Line(knot, next, 1.5, f.Theme.Muted)
		knot = next
	}
}

// drawBunting hangs flags in the four games' colours along the top edge.
func drawBunting(f *ui.Frame, c *paint.Canvas, screen geom.Rect, unit float32) {
	if !roomy(f) {
		return
	}
	const flagsInSwag = 8
	width := 0.2 * unit
	cord := func(flag float32) geom.Point {
		along := flag/flagsInSwag - geom.Floor(flag/flagsInSwag)
		return geom.Pt(screen.X+flag*width, screen.Y-ui.Gap+4*along*(1-along)*ui.Pad)
	}
	for i := 0; float32(i)*width < screen.W; i++ {
		left, right := cord(float32(i)+0.12), cord(float32(i)+0.88)
		tip := left.Lerp(right, 0.5).Add(geom.Pt(0, ui.Large))
		c.Quad(left, right, tip, tip, (ui.Coral + ui.Accent(i%4)).Fill().Alpha(0.8))
	}
}
