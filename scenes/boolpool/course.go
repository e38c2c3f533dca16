package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/boolpool/sharing"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/internal/send"
)

// course is the source of one of the game's own lessons or puzzles, by its index in exercises.
type course int

func (s *screens) newExercise(index int) *exercise {
	e := &exercise{screens: s, from: course(index), aim: aimer{shots: [2]pool.Shot{openAim(&exercises[index].Position)}, previews: exercises[index].IsLesson()}}
	if item := &exercises[index]; !item.IsLesson() {
		e.send = func() { send.Puzzle(s.env, share.BoolPool, sharing.Numbered(item.Number)) }
	}
	e.restart()
	return e
}

func (c course) task() puzzle.Puzzle { return exercises[c].Puzzle }

func (c course) titles(f *ui.Frame) (title, caption string) {
	return numberOf(f, &exercises[c]), f.T(textsOf(&exercises[c]).name)
}

func (c course) goal(f *ui.Frame, e *exercise) string {
	goal := f.T(textsOf(&exercises[c]).blurb)
	if exercises[c].Topic == puzzle.Aiming {
		return sentences(f, goal, f.T(aimAdvice(f, e.pullBack.Get())))
	}
	return goal
}

func (course) praise(f *ui.Frame, _ *exercise) string { return f.T(msg.Solved) }

func (course) declareStatus(f *ui.Frame, r geom.Rect, e *exercise) { e.declareScores(f, r) }

func (course) declareSpare(f *ui.Frame, r geom.Rect, e *exercise) {
	declareRules(f, r, &e.task.Position)
}

// A lesson or a puzzle is one task, and saves only its grade.
func (course) hasNext() bool     { return false }
func (course) next(*exercise)    {}
func (course) keep(*exercise)    {}
func (course) refresh(*exercise) {}

func (c course) record(e *exercise) (showCard func()) {
	item, grade := &exercises[c], puzzle.Unaided
	if e.helped {
		grade = puzzle.WithHint
	}
	e.progress.Note(item, grade)
	card := result.Card{Title: gradeNames[grade], Stars: gradeStars[grade], Remark: placeOf(item)}
	if !item.IsLesson() {
		card.Share = send.Result(e.env, share.BoolPool, sharing.Numbered(exercises[c].Number), sharing.PackMoves(e.played), e.helped)
	}
	next := scenes.ActionFor(command.Next, func() {
		e.env.PopTo(e)
		e.env.Replace(e.newExercise(int(c) + 1))
	})
	// It leads on to the next exercise, or after the last lesson to a match.
	switch {
	case int(c)+1 == len(exercises):
		card.Actions = []scenes.Action{{Label: msg.Done, Look: ui.Primary, Do: e.env.Pop}}
	case item.IsLesson() && !exercises[c+1].IsLesson():
		card.Remark, next.Label = msg.BoolpoolLessonsDone, msg.BoolpoolPuzzles
		card.Actions = []scenes.Action{next, {Label: msg.Play, Icon: assets.IconPlay, Look: ui.Primary, Do: e.playNextOpponent}}
	default:
		card.Actions = []scenes.Action{next.Primary()}
	}
	return func() { result.Show(e.env, card) }
}
