package levels

import "slices"

// SavedKind says what a [SavedGame] is.
type SavedKind uint8

// The kinds.
const (
	// SavedSolution solves its level, or the file says that it does: its name holds the
	// word "solution", or it has no name. Replay it before you rely on it.
	SavedSolution SavedKind = iota
	// SavedSnapshot is a game in progress.
	SavedSnapshot
	// SavedReverse is a game in reverse mode, finished or not.
	SavedReverse
)

// String returns "solution", "snapshot" or "reverse".
func (k SavedKind) String() string {
	switch k {
	case SavedSnapshot:
		return "snapshot"
	case SavedReverse:
		return "reverse"
	}
	return "solution"
}

// SavedGame is a solution or a snapshot that a file keeps with a level.
type SavedGame struct {
	// Name may be empty. JSoko reads a game only if its name holds "solution",
	// "snapshot" or "savegame"; YASC reads any.
	Name string
	// Moves is the file's text without spaces and line breaks. It may hold run
	// lengths, a * at the present position, and jumps in brackets.
	Moves string
	Notes string
	// Kind is not written to a file. The reader works it out from the moves and the name.
	Kind SavedKind
}

// SavedGames returns the entry's solutions and snapshots, in the order of the
// file. It follows changes to Solutions: one that was removed there is left out,
// and one that was added comes last, with no name.
func (e *Entry) SavedGames() []SavedGame {
	unmatched := make(map[string]int, len(e.Solutions))
	for _, moves := range e.Solutions {
		unmatched[moves]++
	}
	var games []SavedGame
	add := func(game SavedGame) {
		if game.Kind == SavedSolution {
			if unmatched[game.Moves] == 0 {
				return
			}
			unmatched[game.Moves]--
		}
		games = append(games, game)
	}
	for _, game := range e.saved {
		add(game)
	}
	for _, moves := range e.Solutions {
		add(SavedGame{Moves: moves})
	}
	return games
}

// SetSavedGames replaces the entry's solutions and snapshots, and sets Solutions
// to match.
func (e *Entry) SetSavedGames(games []SavedGame) {
	e.saved = slices.Clone(games)
	e.Solutions = nil
	for _, game := range games {
		if game.Kind == SavedSolution {
			e.Solutions = append(e.Solutions, game.Moves)
		}
	}
}
