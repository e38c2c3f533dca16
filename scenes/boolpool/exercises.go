package boolpool

import (
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

var exercises = puzzle.Exercises()

var lessonTexts = map[puzzle.Topic]nameAndBlurb{
	puzzle.Aiming:           {msg.BoolpoolLessonAim, msg.BoolpoolTaskAim},
	puzzle.Scoring:          {msg.BoolpoolLessonScore, msg.BoolpoolTaskScore},
	puzzle.UsingACushion:    {msg.BoolpoolLessonCushion, msg.BoolpoolTaskCushion},
	puzzle.Doubling:         {msg.BoolpoolLessonDouble, msg.BoolpoolTaskDouble},
	puzzle.ChoosingACorner:  {msg.BoolpoolChooseCorner, msg.BoolpoolTaskCorner},
	puzzle.LeavingNoDoubles: {msg.BoolpoolLessonNoDouble, msg.BoolpoolTaskNoDouble},
}

var puzzleTexts = map[puzzle.Kind]nameAndBlurb{
	puzzle.Score:    {msg.BoolpoolLessonScore, msg.BoolpoolTaskScore},
	puzzle.Double:   {msg.BoolpoolLessonDouble, msg.BoolpoolTaskDouble},
	puzzle.Safe:     {msg.BoolpoolPuzzleSafe, msg.BoolpoolTaskSafe},
	puzzle.WinInTwo: {msg.BoolpoolPuzzleWinInTwo, msg.BoolpoolTaskWinInTwo},
}

var gradeNames = [...]lang.Message{puzzle.Unsolved: msg.NotSolved, puzzle.WithHint: msg.BoolpoolSolvedWithHint, puzzle.Unaided: msg.Solved}

func textsOf(e *puzzle.Exercise) nameAndBlurb {
	if e.IsLesson() {
		return lessonTexts[e.Topic]
	}
	return puzzleTexts[e.Kind]
}

func numberOf(f *ui.Frame, e *puzzle.Exercise) string {
	if e.IsLesson() {
		return f.T(msg.BoolpoolLessonNumber, lang.N("number", e.Number))
	}
	return f.T(msg.BoolpoolPuzzleNumber, lang.N("number", e.Number))
}

// placeOf says how far into the lessons or the puzzles an exercise is.
func placeOf(e *puzzle.Exercise) lang.Text {
	place, total := msg.BoolpoolPuzzleOf, len(exercises)-len(lessonTexts)
	if e.IsLesson() {
		place, total = msg.BoolpoolLessonOf, len(lessonTexts)
	}
	return place.With(lang.N("number", e.Number), lang.N("total", total))
}

// nextExercise returns the index of the first that is unsolved, or -1.
func (s *screens) nextExercise() int {
	for i := range exercises {
		if s.progress.Grade(&exercises[i]) == puzzle.Unsolved {
			return i
		}
	}
	return -1
}

// exerciseList offers the lessons and the puzzles, and shows which are solved.
type exerciseList struct {
	hall.Backdrop
	*screens
	scroll ui.Scroll
}

func (l *exerciseList) Update(f *ui.Frame) {
	const tile = 84
	header, body := f.Page(1040)
	header.Title(f.T(msg.BoolpoolExercises))
	column, perRow, next := f.Column(&l.scroll, body), max(3, int(body.W/tile)), l.nextExercise()
	var row geom.Rect
	var section lang.Message
	place := 0
	for i := range exercises {
		e := &exercises[i]
		name := textsOf(e).name
		if e.IsLesson() {
			name = msg.Lessons
		}
		if name != section {
			section, place = name, 0
			column.Section(f.T(section))
		}
		if place%perRow == 0 {
			row = column.Next(tile + ui.Pad)
		}
		button := ui.Button{Name: numberOf(f, e), Value: f.T(gradeNames[l.progress.Grade(e)]), Default: i == next}
		if f.Tile(row.Column(place%perRow, perRow, ui.Small), button, l, i) {
			l.env.Push(l.newExercise(i))
		}
		place++
	}
	column.End()
}

// Paint draws an exercise's table, number and stars.
func (l *exerciseList) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	e := &exercises[index]
	r = r.Inset(6)
	foot := r.CutBottom(20, 2)
	tableview.Standard.Still(c, l.dress(f), r, &e.Position)
	for i := gradeStars[l.progress.Grade(e)]; i > 0; i-- {
		paintStar(c, &f.Theme, foot.CutRight(min(14, r.W/5), 0).Fit(1), 1)
	}
	c.Text(f.Number(e.Number), foot.Move(ui.Tiny, 0), f.Theme.Body.Strong())
}
