package sokoban

import (
	"slices"
	"strconv"
	"time"

	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/sokoban/internal/prompt"
)

// campaignLength spares a newcomer's menu the reading of the packs.
const campaignLength = 108

// tally is what has been earned in some levels.
type tally struct{ solved, unaided, atPar, stars int }

func (c campaign) tally() (t tally) {
	for at := range c.places() {
		if !at.list.saves.Solved(at.key()) {
			continue
		}
		stars := at.stars()
		t.solved++
		t.unaided += min(stars, 1)
		t.atPar += stars / 3
		t.stars += stars
	}
	return t
}

// standing counts the campaign's stars, and one for any other level that was solved without help.
func (s *screens) standing() scenes.Standing {
	standing := scenes.Standing{Total: campaignLength, Resumes: s.resumes()}
	if s.saves.CountBoards() == 0 {
		return standing
	}
	t := s.campaign.Get().tally()
	standing.Done, standing.Stars = t.solved, t.stars+s.saves.CountUnaided()-t.unaided
	standing.Summary = msg.SolvedOf.With(lang.N("count", t.solved), lang.N("total", campaignLength))
	return standing
}

// resumes names what continueLast opens.
func (s *screens) resumes() lang.Text {
	if drafts := s.library.Drafts.Unfinished(); len(drafts) > 0 {
		return lang.Literal(prompt.Titled(s.env.UI, drafts[0].Title))
	}
	switch mark := s.saves.Last(); {
	case mark == nil:
		return nil
	case mark.IsRandom():
		return msg.SokobanRandomLevel
	case mark.Pack != "":
		return s.campaign.Get().titleOf(mark.Key, mark.Title)
	case mark.Title == "":
		return msg.SokobanLevel.With(lang.N("number", mark.Index+1))
	default:
		return lang.Literal(mark.Title)
	}
}

func (s *screens) records() scenes.Records {
	packs := s.campaign.Get()
	t := packs.tally()
	records := scenes.Records{History: s.history(), Figures: []scenes.Figure{
		{Name: msg.SokobanCampaignSolved, Value: msg.OutOf.With(lang.N("part", t.solved), lang.N("whole", campaignLength))},
	}}
	rooms := 0
	for _, card := range s.library.OwnCards() {
		rooms += card.Levels
	}
	addCount := func(name lang.Message, count int) {
		if count > 0 {
			records.Figures = append(records.Figures, scenes.Figure{Name: name, Value: lang.Literal(s.env.UI.Number(count))})
		}
	}
	addCount(msg.SokobanCampaignAtPar, t.atPar)
	addCount(msg.SokobanOtherSolved, s.saves.CountBoards()-t.solved)
	addCount(msg.SokobanOwnRooms, rooms)
	if t.stars > 0 {
		records.Chart = packs.chart()
	}
	return records
}

func (c campaign) chart() scenes.Chart {
	chart := scenes.Chart{Title: msg.SokobanStarsByPack}
	for i, pack := range c {
		label := lang.Literal(strconv.Itoa(i + 1))
		chart.Bars = append(chart.Bars, scenes.Bar{Name: pack.title, Label: label, Value: campaign{pack}.tally().stars, Of: 3 * len(pack.levels)})
	}
	return chart
}

// history lists the latest wins. The first release kept no such list, so the
// campaign's other solved levels follow, the furthest first and with no date.
func (s *screens) history() (events []scenes.Event) {
	packs, wins, c := s.campaign.Get(), s.saves.Wins(), s.env.UI
	for _, at := range slices.Backward(slices.Collect(packs.places())) {
		listed := slices.ContainsFunc(wins, func(win saves.Win) bool { return win.Key == at.key() })
		if best := at.standing(); best.Solved && !listed {
			wins = append(wins, saves.Win{Key: at.key(), Moves: best.Moves, Pushes: best.Pushes, Helped: best.Helped()})
		}
	}
	for _, win := range wins[:min(len(wins), saves.MostWins)] {
		result := score(c, win.Moves, win.Pushes)
		if win.Helped {
			result = c.T(msg.SokobanSolvedHelped)
		}
		event := scenes.Event{Text: msg.Labelled.With(lang.S("label", c.T(packs.titleOf(win.Key, win.Title))), lang.S("value", result))}
		if win.At != 0 {
			event.At = time.Unix(win.At, 0)
		}
		events = append(events, event)
	}
	return events
}
