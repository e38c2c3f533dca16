package scenes

import (
	"cmp"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
)

// Guide is a "how to play" page.
type Guide struct {
	Title lang.Message // "How to play" if empty
	// Each step gets a card, with the picture of the same number. That is drawn
	// into a square on the theme's Wash.
	Steps    []lang.Message
	Pictures ui.Painter
	Backdrop func(*ui.Frame, *paint.Canvas)
	Commands []command.Command // their keys are listed under the steps, unless the player is using touch
}

// ShowGuide opens a guide.
func (s *Stack) ShowGuide(g Guide) { s.Push(&guideScreen{Guide: g}) }

type guideScreen struct {
	Guide
	scroll ui.Scroll
}

func (g *guideScreen) Draw(f *ui.Frame, c *paint.Canvas) { g.Backdrop(f, c) }

// Update sets the steps in as many columns as the window has room for.
func (g *guideScreen) Update(f *ui.Frame) {
	const narrowestStep, widestPage = 400, 1560
	header, body := f.Page(widestPage)
	header.Title(f.T(cmp.Or(g.Title, msg.HowToPlay)))
	columns := geom.Clamp(int(body.W/narrowestStep), 1, 3)
	if len(g.Steps) == 4 {
		columns = min(columns, 2) // Three would leave one step alone in its row.
	}
	column := f.Column(&g.scroll, body)
	for first := 0; first < len(g.Steps); first += columns {
		g.declareRow(f, &column, first, columns)
	}
	if len(g.Commands) > 0 && (f.UsingKeys() || f.UsingMouse()) {
		g.declareKeys(f, &column)
	}
	column.End()
}

func (g *guideScreen) declareRow(f *ui.Frame, column *ui.Column, first, columns int) {
	steps := g.Steps[first:min(first+columns, len(g.Steps))]
	width := (column.Width() - float32(columns-1)*ui.Small) / float32(columns)
	picture, style := min(width*0.3, 168), f.Theme.Body.Wrapped()
	switch {
	case width < 360:
		style.Size--
	case width > 500:
		style.Size++
	}
	height := picture
	for _, step := range steps {
		height = max(height, style.Height(f.T(step), width-picture-3*ui.Gap))
	}
	row := column.Next(height + 2*ui.Gap)
	for i, step := range steps {
		card := row.Column(i, columns, ui.Small)
		f.Card(card)
		r := card.Inset(ui.Gap).Move(0, -1)
		plate := r.CutLeft(picture, ui.Gap).Fit(1)
		f.Plate(plate, f.Theme.Wash)
		f.Art(plate.Inset(ui.Small), g.Pictures, first+i)
		f.Label(r, f.T(step), style)
	}
}

func (g *guideScreen) declareKeys(f *ui.Frame, column *ui.Column) {
	const narrowestList = 280
	heading := msg.KeyHeading
	if f.UsingGamepad() {
		heading = msg.KeyGamepad
	}
	column.Section(f.T(heading))
	lines := new(command.Lines).ForDevice(f, g.Commands)
	columns := max(1, int(column.Width()/narrowestList))
	rows := (len(lines) + columns - 1) / columns
	card := column.Next(float32(rows)*command.HelpLine + 2*ui.Gap)
	f.Card(card)
	r := card.InsetXY(ui.Pad, ui.Gap).Move(0, -1)
	for i, c := range lines {
		c.Explain(f, r.Column(i/rows, columns, 2*ui.Large).Row(i%rows, rows, 0))
	}
}
