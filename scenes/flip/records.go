package flip

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// standing counts the stars of the ladder, and the best of each kind of practice board.
func (s *screens) standing() scenes.Standing {
	progress := s.saves.progress.Get()
	climbed := progress.total()
	standing := scenes.Standing{Stars: climbed.stars, Done: climbed.solved, Total: ladder.Length}
	for _, kind := range practiceKinds {
		standing.Stars += s.saves.practiceBests.of(kind.id).Stars
	}
	if standing.Stars > 0 {
		standing.Summary = msg.SolvedOf.With(lang.N("count", climbed.solved), lang.N("total", ladder.Length))
	}
	standing.Resumes, _ = s.latest()
	return standing
}

func (s *screens) records() scenes.Records {
	progress := s.saves.progress.Get()
	var r scenes.Records
	figure := func(name, value lang.Text) { r.Figures = append(r.Figures, scenes.Figure{Name: name, Value: value}) }
	if climbed := progress.total(); climbed.solved > 0 {
		figure(msg.FlipAtPar, msg.OutOf.With(lang.N("part", climbed.atPar), lang.N("whole", ladder.Length)))
		r.Chart = chapterChart(&progress)
	}
	if learnt := min(s.saves.lessons.Len(), len(lessons)); learnt > 0 {
		figure(msg.Lessons, msg.OutOf.With(lang.N("part", learnt), lang.N("whole", len(lessons))))
	}
	if kind := s.hardestTimed(); kind != nil {
		millis := s.saves.practiceBests.of(kind.id).Millis
		figure(s.env.Words(kind.title), s.env.Words(func(c *ui.Context) string { return stopwatch(c, millis) }))
	}
	challenge, _ := s.saves.loadChallenge(s.saves.challenge.Open())
	if challenge.valid() {
		if limit, limited := challenge.Series.Limit(); limited {
			figure(msg.FlipChallenge, msg.FlipPressCount.With(lang.N("count", limit)))
		}
	}
	r.History = slices.Concat(s.ladderEvents(&progress), s.challengeEvents(challenge), s.practiceEvents())
	slices.SortStableFunc(r.History, func(a, b scenes.Event) int { return cmp.Compare(b.At.UnixMilli(), a.At.UnixMilli()) })
	return r
}

func chapterChart(p *progress) scenes.Chart {
	chart := scenes.Chart{Title: msg.StarsByChapter}
	for chapter := range ladder.Chapter(ladder.Chapters) {
		label := lang.Literal(strconv.Itoa(int(chapter) + 1))
		chart.Bars = append(chart.Bars, scenes.Bar{Name: chapters[chapter].name, Label: label, Value: p.of(chapter).stars, Of: 3 * ladder.ChapterLength})
	}
	return chart
}

// hardestTimed returns the largest and hardest kind of practice board that has a best time, or nil.
func (s *screens) hardestTimed() *practice {
	for _, kind := range slices.Backward(practiceKinds) {
		if s.saves.practiceBests.of(kind.id).Millis > 0 {
			return kind
		}
	}
	return nil
}

// ladderEvents lists the solved puzzles. One that is being played again has lost the date of its win.
func (s *screens) ladderEvents(p *progress) (events []scenes.Event) {
	for r := range ladder.Rung(ladder.Length) {
		stars := lang.N("count", p.stars[r])
		event := scenes.Event{Text: s.env.Words(func(c *ui.Context) string { return c.Dotted(rung{r}.name(&c.Printer), c.T(msg.UiStars, stars)) })}
		if p.saved[r].won {
			event.At = time.UnixMilli(p.saved[r].played)
		}
		if p.stars[r] > 0 {
			events = append(events, event)
		}
	}
	return events
}

// challengeEvents lists the latest few results of the series, which keeps no dates.
func (s *screens) challengeEvents(saved savedChallenge) (events []scenes.Event) {
	if !saved.valid() {
		return nil
	}
	const few = 3
	results := saved.Series.Results()
	for _, result := range slices.Backward(results[max(0, len(results)-few):]) {
		events = append(events, scenes.Event{Text: s.env.Words(func(c *ui.Context) string {
			return c.T(msg.Labelled, lang.S("label", ui.Shorten(c, result.Player, 16)), lang.S("value", describeResult(c, result)))
		})})
	}
	return events
}

// practiceEvents lists the best of each kind of board, which has no date either.
func (s *screens) practiceEvents() (events []scenes.Event) {
	for _, kind := range slices.Backward(practiceKinds) {
		if s.saves.practiceBests.of(kind.id).Millis > 0 {
			events = append(events, scenes.Event{Text: s.env.Words(func(c *ui.Context) string { return c.Dotted(kind.title(c), kind.bestTime(c, s.saves)) })})
		}
	}
	return events
}
