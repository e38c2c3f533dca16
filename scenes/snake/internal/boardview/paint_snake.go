package boardview

import (
	"math"
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// face is the snake's expression. Its numbers go from 0 to 1.
type face struct {
	gaze          geom.Point // where the pupils point, at most 1 long
	mouth, tongue float32
	twist, squash float32 // of a crash; twist is in radians
	dead, happy   bool
}

const (
	cream paint.Color = 0xFFFAF0FF
	pupil paint.Color = 0x2A1E18FF
)

// paint draws the snake as three pieces of paper: a shadow, a cut edge and a top.
// The shadow is opaque, because the strokes that make a body overlap.
func (p *pose) paint(c *paint.Canvas, colors *palette) {
	for _, sheet := range [...]struct {
		drop  float32
		color paint.Color
	}{{0.11, colors.shadow}, {0.04, ui.Shade(colors.bodyColor)}, {-0.04, colors.bodyColor}} {
		saved := c.Save()
		c.Translate(geom.Pt(0, sheet.drop))
		for i := 0; i < len(p.cells); i++ {
			if last := p.straightTo(i); last > i {
				p.paintStroke(c, p.crossing(i).at(1), p.crossing(last).at(0), bodyWidth, sheet.color)
				i = last
			} else {
				p.paintCell(c, i, sheet.color)
			}
		}
		p.paintPortalStubs(c, sheet.color)
		top := sheet.drop < 0
		if top {
			p.paintSpots(c, colors)
		}
		at, _ := p.spine(p.head)
		p.paintHead(c, at, sheet.color, top, colors.skin.headgear)
		wrapShift := p.wrapShift(at, 1.2)
		if wrapShift.X != 0 {
			p.paintHead(c, at.Add(geom.Pt(wrapShift.X, 0)), sheet.color, top, colors.skin.headgear)
		}
		if wrapShift.Y != 0 {
			p.paintHead(c, at.Add(geom.Pt(0, wrapShift.Y)), sheet.color, top, colors.skin.headgear)
		}
		c.Restore(saved)
	}
}

// paintCell draws the body within one cell, in as few strokes as look smooth.
func (p *pose) paintCell(c *paint.Canvas, i int, color paint.Color) {
	const crowded = 150 // cells; a snake this long is on a board with small ones
	entry := float32(i) + 0.5
	front, back := max(p.head, entry-1), min(p.tail, entry)
	if front >= back {
		return
	}
	crossing, strokes := p.crossing(i), 1
	switch {
	case entry > p.tail-p.taper():
		strokes = 14
	case crossing.in == crossing.out && !p.cells[i].Meal:
	case len(p.cells) > crowded:
		strokes = 5
	default:
		strokes = 13
	}
	span := (back - front) / float32(strokes)
	from := crossing.at(entry - front)
	for n := range strokes {
		depth := front + span*float32(n+1)
		to := crossing.at(entry - depth)
		p.paintStroke(c, from, to, p.width(i, depth-span/2), color)
		from = to
	}
}

func (p *pose) paintStroke(c *paint.Canvas, from, to geom.Point, width float32, color paint.Color) {
	c.Line(from, to, width, color)
	for _, end := range [...]geom.Point{from, to} {
		if wrapShift := p.wrapShift(end, width/2); wrapShift != (geom.Point{}) {
			c.Circle(end.Add(wrapShift), width/2, color)
		}
	}
}

// paintPortalStubs draws the body as it narrows into one end of a portal, and out of the other.
func (p *pose) paintPortalStubs(c *paint.Canvas, color paint.Color) {
	for i := 0; len(p.portals) > 0 && i+1 < len(p.cells) && float32(i)+0.5 < p.tail; i++ {
		heading := p.cells[i].Heading
		entrance := p.cells[i+1].Toward(heading)
		if float32(i)+0.5 < p.head || !slices.ContainsFunc(p.portals, func(ends snake.Portal) bool { return slices.Contains(ends[:], entrance) }) {
			continue
		}
		way, width := unit(heading).Mul(0.5), 0.6*p.width(i, float32(i)+0.5)
		edge := p.crossing(i).at(0)
		c.Line(middle(entrance).Sub(way), middle(entrance), width, color)
		c.Line(edge.Sub(way), edge, width, color)
	}
}

// headSize shrinks the head as it dives into a portal, so that its jump to the other end looks meant.
func (p *pose) headSize(at geom.Point) float32 {
	size := float32(1)
	for _, ends := range p.portals {
		size = min(size, middle(ends[0]).Sub(at).Len()+0.1, middle(ends[1]).Sub(at).Len()+0.1)
	}
	return size
}

// paintSpots draws the markings, which travel with the body and so show its speed.
func (p *pose) paintSpots(c *paint.Canvas, colors *palette) {
	skin := colors.skin
	for i := 0; p.head+float32(i+1) < p.tail; i++ {
		depth, color := p.head+float32(i+1), skin.spots[i%len(skin.spots)]
		at, forward := p.spine(depth)
		size := skin.markingSize * p.width(int(depth+0.5), depth) * min(1, 2*(p.tail-depth))
		paintTurned(c, skin.marking, at, size, forward.Angle(), color)
		if wrapShift := p.wrapShift(at, size/2); wrapShift != (geom.Point{}) {
			paintTurned(c, skin.marking, at.Add(wrapShift), size, forward.Angle(), color)
		}
	}
}

func paintTurned(c *paint.Canvas, sprite *assets.Sprite, at geom.Point, size, angle float32, tint paint.Color) {
	saved := c.Save()
	c.Rotate(at, angle)
	c.Sprite(sprite, geom.Around(at, size, size), tint)
	c.Restore(saved)
}

// paintHead draws the head's outline in one colour and, on the top sheet, its features.
func (p *pose) paintHead(c *paint.Canvas, at geom.Point, color paint.Color, top bool, gear headgear) {
	defer c.Restore(c.Save())
	face, angle := &p.face, p.facing()+p.face.twist
	c.Translate(at)
	c.Rotate(geom.Point{}, angle)
	c.Scale(geom.Point{}, p.headSize(at), p.headSize(at))
	c.Scale(geom.Pt(0.5, 0), 1-0.3*face.squash, 1+0.25*face.squash)
	skull := geom.Around(geom.Pt(-0.16*face.mouth, 0), 1.1-0.16*face.mouth, 1.06)
	jaw := geom.Around(geom.Pt(0.26*face.mouth, 0), 0.9, 0.7+0.4*face.mouth)
	if !top {
		c.SpriteShadow(assets.SnakeJaw, jaw, 0, color)
		c.SpriteShadow(assets.SnakeHead, skull, 0, color)
		return
	}
	if face.tongue > 0 {
		c.Sprite(assets.SnakeTongue, geom.Around(geom.Pt(0.22+0.48*face.tongue, 0), 0.5, 0.5), 0)
	}
	if face.mouth > 0 {
		c.Sprite(assets.SnakeJaw, jaw, color)
	}
	c.Sprite(assets.SnakeHead, skull, color)
	if gear.sprite != nil {
		paintTurned(c, gear.sprite, geom.Pt(skull.Center().X-0.48, 0), gear.size, -math.Pi/2, 0)
	}
	gaze := geom.Polar(face.gaze.Len(), face.gaze.Angle()-angle)
	for _, side := range [...]float32{-1, 1} {
		face.paintEye(c, geom.Pt(skull.Center().X-0.04, 0.25*side), gaze, color)
	}
}

func (f *face) paintEye(c *paint.Canvas, at, gaze geom.Point, bodyColor paint.Color) {
	const radius, pen = 0.205, 0.07
	c.Circle(at, radius+0.055, bodyColor)
	c.Circle(at, radius, cream)
	switch {
	case f.dead:
		for _, arm := range [...]geom.Point{{X: 0.085, Y: 0.085}, {X: 0.085, Y: -0.085}} {
			c.Line(at.Sub(arm), at.Add(arm), pen, pupil)
		}
	case f.happy:
		paintTurned(c, assets.IconStar, at, 0.34, math.Pi/2, ui.Shade(ui.Amber.Fill()))
	default:
		at = at.Add(gaze.Mul(0.075))
		c.Circle(at, 0.115, pupil)
		c.Circle(at.Add(geom.Pt(0.035, -0.04)), 0.035, cream)
	}
}
