package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
)

// showResult opens the card that ends a match.
func (p *play) showResult() {
	p.result.Stop()
	title, winner := p.verdict(p.env.UI)
	tally, first, second := p.tally()
	card := result.Card{Title: title.With(winner), Stars: p.starsFor(p.match), Score: tally.With(first, second), Body: p.declareResult}
	if won := p.matches.Tally(p.match.Seating); won != [2]int{} {
		card.Remark = msg.BoolpoolAllMatches.With(lang.N("won0", won[pool.P0]), lang.N("won1", won[pool.P1]))
	}
	again := scenes.ActionFor(command.Restart.Named(msg.PlayAgain), func() { p.start(matches.Rematch(p.match.Match), p.match.Seating, false) })
	card.Actions = []scenes.Action{{Label: msg.BoolpoolReview, Icon: assets.IconEye, Do: p.review}, again}
	if next := p.nextOpponent(); p.wonOnLadder() && next.Rival != p.match.Rival {
		label := msg.BoolpoolPlayRival.With(lang.S("name", opponentName(p.env.UI, next)))
		card.Actions = append(card.Actions, scenes.Action{Label: label, Icon: assets.IconPlay, Keys: command.Next.Keys, Do: p.playNextOpponent})
	}
	if !p.showsCode() { // Otherwise Enter copies the code.
		card.Actions[len(card.Actions)-1].Look = ui.Primary
	}
	result.Show(p.env, card)
}

func (p *play) wonOnLadder() bool {
	winner, won := p.match.Winner()
	return won && p.match.Mode == matches.Computer && p.match.Rival != "" && winner == p.match.Seat
}

// declareResult tells of the last shot. Two who play apart still need its code and check word.
func (p *play) declareResult(f *ui.Frame, column *ui.Column) {
	if p.showsCode() {
		p.declareCodeToSend(f, column.Next(codeCard))
	} else {
		column.Text(p.lastShot(f.Context), f.Theme.Body.In(f.Theme.Muted).Centered())
	}
	if p.match.Mode == matches.Apart {
		f.Stat(column.Next(ui.Line), f.T(msg.BoolpoolCheckWord), p.match.CheckWord())
	}
	if p.match.Coached() && p.coach.advice.HasBetter() {
		p.coach.declare(f, p.env, column.Next(ui.Tall))
	}
}
