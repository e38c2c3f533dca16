package tableview

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// target is one corner of the table.
type target struct {
	shown   float32
	offered float32 // as a place for the returning target
	picked  float32 // the pointer or the focus is on that offer
	burst   float32 // from 1 when it is touched down to 0
	scored  bool
}

// Target draws a target; it is at its brightest when dim is 0.
func Target(c *paint.Canvas, at geom.Point, radius, dim float32) {
	c.Shadow(square(at, radius*1.25), 2*radius, radius*0.4, gold.Alpha(0.45*(1-dim)))
	// It is a brass bell that stands on the cloth, with a lamp in its top.
	top := at.Add(geom.Pt(0, -radius*0.14))
	c.Shadow(square(at, radius).Move(0, radius*0.2), radius, radius*0.14, shade)
	c.Circle(at, radius, 0x9A6414FF)
	c.Circle(at.Lerp(top, 0.5), radius*0.93, 0xD99A26FF)
	c.Circle(top, radius*0.8, gold.Mix(0xC98A1BFF, dim))
	c.Sprite(assets.IconStar, square(top, radius*0.58).Move(0, radius*0.07), 0xB97C18FF)
	c.Sprite(assets.IconStar, square(top, radius*0.58), cream.Mix(0xE8BE66FF, dim))
	c.Sprite(assets.PoolGloss, square(top, radius*0.82), paint.White.Alpha(0.7))
}

// Offer draws a corner that the shooter may choose.
func Offer(c *paint.Canvas, at geom.Point, radius, dim float32) {
	const dashes = 12
	c.Circle(at, radius*1.2, cream.Alpha(0.3-0.18*dim))
	for i := range dashes {
		angle := 2 * math.Pi * float32(i) / dashes
		c.Line(at.Add(geom.Polar(radius*1.2, angle)), at.Add(geom.Polar(radius*1.2, angle+0.24)), radius*0.13, gold)
	}
	c.Sprite(assets.IconPlus, square(at, radius*(0.7-0.1*dim)), cream)
}

func (t *target) draw(c *paint.Canvas, at geom.Point, radius, dim float32) {
	// The socket that a target rises from.
	c.Circle(at, radius*0.8, pitch.Alpha(0.2))
	c.Ring(at, radius*0.8, max(1, radius*0.08), gold.Alpha(0.22))
	if t.offered > 0 {
		Offer(c, at, radius*t.offered*(1.15+0.15*t.picked), dim*(1-t.picked))
	}
	if t.shown > 0 {
		Target(c, at, radius*ui.Overshoot(t.shown), dim)
	}
}

// drawBurst throws stars for a point, and a puff of dust for a wasted target.
func (t *target) drawBurst(c *paint.Canvas, at geom.Point, radius float32) {
	if t.burst == 0 {
		return
	}
	const pieces = 9
	out := ui.EaseOut(1 - t.burst)
	for i := range pieces {
		along := geom.Polar(radius*out, 2*math.Pi*float32(i)/pieces)
		if t.scored {
			c.Sprite(assets.IconStar, square(at.Add(along.Mul(2.2+float32(i%3)*0.5)), radius*0.55*t.burst), gold)
		} else {
			c.Circle(at.Add(along.Mul(1.3)), radius*0.35*t.burst, cream.Alpha(0.6))
		}
	}
	if t.scored {
		c.Ring(at, radius*(1+1.6*out), radius*0.3*t.burst, cream.Alpha(t.burst))
	}
}
