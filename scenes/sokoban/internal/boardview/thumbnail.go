package boardview

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// Thumbnail is a board reduced to a few rectangles, cheap to keep and to draw.
type Thumbnail struct {
	width, height int
	patches       []patch
}

type patch struct {
	x, y, across, down uint8
	tile               sokoban.Tile
}

// ThumbnailOf reduces any rows of text. Make it once, not on every frame. It
// keeps every cell, unless the board is so intricate that drawing it would be slow.
func ThumbnailOf(rows []string) Thumbnail {
	const mostExact, coarseSide = 700, 18 // patches, and cells
	p := NewPicture(Trimmed(rows))
	if exact := p.thumbnail(1); len(exact.patches) <= mostExact {
		return exact
	}
	return p.thumbnail((max(p.width, p.height) + coarseSide - 1) / coarseSide)
}

// thumbnail takes the cells in square blocks of that side.
func (p *Picture) thumbnail(step int) Thumbnail {
	t := Thumbnail{width: (p.width + step - 1) / step, height: (p.height + step - 1) / step}
	ground, things := make([]sokoban.Tile, t.width*t.height), make([]sokoban.Tile, t.width*t.height)
	for i := range ground {
		tile := p.sample(i%t.width*step, i/t.width*step, step)
		ground[i], things[i] = tile&(sokoban.Wall|indoors), tile&^(sokoban.Wall|indoors)
	}
	t.cover(ground, true)
	t.cover(things, len(things) > 150)
	return t
}

// cover adds patches for the tiles, and uses them up. If merge is set, each
// patch grows right and then down as far as it can.
func (t *Thumbnail) cover(tiles []sokoban.Tile, merge bool) {
	for i, tile := range tiles {
		if tile == sokoban.Floor {
			continue
		}
		x, y, across, down := i%t.width, i/t.width, 1, 1
		run := func(from int) (n int) {
			for x+n < t.width && tiles[from+n] == tile {
				n++
			}
			return n
		}
		if merge {
			across = run(i)
			for y+down < t.height && run(i+down*t.width) >= across {
				down++
			}
		}
		for row := range down {
			clear(tiles[i+row*t.width:][:across])
		}
		t.patches = append(t.patches, patch{uint8(x), uint8(y), uint8(across), uint8(down), tile})
	}
}

// Draw paints the thumbnail in the middle of r.
func (t *Thumbnail) Draw(c *paint.Canvas, theme *ui.Theme, r geom.Rect) {
	if len(t.patches) == 0 {
		return
	}
	const fewestCells = 7 // so that a tiny room does not look bigger than its neighbours
	side := min(r.W/float32(max(t.width, fewestCells)), r.H/float32(t.height))
	if whole := geom.Floor(side/c.Pixel()) * c.Pixel(); whole > side*0.8 {
		side = whole
	}
	g := Grid{Origin: r.Centered(side*float32(t.width), side*float32(t.height)).At(0, 0), Side: side}
	colors := colorsOf(scenery.Yard, theme.Dark)
	colors.floor = theme.Pick(0xF3E4CBFF, 0x2A2321FF) // it lies on a card, which has the floor's own colour
	for _, p := range t.patches {
		area := g.block(int(p.x), int(p.y), int(p.across), int(p.down))
		switch {
		case p.tile.Has(sokoban.Wall | indoors):
			c.Box(area, 0, colors.flat(p.tile))
		case p.tile.Has(sokoban.Robot):
			c.Box(area.Inset(side*0.05), side/2, robotColor)
		case p.tile.Has(sokoban.Box):
			c.Box(area.Inset(side*0.08), side/5, colors.flat(p.tile))
		default:
			c.Box(area.Inset(side*0.28), side/2, colors.goal)
		}
	}
}
