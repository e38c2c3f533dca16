package flip

import (
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/sky"
	"example.com/recreo/scenes/internal/command"
)

const wordsHeight = 62 // under the picture of a size

// sizesScreen chooses a kind of practice board.
type sizesScreen struct {
	*screens
	difficulty flip.Difficulty
	mixed      bool
	lastSide   flip.Side
	// samples is a board of each kind, as its picture. It is dealt when the kind first comes into view.
	samples map[*practice]flip.Puzzle
	shown   []*practice
	sky     sky.Sky
	scroll  ui.Scroll
}

// openSizes starts from the kind that was played last.
func (s *screens) openSizes() {
	z := &sizesScreen{screens: s, lastSide: flip.Side(flip.Size5), samples: map[*practice]flip.Puzzle{}}
	var newest int64
	for _, kind := range practiceKinds {
		if saved, ok := kind.slot(s.saves).load(); ok && saved.Played >= newest {
			z.difficulty, z.mixed, z.lastSide, newest = kind.difficulty, kind.mixed, kind.side, saved.Played
		}
	}
	s.env.Push(z)
}

func (z *sizesScreen) Update(f *ui.Frame) {
	z.sky.Update(f, 1-float32(z.difficulty)/2, false)
	header, body := f.Page(900)
	if command.Help.InHeader(f, &header) {
		z.showGuide()
	}
	header.Subtitled(f.T(msg.FlipPractice), f.T(msg.FlipPracticeIs))
	z.declareOptions(f, &body)
	z.listKinds()
	columns := 3
	if body.W >= 420 {
		columns = 4
	}
	list := f.List(&z.scroll, body, len(z.shown), columns, min(body.W/float32(columns), 200)+wordsHeight-ui.Gap, ui.Small)
	for i := list.First; i < list.Last; i++ {
		kind, r := z.shown[i], list.Item(i)
		button := ui.Button{Name: kind.name(&f.Printer), Value: kind.bestTime(f.Context, z.saves), Default: kind.side == z.lastSide}
		if f.Tile(r, button, z, i) {
			z.lastSide = kind.side
			z.openPuzzle(kind)
		}
		r = r.InsetXY(ui.Tiny, ui.Small)
		words := r.CutBottom(wordsHeight-ui.Tiny, ui.Tiny)
		f.Label(words.CutTop(22, 0), f.T(msg.FlipSize, lang.N("size", kind.side)), f.Theme.Heading.Centered())
		f.Stars(words.CutTop(18, 0), z.saves.practiceBests.of(kind.id).Stars)
		f.Label(words, button.Value, f.Theme.Caption.Centered())
	}
	list.End()
}

func (z *sizesScreen) declareOptions(f *ui.Frame, body *geom.Rect) {
	choice := body.CutTop(ui.Line, ui.Small)
	var toggle geom.Rect
	if choice.W >= 420 {
		toggle = choice.CutRight(choice.W*0.42, ui.Small)
	} else {
		toggle = body.CutTop(ui.Line, ui.Small)
	}
	body.CutTop(ui.Tiny, 0)
	z.difficulty = flip.Difficulty(f.Choice(choice, f.T(msg.FlipDifficulty), int(z.difficulty), f.T(msg.Easy), f.T(msg.Medium), f.T(msg.Hard)))
	f.Toggle(toggle, f.T(msg.FlipMixed), &z.mixed)
}

// listKinds fills shown with a kind for each size, as the options ask.
func (z *sizesScreen) listKinds() {
	z.shown = z.shown[:0]
	for _, kind := range practiceKinds {
		if kind.difficulty != z.difficulty || kind.mixed != z.mixed {
			continue
		}
		z.shown = append(z.shown, kind)
		if _, dealt := z.samples[kind]; !dealt {
			z.samples[kind] = kind.deal(uint64(kind.side))
		}
	}
}

// Paint draws the sample of one of the kinds that are shown.
func (z *sizesScreen) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	r = r.Inset(ui.Small)
	r.CutBottom(wordsHeight-ui.Tiny, 0)
	z.tileSet().Paint(f, c, r, z.samples[z.shown[index]], flip.CellSet{})
}

func (z *sizesScreen) Draw(f *ui.Frame, c *paint.Canvas) { z.sky.Draw(f, c, f.Bounds) }
