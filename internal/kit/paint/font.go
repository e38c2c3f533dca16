package paint

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"example.com/recreo/internal/kit/geom"
)

// The Go fonts need no shaping, so x/image alone draws them, and text joins the
// same batch as everything else. phrase.go has the letters that they lack.

const (
	capHeight    = 0.72 // of the size
	maxGlyphSize = 256  // pixels; larger text is stretched
	// Small glyphs are drawn at several offsets within a pixel, to keep their spacing even.
	smallGlyph, subpixels = 32, 3
)

type typeface struct {
	font      *sfnt.Font
	plainZero sfnt.GlyphIndex
	advances  [0x180]float32 // of Latin letters, for a size of 1
}

var (
	regular = sync.OnceValue(func() *typeface { return parseTypeface(goregular.TTF) })
	bold    = sync.OnceValue(func() *typeface { return parseTypeface(gobold.TTF) })
)

func parseTypeface(ttf []byte) *typeface {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	t := &typeface{font: parsed, plainZero: findPlainZero(parsed)}
	for r := range t.advances {
		t.advances[r] = t.measure(rune(r)).advance
	}
	return t
}

func (t *typeface) advance(r rune) float32 {
	if int(r) < len(t.advances) {
		return t.advances[r]
	}
	return t.rareMetrics(r).advance
}

func (t *typeface) lacks(r rune) bool { return int(r) >= len(t.advances) && t.rareMetrics(r).missing }

// width is for a size of 1.
func (t *typeface) width(text string) (width float32) {
	for _, r := range text {
		width += t.advance(r)
	}
	return width
}

type metrics struct {
	advance float32
	missing bool // the advance is that of glyph 0, the box
}

type rareRune struct {
	face *typeface
	r    rune
}

var rare = struct {
	sync.Mutex
	metrics map[rareRune]metrics
}{metrics: map[rareRune]metrics{}}

func (t *typeface) rareMetrics(r rune) metrics {
	key := rareRune{t, r}
	rare.Lock()
	defer rare.Unlock()
	m, ok := rare.metrics[key]
	if !ok {
		m = t.measure(r)
		rare.metrics[key] = m
	}
	return m
}

func (t *typeface) measure(r rune) metrics {
	const em = 1024
	index, _ := t.font.GlyphIndex(nil, r)
	advance, _ := t.font.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
	return metrics{float32(advance) / 64 / em, index == 0}
}

type glyphKey struct {
	face     *typeface
	r        rune
	size     uint16 // in half pixels
	subpixel uint16
}

// glyph is a place in the texture, and its offset from the pen in pixels.
type glyph struct {
	source geom.Rect
	offset geom.Point
}

// weight thickens the faint edges of strokes, which blending in sRGB makes too thin.
var weight = func() (curve [256]byte) {
	for i := range curve {
		curve[i] = byte(math.Round(255 * math.Pow(float64(i)/255, 0.8)))
	}
	return curve
}()

func (t *texture) glyph(key glyphKey) glyph {
	g, ok := t.glyphs[key]
	if ok {
		return g
	}
	if ink := key.rasterize(); ink != nil {
		place, ok := t.add(ink.Pix, ink.Stride, ink.Rect.Dx(), ink.Rect.Dy())
		if !ok {
			return g
		}
		g = glyph{place.Inset(1), geom.Pt(float32(ink.Rect.Min.X+1), float32(ink.Rect.Min.Y+1))}
	}
	t.glyphs[key] = g
	return g
}

// rasterize returns a glyph's ink around the pen, or nil if it has none.
func (key glyphKey) rasterize() *image.Alpha {
	index := key.face.plainZero
	if key.r != plainZero {
		index, _ = key.face.font.GlyphIndex(nil, key.r)
	}
	outline, err := key.face.font.LoadGlyph(nil, index, fixed.Int26_6(key.size)*32, nil)
	if err != nil || len(outline) == 0 {
		return nil
	}
	shift := fixed.Point26_6{X: fixed.Int26_6(key.subpixel * 64 / subpixels)}
	exact := outline.Bounds().Add(shift)
	const margin = 2 // room for the shader to blend with nothing
	ink := image.NewAlpha(image.Rect(exact.Min.X.Floor(), exact.Min.Y.Floor(), exact.Max.X.Ceil(), exact.Max.Y.Ceil()).Inset(-margin))
	shift = shift.Sub(fixed.P(ink.Rect.Min.X, ink.Rect.Min.Y))
	pen := vector.NewRasterizer(ink.Rect.Dx(), ink.Rect.Dy())
	for _, segment := range outline {
		a, b := segment.Args[0].Add(shift), segment.Args[1].Add(shift)
		switch segment.Op { // TrueType has no cubic curves.
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(float32(a.X)/64, float32(a.Y)/64)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(float32(a.X)/64, float32(a.Y)/64)
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(float32(a.X)/64, float32(a.Y)/64, float32(b.X)/64, float32(b.Y)/64)
		}
	}
	pen.Draw(ink, ink.Rect, image.Opaque, image.Point{})
	for i, coverage := range ink.Pix {
		ink.Pix[i] = weight[coverage]
	}
	return ink
}

// run paints text in a Go font from the left end of its baseline, and returns its right end.
func (c *Canvas) run(text string, pen geom.Point, s Style) geom.Point {
	face, size, color := s.face(), s.Size, s.Color
	pixels := min(size*c.ratio, maxGlyphSize)
	key := glyphKey{face: face, size: uint16(geom.Round(pixels)) * 2}
	if pixels < smallGlyph {
		key.size = uint16(geom.Round(pixels * 2))
	}
	if key.size == 0 {
		return pen
	}
	texel := size / pixels // in dp
	plain, origin := c.plain(), c.state.origin
	for i, r := range text {
		at := pen
		pen.X += face.advance(r) * size
		if plain {
			exact := c.state.pixel(at)
			whole := geom.Pt(geom.Round(exact.X), geom.Round(exact.Y))
			if pixels < smallGlyph {
				whole.X = geom.Floor(exact.X)
				key.subpixel = uint16((exact.X - whole.X) * subpixels)
			}
			at = whole.Sub(origin).Mul(1 / c.ratio)
		}
		key.r = r
		if r == '0' && !s.Code && !inCode(text, i) {
			key.r = plainZero
		}
		if g := c.texture.glyph(key); !g.source.Empty() && r > ' ' {
			at = at.Add(g.offset.Mul(texel))
			c.rect(geom.Rect{X: at.X, Y: at.Y, W: g.source.W * texel, H: g.source.H * texel}, g.source, color, recipe{glyphMode})
		}
	}
	return pen
}
