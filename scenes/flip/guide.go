package flip

import (
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/flip/internal/sky"
	"example.com/recreo/scenes/flip/internal/tiles"
	"example.com/recreo/scenes/internal/command"
)

var guideSteps = []lang.Message{
	msg.FlipGuideGoal, msg.FlipGuideArrows, msg.FlipGuideKinds, msg.FlipGuideStars, msg.FlipGuidePress, msg.FlipGuideTechnique, msg.FlipGuideChallenge,
}

// guidePressStep is the step with the rule of the classic 3×3.
const guidePressStep = 4

// guidePictures has a puzzle for each step but the last.
var guidePictures = [...]struct {
	puzzle flip.Puzzle
	marked flip.CellSet
}{
	{mustParse("OOO/OOO/OOO"), flip.SetOf()},
	{mustParse("oOo/OOO/oOo"), flip.SetOf(4)},
	{mustParse("Xh./vRp/.Ox"), flip.SetOf()},
	{mustParse("OOo/Ooo/ooo"), flip.SetOf(0)},
	{mustParse("111010000"), flip.SetOf(1)},
	{mustParse("010100001"), flip.SetOf(1, 3, 8)},
}

func paintGuide(f *ui.Frame, c *paint.Canvas, r geom.Rect, step int) {
	if step == len(guidePictures) {
		paintChallenge(f, c, r)
		return
	}
	tiles.Plain.Paint(f, c, r, guidePictures[step].puzzle, guidePictures[step].marked)
}

var (
	puzzleCommands = []command.Command{command.Undo, command.Redo, command.Restart, command.Hint, command.Next, sendCommand, command.More}
	lessonCommands = []command.Command{command.Hint, command.Restart}
	sharedCommands = []command.Command{command.Undo, command.Redo, command.Restart, command.Hint, sendCommand, command.More}
)

func (s *screens) showGuide() {
	var night sky.Sky
	backdrop := func(f *ui.Frame, c *paint.Canvas) { night.Draw(f, c, f.Bounds) }
	s.env.ShowGuide(scenes.Guide{Backdrop: backdrop, Pictures: ui.PainterFunc(paintGuide), Steps: guideSteps, Commands: puzzleCommands})
}

// declareRule fills a large window's side panel with the rule for a press on the classic 3×3.
func declareRule(f *ui.Frame, spare geom.Rect) {
	const height = 300
	if spare.H < height || !f.Wide() {
		return
	}
	card := spare.Centered(spare.W, height)
	f.Card(card)
	r := card.Inset(ui.Pad)
	f.Art(r.CutTop(170, ui.Gap).Fit(1), ui.PainterFunc(paintGuide), guidePressStep)
	f.Label(r, f.T(guideSteps[guidePressStep]), f.Theme.Body.Centered().Wrapped())
}

// kindPictures shows each kind of tile, on a board of moons, just after a press.
var kindPictures = [...]flip.Puzzle{
	flip.Cross: mustParse("oOo/OOO/oOo"), flip.Diagonal: mustParse("XxX/xXx/XxX"), flip.Across: mustParse("hhh/HHH/hhh"),
	flip.Upright: mustParse("vVv/vVv/vVv"), flip.Ring: mustParse("RRR/RRR/RRR"), flip.Pinned: mustParse("P"),
}

// kindFaces paints a picture of each kind of tile.
type kindFaces struct{ *tiles.Set }

func (faces kindFaces) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, kind int) {
	if kind == int(flip.Pinned) {
		r = r.Inset(r.W / 5)
	}
	faces.Set.Paint(f, c, r, kindPictures[kind], flip.CellSet{})
}

// declareLegend fills a large window's side panel with what each kind of tile in a puzzle turns, and then the keys.
func (s *screens) declareLegend(f *ui.Frame, spare geom.Rect, p flip.Puzzle, commands []command.Command) {
	if !f.Wide() {
		return
	}
	if side, classic := p.Square(); classic && side == flip.MinSide {
		declareRule(f, spare) // Its corners act as rings, but do not look like them.
		return
	}
	const height = 84
	var kinds float32
	var present [len(kindPictures)]bool
	for cell := range p.Tiles().All() {
		kinds += ui.OneIf(!present[p.Kind(cell)])
		present[p.Kind(cell)] = true
	}
	if spare.H < kinds*(height+ui.Small) {
		return // Half a legend would mislead.
	}
	for kind, there := range present {
		if !there {
			continue
		}
		card := spare.CutTop(height, ui.Small)
		f.Card(card)
		r := card.Inset(ui.Small).Move(0, -1)
		f.Art(r.CutLeft(r.H, ui.Gap), kindFaces{s.tileSet()}, kind)
		f.Label(r, f.T(tiles.KindName(flip.Kind(kind))), f.Theme.Body.Wrapped())
	}
	command.Card(f, spare, commands...)
}
