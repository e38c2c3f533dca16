package boolpool

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
)

// otherWays offers each way to play with its set-up, and the matches that come from elsewhere.
type otherWays struct {
	hall.Backdrop
	*screens
	scroll ui.Scroll
}

func (w *otherWays) Update(f *ui.Frame) {
	header, body := f.Page(ui.Page)
	header.Title(f.T(msg.BoolpoolOtherWays))
	column := f.Column(&w.scroll, body)
	height := geom.Clamp((body.H-ui.Line-3*ui.Small)/2, 92, 240)
	rows := [...]geom.Rect{column.Next(height), column.Next(height)}
	for i, mode := range matches.Modes {
		button := ui.Button{Name: f.T(modeTexts[mode].name), Value: f.T(modeTexts[mode].blurb)}
		switch {
		case !f.Tile(rows[i/2].Column(i%2, 2, ui.Small), button, ui.PainterFunc(paintMode), i):
		case mode == matches.Apart:
			w.offerApart()
		default:
			w.env.Push(newSetup(w.screens, mode))
		}
	}
	row := column.Next(ui.Line)
	if f.Button(row.Column(0, 2, ui.Small), ui.Button{Label: f.T(msg.BoolpoolJoin), Icon: assets.IconTalk}) {
		w.join()
	}
	if f.Button(row.Column(1, 2, ui.Small), ui.Button{Label: f.T(msg.Import), Icon: assets.IconDownload}) {
		w.offerImport()
	}
	column.End()
	if text, ok := f.ConsumePaste(); ok {
		w.openText(text)
	}
}
