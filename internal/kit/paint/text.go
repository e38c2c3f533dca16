package paint

import (
	"sort"
	"strings"

	"example.com/recreo/internal/kit/geom"
)

// Align is where a line stands within its rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

const (
	lineHeight = 1.3  // of the size
	maxShrink  = 0.75 // text that does not fit shrinks this far, before it is cut
	minSize    = 11
	ellipsis   = "…"
	// maxLineBytes bounds the measuring of a text made of characters that have no width.
	maxLineBytes = 8192
)

// Style is how a text is set. It is centred vertically in its rectangle.
type Style struct {
	Size  float32
	Bold  bool
	Color Color
	Align Align
	Wrap  bool // it may take several lines
	// Elide is for players' text, which may be of any length: if it does not fit,
	// an ellipsis replaces its middle. Any other text that is cut fails the screen tests.
	Elide bool
	Code  bool // it is a part of a code, so a zero keeps its slash even where it stands alone
}

// In returns the style in another colour.
func (s Style) In(color Color) Style { s.Color = color; return s }

// Centered returns the style, centred.
func (s Style) Centered() Style { s.Align = Center; return s }

// FlushRight returns the style, aligned right.
func (s Style) FlushRight() Style { s.Align = Right; return s }

// Strong returns the style in bold.
func (s Style) Strong() Style { s.Bold = true; return s }

// Wrapped returns the style with Wrap.
func (s Style) Wrapped() Style { s.Wrap = true; return s }

// Elided returns the style with Elide.
func (s Style) Elided() Style { s.Elide = true; return s }

func (s Style) face() *typeface {
	if s.Bold {
		return bold()
	}
	return regular()
}

// Width returns the width of text on one line.
func (s Style) Width(text string) (width float32) {
	for text != "" {
		before, phrase, after := s.cutPhrase(text)
		phraseWidth, _ := s.phraseWidth(phrase)
		width += s.face().width(before) + phraseWidth
		text = after
	}
	return width * s.Size
}

// Offset returns how far from the left end of a line the gap at byte i is drawn.
func (s Style) Offset(line string, i int) (x float32) {
	for {
		before, phrase, after := s.cutPhrase(line)
		whole := line[:len(line)-len(after)]
		switch {
		case i > len(whole):
			x += s.Width(whole)
			line, i = after, i-len(whole)
		case phrase.RightToLeft && i >= len(before):
			return x + s.Width(whole) - s.Width(line[len(before):i])
		default:
			return x + s.Width(line[:i])
		}
	}
}

// Height returns the height of text when it is wrapped to that width.
func (s Style) Height(text string, width float32) float32 {
	lines := 0
	for ; text != ""; lines++ {
		_, text, _ = s.breakLine(text, width)
	}
	return float32(lines) * s.Size * lineHeight
}

// rounding is how much wider than its room a text may measure, and still fit.
const rounding = 0.01

// fitting returns how many bytes of text fit in width.
func (s Style) fitting(text string, width float32) int {
	face, left := s.face(), width
	for i, r := range text {
		if system.fonts != nil && face.lacks(r) {
			line, _, _ := strings.Cut(text, "\n")
			return s.fittingShaped(line, width)
		}
		left -= face.advance(r) * s.Size
		if left < -rounding || r == '\n' {
			return i
		}
	}
	return len(text)
}

// fittingShaped searches for the answer, because shaped letters have no width
// of their own. It measures little more than fits, however long the line is.
func (s Style) fittingShaped(line string, width float32) int {
	gapUpTo := func(i int) int { return GapBefore(line, min(i, len(line))+1) }
	tooWide := func(i int) bool { return i > maxLineBytes || s.Width(line[:gapUpTo(i)]) > width+rounding }
	limit := 128
	for !tooWide(limit) {
		if limit >= len(line) {
			return len(line)
		}
		limit *= 2
	}
	return gapUpTo(sort.Search(limit, tooWide) - 1)
}

// breakLine splits off the first line, and reports whether it had to split a word.
func (s Style) breakLine(text string, width float32) (line, rest string, midWord bool) {
	end := s.fitting(text, width)
	if end == len(text) {
		return text, "", false
	}
	space := strings.LastIndexAny(text[:end+1], " \n")
	if space < end && breaksWithoutSpace(text, end) {
		return text[:end], text[end:], false
	}
	if space >= 0 {
		return text[:space], text[space+1:], false
	}
	if end == 0 {
		end = GapAfter(text, 0)
	}
	return text[:end], text[end:], true
}

// elide returns the start and the end of a text that fit in width with an
// ellipsis between them. The end is kept because names often differ only there.
func (s Style) elide(text string, width float32) (start, end string) {
	const endShare = 0.4
	width -= s.Width(ellipsis)
	text = strings.TrimRight(text, "\n")
	from := len(text)
	for from > 0 {
		longer := GapBefore(text, from)
		if text[longer] == '\n' || len(text)-longer > maxLineBytes/8 || s.Width(text[longer:]) > width*endShare {
			break
		}
		from = longer
	}
	start, end = text[:from], text[from:]
	return start[:s.fitting(start, width-s.Width(end))], end
}

// lines returns how many lines of text r shows, and whether that is all of it, in whole words.
func (s Style) lines(text string, r geom.Rect) (count int, fits bool) {
	room := 1
	if s.Wrap {
		room = max(1, int(r.H/(s.Size*lineHeight)+0.25))
	}
	fits = s.Size <= r.H
	for ; text != "" && count < room; count++ {
		var midWord bool
		_, text, midWord = s.breakLine(text, r.W)
		fits = fits && !midWord
	}
	return count, fits && text == ""
}

// DrawnText is a text on the canvas, as the screen tests see it.
type DrawnText struct {
	Text string
	Ink  geom.Rect // the part in view, in dp
	Cut  bool      // it did not fit, and was not meant to be elided
}

// Texts returns the texts drawn since Begin or Cover.
func (c *Canvas) Texts() []DrawnText { return c.texts }

// Cover forgets the texts drawn so far, because a dialog now lies over them.
func (c *Canvas) Cover() { c.texts = c.texts[:0] }

// Text paints text in r, a little smaller if that makes it fit.
func (c *Canvas) Text(text string, r geom.Rect, s Style) {
	if text == "" {
		return
	}
	smallest := min(s.Size, max(minSize, s.Size*maxShrink))
	count, fits := s.lines(text, r)
	for !fits && s.Size > smallest {
		s.Size = max(smallest, s.Size-max(1, geom.Floor(s.Size/16)))
		count, fits = s.lines(text, r)
	}
	step := s.Size * lineHeight
	height := float32(count-1)*step + s.Size*capHeight
	ink := geom.Rect{X: r.Right(), Y: r.Center().Y - height/2, H: height}
	rest := text
	for i := range count {
		line, after, _ := s.breakLine(rest, r.W)
		pieces := [3]string{line}
		if i == count-1 && after != "" {
			start, end := s.elide(rest, r.W)
			pieces = [3]string{start, ellipsis, end}
			if strings.ContainsFunc(start, isRightToLeft) { // the pieces must turn as one
				pieces = [3]string{start + ellipsis + end}
			}
		}
		rest = after
		width := s.Width(pieces[0]) + s.Width(pieces[1]) + s.Width(pieces[2])
		pen := geom.Pt(r.X+(r.W-width)*float32(s.Align)/2, ink.Y+s.Size*capHeight+float32(i)*step)
		ink.X, ink.W = min(ink.X, pen.X), max(ink.W, width)
		for _, piece := range pieces {
			pen = c.line(piece, pen, s)
		}
	}
	if seen := c.state.bounds(ink).Intersect(c.state.clip); !seen.Empty() && c.state.opacity > 0 {
		dp := geom.Rect{X: seen.X / c.ratio, Y: seen.Y / c.ratio, W: seen.W / c.ratio, H: seen.H / c.ratio}
		c.texts = append(c.texts, DrawnText{Text: text, Ink: dp, Cut: !fits && !s.Elide})
	}
}
