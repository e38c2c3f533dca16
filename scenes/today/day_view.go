package today

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/dates"
)

// Update sets the calendar beside the puzzles where there is room, and under them elsewhere.
func (s *dayScreen) Update(f *ui.Frame) {
	if f.Active() {
		s.takePuzzle()
	}
	header, body, split := f.Spread()
	if header.Button(f.T(msg.CodePaste), assets.IconPaste) {
		s.env.AskForCode()
	}
	s.declareTitle(f, header)
	if split {
		right := body.CutRight(max(body.W*0.44, calendarWidth), ui.Large)
		column := f.Column(&s.scroll, body)
		s.declarePuzzles(f, &column, geom.Clamp((body.H-ui.Tall)/4-ui.Small, ui.Tall+ui.Tiny, 124))
		column.End()
		side := f.Column(&s.calendarScroll, right)
		s.declareCalendar(f, &side)
		side.End()
		return
	}
	// On the narrowest phones, a week of days that a finger can hit takes some of the margins.
	column := f.Column(&s.scroll, body.Centered(max(body.W, weekLength*ui.Touch), body.H))
	s.declarePuzzles(f, &column, 80)
	column.Skip(ui.Small)
	s.declareCalendar(f, &column)
	column.End()
}

func (s *dayScreen) declareTitle(f *ui.Frame, header ui.Header) {
	if s.day == s.env.Today() {
		header.Subtitled(f.T(msg.Today), f.Dotted(dates.WithWeekday(f.Context, s.day), f.T(difficulty(s.day))))
		return
	}
	header.Subtitled(dates.WithYear(f.Context, s.day), f.T(difficulty(s.day)))
}

func difficulty(day share.Day) lang.Message {
	return [...]lang.Message{msg.Easy, msg.Easy, msg.Medium, msg.Medium, msg.Medium, msg.Hard, msg.Hard}[day.Weekday()]
}

func (s *dayScreen) declareCalendar(f *ui.Frame, column *ui.Column) {
	if day, picked := s.calendar.declare(f, column, s.day); picked {
		s.turnTo(day)
		f.ScreenChanged()
		f.ResetFocus()
	}
}

func (s *dayScreen) declarePuzzles(f *ui.Frame, column *ui.Column, height float32) {
	for i := range s.env.Games {
		game := &s.env.Games[i]
		f.Tint(game.Accent)
		own, friend := s.status(f, game)
		if f.Tile(column.Next(height), ui.Button{Name: game.Name, Value: f.Dotted(own, s.starsInWords(f, game), friend)}, s, i) {
			s.choose(game)
		}
	}
	f.Tint(f.Accent())
	s.declareActions(f, column.Next(ui.Line))
	if len(s.env.Diary.Friends()[s.day]) > 0 {
		column.Text(f.T(msg.TodayProof), f.Theme.Caption.Centered())
	}
}

// declareActions makes Play the obvious button until the day is done, and then Share.
func (s *dayScreen) declareActions(f *ui.Frame, r geom.Rect) {
	next := s.unsolvedAfter(nil)
	if len(s.env.Diary.Own()[s.day]) > 0 {
		button, place := ui.Button{Label: f.T(msg.Share), Icon: assets.IconShare, Look: ui.Primary, Default: true}, r
		if next != nil {
			button.Look, button.Default, place = ui.Plain, false, r.CutLeft(r.W*0.45, ui.Small)
		}
		if f.Button(place, button) {
			s.shareDay()
		}
	}
	if next != nil && f.Button(r, ui.Button{Label: f.T(msg.Play), Icon: assets.IconPlay, Look: ui.Primary, Default: true}) {
		s.play(next)
	}
}

// status puts the player's result in words, and the friend's if there is one.
func (s *dayScreen) status(f *ui.Frame, game *scenes.Game) (own, friend string) {
	own = f.T(msg.NotSolved)
	if result, played := s.own(game); played {
		own = game.Sharing.Describe(f.Context, result)
	}
	if s.awaited == game {
		own = f.T(msg.TodayMaking)
	}
	if result, sent := s.friend(game); sent {
		friend = f.T(msg.TodayFriend, lang.S("score", game.Sharing.Describe(f.Context, result)))
	}
	return own, friend
}

func (s *dayScreen) starsInWords(f *ui.Frame, game *scenes.Game) string {
	if own, _ := s.own(game); own.Outcome.Solved {
		return f.T(msg.UiStars, lang.N("count", own.Outcome.Stars))
	}
	return ""
}

// Paint draws the face of one game's puzzle.
func (s *dayScreen) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	game, t := &s.env.Games[index], &f.Theme
	r = r.Inset(ui.Small - 2)
	cover := r.CutLeft(r.H, ui.Gap)
	c.Box(cover, ui.Radius-ui.Tiny, t.Wash)
	saved := c.Save()
	game.Cover.Paint(f, c, cover.Inset(cover.W*0.08), 0)
	c.Restore(saved)

	own, friend := s.status(f, game)
	const nameHeight, lineHeight = 24, 18
	if r.H < nameHeight+2*lineHeight {
		own, friend = f.Dotted(own, friend), ""
	}
	r = r.Centered(r.W, nameHeight+lineHeight*(1+ui.OneIf(friend != "")))
	r.CutRight(ui.Small, 0)
	top := r.CutTop(nameHeight, 0)
	result, _ := s.own(game)
	ui.PaintStars(f, c, top.CutRight(3*nameHeight, ui.Small), result.Outcome.Stars)
	c.Text(game.Name, top, t.Heading.In(t.Deep))
	line := t.Caption.Elided()
	line.Size++
	c.Text(own, r.CutTop(lineHeight, 0), line)
	c.Text(friend, r, line.Strong().In(t.Ink))
}
