package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// stageClock shows how a stage is going, numbered or not: the apples, the time and the stars.
type stageClock struct {
	game   *snake.Game
	stage  snake.Stage
	apples counter
}

func newStageClock(game *snake.Game) *stageClock {
	stage, _ := game.Stage()
	return &stageClock{game, stage, counter{caption: msg.SnakeApples, icon: assets.SnakeApple, target: game.Target()}}
}

func inSeconds(f *ui.Frame, seconds int) string {
	return f.T(msg.SnakeSeconds, lang.N("seconds", seconds))
}

// duration puts steps in whole seconds and tenths. It rounds up, so that a time just over a limit never reads as within it.
func duration(c *ui.Context, stage snake.Stage, steps int) string {
	tenths := (10*steps + stage.Pace - 1) / stage.Pace
	return c.T(msg.SnakeTenths, lang.N("whole", tenths/10), lang.N("tenths", tenths%10))
}

func (r *stageClock) stars() int { return r.stage.Stars(r.game.Steps()) }

func (r *stageClock) reading(f *ui.Frame) string {
	return inSeconds(f, r.game.Steps()/r.stage.Pace)
}

func (r *stageClock) declare(f *ui.Frame, first, second geom.Rect) {
	r.apples.set(f, r.game.Score())
	r.apples.declare(f, first)
	f.Art(second, r, 0)
	f.Describe(second, f.T(msg.Time), f.Dotted(r.reading(f), f.T(msg.UiStars, lang.N("count", r.stars()))))
}

// Paint draws the time, the stars that can still be earned, and a bar that runs out as the next one is lost.
func (r *stageClock) Paint(f *ui.Frame, c *paint.Canvas, at geom.Rect, _ int) {
	t := &f.Theme
	c.Box(at, ui.Radius, t.Card)
	at = at.Centered(min(at.W-ui.Large, 260), min(at.H-ui.Gap, 50))
	bar := at.CutBottom(6, ui.Tiny)
	limits := [...]int{1: r.stage.TimeLimit, 2: r.stage.TwoStars, 3: r.stage.ThreeStars, 4: 0}
	c.Box(bar, 3, t.Edge)
	if stars := r.stars(); limits[stars] > 0 {
		from, to := limits[stars+1]*r.stage.Pace, limits[stars]*r.stage.Pace
		bar.W *= float32(to-r.game.Steps()) / float32(to-from)
		c.Box(bar, 3, [...]paint.Color{1: t.Bad, ui.Amber.Fill(), ui.Amber.Fill()}[stars])
	}
	ui.PaintStars(f, c, at.CutLeft(min(3*at.H, at.W*0.55), ui.Tiny), r.stars())
	style := t.Title.FlushRight()
	style.Size = min(style.Size, at.H*0.75)
	c.Text(r.reading(f), at, style)
}

// declareStarTimes starts the card of goals, and leaves room for one more.
func (r *stageClock) declareStarTimes(f *ui.Frame, card *goals) {
	card.heading(f, msg.SnakeTimesToBeat)
	for i, limit := range [...]int{r.stage.ThreeStars, r.stage.TwoStars} {
		picture := card.row(f, f.T(msg.UiStars, lang.N("count", 3-i)), inSeconds(f, limit))
		f.Icon(picture.Centered(26, 26), assets.IconStar, medals[i])
	}
}
