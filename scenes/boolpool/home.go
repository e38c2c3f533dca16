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
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
)

const (
	homeButtons = ui.Tall + 2*ui.Line + 4*ui.Small // the height of all but the tiles
	matchRow    = 68
	firstRows   = 20 // matches listed before "Show more"
)

// home offers the ways to play, and lists the matches.
type home struct {
	scenes.WidgetsOnly
	*screens
	scroll, beside ui.Scroll
	extraRows      int
	listed         []*matches.Match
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
		h.declareSplit(f, body)
	} else {
		column := f.Column(&h.scroll, body)
		tile := geom.Clamp((body.H-homeButtons)/2, 104, 260)
		if len(h.listed) > 0 {
			tile = min(tile, max(104, body.H/5))
		}
		h.declareModes(f, &column, tile)
		h.declareMatches(f, &column)
		column.End()
	}
	if text, ok := f.ConsumePaste(); ok {
		h.openText(text)
	}
}

func (h *home) declareSplit(f *ui.Frame, body geom.Rect) {
	body.CutTop(geom.Clamp(body.H-600, 0, 2*ui.Large), 0)
	tile := geom.Clamp((body.H-homeButtons)/2, 104, 222)
	left := f.Column(&h.scroll, body.Column(0, 2, ui.Large))
	h.declareModes(f, &left, tile)
	left.End()
	side := body.Column(1, 2, ui.Large)
	if len(h.listed) == 0 {
		side.H = min(side.H, 2*tile+homeButtons)
		f.Art(side.Fit(1), ui.PainterFunc(paintCover), 0)
		return
	}
	right := f.Column(&h.beside, side)
	h.declareMatches(f, &right)
	right.End()
}

// declareWayIn puts first the one thing to press: a lesson for a newcomer, and after that a match.
func (h *home) declareWayIn(f *ui.Frame, column *ui.Column) {
	play := ui.Button{Label: f.T(msg.BoolpoolPlayRival, lang.S("name", opponentName(f.Context, h.nextOpponent()))), Icon: assets.IconPlay, Elide: true}
	learn := ui.Button{Label: f.T(msg.BoolpoolExercises), Icon: assets.IconHint}
	lesson, buttons := h.nextExercise(), [...]*ui.Button{&play, &learn}
	newcomer := len(h.listed) == 0 && h.env.Opponent == nil && lesson >= 0 && exercises[lesson].IsLesson()
	if newcomer {
		learn.Label, buttons = f.T(msg.BoolpoolLearn), [...]*ui.Button{&learn, &play}
	}
	buttons[0].Look, buttons[0].Default = ui.Primary, true
	for i, height := range [...]float32{ui.Tall, ui.Line} {
		switch {
		case !f.Button(column.Next(height), *buttons[i]):
		case buttons[i] == &play:
			h.playNextOpponent()
		default:
			h.env.Push(&exerciseList{screens: h.screens})
			if newcomer {
				h.env.Push(h.newExercise(lesson))
			}
		}
	}
}

func (h *home) declareModes(f *ui.Frame, column *ui.Column, height float32) {
	h.declareWayIn(f, column)
	rows := [...]geom.Rect{column.Next(height), column.Next(height)}
	for i, mode := range matches.Modes {
		button := ui.Button{Name: f.T(modeTexts[mode].name), Value: f.T(modeTexts[mode].blurb)}
		if !f.Tile(rows[i/2].Column(i%2, 2, ui.Small), button, ui.PainterFunc(paintMode), i) {
			continue
		}
		if mode == matches.Apart {
			h.offerApart()
		} else {
			h.env.Push(newSetup(h.screens, mode))
		}
	}
	row := column.Next(ui.Line)
	if f.Button(row.Column(0, 2, ui.Small), ui.Button{Label: f.T(msg.BoolpoolJoin), Icon: assets.IconTalk}) {
		h.join()
	}
	if f.Button(row.Column(1, 2, ui.Small), ui.Button{Label: f.T(msg.Import), Icon: assets.IconDownload}) {
		h.offerImport()
	}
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
	castOf(h.listed[index].Seating).Still(c, &f.Theme, r, &pos)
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
