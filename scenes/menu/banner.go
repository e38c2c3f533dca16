package menu

import (
	"cmp"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/dates"
)

// banner is the way in to Today. It asks the clock on every frame, so it turns over at midnight.
type banner struct{ env *scenes.Env }

func (b *banner) declare(f *ui.Frame, r geom.Rect) bool {
	return f.Tile(r, ui.Button{Name: f.T(msg.Today), Value: b.words(f)}, b, 0)
}

// words explains Today to a newcomer. Anyone else gets the day's count and their streak.
func (b *banner) words(f *ui.Frame) string {
	days, today := b.env.Diary.Own(), b.env.Today()
	var solved, streak string
	if count := days[today].Solved(); count > 0 {
		solved = f.T(msg.SolvedOf, lang.N("count", count), lang.N("total", len(b.env.Games)))
	}
	if count := days.Streak(today); count > 1 {
		streak = f.T(msg.TodayStreak, lang.N("count", count))
	}
	return cmp.Or(f.Dotted(solved, streak), f.T(msg.MenuFourPuzzles))
}

// Paint draws a leaf of a calendar, the words, and where there is room each game's result.
func (b *banner) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	const resultWidth, wordsWidth = 132, 300
	t := &f.Theme
	r = r.Inset(geom.Clamp(r.H/8, ui.Tiny, ui.Gap))
	b.paintLeaf(f, c, r.CutLeft(r.H, ui.Gap))
	c.Sprite(assets.IconNext, r.CutRight(ui.Large, ui.Tiny).Fit(1), t.Deep)
	title, words := t.Heading.In(t.Deep), t.Caption.Elided()
	heading := f.T(msg.Today)
	if games := len(b.env.Games); r.W >= wordsWidth+float32(games)*resultWidth && r.H >= ui.Touch {
		results := r.CutRight(float32(games)*resultWidth, ui.Small)
		for i := range games {
			b.paintResult(f, c, results.Column(i, games, ui.Small), &b.env.Games[i])
		}
		title.Size, words.Size = title.Size+2, words.Size+2
		heading = f.Dotted(heading, dates.WithWeekday(f.Context, b.env.Today()))
	}
	if text := b.words(f); words.Width(text)*0.85 <= r.W { // The smallest windows show the title alone.
		r = r.Centered(r.W, title.Size+words.Size+ui.Small)
		c.Text(text, r.CutBottom(words.Size+ui.Tiny, 0), words)
	}
	c.Text(heading, r, title)
}

func (b *banner) paintLeaf(f *ui.Frame, c *paint.Canvas, r geom.Rect) {
	t := &f.Theme
	c.Box(r, ui.Small, t.Accent)
	page := r.Inset(2)
	top := page.CutTop(r.H*0.22, 0)
	c.Box(page, ui.Small-2, t.Card)
	c.Circle(top.At(0.28, 0.4), r.H*0.05, t.Card)
	c.Circle(top.At(0.72, 0.4), r.H*0.05, t.Card)
	_, _, number := b.env.Today().Date()
	style := t.Title.In(t.Deep).Centered()
	style.Size = r.H * 0.5
	c.Text(f.Number(number), page, style)
}

func (b *banner) paintResult(f *ui.Frame, c *paint.Canvas, r geom.Rect, game *scenes.Game) {
	t := &f.Theme
	c.Box(r, ui.Radius-ui.Tiny, t.Card.Mix(game.Accent.Fill(), 0.2))
	r = r.Centered(r.W, 40)
	c.Text(game.Name, r.CutTop(20, 0), t.Caption.In(t.Ink).Strong().Centered())
	ui.PaintStars(f, c, r, b.env.Diary.Own()[b.env.Today()][game.Sharing.Game].Outcome.Stars)
}
