package boolpool

import (
	"time"

	"example.com/recreo/assets"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/internal/command"
)

const (
	homeButtons = 2*ui.Tall + matchRow + 3*ui.Small // the height of all but the picture
	matchRow    = 68
	firstRows   = 20 // matches listed before "Show more"
)

// home starts a match at one touch, and lists the matches.
type home struct {
	hall.Backdrop
	*screens
	scroll    ui.Scroll
	extraRows int
	listed    []*matches.Match
}

func (h *home) Close() { h.home = nil }

func (h *home) Update(f *ui.Frame) {
	h.listed = h.matches.List()
	split, width := f.Wide() && f.Bounds.W >= 700, float32(ui.Page)
	if split {
		width = 1040
	}
	header, body := f.Page(width)
	if command.Help.InHeader(f, &header) {
		h.showGuide()
	}
	header.Title("BoolPool")
	if split {
		body = h.declareCoverBeside(f, body)
	}
	column := f.Column(&h.scroll, body)
	if picture := min(body.H-homeButtons-ui.Small, body.W); !split && len(h.listed) == 0 && picture >= ui.Tall {
		f.Art(column.Next(picture).Fit(1), h.cover, 0)
	}
	h.declareWaysIn(f, &column)
	h.declareMatches(f, &column)
	column.End()
	if text, ok := f.ConsumePaste(); ok {
		h.openText(text)
	}
}

// declareCoverBeside gives half of a wide page to the picture, and returns the room for the buttons and the matches.
func (h *home) declareCoverBeside(f *ui.Frame, body geom.Rect) geom.Rect {
	body.CutTop(geom.Clamp(body.H-600, 0, 2*ui.Large), 0)
	rest, picture := body.Column(0, 2, ui.Large), body.Column(1, 2, ui.Large)
	picture.H = min(picture.H, picture.W)
	f.Art(picture.Fit(1), h.cover, 0)
	if len(h.listed) == 0 {
		rest.CutTop(max(0, picture.H-homeButtons)/2, 0)
	}
	return rest
}

// wayIn is something that the home screen starts.
type wayIn struct {
	label string
	icon  *assets.Sprite
}

// declareWaysIn has the one thing to press, which is a lesson for a newcomer and after that a match: the last
// one if it is under way, or else a new one. Two rows lead to all the rest.
func (h *home) declareWaysIn(f *ui.Frame, column *ui.Column) {
	lesson, mode, interrupted := h.nextExercise(), h.usualMode(), h.interrupted()
	newcomer := len(h.listed) == 0 && h.env.Opponent == nil && lesson >= 0 && exercises[lesson].IsLesson()
	play := wayIn{h.playLabel(f, mode), assets.IconPlay}
	if interrupted != nil {
		play.label = f.T(msg.BoolpoolResumeTitle)
	}
	var plays, learns bool
	if newcomer {
		learns, plays = declareFirstAndSecond(f, column, wayIn{f.T(msg.BoolpoolLearn), assets.IconHint}, play)
	} else {
		plays, learns = declareFirstAndSecond(f, column, play, wayIn{f.T(msg.BoolpoolExercises), assets.IconHint})
	}
	switch others := f.Row(column.Next(matchRow), ui.Row{Title: f.T(msg.BoolpoolOtherWays), Detail: f.T(msg.BoolpoolOtherWaysDetail), Icon: assets.IconPeople}); {
	case others:
		h.env.Push(&otherWays{screens: h.screens})
	case plays && interrupted != nil:
		h.reopen(interrupted)
	case plays && mode == matches.Computer:
		h.playNextOpponent()
	case plays:
		newSetup(h.screens, mode).begin(f)
	case learns:
		h.env.Push(&exerciseList{screens: h.screens})
		if newcomer {
			h.env.Push(h.newExercise(lesson))
		}
	}
}

func declareFirstAndSecond(f *ui.Frame, column *ui.Column, first, second wayIn) (firstPressed, secondPressed bool) {
	firstPressed = f.Button(column.Next(ui.Tall), ui.Button{Label: first.label, Icon: first.icon, Look: ui.Primary, Default: true, Elide: true})
	secondPressed = f.Row(column.Next(ui.Tall), ui.Row{Title: second.label, Icon: second.icon})
	return firstPressed, secondPressed
}

// interrupted returns the match that was played last if it is under way, or else nil. A player who has brought a bot came to play that.
func (h *home) interrupted() *matches.Match {
	if last := h.matches.LastPlayed(); last != nil && !last.IsOver() && h.env.Opponent == nil {
		return last
	}
	return nil
}

// usualMode is how Play plays: with a friend if the last match was, and otherwise against the computer.
func (h *home) usualMode() matches.Mode {
	if last := h.matches.LastPlayed(); last != nil && h.env.Opponent == nil {
		return last.Mode
	}
	return matches.Computer
}

func (h *home) playLabel(f *ui.Frame, mode matches.Mode) string {
	switch mode {
	case matches.Together:
		return f.T(msg.BoolpoolPlayTogether)
	case matches.Apart:
		return f.T(msg.BoolpoolInvite)
	}
	return f.T(msg.BoolpoolPlayRival, lang.S("name", opponentName(f.Context, h.nextOpponent())))
}

func (h *home) declareMatches(f *ui.Frame, column *ui.Column) {
	for i, match := range h.listed {
		if i == firstRows+h.extraRows {
			if f.Button(column.Next(ui.Line), ui.Button{Label: f.T(msg.BoolpoolShowMore)}) {
				h.extraRows += firstRows
			}
			return
		}
		switch over := match.IsOver(); {
		case i == 0 && !over:
			column.Section(f.T(msg.BoolpoolUnderWay))
		case over && (i == 0 || !h.listed[i-1].IsOver()):
			column.Section(f.T(msg.BoolpoolFinished))
		}
		h.declareMatch(f, column.Next(matchRow), i)
	}
}

func (h *home) declareMatch(f *ui.Frame, r geom.Rect, index int) {
	const thumbnail = 48
	match, bin := h.listed[index], r.CutRight(ui.Touch, 0)
	title := titleOf(f.Context, match)
	if f.Row(r, ui.Row{Title: title, Detail: h.detailOf(f, match), Lead: thumbnail + ui.Small}) {
		h.reopen(match)
	}
	f.Art(geom.Rect{X: r.X + ui.Small + 2, Y: r.Center().Y - thumbnail/2 - 2, W: thumbnail, H: thumbnail}, h, index)
	// The ID keeps a double tap from also deleting the match that moves up into this place.
	if f.Button(bin, ui.Button{ID: match.ID, Name: f.T(msg.BoolpoolDeleteMatch), Value: title, Icon: assets.IconTrash, Look: ui.Quiet}) {
		h.env.Discard(title, match.Item())
	}
}

// detailOf gives a match's score, and the day when it was last played.
func (s *screens) detailOf(f *ui.Frame, match *matches.Match) string {
	score, won, points := msg.BoolpoolListScore, match.Won(), match.Position().Scores
	if match.Setup().Rounds == 1 {
		score = msg.BoolpoolListPoints
	}
	return f.T(score, lang.N("points0", points[0]), lang.N("points1", points[1]), lang.N("rounds0", won[0]), lang.N("rounds1", won[1]), lang.S("day", dayOf(f, match.Played, s.env.Now())))
}

// Paint draws the table of a listed match.
func (h *home) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	pos := h.listed[index].Position()
	castOf(h.listed[index].Seating).Still(c, h.dress(f), r, &pos)
}

// dayOf names the day of a moment: the last week in words, and the rest by date.
func dayOf(f *ui.Frame, unix int64, now time.Time) string {
	noon := func(t time.Time) time.Time { return time.Date(t.Year(), t.Month(), t.Day(), 12, 0, 0, 0, time.UTC) }
	then := time.Unix(unix, 0).In(now.Location())
	switch days := int(noon(now).Sub(noon(then)).Hours() / 24); {
	case days == 0:
		return f.T(msg.Today)
	case days == 1:
		return f.T(msg.BoolpoolYesterday)
	case days > 1 && days < 7:
		return f.T(msg.BoolpoolDaysAgo, lang.N("count", days))
	}
	var date [16]byte
	return f.Keep(then.AppendFormat(date[:0], time.DateOnly))
}
