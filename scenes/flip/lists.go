package flip

import (
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
)

// declareLists declares the drop-downs of this game's moves and of the series' players.
func (c *challenge) declareLists(f *ui.Frame, r geom.Rect) {
	presses, results := c.series.Presses(), c.series.Results()
	moves := ui.Dropdown{Name: f.T(msg.Moves), Count: len(presses), Chosen: len(presses) - 1}
	players := ui.Dropdown{Name: f.T(msg.Players), Count: len(results), Chosen: len(results) - 1}
	if len(presses) == 0 {
		moves.Text = f.T(msg.FlipNoneYet)
	}
	players.Text = f.T(msg.FlipNoneYet)
	if len(results) > 0 {
		players.Text = results[players.Chosen].Player
	}
	f.Dropdown(r.Column(0, 2, ui.Small), moves, func(i int) string {
		return f.T(msg.FlipMoveLine, lang.N("number", i+1), lang.N("tile", presses[i].Number()))
	})
	f.Dropdown(r.Column(1, 2, ui.Small), players, func(i int) string {
		return f.T(msg.FlipResultLine, lang.N("number", i+1), lang.S("name", ui.Shorten(f.Context, results[i].Player, 16)), lang.S("result", describeResult(f.Context, results[i])))
	})
}

func describeResult(c *ui.Context, result flip.Result) string {
	message := msg.FlipResultWon
	switch result.Outcome {
	case flip.Lost:
		message = msg.FlipResultLost
	case flip.GaveUp:
		message = msg.FlipResultGaveUp
	default:
	}
	text := c.T(message, lang.N("count", result.Presses))
	if result.Helped {
		return c.T(msg.FlipResultHelped, lang.S("result", text))
	}
	return text
}

// declareRecent fills a large window's side panel with the latest results.
func (c *challenge) declareRecent(f *ui.Frame, r geom.Rect) {
	results := c.series.Results()
	if len(results) == 0 {
		declareRule(f, r)
	}
	for i := len(results) - 1; i >= 0 && r.H >= ui.Line && f.Bounds.H >= 600; i-- {
		row := r.CutTop(ui.Line, ui.Tiny)
		f.Plate(row, f.Theme.Well)
		row = row.InsetXY(ui.Gap, ui.Tiny)
		f.Label(row.CutTop(22, 0), results[i].Player, f.Theme.Body.Strong().Elided())
		f.Label(row, describeResult(f.Context, results[i]), f.Theme.Caption)
	}
}
