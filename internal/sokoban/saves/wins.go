package saves

import (
	"cmp"
	"slices"

	"example.com/recreo/games/sokoban"
)

// MostWins is how many of the latest wins are kept.
const MostWins = 10

// Win is a line of the player's history.
type Win struct {
	At     int64       `json:"at"` // in seconds since 1970
	Key    sokoban.Key `json:"key"`
	Title  string      `json:"title"`
	Moves  int         `json:"moves"`
	Pushes int         `json:"pushes"`
	Helped bool        `json:"helped,omitempty"`
}

// Wins returns the latest win on each of the boards that were last solved, the latest first.
func (s *Saves) Wins() []Win {
	wins, _ := s.wins.Get()
	return wins
}

// AddWin puts a win first, whatever the clock says, in place of any other on its board.
func (s *Saves) AddWin(win Win) { s.wins.Put(firstWins(append([]Win{win}, s.Wins()...))) }

func mergeWins(mine, theirs []Win) []Win {
	all := slices.Concat(mine, theirs)
	slices.SortStableFunc(all, func(a, b Win) int { return cmp.Or(cmp.Compare(b.At, a.At), cmp.Compare(a.Key, b.Key)) })
	return firstWins(all)
}

func firstWins(all []Win) (kept []Win) {
	for _, win := range all {
		if len(kept) < MostWins && !slices.ContainsFunc(kept, func(other Win) bool { return other.Key == win.Key }) {
			kept = append(kept, win)
		}
	}
	return kept
}
