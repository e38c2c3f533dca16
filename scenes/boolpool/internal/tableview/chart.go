package tableview

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const (
	night paint.Color = 0x16384DFF // the shots that miss

	hubShare = 0.1  // of the radius, left empty so that weak shots can be told apart
	rimShare = 0.87 // where full power lies; signs stand beyond it
	signGap  = 7    // the least degrees between two signs
)

// Each kind of outcome has a sign as well as a colour.
var marks = [bot.MarkCount]struct {
	color paint.Color
	sign  *assets.Sprite
}{
	bot.Misses:  {night, assets.IconMinus},
	bot.Wastes:  {0x6F95ADFF, assets.IconClose},
	bot.Scores:  {gold, assets.IconStar},
	bot.Doubles: {0xFF8F9EFF, assets.IconPlus},
	bot.Wins:    {0xFFFFFFFF, assets.IconTrophy},
}

// wedge is a run of powers in one direction that all end alike.
type wedge struct {
	left, right geom.Point // its edges, of length 1
	inner       float32    // shares of the radius
	outer       float32
	mark        bot.Mark
}

type sign struct {
	direction pool.Direction
	mark      bot.Mark
}

// Chart is the polar map of all shots from a position: direction goes round,
// and power goes outwards. Misses are its background, so it takes few shapes.
type Chart struct {
	bot.Map
	wedges []wedge
	signs  []sign
}

// Plot replaces the chart with that of a position.
func (ch *Chart) Plot(pos *pool.Position) {
	ch.Chart(pos)
	ch.wedges, ch.signs = ch.wedges[:0], ch.signs[:0]
	for d := pool.Direction(1); d <= pool.Directions; d++ {
		for low := pool.Power(1); low <= pool.Powers; {
			mark, high := ch.At(pool.Shot{Power: low, Direction: d}), low
			for high < pool.Powers && ch.At(pool.Shot{Power: high + 1, Direction: d}) == mark {
				high++
			}
			if mark != bot.Misses {
				ch.wedges = append(ch.wedges, wedge{
					heading(float32(d) - 0.5), heading(float32(d) + 0.5), share(float32(low) - 1), share(float32(high)), mark,
				})
			}
			low = high + 1
		}
	}
	for mark := bot.Wins; mark > bot.Misses; mark-- {
		for d := pool.Direction(1); d <= pool.Directions; d++ {
			if ch.At(pool.Shot{Power: pool.Powers, Direction: d}) == mark && ch.roomFor(d) {
				ch.signs = append(ch.signs, sign{d, mark})
			}
		}
	}
}

func (ch *Chart) roomFor(d pool.Direction) bool {
	for _, s := range ch.signs {
		if apart := geom.Abs(int(s.direction - d)); min(apart, pool.Directions-apart) < signGap {
			return false
		}
	}
	return true
}

func share(power float32) float32 { return geom.Lerp(hubShare, rimShare, power/pool.Powers) }

// Spot returns where a shot is on a chart in the square r.
func Spot(r geom.Rect, shot pool.Shot) geom.Point {
	return r.Center().Add(heading(float32(shot.Direction)).Mul(r.W / 2 * share(float32(shot.Power)-0.5)))
}

// ShotAt is the inverse of Spot.
func ShotAt(r geom.Rect, at geom.Point) pool.Shot {
	offset := at.Sub(r.Center())
	power := (offset.Len()/(r.W/2) - hubShare) / (rimShare - hubShare) * pool.Powers
	return pool.Shot{Power: geom.Clamp(1+pool.Power(power), 1, pool.Powers), Direction: directionOf(offset)}
}

// ShotNear is ShotAt for a tap. Good shots are slivers that a finger cannot
// hit, so a tap on a miss takes the nearest shot within its slop that is not one.
func (ch *Chart) ShotNear(r geom.Rect, at geom.Point) pool.Shot {
	const slop, degrees, powers = 9, 6, 8
	under := ShotAt(r, at)
	best, nearest := under, float32(slop)
	at = Spot(r, under)
	for turn := -degrees; turn <= degrees; turn++ {
		for more := -powers; more <= powers; more++ {
			shot := Adjusted(under, turn, more)
			if far := Spot(r, shot).Sub(at).Len(); far < nearest && ch.At(shot) != bot.Misses {
				best, nearest = shot, far
			}
		}
	}
	return best
}

// Draw paints the chart in the square r, with the shooter at its hub.
func (ch *Chart) Draw(c *paint.Canvas, theme *ui.Theme, r geom.Rect, shooter pool.Player, cast Cast) {
	centre, radius := r.Center(), r.W/2
	c.Shadow(r.Move(0, 3).Inset(2), radius, 6, theme.Shadow)
	c.Circle(centre, radius, night.Mix(paint.Black, 0.3))
	c.Ring(centre, radius-1, 2, theme.Edge.Alpha(ui.OneIf(theme.Dark))) // or it would melt into the dark wall
	c.Circle(centre, radius*rimShare, night)
	for quarter := range 4 {
		c.Ring(centre, radius*share(float32(quarter+1)*pool.Powers/4), 1, cream.Alpha(0.16))
		along := heading(45 * float32(quarter)).Mul(radius * rimShare)
		c.Line(centre.Sub(along), centre.Add(along), 1, cream.Alpha(0.1))
	}
	for i := range ch.wedges {
		w := &ch.wedges[i]
		inner, outer := w.inner*radius, w.outer*radius
		c.Quad(centre.Add(w.left.Mul(inner)), centre.Add(w.left.Mul(outer)),
			centre.Add(w.right.Mul(outer)), centre.Add(w.right.Mul(inner)), marks[w.mark].color)
	}
	for _, s := range ch.signs {
		at := centre.Add(heading(float32(s.direction)).Mul(radius * (1 + rimShare) / 2))
		c.Sprite(marks[s.mark].sign, square(at, radius*0.048), marks[s.mark].color)
	}
	cast.Portrait(c, square(centre, radius*hubShare), shooter, Calm, 0)
}

// Swatches paints the colour and sign of the bot.Mark that is the index, for a legend.
var Swatches = ui.PainterFunc(func(_ *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	c.Box(r, r.W/3, night)
	if bot.Mark(index) != bot.Misses {
		c.Sprite(marks[index].sign, r.Inset(r.W/7), marks[index].color)
	}
})

// DrawPin marks a shot on the chart in r with a badge, which stands off to one
// side (1 is anticlockwise, -1 clockwise) so that it hides neither the shot nor another pin.
func DrawPin(c *paint.Canvas, r geom.Rect, shot pool.Shot, icon *assets.Sprite, side float32) {
	const radius = 11
	at := Spot(r, shot)
	badge := at.Add(heading(float32(shot.Direction) + 115*side).Mul(radius * 2.2))
	c.Line(at, badge, 1.5, cream)
	c.Circle(at, 3.5, ink)
	c.Circle(at, 2.5, cream)
	c.Circle(badge, radius+1, ink)
	c.Circle(badge, radius, cream)
	c.Sprite(icon, square(badge, radius*0.7), ink)
}

// DrawCursor rings the shot that is being tried on the chart in r.
func DrawCursor(c *paint.Canvas, r geom.Rect, shot pool.Shot) {
	at := Spot(r, shot)
	c.Line(Spot(r, pool.Shot{Power: 1, Direction: shot.Direction}), at, 1, cream.Alpha(0.5))
	c.Ring(at, 8, 4.5, ink)
	c.Ring(at, 8, 2.5, ui.Blue.Fill())
}
