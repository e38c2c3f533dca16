package today

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/dates"
)

const (
	weekLength    = 7
	calendarWidth = weekLength*ui.Touch + 2*ui.Small
)

// calendar shows a month, with a dot in a game's colour for each puzzle that is solved.
type calendar struct {
	env    *scenes.Env
	month  share.Day // its first day
	chosen share.Day
	// These look at every day, which is too much for each frame.
	longest *store.View[int]
	latest  *store.View[share.Day]
}

func newCalendar(env *scenes.Env) calendar {
	return calendar{
		env:     env,
		longest: store.NewView(func() int { return env.Diary.Own().LongestStreak() }, env.Diary),
		latest:  store.NewView(func() share.Day { return env.Diary.Own().Latest() }, env.Diary),
	}
}

// declare returns the day that was just picked, if any.
func (c *calendar) declare(f *ui.Frame, column *ui.Column, chosen share.Day) (day share.Day, picked bool) {
	c.chosen = chosen
	days, today := c.env.Diary.Own(), c.env.Today()
	streaks := column.Next(ui.Tall)
	f.Stat(streaks.Column(0, 2, ui.Small), f.T(msg.TodayStreakNow), f.T(msg.TodayDays, lang.N("count", days.Streak(today))))
	f.Stat(streaks.Column(1, 2, ui.Small), f.T(msg.TodayStreakLongest), f.T(msg.TodayDays, lang.N("count", c.longest.Get())))

	// Days that have been played stay open, though the clock may since have gone back.
	last := max(today, c.latest.Get(), chosen)
	month, blanks := c.month, int(c.month.Weekday())
	weeks := (blanks + month.MonthLength() + weekLength - 1) / weekLength
	rowHeight := geom.Clamp(column.Width()/weekLength, ui.Touch, 64)
	card := column.Next(ui.Line + ui.Large + float32(weeks)*rowHeight + 2*ui.Small)
	f.Card(card)
	r := card.InsetXY(geom.Clamp((card.W-weekLength*ui.Touch)/2, 0, ui.Small), ui.Tiny)
	c.declareMonth(f, r.CutTop(ui.Line, 0), last)
	heads := r.CutTop(ui.Large, 0)
	for weekday := range share.Weekday(weekLength) {
		f.Label(heads.Column(int(weekday), weekLength, 0), dates.Initials(f.Context, weekday), f.Theme.Caption.Centered())
	}
	r.H = float32(weeks) * rowHeight
	for i := range month.MonthLength() {
		place := r.Row((blanks+i)/weekLength, weeks, 0).Column((blanks+i)%weekLength, weekLength, 0)
		if d := month + share.Day(i); c.declareDay(f, place, d, d <= today || d == chosen || len(days[d]) > 0) {
			day, picked = d, true
		}
	}
	if chosen != today && f.Button(column.Next(ui.Line), ui.Button{Label: f.T(msg.TodayGoToToday), Icon: assets.IconCalendar}) {
		day, picked = today, true
	}
	return day, picked
}

func (c *calendar) declareMonth(f *ui.Frame, r geom.Rect, last share.Day) {
	earlier := ui.Button{Name: f.T(msg.TodayEarlier), Icon: assets.IconPrevious, Look: ui.Quiet, Disabled: c.month == share.FirstDay}
	later := ui.Button{Name: f.T(msg.TodayLater), Icon: assets.IconNext, Look: ui.Quiet, Disabled: c.month >= last.MonthStart(0)}
	right := r.CutRight(ui.Line, 0)
	if f.Button(r.CutLeft(ui.Line, 0), earlier) {
		c.month = c.month.MonthStart(-1)
	}
	f.Heading(r, dates.Month(f.Context, c.month), f.Theme.Heading.Centered())
	if f.Button(right, later) {
		c.month = c.month.MonthStart(1)
	}
}

func (c *calendar) declareDay(f *ui.Frame, r geom.Rect, day share.Day, open bool) (pressed bool) {
	if !open {
		_, _, number := day.Date()
		f.Label(r.Move(0, -ui.Tiny), f.Number(number), f.Theme.Caption.Centered())
		return false
	}
	solved := f.T(msg.SolvedOf, lang.N("count", c.env.Diary.Own()[day].Solved()), lang.N("total", len(c.env.Games)))
	pressed = f.Button(r, ui.Button{Name: dates.Short(f.Context, day), Value: solved, Look: ui.Bare, Selected: day == c.chosen})
	f.Art(r, c, int(day))
	return pressed
}

// Paint draws a day that can be opened. Each game's dot has its own place, so colour is not the only signal.
func (c *calendar) Paint(f *ui.Frame, canvas *paint.Canvas, r geom.Rect, index int) {
	day, t, games := share.Day(index), &f.Theme, c.env.Games
	results := c.env.Diary.Own()[day]
	r = r.Inset(2)
	fill := t.Well.Alpha(0.55)
	if results.Solved() > 0 {
		fill = t.Wash
	}
	canvas.Box(r, ui.Radius-ui.Tiny, fill)
	if day == c.chosen {
		canvas.Outline(r, ui.Radius-ui.Tiny, 2, t.Deep)
	}
	_, _, number := day.Date()
	style := t.Body.Centered()
	style.Bold = day == c.env.Today() || results.Solved() > 0
	canvas.Text(f.Number(number), r.Move(0, -ui.Tiny), style)
	if results.Solved() == 0 {
		return
	}
	dots := geom.Around(r.At(0.5, 0.78), r.W*0.74, ui.Small)
	for i := range games {
		at, radius := dots.Column(i, len(games), 0).Center(), r.W*0.075
		if results[games[i].Sharing.Game].Outcome.Solved {
			canvas.Circle(at, radius, t.Pick(ui.Shade(games[i].Accent.Fill()), games[i].Accent.Fill()))
		} else {
			canvas.Circle(at, 1, t.Muted)
		}
	}
}
