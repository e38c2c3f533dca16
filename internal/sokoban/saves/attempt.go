package saves

import (
	"cmp"
	"slices"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/store"
)

// Help is what has helped an attempt. A later kind outweighs an earlier one.
type Help uint8

// The kinds of help.
const (
	NoHelp Help = iota
	Pasted      // moves that the player may yet claim as their own
	Solver
)

// storedAttempt is an unfinished game, with what can be redone.
type storedAttempt struct {
	History LURD `json:"history"`
	Played  int  `json:"played"`
	Helped  bool `json:"helped,omitempty"`
	Pasted  bool `json:"pasted,omitempty"` // the only help was a paste
}

func (a storedAttempt) untouched() bool { return a.History == "" }

// playOn returns the game, and whether it is an unfinished game of that level.
func (a storedAttempt) playOn(level *sokoban.Level) (*sokoban.Game, bool) {
	game, ok := a.History.playOn(level)
	game.Seek(a.Played)
	return game, ok && game.Moves() == a.Played && !game.Solved()
}

// Attempt is the game on one level, held open by a screen.
type Attempt struct {
	Game *sokoban.Game
	Help Help

	handle *store.Handle[storedAttempt]
}

// OpenAttempt returns the game on a level as it was left, or a new one.
func (s *Saves) OpenAttempt(level *sokoban.Level) *Attempt {
	id := cmp.Or(s.sharedID, string(level.Key()))
	handle := s.attempts.Open(id)
	stored, _ := handle.Load()
	game, ok := stored.playOn(level)
	if !ok {
		s.attempts.Reject(id)
		return &Attempt{Game: sokoban.NewGame(level), handle: s.attempts.Open(id)}
	}
	attempt := &Attempt{Game: game, handle: handle}
	switch {
	case stored.Pasted:
		attempt.Help = Pasted
	case stored.Helped:
		attempt.Help = Solver
	}
	return attempt
}

// Outdated reports whether another window, an import or an Undo has changed the
// stored attempt, so that it must be opened again.
func (a *Attempt) Outdated() bool { return a.handle.Changed() }

// Save stores the attempt, or removes it once it is solved.
func (a *Attempt) Save() {
	if a.Game.Solved() {
		a.handle.Delete()
		return
	}
	a.handle.Save(storedAttempt{LURD(a.Game.History().String()), a.Game.Moves(), a.Help != NoHelp, a.Help == Pasted})
}

// Snapshot returns the game as it stands.
func (a *Attempt) Snapshot() Snapshot {
	return Snapshot{Moves: sokoban.Snapshot{History: a.Game.History(), Place: a.Game.Moves()}.String(), Help: a.Help}
}

// Erase removes the stored attempt, so that the level opens afresh.
func (a *Attempt) Erase() { a.handle.Delete() }

// Item returns the attempt as it was last saved, for Discard.
func (a *Attempt) Item() store.Item { return a.handle.Item() }

// Fit finds the place in the history from which pasted moves are meant: the start
// for a whole solution, and otherwise the present position if they can be played
// from there. The error is a *sokoban.MovesError.
func (a *Attempt) Fit(moves sokoban.Moves) (from int, fitted sokoban.Moves, err error) {
	fresh := sokoban.NewGame(a.Game.Level())
	fromStart, errAtStart := fresh.Fit(moves)
	fresh.Play(fromStart)
	fromHere, errHere := a.Game.Fit(moves)
	switch {
	case errHere == nil && !fresh.Solved() && !a.Game.Solved():
		return a.Game.Moves(), fromHere, nil
	case errAtStart == nil:
		return 0, fromStart, nil
	}
	return 0, nil, cmp.Or(errHere, errAtStart)
}

// MovesLostBy returns how many moves of the history would be gone if the game
// went back to a place in it, and made these moves from there. A blocked move loses none.
func (a *Attempt) MovesLostBy(from int, moves sokoban.Moves) int {
	if from == a.Game.HistoryLen() {
		return 0
	}
	history := a.Game.History()
	trial := sokoban.NewGame(a.Game.Level())
	trial.Play(history[:from])
	moves, _ = trial.Fit(moves)
	rest := history[from:]
	for i := range min(len(rest), len(moves)) {
		if rest[i] != moves[i] {
			return len(rest) - i
		}
	}
	return 0
}

// Begun reports whether a board has an attempt, and allocates nothing.
func (s *Saves) Begun(key sokoban.Key) bool {
	if s.attempts.Len() == 0 { // IDs would list them anew.
		return false
	}
	_, found := slices.BinarySearch(s.attempts.IDs(), string(key))
	return found
}
