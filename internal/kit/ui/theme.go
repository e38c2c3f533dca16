package ui

import "example.com/recreo/internal/kit/paint"

// The spacing scale, in dp.
const (
	Tiny  = 4
	Small = 8
	Gap   = 12
	Pad   = 16
	Large = 24

	Touch  = 44  // the least that a finger's target may measure
	Line   = 48  // the height of a button, a field or a row
	Tall   = 56  // the height of a Tool button, a Stat, or a row with a detail
	Radius = 14  // of buttons and cards
	Page   = 560 // the widest that a column of text and controls gets
)

// Accent is the colour of one game.
type Accent uint8

// The accents.
const (
	Plum Accent = iota
	Coral
	Amber
	Green
	Blue
)

// Theme is the colours and the type scale. Ink, Muted, Deep, Good and Bad can
// be read on Paper, Card, Well and Wash; OnAccent can be read on Accent.
type Theme struct {
	Dark             bool
	Paper            paint.Color // the background
	Card             paint.Color // what is raised above it
	Well             paint.Color // what is sunk into it
	Edge             paint.Color // rules, and the lips of cards
	Shadow           paint.Color
	Ink, Muted       paint.Color
	Good, Bad        paint.Color
	Accent, OnAccent paint.Color
	Deep             paint.Color // the accent, as text
	Wash             paint.Color // the accent, as a background

	Display, Title, Heading, Body, Caption paint.Style
}

var accents = [...]struct{ fill, onLight, onDark paint.Color }{
	Plum:  {0xC79BDBFF, 0x71398AFF, 0xDDB8EEFF},
	Coral: {0xF4805FFF, 0xA3351AFF, 0xFFAE96FF},
	Amber: {0xF2B242FF, 0x7E4E00FF, 0xF7C971FF},
	Green: {0x6FBF73FF, 0x246533FF, 0x9CDB9FFF},
	Blue:  {0x5DB2E4FF, 0x175B8CFF, 0x95D0F4FF},
}

// Fill returns the accent's bright colour, which is the same in both themes.
func (a Accent) Fill() paint.Color { return accents[a].fill }

// neutrals is the colours of a theme that do not come from its accent.
type neutrals struct{ paper, card, well, edge, shadow, ink, muted paint.Color }

// palette is the neutrals of the two themes.
type palette struct{ light, dark neutrals }

// palettes is the neutrals of each accent's screens and dialogs.
var palettes = [len(accents)]palette{
	Plum: { // the playground, around the games
		light: neutrals{0xF5E3E4FF, 0xFFFAF0FF, 0xE5D2E0FF, 0xD8C0D0FF, 0x53284A2E, 0x30222FFF, 0x5C4758FF},
		dark:  neutrals{0x2A1E35FF, 0x3D3046FF, 0x1B1423FF, 0x5B4966FF, 0x00000059, 0xF8EEDFFF, 0xD6C5D6FF},
	},
	Amber: { // Sokoban's yard
		light: neutrals{0xFCDDB4FF, 0xFFFBF3FF, 0xFAF0E1FF, 0xD9BFA0FF, 0x4A2A1438, 0x2E211BFF, 0x4D392EFF},
		dark:  neutrals{0x2B1C26FF, 0x41353AFF, 0x191317FF, 0x63525AFF, 0x00000059, 0xFBF1E4FF, 0xE3D3C4FF},
	},
	Green: { // Snake's orchard
		light: neutrals{0xCDEBD8FF, 0xFFFCEFFF, 0xE6F2DAFF, 0xA9C9A4FF, 0x17452A38, 0x1B3324FF, 0x2F4A38FF},
		dark:  neutrals{0x0C1F26FF, 0x21403DFF, 0x081517FF, 0x3C6259FF, 0x00000059, 0xF6F2DFFF, 0xC3D8C6FF},
	},
	Blue: { // BoolPool's billiard room
		light: neutrals{0xD2E8F0FF, 0xFFFBF2FF, 0xC6DFE9FF, 0xA5C1CDFF, 0x12384C33, 0x182B38FF, 0x3C5260FF},
		dark:  neutrals{0x102433FF, 0x244052FF, 0x09151EFF, 0x3F6074FF, 0x00000059, 0xF8EEDFFF, 0xC5D5DDFF},
	},
	Coral: { // Flip's sky
		light: neutrals{0xE0E4FAFF, 0xFFFAF4FF, 0xEDEBFBFF, 0xBDBBE0FF, 0x2A246033, 0x262347FF, 0x4A466EFF},
		dark:  neutrals{0x191A3CFF, 0x2E3060FF, 0x0E0F26FF, 0x4A4D88FF, 0x00000059, 0xF8EEDFFF, 0xCDCBEBFF},
	},
}

// NewTheme returns the light or dark theme, with an accent.
func NewTheme(dark bool, accent Accent) Theme { return newTheme(dark, accent, accent) }

// newTheme returns the theme of a widget that has its own accent, on a screen that may have another.
func newTheme(dark bool, screen, accent Accent) Theme {
	colors := palettes[screen]
	t, n, wash := Theme{Good: 0x246533FF, Bad: 0xAA2620FF, Deep: accents[accent].onLight}, colors.light, float32(0.24)
	if dark {
		t, n, wash = Theme{Good: 0x9CDB9FFF, Bad: 0xFFADA3FF, Deep: accents[accent].onDark}, colors.dark, 0.17
	}
	t.Paper, t.Card, t.Well, t.Edge, t.Shadow, t.Ink, t.Muted = n.paper, n.card, n.well, n.edge, n.shadow, n.ink, n.muted
	t.Dark, t.Accent, t.OnAccent = dark, accent.Fill(), 0x2A1E18FF
	t.Wash = t.Card.Mix(t.Accent, wash)
	t.Display = paint.Style{Size: 40, Bold: true, Color: t.Ink}
	t.Title = paint.Style{Size: 24, Bold: true, Color: t.Ink}
	t.Heading = paint.Style{Size: 18, Bold: true, Color: t.Ink}
	t.Body = paint.Style{Size: 16, Color: t.Ink}
	t.Caption = paint.Style{Size: 13, Color: t.Muted}
	return t
}

// Pick returns one of two colours, for art that differs between the themes.
func (t *Theme) Pick(light, dark paint.Color) paint.Color {
	if t.Dark {
		return dark
	}
	return light
}

// Shade returns the colour of a paper's cut edge.
func Shade(color paint.Color) paint.Color { return color.Mix(0x4A2410FF, 0.28) }
