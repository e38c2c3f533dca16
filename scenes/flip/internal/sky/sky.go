// Package sky is the backdrop of Flip's screens. It goes from night to day with
// the share of suns on the board, and breaks into rays at a win.
package sky

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Sky is the backdrop of one screen. It moves only while it catches up with the board.
type Sky struct {
	daylight float32 // 0 is night and 1 is day
	rays     float32 // how far those of a win have spread
	begun    bool
}

// Update moves the sky towards a daylight, from 0 to 1.
func (s *Sky) Update(f *ui.Frame, daylight float32, won bool) {
	if !s.begun {
		s.daylight, s.begun = daylight, true
	}
	f.Chase(&s.daylight, daylight, 0.9)
	f.Chase(&s.rays, ui.OneIf(won), 0.3+1.2*ui.OneIf(won))
}

// colors is the sky at one time of day. Texts stand on all of them, so each is
// pale in the light theme and deep in the dark one.
type colors struct{ zenith, middle, horizon, farHills, nearHills paint.Color }

var (
	lightNight = colors{0xBFC0F7FF, 0xD9CCFAFF, 0xFAD3EAFF, 0xD3C4F1FF, 0xC2BDEEFF}
	lightDay   = colors{0xA5D8FFFF, 0xE4EBFFFF, 0xFFE6BDFF, 0xFFCFA8FF, 0xFBBBA4FF}
	darkNight  = colors{0x0D0F2EFF, 0x1B1D54FF, 0x2F3078FF, 0x22235AFF, 0x171840FF}
	darkDay    = colors{0x232060FF, 0x522C6BFF, 0x853C50FF, 0x542A52FF, 0x331C41FF}
)

func colorsAt(dark bool, daylight float32) colors {
	night, day := lightNight, lightDay
	if dark {
		night, day = darkNight, darkDay
	}
	return colors{
		night.zenith.Mix(day.zenith, daylight), night.middle.Mix(day.middle, daylight), night.horizon.Mix(day.horizon, daylight),
		night.farHills.Mix(day.farHills, daylight), night.nearHills.Mix(day.nearHills, daylight),
	}
}

// at returns the colour of the air at a share of the way down the window.
func (c colors) at(down float32) paint.Color {
	const middle, horizon = 0.45, 0.85
	if down < middle {
		return c.zenith.Mix(c.middle, down/middle)
	}
	return c.middle.Mix(c.horizon, min(1, (down-middle)/(horizon-middle)))
}

// Draw fills the window. The sun and the moon keep clear of the part that the screen
// has taken, and the rays of a win spread from its middle.
func (s *Sky) Draw(f *ui.Frame, c *paint.Canvas, taken geom.Rect) {
	now := colorsAt(f.Dark, s.daylight)
	wide := f.Backdrop()
	const bands = 32
	for i := range bands {
		c.Fill(wide.Row(i, bands, 0), now.at(float32(i)/bands))
	}
	unit := geom.Clamp(min(f.Screen.W, f.Screen.H)/4, 80, 220)
	s.drawStars(f, c, unit)
	s.drawClouds(f, c, unit)
	s.drawRays(f, c, taken.Center())
	horizon := f.Bounds.Bottom() - 0.35*unit - ui.Line
	s.drawRising(c, geom.Around(geom.Pt(f.Screen.X+0.5*unit, horizon), 0.9*unit, 0.9*unit), taken)
	drawHills(c, wide, horizon, unit, 0.9, now.farHills)
	drawHills(c, wide, horizon+0.22*unit, unit, 2.6, now.nearHills)
}

// scatter returns the i-th of a row of places, as shares of the window, that cover it evenly with no pattern.
func scatter(i int) (u, v float32) {
	u, v = 0.7548777*float32(i+1), 0.5698403*float32(i+1)
	return u - geom.Floor(u), v - geom.Floor(v)
}

func (s *Sky) drawStars(f *ui.Frame, c *paint.Canvas, unit float32) {
	shine := f.Theme.Pick(paint.White, 0xFFE3A3B0).Alpha(1 - 0.85*s.daylight)
	for i := range 44 {
		at := f.Screen.At(scatter(i))
		if at.Y < f.Bounds.Y+ui.Tall { // A star among the header's letters would read as one of them.
			continue
		}
		size := unit * (0.06 + 0.015*float32(i%3))
		if i%4 == 0 {
			c.Sprite(assets.FlipSparkle, geom.Around(at, 1.6*size, 1.6*size), shine)
		} else {
			c.Circle(at, size/7, shine)
		}
	}
}

func (s *Sky) drawClouds(f *ui.Frame, c *paint.Canvas, unit float32) {
	color := paint.White.Alpha(0.35 + 0.4*s.daylight)
	if f.Dark {
		color = paint.White.Alpha(0.04 + 0.04*s.daylight)
	}
	for i, cloud := range [...]struct{ u, v, size float32 }{{0.05, 0.24, 1.2}, {0.95, 0.33, 1}, {0.6, 0.17, 0.7}, {0.02, 0.56, 0.7}, {0.76, 0.68, 1.1}} {
		drift := unit * 0.3 * (s.daylight - 0.5) * float32(1-2*(i%2))
		c.Sprite(assets.FlipCloud, geom.Around(f.Screen.At(cloud.u, cloud.v), cloud.size*unit, cloud.size*unit).Move(drift, 0), color)
	}
}

func (s *Sky) drawRays(f *ui.Frame, c *paint.Canvas, from geom.Point) {
	if s.rays == 0 {
		return
	}
	const count = 14
	color := f.Theme.Pick(0xFFFFFF8C, 0xC9CCFF16).Mix(f.Theme.Pick(0xFFFDF2A0, 0xFFC5471A), s.daylight).Alpha(s.rays)
	reach := (f.Screen.W + f.Screen.H) * s.rays
	for i := range count {
		angle := 2*math.Pi*float32(i)/count + 0.6*s.rays
		c.Quad(from, from.Add(geom.Polar(reach, angle)), from.Add(geom.Polar(reach, angle+math.Pi/count)), from, color)
	}
}

// drawRising draws the sun or the moon, whichever the board has more of, rising from a
// place on the horizon. It is left out where only scraps of it would show.
func (s *Sky) drawRising(c *paint.Canvas, place, taken geom.Rect) {
	if !place.Move(0, -0.7*place.H).Intersect(taken).Empty() {
		return
	}
	body, risen := assets.FlipMoon, min(1, 4*geom.Abs(s.daylight-0.5))
	if s.daylight > 0.5 {
		body = assets.FlipSun
	}
	place = place.Move(0, place.H*geom.Lerp(0.65, -0.7, risen))
	c.Circle(place.Center(), 0.62*place.W, paint.White.Alpha(0.14*risen))
	c.Sprite(body, place, 0)
}

// drawHills draws a ridge whose valleys are at the given y, and the ground below it.
func drawHills(c *paint.Canvas, screen geom.Rect, y, unit, phase float32, color paint.Color) {
	c.Fill(geom.Rect{X: screen.X, Y: y, W: screen.W, H: screen.Bottom() - y}, color)
	for i := float32(0); i*2*unit < screen.W+2*unit; i++ {
		radius := unit * (3 + geom.Sin(2.1*i+phase))
		height := unit * (0.17 + 0.07*geom.Sin(1.3*i+2*phase))
		c.Circle(geom.Pt(screen.X+(2*i+phase/2-1)*unit, y-height+radius), radius, color)
	}
}
