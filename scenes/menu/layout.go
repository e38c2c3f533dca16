package menu

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/ui"
)

type layout struct {
	header, banner, cards geom.Rect
	columns, rows         int
	gap, titleWidth       float32
}

// layOut stacks the cards on a phone, sets them side by side in landscape, and two by two on a tablet.
func layOut(f *ui.Frame, count int) layout {
	const lowWindow = 380
	maxCardWidth := max(246, f.Bounds.W/5.6)
	r := f.Bounds.InsetXY(ui.Gap, ui.Small)
	l := layout{columns: 1, gap: ui.Small}
	headerHeight, bannerHeight := geom.Clamp(r.H*0.085, ui.Line, 88), geom.Clamp(r.H*0.11, ui.Tall, 96)
	if min(r.W, r.H) >= 560 {
		r, l.gap = f.Bounds.Inset(ui.Large+ui.Small), ui.Large
	}
	switch {
	case f.Wide() && r.W >= float32(count)*160:
		l.columns = max(1, count)
	case f.Wide() || r.W >= 520:
		l.columns = 2
	}
	l.rows = (count + l.columns - 1) / l.columns
	if l.columns > 1 {
		r = r.Narrow(float32(l.columns) * (maxCardWidth + l.gap))
		cardHeight := r.Column(0, l.columns, l.gap).W + tallCardWords
		r = r.Centered(r.W, min(r.H, headerHeight+bannerHeight+2*l.gap+float32(l.rows)*(cardHeight+l.gap)))
	}
	l.header = r.CutTop(headerHeight, l.gap*0.75)
	if f.Wide() && r.H < lowWindow {
		// The banner moves into the header, between the title and its three buttons.
		l.banner = l.header
		l.banner.CutLeft(min(172, r.W*0.3), 0)
		l.banner.CutRight(3*ui.Touch, ui.Small)
		l.titleWidth = l.banner.X - l.header.X - ui.Small
	} else {
		l.banner = r.CutTop(bannerHeight, l.gap)
		l.titleWidth = l.header.W - 3*ui.Touch
	}
	l.cards = r
	return l
}

func (l layout) card(i int) geom.Rect {
	return l.cards.Row(i/l.columns, l.rows, l.gap).Column(i%l.columns, l.columns, l.gap)
}

type cardParts struct {
	cover, name, words geom.Rect
	foot               geom.Rect // for Continue; a tall card always has one, so that all are alike
	compact            bool
}

const (
	nameHeight, wordsHeight = 28, 56
	tallCardWords           = nameHeight + wordsHeight + ui.Touch + ui.Gap
)

// divide puts the cover beside the words on a wide card, and above them on a tall one.
func divide(card geom.Rect, underWay bool) (parts cardParts) {
	const oneLine = 18
	r := card.Inset(ui.Small)
	parts.compact = card.W < 240 || card.H < 200
	tall := card.W <= card.H*1.25
	if !tall {
		parts.cover = r.CutLeft(min(r.H, r.W*0.36), ui.Gap)
		if !underWay {
			r = r.Centered(r.W, min(r.H, nameHeight+wordsHeight))
		}
	} else {
		parts.cover = r.CutTop(min(r.W, r.H-tallCardWords), ui.Small)
		r = r.InsetXY(ui.Tiny, 0)
	}
	if underWay || tall {
		parts.foot = r.CutBottom(ui.Touch, 0).Move(0, -2)
	}
	parts.name = r.CutTop(min(nameHeight, r.H), 0)
	if r.H >= oneLine {
		parts.words = r
	}
	return parts
}
