package boolpool

import (
	"cmp"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
)

func sentences(f *ui.Frame, first, second string) string {
	return f.T(msg.Sentences, lang.S("first", first), lang.S("second", second))
}

// nameOf returns the name that the player gave a match, or else the opponent's or the way of playing.
func nameOf(c *ui.Context, match *matches.Match) string {
	switch match.Mode {
	case matches.Computer:
		return cmp.Or(match.Name, opponentName(c, match.Seating))
	case matches.Apart:
		return cmp.Or(match.Name, match.Names[match.Seat.Other()], c.T(msg.BoolpoolModeApart))
	}
	return cmp.Or(match.Name, c.T(modeTexts[match.Mode].name))
}

func aimAdvice(f *ui.Frame, pullBack bool) lang.Message {
	drag := msg.BoolpoolDragAdvice
	if pullBack {
		drag = msg.BoolpoolPullAdvice
	}
	return ui.PerDevice{Touch: drag, Mouse: drag, Keys: msg.BoolpoolKeysAdvice, Gamepad: msg.BoolpoolPadAdvice}.InUse(f.Context)
}

// cornerAdvice names the corner that a code chooses, after a shot that gives a choice.
func cornerAdvice(f *ui.Frame, outcome pool.Outcome, code pool.Code) string {
	corner := outcome.Natural
	if code.Forced {
		corner = outcome.Forced
	}
	return f.T(msg.BoolpoolBetterCorner, lang.S("corner", f.T(cornerNames[corner])))
}

func titleOf(c *ui.Context, match *matches.Match) string {
	return c.Dotted(nameOf(c, match), stateOf(c, match.Match, match.Seating))
}

// stateOf says whose turn it is, or who has won.
func stateOf(c *ui.Context, match *pool.Match, seating matches.Seating) string {
	person, yours, theirs := match.Position().Shooter, msg.BoolpoolYourTurn, msg.BoolpoolTurnOf
	if winner, won := match.Result().Winner(); won {
		person, yours, theirs = winner, msg.BoolpoolYouWon, msg.BoolpoolWon
	} else if match.Result() == pool.Drawn {
		return c.T(msg.BoolpoolDrawn)
	}
	if seating.IsYou(person) {
		return c.T(yours)
	}
	return c.T(theirs, who(c, seating, person))
}

func bestOf(f *ui.Frame, rounds int) string { return f.T(msg.BoolpoolBestOf, lang.N("count", rounds)) }

func reading(f *ui.Frame, shot pool.Shot) string {
	return f.T(msg.BoolpoolReading, lang.N("power", shot.Power), lang.N("degrees", shot.Direction))
}

// describe gives a position in words, for screen readers.
func describe(f *ui.Frame, seating matches.Seating, pos *pool.Position) string {
	targets := ""
	for corner := range pool.CornerCount {
		if pos.Targets.Has(corner) && targets == "" {
			targets = f.T(cornerNames[corner])
		} else if pos.Targets.Has(corner) {
			targets = f.T(msg.List, lang.S("first", targets), lang.S("second", f.T(cornerNames[corner])))
		}
	}
	whole := func(length pool.Fixed) pool.Fixed { return (length + pool.Unit/2) / pool.Unit }
	p0, p1 := pos.People[pool.P0], pos.People[pool.P1]
	return f.T(msg.BoolpoolPosition, lang.S("name0", personName(f.Context, seating, pool.P0)), lang.S("name1", personName(f.Context, seating, pool.P1)),
		lang.N("x0", whole(p0.X)), lang.N("y0", whole(p0.Y)), lang.N("x1", whole(p1.X)), lang.N("y1", whole(p1.Y)),
		lang.S("targets", cmp.Or(targets, f.T(msg.BoolpoolNoTargets))), lang.N("width", pos.Table.Width), lang.N("height", pos.Table.Height))
}

// spell gives a word for each symbol of a code, to say it over a poor line.
func spell(f *ui.Frame, code string) string {
	var room [128]byte
	return f.Keep(chat.AppendSpelling(room[:0], code, f.T(msg.BoolpoolSpelling)))
}
