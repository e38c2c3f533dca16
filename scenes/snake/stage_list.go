package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// stageList is the screen of all the stages, chapter by chapter.
type stageList struct {
	boardview.Meadow
	*screens
	boards [snake.StageCount]*snake.Game // each at its start, for its picture
	scroll ui.Scroll
}

func (s *screens) openStages() {
	l := &stageList{screens: s}
	for i := range l.boards {
		l.boards[i] = snake.Start(snake.Setup{Stage: i + 1}, 0)
	}
	l.scroll.Jump((s.progress.Get().next() - 1) / boardview.ChapterLength)
	s.env.Push(l)
}

func starCount(f *ui.Frame, p *progress) string {
	return f.T(msg.StarsOf, lang.N("stars", p.totalStars()), lang.N("total", allStars))
}

const (
	chapterHeading = ui.Large
	stageFooter    = 26 // under a tile's picture
)

func (l *stageList) Update(f *ui.Frame) {
	header, body := f.Page(1000)
	progress := l.progress.Get()
	header.Subtitled(f.T(msg.SnakeStages), starCount(f, progress))
	columns := 1
	if body.W >= 700 {
		columns = 2
	}
	tile := (body.W/float32(columns) - 4*ui.Small) / boardview.ChapterLength
	list := f.List(&l.scroll, body, len(chapterNames), columns, chapterHeading+tile+stageFooter-ui.Small, ui.Gap)
	for chapter := list.First; chapter < list.Last; chapter++ {
		r := list.Item(chapter)
		f.Heading(r.CutTop(chapterHeading, 0).InsetXY(ui.Tiny, 0), f.T(chapterNames[chapter]), f.Theme.Body.Strong())
		for i := range boardview.ChapterLength {
			l.declareStage(f, r.Column(i, boardview.ChapterLength, 6), chapter*boardview.ChapterLength+i+1)
		}
	}
	list.End()
}

func (l *stageList) declareStage(f *ui.Frame, r geom.Rect, number int) {
	progress := l.progress.Get()
	button := ui.Button{
		Name: describe(f, snake.Setup{Stage: number}), Value: f.T(msg.SnakeUnfinished),
		Disabled: !progress.isOpen(number), Default: number == progress.next(), Selected: number == progress.next(),
	}
	if best := progress.best(number); !best.IsZero() {
		button.Value = f.Dotted(f.T(msg.UiStars, lang.N("count", progress.stars(number))), duration(f.Context, snake.NumberedStage(number), best.Steps()))
	}
	if f.Tile(r, button, l, number) {
		l.openPlay(l.stageWithGhost(number))
	}
}

// Paint draws the face of a stage's tile.
func (l *stageList) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, number int) {
	progress := l.progress.Get()
	if !progress.isOpen(number) {
		c.Box(r, ui.Radius, f.Theme.Well)
	}
	footer := r.CutBottom(stageFooter, 0).InsetXY(7, 2)
	picture := r.InsetXY(5, 0).Move(0, 5)
	picture.H -= 5
	boardview.PaintPlan(f, c, picture.Fit(1), l.boards[number-1])
	c.Text(f.Number(number), footer.CutLeft(18, 0), f.Theme.Caption.Strong().In(f.Theme.Ink))
	if progress.isOpen(number) {
		ui.PaintStars(f, c, footer.CutRight(min(footer.W, 60), 0), progress.stars(number))
	} else {
		c.Sprite(assets.IconLock, footer.CutRight(16, 0).Fit(1), f.Theme.Muted)
		c.Box(picture.Fit(1).Inset(-1), 6, f.Theme.Well.Alpha(0.55))
	}
}
