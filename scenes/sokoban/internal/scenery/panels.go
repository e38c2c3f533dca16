package scenery

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Panels is the sheets of tracing paper that calm a backdrop under a screen's controls.
type Panels [2]geom.Rect

const panelRadius = ui.Radius + ui.Small

// beyond is so much larger than the window that no corner shows, even as a screen slides in.
func beyond(f *ui.Frame) geom.Rect { return f.Screen.Inset(-ui.SlideDistance - panelRadius) }

// PanelAbove covers the top of the window, down to y.
func PanelAbove(f *ui.Frame, y float32) Panels {
	r := beyond(f)
	return Panels{r.CutTop(y-r.Y, 0)}
}

// PanelsOf takes a stage that nothing has been cut from yet.
func PanelsOf(f *ui.Frame, stage *ui.Stage) Panels {
	switch r := beyond(f); {
	case !stage.Wide:
		return Panels{PanelAbove(f, stage.Status.Bottom()+ui.Tiny)[0], r.CutBottom(r.Bottom()-stage.Controls.Y+ui.Tiny, 0)}
	case f.Bounds.H < 600:
		return Panels{r.CutRight(r.Right()-stage.Status.X+ui.Small, 0)}
	}
	return Panels{geom.Rect{X: stage.Status.X, Y: stage.Board.Y, W: stage.Status.W, H: stage.Board.H}.Inset(-ui.Gap)}
}

// DrawPanels paints them over the site.
func (s Site) DrawPanels(f *ui.Frame, c *paint.Canvas, panels Panels) {
	for _, r := range panels {
		if !r.Empty() {
			c.Box(r, panelRadius, s.Sky(&f.Theme).Mix(f.Theme.Pick(s.colors(false).near, f.Theme.Card), 0.3).Alpha(0.9))
		}
	}
}
