package scenery

import (
	"testing"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/levels"
)

func TestTextCanBeReadOnEveryBackdrop(t *testing.T) {
	for site := range Sites {
		for _, dark := range []bool{false, true} {
			theme, c := ui.NewTheme(dark, ui.Amber), site.colors(dark)
			for _, paper := range []paint.Color{c.sky, c.far, c.near, c.ground, c.light, c.warm, c.cool} {
				if ratio := min(theme.Ink.Contrast(paper), theme.Muted.Contrast(paper)); ratio < 4.5 {
					t.Errorf("site %d: text on %08X is only %.2f to 1", site, paper, ratio)
				}
			}
		}
	}
}

func TestEveryPackHasASiteOfItsOwn(t *testing.T) {
	if packs := len(levels.Packs()); packs != int(Sites-Playroom) {
		t.Errorf("there are %d packs", packs)
	}
}

func TestABackdropIsCheapInAnyWindow(t *testing.T) {
	var c paint.Canvas
	for _, screen := range []geom.Rect{{W: 320, H: 480}, {W: 844, H: 390}, {W: 3840, H: 2160}, {W: 2000, H: 320}} {
		f := ui.NewFrame(&ui.Context{Screen: screen}, ui.Amber)
		for site := range Sites {
			allocations := testing.AllocsPerRun(3, func() {
				c.Begin(int(screen.W), int(screen.H), 1)
				site.Draw(f, &c)
			})
			if allocations > 0 || c.Quads() > 1500 {
				t.Errorf("site %d in %v takes %d quads and %v allocations", site, screen, c.Quads(), allocations)
			}
		}
	}
}
