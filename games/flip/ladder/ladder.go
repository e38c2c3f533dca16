// Package ladder is Flip's fixed puzzles, in chapters that each bring in one idea.
package ladder

import (
	"sync"

	"example.com/recreo/games/flip"
)

// Chapter is a run of puzzles about one idea.
type Chapter int

// The chapters, in the order of play.
const (
	Crosses    Chapter = iota // plain rectangles
	Holes                     // holes and outlines
	Diagonals                 // tiles that turn their corners' neighbours
	Bars                      // tiles that turn along one line
	Rings                     // tiles that turn all eight neighbours
	Pins                      // tiles that cannot be pressed
	Wraps                     // edges that join
	Everything                // all of those together, and the longest wins
)

// The size of the ladder. A later release may add chapters after the last.
const (
	Chapters      = 8
	ChapterLength = 9
	Length        = Chapters * ChapterLength
)

// Rung is a place on the ladder, from 0 to Length-1.
type Rung int

// Rung returns the chapter's i-th rung, counting from 0.
func (c Chapter) Rung(i int) Rung { return Rung(int(c)*ChapterLength + i) }

// Number is what players call the rung: they count from 1.
func (r Rung) Number() int { return int(r) + 1 }

// Chapter returns the chapter that the rung is in.
func (r Rung) Chapter() Chapter { return Chapter(r / ChapterLength) }

// Par is the length of a shortest win of the rung's puzzle.
func (r Rung) Par() int { return rungs[r.Chapter()][r%ChapterLength].par }

// Puzzle returns the rung's puzzle.
func (r Rung) Puzzle() flip.Puzzle { return puzzles()[r] }

var puzzles = sync.OnceValue(func() *[Length]flip.Puzzle {
	var all [Length]flip.Puzzle
	for r := range Rung(Length) {
		p, err := flip.ParsePuzzle(rungs[r.Chapter()][r%ChapterLength].text)
		if err != nil {
			panic(err) // The tests read every rung.
		}
		all[r] = p
	}
	return &all
})
