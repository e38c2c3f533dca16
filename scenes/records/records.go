// Package records is the Progress page: each game's stars, looks, records and history.
package records

import (
	"cmp"
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/dates"
	"example.com/recreo/scenes/internal/playground"
)

type page struct {
	playground.Backdrop
	env                *scenes.Env
	names              []string
	chosen             int
	sheet              *store.View[*sheet]
	scroll, sideScroll ui.Scroll
}

// sheet is all that the page shows of one game.
type sheet struct {
	scenes.Standing
	game    *scenes.Game
	looks   looks
	figures []scenes.Figure
	chart   chart
	history []entry
}

// entry is a line of the history.
type entry struct {
	day  share.Day // 0 if it is not known
	text lang.Text
}

// mostEntries keeps the history to what is recent.
const mostEntries = 12

// Open shows the page.
func Open(env *scenes.Env) {
	p := &page{env: env}
	for i := range env.Games {
		p.names = append(p.names, env.Games[i].Name)
		env.AwardLooks(&env.Games[i]) // for stars that came with no result card: from a backup, or an earlier release
	}
	p.sheet = store.NewView(p.load, env.Store)
	env.Push(p)
}

func (p *page) load() *sheet {
	game := &p.env.Games[p.chosen]
	records := game.Records()
	s := &sheet{Standing: game.Standing(), game: game, figures: records.Figures, chart: chart{records.Chart}}
	s.Stars = p.env.Stars(game, s.Standing)
	s.looks = loadLooks(p.env, game, s.Stars)
	if solved, _ := p.env.Diary.Own().Totals(game.Sharing.Game); solved > 0 {
		s.figures = append(s.figures, scenes.Figure{Name: msg.RecordsDailySolved, Value: lang.Literal(p.env.UI.Number(solved))})
	}
	s.history = p.dailyHistory(game)
	for _, event := range records.History {
		e := entry{text: event.Text}
		if !event.At.IsZero() {
			e.day = share.DayOf(event.At.In(p.env.Now().Location()))
		}
		s.history = append(s.history, e)
	}
	slices.SortStableFunc(s.history, func(a, b entry) int { return cmp.Compare(b.day, a.day) })
	s.history = s.history[:min(len(s.history), mostEntries)]
	return s
}

func (p *page) dailyHistory(game *scenes.Game) (history []entry) {
	days := p.env.Diary.Own()
	for day := range days {
		if result, played := days[day][game.Sharing.Game]; played {
			words := func(c *ui.Context) string { return c.Dotted(c.T(msg.RecordsDaily), game.Sharing.Describe(c, result)) }
			history = append(history, entry{day, p.env.Words(words)})
		}
	}
	return history
}

// Update sets the chart and the history beside the rest where there is room, and under it elsewhere.
func (p *page) Update(f *ui.Frame) {
	header, body, split := f.Spread()
	header.Title(f.T(msg.UiProgress))
	f.Tint(p.env.Games[p.chosen].Accent)
	if chosen := f.Choice(body.CutTop(ui.Line, ui.Gap), f.T(msg.RecordsGame), p.chosen, p.names...); chosen != p.chosen {
		p.chosen, p.scroll, p.sideScroll = chosen, ui.Scroll{}, ui.Scroll{}
		p.sheet.Invalidate()
	}
	s := p.sheet.Get()
	var side geom.Rect
	if split && s.hasPast() {
		side = body.CutRight(body.W/2-ui.Gap, ui.Large)
	}
	column := f.Column(&p.scroll, body)
	s.declareStanding(f, &column)
	s.looks.declare(f, &column)
	s.declareFigures(f, &column)
	if s.Summary == nil {
		p.declarePlay(f, &column, s.game)
	}
	if !side.Empty() {
		column.End()
		column = f.Column(&p.sideScroll, side)
	}
	s.chart.declare(f, &column)
	s.declareHistory(f, &column, p.env.Today())
	column.End()
}

// declarePlay gives a newcomer, who has nothing to look back on, the way to a first star.
func (p *page) declarePlay(f *ui.Frame, column *ui.Column, game *scenes.Game) {
	column.Skip(ui.Small)
	button := ui.Button{Label: f.T(msg.RecordsPlay, lang.S("game", game.Name)), Icon: assets.IconPlay, Look: ui.Primary}
	if f.Button(column.Next(ui.Line).Narrow(ui.Page), button) {
		p.env.Enter(game)
		game.Open()
	}
}

func (s *sheet) hasPast() bool { return len(s.history) > 0 || !s.chart.empty() }

func (s *sheet) declareStanding(f *ui.Frame, column *ui.Column) {
	card := column.Next(104)
	f.Card(card)
	r := card.Inset(ui.Gap).Move(0, -1)
	cover := r.CutLeft(r.H, ui.Gap)
	f.Plate(cover, f.Theme.Card.Mix(s.game.Accent.Fill(), 0.2))
	f.Art(cover.Inset(ui.Small), s.game.Cover, 0)
	f.Heading(r.CutTop(30, 0), f.T(msg.StarCount, lang.N("count", s.Stars)), f.Theme.Title)
	summary := s.Summary
	if summary == nil {
		summary = msg.RecordsNothingYet
	}
	if s.Total > 0 {
		f.Progress(r.CutBottom(ui.Gap, 0), f.T(msg.UiProgress), float32(s.Done)/float32(s.Total))
	}
	f.Label(r, f.T(summary), f.Theme.Caption.Wrapped().Elided())
}

func (s *sheet) declareFigures(f *ui.Frame, column *ui.Column) {
	if len(s.figures) > 0 {
		column.Section(f.T(msg.RecordsRecords))
	}
	for pair := range slices.Chunk(s.figures, 2) {
		r := column.Next(ui.Tall)
		for i, figure := range pair {
			f.Stat(r.Column(i, len(pair), ui.Small), f.T(figure.Name), f.T(figure.Value))
		}
	}
}

func (s *sheet) declareHistory(f *ui.Frame, column *ui.Column, today share.Day) {
	const lineHeight = 44
	if len(s.history) == 0 {
		return
	}
	column.Section(f.T(msg.RecordsHistory))
	card := column.Next(float32(len(s.history))*lineHeight + 2*ui.Small)
	f.Card(card)
	r := card.InsetXY(ui.Pad, ui.Small-2)
	for _, e := range s.history {
		line := r.CutTop(lineHeight, 0).InsetXY(0, ui.Tiny)
		if e.day != 0 {
			f.Label(line.CutBottom(ui.Pad, 0), dates.Recent(f.Context, e.day, today), f.Theme.Caption)
		}
		f.Label(line, f.T(e.text), f.Theme.Body.Elided())
	}
}
