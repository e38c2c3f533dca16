package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/sky"
)

// ladderScreen shows every puzzle of the ladder, chapter by chapter. None is locked.
type ladderScreen struct {
	*screens
	sky    sky.Sky
	scroll ui.Scroll
}

func (s *screens) openLadder() {
	l := &ladderScreen{screens: s}
	l.scroll.Jump(int(s.saves.progress.Get().next.Chapter()))
	s.env.Push(l)
}

func (l *ladderScreen) Update(f *ui.Frame) {
	const headingHeight = 32
	progress := l.saves.progress.Get()
	// The sun rises as the ladder is climbed.
	l.sky.Update(f, 0.3+0.7*float32(progress.total().solved)/ladder.Length, false)
	header, body := f.Page(1100)
	header.Subtitled(f.T(msg.FlipLadder), describeTally(f, progress.total()))
	columns := 3
	switch {
	case body.W >= 700:
		columns = ladder.ChapterLength
	case body.W >= 420:
		columns = 5
	}
	rows := (ladder.ChapterLength + columns - 1) / columns
	gridHeight := float32(rows) * (min(body.W/float32(columns), 124) + ui.Pad)
	list := f.List(&l.scroll, body, ladder.Chapters, 1, headingHeight+gridHeight, ui.Gap)
	for i := list.First; i < list.Last; i++ {
		chapter, r := ladder.Chapter(i), list.Item(i)
		declareChapterHeading(f, r.CutTop(headingHeight-ui.Tiny, ui.Tiny), chapter, progress.of(chapter))
		for j := range ladder.ChapterLength {
			place, each := r.Row(j/columns, rows, ui.Small).Column(j%columns, columns, ui.Small), chapter.Rung(j)
			if l.declareRung(f, place, each, ui.Button{Default: each == progress.next, Selected: each == progress.next}) {
				l.openPuzzle(rung{each})
			}
		}
	}
	list.End()
}

func (l *ladderScreen) Draw(f *ui.Frame, c *paint.Canvas) { l.sky.Draw(f, c, f.Bounds) }

func describeTally(f *ui.Frame, t tally) string {
	solved := f.T(msg.SolvedOf, lang.N("count", t.solved), lang.N("total", ladder.Length))
	if t.stars == 0 {
		return solved
	}
	return f.Dotted(solved, f.T(msg.StarCount, lang.N("count", t.stars)))
}

func declareChapterHeading(f *ui.Frame, r geom.Rect, chapter ladder.Chapter, earned tally) {
	f.Plate(r, f.Theme.Well)
	r = r.InsetXY(ui.Gap, 0)
	count := r.CutRight(ui.Tall, ui.Tiny)
	f.Icon(r.CutRight(ui.Pad+2, ui.Tiny), assets.IconStar, f.Theme.Deep)
	f.Heading(r, f.T(chapters[chapter].name), f.Theme.Body.Strong())
	f.Label(count, f.T(msg.OutOf, lang.N("part", earned.stars), lang.N("whole", 3*ladder.ChapterLength)), f.Theme.Caption.Strong().FlushRight())
}

// declareRung declares a button with a puzzle's picture, number and stars, and reports whether it was pressed.
func (s *screens) declareRung(f *ui.Frame, r geom.Rect, each ladder.Rung, button ui.Button) bool {
	progress := s.saves.progress.Get()
	button.Name, button.Value = rung{each}.name(&f.Printer), f.T(msg.NotSolved)
	if stars := progress.stars[each]; stars > 0 {
		button.Value = f.T(msg.UiStars, lang.N("count", stars))
	} else if progress.saved[each].begun {
		button.Value = f.T(msg.Begun)
	}
	return f.Tile(r, button, rungFaces{s}, int(each))
}

// rungFaces paints the buttons of declareRung.
type rungFaces struct{ *screens }

func (faces rungFaces) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	each, progress := ladder.Rung(index), faces.saves.progress.Get()
	r = r.Inset(ui.Small - 2)
	foot := r.CutBottom(18, 2).InsetXY(2, 0)
	faces.tileSet().Paint(f, c, r, each.Puzzle(), flip.CellSet{})
	stars := foot.CutRight(min(ui.Line, foot.W-20), 0)
	c.Text(f.Number(each.Number()), foot, f.Theme.Caption.Strong().In(f.Theme.Ink))
	if progress.saved[each].begun && progress.stars[each] == 0 {
		c.Sprite(assets.IconPause, stars.CutRight(stars.H, 0), f.Theme.Deep)
	} else {
		ui.PaintStars(f, c, stars, progress.stars[each])
	}
}
