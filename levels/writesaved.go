package levels

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// writeSok writes a blank line, the name, the moves and the notes, as the SOK
// format lays them out.
func (g SavedGame) writeSok(out *bytes.Buffer) {
	moves := strings.Join(strings.Fields(g.Moves), "")
	if moves == "" && g.Kind != SavedSolution {
		moves = "*"
	}
	if moves != "*" && !looksLikeMoves(moves) {
		// Behind a key, text that is not moves cannot be taken for a board or a title.
		writeKey(out, "Solution", g.Moves)
		return
	}
	// These are YASC's names, by which JSoko finds the games too.
	name := "Solution"
	switch g.Kind {
	case SavedSnapshot:
		name = "Snapshot"
	case SavedReverse:
		name = "Reverse Mode Snapshot"
	}
	out.WriteString("\n" + nameLine(cmp.Or(oneLine(g.Name), name), moves) + "\n")
	writeWrapped(out, moves)
	if onlyPlainKeys(g.Notes) {
		out.WriteString(g.Notes + "\n")
	} else {
		writeComment(out, g.Notes)
	}
}

// nameLine puts a name in quotes, as YASC does, if a reader could otherwise
// mistake it or the moves under it for something else.
func nameLine(name, moves string) string {
	first, _ := utf8.DecodeRuneInString(name)
	_, _, isKeyed := cutKey(name)
	symbols := countSymbols(withoutRemark(name))
	plainName := (unicode.IsLetter(first) || unicode.IsDigit(first)) && !isKeyed && !isNumbered(name) && !onlyMoveCharacters(name) &&
		!closesComment(name) && !strings.HasPrefix(name, "by ") && (symbols.walls == 0 || symbols.strays > 2)
	plainMoves := mentionsMoves(name) || moves != "*" && !isWordLike(moves)
	if plainName && plainMoves {
		return name
	}
	if symbols.walls > 0 && symbols.strays <= 2 {
		// Even in quotes, "5#|#@$.#|5#" would be read as a board.
		name = strings.ReplaceAll(name, "|", "¦")
	}
	return `"` + name + `"`
}

// writeWrapped breaks lines only between two letters, so that no run length is
// split and every line holds a move.
func writeWrapped(out *bytes.Buffer, moves string) {
	const width = 70
	start := 0
	for i := width; i < len(moves); i++ {
		if i-start >= width && unicode.IsLetter(rune(moves[i-1])) && unicode.IsLetter(rune(moves[i])) {
			out.WriteString(moves[start:i] + "\n")
			start = i
		}
	}
	out.WriteString(moves[start:] + "\n")
}

// onlyPlainKeys reports whether every line of notes is like "Time: 00:00:09", and
// so needs no comment around it to be read back as a note.
func onlyPlainKeys(notes string) bool {
	for text := range strings.SplitSeq(notes, "\n") {
		key, value, isKeyed := cutKey(text)
		if !isKeyed || value == "" || text != oneLine(text) || isReserved(key) || strings.EqualFold(key, "Copyright") ||
			isNumbered(text) || looksLikeMoves(value) || strings.Contains(value, "#") {
			return false
		}
	}
	return true
}
