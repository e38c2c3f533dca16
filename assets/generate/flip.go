package main

import "example.com/recreo/assets/internal/cut"

func init() {
	const (
		ink   = 0x4A2A1EFF
		night = 0x34396BFF
	)
	crescent := cut.Circle(47, 52, 33).Minus(cut.Circle(67, 38, 26)).Grow(2)
	crown := cut.Polygon(18, 78, 11, 30, 33, 50, 50, 20, 67, 50, 89, 30, 82, 78)
	atlases["flip"] = []cut.Sprite{
		cut.Stack("FlipSun",
			cut.Paper(0xFFE3A3FF, cut.Star(50, 50, 44, 32, 12).Grow(3)),
			cut.Paper(0xFFC547FF, cut.Circle(50, 50, 28)),
			cut.Paper(0xF4805FB0, cut.Circle(34, 56, 4.6).Twin()),
			cut.Paper(ink, cut.Ellipse(40, 46, 2.9, 3.8).Twin().Plus(cut.Arc(50, 53, 8, 30, 150, 3.4))),
		),
		cut.Stack("FlipMoon",
			cut.Paper(0xFFF3D6FF, crescent),
			cut.Paper(0xF2B8A6FF, cut.Circle(27, 65, 4.6)),
			cut.Paper(night, cut.Arc(29, 50, 5.5, 25, 155, 3.2).Plus(cut.Arc(43, 66, 6.5, 40, 140, 3.2))),
			cut.Paper(0xFFD36EFF, cut.Star(70, 35, 11, 3.6, 4).Grow(1.5).Plus(cut.Star(87, 17, 5.5, 1.8, 4).Grow(1.2), cut.Circle(57, 13, 2.4))),
		),
		cut.Stack("FlipShades",
			cut.Paper(0x2A1E30FF, cut.Box(8, 34, 38, 30, 14).Plus(cut.Box(4, 33, 47, 9, 4)).Twin()),
			cut.Paper(0xFFFFFFB0, cut.Line(4, 18, 53, 27, 43).Plus(cut.Line(4, 64, 53, 73, 43)))),
		cut.Stack("FlipNightcap",
			cut.Paper(0xF0606EFF, cut.Polygon(24, 72, 78, 72, 62, 30, 40, 20, 18, 36, 38, 42).Grow(4)),
			cut.Paper(0xFFFFFFFF, cut.Box(16, 66, 70, 17, 8).Plus(cut.Circle(14, 42, 11)))),
		cut.Stack("FlipWhiskers",
			cut.Paper(0xE08A2CFF, cut.Polygon(25, 36, 22, 9, 43, 24).Grow(3).Minus(cut.Circle(50, 50, 27)).Twin().Plus(cut.Line(3.4, 50, 24, 50, 33), cut.Line(3.4, 43, 25, 44, 32).Twin())),
			cut.Paper(ink, cut.Line(2.4, 30, 53, 12, 49).Plus(cut.Line(2.4, 30, 59, 13, 63)).Twin().Plus(cut.Polygon(47, 51, 53, 51, 50, 54).Grow(1.5)))),
		cut.Stack("FlipCat",
			cut.Paper(0xF7A24CFF, cut.Ellipse(50, 60, 19, 21).Plus(cut.Ellipse(50, 31, 20, 16), cut.Polygon(33, 26, 33, 7, 47, 18).Grow(2).Twin(), cut.Arc(70, 62, 16, -30, 110, 8))),
			cut.Paper(ink, cut.Ellipse(42, 31, 2.8, 4).Twin().Plus(cut.Circle(50, 37, 2.4)))),
		cut.Stack("FlipPetals", cut.Paper(0xFFFAF0FF, cut.Ellipse(50, 17, 8.5, 14).Repeat(12).Minus(cut.Circle(50, 50, 26.5)))),
		cut.Stack("FlipCrown",
			cut.Paper(0x9A5A10FF, crown.Grow(6)), cut.Paper(0xFFD84DFF, crown.Grow(2)), cut.Paper(0xE0405AFF, cut.Circle(50, 63, 7))),
		cut.Stack("FlipArrow", cut.Paper(cut.Tint, cut.Polygon(36, 22, 70, 50, 36, 78).Grow(8))),
		cut.Stack("FlipCloud", cut.Paper(cut.Tint, cut.Box(4, 50, 92, 22, 11).Plus(cut.Circle(32, 50, 15), cut.Circle(56, 46, 21), cut.Circle(75, 55, 12)))),
		cut.Stack("FlipSparkle", cut.Paper(cut.Tint, cut.Star(50, 50, 42, 12, 4).Grow(4))),
	}
}
