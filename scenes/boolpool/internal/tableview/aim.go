package tableview

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
)

// The drags, in dp, for the least power and for full power.
const (
	leastDrag = 16
	fullDrag  = 140
)

const grey paint.Color = 0xA9A29BFF

// Drag is an aim by finger or mouse.
type Drag struct {
	Active          bool
	Origin, Pointer geom.Point
}

// Follow tracks the pointer, and reports whether it has just let go.
func (d *Drag) Follow(p input.Pointer) (released bool) {
	if p.Pressed {
		d.Active, d.Origin = true, p.Pos
	}
	if !d.Active {
		return false
	}
	d.Active, d.Pointer = p.Down, p.Pos
	return p.Released
}

// Shot returns the shot that the drag stands for, unless it is too short.
func (d *Drag) Shot(pullBack bool) (pool.Shot, bool) {
	drawn := d.Pointer.Sub(d.Origin)
	if pullBack {
		drawn = drawn.Mul(-1)
	}
	share := (min(drawn.Len(), fullDrag) - leastDrag) / (fullDrag - leastDrag)
	if share < 0 {
		return pool.Shot{}, false
	}
	return pool.Shot{Power: 1 + pool.Power(geom.Round(share*(pool.Powers-1))), Direction: directionOf(drawn)}, true
}

// Draw paints the fixed circle of full power, the moving circle and the
// segment, all at a scale. Each has a dark edge, to show on cloth and on paper.
func (d *Drag) Draw(c *paint.Canvas, scale float32) {
	length, color := d.Pointer.Sub(d.Origin).Len(), gold
	if length < leastDrag*scale {
		color = grey
	}
	full := fullDrag * scale
	moving, edge := min(length, full), ink.Alpha(0.55)
	c.Ring(d.Origin, full, 4, edge)
	c.Ring(d.Origin, full, 2, cream)
	c.Circle(d.Origin, moving, paint.White.Alpha(0.1))
	c.Ring(d.Origin, moving, 5, edge)
	c.Line(d.Origin, d.Pointer, 6, edge)
	c.Circle(d.Pointer, 7, edge)
	c.Ring(d.Origin, moving, 3, color)
	c.Line(d.Origin, d.Pointer, 4, color)
	c.Circle(d.Pointer, 6, color)
	c.Circle(d.Origin, 4, cream)
}

// DrawReading shows the power and degrees on the far rail, where neither they nor the hand hide the play.
func DrawReading(c *paint.Canvas, theme *ui.Theme, v View, reading string) {
	style := theme.Heading.In(cream).Centered()
	r := geom.Around(v.cloth.At(0.5, 0), style.Width(reading)+ui.Large, 32)
	r.Y = v.cloth.Y - v.rail - ui.Tiny
	c.Cover()
	c.Box(r, r.H, ink)
	c.Text(reading, r, style)
}

// Steering turns arrows into changes of a shot: one step for a press, ten with
// Shift, and faster the longer an arrow is held.
type Steering struct{ repeats int }

// Steer applies a stroke to a shot, and reports whether it was an arrow.
func (s *Steering) Steer(stroke input.Stroke, shot *pool.Shot) bool {
	dx, dy := stroke.Action.Step()
	if dx == 0 && dy == 0 {
		return false
	}
	s.repeats++
	if !stroke.Repeat {
		s.repeats = 0
	}
	step := min(1+s.repeats/6, 5)
	if stroke.Mods&platform.Shift != 0 {
		step = 10
	}
	*shot = Adjusted(*shot, -dx*step, -dy*step)
	return true
}

// Adjusted returns a shot turned anticlockwise and made stronger, within the limits of power.
func Adjusted(shot pool.Shot, degrees, power int) pool.Shot {
	return pool.Shot{Power: geom.Clamp(shot.Power+pool.Power(power), 1, pool.Powers), Direction: shot.Direction.Turned(degrees)}
}

// aimSizes returns a person's radius on the screen, and the width of the lines that show an aim.
func (v View) aimSizes(pos *pool.Position) (radius, pen float32) {
	return float32(pos.Table.Person) * v.scale, max(1.5, v.rail*0.17)
}

// DrawGuide dots the line from the shooter to their first contact, and outlines
// them there.
func DrawGuide(c *paint.Canvas, v View, pos *pool.Position, shot pool.Shot) {
	from, contact := v.At(pos.People[pos.Shooter]), pos.Guide(shot.Direction)
	to, along := v.At(contact.Centre), heading(float32(shot.Direction))
	radius, pen := v.aimSizes(pos)
	for far := to.Sub(from).Len(); far > radius; far -= pen * 4.5 {
		c.Circle(from.Add(along.Mul(far)), pen*0.8, cream.Alpha(0.85))
	}
	c.Circle(to, radius, cream.Alpha(min(0.1, to.Sub(from).Len()/radius/20)))
	c.Ring(to, radius, pen*0.7, cream.Alpha(0.6))
	c.Circle(v.At(contact.At), pen*1.9, ink.Alpha(0.6))
	c.Circle(v.At(contact.At), pen*1.4, cream)
	DrawArrow(c, v, pos, shot)
}

// DrawArrow points from the shooter along a shot, and grows with its power.
func DrawArrow(c *paint.Canvas, v View, pos *pool.Position, shot pool.Shot) {
	from, along := v.At(pos.People[pos.Shooter]), heading(float32(shot.Direction))
	radius, pen := v.aimSizes(pos)
	tail := from.Add(along.Mul(radius + pen*3))
	length := v.rail * (0.8 + 4*float32(shot.Power)/pool.Powers)
	for length > v.rail && !v.cloth.Inset(-v.rail/2).Contains(tail.Add(along.Mul(length))) {
		length -= v.rail / 8 // it stops at the rail
	}
	tip := tail.Add(along.Mul(length))
	drawArrow(c, tail, tip, pen*2.7, ink.Alpha(0.55), pen*4)
	drawArrow(c, tail, tip, pen*1.8, gold, pen*4)
}

// drawPreview draws the whole way that a shot would take each person, and outlines them where they would stop.
func (cast Cast) drawPreview(c *paint.Canvas, v View, pos *pool.Position, preview *coach.Preview) {
	radius, pen := v.aimSizes(pos)
	for who := range pool.Player(2) {
		route, skin := preview.Route(who), cast.look(who).Skin
		if len(route) == 1 {
			continue
		}
		for i := range route[1:] {
			c.Line(v.At(route[i]), v.At(route[i+1]), pen, skin.Alpha(0.9))
		}
		stop := v.At(route[len(route)-1])
		c.Circle(stop, radius, skin.Alpha(0.3))
		c.Ring(stop, radius, pen, skin)
		c.Circle(stop, pen*1.6, skin)
	}
	for corner := range pool.CornerCount {
		if preview.Outcome().Scored.Has(corner) {
			c.Ring(v.At(pos.Table.Centre(corner)), float32(pos.Table.Target)*v.scale*1.3, pen*1.5, cream)
		}
	}
}

func drawArrow(c *paint.Canvas, tail, tip geom.Point, width float32, color paint.Color, barb float32) {
	back := tail.Sub(tip).Angle()
	c.Line(tail, tip, width, color)
	c.Line(tip, tip.Add(geom.Polar(barb, back+0.65)), width, color)
	c.Line(tip, tip.Add(geom.Polar(barb, back-0.65)), width, color)
}
