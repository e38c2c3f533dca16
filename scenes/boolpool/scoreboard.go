package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

const (
	scoreboardHeight = 52
	mostStars        = 5 // more points than this are shown as a number
)

// scoreboard shows whose turn it is, the points and the rounds, on a card for each person.
type scoreboard struct {
	cast        tableview.Cast
	cards       [2]scoreCard
	points      int // that win a round
	showsRounds bool
}

type scoreCard struct {
	label       string
	points, won int
	mood        tableview.Mood
	lit         float32
	stars       float32 // eases towards points
}

func (b *scoreboard) declare(f *ui.Frame, r geom.Rect, seating matches.Seating, pos *pool.Position, won [2]int, rounds int) {
	b.cast, b.points, b.showsRounds = castOf(seating), pos.Points, rounds > 1
	winner, over := pos.Result.Winner()
	for i := range b.cards {
		card, person := &b.cards[i], pool.Player(i)
		card.label, card.points, card.won, card.mood = labelOf(f, seating, person), pos.Scores[i], won[i], tableview.Calm
		if over && person == winner {
			card.mood = tableview.Glad
		} else if over {
			card.mood = tableview.Sad
		}
		toShoot := pos.Result == pool.UnderWay && person == pos.Shooter
		f.Chase(&card.lit, ui.OneIf(toShoot || card.mood == tableview.Glad), 0.25)
		f.Chase(&card.stars, float32(card.points), 0.6)
		place := r.Column(i, 2, ui.Small)
		f.Art(place, b, i)
		f.Describe(place, card.label, f.Dotted(f.T(msg.BoolpoolPoints, lang.N("count", card.points)), f.T(msg.BoolpoolRoundsWon, lang.N("count", card.won))))
	}
}

func paintLitCard(c *paint.Canvas, t *ui.Theme, r geom.Rect, lit float32) {
	c.Shadow(r.Move(0, 2).Inset(1), ui.Radius, 4, t.Shadow.Alpha(lit))
	c.Box(r, ui.Radius, t.Well.Mix(t.Card, lit))
	c.Outline(r, ui.Radius, 2.5, t.Deep.Alpha(lit))
}

// Paint draws the card of one person. The shooter's is raised and outlined.
func (b *scoreboard) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	card, t := &b.cards[index], &f.Theme
	paintLitCard(c, t, r, card.lit)
	r = r.InsetXY(6, 6)
	b.cast.Portrait(c, r.CutLeft(min(r.H, r.W*0.27), 6).Inset(1.5*(1-card.lit)), pool.Player(index), card.mood, 0)
	r.CutRight(2, 0)
	name := t.Body.Strong()
	name.Size--
	c.Text(card.label, r.CutTop(20, 0), name.Elided())
	count := t.Caption.Strong().In(t.Ink)
	if b.showsRounds {
		text := f.Number(card.won)
		c.Text(text, r.CutRight(count.Width(text), 1), count)
		c.Sprite(assets.IconTrophy, r.CutRight(14, ui.Tiny).Fit(1), t.Deep)
	}
	if b.points == 0 || b.points > mostStars {
		paintStar(c, t, r.CutLeft(16, 2).Fit(1), 1)
		text := f.Number(card.points)
		if b.points > 0 {
			text = f.T(msg.OutOf, lang.N("part", card.points), lang.N("whole", b.points))
		}
		c.Text(text, r, count)
		return
	}
	size := min(r.W/float32(b.points), r.H)
	for i := range b.points {
		paintStar(c, t, r.CutLeft(size, 0).Fit(1), geom.Clamp(card.stars-float32(i), 0, 1))
	}
}

func paintStar(c *paint.Canvas, t *ui.Theme, r geom.Rect, earned float32) {
	c.Sprite(assets.IconStarEmpty, r, t.Muted.Alpha(0.5))
	if size := r.W * (earned + ui.Pulse(earned)); size > 1 {
		c.Sprite(assets.IconStar, r.Centered(size, size).Inset(-1), ui.Shade(ui.Amber.Fill()))
		c.Sprite(assets.IconStar, r.Centered(size, size).Inset(0.5), ui.Amber.Fill())
	}
}
