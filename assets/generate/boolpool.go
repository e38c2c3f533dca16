package main

import "example.com/recreo/assets/internal/cut"

// A person fills the square. The game draws the disc itself, so that its edge
// is exactly where the physics has it, and the pupils, which move.
func init() {
	const (
		ink    cut.Color = 0x33261FFF
		cream  cut.Color = 0xFFFAF0FF
		hair   cut.Color = 0x6B3223FF
		plum   cut.Color = 0x5B3A78FF
		gold   cut.Color = 0xF7C548FF
		tongue cut.Color = 0xE8604CFF
	)
	var (
		disc  = cut.Circle(50, 50, 50)
		shirt = disc.Minus(cut.Circle(50, 14, 62))
		curls = cut.Circle(50, 8, 14).Plus(cut.Circle(31, 12, 13).Twin(), cut.Circle(15, 22, 11).Twin(), cut.Circle(5, 36, 8).Twin())
		lens  = cut.Circle(34, 43, 13)
		beret = cut.Ellipse(50, 4, 56, 23).Turn(-12).Within(disc).Plus(cut.Line(4, 40, 4, 38.5, -2))
		turn  = cut.Arc(50, 52, 33, -150, 110, pen).Plus(stroke(16, 14, 17, 38, 41, 38), cut.Circle(52, 55, 10))
		grin  = cut.Circle(50, 60, 12).Within(cut.Box(0, 62, 100, 30, 0)).Grow(1)
		crown = cut.Polygon(16, 78, 8, 30, 32, 50, 50, 18, 68, 50, 92, 30, 84, 78).Grow(4)

		eyes   = cut.Box(26, 32, 17, 22, 8.5).Twin()
		square = cut.Box(22, 32, 25, 22, 4)
		stripe = func(radius float64) cut.Shape { return cut.Circle(50, 14, radius+2).Stroke(3.6) }
		top    = func(height float64) cut.Shape { return disc.Within(cut.Box(-10, -10, 120, height+10, 0)) }
	)
	atlases["boolpool"] = []cut.Sprite{
		cut.Stack("PoolZero",
			cut.Paper(0xE0553FFF, cut.Circle(20, 62, 6).Twin()),
			cut.Paper(hair, curls.Within(disc)),
			cut.Paper(cream, shirt.Plus(lens.Twin())),
			cut.Paper(ink, lens.Stroke(3.6).Twin().Plus(cut.Line(3.4, 47, 42, 53, 42))),
			cut.Paper(0xC23B2BFF, cut.Polygon(50, 86, 38, 80, 38, 92).Grow(1.2).Twin().Plus(cut.Circle(50, 86, 3.6)))),
		cut.Stack("PoolOne",
			cut.Paper(0xF6B89CFF, cut.Circle(19, 58, 6.5).Twin()),
			cut.Paper(plum, beret.Plus(shirt)),
			cut.Paper(0xFFFFFFFF, cut.Box(26, 32, 17, 22, 8.5).Twin().Plus(shirt.Grow(-1).Within(stripe(66).Plus(stripe(74))))),
			cut.Paper(ink, cut.Ellipse(50, 50, 11, 4.2).Turn(-16).Move(-9, 9).Twin().Plus(cut.Line(3, 26, 57, 31, 61).Twin()))),
		cut.Stack("PoolSmile", cut.Paper(ink, cut.Arc(50, 60, 10, 42, 138, 3.4))),
		cut.Stack("PoolGrin", cut.Paper(ink, grin.Move(0, 1)), cut.Paper(tongue, cut.Circle(50, 75, 7).Within(grin.Grow(-1).Move(0, 1)))),
		cut.Stack("PoolGasp", cut.Paper(ink, cut.Ellipse(50, 68.5, 4.5, 5.2))),
		cut.Stack("PoolFrown", cut.Paper(ink, cut.Arc(50, 77, 10, 228, 312, 3.4))),
		cut.Stack("PoolGladEyes", cut.Paper(ink, cut.Arc(34.5, 46, 5.5, 195, 345, 3.6).Twin())),
		cut.Stack("PoolWincingEyes", cut.Paper(ink, cut.Line(3.4, 30, 38.5, 38.5, 43, 30, 47.5).Twin())),
		cut.Stack("PoolCrown", cut.Paper(0xC98A1BFF, crown.Move(0, 6)), cut.Paper(gold, crown),
			cut.Paper(tongue, cut.Circle(50, 62, 7).Plus(cut.Circle(28, 66, 4.5).Twin()))),
		cut.Stack("PoolWobble",
			cut.Paper(0xE0553FFF, disc.Within(cut.Box(0, 0, 100, 22, 0).Turn(10)).Plus(shirt)),
			cut.Paper(gold, cut.Ellipse(39, 6, 11, 4).Twin()),
			cut.Paper(cream, eyes.Plus(cut.Box(68, 58, 18, 7, 3).Turn(-6))),
			cut.Paper(ink, cut.Circle(50, 6, 3.5))),
		cut.Stack("PoolKaboom",
			cut.Paper(0xD23A2AFF, cut.Polygon(0, 0, 100, 0, 96, 34, 80, 18, 70, 28, 60, 14, 50, 27, 40, 14, 30, 28, 20, 18, 4, 34).Within(disc)),
			cut.Paper(cream, eyes),
			cut.Paper(ink, shirt.Plus(cut.Line(4.5, 25, 29, 44, 35).Twin())),
			cut.Paper(gold, cut.Star(50, 88, 9, 4, 8))),
		cut.Stack("PoolRicochet",
			cut.Paper(0x1F6F6AFF, top(16).Plus(shirt)),
			cut.Paper(tongue, top(28).Minus(top(15))),
			cut.Paper(cream, eyes.Plus(cut.Line(3, 20, 24, 32, 19, 44, 24, 56, 19, 68, 24, 80, 19)))),
		cut.Stack("PoolMagpie",
			cut.Paper(0x2B2D42FF, top(18).Plus(shirt, cut.Box(0, 30, 100, 27, 0).Within(disc))),
			cut.Paper(cream, eyes),
			cut.Paper(gold, cut.Polygon(44, 53, 56, 53, 50, 62).Grow(1).Plus(cut.Circle(50, 87, 6)))),
		cut.Stack("PoolBarnacle",
			cut.Paper(0xE4E4E4FF, disc.Minus(cut.Circle(50, 26, 50)).Plus(top(20))),
			cut.Paper(0x27436BFF, top(28).Minus(top(19))),
			cut.Paper(cream, eyes),
			cut.Paper(gold, cut.Circle(50, 11, 5))),
		cut.Stack("PoolFoxtrot",
			cut.Paper(0xB5501CFF, cut.Polygon(8, 34, 20, 4, 42, 16).Twin().Within(disc).Plus(cut.Polygon(42, 0, 58, 0, 50, 26))),
			cut.Paper(cream, eyes.Plus(cut.Ellipse(28, 80, 34, 22).Twin().Within(disc))),
			cut.Paper(ink, cut.Ellipse(50, 58, 5.5, 4))),
		cut.Stack("PoolAbacus",
			cut.Paper(plum, top(19).Plus(shirt)),
			cut.Paper(cream, square.Twin()),
			cut.Paper(ink, square.Stroke(3.4).Twin().Plus(cut.Line(3.4, 47, 42, 53, 42))),
			cut.Paper(gold, cut.Polygon(50, 87, 37, 80, 37, 94).Grow(1).Twin())),
		cut.Stack("PoolChampion",
			cut.Paper(ink, top(20)),
			cut.Paper(0x9E2B3CFF, shirt),
			cut.Paper(cream, eyes),
			cut.Paper(gold, cut.Ellipse(16, 26, 7, 4).Plus(cut.Ellipse(28, 22, 7, 4), cut.Ellipse(41, 20, 7, 4)).Twin().Plus(cut.Star(50, 88, 10, 4.5, 5)))),
		cut.Stack("PoolGloss", cut.Paper(0, cut.Arc(50, 50, 42, 212, 248, 5))),
		cut.Stack("PoolUnderside", cut.Paper(0, disc.Minus(cut.Circle(44, 42, 52)))),
		cut.Stack("PoolWave", cut.Paper(0, cut.Arc(20, 40, 17, 25, 155, 7).Twin().Plus(cut.Arc(50, 40, 17, 25, 155, 7)))),
		icon("Anticlockwise", turn),
		icon("Clockwise", turn.Mirror()),
	}
}
