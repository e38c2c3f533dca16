package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// stageAround lays out a screen with a board. The board keeps close to the
// score, and Controls is all the room that is left, at least height.
func stageAround(f *ui.Frame, height float32) ui.Stage {
	status := float32(ui.Line)
	switch {
	case f.Bounds.H >= 600 && f.Wide():
		status = 200
	case f.Bounds.H >= 600:
		status = ui.Tall
	}
	s := f.Stage(1, status, height)
	top := s.Status.Bottom() + ui.Small
	if !s.Wide {
		s.Board.Y = top + min(s.Board.Y-top, ui.Tiny)
		top = s.Board.Bottom() + ui.Small
	}
	s.Controls.Y, s.Controls.H = top, max(0, s.Controls.Bottom()-top)
	return s
}

// declareAlone lays out a game with one player.
func (p *play) declareAlone(f *ui.Frame) {
	stage := stageAround(f, arrowsHeight*ui.OneIf(p.preferences.Get().Arrows))
	if d, ok := p.steering.read(&f.In); ok {
		p.turn(f, 0, d)
	}
	p.declareHeader(f, &stage.Header)
	note := p.declareControls(f, stage.Controls)
	if pointer := f.In.Pointer; p.state == briefing && pointer.Tapped() && !f.TapIsStale(pointer.Pos) {
		p.leaveBriefing()
	}
	p.tick(f)
	board := p.makeWay.Place(f, p.env, stage.Board, stage.Status.Y)
	if !p.makeWay.Covers(f, p.env, stage.Status) {
		first, second := splitStatus(stage.Status)
		p.contest.declareStatus(f, first, second)
	}
	p.declareBoard(f, board.Fit(1))
	if p.state == briefing {
		p.declareBriefing(f, note)
	}
}

// declareTogether puts the board between two players, each with a score on their own half of the screen.
func (p *play) declareTogether(f *ui.Frame) {
	header, body := f.Page(f.Bounds.W)
	for player, action := range p.steering.readTwo(f) {
		if d, ok := directions[action]; ok {
			p.turn(f, player, d)
		}
	}
	p.declareHeader(f, &header)
	p.tick(f)
	top := body.Y
	var first, second geom.Rect
	if f.Wide() {
		width := geom.Clamp((body.W-body.H)/2-ui.Gap, 96, 240)
		body = body.Narrow(body.H + 2*(width+ui.Gap))
		height := min(body.H, 200)
		first, second = body.CutLeft(width, ui.Gap).Centered(width, height), body.CutRight(width, ui.Gap).Centered(width, height)
	} else {
		body = body.Centered(body.W, min(body.H, body.W+2*(ui.Tall+ui.Gap)))
		first, second = body.CutBottom(ui.Tall, ui.Small).Narrow(240), body.CutTop(ui.Tall, ui.Small).Narrow(240)
	}
	board := p.makeWay.Place(f, p.env, body, top)
	if !p.makeWay.Covers(f, p.env, first) && !p.makeWay.Covers(f, p.env, second) {
		p.contest.declareStatus(f, first, second)
	}
	p.declareBoard(f, board.Fit(1))
}

// declareControls shows the goals if they fit, and the arrows or how to steer. It returns the room under the goals.
func (p *play) declareControls(f *ui.Frame, r geom.Rect) (rest geom.Rect) {
	if f.Wide() && r.H >= 400 && p.state != over {
		p.contest.declareGoals(f, declareGoalsCard(f, r.CutTop(goalsHeight, ui.Small)))
	}
	switch {
	case p.state == briefing:
	case p.preferences.Get().Arrows:
		if d, ok := declareArrows(f, r); ok {
			p.turn(f, 0, d)
		}
	case p.state != over:
		declareReminder(f, r)
	}
	return r
}

// declareReminder leaves the room to the thumb, and says how to steer.
func declareReminder(f *ui.Frame, r geom.Rect) {
	const picture, words = 56, 44
	if r.H < words {
		return
	}
	r = r.Centered(r.W-ui.Large, min(r.H, picture+words))
	if r.H == picture+words {
		declareHowToSteer(f, r.CutTop(picture, 0))
	}
	f.Label(r, f.T(howToTurn.InUse(f.Context)), f.Theme.Caption.Centered().Wrapped())
}

// declareHowToSteer shows a swiping finger, a gamepad's cross or the arrow keys.
func declareHowToSteer(f *ui.Frame, r geom.Rect) {
	switch {
	case f.UsingTouch():
		f.Icon(r, assets.SnakeSwipe, f.Theme.Muted.Alpha(0.7))
	case f.UsingGamepad():
		f.Art(r.Fit(1), ui.PainterFunc(paintCross), 0)
	default:
		f.Art(r.Fit(1.5), ui.PainterFunc(paintKeys), 0)
	}
}

// In a tall side panel, a card has a heading and three rows of what there is to aim for.
const (
	goalHeight  = 40
	goalsHeight = 2*ui.Gap + ui.Large + ui.Tiny + 3*goalHeight
)

// goals is the room on that card.
type goals struct{ rest geom.Rect }

func declareGoalsCard(f *ui.Frame, r geom.Rect) goals {
	f.Card(r)
	return goals{r.InsetXY(ui.Pad, ui.Gap)}
}

func (g *goals) heading(f *ui.Frame, text lang.Message) {
	f.Heading(g.rest.CutTop(ui.Large, ui.Tiny), f.T(text), f.Theme.Body.Strong())
}

// row declares a name and a figure, and returns the place for a picture before them.
func (g *goals) row(f *ui.Frame, name, figure string) (picture geom.Rect) {
	row, style := g.rest.CutTop(goalHeight, 0), f.Theme.Heading.In(f.Theme.Deep)
	picture = row.CutLeft(32, ui.Small)
	place := row.CutRight(style.Width(figure)+1, ui.Small)
	f.Label(row, name, f.Theme.Body.Elided())
	if figure != "" {
		f.Label(place, figure, style)
	}
	return picture
}

func paintKeys(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	for d := range arrowIcons {
		key := f.Theme.Raised(c, arrowPlace(r, snake.Direction(d), 2), 6, f.Theme.Card, 0)
		c.Sprite(arrowIcons[d], key.Centered(12, 12), f.Theme.Muted)
	}
}

func paintWASD(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	for d, letter := range [...]string{snake.Up: "W", snake.Right: "D", snake.Down: "S", snake.Left: "A"} {
		key := f.Theme.Raised(c, arrowPlace(r, snake.Direction(d), 2), 6, f.Theme.Card, 0)
		c.Text(letter, key, f.Theme.Caption.Strong().Centered())
	}
}

func paintCross(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	arm := r.W * 0.36
	c.Box(r.Centered(r.W, arm), arm/4, f.Theme.Muted)
	c.Box(r.Centered(arm, r.H), arm/4, f.Theme.Muted)
	for d := range arrowIcons {
		dx, dy := snake.Direction(d).Delta()
		tip := r.Center().Add(geom.Pt(float32(dx), float32(dy)).Mul((r.W - arm) / 2))
		c.Sprite(arrowIcons[d], geom.Around(tip, 0.7*arm, 0.7*arm), f.Theme.Card)
	}
}
