package rival

import (
	"example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/lookahead"
)

// ChooseFine is Choose for any rules. Under Heavy ones, the expert and the rivals
// from it upwards go on to try every fraction of the whole shot that they chose.
func (r Rival) ChooseFine(p boolpool.Position, seed uint64, pause lookahead.Pause) boolpool.FineCode {
	whole := r.Choose(p, seed, pause)
	isChampion := r.player == player(champion{})
	if !p.Heavy || !isChampion && r.player != player(level(bot.Expert)) {
		return boolpool.FineCode{Code: whole}
	}
	chosen, best := boolpool.FineCode{Code: whole}, bot.Judge(&p, whole)
	for i := 1; i < 10*len(boolpool.Letters) && !best.Wins && (pause == nil || pause()); i++ {
		fraction := boolpool.Fraction{Tenths: i % 10, Nineteenths: i / 10}
		finer := p.WithFraction(fraction)
		verdict := bot.JudgeShot(&finer, whole.Shot)
		// The champion has looked further ahead than a verdict does, so fewer replies alone do not change its mind.
		if order, reason := verdict.Against(best); order > 0 && (!isChampion || reason != bot.FewerReplies) {
			chosen, best = boolpool.FineCode{Code: verdict.Code, Fraction: fraction}, verdict
		}
	}
	return chosen
}
