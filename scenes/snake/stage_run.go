package snake

import (
	"strconv"

	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/snake/sharing"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// stageRun is an attempt at a stage.
type stageRun struct {
	*play
	number     int
	stage      snake.Stage
	bestBefore snake.Replay // may be zero
	clock      *stageClock
}

func newStageRun(p *play) *stageRun {
	number := p.game.Setup().Stage
	return &stageRun{
		play: p, number: number, stage: snake.NumberedStage(number), bestBefore: p.progress.Get().best(number),
		clock: newStageClock(p.game),
	}
}

func stageTitle(f *ui.Frame, number int) string {
	return f.T(msg.SnakeStage, lang.N("number", number))
}

func (r *stageRun) title(f *ui.Frame) (title, caption string) {
	return f.T(stageNames[r.number-1]), stageTitle(f, r.number)
}

func (r *stageRun) goal(c *ui.Context) string {
	return c.T(msg.SnakeStageGoal, lang.N("apples", r.stage.Target), lang.N("seconds", r.stage.ThreeStars))
}

func (r *stageRun) declareStatus(f *ui.Frame, first, second geom.Rect) {
	r.clock.declare(f, first, second)
}

func (r *stageRun) declareGoals(f *ui.Frame, card goals) {
	r.clock.declareStarTimes(f, &card)
	name, time := f.T(msg.SnakeUnfinished), ""
	if !r.bestBefore.IsZero() {
		name, time = f.T(msg.SnakeBest), duration(f.Context, r.stage, r.bestBefore.Steps())
	}
	f.Icon(card.row(f, name, time).Centered(26, 26), assets.SnakeGhost, ui.Blue.Fill())
}

func (r *stageRun) isNewBest() bool {
	return r.game.State() == snake.Won && (r.bestBefore.IsZero() || r.game.Steps() < r.bestBefore.Steps())
}

func (r *stageRun) record(f *ui.Frame) {
	if crash, dead := r.game.Crash(); dead {
		f.Announce(f.Dotted(f.T(msg.SnakeGameOver), f.T(deathCauses[crash.Hazard])))
		return
	}
	r.bestBefore = r.progress.Get().best(r.number) // An import or another window may have bettered it.
	if r.isNewBest() {
		r.saves.stages.Put(strconv.Itoa(r.number), stageBest{r.game.Replay()})
	}
	f.Announce(f.Dotted(f.T(msg.SnakeStageCleared), f.T(msg.UiStars, lang.N("count", r.clock.stars()))))
	f.Celebrate()
}

func (r *stageRun) showResult() {
	if r.game.State() == snake.Won {
		result.Show(r.env, r.finishCard())
	} else {
		result.Show(r.env, r.crashCard())
	}
}

func (r *stageRun) retry() scenes.Action {
	return scenes.ActionFor(command.Restart.Named(msg.TryAgain), r.playAgain)
}

func (r *stageRun) onward(label lang.Message) scenes.Action {
	return scenes.ActionFor(command.Next.Named(label), func() { r.introduce(r.stageWithGhost(r.number + 1)) })
}

func (r *stageRun) crashCard() result.Card {
	crash, _ := r.game.Crash()
	card := result.Card{
		Title: msg.SnakeGameOver, Remark: deathCauses[crash.Hazard],
		Score: msg.SnakeApplesOf.With(lang.N("eaten", r.game.Score()), lang.N("target", r.stage.Target)),
		Body: func(f *ui.Frame, column *ui.Column) {
			if !r.bestBefore.IsZero() {
				declareRemark(f, column, f.T(msg.SnakeBestTimeIs, lang.S("time", duration(f.Context, r.stage, r.bestBefore.Steps()))))
			} else if tip, ok := stageTips[r.number]; ok {
				declareRemark(f, column, f.T(tip))
			}
		},
	}
	if r.number < snake.StageCount && r.progress.Get().isOpen(r.number+1) {
		card.Actions = append(card.Actions, r.onward(msg.SnakeSkip))
	}
	card.Actions = append(card.Actions, r.retry().Primary())
	return card
}

func (r *stageRun) finishCard() result.Card {
	// The stars go by the time, but a shared run is compared in points.
	points := lang.N("count", sharing.OutcomeOf(r.game).Score)
	score := func(c *ui.Context) string {
		return c.Dotted(duration(c, r.stage, r.game.Steps()), c.T(msg.SnakePoints, points))
	}
	card := result.Card{
		Title: msg.SnakeStageCleared, Stars: r.clock.stars(), Body: r.declareComparison, Share: r.sender(r.game.Replay()),
		Score:   r.env.Words(score),
		Actions: []scenes.Action{r.retry(), scenes.Action{Label: msg.Done, Icon: assets.IconCheck, Do: r.env.Pop}.Primary()},
	}
	if r.number < snake.StageCount {
		card.Actions[1] = r.onward(msg.SnakeNextStage).Primary()
	}
	switch first := r.bestBefore.IsZero(); {
	case !first && r.isNewBest():
		card.Gains = []result.Gain{{Icon: assets.IconTrophy, Text: msg.SnakeNewBest}}
	case first && r.number == snake.StageCount:
		card.Gains = []result.Gain{{Icon: assets.IconTrophy, Text: msg.SnakeLastStageDone}}
	case first && r.number%boardview.ChapterLength == 0:
		card.Gains = []result.Gain{{Icon: assets.SnakeKey, Text: msg.SnakeNewChapter}}
	}
	return card
}

// declareComparison sets the time against the best, and against that of the next star.
func (r *stageRun) declareComparison(f *ui.Frame, column *ui.Column) {
	switch lead := r.bestBefore.Steps() - r.game.Steps(); {
	case r.bestBefore.IsZero():
	case lead > 0:
		declareRemark(f, column, f.T(msg.SnakeFaster, lang.S("time", duration(f.Context, r.stage, lead))))
	case lead < 0:
		declareRemark(f, column, f.T(msg.SnakeSlower, lang.S("time", duration(f.Context, r.stage, -lead))))
	default:
		declareRemark(f, column, f.T(msg.SnakeLevelWithBest))
	}
	if stars := r.clock.stars(); stars < 3 {
		limit := [...]int{1: r.stage.TwoStars, 2: r.stage.ThreeStars}[stars]
		declareRemark(f, column, f.T(msg.SnakeNextStar, lang.N("seconds", limit)))
	}
}
