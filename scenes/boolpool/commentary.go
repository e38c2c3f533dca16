package boolpool

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/analysis"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// matchView is a match as the screen shows it, and all that is said about it. It changes nothing in the match.
type matchView struct {
	match  *matches.Match
	shown  matches.Standing // it stays as it was while a shot runs
	table  tableview.Table
	board  geom.Rect
	score  scoreboard
	notes  analysis.Notes
	banner float32 // how far it has come in
}

// showsAim reports whether a shot is being aimed or run.
func (v *matchView) showsAim() bool {
	phase := v.match.Phase()
	return v.table.Running() || phase == matches.Aiming || phase == matches.ComputersTurn
}

// showsCode reports whether the last shot is the player's, and may still have to be passed on.
func (v *matchView) showsCode() bool {
	_, _, count := v.match.CodesToSend()
	return count > 0 && !v.table.Running()
}

// panelHeight is the same in every phase of a match, so that the board never has to move out of the way.
func (v *matchView) panelHeight(withCoach bool) float32 {
	height := float32(leastPanel)
	switch v.match.Mode {
	case matches.Apart:
		height = codeCard + panelRow
	case matches.Practice:
		height += panelRow
	}
	if withCoach {
		height += panelRow
	}
	return height
}

func (v *matchView) titles(f *ui.Frame) (title, caption string) {
	title, caption = f.T(msg.BoolpoolRound, lang.N("number", v.shown.Round)), bestOf(f, v.match.Setup().Rounds)
	switch {
	case v.match.Mode == matches.Practice:
		return nameOf(f.Context, v.match), f.T(msg.BoolpoolShots, lang.N("count", v.match.Len()))
	case v.match.Mode == matches.Computer || v.match.Name != "":
		return title, f.Dotted(caption, nameOf(f.Context, v.match))
	}
	return title, caption
}

func (v *matchView) declarePrompt(f *ui.Frame, r geom.Rect, aimReading string, pullBack bool) {
	style, small := f.Theme.Heading.Centered(), f.Theme.Caption.Centered().Wrapped()
	advice := v.advice(f, pullBack)
	below := small.Height(advice, r.W)
	if promptLine+below > r.H+ui.Tiny {
		advice, below = "", 0
	}
	r = r.Centered(r.W, promptLine+below)
	line := r.CutTop(promptLine, 0)
	if aimReading != "" {
		strong := f.Theme.Body.Strong().In(f.Theme.Deep).FlushRight()
		f.Label(line.CutRight(strong.Width(aimReading), ui.Small), aimReading, strong)
		style.Align, small.Align = paint.Left, paint.Left
	}
	f.Heading(line, v.headline(f), style.Elided())
	f.Label(r, advice, small)
}

// headline says what is going on.
func (v *matchView) headline(f *ui.Frame) string {
	switch phase := v.match.Phase(); {
	case v.table.Running():
		return f.T(msg.BoolpoolShoots, who(f.Context, v.match.Seating, v.shown.Position.Shooter))
	case phase == matches.ChoosingCorner:
		return f.T(msg.BoolpoolChooseCorner)
	case phase == matches.RoundOver: // The banner says who has won.
		return f.T(v.tally())
	case phase == matches.ComputersTurn:
		return f.T(msg.BoolpoolThinking, who(f.Context, v.match.Seating, v.shown.Position.Shooter))
	}
	return stateOf(f.Context, v.match.Match, v.match.Seating)
}

// advice tells of the last shot, or says what to do.
func (v *matchView) advice(f *ui.Frame, pullBack bool) string {
	last, _ := v.match.Last()
	switch phase := v.match.Phase(); {
	case v.table.Running():
		return ""
	case phase == matches.ChoosingCorner:
		return f.T(msg.BoolpoolChooseAdvice)
	case phase == matches.FriendsTurn:
		return f.T(msg.BoolpoolListenAdvice, who(f.Context, v.match.Seating, v.match.Seat.Other()))
	case phase == matches.Aiming && v.match.LastWasEntered():
		return f.T(msg.BoolpoolCompareAdvice, who(f.Context, v.match.Seating, last.Before.Shooter), lang.S("code", v.notes.TurnText(last)))
	case v.match.Len() >= 2 || v.match.Len() == 1 && phase != matches.Aiming:
		return v.lastShot(f.Context)
	case phase != matches.Aiming:
		return ""
	}
	return f.T(aimAdvice(f, pullBack))
}

// lastShot says what the last turn came to. Only two who play apart have a use for its code.
func (v *matchView) lastShot(c *ui.Context) string {
	last, _ := v.match.Last()
	if v.match.Mode == matches.Apart {
		return shotLine(c, v.match.Seating, &v.notes, last)
	}
	return c.T(msg.BoolpoolLastOutcome, who(c, v.match.Seating, last.Before.Shooter), lang.S("outcome", c.T(gainNames[v.notes.Gain(last)])))
}

// shotLine says in short who played a turn, its code and what it came to.
func shotLine(c *ui.Context, seating matches.Seating, notes *analysis.Notes, turn pool.Turn) string {
	return c.T(msg.BoolpoolLastShot, who(c, seating, turn.Before.Shooter), lang.S("shot", notes.TurnText(turn)), lang.S("outcome", c.T(gainNames[notes.Gain(turn)])))
}

// tally returns the rounds won, or the points in a match of one round, as a message and its arguments.
func (v *matchView) tally() (name lang.Message, first, second lang.Arg) {
	name, scores := msg.BoolpoolRoundsTally, v.shown.Won
	if v.match.Setup().Rounds == 1 {
		name, scores = msg.BoolpoolPointsTally, v.shown.Position.Scores
	}
	return name, lang.N("score0", scores[pool.P0]), lang.N("score1", scores[pool.P1])
}

// verdict says who has won the round or the match, as a message and its argument.
func (v *matchView) verdict(c *ui.Context) (lang.Message, lang.Arg) {
	drawn, yours, theirs := msg.BoolpoolRoundDrawn, msg.BoolpoolYouWinRound, msg.BoolpoolWinsRound
	if v.match.IsOver() {
		drawn, yours, theirs = msg.BoolpoolMatchDrawn, msg.BoolpoolYouWinMatch, msg.BoolpoolWinsMatch
	}
	winner, won := v.match.Winner()
	switch {
	case !won:
		return drawn, who(c, v.match.Seating, winner)
	case v.match.IsYou(winner):
		return yours, who(c, v.match.Seating, winner)
	}
	return theirs, who(c, v.match.Seating, winner)
}

// turnReport tells a screen reader of the turn that has just been shown.
func (v *matchView) turnReport(f *ui.Frame) string {
	next := v.headline(f)
	switch v.match.Phase() {
	case matches.ChoosingCorner:
		shot, outcome := v.match.PendingShot()
		gain := f.T(gainNames[analysis.GainOf(outcome.Points(), true, false)])
		return sentences(f, f.T(msg.BoolpoolLastShot, who(f.Context, v.match.Seating, v.shown.Position.Shooter), lang.S("shot", reading(f, shot)), lang.S("outcome", gain)), next)
	case matches.RoundOver, matches.MatchOver:
		next = f.T(v.verdict(f.Context))
	}
	last, _ := v.match.Last()
	said := f.T(msg.BoolpoolTurnReport, who(f.Context, v.match.Seating, last.Before.Shooter), lang.S("code", v.notes.TurnText(last)), lang.S("shot", reading(f, last.Code.Shot)),
		lang.S("outcome", f.T(gainNames[v.notes.Gain(last)])), lang.N("points0", last.After.Scores[pool.P0]), lang.N("points1", last.After.Scores[pool.P1]), lang.S("next", next))
	if v.match.Mode == matches.Apart {
		return f.T(msg.BoolpoolAndCheckWord, lang.S("text", said), lang.S("word", last.CheckWord))
	}
	return said
}

// declareBanner names the winner of a round, across the table.
func (v *matchView) declareBanner(f *ui.Frame) {
	if v.table.Running() || v.match.Phase() != matches.RoundOver {
		v.banner = 0
		return
	}
	f.Advance(&v.banner, 0.4)
	style, text := f.Theme.Title.In(f.Theme.OnAccent).Centered().Wrapped(), f.T(v.verdict(f.Context))
	style.Size = geom.Clamp(v.board.W/14, 14, 36)
	width := min(style.Width(text)+2*style.Size, max(v.board.W-ui.Large, 150))
	r := geom.Around(v.board.At(0.5, emptiestBand(&v.shown.Position)), width, style.Height(text, width-style.Size)+style.Size)
	r.Y += ui.Large * (1 - ui.Overshoot(v.banner))
	f.Plate(r.Move(0, ui.Tiny), ui.Shade(ui.Amber.Fill()).Alpha(3*v.banner))
	f.Plate(r, ui.Amber.Fill().Alpha(3*v.banner))
	f.Heading(r.InsetXY(style.Size/2, 0), text, style.In(style.Color.Alpha(3*v.banner)))
}

// emptiestBand returns how far down the table, as a share, a banner hides the people least.
func emptiestBand(pos *pool.Position) (best float32) {
	const enough = 0.24 // At this distance a person is clear of the banner.
	widest := float32(-1)
	for _, down := range [...]float32{0.5, 0.33, 0.67, 0.18, 0.82} {
		gap := float32(enough)
		for _, person := range pos.People {
			gap = min(gap, geom.Abs(float32(person.Y.Float())/float32(pos.Table.Height)-down))
		}
		if gap > widest {
			best, widest = down, gap
		}
	}
	return best
}
