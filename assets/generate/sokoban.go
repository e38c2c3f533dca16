package main

import "example.com/recreo/assets/internal/cut"

// crate is a wooden box seen from above and in front, with a mark on its lid.
func crate(name string, side, lid, panel, ink cut.Color, mark cut.Shape) cut.Sprite {
	return cut.Stack(name,
		cut.Paper(side, cut.Box(7, 9, 86, 86, 14)),
		cut.Paper(lid, cut.Box(7, 3, 86, 80, 14)),
		cut.Paper(panel, cut.Box(19, 14, 62, 58, 6)),
		cut.Paper(ink, mark),
	)
}

func init() {
	const (
		navy  = 0x24384AFF
		steel = 0x3C86B8FF
		sky   = 0x6CC0EEFF
	)
	var (
		braces = cut.Line(11, 19, 14, 81, 72).Twin().Within(cut.Box(18, 13, 64, 60, 6))
		treads = cut.Box(22, 76, 22, 20, 8).Twin()
		frame  = treads.Plus(cut.Line(5, 50, 8, 50, 24), cut.Box(9, 40, 12, 20, 5).Twin())
		head   = cut.Box(15, 18, 70, 58, 22)
		shell  = cut.Box(15, 20, 70, 66, 22)
		eyes   = cut.Box(34, 39, 10, 16, 5).Twin()
	)
	face := func(name string, shape cut.Shape) cut.Sprite {
		return cut.Stack("Sokoban"+name, cut.Paper(0xCFF6FFFF, shape))
	}
	atlases["sokoban"] = []cut.Sprite{
		crate("SokobanCrate", 0xB9761FFF, 0xF5B947FF, 0xD9932DFF, 0xF5B947FF, braces),
		crate("SokobanCratePlaced", 0x3A8250FF, 0x7CCB7EFF, 0x4FA363FF, 0xF4FFEEFF, cut.Line(10, 34, 44, 45, 56, 66, 30)),
		crate("SokobanCrateStuck", 0x9C3A2EFF, 0xEF7A63FF, 0xC9503FFF, 0xFFF1E8FF, cut.Line(10, 50, 26, 50, 45).Plus(cut.Circle(50, 60, 6))),
		cut.Stack("SokobanGoal", cut.Paper(cut.Tint,
			cut.Box(23, 23, 54, 54, 11).Stroke(7).Minus(cut.Box(41, 0, 18, 100, 0).Repeat(4)).Plus(cut.Circle(50, 50, 9)))),
		cut.Stack("SokobanRobot",
			cut.Paper(navy, frame),
			cut.Paper(steel, shell),
			cut.Paper(sky, head),
			cut.Paper(0xF4805FFF, cut.Circle(50, 7, 7)),
		),
		cut.Stack("SokobanVisor", cut.Paper(navy, cut.Box(24, 30, 52, 35, 15))),
		cut.Stack("SokobanKey", cut.Paper(cut.Tint, cut.Circle(27, 50, 16).Stroke(12).Plus(cut.Line(12, 46, 50, 90, 50, 90, 68), cut.Line(11, 71, 50, 71, 65)))),
		cut.Stack("SokobanFlag", cut.Paper(cut.Tint, cut.Line(10, 25, 14, 25, 88).Plus(cut.Polygon(26, 17, 80, 17, 68, 35, 80, 53, 26, 53).Grow(3)))),
		face("Eyes", eyes),
		face("EyesHappy", cut.Arc(38, 51, 7, 190, 350, 5.5).Twin()),
		face("EyesStrained", cut.Line(5, 33, 41, 43, 47, 33, 53).Twin()),
		face("EyesWorried", cut.Circle(38, 48, 7.5).Minus(cut.Polygon(24, 50, 50, 38, 24, 30)).Twin()),
	}
	atlases["sokoban"] = append(atlases["sokoban"], packEmblems()...)
	// A robot that wears a hat has no aerial, and takes its colour from the tint.
	atlases["sokoban"] = append(atlases["sokoban"], cut.Stack("SokobanBody",
		cut.Paper(navy, frame.Within(cut.Box(0, 30, 100, 70, 0))),
		cut.Paper(cut.Tint, shell.Plus(head)),
		cut.Paper(0x24384A48, shell.Minus(head)),
	))
	atlases["sokoban"] = append(atlases["sokoban"], robotHats()...)
}

// robotHats are worn a quarter of the square higher than the robot, whose head then starts at 43.
func robotHats() []cut.Sprite {
	dome := cut.Ellipse(50, 50, 32, 29).Within(cut.Box(0, 0, 100, 50, 0))
	cone := cut.Polygon(27, 47, 44, 14, 70, 8, 60, 22, 73, 47).Grow(2)
	crown := cut.Polygon(28, 47, 23, 24, 39, 34, 50, 18, 61, 34, 77, 24, 72, 47).Grow(2)
	return []cut.Sprite{
		cut.Stack("SokobanHardHat",
			cut.Paper(0xFFD23FFF, dome),
			cut.Paper(0xE89B1CFF, cut.Box(10, 45, 80, 8, 4).Plus(cut.Box(43, 18, 14, 22, 4))),
			cut.Paper(0xFFFBEAFF, cut.Circle(50, 39, 6.5)),
		),
		cut.Stack("SokobanCatEars",
			cut.Paper(0xF29CBBFF, cut.Polygon(20, 56, 21, 27, 44, 47).Grow(4).Twin()),
			cut.Paper(0xFFE9F0FF, cut.Polygon(25, 46, 25.5, 35, 35, 44).Grow(1.5).Twin()),
			cut.Paper(0xB2466FFF, cut.Line(3, 5, 78, 20, 81).Plus(cut.Line(3, 6, 90, 20, 87)).Twin().Plus(cut.Polygon(47, 93, 53, 93, 50, 96).Grow(1.5))),
		),
		cut.Stack("SokobanWizardHat",
			cut.Paper(0x5B43B5FF, cone.Plus(cut.Ellipse(50, 48, 42, 6.5))),
			cut.Paper(0xFFD23FFF, cut.Star(49, 33, 9.5, 4.2, 5).Plus(cut.Circle(72, 9, 5))),
		),
		cut.Stack("SokobanCrown",
			cut.Paper(0xFFC933FF, crown.Plus(cut.Circle(22, 22, 4.5).Twin(), cut.Circle(50, 16, 4.5))),
			cut.Paper(0xD98F1AFF, cut.Box(24, 44, 52, 7, 3)),
			cut.Paper(0xE0433BFF, cut.Circle(50, 36, 5)),
		),
	}
}

// packEmblems stand for the packs after the first, which has the robot.
func packEmblems() []cut.Sprite {
	leaf := cut.Circle(58, 20, 24).Within(cut.Circle(78, 40, 24))
	chest := cut.Box(10, 20, 80, 90, 24).Within(cut.Box(0, 0, 100, 88, 0))
	awning, stripes := cut.Polygon(18, 12, 82, 12, 92, 36, 8, 36).Grow(1), cut.Polygon(30, 11, 43, 11, 41.5, 37, 24.5, 37).Twin()
	for i := range 5 {
		scallop := cut.Circle(16+17*float64(i), 37, 8.6)
		awning = awning.Plus(scallop)
		if i%2 == 1 {
			stripes = stripes.Plus(scallop)
		}
	}
	return []cut.Sprite{
		cut.Stack("SokobanPlant",
			cut.Paper(0x4FA363FF, cut.Line(6, 50, 60, 50, 38, 60, 32).Plus(leaf.Move(2, -6))),
			cut.Paper(0x7CCB7EFF, leaf.Mirror().Move(2, 2)),
			cut.Paper(0xB8613FFF, cut.Polygon(30, 62, 70, 62, 64, 91, 36, 91).Grow(4)),
			cut.Paper(0xDD835BFF, cut.Box(21, 55, 58, 15, 5)),
		),
		cut.Stack("SokobanTrunk",
			cut.Paper(0x7A5689FF, chest),
			cut.Paper(0xA67FB8FF, chest.Within(cut.Box(0, 0, 100, 50, 0))),
			cut.Paper(0xF5B947FF, cut.Box(24, 0, 8, 100, 0).Twin().Within(chest.Grow(1)).Plus(cut.Box(41, 42, 18, 21, 5).Minus(cut.Line(5, 50, 50, 50, 56)))),
		),
		cut.Stack("SokobanTools",
			cut.Paper(0x8DA3B3FF, cut.Line(13, 50, 30, 50, 94).Plus(cut.Circle(50, 19, 18)).Minus(cut.Box(43, -8, 14, 29, 4)).Turn(-45)),
			cut.Paper(0xD9932DFF, cut.Line(12, 50, 26, 50, 96).Turn(45)),
			cut.Paper(0x5B7386FF, cut.Box(27, 6, 46, 23, 6).Turn(45)),
		),
		cut.Stack("SokobanStall",
			cut.Paper(0x9A5A46FF, cut.Line(6, 19, 40, 19, 88).Twin()),
			cut.Paper(0x7CCB7EFF, cut.Circle(35, 64, 8).Twin()),
			cut.Paper(0xE8604CFF, awning.Plus(cut.Circle(50, 63, 8))),
			cut.Paper(0xFFF1E0FF, stripes),
			cut.Paper(0xD9932DFF, cut.Box(11, 67, 78, 24, 5)),
		),
		cut.Stack("SokobanBlackboard",
			cut.Paper(0x9A5A46FF, cut.Line(7, 32, 60, 22, 93).Twin()),
			cut.Paper(0xD9932DFF, cut.Box(8, 12, 84, 60, 8)),
			cut.Paper(0x35685AFF, cut.Box(15, 19, 70, 46, 4)),
			cut.Paper(0xFFF1E0FF, cut.Box(25, 33, 18, 18, 3).Stroke(4).Plus(cut.Line(4, 52, 42, 75, 42), cut.Line(4, 67, 34, 75, 42, 67, 50))),
		),
		cut.Stack("SokobanPainting",
			cut.Paper(0xD9932DFF, cut.Box(8, 20, 84, 68, 6).Plus(cut.Line(3, 32, 21, 50, 7, 68, 21))),
			cut.Paper(0xBFE3F5FF, cut.Box(17, 29, 66, 50, 2)),
			cut.Paper(0x58B06AFF, cut.Circle(34, 92, 34).Plus(cut.Circle(72, 96, 30)).Within(cut.Box(17, 29, 66, 50, 2))),
			cut.Paper(0xF4805FFF, cut.Circle(66, 45, 8)),
		),
		cut.Stack("SokobanDepot",
			cut.Paper(0x8DA3B3FF, cut.Polygon(12, 40, 50, 16, 88, 40, 88, 88, 12, 88).Grow(2)),
			cut.Paper(0x3E5466FF, cut.Box(25, 46, 50, 44, 4)),
			cut.Paper(0xE8604CFF, cut.Line(9, 7, 40, 50, 13, 93, 40)),
			cut.Paper(0xF5B947FF, cut.Box(31, 72, 17, 17, 3).Twin().Plus(cut.Box(41.5, 53, 17, 17, 3))),
		),
		cut.Stack("SokobanBoat",
			cut.Paper(0xF5B947FF, cut.Polygon(43, 24, 43, 56, 21, 56).Grow(2)),
			cut.Paper(0xF4805FFF, cut.Polygon(53, 7, 53, 56, 83, 56).Grow(2)),
			cut.Paper(0x9A5A46FF, cut.Polygon(14, 66, 86, 66, 72, 84, 28, 84).Grow(3)),
			cut.Paper(0x5DB2E4FF, cut.Arc(22, 77, 14, 10, 170, 7).Twin().Plus(cut.Arc(50, 77, 14, 10, 170, 7))),
		),
	}
}
