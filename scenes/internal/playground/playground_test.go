package playground

import (
	"testing"

	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

func TestTextCanBeReadOnAllOfIt(t *testing.T) {
	for dark, c := range map[bool]colors{false: day, true: dusk} {
		theme := ui.NewTheme(dark, ui.Plum)
		for _, ground := range []paint.Color{c.zenith, c.horizon, c.sun, c.sand, c.grass, c.leaves, c.bark} {
			if contrast := theme.Muted.Contrast(ground); contrast < 4.5 {
				t.Errorf("%08x has a contrast of %.1f", ground, contrast)
			}
		}
	}
}
