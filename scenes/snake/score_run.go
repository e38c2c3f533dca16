package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
)

// scoreRun is a game for points: the classic one, or one with extras.
type scoreRun struct {
	*play
	changes       *store.Watcher
	bestBefore    int
	toBeat        []score
	scoreID       string // of the game's entry in the table, once it is over
	score, second counter
}

func newScoreRun(p *play) *scoreRun {
	r := &scoreRun{play: p, score: scoreCounter, second: bestCounter}
	r.changes = store.Watch(p.saves.bests, p.saves.tableFor(p.game.Setup()))
	if !p.ghost.IsZero() {
		r.second = ghostCounter
	}
	return r
}

func (r *scoreRun) title(f *ui.Frame) (title, caption string) {
	setup := r.game.Setup()
	return f.T(nameOf(setup)), summary(f, setup.Options)
}

func (*scoreRun) goal(c *ui.Context) string { return c.T(msg.SnakePointsGoal) }

func (r *scoreRun) declareStatus(f *ui.Frame, first, second geom.Rect) {
	if r.state != over && r.changes.Changed() {
		r.bestBefore, r.toBeat = r.saves.best(r.game.Setup()), r.leaders(r.game.Setup())
	}
	if r.score.known && r.bestBefore > 0 && r.score.value <= r.bestBefore && r.beatBest() {
		f.Play(assets.SoundStar)
	}
	r.score.set(f, r.game.Score())
	if r.ghost.IsZero() {
		r.second.set(f, max(r.bestBefore, r.game.Score()))
	} else {
		r.second.set(f, r.board.GhostScore())
	}
	r.score.declare(f, first)
	r.second.declare(f, second)
}

func (r *scoreRun) declareGoals(f *ui.Frame, card goals) {
	card.heading(f, msg.SnakeToBeat)
	for i := range medals {
		name, points := f.T(msg.SnakeFreePlace), ""
		if i < len(r.toBeat) {
			name, points = r.toBeat[i].player(f.Context), f.Number(r.toBeat[i].Score)
		}
		f.Art(card.row(f, name, points), r, i)
	}
}

// Paint draws a place among the scores to beat.
func (r *scoreRun) Paint(f *ui.Frame, c *paint.Canvas, at geom.Rect, i int) {
	paintPlace(f, c, at, i, i < len(r.toBeat))
}

func (r *scoreRun) record(f *ui.Frame) {
	r.saves.recordBest(r.game.Replay())
	r.scoreID = r.env.Store.NewID()
	if r.game.Score() > 0 {
		r.saves.putScore(r.scoreID, r.game)
	}
	title, cause := r.outcome()
	f.Announce(f.T(msg.SnakeResult, lang.S("title", f.T(title)), lang.S("cause", f.T(cause)), lang.N("score", r.game.Score())))
	if r.game.State() == snake.Won || r.beatBest() && r.bestBefore > 0 || r.beatGhost() {
		f.Celebrate()
	}
}

func (r *scoreRun) beatBest() bool { return r.game.Score() > r.bestBefore }

func (r *scoreRun) beatGhost() bool { return !r.ghost.IsZero() && r.game.Score() > r.ghost.Score() }
