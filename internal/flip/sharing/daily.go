package sharing

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/share"
)

// A day's puzzle must be the same on every platform and in every version, so nothing
// in this file may change. It uses only its own random numbers and the rules of a
// press. Par is the length of a shortest win, which no change to the solver can alter.

// recipe is what the puzzles of one weekday are made of.
type recipe struct {
	outlines []string
	kinds    int  // how many kinds of tile stand among the crosses
	pinned   bool // and a pair of padlocks
	wraps    bool
	par      int
	traps    int // the most steps of the win at which some other press looks better
}

var week = [...]recipe{
	{outlines: small, par: 4},
	{outlines: small, kinds: 1, par: 5},
	{outlines: medium, kinds: 1, par: 6, traps: 1},
	{outlines: medium, kinds: 2, par: 7, traps: 1},
	{outlines: joined, kinds: 1, wraps: true, par: 7, traps: 1},
	{outlines: large, kinds: 2, pinned: true, par: 8, traps: 2},
	{outlines: large, kinds: 3, pinned: true, par: 10, traps: 2},
}

// Each outline is its own mirror image. None is wider than a phone has room for.
var (
	small = []string{
		".ooo./ooooo/ooooo/ooooo/.ooo.",
		"ooooo/ooooo/oo.oo/ooooo/ooooo",
		"..o../.ooo./ooooo/ooooo/ooooo/oo.oo",
		"o.o.o/ooooo/ooooo/ooooo/.ooo.",
		".oooo./oooooo/oooooo/oooooo/.o..o.",
		"oo.oo/ooooo/.ooo./ooooo/oo.oo",
		".ooo./ooooo/ooooo/ooooo/.ooo./..o..",
		"o....o/oooooo/oooooo/oooooo/.oooo.",
		"..oo../.oooo./oooooo/oooooo/.oooo./..oo..",
	}
	medium = []string{
		".oooo./oooooo/oooooo/oooooo/oooooo/.oooo.",
		".oo.oo./ooooooo/ooooooo/.ooooo./..ooo../...o...",
		"oooooo/oooooo/oo..oo/oo..oo/oooooo/oooooo",
		"..ooo../.ooooo./ooooooo/ooooooo/..ooo../..ooo..",
		"oo..oo/oooooo/.oooo./.oooo./oooooo/oo..oo",
		"o..o..o/oo.o.oo/ooooooo/ooooooo/ooooooo",
		"..oo../.oooo./oooooo/oooooo/oooooo/oo..oo",
	}
	large = []string{
		"..ooo../.ooooo./ooooooo/ooooooo/ooooooo/.ooooo./..ooo..",
		"oo...oo/ooo.ooo/ooooooo/.ooooo./ooooooo/ooo.ooo/.o...o.",
		".ooooo./ooooooo/oo.o.oo/ooooooo/ooooooo/o.o.o.o",
		"o.....o/oo...oo/ooooooo/ooooooo/ooooooo/.ooooo./..ooo..",
		".ooooo./ooooooo/ooooooo/ooo.ooo/ooooooo/ooooooo/.ooooo.",
		"o.ooo.o/o.ooo.o/ooooooo/ooooooo/ooooooo/ooo.ooo",
		"...o.../..ooo../.ooooo./ooooooo/ooooooo/ooooooo/oo.o.oo",
	}
	joined = []string{
		"oooooo/oooooo/oooooo/oooooo/oooooo/oooooo",
		"oooooo/oooooo/oo..oo/oo..oo/oooooo/oooooo",
		".oooo./oooooo/oooooo/oooooo/oooooo/.oooo.",
		"oooooo/o.oo.o/oooooo/oooooo/o.oo.o/oooooo",
		"oo..oo/oooooo/oooooo/oooooo/oooooo/oo..oo",
	}
)

// dice gives a day's random numbers. Only PCG's own output is used, which is fixed by its definition.
type dice struct{ *rand.PCG }

func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

// take removes one of the things at random, and returns it.
func take[T any](d dice, things *[]T) T {
	i := d.below(len(*things))
	taken := (*things)[i]
	*things = slices.Delete(*things, i, i+1)
	return taken
}

func daily(day share.Day, yield share.Yield) share.Puzzle {
	const stream, triesOnLayout = 0xF11B, 100
	r, d := week[day.Weekday()], dice{rand.NewPCG(uint64(day), stream)}
	// The outlines take turns. Two weekdays that draw on one list are at different places in it.
	outline := r.outlines[(int(day)/7+2*int(day.Weekday()))%len(r.outlines)]
	for yield() {
		won, err := flip.ParsePuzzle(r.layOut(outline, d))
		presses := pressesOf(won)
		if err != nil || slices.ContainsFunc(presses, func(p press) bool { return p.turns.Len() == 1 }) {
			continue
		}
		for range triesOnLayout {
			if start, ok := r.scramble(won, presses, d); ok {
				return start.Bytes()
			}
		}
	}
	return nil
}

// layOut writes a won board: the outline, with the recipe's kinds of tile in mirrored pairs.
func (r recipe) layOut(outline string, d dice) string {
	const pairsOfKind = 2
	letters, width := []byte(outline), strings.IndexByte(outline, '/')
	var free []int // in the left half
	for at, letter := range letters {
		if letter == 'o' && 2*(at%(width+1)) < width {
			free = append(free, at)
		}
	}
	placePair := func(letter byte) {
		at := take(d, &free)
		letters[at] = letter
		letters[at+width-1-2*(at%(width+1))] = letter
	}
	kinds := []string{"x", "hv", "r"}
	for range r.kinds {
		kind := take(d, &kinds)
		for range pairsOfKind {
			placePair(kind[d.below(len(kind))])
		}
	}
	if r.pinned {
		placePair('p')
	}
	if r.wraps {
		letters = append(letters, '~')
	}
	if d.below(2) == 0 {
		return strings.ToUpper(string(letters))
	}
	return string(letters)
}

// press is a tile that can be pressed, and the tiles that it turns.
type press struct {
	cell  flip.Cell
	turns flip.CellSet
}

func pressesOf(p flip.Puzzle) (all []press) {
	for cell := range p.Tiles().All() {
		if p.Kind(cell).Pressable() {
			all = append(all, press{cell, p.Turns(cell)})
		}
	}
	return all
}

// scramble makes random presses on a won board, and reports whether that gives a fair puzzle.
func (r recipe) scramble(won flip.Puzzle, all []press, d dice) (start flip.Puzzle, ok bool) {
	var wrong flip.CellSet
	free, win := slices.Clone(all), make([]press, r.par)
	for i := range win {
		win[i] = take(d, &free)
		wrong = wrong.Xor(win[i].turns)
	}
	// With the wrong tiles in the minority, the player can see which picture to aim for,
	// and the presses have to overlap.
	if 2*wrong.Len() >= won.Tiles().Len() || !r.canBeSeen(wrong, win, all) {
		return flip.Puzzle{}, false
	}
	start = won
	for _, p := range win {
		start = start.Press(p.cell)
	}
	return start, start.Par() == r.par
}

// canBeSeen reports whether a win can be found by eye. Each of its presses in turn must
// mend more tiles than it spoils, and but for the recipe's traps no other may mend more.
func (r recipe) canBeSeen(wrong flip.CellSet, win, all []press) bool {
	gain := func(p press) int { return wrong.Len() - wrong.Xor(p.turns).Len() }
	byGain := func(a, b press) int { return gain(a) - gain(b) }
	left, traps := slices.Clone(win), 0
	for len(left) > 0 {
		next := slices.MaxFunc(left, byGain) // the first, of several that are as good
		if gain(next) < gain(slices.MaxFunc(all, byGain)) {
			traps++
		}
		if gain(next) <= 0 || traps > r.traps {
			return false
		}
		wrong = wrong.Xor(next.turns)
		left = slices.DeleteFunc(left, func(p press) bool { return p == next })
	}
	return true
}
