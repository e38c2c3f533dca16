package snake

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// starScores is the scores that earn one, two and three stars in a game for points.
var starScores = [...]int{1, 15, 30}

func starsForScore(score int) (stars int) {
	for stars < len(starScores) && score >= starScores[stars] {
		stars++
	}
	return stars
}

// bestsByMode is the best score of each mode at any size and speed: in the classic game, and with extras.
type bestsByMode struct{ classic, arcade [len(modeBlurbs)]int }

func (s *saves) bestsByMode() (b bestsByMode) {
	for _, id := range s.bests.IDs() {
		setup, row := setupOf(id), &b.arcade
		if setup.IsClassic() {
			row = &b.classic
		}
		if setup.Valid() {
			row[setup.Options.Mode] = max(row[setup.Options.Mode], s.best(setup))
		}
	}
	return b
}

// standing counts the stars of the stages and of the best score of each mode, and one to three for each rival that was beaten.
func (s *screens) standing() scenes.Standing {
	progress, bests := s.progress.Get(), s.saves.bestsByMode()
	standing := scenes.Standing{Stars: progress.totalStars(), Done: progress.finished(), Total: snake.StageCount}
	scores := slices.Concat(bests.classic[:], bests.arcade[:])
	for _, score := range scores {
		standing.Stars += starsForScore(score)
	}
	for i, rival := range strengths.values {
		standing.Stars += (i + 1) * min(1, s.saves.winsAgainst(rival))
	}
	if best := slices.Max(scores); standing.Done == 0 && best > 0 {
		standing.Summary = msg.SnakeBestScoreIs.With(lang.N("score", best))
	} else if standing.Stars > 0 {
		standing.Summary = msg.SnakeStagesOf.With(lang.N("count", standing.Done), lang.N("total", snake.StageCount))
	}
	if saved, ok := s.saves.underWay(s.latestSlot(), s.latestSlot().Open()); ok {
		standing.Resumes = nameOf(saved.Replay.Setup())
	}
	return standing
}

// nameOf names a kind of game in a word or two.
func nameOf(setup snake.Setup) lang.Text {
	switch {
	case setup.Stage != 0:
		return msg.SnakeStage.With(lang.N("number", setup.Stage))
	case setup.Opponent.IsComputer():
		return msg.Rival
	case setup.IsDuel():
		return msg.SnakeTwoPlayers
	case setup.IsClassic():
		return msg.SnakeClassic
	}
	return msg.SnakeArcade
}

func (s *screens) records() scenes.Records {
	var r scenes.Records
	figure := func(name lang.Message, value int) {
		if value > 0 {
			r.Figures = append(r.Figures, scenes.Figure{Name: name, Value: lang.Literal(strconv.Itoa(value))})
		}
	}
	bests, wins := s.saves.bestsByMode(), 0
	for _, rival := range strengths.values {
		wins += s.saves.winsAgainst(rival)
	}
	figure(msg.SnakeBestClassic, slices.Max(bests.classic[:]))
	figure(msg.SnakeBestArcade, slices.Max(bests.arcade[:]))
	figure(msg.SnakeRivalsBeaten, wins)

	// Later ids sort later.
	latest := slices.SortedFunc(slices.Values(s.ranking.Get()), func(a, b score) int { return cmp.Compare(b.id, a.id) })
	const fewestForChart = 4
	if len(latest) >= fewestForChart {
		r.Chart = scoreChart(latest)
	} else if s.progress.Get().finished() > 0 {
		r.Chart = chapterChart(s.progress.Get())
	}
	r.History = append(s.scoreEvents(latest), s.stageEvents()...)
	return r
}

// scoreChart shows the latest scores, with the last on the right.
func scoreChart(latest []score) scenes.Chart {
	chart := scenes.Chart{Title: msg.SnakeLatestScores}
	for _, entry := range slices.Backward(latest[:min(len(latest), scenes.MostBars)]) {
		chart.Bars = append(chart.Bars, scenes.Bar{Name: nameOf(entry.setup()), Label: lang.Literal(""), Value: entry.Score})
	}
	return chart
}

func chapterChart(p *progress) scenes.Chart {
	chart := scenes.Chart{Title: msg.StarsByChapter}
	for chapter, name := range chapterNames {
		bar := scenes.Bar{Name: name, Label: lang.Literal(strconv.Itoa(chapter + 1)), Of: 3 * boardview.ChapterLength}
		for i := range boardview.ChapterLength {
			bar.Value += p.stars(chapter*boardview.ChapterLength + i + 1)
		}
		chart.Bars = append(chart.Bars, bar)
	}
	return chart
}

func (s *screens) scoreEvents(scores []score) (events []scenes.Event) {
	for _, entry := range scores {
		events = append(events, scenes.Event{At: store.TimeOfID(entry.id), Text: s.env.Words(func(c *ui.Context) string {
			return c.Dotted(c.T(nameOf(entry.setup())), c.T(msg.SnakePoints, lang.N("count", entry.Score)), entry.Name)
		})})
	}
	return events
}

// stageEvents lists the finished stages, the furthest first. They keep no dates.
func (s *screens) stageEvents() (events []scenes.Event) {
	progress := s.progress.Get()
	for stage := progress.furthest(); stage > 0; stage-- {
		if stars := progress.stars(stage); stars > 0 {
			events = append(events, scenes.Event{Text: s.env.Words(func(c *ui.Context) string {
				return c.Dotted(c.T(stageNames[stage-1]), c.T(msg.UiStars, lang.N("count", stars)))
			})})
		}
	}
	return events
}
