package tiles

import (
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Paint draws the tiles of a still puzzle in r, with marks on some.
func (s *Set) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, p flip.Puzzle, marked flip.CellSet) {
	g, cuts := fit(r, p), cutsOf(p)
	s.paintSlivers(f, c, g, p, flip.CellSet{})
	for cell := range p.Tiles().All() {
		cuts[cell].paint(f, c, g.tile(cell), s, ui.OneIf(p.Suns().Has(cell)))
	}
	for cell := range marked.All() {
		cuts[cell].paintMark(f, c, g.tile(cell), 1)
	}
}

// PaintOnTray is Paint for a puzzle that stands against the sky.
func (s *Set) PaintOnTray(f *ui.Frame, c *paint.Canvas, r geom.Rect, p flip.Puzzle) {
	paintTray(f, c, fit(r, p), p)
	s.Paint(f, c, r, p, flip.CellSet{})
}

func trayColor(f *ui.Frame) paint.Color { return f.Theme.Pick(f.Theme.Card, 0x0B0C22FF) }

// paintTray draws the piece of card that the tiles lie on.
func paintTray(f *ui.Frame, c *paint.Canvas, g grid, p flip.Puzzle) {
	lip, edge := geom.Clamp(g.pitch*0.06, 2, 6), f.Theme.Pick(0xA9A4D6FF, 0x5A5EA3FF)
	paintOutline(c, g, p, geom.Pt(0, lip), 1.5, edge)
	paintOutline(c, g, p, geom.Point{}, 1.5, edge)
	paintOutline(c, g, p, geom.Point{}, 0, trayColor(f))
}

// paintOutline fills the shape of the tray, moved and grown. It follows the tiles,
// except on a board that wraps, whose joined edges have to be seen.
func paintOutline(c *paint.Canvas, g grid, p flip.Puzzle, by geom.Point, grown float32, color paint.Color) {
	radius := g.pitch*0.24 + grown
	if p.Wraps() || p.Tiles().Len() == p.Width()*p.Height() {
		c.Box(g.tray.Move(by.X, by.Y).Inset(-grown), radius, color)
		return
	}
	for cell := range p.Tiles().All() {
		r := g.cell(cell).Move(by.X, by.Y).Inset(-g.pitch*rim - grown)
		// A piece reaches under the next tile, so that a straight edge has no notches.
		_, right := p.Neighbour(cell, 1, 0)
		_, below := p.Neighbour(cell, 0, 1)
		c.Box(geom.Rect{X: r.X, Y: r.Y, W: r.W + g.pitch*ui.OneIf(right), H: r.H}, radius, color)
		if below {
			c.Box(geom.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H + g.pitch}, radius, color)
		}
	}
}

// paintSlivers shows, beyond each edge of a board that wraps, a part of the tile that lies across it.
func (s *Set) paintSlivers(f *ui.Frame, c *paint.Canvas, g grid, p flip.Puzzle, previewed flip.CellSet) {
	if !p.Wraps() {
		return
	}
	for y := -1; y <= p.Height(); y++ {
		for x := -1; x <= p.Width(); x++ {
			column, row := (x+p.Width())%p.Width(), (y+p.Height())%p.Height()
			across := flip.Cell(row*p.Width() + column)
			if column == x && row == y || !p.Tiles().Has(across) {
				continue
			}
			r := g.tile(0).Move(float32(x)*g.pitch, float32(y)*g.pitch).Intersect(g.tray.Inset(g.pitch * 0.13))
			c.Box(r, g.pitch*0.1, s.paper(f, p.Suns().Has(across)).Mix(trayColor(f), 0.4))
			if previewed.Has(across) {
				c.Outline(r, g.pitch*0.1, 2, f.Theme.Ink)
			}
		}
	}
}
