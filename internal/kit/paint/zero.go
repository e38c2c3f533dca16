package paint

import (
	"strings"

	"golang.org/x/image/font/sfnt"
)

// The Go fonts slash their zero, which makes a score look like a terminal's. They also
// have a plain one of the same width. A zero keeps its slash only in a word that has
// a capital letter, such as the code 0O-3D, where it must differ from an O.

// plainZero stands for the plain glyph, which has no character of its own. It is a noncharacter, so no text has it.
const plainZero = '\ufdd0'

// findPlainZero returns the plain glyph, or the slashed one if the font has no other.
func findPlainZero(font *sfnt.Font) sfnt.GlyphIndex {
	for index := sfnt.GlyphIndex(font.NumGlyphs() - 1); index > 0; index-- { // It is among the last.
		if name, _ := font.GlyphName(nil, index); name == "zero.empty" {
			return index
		}
	}
	slashed, _ := font.GlyphIndex(nil, '0')
	return slashed
}

// inCode reports whether the word around byte i has a capital letter.
func inCode(text string, i int) bool {
	start := strings.LastIndexByte(text[:i], ' ') + 1
	word, _, _ := strings.Cut(text[start:], " ")
	return strings.ContainsFunc(word, func(r rune) bool { return 'A' <= r && r <= 'Z' })
}
