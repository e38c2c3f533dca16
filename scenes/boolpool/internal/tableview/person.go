package tableview

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Mood is a person's expression.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Glad
	Sad
	startled
)

// person is one of the two, in table units.
type person struct {
	at       geom.Point
	gaze     geom.Point // at most 1 long
	mood     Mood
	moodLeft float32 // seconds until they are calm again; 0 keeps the mood
	squash   float32 // from 1 at an impact down to 0
	force    float32 // of that impact, from 0 to 1
	normal   float32 // its angle
	lit      float32 // it is their turn
	crown    float32
	hop      float32 // from 1 at a win down to 0
}

func (p *person) feel(mood Mood, seconds float32) { p.mood, p.moodLeft = mood, seconds }

func (p *person) bump(against geom.Point, force float32) {
	p.squash, p.force, p.normal = 1, force, against.Sub(p.at).Angle()
	if p.mood != Glad && force > 0.12 {
		p.feel(startled, 0.35)
	}
}

func (p *person) update(f *ui.Frame) {
	fade(f, &p.squash, 0.3)
	fade(f, &p.hop, cheerTime)
	if p.moodLeft > 0 {
		p.moodLeft -= f.Dt
		if p.moodLeft <= 0 {
			p.feel(Calm, 0)
		}
	}
}

func (p *person) drawShadow(c *paint.Canvas, at geom.Point, radius float32) {
	c.Shadow(square(at, radius*0.98).Move(0, radius*0.12), radius, radius*0.14, shade)
	c.Ring(at, radius*(1+0.12*p.lit), max(1.5, radius*0.055), cream.Alpha(0.9*p.lit))
}

func (p *person) draw(c *paint.Canvas, look Look, at geom.Point, radius float32) {
	defer c.Restore(c.Save())
	if p.hop > 0 {
		lift := geom.Abs(geom.Sin(3*math.Pi*p.hop)) * p.hop
		c.Translate(geom.Pt(0, -radius*0.45*lift))
		c.Scale(at, 1+0.14*lift, 1+0.2*lift)
	}
	if p.squash > 0 {
		by := ui.Shake(1-p.squash) * (0.015 + 0.2*p.force)
		c.Rotate(at, p.normal)
		c.Scale(at, 1-by, 1+by)
		c.Rotate(at, -p.normal)
	}
	c.Rotate(at, p.gaze.X*0.14)
	face := square(at, radius*0.95)
	c.Circle(at, radius, ui.Shade(look.Skin))
	c.Circle(at, radius*0.95, look.Skin)
	c.Sprite(look.Features, face, 0)
	c.Sprite(assets.PoolGloss, face, paint.White.Alpha(0.4))
	c.Sprite(assets.PoolUnderside, square(at, radius), pitch.Alpha(0.14))
	c.Sprite([...]*assets.Sprite{Calm: assets.PoolSmile, Glad: assets.PoolGrin, Sad: assets.PoolFrown, startled: assets.PoolGasp}[p.mood], face, 0)
	switch p.mood {
	case Glad:
		c.Sprite(assets.PoolGladEyes, face, 0)
	case startled:
		c.Sprite(assets.PoolWincingEyes, face, 0)
	default:
		for _, across := range [...]float32{0.345, 0.655} {
			pupil := face.At(across, 0.43).Add(p.gaze.Mul(radius * 0.075))
			c.Circle(pupil, radius*0.095, ink)
			c.Circle(pupil.Add(geom.Pt(0.03, -0.035).Mul(radius)), radius*0.03, paint.White)
		}
	}
	if p.crown > 0 {
		c.Rotate(at, 0.3)
		c.Sprite(assets.PoolCrown, square(at.Add(geom.Pt(0, -radius*0.95)), radius*0.45*ui.Overshoot(p.crown)), 0)
	}
}
