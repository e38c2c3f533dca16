package boardview

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/paint"
)

// Skin is a way to dress the first snake. None is purple or pale blue, which are the second snake and the ghost.
type Skin struct {
	// color is for the light theme and the dark one, so that it stands out from every lawn.
	color [2]paint.Color
	// The markings on its back take the colours in turn. Their size is a share of the body's width.
	marking     *assets.Sprite
	markingSize float32
	spots       []paint.Color
	headgear    headgear
}

// headgear stands behind the eyes. Its sprite may be nil, and its size is in cells.
type headgear struct {
	sprite *assets.Sprite
	size   float32
}

// The skins.
var (
	Plain    = &Skin{[2]paint.Color{0x36954FFF, 0x6FC478FF}, assets.SnakeSpot, 0.5, []paint.Color{0xE4F1A6FF}, headgear{}}
	Tiger    = &Skin{[2]paint.Color{0xE0741AFF, 0xF59A3CFF}, assets.SnakeStripes, 1.05, []paint.Color{0x40261AFF}, headgear{assets.SnakeEars, 1.3}}
	Ladybird = &Skin{[2]paint.Color{0xC42A4AFF, 0xF0607AFF}, assets.SnakeDots, 0.9, []paint.Color{0x2A1E18FF}, headgear{assets.SnakeFeelers, 1.3}}
	Dragon   = &Skin{[2]paint.Color{0x0E8686FF, 0x35BDB0FF}, assets.FlipArrow, 0.85, []paint.Color{0xFFC547FF, 0xF4805FFF}, headgear{assets.SnakeHorns, 1.3}}
	Royal    = &Skin{
		[2]paint.Color{0x2F2A45FF, 0xF6E7BEFF}, assets.FlipSparkle, 0.85,
		[]paint.Color{0xF0506EFF, 0xF29A2EFF, 0x3DB86AFF, 0x3C9DF0FF, 0xB06CE8FF}, headgear{assets.FlipCrown, 0.95},
	}

	ghostSkin  = &Skin{marking: assets.SnakeGhost, markingSize: 0.5, spots: []paint.Color{0xFFFFFFB2}} // its colour follows the lawn
	secondSkin = &Skin{[2]paint.Color{0x8878EAFF, 0x8878EAFF}, assets.IconStar, 0.5, []paint.Color{0xFFE9B8FF}, headgear{}}
)
