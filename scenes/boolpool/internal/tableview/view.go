// Package tableview shows a BoolPool table: its people and targets, a shot as it
// runs, the aim, and the map of all shots. It knows nothing of matches.
package tableview

import (
	"math"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
)

const (
	ink   paint.Color = 0x33261FFF
	cream paint.Color = 0xFFFAF0FF
	gold  paint.Color = 0xF7C548FF
	shade paint.Color = 0x06202E47 // of anything on the cloth

	railShare = 0.048 // of the table's longer side
)

// View places a table on the screen.
type View struct {
	cloth geom.Rect
	scale float32 // dp in a table unit
	rail  float32
}

func railOf(t *pool.Table) float32 { return railShare * float32(max(t.Width, t.Height)) }

// Aspect returns a table's width over its height, rails included.
func Aspect(t *pool.Table) float32 {
	return (float32(t.Width) + 2*railOf(t)) / (float32(t.Height) + 2*railOf(t))
}

// Fit returns the largest view of a table in r.
func Fit(r geom.Rect, t *pool.Table) View {
	r = r.Fit(Aspect(t))
	scale := r.W / (float32(t.Width) + 2*railOf(t))
	rail := railOf(t) * scale
	return View{cloth: r.Inset(rail), scale: scale, rail: rail}
}

// At returns where a point of the table is on the screen.
func (v View) At(p pool.Point) geom.Point { return v.place(units(p)) }

func (v View) place(p geom.Point) geom.Point { return v.cloth.At(0, 0).Add(p.Mul(v.scale)) }

func units(p pool.Point) geom.Point { return geom.Pt(float32(p.X.Float()), float32(p.Y.Float())) }

// heading returns an offset of length 1 on the screen, for degrees as the rules count them.
func heading(degrees float32) geom.Point { return geom.Polar(1, -degrees*math.Pi/180) }

// directionOf returns the whole degree nearest to an offset on the screen.
func directionOf(offset geom.Point) pool.Direction {
	return pool.Direction(pool.Directions).Turned(int(geom.Round(-offset.Angle() * 180 / math.Pi)))
}

func square(centre geom.Point, radius float32) geom.Rect {
	return geom.Around(centre, 2*radius, 2*radius)
}
