package records

import (
	"slices"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// chart draws a row of bars, each with its value above it.
type chart struct{ scenes.Chart }

func (ch *chart) empty() bool {
	return !slices.ContainsFunc(ch.Bars, func(bar scenes.Bar) bool { return bar.Value > 0 })
}

func (ch *chart) declare(f *ui.Frame, column *ui.Column) {
	const height, widestBar = 168, 64
	if ch.empty() {
		return
	}
	column.Section(f.T(ch.Title))
	card := column.Next(height)
	f.Card(card)
	r := card.InsetXY(ui.Small, ui.Gap).Narrow(widestBar * float32(len(ch.Bars)))
	for i, bar := range ch.Bars {
		value := f.Number(bar.Value)
		if bar.Of > 0 {
			value = f.T(msg.OutOf, lang.N("part", bar.Value), lang.N("whole", bar.Of))
		}
		place := r.Column(i, len(ch.Bars), 0)
		f.Art(place, ch, i)
		f.Describe(place, f.T(bar.Name), value)
	}
}

// Paint draws one bar, in a track as tall as it could grow.
func (ch *chart) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	const lineHeight = 18
	t, bar := &f.Theme, ch.Bars[index]
	tallest := 1
	for _, other := range ch.Bars {
		tallest = max(tallest, other.Value, other.Of)
	}
	style := t.Caption.Centered()
	style.Size = min(style.Size, r.W/2)
	c.Text(f.T(bar.Label), r.CutBottom(lineHeight, 0), style)
	r.CutTop(lineHeight, 0)
	upTo := func(value int) geom.Rect {
		height := max(2, r.H*float32(value)/float32(tallest))
		return geom.Rect{X: r.X, Y: r.Bottom() - height, W: r.W, H: height}.InsetXY(r.W*0.16, 0)
	}
	track := upTo(max(bar.Value, bar.Of))
	c.Box(track, ui.Tiny, t.Well)
	if bar.Value > 0 {
		c.Box(upTo(bar.Value), ui.Tiny, t.Pick(t.Accent.Mix(t.Deep, 0.25), t.Accent))
	}
	c.Text(f.Number(bar.Value), geom.Rect{X: r.X, Y: track.Y - lineHeight, W: r.W, H: lineHeight}, style.Strong().In(t.Ink))
}
