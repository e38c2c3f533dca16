package snake

import (
	"unicode"

	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/result"
)

// nameEntry is the card after a game for points. A score above 0 is already in the table, and typing names it.
type nameEntry struct {
	*scoreRun
	dialog *scenes.Dialog
	name   ui.Field
}

var deathCauses = [...]lang.Message{
	snake.Wall: msg.SnakeHitWall, snake.Obstacle: msg.SnakeHitObstacle, snake.Body: msg.SnakeHitBody,
	snake.OtherSnake: msg.SnakeHitRival, snake.HeadOn: msg.SnakeHeadOn, snake.Door: msg.SnakeHitDoor, snake.Spines: msg.SnakeHitHedgehog,
}

func (r *scoreRun) outcome() (title, cause lang.Message) {
	if crash, dead := r.game.Crash(); dead {
		return msg.SnakeGameOver, deathCauses[crash.Hazard]
	}
	return msg.SnakeYouWin, msg.SnakeWon
}

// againstBest says how the score compares with the best before this game.
func (r *scoreRun) againstBest() lang.Text {
	lead, best := r.game.Score()-r.bestBefore, lang.N("best", r.bestBefore)
	switch {
	case r.bestBefore == 0 && lead == 0:
		return msg.SnakeNoBestYet
	case r.bestBefore == 0:
		return nil // New best says it all.
	case lead > 0:
		return msg.SnakeAboveBest.With(lang.N("count", lead), best)
	case lead == 0:
		return msg.SnakeLevelWithBest
	default:
		return msg.SnakeBelowBest.With(lang.N("count", -lead), best)
	}
}

func (r *scoreRun) showResult() {
	entry := &nameEntry{scoreRun: r}
	entry.name.SetText(tidyName(r.preferences.Get().Name))
	entry.name.SelectAll()
	title, cause := r.outcome()
	comparison := r.againstBest()
	card := result.Card{
		Title: title, Score: msg.SnakeScored.With(lang.N("score", r.game.Score())), Remark: cause,
		Body: func(f *ui.Frame, column *ui.Column) {
			if comparison != nil {
				declareRemark(f, column, f.T(comparison))
			}
			if !r.ghost.IsZero() && !r.beatGhost() {
				declareRemark(f, column, f.T(msg.SnakeGhostScored, lang.N("score", r.ghost.Score())))
			}
			entry.declare(f, column)
		},
		Actions: []scenes.Action{{Label: msg.SnakeSaveScore, Icon: assets.IconTrophy, Do: entry.showTable}},
	}
	if best := r.bestGhost(r.game.Setup()); !best.IsZero() && r.ghost.IsZero() {
		card.Actions = append(card.Actions, scenes.Action{Label: msg.SnakeRaceBest, Icon: assets.SnakeGhost, Do: func() { r.start(startOf(best), best) }})
	}
	// Play again has no letter here, since letters spell the name.
	card.Actions = append(card.Actions, scenes.Action{Label: msg.PlayAgain, Icon: assets.IconRestart, Look: ui.Primary, Do: r.playAgain})
	if r.game.Score() > 0 {
		card.Share = r.sender(r.game.Replay())
	}
	if r.beatBest() {
		card.Gains = append(card.Gains, result.Gain{Icon: assets.IconTrophy, Text: msg.SnakeNewBest})
	}
	if r.beatGhost() {
		card.Gains = append(card.Gains, result.Gain{Icon: assets.SnakeGhost, Text: msg.SnakeBeatGhost})
	}
	entry.dialog = result.Show(r.env, card)
}

func declareRemark(f *ui.Frame, column *ui.Column, text string) {
	column.Text(text, f.Theme.Body.In(f.Theme.Muted).Centered())
}

func (r *nameEntry) declare(f *ui.Frame, column *ui.Column) {
	edit := f.Field(column.Next(ui.Line), ui.TextField{Name: f.T(msg.Name), Placeholder: f.T(msg.YourName), Limit: maxName}, &r.name)
	if letter := f.In.Char; unicode.IsLetter(letter) && f.In.Typed(letter) {
		r.name.SetText(string(unicode.ToUpper(letter)))
		f.FocusLast()
		edit.Changed = true
	}
	switch {
	case edit.Changed:
		r.saves.changePreferences(func(chosen *preferences) { chosen.Name = tidyName(r.name.Text()) })
		r.saves.putScore(r.scoreID, r.game)
	case edit.Submitted:
		r.dialog.Finish(r.showTable)
	}
}

// showTable opens the table at the score, over a card to come back to.
func (r *nameEntry) showTable() {
	r.saves.putScore(r.scoreID, r.game)
	r.showResult()
	r.openScores(r.game.Setup(), r.scoreID)
}
