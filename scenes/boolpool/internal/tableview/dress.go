package tableview

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Dress is a table's cloth and rails. Every cloth is dark enough for the people and the aim to stand out.
type Dress struct {
	cloth, rail, trim paint.Color
	print             func(c *paint.Canvas, cloth geom.Rect, color paint.Color)
}

// The dresses.
var (
	Cafe   = Dress{0x2B7CAAFF, 0xC98A50FF, 0xFBE7B5FF, printMarkings}
	Club   = Dress{0x1E7750FF, 0x7C3626FF, 0xF0C75EFF, printRosette}
	Lagoon = Dress{0x0F7E88FF, 0xEBD3A0FF, 0xE8705AFF, printWaves}
	Palace = Dress{0x7D2444FF, 0xD9A93FFF, 0xFFFAF0FF, printLozenges}
	Cosmos = Dress{0x272566FF, 0x54469EFF, 0x7DF0E6FF, printOrbits}
)

const pitch paint.Color = 0x06141FFF

// In returns the dress in the light of a theme.
func (d Dress) In(theme *ui.Theme) Dress {
	if theme.Dark {
		d.cloth, d.rail = d.cloth.Mix(pitch, 0.18), d.rail.Mix(pitch, 0.16)
	}
	return d
}

func (v View) drawTable(c *paint.Canvas, d Dress) {
	outer, bed, round := v.cloth.Inset(-v.rail), v.cloth.Inset(-v.rail*cushionShare), v.rail*0.8
	c.Shadow(outer.Move(0, v.rail*0.55).Inset(v.rail*0.2), round, v.rail*0.6, pitch.Alpha(0.34))
	c.Box(outer.Move(0, v.rail*0.3), round, d.rail.Mix(pitch, 0.45))
	c.Box(outer, round, d.rail)
	c.Box(bed, v.rail*0.15, d.cloth.Mix(pitch, 0.5))
	c.Box(v.cloth, 0, d.cloth.Mix(pitch, 0.16))
	short := min(v.cloth.W, v.cloth.H)
	c.Shadow(v.cloth.Inset(short*0.15), short*0.25, short*0.14, d.cloth.Mix(paint.White, 0.07)) // the lamp's light
	if v.rail < 4 {                                                                             // A thumbnail has no room for more.
		return
	}
	d.print(c, v.cloth, cream.Alpha(0.09))
	v.drawCushions(c, bed, d.cloth)
	c.Outline(outer.Inset(v.rail*0.06), round, v.rail*0.07, paint.White.Alpha(0.22))
	c.Outline(bed.Inset(-v.rail*0.07), v.rail*0.2, v.rail*0.07, pitch.Alpha(0.3))
	for i := range sightCount {
		at, size := v.sight(i), v.rail*0.2
		if i%4 == 0 { // a stud in each corner
			c.Circle(at.Add(geom.Pt(0, size*0.25)), size*1.05, pitch.Alpha(0.35))
			c.Circle(at, size, d.trim)
		} else {
			drawDiamond(c, at, size, d.trim)
		}
	}
}

// cushionShare is how much of a rail is its cushion.
const cushionShare = 0.36

// drawCushions lights them from the top of the screen, so the far one throws a shadow on the cloth.
func (v View) drawCushions(c *paint.Canvas, bed geom.Rect, cloth paint.Color) {
	for step := range 3 {
		depth := v.rail * 0.14 * float32(step+1)
		c.Box(geom.Rect{X: v.cloth.X, Y: v.cloth.Y, W: v.cloth.W, H: depth}, 0, pitch.Alpha(0.09))
		c.Outline(v.cloth, 0, depth/2, pitch.Alpha(0.06))
	}
	for side, light := range [...]float32{0.1, 0.16, 0.26, 0.16} {
		from, to := cornerShares[side], cornerShares[(side+1)%4]
		c.Quad(bed.At(from.X, from.Y), bed.At(to.X, to.Y), v.cloth.At(to.X, to.Y), v.cloth.At(from.X, from.Y), cloth.Mix(paint.White, light))
	}
}

var cornerShares = [4]geom.Point{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}

// The sights are for judging a bank shot, as on a pool table. They go clockwise from the top left corner.
const sightCount = 16

func (v View) sight(i int) geom.Point {
	share := cornerShares[i/4].Lerp(cornerShares[(i/4+1)%4], float32(i%4)/4)
	line := v.cloth.Inset(-v.rail * (1 + cushionShare) / 2)
	if i%4 == 0 {
		return line.Inset(v.rail*0.08).At(share.X, share.Y)
	}
	at, along := line.At(share.X, share.Y), v.cloth.At(share.X, share.Y)
	if i/4%2 == 0 {
		return geom.Pt(along.X, at.Y)
	}
	return geom.Pt(at.X, along.Y)
}

func drawDiamond(c *paint.Canvas, at geom.Point, size float32, color paint.Color) {
	c.Quad(at.Add(geom.Pt(0, -size)), at.Add(geom.Pt(size, 0)), at.Add(geom.Pt(0, size)), at.Add(geom.Pt(-size, 0)), color)
}

func printMarkings(c *paint.Canvas, cloth geom.Rect, color paint.Color) {
	size := min(cloth.W, cloth.H)
	c.Ring(cloth.Center(), size*0.22, size*0.005, color)
	c.Ring(cloth.Center(), size*0.205, size*0.002, color)
	c.Sprite(assets.IconStar, square(cloth.Center(), size*0.06), color)
}

func printRosette(c *paint.Canvas, cloth geom.Rect, color paint.Color) {
	size := min(cloth.W, cloth.H)
	for i := range 8 {
		c.Ring(cloth.Center().Add(geom.Polar(size*0.11, math.Pi*float32(i)/4)), size*0.11, size*0.004, color)
	}
	c.Ring(cloth.Center(), size*0.24, size*0.008, color)
}

// eachSpot visits a staggered grid on the cloth.
func eachSpot(cloth geom.Rect, visit func(at geom.Point, number int)) {
	const rows = 7
	for i := 0; i < rows*rows; i += 2 {
		visit(cloth.At(float32(i%rows+1)/(rows+1), float32(i/rows+1)/(rows+1)), i)
	}
}

func printWaves(c *paint.Canvas, cloth geom.Rect, color paint.Color) {
	eachSpot(cloth, func(at geom.Point, _ int) {
		c.Sprite(assets.PoolWave, square(at, min(cloth.W, cloth.H)*0.06), color)
	})
}

func printLozenges(c *paint.Canvas, cloth geom.Rect, color paint.Color) {
	eachSpot(cloth, func(at geom.Point, _ int) {
		drawDiamond(c, at, min(cloth.W, cloth.H)*0.115, color.Alpha(0.45))
		drawDiamond(c, at, min(cloth.W, cloth.H)*0.018, color)
	})
}

func printOrbits(c *paint.Canvas, cloth geom.Rect, color paint.Color) {
	size := min(cloth.W, cloth.H)
	for i := range 3 {
		radius := size * 0.13 * float32(i+1)
		c.Ring(cloth.Center(), radius, size*0.004, color)
		c.Circle(cloth.Center().Add(geom.Polar(radius, 2.3*float32(i)+0.6)), size*0.022, color)
	}
	c.Circle(cloth.Center(), size*0.05, color)
	eachSpot(cloth, func(at geom.Point, number int) {
		drawDiamond(c, at.Add(geom.Polar(size*0.07, float32(number*number))), size*0.004*float32(1+number%3), cream.Alpha(0.3))
	})
}

// Swatch draws a small empty table with broad rails, to show the dress.
func (d Dress) Swatch(c *paint.Canvas, r geom.Rect) {
	rail := r.W / 9
	View{cloth: r.Inset(1.4*rail).Move(0, -rail/6), rail: rail}.drawTable(c, d)
}
