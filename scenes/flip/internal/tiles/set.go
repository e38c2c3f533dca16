package tiles

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Set is a way to dress the tiles. Every set has suns on light paper and moons on dark,
// so that the two are as easy to tell apart, and the hints' words still hold.
type Set struct {
	sunPaper paint.Color
	// moonPaper is for the light theme and the dark one, where it must stand out from the tray.
	moonPaper           [2]paint.Color
	sunWears, moonWears trinket
}

// trinket is a sprite over a picture. Its middle and its size are shares of the picture's.
type trinket struct {
	sprite           *assets.Sprite
	x, y, size, tilt float32
	tint             paint.Color
}

// The sets.
var (
	Plain   = &Set{sunPaper: ui.Coral.Fill(), moonPaper: [2]paint.Color{0x3F467FFF, 0x4D559BFF}}
	Holiday = &Set{
		0x35B8B8FF, [2]paint.Color{0x1D4A70FF, 0x245A85FF},
		trinket{sprite: assets.FlipShades, x: 0.5, y: 0.47, size: 0.6}, trinket{sprite: assets.FlipNightcap, x: 0.27, y: 0.17, size: 0.56, tilt: -0.45},
	}
	Cats = &Set{
		0xF083A8FF, [2]paint.Color{0x553163FF, 0x6B4180FF},
		trinket{sprite: assets.FlipWhiskers, x: 0.5, y: 0.5, size: 1}, trinket{sprite: assets.FlipCat, x: 0.69, y: 0.47, size: 0.7},
	}
	Meadow = &Set{
		0x7DBB55FF, [2]paint.Color{0x1F4D45FF, 0x296156FF},
		trinket{sprite: assets.FlipPetals, x: 0.5, y: 0.5, size: 1.04}, trinket{assets.SnakeFlower, 0.68, 0.37, 0.42, 0.3, 0xF79BB5FF},
	}
	Royal = &Set{
		0xAE92F0FF, [2]paint.Color{0x6E1C38FF, 0x862646FF},
		trinket{sprite: assets.FlipCrown, x: 0.5, y: 0.14, size: 0.52}, trinket{sprite: assets.FlipCrown, x: 0.28, y: 0.15, size: 0.42, tilt: -0.5},
	}
)

func (s *Set) paper(f *ui.Frame, sun bool) paint.Color {
	if sun {
		return s.sunPaper
	}
	return f.Theme.Pick(s.moonPaper[0], s.moonPaper[1])
}

func (s *Set) picture(sun bool) (*assets.Sprite, *trinket) {
	if sun {
		return assets.FlipSun, &s.sunWears
	}
	return assets.FlipMoon, &s.moonWears
}

func (t *trinket) paint(c *paint.Canvas, picture geom.Rect) {
	if t.sprite == nil {
		return
	}
	defer c.Restore(c.Save())
	r := geom.Around(picture.At(t.x, t.y), picture.W*t.size, picture.H*t.size)
	c.Rotate(r.Center(), t.tilt)
	c.Sprite(t.sprite, r, t.tint)
}
