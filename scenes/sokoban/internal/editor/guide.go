package editor

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

var guidePictures = [...]*boardview.Picture{
	boardview.PictureOf("#### ", "#    ", "#    ", "###  ", "     "),
	boardview.PictureOf("#####", "# $.#", "#@* #", "#   #", "#####"),
	boardview.PictureOf(" #### ", "##  ##", "#  $ #", "# #. #", "#@  ##", "##### "),
	boardview.PictureOf("#####", "#  *#", "# @*#", "#  ##", "#### "),
}

var howToPaint = ui.PerDevice{Touch: msg.EditorGuideTouch, Mouse: msg.EditorGuideMouse, Keys: msg.EditorGuideKeys, Gamepad: msg.EditorGuideGamepad}

func (s *Screens) showGuide() {
	steps := []lang.Message{howToPaint.InUse(s.env.UI), msg.EditorGuideThings, msg.EditorGuideShape, msg.EditorGuideTest}
	s.env.ShowGuide(scenes.Guide{Backdrop: scenery.Yard.Draw, Title: msg.EditorHelp, Pictures: ui.PainterFunc(paintGuide), Steps: steps, Commands: commands})
}

func paintGuide(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	picture := guidePictures[index]
	picture.Draw(c, &f.Theme, boardview.Fitted(r, picture))
}
