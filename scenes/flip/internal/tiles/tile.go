package tiles

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// directions is the eight neighbours, clockwise from the right.
var directions = [...]struct{ dx, dy int }{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

const upLeft = 5 // in directions

// cut is how one tile is cut. The zero cut is the plain tile of the Challenge.
type cut struct {
	kind   flip.Kind // gives the outline
	arrows uint8     // a bit for each of the directions in which a press turns a tile
}

// cutsOf returns the cut of each cell. All the tiles of a classic square have one outline.
func cutsOf(p flip.Puzzle) (cuts [flip.MaxCells]cut) {
	_, classic := p.Square()
	for c := range p.Tiles().All() {
		if !classic {
			cuts[c].kind = p.Kind(c)
		}
		for i, d := range directions {
			if _, there := p.Neighbour(c, d.dx, d.dy); there && p.Kind(c).Reaches(d.dx, d.dy) {
				cuts[c].arrows |= 1 << i
			}
		}
	}
	return cuts
}

// outline returns the shape of a tile that stands in r. Each kind has its own, so
// that kinds can be told apart where the arrows are too small to see.
func (t cut) outline(r geom.Rect) (shape geom.Rect, radius float32) {
	switch t.kind {
	case flip.Diagonal:
		return r, r.W * 0.03
	case flip.Across:
		return r.InsetXY(0, r.H*0.12), r.W * 0.3
	case flip.Upright:
		return r.InsetXY(r.W*0.12, 0), r.W * 0.3
	case flip.Ring:
		return r, r.W * 0.48
	case flip.Pinned:
		return r.Inset(r.W * 0.07), r.W * 0.12
	default:
		return r, r.W * 0.17
	}
}

// face returns the top of a tile, above the edge that gives it thickness.
func (t cut) face(r geom.Rect) (face geom.Rect, radius float32) {
	face, radius = t.outline(r)
	if t.kind != flip.Pinned {
		face.H -= r.H * 0.05
	}
	return face, radius
}

func inkOn(f *ui.Frame, sun bool) paint.Color {
	if sun {
		return f.Theme.OnAccent
	}
	return paint.White
}

// PaintPlain draws a plain tile that is turned from its moon, at 0, to its sun, at 1.
func (s *Set) PaintPlain(f *ui.Frame, c *paint.Canvas, r geom.Rect, turn float32) {
	cut{}.paint(f, c, r, s, turn)
}

func (t cut) paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, set *Set, turn float32) {
	defer c.Restore(c.Save())
	sun := turn > 0.5
	paper := set.paper(f, sun)
	picture, trinket := set.picture(sun)
	edgeOn := geom.Sin(ui.EaseInOut(turn) * math.Pi)
	c.Scale(r.Center(), max(0.03, geom.Abs(geom.Sin((ui.EaseInOut(turn)+0.5)*math.Pi))), 1+0.09*edgeOn)
	shape, radius := t.outline(r)
	face, _ := t.face(r)
	const detailed = 22 // dp, under which shadows, trinkets and arrows would only be noise
	switch {
	case t.kind == flip.Pinned:
		paper = paper.Mix(trayColor(f), 0.28)
	case r.W >= detailed:
		c.Shadow(shape.Move(0, r.H*0.03), radius, r.W*0.04, f.Theme.Shadow)
		fallthrough
	default:
		c.Box(face.Move(0, shape.H-face.H), radius, paper.Mix(0x241020FF, 0.32))
	}
	c.Box(face, radius, paper.Mix(paint.Black, 0.2*edgeOn))
	art := face.Centered(r.W*0.73, r.W*0.73)
	if t != (cut{}) {
		art = art.Inset(r.W * 0.07)
	}
	if r.W >= detailed {
		c.SpriteShadow(picture, art.Move(0, r.H*0.025), r.W*0.02, paint.Black.Alpha(0.22))
	}
	c.Sprite(picture, art, 0)
	if r.W >= detailed {
		trinket.paint(c, art)
		t.paintArrows(c, face, r.W, inkOn(f, sun).Alpha(0.85))
	}
	if t.kind == flip.Pinned {
		paintBadge(c, r.At(0.8, 0.8), r.W*0.19, assets.IconLock, f.Theme.Ink, f.Theme.Paper)
	}
}

func (t cut) paintArrows(c *paint.Canvas, face geom.Rect, side float32, ink paint.Color) {
	size := side*0.13 + 2
	for i := range directions {
		if t.arrows&(1<<i) == 0 {
			continue
		}
		reach := side * 0.39
		if i%2 == 1 && t.kind != flip.Ring {
			reach = side * 0.51
		}
		saved := c.Save()
		c.Rotate(face.Center(), float32(i)*math.Pi/4)
		c.Sprite(assets.FlipArrow, geom.Around(face.Center(), size, size).Move(reach, 0), ink)
		c.Restore(saved)
	}
}

func paintBadge(c *paint.Canvas, at geom.Point, radius float32, icon *assets.Sprite, paper, ink paint.Color) {
	c.Circle(at, radius, paper)
	c.Sprite(icon, geom.Around(at, 1.4*radius, 1.4*radius), ink)
}

// gold, edged with a dark ink, stands out on suns, on moons and on the tray.
const gold paint.Color = 0xFFD84DFF

// paintFlag draws the badge of a hint or a lesson.
func paintFlag(f *ui.Frame, c *paint.Canvas, at geom.Point, radius float32, icon *assets.Sprite) {
	c.Circle(at, radius*1.1, f.Theme.OnAccent)
	paintBadge(c, at, radius, icon, gold, f.Theme.OnAccent)
}

// paintNumber shows the digit that presses a tile.
func (t cut) paintNumber(f *ui.Frame, c *paint.Canvas, r geom.Rect, cell flip.Cell, turn float32) {
	style := f.Theme.Caption.Strong().Centered().In(inkOn(f, turn > 0.5).Alpha(1 - 3*ui.Pulse(turn)))
	if r.W > 150 {
		style.Size = f.Theme.Heading.Size
	}
	at := r.At(0.135, 0.135)
	if t.arrows&(1<<upLeft) != 0 { // The arrow has that corner.
		at = r.At(0.865, 0.815)
	}
	c.Text(f.Number(cell.Number()), geom.Around(at, ui.Large, ui.Large), style)
}

// paintMark puts a frame and a badge on a tile that is to be pressed.
func (t cut) paintMark(f *ui.Frame, c *paint.Canvas, r geom.Rect, shown float32) {
	if shown == 0 {
		return
	}
	shape, radius := t.outline(r)
	width := geom.Clamp(r.W*0.05, 1.5, 5)
	c.Outline(shape.Inset(-width), radius+width, 2.2*width, f.Theme.OnAccent.Alpha(shown))
	c.Outline(shape.Inset(-width*0.7), radius+width*0.7, 1.6*width, gold.Alpha(shown))
	paintFlag(f, c, r.At(0.88, 0.12), min(r.W*0.19, ui.Large)*ui.Overshoot(shown), assets.IconTarget)
}

// paintPreview shows that a press would turn the tile.
func (t cut) paintPreview(c *paint.Canvas, r geom.Rect, shown float32) {
	if shown == 0 {
		return
	}
	face, radius := t.face(r)
	c.Box(face, radius, paint.White.Alpha(0.1*shown))
	c.Outline(face.Inset(r.W*0.025), radius-r.W*0.025, max(2, r.W*0.025), paint.White.Alpha(0.9*shown))
}
