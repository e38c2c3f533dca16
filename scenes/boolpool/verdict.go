package boolpool

import (
	"cmp"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/analysis"
	"example.com/recreo/internal/boolpool/rival"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// adviser is the bot whose choice a review shows, with the words for that.
type adviser struct {
	rival       rival.Rival
	pin, agrees lang.Message
	against     [3]lang.Message // worse, alike and better
}

var (
	expertAdviser = adviser{
		rival.OfLevel(bot.Expert), msg.BoolpoolBotChoice, msg.BoolpoolBotAgrees,
		[...]lang.Message{msg.BoolpoolWorseThanBot, msg.BoolpoolAsGoodAsBot, msg.BoolpoolBetterThanBot},
	}
	// championAdviser is for the matches of a player's own bot.
	championAdviser = adviser{
		ladder[len(ladder)-1], msg.BoolpoolChampionChoice, msg.BoolpoolChampionAgrees,
		[...]lang.Message{msg.BoolpoolWorseThanChampion, msg.BoolpoolAsGoodAsChampion, msg.BoolpoolBetterThanChampion},
	}
)

func verdictStyle(f *ui.Frame) paint.Style {
	style := f.Theme.Body.Centered().Wrapped()
	style.Size -= 2
	return style
}

// judgement says what the tried shot does, and why it is better or worse than the shot played or the adviser's.
func (v *review) judgement(f *ui.Frame) string {
	tried := &v.shots.Tried
	if tried.Code == (pool.Code{}) {
		return f.T(msg.BoolpoolTouchMap)
	}
	said := f.T(msg.BoolpoolVerdict, lang.S("shot", reading(f, tried.Code.Shot)), lang.S("verdict", verdictOf(f, tried)))
	if benchmark, _ := v.shots.Benchmark(); benchmark.Code == (pool.Code{}) {
		return said
	}
	return sentences(f, said, v.comparison(f))
}

// comparison sets the tried shot against its benchmark, which must be known.
func (v *review) comparison(f *ui.Frame) string {
	benchmark, isPlayed := v.shots.Benchmark()
	if benchmark.Code == v.shots.Tried.Code {
		return f.T(v.adviser.agrees)
	}
	order, reason := v.shots.Tried.Against(*benchmark)
	wording, why := &v.adviser.against, reasons[reason].better
	if isPlayed {
		wording = &againstPlayed
	}
	if order < 0 {
		why = reasons[reason].worse
	}
	return f.T(wording[1+cmp.Compare(order, 0)], lang.S("reason", f.T(why)), lang.S("code", v.notes.Text(benchmark.Code)), lang.S("tried", v.notes.Text(v.shots.Tried.Code)))
}

func verdictOf(f *ui.Frame, v *bot.Verdict) string {
	gain, joint := f.T(gainNames[analysis.GainOf(v.Points, v.Wasted > 0, v.Wins)]), msg.BoolpoolAnd
	if v.Wins {
		return gain
	}
	if (v.Points > 0) == (v.Leaves != bot.Nothing) {
		joint = msg.BoolpoolBut
	}
	return f.T(joint, lang.S("gain", gain), lang.S("threat", f.T(threatNames[v.Leaves])))
}
