package flip

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/tiles"
)

// layOutPuzzle is the Stage with a place for a note of that height: over the controls
// in portrait, and at the top of the spare room in landscape.
func layOutPuzzle(f *ui.Frame, statusHeight, controlsHeight, noteHeight float32) (stage ui.Stage, note geom.Rect) {
	if !f.Wide() {
		stage = f.Stage(0, statusHeight, noteHeight+ui.Small+controlsHeight)
		note = stage.Controls.CutTop(noteHeight, ui.Small)
		return stage, note
	}
	stage = f.Stage(1, statusHeight, controlsHeight)
	if least := tiles.Room(5, ui.Touch) + 0.1; stage.Board.W < least {
		// In the smallest window the board takes room from the panel, under its header, so that five tiles fit a finger.
		stage.Board = geom.Rect{X: f.Bounds.X + ui.Tiny, Y: stage.Status.Y, W: least, H: least}
		for _, r := range [...]*geom.Rect{&stage.Status, &stage.Spare, &stage.Controls} {
			r.X, r.W = stage.Board.Right()+ui.Tiny, f.Bounds.W-least-3*ui.Tiny
		}
	}
	note = stage.Spare.CutTop(min(stage.Spare.H, 1.8*noteHeight), ui.Small)
	return stage, note
}

// declareNote shows a tip, a hint or a step of a lesson, in the largest type that fits.
func declareNote(f *ui.Frame, r geom.Rect, text string, stressed bool) {
	if stressed {
		f.Plate(r.Inset(-2), f.Theme.Deep)
	}
	f.Plate(r, f.Theme.Card)
	r = r.InsetXY(ui.Gap, 2)
	style := f.Theme.Body.Centered().Wrapped()
	for style.Size > f.Theme.Caption.Size && style.Height(text, r.W) > r.H-ui.Small {
		style.Size--
	}
	f.Label(r, text, style)
}
