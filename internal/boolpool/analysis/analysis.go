// Package analysis does the thinking behind BoolPool's screens: it runs a bot in
// the background, and compares the shots that a player tries in a review.
package analysis

import (
	"example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/rival"
	"example.com/recreo/internal/kit/work"
)

// Search returns the job of choosing a bot's turn.
func Search(player rival.Rival, pos boolpool.Position, seed uint64) func(*work.Task) (boolpool.Code, error) {
	return func(task *work.Task) (boolpool.Code, error) {
		code := player.Choose(pos, seed, task.Yield)
		return code, task.Err()
	}
}

// Position holds the verdicts on three shots from one position. Each is zero until there is such a shot.
type Position struct {
	Played bot.Verdict
	Best   bot.Verdict // the adviser's choice
	Tried  bot.Verdict // the shot that the player is looking at

	from   boolpool.Position
	search work.Job[boolpool.Code]
}

// Start begins on a position, with the shot that was played from it or else the zero Code.
func (p *Position) Start(from boolpool.Position, played boolpool.Code, adviser rival.Rival) {
	p.from, p.Played, p.Best = from, bot.Verdict{}, bot.Verdict{}
	if played != (boolpool.Code{}) {
		p.Played = bot.Judge(&from, played)
	}
	p.Tried = p.Played
	p.search.Start(Search(adviser, from, 0))
}

// Poll takes in the adviser's choice, and reports the call on which it becomes known.
func (p *Position) Poll() (arrived bool) {
	result, done := p.search.Take()
	if done {
		p.Best = bot.Judge(&p.from, result.Value)
	}
	return done
}

// Close ends the adviser's search.
func (p *Position) Close() { p.search.Cancel() }

// Try judges a shot. If it is the shot played or the adviser's, it gets their corner too.
func (p *Position) Try(shot boolpool.Shot) {
	switch shot {
	case p.Tried.Code.Shot:
	case p.Played.Code.Shot:
		p.Tried = p.Played
	case p.Best.Code.Shot:
		p.Tried = p.Best
	default:
		p.Tried = bot.JudgeShot(&p.from, shot)
	}
}

// Benchmark returns what the tried shot is compared with: the shot played if that
// is another, and otherwise the adviser's choice.
func (p *Position) Benchmark() (verdict *bot.Verdict, isPlayed bool) {
	if p.Played.Code == (boolpool.Code{}) || p.Tried.Code == p.Played.Code {
		return &p.Best, false
	}
	return &p.Played, true
}
