package boolpool

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

var wardrobe = [...]struct {
	scenes.Look
	dress *tableview.Dress
}{
	{scenes.Look{Name: msg.BoolpoolLookPlain}, &tableview.Cafe},
	{scenes.Look{ID: "club", Name: msg.BoolpoolLookClub, Stars: 6}, &tableview.Club},
	{scenes.Look{ID: "lagoon", Name: msg.BoolpoolLookLagoon, Stars: 24}, &tableview.Lagoon},
	{scenes.Look{ID: "palace", Name: msg.BoolpoolLookPalace, Stars: 50}, &tableview.Palace},
	{scenes.Look{ID: "cosmos", Name: msg.BoolpoolLookCosmos, Stars: 85}, &tableview.Cosmos},
}

func looks() scenes.Looks {
	all := make([]scenes.Look, len(wardrobe))
	for i := range wardrobe {
		all[i] = wardrobe[i].Look
	}
	return scenes.Looks{All: all, Pictures: ui.PainterFunc(paintLook)}
}

func paintLook(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	wardrobe[index].dress.In(&f.Theme).Swatch(c, r)
}

// dress returns what the table wears now.
func (s *screens) dress(f *ui.Frame) tableview.Dress { return dressIn(s.env, f) }

func dressIn(env *scenes.Env, f *ui.Frame) tableview.Dress {
	worn := env.Look(gameID)
	for i := range wardrobe {
		if wardrobe[i].ID == worn {
			return wardrobe[i].dress.In(&f.Theme)
		}
	}
	return tableview.Cafe.In(&f.Theme)
}
