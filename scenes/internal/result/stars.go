package result

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const (
	starTime  = 0.4 // seconds for one star to fall and settle
	landsAt   = 0.4 // the share of that time for which it falls
	mostStars = 3
)

// podium drops the stars one by one into an arch, before a sunburst.
type podium struct {
	stars int
	shown float32 // from 0 to 1
}

func (p *podium) settled() bool { return p.stars == 0 || p.shown == 1 }

// progress goes from 0 to 1 while one star falls and settles.
func (p *podium) progress(star int) float32 {
	return geom.Clamp(p.shown*float32(p.stars)-float32(star), 0, 1)
}

func (p *podium) landed() int { return int(p.shown*float32(p.stars) + 1 - landsAt) }

// declare takes more room in a larger window, where the card still leaves the board in view.
func (p *podium) declare(f *ui.Frame, column *ui.Column) {
	height := geom.Clamp(f.Bounds.H*0.11, ui.Tall, 96)
	if f.Wide() {
		height = geom.Clamp(f.Bounds.H*0.18, ui.Tall, 148)
	}
	before := p.landed()
	f.Advance(&p.shown, starTime*float32(p.stars))
	if p.landed() > before {
		f.Sound(assets.SoundStar, 1, 1+float32(before)/4) // each one higher than the last
	}
	r := column.Next(height)
	f.Art(r, p, 0)
	f.Describe(r, f.T(msg.UiStars, lang.N("count", p.stars)), "")
}

// Paint draws the sunburst and the three places.
func (p *podium) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	c.Box(r, ui.Radius, f.Theme.Wash)
	p.paintRays(f, c, r)
	size := min(r.H*0.66, r.W/3.8)
	for star := range mostStars {
		side := float32(star - 1)
		scale := 1.2 - 0.24*geom.Abs(side)
		place := geom.Around(r.Center().Add(geom.Pt(side*size*1.16, size*(0.16*geom.Abs(side)-0.06))), size*scale, size*scale)
		saved := c.Save()
		c.Rotate(place.Center(), 0.22*side)
		c.Sprite(assets.IconStarEmpty, place, f.Theme.Muted.Alpha(0.4))
		if t := p.progress(star); star < p.stars && t > 0 {
			paintFalling(c, place, t)
		}
		c.Restore(saved)
	}
}

func (p *podium) paintRays(f *ui.Frame, c *paint.Canvas, r geom.Rect) {
	const rays = 16
	defer c.Restore(c.Save())
	c.Clip(r.Inset(ui.Tiny))
	from, reach := r.Center(), r.W*0.6*ui.EaseOut(p.shown)
	color := f.Theme.Pick(paint.White.Alpha(0.5), ui.Amber.Fill().Alpha(0.1))
	for i := range rays {
		angle := 2*math.Pi*float32(i)/rays + 0.5*ui.EaseOut(p.shown)
		c.Quad(from, from.Add(geom.Polar(reach, angle)), from.Add(geom.Polar(reach, angle+math.Pi/rays)), from, color)
	}
}

// paintFalling draws a star that drops towards the card, squashes as it lands, and throws sparks.
func paintFalling(c *paint.Canvas, place geom.Rect, t float32) {
	const sparks = 8
	if t < landsAt {
		fall := t / landsAt
		scale := geom.Lerp(2, 1, fall*fall)
		c.Fade(fall)
		c.Scale(place.Center(), scale, scale)
		ui.PaintStar(c, place)
		return
	}
	since := (t - landsAt) / (1 - landsAt)
	for i := range sparks {
		at := place.Center().Add(geom.Polar(place.W*(0.45+0.35*ui.EaseOut(since)), 2*math.Pi*float32(i)/sparks))
		c.Circle(at, place.W*0.07*(1-since), ui.Amber.Fill())
	}
	squash := 0.16 * ui.Shake(since)
	c.Scale(place.Center(), 1+squash, 1-squash)
	ui.PaintStar(c, place)
}
