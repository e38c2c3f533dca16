package levels

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type noteKind uint8

const (
	prose      noteKind = iota // may be a title
	keyed                      // Key: value
	comment                    // never a title
	gameName                   // of the saved game that follows
	firstMoves                 // the first line of a saved game's moves
	keyedMoves                 // the same, as in "Solution: 3R"
	moreMoves                  // a further line of moves
	consumed                   // a title or a key that has been used
)

// note is a line of text between boards, without its leading semicolon.
type note struct {
	text       string
	key, value string
	paragraph  int32
	kind       noteKind
	afterBlank bool
	firstInGap bool
}

func (n note) is(keys ...string) bool {
	return n.kind == keyed && slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, n.key) })
}

// gap is the text between two boards, before the first or after the last. A line
// of it usually belongs to the board that its paragraph touches.
type gap struct {
	notes                  []note
	touchesUp, touchesDown bool
	cut                    int // the notes from here on are about the board below
}

// readGap classifies the lines of one gap. In the header, above is nil.
func (r *reader) readGap(lines []line, above *board, boardBelow bool) gap {
	g := gap{notes: make([]note, 0, len(lines))}
	var onBoard *replayer
	if above != nil {
		onBoard = &replayer{rows: above.rows}
	}
	paragraph, parted := int32(0), false
	for _, l := range lines {
		if !r.keepGoing(len(l.text)) {
			break
		}
		n := note{text: strings.TrimRightFunc(l.text, unicode.IsSpace), kind: comment}
		if l.kind != commentLine {
			n.text, n.kind = oneLine(strings.TrimLeft(l.text, "; \t")), prose
			if l.kind == blankLine || isRuler(n.text) {
				parted = true
				continue
			}
		}
		if len(g.notes) == 0 {
			g.touchesUp = above != nil && !parted
		} else if parted {
			paragraph++
		}
		n.paragraph = paragraph
		n.afterBlank = parted
		n.firstInGap = len(g.notes) == 0
		parted = false
		if n.kind == prose {
			g.classify(&n, onBoard)
		}
		g.notes = append(g.notes, n)
	}
	g.touchesDown = boardBelow && !parted
	g.cut = len(g.notes)
	return g
}

// isRuler reports whether a line has no words: a row of dashes, a row of a board
// that has been commented out, or the ``` that a chat message puts around a board.
func isRuler(text string) bool {
	return text == "" || strings.HasPrefix(text, "```") ||
		strings.Trim(text, "-=_*~#:;.+@$| ") == "" && (len(text) >= 3 || text[0] == '#')
}

func (g *gap) classify(n *note, above *replayer) {
	key, value, isKeyed := cutKey(n.text)
	switch {
	case isNumbered(n.text): // "Level: 3" is no key
	case isKeyed:
		n.kind, n.key, n.value = keyed, key, value
		if above != nil && isMovesKey(key) && looksLikeMoves(value) {
			n.kind = keyedMoves
		}
		return
	case g.isByline(n):
		n.kind, n.key, n.value = keyed, "Author", n.text[len("by "):]
		return
	}
	n.text = withoutHeadingMarks(n.text)
	if above != nil {
		g.classifyMoves(n, above)
	}
}

// withoutHeadingMarks turns Markdown's "## Title ##" into "Title". It leaves "#12" alone.
func withoutHeadingMarks(text string) string {
	isMark := func(char rune) bool { return char == '#' || unicode.IsSpace(char) }
	rest, marked := strings.CutPrefix(text, "#")
	if second, _ := utf8.DecodeRuneInString(rest); !marked || !isMark(second) {
		return text
	}
	return strings.TrimFunc(text, isMark)
}

// isByline finds "by Ana Ruiz" right under what may be a title.
func (g *gap) isByline(n *note) bool {
	name, found := strings.CutPrefix(n.text, "by ")
	last := len(g.notes) - 1
	initial, _ := utf8.DecodeRuneInString(name)
	return found && last >= 0 && g.notes[last].paragraph == n.paragraph && g.mayBeTitle(last) &&
		(last == 0 || g.notes[last-1].paragraph != n.paragraph) && unicode.IsUpper(initial) && strings.Count(name, " ") < 4
}

// lastParagraph returns the index of the first note of the last paragraph.
func (g *gap) lastParagraph() int { return g.paragraphOf(len(g.notes) - 1) }

func (g *gap) paragraphOf(i int) int {
	for i > 0 && g.notes[i-1].paragraph == g.notes[i].paragraph {
		i--
	}
	return max(i, 0)
}

// touchesBoardAbove reports whether no blank line is between a note and that board.
func (g *gap) touchesBoardAbove(i int) bool { return g.touchesUp && g.notes[i].paragraph == 0 }

func (g *gap) touchesBoardBelow(i int) bool {
	return g.touchesDown && g.notes[i].paragraph == g.notes[len(g.notes)-1].paragraph
}

func (g *gap) touchesOnlyAbove(i int) bool { return g.touchesBoardAbove(i) && !g.touchesBoardBelow(i) }

func (g *gap) touchesOnlyBelow(i int) bool { return g.touchesBoardBelow(i) && !g.touchesBoardAbove(i) }

// titleKey returns the index of the last Title: line, or -1.
func (g *gap) titleKey() int {
	for i, n := range slices.Backward(g.notes) {
		if n.is("Title") {
			return i
		}
	}
	return -1
}
