package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// introduce shows a game. It begins at once, unless the player needs a word first. Then a lone
// snake waits for its first turn, beside a note on steering or on a board that is new to the player.
func (p *play) introduce(game *snake.Game, ghost snake.Replay) {
	p.show(game, ghost)
	setup := game.Setup()
	switch {
	case game.Steps() > 0:
		p.begin()
	case setup.Opponent == snake.Person:
		p.showSeats()
	case p.isNewcomer() || p.shared != nil || setup.Stage != 0 && p.progress.Get().stars(setup.Stage) == 0:
		p.state, p.teaches = briefing, p.isNewcomer()
		p.env.Frame().ScreenChanged()
		c := p.env.UI
		c.Announce(c.T(msg.Sentences, lang.S("first", p.contest.goal(c)), lang.S("second", c.T(howToStart.InUse(c)))))
	default:
		p.begin()
	}
}

// isNewcomer reports that the player has neither been shown how to steer nor ever scored.
func (s *screens) isNewcomer() bool { return !s.preferences.Get().Taught && s.saves.bests.Len() == 0 }

// leaveBriefing counts down to the game that was waiting.
func (p *play) leaveBriefing() {
	p.saves.changePreferences(func(chosen *preferences) { chosen.Taught = chosen.Taught || p.teaches })
	p.begin()
}

// A player with a mouse has a keyboard too, which steers better.
var (
	howToStart = ui.PerDevice{Touch: msg.SnakeSwipeToStart, Mouse: msg.SnakeKeyToStart, Keys: msg.SnakeKeyToStart, Gamepad: msg.SnakePadToStart}
	howToTurn  = ui.PerDevice{Touch: msg.SnakeSwipeHint, Mouse: msg.SnakeKeysHint, Keys: msg.SnakeKeysHint, Gamepad: msg.SnakePadHint}
)

// tip explains the least familiar thing on a board, or is "".
func tip(game *snake.Game) lang.Message {
	switch {
	case game.Setup().Custom == nil:
		return stageTips[game.Setup().Stage]
	case len(game.Hedgehogs()) > 0 && len(game.Portals()) > 0:
		return msg.SnakeTipBoth
	case len(game.Hedgehogs()) > 0:
		return msg.SnakeTipHedgehog
	case len(game.Portals()) > 0:
		return msg.SnakeTipPortal
	case game.Wraps():
		return msg.SnakeTipEdges
	}
	return msg.SnakeTipRocks
}

// declareBriefing sets the note in r. If that is too low for it, it reaches up over the board.
func (p *play) declareBriefing(f *ui.Frame, r geom.Rect) {
	const picture = 48
	goal, words, prompt := p.contest.goal(f.Context), "", f.T(howToStart.InUse(f.Context))
	// A first stage has nothing to crash into, so its tip can wait until steering has been learnt.
	if tip := tip(p.game); tip != "" && (!p.teaches || p.shared != nil) {
		words = f.T(tip)
	}
	width := r.W - 2*ui.Gap
	goalStyle, wordsStyle, promptStyle := f.Theme.Body.Strong().Wrapped(), f.Theme.Caption.In(f.Theme.Ink).Wrapped(), f.Theme.Caption.Strong().In(f.Theme.Deep).Wrapped()
	if r.H < 2*ui.Tall { // so that it hides as little of the board as it can
		goalStyle.Size = f.Theme.Caption.Size
	}
	goalHeight, promptHeight := goalStyle.Height(goal, width), max(ui.Large+ui.Small, promptStyle.Height(prompt, width-picture-ui.Small))
	wordsHeight := wordsStyle.Height(words, width) * ui.OneIf(words != "")
	height := goalHeight + wordsHeight + promptHeight + 2*ui.Tiny + 2*ui.Gap
	card := geom.Rect{X: r.X, Y: min(r.Y, r.Bottom()-height), W: r.W, H: height}
	f.Sheet(card)
	r = card.Inset(ui.Gap)
	f.Label(r.CutTop(goalHeight, ui.Tiny), goal, goalStyle)
	if words != "" {
		f.Label(r.CutTop(wordsHeight, ui.Tiny), words, wordsStyle)
	}
	declareHowToSteer(f, r.CutLeft(picture, ui.Small))
	f.Label(r, prompt, promptStyle)
}

// showSeats tells two players who steers with what, and waits until both are ready.
func (p *play) showSeats() {
	p.state, p.hasCard = seating, true
	p.env.Show(&scenes.Dialog{
		Title: msg.SnakeHowToSteer, Aside: true, Body: declareSeats,
		Actions: []scenes.Action{{Label: msg.Start, Icon: assets.IconPlay, Look: ui.Primary, Do: p.begin}},
	})
}

const keysHeight = 54

var playerKeys = [...]ui.PainterFunc{paintWASD, paintKeys}

// declareSeats says who steers with what.
func declareSeats(f *ui.Frame, column *ui.Column) {
	halves := [...]lang.Message{msg.SnakeLowerHalf, msg.SnakeUpperHalf}
	if f.Wide() {
		halves = [...]lang.Message{msg.SnakeLeftHalf, msg.SnakeRightHalf}
	}
	for i, keys := range playerKeys {
		r := column.Next(keysHeight + 2*ui.Small)
		f.Plate(r, f.Theme.Wash)
		r = r.InsetXY(ui.Small, ui.Tiny)
		f.Art(r.CutLeft(36, ui.Small).Fit(1), boardview.Plain, i)
		f.Art(r.CutRight(1.5*keysHeight, ui.Tiny).Fit(1.5), keys, 0)
		f.Heading(r.CutTop(22, 0), f.T(playerNames[i]), f.Theme.Body.Strong())
		f.Label(r, f.T(halves[i]), f.Theme.Caption.Wrapped())
	}
}
