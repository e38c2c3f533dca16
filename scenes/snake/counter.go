package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// counter is a score with its picture. It is as large as its room allows, to be
// read from the corner of an eye, and it hops when it goes up.
type counter struct {
	caption  lang.Message
	icon     *assets.Sprite
	portrait int             // the snake to show if there is no icon
	skin     *boardview.Skin // and what the first one wears
	value    int
	target   int // shown after the value, unless it is 0
	known    bool
	hop      float32
}

var (
	scoreCounter = counter{caption: msg.SnakeScore, icon: assets.SnakeApple}
	bestCounter  = counter{caption: msg.SnakeBest, icon: assets.IconTrophy}
	ghostCounter = counter{caption: msg.SnakeGhost, icon: assets.SnakeGhost}
)

// set must be called on every tick.
func (s *counter) set(f *ui.Frame, value int) {
	if !s.known {
		s.hop = 1
	} else if value > s.value {
		s.hop = 0
	}
	s.value, s.known = value, true
	f.Advance(&s.hop, 0.3)
}

func (s *counter) declare(f *ui.Frame, r geom.Rect) {
	f.Art(r, s, 0)
	f.Describe(r, f.T(s.caption), s.reading(f))
}

func (s *counter) reading(f *ui.Frame) string {
	if s.target > 0 {
		return f.T(msg.OutOf, lang.N("part", s.value), lang.N("whole", s.target))
	}
	return f.Number(s.value)
}

// splitStatus makes room for two counters side by side or, in a tall panel, for the first one large above the other.
func splitStatus(r geom.Rect) (first, second geom.Rect) {
	if r.H > 2*ui.Tall {
		first = r.CutTop(r.H*0.58, ui.Small)
		return first, r
	}
	return r.Column(0, 2, ui.Small), r.Column(1, 2, ui.Small)
}

func (s *counter) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	t := &f.Theme
	c.Box(r, ui.Radius, t.Card)
	caption, number := t.Caption, t.Display
	widest, share := "000", float32(0.32) // so that nothing shifts as the score grows
	if s.target > 0 {
		widest, share = "00 / 00", 0.15
	}
	number.Size = geom.Round(geom.Clamp(min(r.H*0.48, r.W*share), 22, 56))
	words, picture := number.Size+ui.Pad, number.Size*1.25
	var icon geom.Rect
	if r.H > words+picture+2*ui.Pad {
		r = r.Centered(r.W, picture+ui.Small+words)
		icon, caption, number = r.CutTop(picture, ui.Small), caption.Centered(), number.Centered()
	} else {
		r = r.Centered(min(r.W-ui.Pad, picture+ui.Gap+max(number.Width(widest), ui.Tall)), words)
		icon = r.CutLeft(picture, ui.Gap)
	}
	picture *= 1 + 0.35*ui.Pulse(s.hop)
	icon = icon.Centered(picture, picture)
	switch s.icon {
	case nil:
		s.skin.Paint(f, c, icon, s.portrait)
	case assets.SnakeGhost:
		c.Sprite(s.icon, icon, ui.Blue.Fill())
	default:
		c.Sprite(s.icon, icon, t.Pick(0xD9951EFF, ui.Amber.Fill()))
	}
	c.Text(f.T(s.caption), r.CutTop(15, 0), caption)
	c.Text(s.reading(f), r, number)
}
