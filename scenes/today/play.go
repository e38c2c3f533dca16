package today

import (
	"fmt"
	"hash/fnv"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/dates"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/internal/send"
)

// play is one shared puzzle, from its opening to its result card.
type play struct {
	env    *scenes.Env
	game   *scenes.Game
	puzzle share.Puzzle
	friend *share.Result // nil if there is none to beat
	day    *dayScreen    // nil for a puzzle that is not a day's
	date   share.Day
	shared *scenes.SharedPuzzle
}

func (p *play) open() {
	p.shared = &scenes.SharedPuzzle{ID: p.id(), Puzzle: p.puzzle, Title: lang.Literal(p.game.Name), Caption: p.env.Words(p.caption), Record: p.record}
	p.shared.Send = func() { p.share(nil) }
	if p.friend != nil {
		p.shared.Rival = p.friend.Moves
	}
	p.env.EnterHere(p.game)
	p.game.Sharing.Play(p.shared)
}

func (p *play) id() string {
	if p.date != 0 {
		return p.date.String()
	}
	hash := fnv.New64a()
	hash.Write(p.puzzle)
	return fmt.Sprintf("%016x", hash.Sum64())
}

func (p *play) caption(c *ui.Context) string {
	switch {
	case p.friend != nil:
		return c.T(msg.TodayToBeat, lang.S("score", p.game.Sharing.Describe(c, *p.friend)))
	case p.date != 0:
		return dates.WithWeekday(c, p.date)
	}
	return c.T(msg.TodayFromCode)
}

func (p *play) record(moves share.Moves, helped bool) func(tryAgain func()) {
	own, err := p.game.Sharing.Rate(p.puzzle, moves, helped, share.NoYield)
	if err != nil { // The game has gone on for longer than a code can hold.
		return func(tryAgain func()) {
			p.show(result.Card{Title: msg.Done, Remark: msg.SendTooLarge}, false, tryAgain)
		}
	}
	card := result.Card{Title: msg.Solved, Score: p.words(own), Remark: p.shared.Cause, Share: func() { p.share(&own) }}
	if p.shared.Ending != nil {
		card.Title = p.shared.Ending
	} else if !own.Outcome.Solved {
		card.Title = msg.TodayNotThisTime
	}
	if p.date != 0 {
		p.enterInDiary(own, &card)
	}
	if p.friend != nil {
		p.compare(own, &card)
	}
	return func(tryAgain func()) { p.show(card, own.Outcome.Solved, tryAgain) }
}

func (p *play) words(r share.Result) lang.Text {
	return p.env.Words(func(c *ui.Context) string { return p.game.Sharing.Describe(c, r) })
}

// labelled fills the {score} of a message with a result.
func (p *play) labelled(message lang.Message, r share.Result) lang.Text {
	return p.env.Words(func(c *ui.Context) string { return c.T(message, lang.S("score", p.game.Sharing.Describe(c, r))) })
}

func (p *play) enterInDiary(own share.Result, card *result.Card) {
	diary, game := p.env.Diary, p.game.Sharing.Game
	before := diary.Own()
	best, played := before[p.date][game]
	kept := diary.Record(p.date, game, own)
	after := diary.Own()

	card.Stars = own.Outcome.Stars
	gain := func(icon *assets.Sprite, text lang.Text) {
		card.Gains = append(card.Gains, result.Gain{Icon: icon, Text: text})
	}
	switch {
	case played && !kept:
		card.Remark = p.labelled(msg.TodayYourBest, best)
	case played && best.Outcome.Solved:
		gain(assets.IconTrophy, msg.TodayNewBest)
	}
	if streak := after.Streak(p.env.Today()); streak > max(1, before.Streak(p.env.Today())) {
		gain(assets.IconFlame, msg.TodayStreak.With(lang.N("count", streak)))
	}
	if all := len(p.env.Games); after[p.date].Solved() == all && before[p.date].Solved() < all {
		gain(assets.IconCheck, msg.TodayAllDone)
	}
}

func (p *play) compare(own share.Result, card *result.Card) {
	verdict := msg.TodayFriendTied
	switch rules := p.game.Sharing.Rules; {
	case rules.Beats(own.Outcome, p.friend.Outcome):
		verdict = msg.TodayFriendBeaten
	case rules.Beats(p.friend.Outcome, own.Outcome):
		verdict = msg.TodayFriendAhead
	}
	card.Remark = p.labelled(verdict, *p.friend)
	card.Body = func(f *ui.Frame, column *ui.Column) { column.Text(f.T(msg.TodayProof), f.Theme.Caption.Centered()) }
	card.Asides = append(card.Asides, scenes.Action{Label: msg.TodayTheirMoves, Icon: assets.IconEye, Do: func() {
		p.game.Sharing.Watch(msg.TodayTheirMoves, p.puzzle, p.friend.Moves)
	}})
}

// share offers the puzzle, with the result if there is one.
func (p *play) share(own *share.Result) {
	entry := share.Entry{Game: p.game.Sharing.Game, Day: p.date, Result: own}
	if p.date == 0 {
		entry.Puzzle = p.puzzle
	}
	send.Code(p.env, share.Code{entry})
}

// show ends the card with another try and the way on. The way on is the obvious one once the puzzle is solved.
func (p *play) show(card result.Card, solved bool, tryAgain func()) {
	again, on := scenes.Action{Label: msg.TryAgain, Icon: assets.IconRestart, Do: tryAgain}, p.wayOn()
	card.Actions = []scenes.Action{again, on.Primary()}
	if !solved {
		card.Actions = []scenes.Action{on, again.Primary()}
	}
	result.Show(p.env, card)
}

func (p *play) wayOn() scenes.Action {
	if p.day == nil {
		return scenes.Action{Label: msg.Done, Do: p.env.GoToMenu}
	}
	next := p.day.unsolvedAfter(p.game)
	if next == nil {
		return scenes.Action{Label: msg.Done, Do: func() { p.env.PopTo(p.day) }}
	}
	return scenes.Action{Label: lang.Literal(next.Name), Icon: assets.IconRight, Do: func() {
		p.env.PopTo(p.day)
		p.day.play(next)
	}}
}
