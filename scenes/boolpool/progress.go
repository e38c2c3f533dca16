package boolpool

import (
	"slices"
	"time"

	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/boolpool/rival"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

var gradeStars = [...]int{puzzle.WithHint: 1, puzzle.Unaided: 3}

// firstWinStars is for the first win against each rival, and against each of the three levels.
const firstWinStars = 3

// earnings is what the player has done alone and against the computer.
type earnings struct{ lessons, puzzles, rivals, won, lost, stars int }

func (s *screens) earnings() (e earnings) {
	for i := range exercises {
		grade := s.progress.Grade(&exercises[i])
		e.stars += gradeStars[grade]
		switch {
		case grade == puzzle.Unsolved:
		case exercises[i].IsLesson():
			e.lessons++
		default:
			e.puzzles++
		}
	}
	for _, r := range rival.All() {
		won, lost := s.matches.Against(r)
		e.won += won
		e.lost += lost
		e.stars += min(won, 1) * firstWinStars
	}
	for _, r := range ladder {
		won, _ := s.matches.Against(r)
		e.rivals += min(won, 1)
	}
	return e
}

func (s *screens) standing() scenes.Standing {
	e := s.earnings()
	standing := scenes.Standing{Stars: e.stars, Done: e.lessons + e.puzzles + e.rivals, Total: len(exercises) + len(ladder)}
	solved, beaten := msg.BoolpoolSolvedCount.With(lang.N("count", e.lessons+e.puzzles)), msg.BoolpoolBeatenCount.With(lang.N("count", e.rivals))
	switch {
	case e.rivals > 0 && standing.Done > e.rivals:
		standing.Summary = s.env.Words(func(c *ui.Context) string { return c.Dotted(c.T(solved), c.T(beaten)) })
	case e.rivals > 0:
		standing.Summary = beaten
	case standing.Done > 0:
		standing.Summary = msg.SolvedOf.With(lang.N("count", standing.Done), lang.N("total", len(exercises)))
	case e.won+e.lost > 0:
		standing.Summary = msg.BoolpoolWonLost.With(lang.N("won", e.won), lang.N("lost", e.lost))
	}
	if match := s.matches.LatestUnfinished(); match != nil {
		standing.Resumes = s.env.Words(func(c *ui.Context) string { return nameOf(c, match) })
	}
	return standing
}

func (s *screens) records() scenes.Records {
	e := s.earnings()
	outOf := func(name lang.Message, part, whole int) scenes.Figure {
		return scenes.Figure{Name: name, Value: msg.OutOf.With(lang.N("part", part), lang.N("whole", whole))}
	}
	records := scenes.Records{History: s.history(), Figures: []scenes.Figure{
		outOf(msg.Lessons, e.lessons, len(exercises)-puzzle.Count),
		outOf(msg.BoolpoolPuzzles, e.puzzles, puzzle.Count),
		outOf(msg.BoolpoolRecordRivals, e.rivals, len(ladder)),
	}}
	if e.won+e.lost > 0 {
		records.Figures = append(records.Figures, outOf(msg.BoolpoolRecordWon, e.won, e.won+e.lost))
	}
	if e.rivals > 0 {
		records.Chart.Title = msg.BoolpoolRecordByRival
		for _, r := range ladder {
			won, _ := s.matches.Against(r)
			records.Chart.Bars = append(records.Chart.Bars, scenes.Bar{Name: lang.Literal(r.Name), Label: lang.Literal(r.Name[:3]), Value: won})
		}
	}
	return records
}

// history lists the latest matches that were played to the end.
func (s *screens) history() (events []scenes.Event) {
	const most = 10
	over := slices.DeleteFunc(slices.Clone(s.matches.List()), func(m *matches.Match) bool { return !m.IsOver() })
	for _, match := range over[:min(len(over), most)] {
		events = append(events, scenes.Event{At: time.Unix(match.Played, 0), Text: s.env.Words(func(c *ui.Context) string { return titleOf(c, match) })})
	}
	return events
}

// starsFor returns what a match that has just ended has earned.
func (s *screens) starsFor(match *matches.Match) int {
	winner, won := match.Result().Winner()
	if won && match.Mode == matches.Computer && match.Bot == "" && winner == match.Seat && s.matches.Tally(match.Seating)[winner] == 1 {
		return firstWinStars
	}
	return 0
}
