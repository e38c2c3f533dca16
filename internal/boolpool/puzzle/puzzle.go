// Package puzzle holds BoolPool's lessons and puzzles, judges shots in them, and
// saves which are solved. In every one the player is P0 and is to shoot.
package puzzle

import (
	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
)

// Kind is what a puzzle asks for. The values may be stored.
type Kind string

// The kinds of puzzle, from the easiest.
const (
	Score    Kind = "score"      // score a point
	Double   Kind = "double"     // score both targets with one shot
	Safe     Kind = "safe"       // the other player needs one point: leave nothing to score
	WinInTwo Kind = "win-in-two" // shoot so that, whatever the reply, the next shot can win
)

// The kinds that only lessons and the daily puzzles have.
const (
	Hit         Kind = "hit"          // hit the other person
	Cushion     Kind = "cushion"      // score after bouncing off a cushion
	TwoCushions Kind = "two-cushions" // score after two bounces
	Carom       Kind = "carom"        // score after hitting the other person
	NoDouble    Kind = "no-double"    // score, and leave no double
)

// TurnsOnCorner reports whether the choice of corner can decide a puzzle of this kind.
func (k Kind) TurnsOnCorner() bool { return k == Safe || k == NoDouble || k == WinInTwo }

// Puzzle is a position with a task.
type Puzzle struct {
	Kind     Kind
	Position boolpool.Position
	// Answer solves it, and so does every shot that a thumb might play in its
	// place, given the right corner. Other shots may solve it too: ask Judge.
	Answer boolpool.Code
}

// Count is the number of puzzles in All.
const Count = len(storedPuzzles)

// All lists the puzzles from the easiest. A puzzle keeps its index for ever, so
// saves and codes may refer to it by that.
func All() []Puzzle {
	puzzles := make([]Puzzle, Count)
	for i, stored := range storedPuzzles {
		puzzles[i] = stored.puzzle()
	}
	return puzzles
}

// Topic is what a lesson teaches. The values may be stored.
type Topic string

// The topics, in the order of the lessons.
const (
	Aiming           Topic = "aim"
	Scoring          Topic = "score"
	UsingACushion    Topic = "cushion"
	Doubling         Topic = "double"
	ChoosingACorner  Topic = "corner"    // one corner leaves a double, and the other does not
	LeavingNoDoubles Topic = "no-double" // about half the ways to score leave a double with either corner
)

// Lesson is a puzzle on the gentle table that teaches one thing.
type Lesson struct {
	Topic Topic
	Puzzle
}

// Lessons lists the lessons in the order in which to play them.
func Lessons() []Lesson {
	lessons := make([]Lesson, len(storedLessons))
	for i, stored := range storedLessons {
		lessons[i] = Lesson{stored.topic, stored.layout.puzzle()}
	}
	return lessons
}

// layout is a puzzle in few bytes: the people stand on whole units, and the kind decides the score.
type layout struct {
	kind           Kind
	gentle         bool // the table; otherwise it is the standard one
	x, y           int16
	otherX, otherY int16
	targets        boolpool.Corners
	answer         string
}

func (l layout) puzzle() Puzzle {
	answer, _ := boolpool.ParseCode(l.answer) // the tests prove every stored answer
	return Puzzle{Kind: l.kind, Position: l.position(), Answer: answer}
}

func (l layout) position() boolpool.Position {
	rules := boolpool.StandardRules()
	if l.gentle {
		rules = coach.GentleRules()
	}
	p := rules.Start(boolpool.P0)
	p.People = [2]boolpool.Point{point(l.x, l.y), point(l.otherX, l.otherY)}
	p.Targets = l.targets
	switch l.kind {
	case Safe:
		p.Scores = [2]int{rules.Points - 2, rules.Points - 1}
	case WinInTwo:
		p.Scores = [2]int{rules.Points - 2, rules.Points - 2}
	}
	return p
}

func point(x, y int16) boolpool.Point {
	return boolpool.Point{X: boolpool.Fixed(x) * boolpool.Unit, Y: boolpool.Fixed(y) * boolpool.Unit}
}
