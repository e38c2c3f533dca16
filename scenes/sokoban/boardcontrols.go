package sokoban

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// stage lays the screen out. A large window leaves the scenery some room around a small board.
func (b *board) stage(f *ui.Frame, controlsHeight float32) ui.Stage {
	stage := f.Stage(0, ui.Line, controlsHeight)
	b.panels = scenery.PanelsOf(f, &stage)
	if width, height := b.rules.Size(); min(f.Bounds.W, f.Bounds.H) >= 600 && max(width, height) <= 14 {
		stage.Board = stage.Board.Inset(stage.Board.H / 24)
	}
	return stage
}

// declareCounts shows moves, pushes if they have a name, any par, and boxes placed.
func (b *board) declareCounts(f *ui.Frame, area geom.Rect, pushes lang.Message, par int) {
	placed, boxes := b.rules.Placed()
	columns := 2 + min(len(pushes), 1) + min(par, 1)
	f.Stat(area.Column(0, columns, ui.Tiny), f.T(msg.Moves), f.Number(b.rules.Moves()))
	if pushes != "" {
		f.Stat(area.Column(1, columns, ui.Tiny), f.T(pushes), f.Number(b.rules.Pushes()))
	}
	f.Stat(area.Column(columns-1, columns, ui.Tiny), f.T(msg.SokobanBoxes), f.T(msg.SokobanFraction, lang.N("part", placed), lang.N("whole", boxes)))
	if par > 0 {
		f.Stat(area.Column(columns-2, columns, ui.Tiny), f.T(msg.Par), f.Number(par))
	}
}

// needsZoom reports whether the board is large enough to deserve the zoom buttons.
func (b *board) needsZoom() bool {
	width, height := b.rules.Size()
	return b.camera.Zoomed() || max(width, height) > 14 && b.camera.WholeSide() < 28
}

func (b *board) zoomIn() {
	b.camera.ZoomIn()
	b.camera.Follow(b.animator.spot())
}

// declareTimeline shows the history's slider, and after it any zoom buttons.
func (b *board) declareTimeline(f *ui.Frame, row geom.Rect, timeline history.Timeline) {
	if !b.needsZoom() {
		history.Slider(f, row, timeline)
		return
	}
	in, out := row.CutRight(ui.Touch, 0), row.CutRight(ui.Touch, 0)
	history.Slider(f, row, timeline)
	if command.ZoomOut.Button(f, out, ui.Button{Look: ui.Quiet}) {
		b.camera.ZoomOut()
	}
	if command.ZoomIn.Button(f, in, ui.Button{Look: ui.Quiet}) {
		b.zoomIn()
	}
}
