package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

var wardrobe = [...]struct {
	scenes.Look
	boardview.Outfit
}{
	{Look: scenes.Look{Name: msg.EditorRobot}},
	{scenes.Look{ID: "builder", Name: msg.SokobanLookBuilder, Stars: 6}, boardview.Outfit{Body: 0x4FC3C9FF, Hat: assets.SokobanHardHat}},
	{scenes.Look{ID: "cat", Name: msg.SokobanLookCat, Stars: 30}, boardview.Outfit{Body: 0xF29CBBFF, Hat: assets.SokobanCatEars}},
	{scenes.Look{ID: "wizard", Name: msg.SokobanLookWizard, Stars: 80}, boardview.Outfit{Body: 0xB7A2F2FF, Hat: assets.SokobanWizardHat}},
	{scenes.Look{ID: "monarch", Name: msg.SokobanLookMonarch, Stars: 160}, boardview.Outfit{Body: 0x6F8CF0FF, Hat: assets.SokobanCrown}},
}

func looks() scenes.Looks {
	all := make([]scenes.Look, len(wardrobe))
	for i := range wardrobe {
		all[i] = wardrobe[i].Look
	}
	return scenes.Looks{All: all, Pictures: ui.PainterFunc(paintLook)}
}

func paintLook(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	underHat := geom.Around(r.At(0.5, 0.58), r.W*0.8, r.W*0.8)
	boardview.Robot{Outfit: wardrobe[index].Outfit, Mood: boardview.Happy}.Draw(c, &f.Theme, underHat)
}

// outfit returns what the robot wears now.
func (s *screens) outfit() boardview.Outfit {
	return wardrobe[s.env.Worn(gameID, s.env.Game(gameID).Looks.All)].Outfit
}
