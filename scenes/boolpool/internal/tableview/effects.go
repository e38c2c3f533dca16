package tableview

import (
	"math"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const (
	hardImpact = 0.5 // the force from which the table jolts and a phone buzzes
	cheerTime  = 1.4 // seconds
)

// effects is what an impact or a win throws up. None of it says anything that the table does not.
type effects struct {
	strikes [6]strike // the latest, in a ring
	count   int
	cheer   float32    // from 1 at a win down to 0
	winner  geom.Point // in table units
}

type strike struct {
	at            geom.Point
	normal, force float32
	sparks        bool    // two people strike sparks, and a cushion gives off chalk
	left          float32 // from 1 down to 0
}

// fade runs a passing effect down to 0. With reduced motion it is never seen.
func fade(f *ui.Frame, left *float32, seconds float32) {
	*left = max(0, *left-f.Dt/seconds)
	if f.ReducedMotion {
		*left = 0
	}
}

// Cheer marks a win: the winner jumps among stars, and lights run round the rails.
func (t *Table) Cheer(winner pool.Player) {
	t.effects.cheer, t.effects.winner = 1, t.people[winner].at
	t.people[winner].hop = 1
	if t.pos.Result == pool.UnderWay { // The winner of a round is glad for good already.
		t.people[winner].feel(Glad, cheerTime)
	}
}

func (e *effects) strike(at geom.Point, normal, force float32, sparks bool) {
	e.strikes[e.count%len(e.strikes)] = strike{at, normal, force, sparks, 1}
	e.count++
}

func (e *effects) update(f *ui.Frame) {
	for i := range e.strikes {
		fade(f, &e.strikes[i].left, 0.38)
	}
	fade(f, &e.cheer, cheerTime)
}

// jolt returns how far the hard impacts have shaken the table.
func (e *effects) jolt(v View) (offset geom.Point) {
	for i := range e.strikes {
		if s := &e.strikes[i]; s.left > 0 && s.force > hardImpact {
			offset = offset.Add(geom.Polar(v.rail*0.6*(s.force-hardImpact+0.1)*ui.Shake(1-s.left), s.normal))
		}
	}
	return offset
}

func (e *effects) draw(c *paint.Canvas, v View) {
	for i := range e.strikes {
		if e.strikes[i].left > 0 {
			e.strikes[i].draw(c, v)
		}
	}
	if e.cheer > 0 {
		e.drawCheer(c, v)
	}
}

// draw throws more pieces, and further, the harder the impact. They fly out to both sides of it.
func (s *strike) draw(c *paint.Canvas, v View) {
	at, out, reach := v.place(s.at), ui.EaseOut(1-s.left), v.rail*(1+5*s.force)
	c.Ring(at, reach*0.45*out, v.rail*0.3*s.force*s.left, cream.Alpha(0.7*s.left))
	for i := range 2 * int(6*s.force+0.3) {
		along := geom.Polar(reach*(1-0.17*float32(i%3)), s.normal+math.Pi*(float32(i%2)+0.5)+0.5*geom.Sin(2.4*float32(i/2)))
		tip := at.Add(along.Mul(out))
		if s.sparks {
			c.Line(at.Add(along.Mul(out*(1-0.5*s.left))), tip, v.rail*0.24*s.left, gold.Mix(cream, s.left))
		} else {
			c.Circle(at.Lerp(tip, 0.6), v.rail*(0.12+0.25*out), cream.Alpha(0.45*s.left))
		}
	}
}

func (e *effects) drawCheer(c *paint.Canvas, v View) {
	const laps, stars = 2, 14
	gone := 1 - e.cheer
	for i := range sightCount {
		wave := max(0, geom.Sin(2*math.Pi*(2*laps*gone-2*float32(i)/sightCount))) * min(1, 4*ui.Pulse(gone))
		c.Shadow(square(v.sight(i), v.rail*0.5), v.rail, v.rail*0.4, gold.Alpha(wave))
		c.Circle(v.sight(i), v.rail*0.28, paint.White.Alpha(wave))
	}
	at, reach := v.place(e.winner), v.rail*8*ui.EaseOut(gone)
	c.Ring(at, reach, v.rail*0.4*e.cheer, gold.Alpha(e.cheer*e.cheer))
	for i := range stars {
		place := at.Add(geom.Polar(reach*(1-0.25*float32(i%2)), 2*math.Pi*float32(i)/stars+0.6*gone))
		c.Sprite(assets.IconStar, square(place, v.rail*0.8*min(1, 2*e.cheer)*min(1, 6*gone)), gold)
	}
}
