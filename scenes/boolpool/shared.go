package boolpool

import (
	"cmp"
	"slices"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/boolpool/sharing"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// sharedGoals mention no points or rounds, since this may be all that the player has seen of the game.
var sharedGoals = map[puzzle.Kind]lang.Message{
	puzzle.Score:       msg.BoolpoolTaskAnyTarget,
	puzzle.Cushion:     msg.BoolpoolTaskCushion,
	puzzle.Carom:       msg.BoolpoolTaskCarom,
	puzzle.TwoCushions: msg.BoolpoolTaskTwoCushions,
	puzzle.Double:      msg.BoolpoolTaskBothTargets,
	puzzle.Safe:        msg.BoolpoolTaskSafe,
	puzzle.WinInTwo:    msg.BoolpoolTaskWinInTwo,
}

// shared is the source of a day's tricks, or of a puzzle from a code.
type shared struct {
	*scenes.SharedPuzzle
	scorecard
	save    *store.Handle[sharing.Attempt]
	earlier []pool.Code // the last result, from whose shots another try starts
	ended   bool
}

func (s *screens) playShared(opened *scenes.SharedPuzzle) {
	tasks, _ := sharing.Tasks(opened.Puzzle) // the Rules have accepted it
	from := &shared{SharedPuzzle: opened, scorecard: scorecard{screens: s, tasks: tasks}, save: s.attempts.Open(opened.ID)}
	e := &exercise{screens: s, from: from, send: opened.Send}
	from.load(e)
	s.env.Push(e)
}

func (h *shared) load(e *exercise) {
	saved, _ := h.save.Load()
	solved, tried := saved.Shots(h.tasks)
	h.solved, h.ended, e.helped = solved, false, saved.Helped
	h.goTo(e, len(solved))
	*e.aim.shot() = cmp.Or(tried, *e.aim.shot())
}

func (h *shared) refresh(e *exercise) {
	if !h.ended && h.save.Changed() {
		h.load(e)
	}
}

func (h *shared) keep(e *exercise) {
	if h.ended {
		return
	}
	attempt := sharing.Attempt{Solved: sharing.PackMoves(h.solved), Helped: e.helped}
	if h.at == len(h.solved) {
		attempt.Tried = sharing.PackMoves([]pool.Code{{Shot: *e.aim.shot()}})
	}
	h.save.Save(attempt)
}

func (h *shared) goTo(e *exercise, task int) {
	h.at, e.hints, *e.aim.shot() = task, 0, openAim(&h.tasks[task].Position)
	if task < len(h.earlier) {
		*e.aim.shot() = h.earlier[task].Shot
	}
	e.begin(h.task())
	e.played = nil
}

func (h *shared) task() puzzle.Puzzle { return h.tasks[h.at] }

func (h *shared) titles(f *ui.Frame) (title, caption string) { return f.T(h.Title), f.T(h.Caption) }

func (h *shared) goal(f *ui.Frame, e *exercise) string {
	goal := sentences(f, f.T(sharedGoals[e.task.Kind]), f.T(msg.BoolpoolTaskSoftly))
	if h.at == 0 && e.task.Kind.IsTrick() && *e.aim.shot() == openAim(&e.task.Position) {
		return sentences(f, goal, f.T(aimAdvice(f, e.pullBack.Get())))
	}
	return goal
}

func (h *shared) praise(f *ui.Frame, e *exercise) string {
	power := e.played[0].Power
	if power <= h.task().Answer.Power {
		return f.T(msg.BoolpoolTrickAtPar, lang.N("power", power))
	}
	return f.T(msg.BoolpoolTrickOverPar, lang.N("power", power))
}

func (h *shared) declareStatus(f *ui.Frame, r geom.Rect, e *exercise) {
	if h.task().Kind.IsTrick() {
		h.declareRow(f, r)
	} else {
		e.declareScores(f, r)
	}
}

func (h *shared) declareSpare(f *ui.Frame, r geom.Rect, e *exercise) {
	if len(h.tasks) > 1 {
		h.declareList(f, r)
	} else {
		declareRules(f, r, &e.task.Position)
	}
}

func (h *shared) hasNext() bool { return h.at < len(h.solved) && h.at+1 < len(h.tasks) }

func (h *shared) next(e *exercise) { h.goTo(e, h.at+1) }

func (h *shared) record(e *exercise) (showCard func()) {
	if h.at == len(h.solved) {
		h.solved = append(h.solved, e.played[0])
	} else if h.ended || e.played[0].Power < h.solved[h.at].Power {
		h.solved[h.at] = e.played[0]
	}
	if h.at+1 < len(h.tasks) {
		h.keep(e)
		return nil
	}
	show := h.Record(sharing.PackMoves(slices.Concat(h.solved[:h.at], e.played)), e.helped)
	h.save.Delete()
	h.ended = true
	return func() { show(func() { h.startAgain(e) }) }
}

// startAgain aims each shot as it was in the last result, so a hint that found one still counts as help.
func (h *shared) startAgain(e *exercise) {
	h.earlier, h.solved, h.ended = h.solved, nil, false
	h.goTo(e, 0)
}
