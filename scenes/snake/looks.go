package snake

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/snake/internal/boardview"
)

var looks = []scenes.Look{
	{Name: msg.Green},
	{ID: "tiger", Name: msg.SnakeLookTiger, Stars: 6},
	{ID: "ladybird", Name: msg.SnakeLookLadybird, Stars: 18},
	{ID: "dragon", Name: msg.SnakeLookDragon, Stars: 33},
	{ID: "royal", Name: msg.SnakeLookRoyal, Stars: 54},
}

// skins is in the order of looks.
var skins = [...]*boardview.Skin{boardview.Plain, boardview.Tiger, boardview.Ladybird, boardview.Dragon, boardview.Royal}

// skinFor returns the skin that the player has chosen. Two players are called Green and Purple, so they wear none.
func (s *screens) skinFor(setup snake.Setup) *boardview.Skin {
	if setup.Opponent == snake.Person {
		return boardview.Plain
	}
	return skins[s.env.Worn(gameID, looks)]
}

func (s *screens) paintCover(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	s.skinFor(snake.Setup{}).PaintCover(f, c, r)
}

func paintLook(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	skins[index].PaintCover(f, c, r)
}
