package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/internal/sokoban/sharing"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/internal/send"
)

// victory is a win, and how far its celebration has got.
type victory struct {
	gains              []result.Gain
	next               place
	cheered, cardShown bool
	delay              result.Delay
	showShared         func(tryAgain func()) // shows the card of a shared level
}

// win keeps the solution at once, before the robot has acted it out.
func (p *play) win() {
	helped := p.attempt.Help != saves.NoHelp
	if p.shared != nil {
		p.victory = &victory{showShared: p.shared.Record(sharing.PackMoves(p.game.Played()), helped)}
		p.save()
		return
	}
	solution := saves.LURD(p.game.Played().String())
	found := saves.Best{ByMoves: solution, ByPushes: solution}
	if helped {
		found = saves.Best{Helped: solution}
	}
	p.victory = &victory{gains: p.record(found)}
	p.save()
	title, _ := p.headings(p.env.UI)
	p.saves.AddWin(saves.Win{At: p.env.Now().Unix(), Key: p.key, Title: title, Moves: p.game.Moves(), Pushes: p.game.Pushes(), Helped: helped})
	p.saves.EraseReverse(p.key)
	p.saves.Unmark(p.bookmark())
	if p.list != nil {
		p.victory.next = p.after(p.place)
	}
	if p.victory.next.list != nil {
		next := p.victory.next.puzzle()
		p.saves.Mark(next.bookmark())
	}
}

// celebrate lets the robot jump for joy before the card comes up.
func (p *play) celebrate(f *ui.Frame) {
	v := p.victory
	if v == nil || !p.won() {
		return
	}
	if !v.cheered {
		v.cheered = true
		v.delay.Start()
		f.Play(assets.SoundWin)
		f.Announce(f.T(msg.SokobanSolvedIn, lang.S("score", score(f.Context, p.game.Moves(), p.game.Pushes()))))
		if p.attempt.Help == saves.NoHelp {
			f.Celebrate()
		}
	}
	if !v.delay.Due(f) {
		return
	}
	v.cardShown = true
	if p.shared != nil {
		v.showShared(p.startAfresh)
	} else {
		result.Show(p.env, p.resultCard(f))
	}
}

func (p *play) resultCard(f *ui.Frame) result.Card {
	card := result.Card{
		Title:     msg.SokobanSolvedHelped,
		Score:     lang.Literal(score(f.Context, p.game.Moves(), p.game.Pushes())),
		Gains:     p.victory.gains,
		Share:     send.Result(p.env, share.Sokoban, p.packed(), sharing.PackMoves(p.game.Played()), p.attempt.Help != saves.NoHelp),
		Actions:   []scenes.Action{scenes.ActionFor(command.Restart.Named(msg.PlayAgain), p.startAfresh)},
		Shortcuts: []scenes.Action{scenes.ActionFor(command.Undo, func() { p.Seek(p.game.Moves() - 1) })},
	}
	switch p.attempt.Help {
	case saves.Solver:
		if p.keepsRecords() {
			card.Remark = msg.SokobanNoRecord
		}
	case saves.Pasted:
		card.Remark = msg.SokobanPastedNoRecord
		card.Actions = append(card.Actions, scenes.Action{Label: msg.SokobanClaim, Do: func() {
			p.attempt.Help = saves.NoHelp
			p.win()
		}})
	default:
		card.Title, card.Stars = msg.Solved, saves.Stars(p.game.Pushes(), p.currentPar())
	}
	source := p.source()
	switch par := p.currentPar(); {
	case card.Stars == 0:
	case p.game.Pushes() < par:
		card.Remark = msg.SokobanUnderPar
	case card.Stars == 3:
		card.Remark = msg.SokobanAtPar
	default:
		card.Remark = msg.SokobanAimForPar.With(lang.N("count", par))
	}
	if source.LessonIn("") != "" {
		card.Body = func(f *ui.Frame, column *ui.Column) {
			column.Text(source.LessonIn(string(f.Language)), f.Theme.Body.Strong().In(f.Theme.Deep).Centered().Elided())
		}
	}
	card.Actions = append(card.Actions, scenes.Action{Label: p.onwards(), Look: ui.Primary, Keys: nextLevel.Keys, Do: p.goOn})
	return card
}

func score(c *ui.Context, moves, pushes int) string {
	return c.Dotted(c.T(msg.SokobanMoveCount, lang.N("count", moves)), c.T(msg.SokobanPushCount, lang.N("count", pushes)))
}

// onwards names what goOn does.
func (p *play) onwards() lang.Message {
	switch {
	case p.victory.next.list == nil && !p.isRandom():
		return msg.Done
	case p.victory.next.list != p.list:
		return msg.SokobanNextPack
	}
	return msg.SokobanNextLevel
}

func (p *play) goOn() {
	switch next := p.victory.next; {
	case p.isRandom():
		p.generate(p.difficulty, p.switchTo)
	case next.list != nil:
		p.goTo(next)
	default:
		p.env.Pop()
	}
}
