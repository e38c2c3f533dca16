package flip

import (
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/flip/internal/tiles"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
)

// lessonScreen leads the player through a lesson's steps.
type lessonScreen struct {
	*screens
	lesson *lesson
	// detour is set if the lesson was offered on the ladder, to which it then leads back.
	detour  bool
	step    int // len(lesson.steps) at the end
	puzzle  flip.Puzzle
	wanted  flip.CellSet // the step's presses that are still to be made
	board   tiles.Board
	pause   ui.Timer // shows a won board before the next step replaces it
	result  result.Delay
	makeWay result.MakeWay
}

const lessonPause = 1.2 // seconds

func (s *screens) openLesson(l *lesson, detour bool) {
	screen := &lessonScreen{screens: s, detour: detour}
	s.env.Push(screen)
	screen.start(l)
}

func (l *lessonScreen) start(chosen *lesson) {
	l.lesson, l.pause = chosen, 0
	l.result.Stop()
	l.env.UI.EndCelebration()
	l.beginStep(0)
}

func (l *lessonScreen) beginStep(i int) {
	l.step = i
	s := &l.lesson.steps[i]
	if s.deal != "" {
		l.puzzle = mustParse(s.deal)
		l.board.Deal(l.puzzle)
	}
	l.wanted, l.board.Watched = s.wanted(l.puzzle)
	if !s.unmarked {
		l.markWanted()
	}
	l.env.UI.Announce(l.env.UI.T(s.text))
}

// markWanted marks the presses that are left, with the focus on the first.
func (l *lessonScreen) markWanted() {
	for cell := range l.wanted.All() {
		l.board.Point(l.env.UI, cell)
		break
	}
	l.board.Marked = l.wanted
}

func (l *lessonScreen) finished() bool { return l.step == len(l.lesson.steps) }

func (l *lessonScreen) Update(f *ui.Frame) {
	stage, note := layOutPuzzle(f, ui.Small, 0, 104)
	if command.Restart.InHeader(f, &stage.Header) {
		l.start(l.lesson)
	}
	stage.Header.Subtitled(f.T(l.lesson.title), f.T(msg.FlipLesson))
	stage.Board = l.makeWay.Place(f, l.env, stage.Board, stage.Status.Y)
	if !l.finished() {
		f.Progress(stage.Status, f.T(msg.FlipLesson), float32(l.step)/float32(len(l.lesson.steps)))
		declareNote(f, note, f.T(l.lesson.steps[l.step].text), false)
		l.declareLegend(f, stage.Spare, l.puzzle, lessonCommands)
	}
	if cell, ok := l.board.Update(f, stage.Board, l.wanted.Empty()); ok {
		l.press(f, cell)
	}
	if command.Hint.Pressed(f) {
		l.markWanted()
	}
	if l.pause.Expired(f) {
		l.beginStep(l.step + 1)
	}
	if l.result.Due(f) {
		l.showResult()
	}
}

func (l *lessonScreen) Draw(f *ui.Frame, c *paint.Canvas) { l.board.Draw(f, c, l.tileSet()) }

func (l *lessonScreen) press(f *ui.Frame, cell flip.Cell) {
	if !l.wanted.Has(cell) {
		l.board.Refuse(f.Context, cell)
		l.markWanted()
		f.Announce(f.T(msg.FlipNotThatOne))
		return
	}
	l.puzzle, l.wanted = l.puzzle.Press(cell), l.wanted.Without(cell)
	l.board.Press(f.Context, cell, l.puzzle)
	l.board.Watched = l.board.Watched.Without(cell - flip.Cell(l.puzzle.Width()))
	switch {
	case !l.wanted.Empty():
		if !l.board.Marked.Empty() {
			l.markWanted()
		}
	case l.step == len(l.lesson.steps)-1:
		l.finish(f)
	case l.puzzle.Won():
		l.board.Celebrate()
		l.pause = lessonPause
		f.Play(assets.SoundStar)
	default:
		l.beginStep(l.step + 1)
	}
}

func (l *lessonScreen) finish(f *ui.Frame) {
	l.step++
	l.saves.lessons.Put(l.lesson.id, struct{}{})
	l.board.Celebrate()
	l.result.Start()
	f.Celebrate()
	f.Announce(f.T(l.lesson.moral))
}

func (l *lessonScreen) showResult() {
	card := result.Card{Title: l.lesson.title, Remark: l.lesson.moral}
	done := scenes.Action{Label: msg.Done, Do: l.env.Pop}
	switch next := slices.Index(lessons, l.lesson) + 1; {
	case l.detour:
		card.Actions = []scenes.Action{scenes.ActionFor(command.Next.Named(msg.FlipNextPuzzle), l.env.Pop).Primary()}
	case next < len(lessons):
		card.Actions = []scenes.Action{done, scenes.ActionFor(command.Next.Named(msg.FlipNextLesson), func() { l.start(lessons[next]) }).Primary()}
	default:
		card.Actions = []scenes.Action{done.Primary()}
	}
	result.Show(l.env, card)
}
