package boardview

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// The shape of a wall, in cells.
const (
	wallDepth  = 0.2
	wallRadius = 0.2
)

// Detail is given up as more cells come into view, to hold the cost of a frame.
const (
	mostPatterned = 600  // cells with the site's patterns
	mostOrnate    = 1000 // cells with a chequered floor and shadows
	mostDetailed  = 2600 // cells with sprites
)

// smallestPatterned is the side of a cell, in dp, below which a pattern would be mere noise.
const smallestPatterned = 12

// Detailed reports whether the picture is drawn with sprites, not as a flat plan.
func (p *Picture) Detailed(g Grid) bool { return g.Side >= 6 && g.Seen(p).Count() <= mostDetailed }

// Draw paints the whole board. The caller clips to g.View if the board may overflow it.
func (p *Picture) Draw(c *paint.Canvas, t *ui.Theme, g Grid) {
	p.DrawRoom(c, t, g)
	p.DrawThings(c, t, g)
}

// DrawRoom paints the floor, the goals and the walls.
func (p *Picture) DrawRoom(c *paint.Canvas, t *ui.Theme, g Grid) {
	seen, colors := g.Seen(p), colorsOf(p.Site, t.Dark)
	if !p.Detailed(g) {
		p.drawPlan(c, &colors, g, seen)
		return
	}
	ornate := seen.Count() <= mostOrnate
	paving, patterned := chequers, g.Side >= smallestPatterned && seen.Count() <= mostPatterned
	if patterned {
		paving = builds[p.Site].paving
	}
	// The floor reaches under the walls' round corners.
	p.rowRuns(seen, indoors, func(x, y, n int) { c.Box(g.block(x, y, n, 1).Inset(-g.Side/10), g.Side/4, colors.floor) })
	for y := seen.Top; y < seen.Bottom; y++ {
		for x := seen.Left; x < seen.Right; x++ {
			tile, r := p.at(x, y), g.block(x, y, 1, 1)
			if ornate && tile.Has(indoors) {
				paving.draw(stencil{c, r, colors.floorMark, x, y})
			}
			if tile.Has(sokoban.Goal) && !tile.Has(sokoban.Box) {
				DrawGoal(c, t, r)
			}
		}
	}
	if ornate {
		p.rowRuns(seen, sokoban.Wall, func(x, y, n int) {
			c.Shadow(g.block(x, y, n, 1).Move(0, g.Side*0.09), g.Side*wallRadius, g.Side*0.13, t.Shadow)
		})
	}
	p.drawWalls(c, g, seen, 0, colors.wallSide)
	p.drawWalls(c, g, seen, g.Side*wallDepth, colors.wall)
	if patterned {
		p.drawFacing(c, g, seen, colors.wallMark)
	}
}

// rowRuns visits each horizontal run of cells that hold a thing.
func (p *Picture) rowRuns(seen Span, thing sokoban.Tile, visit func(x, y, length int)) {
	for y := seen.Top; y < seen.Bottom; y++ {
		for x := seen.Left; x < seen.Right; x++ {
			start := x
			for x < seen.Right && p.at(x, y).Has(thing) {
				x++
			}
			if x > start {
				visit(start, y, x-start)
			}
		}
	}
}

// drawWalls paints a round bar for each run across and each run down. Where
// they overlap they make one shape, round only at its outer corners.
func (p *Picture) drawWalls(c *paint.Canvas, g Grid, seen Span, raised float32, color paint.Color) {
	bar := func(r geom.Rect) {
		r.H -= raised
		c.Box(r, g.Side*wallRadius, color)
	}
	p.rowRuns(seen, sokoban.Wall, func(x, y, n int) { bar(g.block(x, y, n, 1)) })
	for x := seen.Left; x < seen.Right; x++ {
		for y := seen.Top; y < seen.Bottom; y++ {
			start := y
			for y < seen.Bottom && p.at(x, y) == sokoban.Wall {
				y++
			}
			if y-start > 1 {
				bar(g.block(x, start, 1, y-start))
			}
		}
	}
}

// drawFacing puts the site's pattern on top of the walls.
func (p *Picture) drawFacing(c *paint.Canvas, g Grid, seen Span, color paint.Color) {
	for y := seen.Top; y < seen.Bottom; y++ {
		for x := seen.Left; x < seen.Right; x++ {
			if p.at(x, y) == sokoban.Wall {
				builds[p.Site].facing.draw(stencil{c, g.block(x, y, 1, 1), color, x, y})
			}
		}
	}
}

// DrawThings paints the boxes and robots. A flat plan has them already.
func (p *Picture) DrawThings(c *paint.Canvas, t *ui.Theme, g Grid) {
	if !p.Detailed(g) {
		return
	}
	seen := g.Seen(p)
	for y := seen.Top; y < seen.Bottom; y++ {
		for x := seen.Left; x < seen.Right; x++ {
			switch tile, r := p.at(x, y), g.block(x, y, 1, 1); {
			case tile.Has(sokoban.Box) && seen.Count() > mostOrnate:
				drawPlainCrate(c, r, CrateOn(tile))
			case tile.Has(sokoban.Box):
				CrateOn(tile).Draw(c, t, r)
			case tile.Has(sokoban.Robot):
				if tile.Has(sokoban.Goal) {
					DrawGoalUnder(c, t, r)
				}
				Robot{Outfit: p.Outfit}.Draw(c, t, r)
			}
		}
	}
}
