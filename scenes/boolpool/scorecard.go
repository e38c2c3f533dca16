package boolpool

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// scorecard shows the tricks of a shared puzzle: the par of each, and the power that solved it.
type scorecard struct {
	*screens
	tasks  []puzzle.Puzzle
	solved []pool.Code // for the first of the tasks
	at     int         // the task on the table
}

func (s *scorecard) par(f *ui.Frame, task int) string {
	return f.T(msg.BoolpoolTrickPar, lang.N("power", s.tasks[task].Answer.Power))
}

func (s *scorecard) power(f *ui.Frame, task int) string {
	if task >= len(s.solved) {
		return f.T(msg.NotSolved)
	}
	return f.T(msg.BoolpoolPercent, lang.N("percent", s.solved[task].Power))
}

func (s *scorecard) declareRow(f *ui.Frame, r geom.Rect) {
	for i := range s.tasks {
		place := r.Column(i, len(s.tasks), ui.Small)
		f.Art(place, s, i)
		f.Describe(place, f.T(msg.BoolpoolTrickNumber, lang.N("number", i+1)), f.Dotted(s.power(f, i), s.par(f, i)))
	}
}

// Paint draws one trick's card. The one on the table is raised and outlined, and one that made par has a star.
func (s *scorecard) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, task int) {
	t := &f.Theme
	paintLitCard(c, t, r, ui.OneIf(task == s.at))
	r = r.Centered(r.W-ui.Small, 40)
	c.Text(s.par(f, task), r.CutBottom(16, 0), t.Caption.Centered())
	power, style := s.power(f, task), t.Heading.Centered()
	if task >= len(s.solved) {
		power, style = f.T(msg.BoolpoolTrickNumber, lang.N("number", task+1)), t.Body.Strong().Centered()
	} else if s.solved[task].Power <= s.tasks[task].Answer.Power {
		r = r.Centered(style.Width(power)+r.H, r.H)
		ui.PaintStar(c, r.CutLeft(r.H-ui.Tiny, 0).Fit(1))
	}
	c.Text(power, r, style)
}

// declareList shows all the tricks, and how they are scored, as far as a large window has room.
func (s *scorecard) declareList(f *ui.Frame, r geom.Rect) {
	const note = 44
	height := min(112, (r.H-note)/float32(len(s.tasks))-ui.Small)
	if height < 72 {
		return
	}
	var total pool.Power
	for i := range s.tasks {
		card := r.CutTop(height, ui.Small)
		f.Plate(card, groundOf(f))
		card = card.Inset(ui.Small)
		f.Art(card.CutLeft(card.H, ui.Gap), (*trickPictures)(s), i)
		style := f.Theme.Caption.Wrapped()
		if i == s.at {
			style = style.Strong().In(f.Theme.Ink)
		}
		f.Label(card, f.T(sharedGoals[s.tasks[i].Kind]), style)
		total += s.tasks[i].Answer.Power
	}
	f.Label(r.CutTop(note, 0), f.T(msg.BoolpoolTrickStars, lang.N("power", total)), f.Theme.Caption.Centered().Wrapped())
}

type trickPictures scorecard

func (s *trickPictures) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, task int) {
	tableview.Standard.Still(c, s.dress(f), r, &s.tasks[task].Position)
}
