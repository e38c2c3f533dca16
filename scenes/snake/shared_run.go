package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/snake/sharing"
)

// sharedRun is an attempt at a shared puzzle. It earns nothing among Snake's own scores and stages.
type sharedRun struct {
	*play
	clock         *stageClock // nil for a run for points
	score, second counter
	rivalScore    int
	showCard      func(tryAgain func())
}

func newSharedRun(p *play) *sharedRun {
	r := &sharedRun{play: p, score: scoreCounter, second: bestCounter}
	if p.game.Target() > 0 {
		r.clock = newStageClock(p.game)
	}
	r.second.value = p.saves.best(p.game.Setup())
	if !p.ghost.IsZero() {
		r.second, r.rivalScore = ghostCounter, sharing.OutcomeOf(p.ghost.Resume()).Score
	}
	return r
}

func (r *sharedRun) title(f *ui.Frame) (title, caption string) {
	return f.T(r.shared.Title), f.T(r.shared.Caption)
}

func (r *sharedRun) declareStatus(f *ui.Frame, first, second geom.Rect) {
	if r.clock != nil {
		r.clock.declare(f, first, second)
		return
	}
	r.score.set(f, r.game.Score())
	r.second.set(f, max(r.second.value, r.board.GhostScore()))
	r.score.declare(f, first)
	r.second.declare(f, second)
}

func (r *sharedRun) declareGoals(f *ui.Frame, card goals) {
	if r.clock != nil && r.clock.stage.TimeLimit > 0 {
		r.clock.declareStarTimes(f, &card)
		f.Icon(card.row(f, f.T(msg.UiStars, lang.N("count", 1)), inSeconds(f, r.clock.stage.TimeLimit)).Centered(26, 26), assets.IconStar, medals[2])
		return
	}
	card.heading(f, msg.SnakeToBeat)
	name, points := f.T(msg.SnakeFreePlace), ""
	if !r.ghost.IsZero() {
		name, points = f.T(msg.SnakeGhost), f.Number(r.rivalScore)
	}
	f.Icon(card.row(f, name, points).Centered(26, 26), assets.SnakeGhost, ui.Blue.Fill())
	f.Icon(card.row(f, f.T(msg.You), f.Number(sharing.OutcomeOf(r.game).Score)).Centered(28, 28), assets.SnakeApple, 0)
	f.Label(card.rest, describe(f, r.game.Setup()), f.Theme.Caption.Wrapped())
}

func (r *sharedRun) goal(c *ui.Context) string {
	if r.clock == nil {
		return c.T(msg.SnakePointsGoal)
	}
	apples := lang.N("apples", r.clock.stage.Target)
	if limit := r.clock.stage.TimeLimit; limit > 0 {
		return c.T(msg.SnakeDailyGoal, apples, lang.N("seconds", limit))
	}
	return c.T(msg.SnakeQuickGoal, apples)
}

func (r *sharedRun) ending() lang.Message {
	switch r.game.State() {
	case snake.Won:
		return msg.Solved
	case snake.OutOfTime:
		return msg.SnakeTimeIsUp
	default:
		return msg.SnakeGameOver
	}
}

func (r *sharedRun) record(f *ui.Frame) {
	r.shared.Ending, r.shared.Cause = r.ending(), nil
	if crash, dead := r.game.Crash(); dead {
		r.shared.Cause = deathCauses[crash.Hazard]
	}
	r.showCard = r.shared.Record(sharing.PackMoves(r.game.Replay()), false)
	score := sharing.OutcomeOf(r.game).Score
	f.Announce(f.Dotted(f.T(r.shared.Ending), f.T(msg.SnakePoints, lang.N("count", score))))
	if r.game.State() == snake.OutOfTime {
		f.Play(assets.SoundLose)
	}
	if r.game.State() == snake.Won || r.clock == nil && !r.ghost.IsZero() && score > r.rivalScore {
		f.Celebrate()
	}
}

func (r *sharedRun) showResult() { r.showCard(r.playAgain) }
