package paint

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/platform"
)

// A word with a letter that the Go fonts lack is a phrase, which the system's
// fonts set whole, so that its letters match and join.

const (
	maxPhraseWidths = 8192 // that are remembered
	maxPhrasePixels = 8192 // a wider phrase is drawn smaller, and stretched
	phraseTile      = 512  // pixels; a phrase is cut into tiles, since it may be wider than the texture
)

// system is global because text is measured everywhere, with only a Style at hand.
var system struct {
	fonts  platform.Fonts
	widths map[platform.Phrase]float32
}

// UseSystemFonts says what sets the letters that the Go fonts lack. With nil they
// are boxes. From then on, only one goroutine may measure or draw text.
func UseSystemFonts(fonts platform.Fonts) {
	system.fonts, system.widths = fonts, map[platform.Phrase]float32{}
}

// cutPhrase splits a line around its first phrase, which is empty if it has none.
func (s Style) cutPhrase(line string) (before string, phrase platform.Phrase, after string) {
	foreign := s.firstForeign(line)
	if foreign < 0 {
		return line, phrase, ""
	}
	start := strings.LastIndexByte(line[:foreign], ' ') + 1
	end := wordEnd(line, foreign)
	rightToLeft := startsRightToLeft(line[start:end])
	if rightToLeft {
		// The order of the words turns too. So the phrase takes in all up to the last
		// such word, and the numbers and signs that follow that.
		end = wordEnd(line, strings.LastIndexFunc(line, isRightToLeft))
		for end < len(line) && !strings.ContainsFunc(line[end:wordEnd(line, end+1)], unicode.IsLetter) {
			end = wordEnd(line, end+1)
		}
	}
	return line[:start], platform.Phrase{Text: line[start:end], Bold: s.Bold, RightToLeft: rightToLeft}, line[end:]
}

// firstForeign returns where the first letter for the system's fonts is, or -1.
func (s Style) firstForeign(text string) int {
	if system.fonts == nil {
		return -1
	}
	return strings.IndexFunc(text, s.face().lacks)
}

func wordEnd(line string, from int) int {
	rest, _, _ := strings.Cut(line[from:], " ")
	return from + len(rest)
}

// phraseWidth is for a size of 1. It reports false if the phrase must be boxes for now.
func (s Style) phraseWidth(p platform.Phrase) (width float32, shaped bool) {
	if known, ok := system.widths[p]; ok || p.Text == "" {
		return known, ok
	}
	width, shaped = system.fonts.Width(p)
	if !shaped {
		return s.face().width(p.Text), false
	}
	if len(system.widths) == maxPhraseWidths {
		clear(system.widths)
	}
	p.Text = strings.Clone(p.Text) // or it would keep a whole level file in memory
	system.widths[p] = width
	return width, true
}

// line paints one line of text from the left end of its baseline, and returns its right end.
func (c *Canvas) line(text string, pen geom.Point, s Style) geom.Point {
	for text != "" {
		before, phrase, after := s.cutPhrase(text)
		pen = c.run(before, pen, s)
		if width, shaped := s.phraseWidth(phrase); shaped {
			c.phrase(phrase, pen, width, s)
			pen.X += width * s.Size
		} else {
			pen = c.run(phrase.Text, pen, s)
		}
		text = after
	}
	return pen
}

func (c *Canvas) phrase(p platform.Phrase, pen geom.Point, width float32, s Style) {
	pixels := min(s.Size*c.ratio, maxGlyphSize, maxPhrasePixels/width)
	if c.plain() {
		exact := c.state.pixel(pen)
		pen = geom.Pt(geom.Round(exact.X), geom.Round(exact.Y)).Sub(c.state.origin).Mul(1 / c.ratio)
	}
	texel := s.Size / pixels // in dp
	// The ink is part of the picture, since tinting it here would tint emoji too.
	ink := color.RGBA{R: uint8(s.Color >> 24), G: uint8(s.Color >> 16), B: uint8(s.Color >> 8), A: 0xff}
	for _, tile := range c.texture.phrase(phraseKey{p, pixels, ink}, width) {
		at := pen.Add(tile.offset.Mul(texel))
		place := geom.Rect{X: at.X, Y: at.Y, W: tile.source.W * texel, H: tile.source.H * texel}
		c.rect(place, tile.source, White.Alpha(s.Color.channel(0)), recipe{glyphMode})
	}
}

type phraseKey struct {
	platform.Phrase
	size float32 // in pixels
	ink  color.RGBA
}

func (t *texture) phrase(key phraseKey, width float32) []glyph {
	tiles, ok := t.phrases[key]
	if ok || t.full {
		return tiles
	}
	const overhang, above, below = 0.25, 1.3, 0.6 // of the size: room for stacked marks and deep tails
	inPixels := func(share float32) int { return int(share * key.size) }
	picture := image.NewRGBA(image.Rect(-inPixels(overhang), -inPixels(above), inPixels(width+overhang), inPixels(below)))
	if !picture.Rect.Empty() {
		system.fonts.Draw(picture, key.Phrase, key.size, key.ink)
	}
	for rest := picture.Rect; !rest.Empty(); rest.Min.X += phraseTile {
		tile := rest
		tile.Max.X = min(rest.Max.X, rest.Min.X+phraseTile)
		place, ok := t.addPicture(picture, tile.Inset(-1)) // the margin is for the shader to blend with
		if !ok {
			return nil
		}
		tiles = append(tiles, glyph{place.Inset(1), geom.Pt(float32(tile.Min.X), float32(tile.Min.Y))})
	}
	t.phrases[key] = tiles
	return tiles
}
