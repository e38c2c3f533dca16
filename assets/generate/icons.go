package main

import "example.com/recreo/assets/internal/cut"

const pen = 10 // the width of an icon's strokes

func stroke(points ...float64) cut.Shape { return cut.Line(pen, points...) }

func icon(name string, shape cut.Shape, more ...cut.Shape) cut.Sprite {
	return cut.Stack("Icon"+name, cut.Paper(cut.Tint, shape.Plus(more...)))
}

func init() {
	var (
		arrow   = stroke(82, 50, 20, 50).Plus(stroke(46, 22, 18, 50, 46, 78))
		chevron = stroke(38, 22, 66, 50, 38, 78)
		undo    = stroke(36, 16, 16, 36, 36, 56).Plus(stroke(18, 36, 60, 36), cut.Arc(60, 60, 24, -90, 90, pen), stroke(60, 84, 36, 84))
		plus    = stroke(50, 20, 50, 80).Repeat(4)
		play    = cut.Polygon(32, 22, 78, 50, 32, 78).Grow(7)
		skip    = cut.Polygon(24, 26, 60, 50, 24, 74).Grow(6).Plus(stroke(78, 24, 78, 76))
		ring    = cut.Circle(50, 50, 40).Stroke(9)
		tray    = stroke(16, 64, 16, 84, 84, 84, 84, 64)
		star    = cut.Star(50, 53, 41, 20, 5).Grow(5)
		lens    = cut.Circle(43, 43, 29).Stroke(9).Plus(stroke(66, 66, 86, 86), cut.Line(8, 31, 43, 55, 43))
		person  = cut.Circle(50, 30, 19).Plus(cut.Box(18, 57, 64, 60, 26).Within(cut.Box(0, 0, 100, 90, 0)))
	)
	atlases["icons"] = []cut.Sprite{
		cut.Stack("Logo", logo...),
		icon("Left", arrow),
		icon("Right", arrow.Mirror()),
		icon("Up", arrow.Turn(90)),
		icon("Down", arrow.Turn(-90)),
		icon("Next", chevron),
		icon("Previous", chevron.Mirror()),
		icon("Expand", chevron.Turn(90)),
		icon("Close", plus.Turn(45).Scale(1.1)),
		icon("Check", stroke(18, 54, 40, 76, 82, 26)),
		icon("Plus", plus),
		icon("Minus", stroke(20, 50, 80, 50)),
		icon("Undo", undo),
		icon("Redo", undo.Mirror()),
		icon("Restart", cut.Arc(50, 52, 33, -150, 160, pen), stroke(16, 14, 17, 38, 41, 38)),
		icon("Play", play),
		icon("Pause", cut.Box(22, 16, 20, 68, 7).Twin()),
		icon("Stop", cut.Box(20, 20, 60, 60, 11)),
		icon("Last", skip),
		icon("First", skip.Mirror()),
		icon("Help", ring, cut.Arc(50, 39, 12, 190, 430, 8), cut.Line(8, 53, 51, 50, 56), cut.Circle(50, 71, 5.5)),
		icon("Info", ring, cut.Line(9, 50, 48, 50, 70), cut.Circle(50, 31, 6)),
		icon("Warning", cut.Polygon(50, 16, 88, 82, 12, 82).Grow(7).Minus(cut.Line(9, 50, 36, 50, 57).Plus(cut.Circle(50, 73, 5.5)))),
		icon("Settings", cut.Circle(50, 50, 33).Plus(cut.Box(40, 5, 20, 30, 5).Repeat(8)).Minus(cut.Circle(50, 50, 15))),
		icon("More", cut.Circle(18, 50, 9).Twin(), cut.Circle(50, 50, 9)),
		icon("List", stroke(38, 24, 84, 24), stroke(38, 50, 84, 50), stroke(38, 76, 84, 76), cut.Circle(17, 24, 7), cut.Circle(17, 50, 7), cut.Circle(17, 76, 7)),
		icon("Grid", cut.Box(13, 13, 32, 32, 8).Repeat(4)),
		icon("Star", star),
		icon("StarEmpty", star.Grow(-4).Stroke(8)),
		icon("Lock", cut.Box(18, 44, 64, 46, 10).Minus(cut.Line(9, 50, 62, 50, 72)), cut.Box(32, 14, 36, 60, 18).Stroke(9).Within(cut.Box(0, 0, 100, 48, 0))),
		icon("Hint", cut.Circle(50, 37, 29), cut.Box(36, 50, 28, 24, 5), cut.Line(9, 41, 86, 59, 86)),
		icon("Wand", cut.Line(12, 16, 84, 52, 48), cut.Star(70, 30, 24, 7, 4).Grow(2), cut.Star(28, 24, 11, 3, 4).Grow(2), cut.Star(78, 74, 11, 3, 4).Grow(2)),
		icon("Dice", cut.Box(12, 12, 76, 76, 17).Minus(cut.Circle(32, 32, 7.5).Repeat(4).Plus(cut.Circle(50, 50, 7.5)))),
		icon("Trophy", cut.Box(27, -20, 46, 80, 23).Within(cut.Box(0, 12, 100, 88, 0)), cut.Circle(25, 33, 12).Stroke(7).Twin(), stroke(50, 58, 50, 80), cut.Line(11, 33, 84, 67, 84)),
		icon("Edit", cut.Polygon(39, 20, 61, 20, 61, 76, 50, 96, 39, 76).Grow(2).Plus(cut.Box(37, -3, 26, 15, 5)).Turn(45)),
		icon("Trash", stroke(16, 26, 84, 26), cut.Line(9, 41, 13, 59, 13), cut.Polygon(28, 42, 72, 42, 68, 86, 32, 86).Grow(4)),
		icon("Copy", cut.Box(35, 33, 50, 54, 9).Stroke(9), cut.Line(9, 16, 64, 16, 14, 62, 14)),
		icon("Paste", cut.Box(20, 20, 60, 68, 9).Stroke(9), cut.Box(34, 7, 32, 24, 7), cut.Line(8, 38, 50, 62, 50), cut.Line(8, 38, 67, 54, 67)),
		icon("Share", cut.Circle(74, 21, 14), cut.Circle(74, 79, 14), cut.Circle(24, 50, 14), cut.Line(8, 74, 21, 24, 50, 74, 79)),
		icon("Link", cut.Line(9, 42, 30, 24, 30, 14, 35, 9, 45, 9, 55, 14, 65, 24, 70, 42, 70), cut.Line(9, 58, 30, 76, 30, 86, 35, 91, 45, 91, 55, 86, 65, 76, 70, 58, 70), cut.Line(9, 33, 50, 67, 50)),
		icon("Download", tray, stroke(50, 14, 50, 60), stroke(30, 42, 50, 62, 70, 42)),
		icon("Upload", tray, stroke(50, 16, 50, 62), stroke(30, 34, 50, 14, 70, 34)),
		icon("Folder", cut.Box(9, 30, 82, 54, 9), cut.Box(9, 17, 38, 40, 9)),
		icon("Globe", ring, cut.Ellipse(50, 50, 17, 40).Stroke(7), cut.Line(7, 12, 50, 88, 50)),
		icon("Eye", cut.Circle(50, 73, 48).Within(cut.Circle(50, 27, 48)).Stroke(9), cut.Circle(50, 50, 13)),
		icon("ZoomIn", lens, cut.Line(8, 43, 31, 43, 55)),
		icon("ZoomOut", lens),
		icon("Mirror", cut.Polygon(36, 22, 36, 78, 10, 78).Grow(3).Twin(), cut.Line(6, 50, 10, 50, 90)),
		icon("Erase", cut.Polygon(10, 50, 34, 24, 88, 24, 88, 76, 34, 76).Grow(4).Minus(plus.Turn(45).Scale(0.6).Move(7, 0).Grow(1))),
		icon("Person", person),
		icon("People", person.Scale(0.8).Move(-16, 6), person.Scale(0.7).Move(24, -2).Minus(person.Scale(0.8).Move(-16, 6).Grow(6))),
		icon("Robot", cut.Box(16, 32, 68, 54, 15).Minus(cut.Circle(36, 54, 7.5).Twin().Plus(cut.Line(6, 40, 72, 60, 72))), cut.Line(7, 50, 16, 50, 32), cut.Circle(50, 14, 8), cut.Line(7, 8, 52, 8, 66).Twin()),
		icon("Talk", cut.Box(9, 14, 82, 58, 17).Plus(cut.Polygon(26, 68, 46, 68, 26, 87).Grow(3)).Minus(cut.Circle(30, 43, 6).Twin().Plus(cut.Circle(50, 43, 6)))),
		icon("Calendar", cut.Box(12, 18, 76, 70, 12).Minus(cut.Box(21, 42, 58, 37, 4)), cut.Line(9, 32, 10, 32, 22).Twin(), cut.Box(52, 54, 18, 16, 4)),
		icon("Flame", cut.Circle(50, 62, 30).Plus(cut.Polygon(54, 10, 76, 50, 28, 48).Grow(3), cut.Polygon(27, 30, 46, 52, 23, 58).Grow(3)).Minus(cut.Circle(50, 70, 12).Plus(cut.Polygon(50, 48, 60, 64, 40, 64).Grow(1)))),
		icon("Target", ring, cut.Circle(50, 50, 21).Stroke(8), cut.Circle(50, 50, 7)),
	}
}
