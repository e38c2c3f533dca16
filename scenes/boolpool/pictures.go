package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// pose returns a position for a picture. Its people are larger than life, to read at any size.
func pose(x0, y0, x1, y1 pool.Fixed, targets ...pool.Corner) pool.Position {
	pos := pool.StandardRules().Start(pool.P0)
	pos.Table.Person, pos.Table.Target, pos.Table.Inset, pos.Targets = 140, 62, 100, 0
	pos.People = [2]pool.Point{{X: x0 * pool.Unit, Y: y0 * pool.Unit}, {X: x1 * pool.Unit, Y: y1 * pool.Unit}}
	for _, corner := range targets {
		pos.Targets = pos.Targets.With(corner)
	}
	return pos
}

// These poses are kept here because tracing a guide line would move a local one to the heap on every frame.
var (
	coverPose = pose(215, 575, 625, 620, pool.TopLeft, pool.TopRight)
	aimPose   = pose(200, 600, 210, 200, pool.TopRight)
)

func (s *screens) paintCover(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	tableview.DrawGuide(c, tableview.Standard.Still(c, s.dress(f), r, &coverPose), &coverPose, pool.Shot{Power: 90, Direction: 47})
}

// paintMode draws the face of the tile for a way to play.
func paintMode(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	t, mode := &f.Theme, matches.Modes[index]
	r = r.Inset(6)
	name, blurb := t.Heading.In(t.Deep).Centered(), t.Caption.Centered()
	c.Text(f.T(modeTexts[mode].blurb), r.CutBottom(18, 0), blurb)
	c.Text(f.T(modeTexts[mode].name), r.CutBottom(22, ui.Tiny), name)
	c.Box(r, ui.Radius-ui.Tiny, t.Wash)
	// The two stand side by side in a low tile, and on a slant in a tall one.
	art := r.Inset(ui.Tiny + r.H/24)
	size := min(art.H, art.W*0.42+max(0, min(art.H-art.W/2, art.W/2))*0.3)
	offset := geom.Pt(min(art.W-size, 1.5*size)/2, -min(art.H-size, 1.2*size)/2)
	centre := art.Center()
	left, right := geom.Around(centre.Sub(offset), size, size), geom.Around(centre.Add(offset), size, size)
	switch mode {
	case matches.Together:
		touching := offset.Mul(min(1, size*0.52/offset.Len()))
		tableview.Standard.Portrait(c, geom.Around(centre.Sub(touching), size, size), pool.P0, tableview.Glad, 1)
		tableview.Standard.Portrait(c, geom.Around(centre.Add(touching), size, size), pool.P1, tableview.Glad, -1)
	case matches.Apart:
		tableview.Standard.Portrait(c, left, pool.P0, tableview.Calm, 1)
		tableview.Standard.Portrait(c, right, pool.P1, tableview.Calm, -1)
		bubble := geom.Pt(geom.Lerp(centre.X, left.Center().X, -1.5*offset.Y/size), right.Y+size*0.3)
		c.Sprite(assets.IconTalk, geom.Around(bubble, size*0.5, size*0.5), t.Deep)
	case matches.Computer:
		tableview.Standard.Portrait(c, left, pool.P0, tableview.Calm, 1)
		c.Sprite(assets.IconRobot, right.Inset(size/20), t.Deep)
	case matches.Practice:
		for i := range 6 {
			c.Circle(left.Center().Lerp(right.Center(), 0.3+0.1*float32(i)), size*0.035, t.Deep)
		}
		tableview.Standard.Portrait(c, left, pool.P0, tableview.Calm, 1)
		tableview.Target(c, right.Center(), size*0.28, 0)
	}
}

func paintGuide(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	t := &f.Theme
	switch index {
	case 0:
		tableview.DrawGuide(c, tableview.Standard.Still(c, tableview.Cafe.In(t), r, &aimPose), &aimPose, pool.Shot{Power: 70, Direction: 45})
		c.Scale(r.At(0, 0), r.W/400, r.W/400)
		origin := r.At(0, 0).Add(geom.Pt(290, 290))
		drag := tableview.Drag{Origin: origin, Pointer: origin.Add(geom.Pt(48, -48))}
		drag.Draw(c, 0.7)
	case 1:
		pos := pose(530, 250, 220, 560, pool.TopLeft, pool.TopRight)
		tableview.Standard.Still(c, tableview.Cafe.In(t), r, &pos)
	case 2:
		for i := range 4 {
			paintStar(c, t, r.Row(3, 4, 0).Column(i, 4, 0), 1)
		}
		face := geom.Around(r.At(0.5, 0.44), r.W*0.58, r.W*0.58)
		tableview.Standard.Portrait(c, face, pool.P1, tableview.Glad, 0)
		c.Sprite(assets.PoolCrown, geom.Around(face.At(0.5, 0), r.W*0.3, r.W*0.3), 0)
	case 3:
		pos := pose(170, 170, 430, 400, pool.TopRight)
		view := tableview.Standard.Still(c, tableview.Cafe.In(t), r, &pos)
		tableview.Offer(c, view.At(pos.Table.Centre(pool.BottomLeft)), r.W*0.075, 0)
		tableview.Offer(c, view.At(pos.Table.Centre(pool.BottomRight)), r.W*0.075, 0)
	case 4:
		bubble := r.CutTop(r.H*0.42, r.H*0.08)
		c.Box(bubble, ui.Radius, t.Card)
		c.Circle(bubble.At(0.25, 1.08), r.W*0.04, t.Card)
		style := t.Title.In(t.Deep).Centered()
		style.Size = r.W * 0.24
		c.Text("1B-3D", bubble, style)
		tableview.Standard.Portrait(c, r.Column(0, 2, ui.Tiny), pool.P0, tableview.Glad, 1)
		tableview.Standard.Portrait(c, r.Column(1, 2, ui.Tiny), pool.P1, tableview.Calm, -1)
	default:
		r = r.Fit(1.5)
		for i, icon := range [...]*assets.Sprite{1: assets.IconPlus, 3: assets.IconAnticlockwise, assets.IconMinus, assets.IconClockwise} {
			if icon != nil {
				face := t.Raised(c, r.Row(i/3, 2, 2).Column(i%3, 3, 2), 6, t.Card, 0)
				c.Sprite(icon, face.Fit(1).Inset(face.W/5), t.Deep)
			}
		}
	}
}
