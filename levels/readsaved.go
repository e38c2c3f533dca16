package levels

import (
	"cmp"
	"strings"
)

// gameLines is the notes that make up one saved game.
type gameLines struct {
	name  string
	moves []string
	notes []note
	// setApart means that it has a name after a blank line, as YASC and JSoko write it.
	setApart bool
}

// splitSavedGames separates a level's own notes from its saved games. The lines
// after a game are notes on that game. But some files give a level's title and
// author after its solution, so such a key goes back to a level that lacks it.
func splitSavedGames(notes []note, hasBareTitle bool) (own []note, games []*gameLines) {
	var open *gameLines // the game that takes notes, or nil while the level does
	hasTitleKey, hasAuthor := false, false
	for i, n := range notes {
		switch {
		case n.kind == consumed, isNameAt(notes, i):
		case n.kind == keyedMoves:
			games = append(games, &gameLines{name: n.key, moves: []string{n.value}})
			open = nil // "Solution: 3R" is one of the level's keys
		case n.kind == firstMoves:
			open = &gameLines{moves: []string{n.text}}
			if i > 0 && isNameAt(notes, i-1) {
				open.name = notes[i-1].asName()
				open.setApart = notes[i-1].afterBlank
			}
			games = append(games, open)
		case n.kind == moreMoves && len(games) > 0:
			last := games[len(games)-1]
			last.moves = append(last.moves, n.text)
		case open == nil,
			n.is("Title") && !hasTitleKey && (!hasBareTitle || !open.setApart),
			n.is("Author", "Authors") && !hasAuthor && !open.setApart:
			open = nil
			own = append(own, n)
			hasTitleKey = hasTitleKey || n.is("Title")
			hasAuthor = hasAuthor || n.is("Author", "Authors")
		default:
			open.notes = append(open.notes, n)
		}
	}
	return own, games
}

// isNameAt reports whether a note is the name of a game that starts with the next one.
func isNameAt(notes []note, i int) bool {
	if i+1 == len(notes) || notes[i+1].kind != firstMoves {
		return false
	}
	return notes[i].kind == gameName || notes[i].kind == prose && notes[i].firstInGap
}

func (n note) asName() string {
	if n.key != "" && n.value == "" {
		return n.key // "Savegame:"
	}
	return unquote(n.text)
}

func (r *reader) readSavedGames(games []*gameLines, rows []string) []SavedGame {
	board := &replayer{rows: rows}
	var saved []SavedGame
	for _, lines := range games {
		game := SavedGame{
			Name:  lines.name,
			Moves: strings.ReplaceAll(strings.Join(lines.moves, ""), " ", ""),
			Notes: joinNotes(lines.notes),
		}
		if !r.keepGoing(len(game.Moves)) {
			break
		}
		game.Kind = kindOf(game, board)
		saved = append(saved, game)
	}
	return saved
}

func kindOf(game SavedGame, board *replayer) SavedKind {
	_, toRedo, hasPosition := strings.Cut(game.Moves, "*")
	calledSolution := strings.Contains(strings.ToLower(cmp.Or(game.Name, "solution")), "solution")
	switch {
	case strings.Contains(game.Moves, "["):
		return SavedReverse
	case calledSolution && !hasPosition, toRedo == "" && board.solves(game.Moves):
		return SavedSolution
	}
	return SavedSnapshot
}
