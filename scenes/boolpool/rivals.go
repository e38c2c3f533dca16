package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/boolpool/rival"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

var ladder = rival.Ladder()

// character is what the screens add to a rival.
type character struct {
	look  tableview.Look
	habit lang.Message
}

var characters = map[rival.ID]character{
	rival.Wobble:   {tableview.Look{Skin: 0xBFE39BFF, Features: assets.PoolWobble}, msg.BoolpoolHabitWobble},
	rival.Kaboom:   {tableview.Look{Skin: 0xF7D154FF, Features: assets.PoolKaboom}, msg.BoolpoolHabitKaboom},
	rival.Ricochet: {tableview.Look{Skin: 0xA5E3DCFF, Features: assets.PoolRicochet}, msg.BoolpoolHabitRicochet},
	rival.Magpie:   {tableview.Look{Skin: 0xE9E6F2FF, Features: assets.PoolMagpie}, msg.BoolpoolHabitMagpie},
	rival.Barnacle: {tableview.Look{Skin: 0xD9A577FF, Features: assets.PoolBarnacle}, msg.BoolpoolHabitBarnacle},
	rival.Foxtrot:  {tableview.Look{Skin: 0xF2B04FFF, Features: assets.PoolFoxtrot}, msg.BoolpoolHabitFoxtrot},
	rival.Abacus:   {tableview.Look{Skin: 0xCDB8F0FF, Features: assets.PoolAbacus}, msg.BoolpoolHabitAbacus},
	rival.Champion: {tableview.Look{Skin: 0xB98158FF, Features: assets.PoolChampion}, msg.BoolpoolHabitChampion},
}

// nextOpponent returns who Play starts a match against: the player's own bot if
// the game was started with one, and otherwise the next rival on the ladder.
func (s *screens) nextOpponent() matches.Seating {
	if own := s.env.Opponent; own != nil {
		return matches.Seating{Mode: matches.Computer, Bot: own.Name}
	}
	return s.matches.NextOnLadder()
}

// playNextOpponent starts a match with no set-up.
func (s *screens) playNextOpponent() {
	seating, setup := s.nextOpponent(), pool.Setup{Rules: pool.StandardRules(), Rounds: usualRounds}
	if seating.PrefersGentleTable() {
		setup.Rules = coach.GentleRules()
	}
	if match, err := pool.NewMatch(setup); s.env.Succeeded(err) {
		s.start(match, seating, false)
	}
}

// declareRivals offers the ladder, with the player's record against each rival, and the three plain levels.
func (s *screens) declareRivals(f *ui.Frame, column *ui.Column, seating *matches.Seating) {
	const perRow, height = 4, 88
	column.Section(f.T(msg.Rival))
	var row geom.Rect
	for i, r := range ladder {
		if i%perRow == 0 {
			row = column.Next(height)
		}
		won, lost := s.matches.Against(r)
		record := f.T(msg.BoolpoolWonLost, lang.N("won", won), lang.N("lost", lost))
		place := row.Column(i%perRow, perRow, ui.Tiny)
		if f.Tile(place, ui.Button{Name: r.Name, Value: record, Selected: seating.Rival == r.ID}, ui.PainterFunc(paintRival), i) {
			*seating = seating.Against(r)
		}
		if won+lost > 0 {
			place.CutBottom(ui.Small, 0)
			f.Label(place.CutBottom(14, 0), f.T(msg.BoolpoolScorePair, lang.N("first", won), lang.N("second", lost)), f.Theme.Caption.Centered())
		}
	}
	chosen, blurb := int(seating.Level), levelTexts[seating.Level].blurb
	if seating.Rival != "" {
		chosen, blurb = -1, characters[seating.Rival].habit
	}
	column.Text(f.T(blurb), f.Theme.Caption)
	column.Section(f.T(msg.BoolpoolLevel))
	names := [...]string{f.T(levelTexts[bot.Beginner].name), f.T(levelTexts[bot.Greedy].name), f.T(levelTexts[bot.Expert].name)}
	if level := f.Choice(column.Next(ui.Line), f.T(msg.BoolpoolLevel), chosen, names[:]...); level != chosen {
		seating.Rival, seating.Level = "", bot.Level(level)
	}
}

func paintRival(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	r = r.InsetXY(2, ui.Tiny)
	r.CutBottom(14, 0) // for the record
	c.Text(ladder[index].Name, r.CutBottom(18, 0), f.Theme.Caption.Strong().In(f.Theme.Ink).Centered())
	tableview.Cast{characters[ladder[index].ID].look}.Portrait(c, r, pool.P0, tableview.Calm, 0)
}
