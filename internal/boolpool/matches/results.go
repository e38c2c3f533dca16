package matches

import (
	"maps"
	"strings"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/rival"
)

// result is how a finished match went. It is kept apart from the match, so that deleting that changes no tally.
type result struct {
	Against string `json:"against"` // from Seating.opponent
	Won     bool   `json:"won"`
}

// results is by the ID of the match.
type results map[string]result

func (r results) with(other results) results {
	all := results{}
	maps.Copy(all, other)
	maps.Copy(all, r)
	return all
}

// opponent returns the key under which results are counted, and whose wins
// they count. The key is empty in Practice mode. All people with no name count as one person.
func (s Seating) opponent() (key string, own boolpool.Player) {
	switch {
	case s.Mode == Computer && s.Bot != "":
		return "bot:" + s.Bot, s.Seat
	case s.Mode == Computer:
		return string(s.Opponent().ID), s.Seat
	case s.Mode == Apart:
		return "friend:" + strings.ToLower(s.Names[s.Seat.Other()]), s.Seat
	case s.Mode == Together:
		// The pair has one tally, whoever takes which seat.
		first, second := strings.ToLower(s.Names[boolpool.P0]), strings.ToLower(s.Names[boolpool.P1])
		if second < first {
			return "pair:" + second + "\n" + first, boolpool.P1
		}
		return "pair:" + first + "\n" + second, boolpool.P0
	}
	return "", s.Seat
}

// outcome is the zero result unless the match has been won, against somebody.
func (m *Match) outcome() result {
	key, own := m.opponent()
	if winner, won := m.Result().Winner(); won && key != "" {
		return result{key, winner == own}
	}
	return result{}
}

// noteResult records how a match ended, or forgets that if its end has been taken back.
func (s *Store) noteResult(m *Match) {
	now := m.outcome()
	if s.results.Get()[m.ID] == now {
		return
	}
	all := results{m.ID: now}.with(s.results.Get())
	maps.DeleteFunc(all, func(_ string, r result) bool { return r == result{} })
	s.resultsRecord.Put(all)
}

// tallies is the matches won and lost against each key from Seating.opponent.
type tallies map[string]struct{ won, lost int }

func (s *Store) loadTallies() tallies {
	// The first release stored no results, so its finished matches count for as long as they are kept.
	listed := results{}
	for _, m := range s.List() {
		if r := m.outcome(); r != (result{}) {
			listed[m.ID] = r
		}
	}
	all := tallies{}
	for _, r := range s.results.Get().with(listed) {
		tally := all[r.Against]
		if r.Won {
			tally.won++
		} else {
			tally.lost++
		}
		all[r.Against] = tally
	}
	return all
}

// Tally returns how many matches each of two people has won against the other, by seat.
func (s *Store) Tally(seating Seating) (won [2]int) {
	key, own := seating.opponent()
	tally := s.tallies.Get()[key]
	won[own], won[own.Other()] = tally.won, tally.lost
	return won
}

// Against returns the player's record against a rival or a level.
func (s *Store) Against(r rival.Rival) (won, lost int) {
	tally := s.tallies.Get()[string(r.ID)]
	return tally.won, tally.lost
}

// NextOnLadder returns the seating against the rival above the highest that the player has beaten, or
// the last of the ladder. The rest is as in the latest match against the computer. It is cheap enough for every frame.
func (s *Store) NextOnLadder() Seating { return s.nextOnLadder.Get() }

func (s *Store) loadNextOnLadder() Seating {
	seating, next := Seating{Coach: true}, ladder[0]
	if last := s.LatestOf(Computer); last != nil {
		seating = last.ForNewMatch()
	}
	for i, r := range ladder {
		if won, _ := s.Against(r); won > 0 {
			next = ladder[min(i+1, len(ladder)-1)]
		}
	}
	return seating.Against(next)
}

var ladder = rival.Ladder()
