package scenery

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// pen draws in units that grow with the window, from an origin, with y going up.
type pen struct {
	*colors
	c      *paint.Canvas
	window geom.Rect
	origin geom.Point
	unit   float32 // in dp
}

// horizon is how far down the window the ground begins.
const horizon = 0.76

// newPen starts at the left end of the horizon.
func newPen(c *paint.Canvas, window geom.Rect, unit float32, colors *colors) pen {
	return pen{colors, c, window, window.At(0, horizon), unit}
}

// at moves the origin to shares of what can be seen of the window.
func (p pen) at(across, down float32) pen {
	p.origin = p.window.InsetXY(ui.SlideDistance, 0).At(across, down)
	return p
}

// onGround moves the origin to a place on the horizon.
func (p pen) onGround(across float32) pen { return p.at(across, horizon) }

func (p pen) moved(x, y float32) pen {
	p.origin = p.point(x, y)
	return p
}

func (p pen) scaled(by float32) pen {
	p.unit *= by
	return p
}

func (p pen) point(x, y float32) geom.Point { return p.origin.Add(geom.Pt(x, -y).Mul(p.unit)) }

// toTop and toBottom are the units from the origin to the window's edges.
func (p pen) toTop() float32    { return (p.origin.Y - p.window.Y) / p.unit }
func (p pen) toBottom() float32 { return (p.window.Bottom() - p.origin.Y) / p.unit }

// repeat draws something every so many units, right across the window at the height of the origin.
func (p pen) repeat(step float32, draw func(p pen, i int)) {
	p.origin.X = p.window.X
	for i := range int(p.window.W/p.unit/step) + 2 {
		draw(p.moved(float32(i)*step, 0), i)
	}
}

// box has its lower left corner at x, y.
func (p pen) box(x, y, width, height, radius float32, color paint.Color) {
	corner := p.point(x, y+height)
	p.c.Box(geom.Rect{X: corner.X, Y: corner.Y, W: width * p.unit, H: height * p.unit}, radius*p.unit, color)
}

// band is a box as wide as the window.
func (p pen) band(y, height float32, color paint.Color) {
	p.origin.X = p.window.X
	p.box(0, y, p.window.W/p.unit, height, 0, color)
}

// fillGround covers all that lies below the origin.
func (p pen) fillGround(color paint.Color) { p.band(-p.toBottom(), p.toBottom(), color) }

func (p pen) disc(x, y, radius float32, color paint.Color) {
	p.c.Circle(p.point(x, y), radius*p.unit, color)
}

func (p pen) line(x, y, toX, toY, width float32, color paint.Color) {
	p.c.Line(p.point(x, y), p.point(toX, toY), width*p.unit, color)
}

// taper is a trapezium that stands on x, y, or with a top of 0 a triangle. Lines
// around it round its corners, and smooth the hard edges that a quad has.
func (p pen) taper(x, y, foot, top, height float32, color paint.Color) {
	corners := [...]geom.Point{p.point(x-foot/2, y), p.point(x+foot/2, y), p.point(x+top/2, y+height), p.point(x-top/2, y+height)}
	p.c.Quad(corners[0], corners[1], corners[2], corners[3], color)
	for i, corner := range corners {
		p.c.Line(corner, corners[(i+1)%4], 0.6*p.unit, color)
	}
}

// touch takes turns with the site's three touches of colour.
func (p pen) touch(i int) paint.Color { return [...]paint.Color{p.warm, p.light, p.cool}[i%3] }

// vary returns a number from 0 to 1 that looks random, and is the same for the same i.
func vary(i int) float32 { return float32((i*i*37+i*59+23)%101) / 100 }
