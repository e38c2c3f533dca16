package main

import "example.com/recreo/assets/internal/cut"

// The snake's body is drawn along its path by the scene. Its head faces right,
// and comes in pieces so that the jaw can open and the eyes can move.
func init() {
	var (
		apple = cut.Ellipse(38, 58, 29, 33).Turn(-8).Twin().Plus(cut.Ellipse(50, 64, 33, 26))
		leaf  = cut.Circle(76, 27, 21).Within(cut.Circle(60, 6, 21))
		skull = cut.Ellipse(44, 50, 40, 44).Plus(cut.Ellipse(58, 50, 39, 35))
		jaw   = cut.Ellipse(52, 50, 46, 43)
		maw   = cut.Ellipse(52, 50, 38, 35)
		fangs = cut.Polygon(80, 22, 88, 35, 70, 36).Plus(cut.Polygon(80, 78, 88, 65, 70, 64)).Grow(1).Within(maw)
		pear  = cut.Circle(50, 66, 29).Plus(cut.Line(30, 50, 33, 50, 55), cut.Polygon(36, 34, 64, 34, 74, 56, 26, 56))
		key   = cut.Circle(30, 50, 25).Plus(cut.Line(14, 50, 50, 88, 50), cut.Line(11, 70, 52, 70, 68), cut.Line(11, 87, 52, 87, 70))
		coat  = cut.Star(43, 50, 41, 30, 13).Grow(2)
		sheet = cut.Circle(50, 42, 34).Plus(cut.Box(16, 42, 68, 36, 0), cut.Circle(27.3, 79, 11.3).Twin(), cut.Circle(50, 79, 11.3))
		hand  = cut.Line(17, 44, 34, 44, 70).Plus(cut.Box(35, 56, 47, 40, 16), cut.Line(15, 24, 66, 42, 86))
	)
	atlases["snake"] = []cut.Sprite{
		cut.Stack("SnakeApple",
			cut.Paper(0xC23B2EFF, apple),
			cut.Paper(0xEE5A43FF, apple.Within(cut.Circle(43, 47, 42))),
			cut.Paper(0x7A4A28FF, cut.Line(7, 50, 32, 48, 20, 43, 11)),
			cut.Paper(0x4FA558FF, leaf),
			cut.Paper(0xFFD9C4FF, cut.Arc(44, 58, 23, 190, 232, 7))),
		cut.Stack("SnakeHead",
			cut.Paper(cut.Tint, skull),
			cut.Paper(0x173A2299, cut.Circle(85, 41, 3.2).Plus(cut.Circle(85, 59, 3.2)))),
		cut.Stack("SnakeJaw",
			cut.Paper(cut.Tint, jaw), cut.Paper(0x7A1F2BFF, maw), cut.Paper(0xFFFAF0FF, fangs)),
		cut.Stack("SnakeTongue",
			cut.Paper(0xE8505BFF, cut.Line(13, 8, 50, 62, 50, 88, 32).Plus(cut.Line(13, 62, 50, 88, 68)))),
		cut.Stack("SnakeSpot", cut.Paper(cut.Tint, cut.Polygon(12, 50, 50, 22, 88, 50, 50, 78).Grow(9))),
		cut.Stack("SnakeStripes", cut.Paper(cut.Tint, cut.Polygon(20, 8, 38, 8, 36, 62).Plus(cut.Polygon(64, 92, 82, 92, 80, 38)).Grow(3))),
		cut.Stack("SnakeDots", cut.Paper(cut.Tint, cut.Circle(24, 32, 16).Plus(cut.Circle(76, 68, 16)))),
		// Headgear is cut upright, for a face that looks down the page.
		cut.Stack("SnakeEars", cut.Paper(0x40261AFF, cut.Circle(23, 42, 17).Twin()), cut.Paper(0xFFD9C4FF, cut.Circle(22, 41, 9).Twin())),
		cut.Stack("SnakeFeelers", cut.Paper(0x2A1E18FF, cut.Line(5, 42, 58, 33, 36, 17, 27).Plus(cut.Circle(15, 26, 9)).Twin().Plus(cut.Ellipse(50, 58, 22, 12)))),
		cut.Stack("SnakeHorns", cut.Paper(0xFFC547FF, cut.Polygon(40, 56, 22, 64, 9, 40, 12, 14, 24, 38).Grow(3).Twin())),
		cut.Stack("SnakeStone",
			cut.Paper(cut.Tint, cut.Polygon(22, 17, 70, 14, 86, 34, 83, 80, 40, 86, 15, 72).Grow(12)),
			cut.Paper(0x4A241033, cut.Circle(66, 64, 5).Plus(cut.Circle(53, 73, 3.2)))),
		cut.Stack("SnakeMoss", cut.Paper(cut.Tint, cut.Circle(27, 27, 15).Plus(cut.Circle(45, 21, 11), cut.Circle(21, 44, 9)))),
		cut.Stack("SnakeBurst",
			cut.Paper(0xF2B242FF, cut.Star(50, 50, 46, 27, 9).Grow(2)),
			cut.Paper(0xFFFAF0FF, cut.Star(50, 50, 27, 15, 9).Grow(2))),
		cut.Stack("SnakePear",
			cut.Paper(0xC98A12FF, pear),
			cut.Paper(0xFFCE3DFF, pear.Within(cut.Circle(40, 50, 42))),
			cut.Paper(0x7A4A28FF, cut.Line(7, 50, 20, 46, 7)),
			cut.Paper(0x4FA558FF, leaf.Move(0, -2)),
			cut.Paper(0xFFFAF0FF, cut.Star(38, 64, 13, 4, 4))),
		cut.Stack("SnakeKey", cut.Paper(cut.Tint, key)),
		cut.Stack("SnakeHedgehog",
			cut.Paper(0x4A3222FF, coat.Plus(cut.Polygon(62, 28, 94, 50, 62, 72).Grow(3))),
			cut.Paper(0x8A6040FF, cut.Star(41, 50, 28, 17, 9).Grow(1)),
			cut.Paper(0xF3D9B1FF, cut.Polygon(67, 33, 91, 50, 67, 67).Grow(3)),
			cut.Paper(0x2A1E18FF, cut.Circle(92, 50, 5.5).Plus(cut.Circle(73, 41, 3.8), cut.Circle(73, 59, 3.8)))),
		cut.Stack("SnakeSwirl", cut.Paper(cut.Tint, cut.Arc(50, 50, 37, 0, 70, 9).Repeat(3))),
		cut.Stack("SnakeFlower",
			cut.Paper(cut.Tint, cut.Circle(50, 25, 19).Repeat(5).Plus(cut.Circle(50, 50, 20))),
			cut.Paper(0xF2B242FF, cut.Circle(50, 50, 14))),
		cut.Stack("SnakeTuft", cut.Paper(cut.Tint, cut.Polygon(28, 92, 8, 34, 40, 66, 52, 8, 62, 66, 92, 40, 72, 92).Grow(2))),
		cut.Stack("SnakeGhost", cut.Paper(cut.Tint, sheet.Minus(cut.Ellipse(37, 43, 7, 10).Twin()))),
		cut.Stack("SnakeSwipe", cut.Paper(cut.Tint, hand.Plus(
			cut.Line(6, 20, 5, 10, 15, 20, 25), cut.Line(6, 68, 5, 78, 15, 68, 25), cut.Line(6, 12, 15, 76, 15)))),
	}
}
