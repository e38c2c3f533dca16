package boardview

import (
	"math"

	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// actor is one snake in motion.
type actor struct {
	game  *snake.Game
	snake *snake.Snake
	pose  pose

	score    int        // before the last step
	bite     snake.Cell // where the last meal was
	ateBonus bool       // the last step took the bonus fruit
	// Each of these goes from 0 to 1 after the event that it is named for.
	bitten, ended float32
}

// show starts on one of a game's snakes, wherever that has got to.
func (a *actor) show(game *snake.Game, index int) {
	cells, area := a.pose.cells, game.Side()*game.Side()
	if cap(cells) <= area {
		cells = make([]snake.Segment, 0, area+1)
	}
	*a = actor{game: game, snake: game.Snake(index), score: game.Snake(index).Score(), bitten: 1}
	a.pose = pose{cells: cells, bends: [2]float32{0, 1}, portals: game.Portals()}
	if game.Wraps() {
		a.pose.wrap = float32(game.Side())
	}
	a.copyBody()
	a.setPose(1)
}

// stepped takes in a step of the rules.
func (a *actor) stepped(event snake.Event) {
	if event != snake.Crashed {
		a.pose.bends = [2]float32{0, a.pose.bends[0]}
	}
	a.ateBonus = a.snake.Score() == a.score+snake.BonusPoints
	a.score = a.snake.Score()
	a.copyBody()
}

func (a *actor) copyBody() {
	cells := a.pose.cells[:0]
	for i := range a.snake.Len() {
		cells = append(cells, a.snake.Segment(i))
	}
	if vacated, ok := a.snake.Vacated(); ok {
		cells = append(cells, vacated)
	}
	a.pose.cells = cells
}

func (a *actor) setPose(phase float32) {
	p := &a.pose
	p.head, p.tail, p.exit = 1-phase, float32(a.snake.Len()-1), a.snake.NextHeading()
	if len(p.cells) > a.snake.Len() {
		p.tail += 1 - phase
	}
	if crash, dead := a.snake.Crash(); dead {
		const recoil = 0.22
		p.exit, p.face.twist = crash.Heading, 0
		p.head = recoil * ui.EaseOut(geom.Clamp(4*a.ended-0.5, 0, 1))
		p.face.twist = angleBetween(p.facing(), unit(crash.Heading).Angle()) * min(1, 12*a.ended)
		p.face.squash = ui.Pulse(min(1, 5*a.ended))
	}
}

// biteAt is the phase at which the mouth closes on the food.
const biteAt = 0.5

// glide goes from one phase of a step to a later one, and reports whether the mouth closed on a fruit.
func (a *actor) glide(from, to float32) (bit bool) {
	// A bend takes half a step: at the latest, that is when the head leaves its cell.
	bent, bends := 2*(to-from), &a.pose.bends
	bends[1] = min(1, bends[1]+bent)
	head := a.snake.Segment(0)
	if a.snake.NextHeading() != head.Heading {
		bends[0] = min(1, bends[0]+bent)
	}
	bit = a.isChewing(from) && !a.isChewing(to)
	if bit {
		a.bite, a.bitten = head.Cell, 0
	}
	return bit
}

// isChewing reports that the rules have taken a fruit that the mouth has yet to reach.
func (a *actor) isChewing(phase float32) bool {
	return (a.snake.Segment(0).Meal || a.ateBonus) && phase < biteAt
}

// animate moves on all that does not keep time with the steps.
func (a *actor) animate(f *ui.Frame, phase float32) {
	f.Advance(&a.bitten, 0.5)
	playing, face := a.game.State() == snake.Playing, &a.pose.face
	if !playing {
		f.Advance(&a.ended, endingTime)
	}
	a.setPose(phase)
	winner, won := a.game.Winner()
	_, face.dead = a.snake.Crash()
	face.happy = won && a.game.Snake(winner) == a.snake

	head, forward := a.pose.spine(a.pose.head)
	food, _ := a.game.Food()
	if a.isChewing(phase) {
		food = a.snake.Segment(0).Cell
	}
	toFood := middle(food).Sub(head)
	distance := max(toFood.Len(), 0.01)
	gaze := toFood.Mul(1 / distance)
	var mouth, tongue float32
	if ahead := gaze.X*forward.X+gaze.Y*forward.Y > 0.4; ahead && distance < 3 && playing {
		mouth = 1
	}
	if a.pose.exit != a.snake.Segment(0).Heading {
		gaze = unit(a.pose.exit) // the first sign that a turn was heard
	}
	// The tongue keeps time with the steps, so it rests when the game does.
	if pace := a.game.Pace(); mouth == 0 && a.game.Steps()%(3*pace) > 5*pace/2 || face.dead {
		tongue = 1
	}
	f.Chase(&face.gaze.X, gaze.X, 0.1)
	f.Chase(&face.gaze.Y, gaze.Y, 0.1)
	f.Chase(&face.mouth, mouth, 0.13)
	f.Chase(&face.tongue, tongue, 0.15)
}

func (a *actor) paint(c *paint.Canvas, colors palette) {
	if a.pose.face.dead {
		colors.bodyColor = colors.bodyColor.Mix(colors.stone, 0.35*a.ended).Mix(cream, 0.6*a.pose.face.squash)
	}
	if a.pose.face.happy {
		colors.bodyColor = colors.bodyColor.Mix(ui.Amber.Fill(), 0.8*ui.Pulse(a.ended))
	}
	a.paintCrumbs(c)
	a.pose.paint(c, &colors)
}

func (a *actor) paintCrumbs(c *paint.Canvas) {
	if a.bitten == 1 {
		return
	}
	const crumbs = 9
	colors := [...]paint.Color{0xEE5A43FF, 0xF2B242FF, cream}
	at, flown := middle(a.bite), ui.EaseOut(a.bitten)
	c.Ring(at, 0.4+0.7*flown, 0.12*(1-a.bitten), cream.Alpha(1-a.bitten))
	for i := range crumbs {
		way := geom.Polar(0.3+(0.9+0.3*float32(i%3))*flown, float32(a.bite.X)+float32(i)*2*math.Pi/crumbs)
		c.Circle(at.Add(way), 0.16*(1-a.bitten), colors[i%len(colors)])
	}
}

// paintCrash marks the point of impact, and sends stars round the head.
func (a *actor) paintCrash(c *paint.Canvas) {
	crash, dead := a.snake.Crash()
	if !dead {
		return
	}
	head := middle(a.snake.Segment(0).Cell)
	size := 0.7*ui.EaseOut(min(1, 10*a.ended)) + 1.1*ui.Pulse(min(1, 3.5*a.ended))
	if size > 0.05 {
		paintTurned(c, assets.SnakeBurst, head.Add(unit(crash.Heading).Mul(0.68)), size, ui.EaseOut(a.ended), 0)
	}
	if size := 0.5 * ui.Pulse(a.ended); size > 0.05 {
		for i := range 3 {
			angle := 7*a.ended + float32(i)*2*math.Pi/3
			paintTurned(c, assets.IconStar, head.Add(geom.Polar(0.95, angle)), size, angle, ui.Amber.Fill())
		}
	}
}
