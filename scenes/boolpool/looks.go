package boolpool

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

var looks = []scenes.Look{
	{Name: msg.BoolpoolLookPlain},
	{ID: "club", Name: msg.BoolpoolLookClub, Stars: 6},
	{ID: "lagoon", Name: msg.BoolpoolLookLagoon, Stars: 24},
	{ID: "palace", Name: msg.BoolpoolLookPalace, Stars: 50},
	{ID: "cosmos", Name: msg.BoolpoolLookCosmos, Stars: 85},
}

// dresses is in the order of looks.
var dresses = [...]*tableview.Dress{&tableview.Cafe, &tableview.Club, &tableview.Lagoon, &tableview.Palace, &tableview.Cosmos}

func paintLook(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	dresses[index].In(&f.Theme).Swatch(c, r)
}

// dress returns what the table wears now.
func (s *screens) dress(f *ui.Frame) tableview.Dress { return dressIn(s.env, f) }

func dressIn(env *scenes.Env, f *ui.Frame) tableview.Dress {
	return dresses[env.Worn(gameID, looks)].In(&f.Theme)
}
