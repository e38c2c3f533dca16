package sokoban

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

func (s *screens) pushingRight() boardview.Robot {
	return boardview.Robot{Outfit: s.outfit(), Facing: geom.Pt(1, 0), Effort: 1}
}

// newCover is a close-up, since a whole room would be mostly wall.
func (s *screens) newCover() ui.Painter {
	wall := boardview.PictureOf("###", "#")
	return ui.PainterFunc(func(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
		t := &f.Theme
		square := func(u, v, side float32) geom.Rect { return geom.Around(r.At(u, v), r.W*side, r.W*side) }
		wall.Draw(c, t, boardview.Grid{View: r, Origin: r.At(0, 0.03), Side: r.W * 0.2})
		boardview.Placed.Draw(c, t, square(0.83, 0.2, 0.36))
		boardview.Loose.Draw(c, t, square(0.76, 0.73, 0.52))
		s.pushingRight().Draw(c, t, square(0.24, 0.72, 0.54))
	})
}

// The steps of the guide.
const (
	guidePush = iota
	guideDrag
	guideStuck
	guideHint
)

var howToMove = ui.PerDevice{Touch: msg.SokobanGuideTouch, Mouse: msg.SokobanGuideMouse, Keys: msg.SokobanGuideKeys, Gamepad: msg.SokobanGuideGamepad}

// showGuide ends with a step on scoring.
func (s *screens) showGuide(scoring lang.Message, commands []command.Command) {
	dragged, _ := sokoban.NewLevel([]string{"#####", "#@  #", "# $ #", "#  .#", "#####"})
	box := sokoban.Cell{X: 2, Y: 2}
	reach := sokoban.NewGame(dragged).Reach(box)
	rooms := [...]*boardview.Picture{
		guidePush:  boardview.PictureOf("#####", "# $.#", "#####"),
		guideDrag:  boardview.NewPicture(dragged),
		guideStuck: boardview.PictureOf("####", "#  #", "#. #", "####"),
		guideHint:  boardview.PictureOf("####", "#  ##", "#@$ #", "#  .#", "#####"),
	}
	for _, room := range rooms {
		room.Outfit = s.outfit()
	}
	route := []sokoban.Cell{{X: 2, Y: 2}, {X: 2, Y: 3}, {X: 3, Y: 3}}
	s.env.ShowGuide(scenes.Guide{Backdrop: scenery.Yard.Draw, Pictures: ui.PainterFunc(func(f *ui.Frame, c *paint.Canvas, r geom.Rect, step int) {
		t := &f.Theme
		g := boardview.Fitted(r, rooms[step])
		rooms[step].DrawRoom(c, t, g)
		if step == guideDrag && !f.UsingKeys() {
			drawReach(c, t, g, rooms[step], reach, box, 1)
			drawChosen(c, t, g.Rect(box), 1)
		}
		rooms[step].DrawThings(c, t, g)
		switch step {
		case guidePush:
			s.pushingRight().Draw(c, t, g.Rect(sokoban.Cell{X: 1, Y: 1}))
		case guideStuck:
			boardview.Stuck.Draw(c, t, g.Rect(sokoban.Cell{X: 2, Y: 1}))
			boardview.Robot{Outfit: s.outfit(), Mood: boardview.Worried, Facing: geom.Pt(1, 0)}.Draw(c, t, g.Rect(sokoban.Cell{X: 1, Y: 1}))
		case guideHint:
			drawRoute(c, t, g, route, 1)
		}
	}), Steps: []lang.Message{msg.SokobanGuidePush, howToMove.InUse(s.env.UI), msg.SokobanGuideStuck, scoring}, Commands: commands})
}
