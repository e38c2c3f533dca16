package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

func (p *play) Draw(f *ui.Frame, c *paint.Canvas) {
	t, g, mood := &f.Theme, p.drawRoom(f, c), p.mood()
	if p.freedom != nil && p.positionKnown && p.pointer.reach == nil {
		drawFreedom(c, t, g, p.animator.picture, p.freedom)
	}
	p.pointer.drawReach(c, t, g, p.animator.picture)
	p.drawBoxes(c, t, g)
	for _, box := range p.trap.Boxes {
		if r := g.Rect(box); p.animator.picture.At(box).Has(sokoban.Box) && !r.Intersect(g.View).Empty() && p.animator.picture.Detailed(g) {
			boardview.Stuck.Draw(c, t, r)
		}
	}
	if p.trap.Trap != 0 {
		mood = boardview.Worried
	}
	p.pointer.draw(c, t, g)
	p.animator.drawRobot(c, t, g, mood, p.joy)
	if hint := p.adviser.hint; hint != nil && p.animator.idle() {
		drawRoute(c, t, g, hint.Route, p.adviser.shown)
	}
}

// drawFreedom dots the floor that the robot can walk to, and rings the boxes that it can push.
func drawFreedom(c *paint.Canvas, t *ui.Theme, g boardview.Grid, board *boardview.Picture, freedom *sokoban.Freedom) {
	seen := g.Seen(board)
	if !board.Detailed(g) {
		boardview.FillWhere(c, g, seen, t.Deep.Alpha(0.25), freedom.CanWalk)
		return
	}
	for cell := range g.Cells(seen) {
		r := g.Rect(cell)
		if freedom.CanPush(cell) {
			c.Box(r.Inset(-r.W*0.02), r.W*0.24, t.Ink.Alpha(0.75))
		} else if freedom.CanWalk(cell) {
			c.Circle(r.Center(), r.W*0.07, t.Deep.Alpha(0.55))
		}
	}
}

func (p *pointer) drawReach(c *paint.Canvas, t *ui.Theme, g boardview.Grid, board *boardview.Picture) {
	if p.reach != nil {
		drawReach(c, t, g, board, p.reach, p.box, p.lit)
	}
}

// drawReach lights the cells that a box can go to, spreading out from it.
func drawReach(c *paint.Canvas, t *ui.Theme, g boardview.Grid, board *boardview.Picture, reach *sokoban.Reach, box sokoban.Cell, lit float32) {
	seen, glow := g.Seen(board), t.Accent.Alpha(0.4)
	if !board.Detailed(g) {
		boardview.FillWhere(c, g, seen, glow.Alpha(lit), reach.Has)
		return
	}
	for cell := range g.Cells(seen) {
		if !reach.Has(cell) || cell == box {
			continue
		}
		away := min(1, float32(geom.Abs(cell.X-box.X)+geom.Abs(cell.Y-box.Y))/10)
		size := g.Side * 0.84 * ui.EaseOut(geom.Clamp(2*lit-away, 0, 1))
		c.Box(g.Rect(cell).Centered(size, size), size/4, glow)
		if board.At(cell) == sokoban.Goal {
			boardview.DrawGoal(c, t, g.Rect(cell))
		}
	}
}

func drawGhost(c *paint.Canvas, t *ui.Theme, r geom.Rect, opacity float32) {
	c.Box(r.Inset(r.W*0.08), r.W*0.16, t.Accent.Alpha(0.45*opacity))
	c.Outline(r.Inset(r.W*0.08), r.W*0.16, max(1.5, r.W*0.05), t.Deep.Alpha(opacity))
}

func drawChosen(c *paint.Canvas, t *ui.Theme, r geom.Rect, shown float32) {
	c.Outline(r.Inset(-r.W*0.2*(1-shown)), r.W*0.22, max(2, r.W*0.055), t.Ink.Alpha(shown))
}

func (p *pointer) draw(c *paint.Canvas, t *ui.Theme, g boardview.Grid) {
	if p.reach != nil {
		drawChosen(c, t, g.Rect(p.box), ui.EaseOut(p.lit))
		if p.over != p.box && p.reach.Has(p.over) {
			drawGhost(c, t, g.Rect(p.over), 1)
		}
	}
	switch r := g.Rect(p.tapped); {
	case p.ripple == 0:
	case p.refused:
		c.Sprite(assets.IconClose, r.Inset(r.W/5).Move(r.W*0.06*ui.Shake(1-p.ripple), 0), t.Bad.Alpha(2*p.ripple))
	default:
		c.Ring(r.Center(), r.W*(0.15+0.3*ui.EaseOut(1-p.ripple)), r.W*0.06, t.Deep.Alpha(0.6*p.ripple))
	}
}

// drawRoute shows a box's way as dots from the box, with an arrow at each turn.
func drawRoute(c *paint.Canvas, t *ui.Theme, g boardview.Grid, route []sokoban.Cell, shown float32) {
	drawChosen(c, t, g.Rect(route[0]), ui.EaseOut(shown))
	drawGhost(c, t, g.Rect(route[len(route)-1]), shown*shown)
	var last geom.Point
	for i := range int(shown*float32(len(route)-1) + 0.5) {
		from, to := g.Rect(route[i]).Center(), g.Rect(route[i+1]).Center()
		way := g.Orientation.SeenVector(boardview.Spot(route[i+1]).Sub(boardview.Spot(route[i])))
		c.Circle(to, g.Side*0.06, t.Deep)
		middle := from.Lerp(to, 0.5)
		if way == last {
			c.Circle(middle, g.Side*0.06, t.Deep)
		} else {
			saved := c.Save()
			c.Circle(middle, g.Side*0.19, t.Ink)
			c.Rotate(middle, way.Angle())
			c.Sprite(assets.IconRight, geom.Around(middle, g.Side*0.28, g.Side*0.28), t.Paper)
			c.Restore(saved)
		}
		last = way
	}
}
