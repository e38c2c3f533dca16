package saves

import (
	"cmp"
	"maps"
	"slices"

	"example.com/recreo/games/sokoban"
)

// Best is a board's solutions. One found with help is kept apart, and sets no record.
type Best struct {
	ByMoves  LURD `json:"byMoves,omitempty"`
	ByPushes LURD `json:"byPushes,omitempty"`
	Helped   LURD `json:"helped,omitempty"`
	// These are the player's own, shortened by the computer. They set no record either.
	ShortByMoves  LURD `json:"shortByMoves,omitempty"`
	ShortByPushes LURD `json:"shortByPushes,omitempty"`
}

// solutions returns those that there are.
func (b Best) solutions() []LURD {
	return slices.DeleteFunc([]LURD{b.ByMoves, b.ByPushes, b.Helped, b.ShortByMoves, b.ShortByPushes}, func(l LURD) bool { return l == "" })
}

func (b Best) solves(level *sokoban.Level) bool {
	return !slices.ContainsFunc(b.solutions(), func(solution LURD) bool {
		game, ok := solution.playOn(level)
		return !ok || !game.Solved()
	})
}

func (b Best) merged(other Best) Best {
	all := Best{
		ByMoves:  better(b.ByMoves, other.ByMoves, byMoves),
		ByPushes: better(b.ByPushes, other.ByPushes, byPushes),
		Helped:   better(b.Helped, other.Helped, byPushes),

		ShortByMoves:  better(b.ShortByMoves, other.ShortByMoves, byMoves),
		ShortByPushes: better(b.ShortByPushes, other.ShortByPushes, byPushes),
	}
	if all.ByMoves != "" && better(all.ByMoves, all.ShortByMoves, byMoves) == all.ByMoves {
		all.ShortByMoves = ""
	}
	if all.ByPushes != "" && better(all.ByPushes, all.ShortByPushes, byPushes) == all.ByPushes {
		all.ShortByPushes = ""
	}
	if all.Helped == all.ByMoves || all.Helped == all.ByPushes {
		all.Helped = ""
	}
	return all
}

// turned returns the solutions for the board as a symmetry leaves it.
func (b Best) turned(s sokoban.Symmetry) Best {
	turn := func(l LURD) LURD { return LURD(s.Moves(l.Moves()).String()) }
	return Best{turn(b.ByMoves), turn(b.ByPushes), turn(b.Helped), turn(b.ShortByMoves), turn(b.ShortByPushes)}
}

// mergeStored combines two records whose board may be unknown, as when its collection
// was deleted. All solutions of one board empty and fill the same cells, so a record
// that does otherwise is not let in. The store then keeps it in Recently deleted.
func mergeStored(mine, theirs Best) Best {
	known := cmp.Or(mine.solutions()...)
	if known == "" {
		return theirs
	}
	change := known.netChange()
	for _, solution := range theirs.solutions() {
		if !maps.Equal(change, solution.netChange()) {
			return mine
		}
	}
	return mine.merged(theirs)
}

// CheckBest sets a level's record aside as damaged unless its solutions do solve it.
func (s *Saves) CheckBest(level *sokoban.Level) {
	id := string(level.Key())
	if best, _ := s.bests.Get(id); !best.solves(level) {
		s.bests.Reject(id)
	}
}

// Best returns a level's solutions, after checking them.
func (s *Saves) Best(level *sokoban.Level) Best {
	s.CheckBest(level)
	best, _ := s.bests.Get(string(level.Key()))
	return best
}

// Record keeps each of the solutions that is shorter than the one on record,
// and reports whether the player has beaten a best of their own.
func (s *Saves) Record(level *sokoban.Level, solutions Best) (beaten bool) {
	old := s.Best(level)
	now := old.merged(solutions)
	if now != old {
		s.bests.Put(string(level.Key()), now)
	}
	return old.ByMoves != "" && (now.ByMoves != old.ByMoves || now.ByPushes != old.ByPushes)
}

// Standing is how far the player has got with a board.
type Standing struct {
	Solved        bool
	Moves, Pushes int // the fewest of each, or 0 if it was solved only with help
}

// Helped reports whether the board was solved only with help.
func (s Standing) Helped() bool { return s.Solved && s.Pushes == 0 }

// Standing is cheap enough for every frame.
func (s *Saves) Standing(key sokoban.Key) Standing {
	standings := s.standings.Get()
	standing, known := standings[key]
	if !known {
		best, _ := s.bests.Get(string(key))
		standing = Standing{Solved: best != Best{}, Moves: len(best.ByMoves), Pushes: best.ByPushes.Pushes()}
		standings[key] = standing
	}
	return standing
}

// Solved reports whether a board has a solution, without reading it.
func (s *Saves) Solved(key sokoban.Key) bool { return key != "" && s.bests.Has(string(key)) }

// CountSolved returns how many of the boards are solved.
func (s *Saves) CountSolved(boards []sokoban.Key) (count int) {
	for _, key := range boards {
		if s.Solved(key) {
			count++
		}
	}
	return count
}

// CountBoards returns how many boards have a solution, in any collection or none.
func (s *Saves) CountBoards() int { return s.bests.Len() }

// CountUnaided returns how many of those the player has solved without help.
// It remembers them, so that a win does not make it read every solution again.
func (s *Saves) CountUnaided() (count int) {
	for _, id := range s.bests.IDs() {
		if !s.unaided[id] {
			s.unaided[id] = s.Standing(sokoban.Key(id)).Pushes > 0
		}
		if s.unaided[id] {
			count++
		}
	}
	return count
}

// Stars gives three for par, two for up to half as many pushes again, and one for
// any other solution. It gives none if there is no solution or no par.
func Stars(pushes, par int) int {
	switch {
	case pushes == 0 || par == 0:
		return 0
	case pushes <= par:
		return 3
	case pushes <= MostForTwoStars(par):
		return 2
	}
	return 1
}

// MostForTwoStars is par and half as many again.
func MostForTwoStars(par int) int { return par + par/2 }
