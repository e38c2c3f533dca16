package boardview

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// stencil draws in one colour on a cell, in shares of its side.
type stencil struct {
	c     *paint.Canvas
	cell  geom.Rect
	color paint.Color
	x, y  int
}

// box is centred on u, v.
func (s stencil) box(u, v, width, height, radius float32) {
	s.c.Box(geom.Around(s.cell.At(u, v), s.cell.W*width, s.cell.W*height), s.cell.W*radius, s.color)
}

func (s stencil) dot(u, v, radius float32) { s.c.Circle(s.cell.At(u, v), s.cell.W*radius, s.color) }

// scatter is a number from 0 to 4 that looks random, and is the same for the same cell.
func (s stencil) scatter() int { return (s.x*7 + s.y*11 + s.x*s.y) % 5 }

// lean is a shift to one side or the other, by the same chance.
func (s stencil) lean() float32 { return float32(s.scatter()%2)*0.24 - 0.12 }

// facing is the pattern on top of a wall. None looks like a box or a goal.
type facing uint8

const (
	bricks facing = iota
	studs
	leaves
	timber
	rivets
	stripes
	spines
	panels
	ribs
)

func (f facing) draw(s stencil) {
	lean := s.lean()
	switch f {
	case bricks:
		if s.scatter() < 3 {
			s.box(0.5+lean, 0.27, 0.42, 0.18, 0.06)
		}
		if s.scatter() < 2 {
			s.box(0.5-lean, 0.53, 0.42, 0.18, 0.06)
		}
	case studs:
		s.dot(0.27, 0.4, 0.13)
		s.dot(0.73, 0.4, 0.13)
	case leaves:
		s.dot(0.5+2*lean, 0.26, 0.13)
		s.dot(0.5-1.5*lean, 0.42, 0.09)
		s.dot(0.5+lean/2, 0.6, 0.07)
	case timber:
		s.box(0.5+lean, 0.24, 0.56, 0.05, 0.03)
		s.box(0.5-lean, 0.54, 0.44, 0.05, 0.03)
	case rivets:
		for corner := range 4 {
			s.dot(0.2+0.6*float32(corner%2), 0.17+0.46*float32(corner/2), 0.05)
		}
	case stripes:
		s.box(0.5, 0.4, 0.4, 0.62, 0.12)
	case spines:
		for i := range 3 {
			height := 0.36 + 0.08*float32((s.scatter()+2*i)%3)
			s.box(0.27+0.23*float32(i), 0.66-height/2, 0.17, height, 0.03)
		}
	case panels:
		s.c.Outline(geom.Around(s.cell.At(0.5, 0.4), s.cell.W*0.66, s.cell.W*0.48), s.cell.W*0.08, s.cell.W*0.045, s.color)
	case ribs:
		for i := range 3 {
			s.box((0.5+float32(i))/3, 0.4, 0.08, 0.52, 0.04)
		}
	}
}

// paving is the pattern of a floor. Each lets the cells be counted.
type paving uint8

const (
	chequers paving = iota
	flagstones
	gravel
	planks
)

func (p paving) draw(s stencil) {
	odd := (s.x+s.y)%2 == 1
	switch {
	case p == flagstones:
		s.c.Outline(s.cell.Inset(s.cell.W*0.03), s.cell.W*0.1, s.cell.W*0.04, s.color)
	case p == planks:
		for i := range 3 {
			along := (0.5 + float32(i)) / 3
			if odd {
				s.box(along, 0.5, 0.29, 0.96, 0.03)
			} else {
				s.box(0.5, along, 0.9, 0.025, 0)
			}
		}
	case p == gravel && odd:
		s.box(0.5, 0.5, 0.94, 0.94, 0.26)
	case p == gravel:
		s.dot(0.5+2*s.lean(), 0.26, 0.05)
		s.dot(0.5-2*s.lean(), 0.76, 0.035)
	case odd:
		s.box(0.5, 0.5, 1, 1, 0)
	}
}

// DrawLedge paints a length of a site's wall along the foot of r.
func DrawLedge(c *paint.Canvas, t *ui.Theme, r geom.Rect, site scenery.Site) {
	colors, cells := colorsOf(site, t.Dark), max(1, int(r.W/(r.H*0.28)))
	side := r.W / float32(cells)
	ledge := r.CutBottom(side, 0)
	c.Box(ledge, ui.Small, colors.wallSide)
	c.Box(ledge.CutTop(side*(1-wallDepth), 0), side*wallRadius, colors.wall)
	for x := range cells {
		cell := geom.Rect{X: r.X + float32(x)*side, Y: r.Bottom(), W: side, H: side}
		builds[site].facing.draw(stencil{c, cell, colors.wallMark, x, 0})
	}
}
