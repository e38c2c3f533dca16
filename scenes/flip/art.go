package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/tiles"
)

// mustParse reads a puzzle that is written in the code.
func mustParse(text string) flip.Puzzle {
	p, err := flip.ParsePuzzle(text)
	if err != nil {
		panic(err)
	}
	return p
}

func (s *screens) paintCover(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	for i, turn := range [...]float32{1, 0, 0.27, 1} {
		s.tileSet().PaintPlain(f, c, r.Row(i/2, 2, r.W*0.05).Column(i%2, 2, r.W*0.05), turn)
	}
}

// paintPair draws a moon and a sun that lean apart. Their size is a share of r.
func paintPair(f *ui.Frame, c *paint.Canvas, r geom.Rect, set *tiles.Set, size float32) {
	for i, tilt := range [...]float32{-0.2, 0.16} {
		tile := geom.Around(r.At(0.26+0.48*float32(i), 0.6), r.W*size, r.H*size)
		saved := c.Save()
		c.Rotate(tile.Center(), tilt)
		set.PaintPlain(f, c, tile, float32(i))
		c.Restore(saved)
	}
}

func paintChallenge(f *ui.Frame, c *paint.Canvas, r geom.Rect) {
	paintPair(f, c, r, tiles.Plain, 0.48)
	trophy := geom.Around(r.At(0.5, 0.17), r.W*0.34, r.H*0.34)
	c.Sprite(assets.IconTrophy, trophy.Move(0, r.H*0.02), ui.Shade(ui.Amber.Fill()))
	c.Sprite(assets.IconTrophy, trophy, ui.Amber.Fill())
}
