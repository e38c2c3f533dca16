package tableview

import (
	"cmp"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Look is how a person is drawn. What it leaves out is as in the standard look of their seat.
type Look struct {
	Skin     paint.Color
	Features *assets.Sprite
}

// Cast is the looks of the two people. The zero Cast is the standard pair.
type Cast [2]Look

var standardCast = Cast{pool.P0: {0xF58B66FF, assets.PoolZero}, pool.P1: {0xFBE3BFFF, assets.PoolOne}}

func (cast Cast) look(who pool.Player) Look {
	return Look{cmp.Or(cast[who].Skin, standardCast[who].Skin), cmp.Or(cast[who].Features, standardCast[who].Features)}
}

// Portrait draws a person as large as fits in r, looking left (-1), ahead (0) or right (1).
func (cast Cast) Portrait(c *paint.Canvas, r geom.Rect, who pool.Player, mood Mood, gaze float32) {
	p := person{mood: mood, gaze: geom.Pt(gaze, 0)}
	p.draw(c, cast.look(who), r.Center(), min(r.W, r.H)/2)
}

// Paint draws the portrait of the player whose number is the index.
func (cast *Cast) Paint(_ *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	cast.Portrait(c, r, pool.Player(index), Calm, 0)
}

// Still draws a position that does not move, as large as fits in r.
func (cast Cast) Still(c *paint.Canvas, dress Dress, r geom.Rect, pos *pool.Position) View {
	v, p := Fit(r, &pos.Table), pictureOf(pos)
	v.drawTable(c, dress)
	p.draw(c, v, &pos.Table, cast)
	return v
}

// Standard is the pair as pictures show them, outside any match.
var Standard = &Cast{}
