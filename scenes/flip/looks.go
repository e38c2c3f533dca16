package flip

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/flip/internal/tiles"
)

var looks = []scenes.Look{
	{Name: msg.FlipLookPlain},
	{ID: "holiday", Name: msg.FlipLookHoliday, Stars: 6},
	{ID: "cats", Name: msg.FlipLookCats, Stars: 27},
	{ID: "meadow", Name: msg.FlipLookMeadow, Stars: 63},
	{ID: "royal", Name: msg.FlipLookRoyal, Stars: 120},
}

// sets is in the order of looks.
var sets = [...]*tiles.Set{tiles.Plain, tiles.Holiday, tiles.Cats, tiles.Meadow, tiles.Royal}

// tileSet returns the set that the player has chosen.
func (s *screens) tileSet() *tiles.Set { return sets[s.env.Worn(gameID, looks)] }

func paintLook(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	paintPair(f, c, r.Move(0, -r.H*0.1), sets[index], 0.5)
}
