package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
)

// tally counts the rounds that each snake has won, and the draws.
type tally struct {
	wins  [2]int
	draws int
}

// duel is a round between two snakes: the player's and a rival's, or those of two players.
type duel struct {
	*play
	opponent snake.Opponent
	names    [2]lang.Message
	scores   [2]counter
	firstWin bool // the player had never beaten this rival
}

var playerNames = [...]lang.Message{msg.Green, msg.SnakePlayerTwo}

func newDuel(p *play) *duel {
	d := &duel{play: p, opponent: p.game.Setup().Opponent, names: playerNames}
	if d.opponent.IsComputer() {
		d.names = [...]lang.Message{msg.You, msg.Rival}
	}
	for i, name := range d.names {
		d.scores[i] = counter{caption: name, portrait: i, skin: p.skinFor(p.game.Setup()), target: p.game.Target()}
	}
	return d
}

func duelTitle(f *ui.Frame, opponent snake.Opponent) string {
	if opponent.IsComputer() {
		return f.T(msg.Labelled, lang.S("label", f.T(msg.Rival)), lang.S("value", strengths.name(f, opponent)))
	}
	return f.T(msg.SnakeTwoPlayers)
}

func (d *duel) title(f *ui.Frame) (title, caption string) {
	return duelTitle(f, d.opponent), summary(f, d.game.Options())
}

func (d *duel) goal(c *ui.Context) string {
	return c.T(msg.SnakeFirstTo, lang.N("count", d.game.Target()))
}

func (d *duel) declareStatus(f *ui.Frame, first, second geom.Rect) {
	for i, place := range [...]geom.Rect{first, second} {
		d.scores[i].set(f, d.game.Snake(i).Score())
		d.scores[i].declare(f, place)
	}
}

func (d *duel) declareGoals(f *ui.Frame, card goals) {
	card.heading(f, msg.SnakeRoundsWon)
	for i, name := range d.names {
		f.Art(card.row(f, f.T(name), f.Number(d.tally.wins[i])).Fit(1), d.board.Skin, i)
	}
	f.Icon(card.row(f, f.T(msg.SnakeDraws), f.Number(d.tally.draws)).Centered(28, 28), assets.SnakeBurst, 0)
}

func (d *duel) record(f *ui.Frame) {
	winner, won := d.game.Winner()
	if won {
		d.tally.wins[winner]++
	} else {
		d.tally.draws++
	}
	if won && winner == 0 && d.opponent.IsComputer() {
		d.firstWin = d.saves.winsAgainst(d.opponent) == 0
		d.saves.recordWin(d.opponent)
	}
	f.Announce(f.Dotted(f.T(d.verdict()), f.T(d.cause())))
	if won && (winner == 0 || !d.opponent.IsComputer()) {
		f.Celebrate()
	}
}

func (d *duel) verdict() lang.Message {
	switch winner, won := d.game.Winner(); {
	case !won:
		return msg.SnakeDraw
	case d.opponent.IsComputer():
		return [...]lang.Message{msg.SnakeYouWin, msg.SnakeRivalWins}[winner]
	default:
		return [...]lang.Message{msg.SnakePlayerOneWins, msg.SnakePlayerTwoWins}[winner]
	}
}

// crashesOf says what a snake other than "you" ran into.
var crashesOf = [...]lang.Message{
	snake.Wall: msg.SnakeOtherHitWall, snake.Obstacle: msg.SnakeOtherHitObstacle, snake.Body: msg.SnakeOtherHitBody, snake.OtherSnake: msg.SnakeOtherHitSnake,
}

// cause says what ended the round.
func (d *duel) cause() lang.Text {
	winner, won := d.game.Winner()
	crash, crashed := d.game.Snake(1 - winner).Crash()
	switch {
	case crash.Hazard == snake.HeadOn:
		return msg.SnakeHeadOn
	case !won && crashed:
		return msg.SnakeBothCrashed
	case !crashed:
		return msg.SnakeTargetReached
	case winner == 1 && d.opponent.IsComputer():
		return deathCauses[crash.Hazard]
	default:
		return crashesOf[crash.Hazard].With(lang.S("name", d.env.UI.T(d.names[1-winner])))
	}
}

func (d *duel) showResult() {
	card := result.Card{
		Title: d.verdict(), Remark: d.cause(),
		Score: msg.SnakeDuelScore.With(lang.N("first", d.game.Score()), lang.N("second", d.game.Snake(1).Score())),
		Body: func(f *ui.Frame, column *ui.Column) {
			declareRemark(f, column, f.T(msg.SnakeRounds, lang.N("first", d.tally.wins[0]), lang.N("second", d.tally.wins[1])))
		},
	}
	if d.firstWin {
		card.Gains = []result.Gain{{Icon: assets.IconTrophy, Text: msg.SnakeFirstWin}}
	}
	if d.game.State() == snake.Won && d.opponent.IsComputer() && d.opponent < snake.HardRival {
		card.Actions = append(card.Actions, scenes.Action{Label: msg.SnakeHarderRival, Icon: assets.IconRobot, Do: d.faceHarderRival})
	}
	card.Actions = append(card.Actions, scenes.ActionFor(command.Restart.Named(msg.PlayAgain), d.playAgain).Primary())
	result.Show(d.env, card)
}

func (d *duel) faceHarderRival() {
	setup := d.game.Setup()
	setup.Opponent++
	d.saves.changePreferences(func(chosen *preferences) { chosen.Rival = setup })
	d.tally = tally{}
	d.start(snake.Start(setup, d.env.Seed()), snake.Replay{})
}
