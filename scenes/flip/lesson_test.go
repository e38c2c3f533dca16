package flip_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func openLesson(t *testing.T, title string) *apptest.Player {
	p := apptest.New(t)
	p.Tap("Flip")
	p.Tap("Lessons")
	p.Tap(title)
	return p
}

// follow plays a lesson to its card. Where nothing is marked, it asks for the marks.
func follow(t *testing.T, p *apptest.Player, name string) {
	t.Helper()
	step := float32(-1)
	for range 40 {
		p.Wait(1.5)
		if !p.Has("Board") {
			return
		}
		if share := lessonShare(p); share != step {
			step = share
			p.Screen(fmt.Sprintf("%s-%.0f", name, 100*share))
		}
		p.Press("KeyH")
		p.Send()
		p.Tap(tile(flagged(p, "marked")[0]))
	}
	t.Fatalf("the lesson does not end:\n%s", p)
}

func lessonShare(p *apptest.Player) float32 {
	nodes := p.Machine.Nodes()
	return nodes[slices.IndexFunc(nodes, func(n platform.Node) bool { return n.Role == platform.RoleProgress })].Share
}

func TestEveryLessonEndsOnAWonBoardAndIsRemembered(t *testing.T) {
	titles := []string{"Order never matters", "Two presses cancel", "Chasing rows down", "The last row"}
	p := openLesson(t, titles[0])
	for i, title := range titles {
		p.Node(title)
		follow(t, p, fmt.Sprint("flip-lesson-", i+1))
		p.Screen(fmt.Sprint("flip-lesson-", i+1, "-done"))
		if i < len(titles)-1 {
			p.Tap("Next lesson")
		}
	}
	p.Tap("Done")
	p.Restart()
	p.Tap("Flip")
	p.Tap("Lessons")
	p.Screen("flip-lessons")
	for _, title := range titles {
		p.Expect(title, "Learnt")
		p.Tap(title)
		for p.Wait(1.5); p.Has("Board"); p.Wait(1.5) {
			p.Press("KeyH")
			p.Send()
			p.Press(input.KeyEnter)
		}
		p.Tap("Back")
		if end := puzzle(t, p); !end.Won() {
			t.Errorf("%s ends on %v", title, end)
		}
		p.Tap("Back")
		p.Tap("Lessons")
	}
}

func TestALessonRefusesAWrongPressAndShowsTheRightOne(t *testing.T) {
	p := openLesson(t, "Two presses cancel")
	for range 3 {
		p.Tap(tile(flagged(p, "marked")[0]))
	}
	before := puzzle(t, p)
	if marked := flagged(p, "marked"); len(marked) > 0 {
		t.Fatalf("the last press is given away: %v", marked)
	}
	p.Tap("Tile 1")
	p.AwaitNews("Not that one")
	if marked := flagged(p, "marked"); puzzle(t, p) != before || !before.Press(marked[0]).Won() {
		t.Errorf("%v became %v, with %v marked", before, puzzle(t, p), marked)
	}
}

func TestTheLadderOffersALessonOnceAndGoesOnAfterIt(t *testing.T) {
	p := openRung(t, 2)
	win(t, p)
	p.Await("There is a short lesson: Order never matters.")
	p.Tap("Lesson")
	follow(t, p, "flip-lesson-1")
	p.Tap("Next puzzle")
	p.Node("Puzzle 3")
	p.Tap("Back")
	p.Tap("Puzzle 2")
	win(t, p)
	p.Await("3 stars of 3")
	if p.Has("Lesson") {
		t.Error("the lesson is offered again")
	}
}

// The rule is the one that the last lesson's card gives, and the manual.
func TestTheRuleForTheLastRowWinsEveryBoard(t *testing.T) {
	chase := func(p flip.Puzzle) flip.Puzzle {
		for cell := range flip.Cell(20) {
			if p.Moons().Has(cell) {
				p = p.Press(cell + 5)
			}
		}
		return p
	}
	for seed := range uint64(200) {
		p := chase(flip.DealPuzzle(5, flip.Hard, seed))
		wrong := p.Moons()
		for place, numbers := range [][]flip.Cell{{4, 5}, {2, 5}, {4}} {
			for _, number := range numbers {
				if wrong.Has(flip.Cell(20 + place)) {
					p = p.Press(number - 1)
				}
			}
		}
		if end := chase(p); !end.Won() {
			t.Fatalf("seed %d ends on %v", seed, end)
		}
	}
}
