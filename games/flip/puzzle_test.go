package flip

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func mustParsePuzzle(t *testing.T, text string) Puzzle {
	t.Helper()
	p, err := ParsePuzzle(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func TestPuzzlesPlayAsTheModelDoes(t *testing.T) {
	r := newRand(1, 0)
	for range 300 {
		m := randomModel(r, 9)
		p := mustParsePuzzle(t, m.String())
		for range 20 {
			c := r.IntN(m.area())
			m.press(c)
			p = p.Press(Cell(c))
			if p != mustParsePuzzle(t, m.String()) || p.Won() != m.won() {
				t.Fatalf("press %d gives %v, want %v", c, p, m)
			}
		}
		if again := mustParsePuzzle(t, p.String()); again != p {
			t.Fatalf("%v reads back as %v", p, again)
		}
		if p.Press(-1) != p || p.Press(Cell(m.area())) != p || p.Press(1000) != p {
			t.Fatalf("%v changes for a press off the board", p)
		}
	}
}

func TestSolveFindsTheModelsShortestWin(t *testing.T) {
	r, winnables := newRand(2, 0), 0
	for range 300 {
		m := randomModel(r, 4)
		if m.area() > 12 {
			continue
		}
		presses, winnable := mustParsePuzzle(t, m.String()).Solve()
		want, wantWinnable := m.shortest(0)
		if winnable != wantWinnable || presses.Len() != want {
			t.Fatalf("%v: %d presses (winnable %v), want %d (%v)", m, presses.Len(), winnable, want, wantWinnable)
		}
		for c := range presses.All() {
			m.press(int(c))
		}
		if m.won() != winnable {
			t.Fatalf("the presses lead to %v", m)
		}
		if winnable {
			winnables++
		}
	}
	if winnables < 100 {
		t.Errorf("only %d puzzles could be won", winnables)
	}
}

func TestABoardsPuzzlePlaysAsTheBoardDoes(t *testing.T) {
	for size := Size3; size.Valid(); size++ {
		for seed := range uint64(100) {
			b := Deal(size, seed)
			want, _ := b.Solve()
			if got, _ := b.Puzzle().Solve(); got != want.CellSet() || b.Puzzle().String() != b.String() {
				t.Fatalf("%v is solved by %v as %v, want %v", b, got, b.Puzzle(), want)
			}
			if c := Cell(int(seed) % size.Area()); b.Puzzle().Press(c) != b.Press(c).Puzzle() {
				t.Fatalf("%v: press %d differs", b, c)
			}
		}
	}
}

// chaseSquare is chase for a square of crosses of any side.
func chaseSquare(start Puzzle) int {
	side, best := Cell(start.width), math.MaxInt
	var turns []CellSet
	for c := range start.tiles.All() {
		turns = append(turns, start.Turns(c))
	}
	for _, goal := range []CellSet{{}, start.tiles} {
		for firstRow := range only(side) {
			wrong, n := start.suns.Xor(goal), 0
			for c := range side * side {
				if firstRow.Has(c) || wrong.Has(c-side) {
					wrong, n = wrong.Xor(turns[c]), n+1
				}
			}
			if wrong.Empty() {
				best = min(best, n)
			}
		}
	}
	return best
}

func TestDealtPuzzlesHaveTheParOfTheirDifficulty(t *testing.T) {
	for side := MinSide; side.Valid(); side++ {
		for seed := range uint64(12) {
			var pars []int
			for difficulty := Easy; difficulty <= Hard; difficulty++ {
				p := DealPuzzle(side, difficulty, seed)
				if got, ok := p.Square(); !ok || got != side || side > 3 && p.Par() != chaseSquare(p) {
					t.Fatalf("%v has par %d", p, p.Par())
				}
				pars = append(pars, p.Par())
			}
			if pars[Easy] != int(side)-1 || pars[Medium] != mediumPars[side] || pars[Hard] <= pars[Medium] {
				t.Fatalf("side %d, seed %d: pars %v", side, seed, pars)
			}
		}
	}
}

func TestMixedPuzzlesHaveTheParOfTheirDifficulty(t *testing.T) {
	for side := MinSide; side.Valid(); side++ {
		for seed := range uint64(8) {
			easy, medium, hard := DealMixed(side, Easy, seed), DealMixed(side, Medium, seed), DealMixed(side, Hard, seed)
			if easy.Par() != int(side)-1 || medium.Par() != mediumPars[side] || hard.Par() <= medium.Par() {
				t.Fatalf("side %d, seed %d: pars %d, %d and %d", side, seed, easy.Par(), medium.Par(), hard.Par())
			}
			if _, classic := hard.Square(); classic || hard.Width() != int(side) || mustParsePuzzle(t, hard.String()) != hard {
				t.Fatalf("side %d, seed %d: %v", side, seed, hard)
			}
		}
	}
}

func TestSeedsKeepTheirPuzzles(t *testing.T) {
	got := fmt.Sprint(DealPuzzle(4, Easy, 1), DealPuzzle(5, Medium, 1), DealPuzzle(9, Hard, 1), DealMixed(5, Hard, 1))
	if want := "0001101101010100 1010000110101111010000100 " +
		"110110010001001001011100010100001101101001000000000000111100101100000011100001101 hhXhH/HohoH/OoOOo/Oo.OO/oxoXo"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStarsInReachFallWithPressesAndHelp(t *testing.T) {
	a := NewAttempt(square(5).Press(0).Press(24))
	for made, want := range []int{3, 3, 2, 2, 1} {
		if got := a.StarsInReach(); got != want {
			t.Errorf("after %d presses: %d stars, want %d", made, got, want)
		}
		a.Press(12)
	}
	a.Seek(0)
	a.MarkHelped()
	if got := a.StarsInReach(); got != 1 {
		t.Errorf("with help: %d stars", got)
	}
}

func TestParsePuzzleNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "no tiles",
		"../..~":                       "no tiles",
		"ooo/oo":                       "row 2 has 2 cells, but row 1 has 3",
		"ooo/oño":                      "row 2 has 'ñ'",
		"oooooooooo":                   "at most 9",
		strings.Repeat("o/", 10):       "at most 9",
		"1001":                         "digits, not 4",
		strings.Repeat("hh.hh.hh/", 9): "too many to find a shortest win",
	} {
		if _, err := ParsePuzzle(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	if got := mustParsePuzzle(t, "\uFEFFoX \r\n.P\r\n~\r\n").String(); got != "oX/.P~" {
		t.Errorf("got %s", got)
	}
}

func TestAnAttemptUndoesRedoesAndSurvivesASave(t *testing.T) {
	r := newRand(3, 0)
	for range 100 {
		a := NewAttempt(mustParsePuzzle(t, randomModel(r, 6).String()))
		for range 20 {
			c := Cell(r.IntN(36))
			if allowed := !a.Current().Won() && !a.Current().Turns(c).Empty(); a.Press(c) != allowed {
				t.Fatalf("%v: press %d, allowed %v", a.Current(), c, allowed)
			}
			a.Seek(len(a.Presses()) + r.IntN(5) - 2)
		}
		want := a.Start()
		for _, c := range a.Presses() {
			want = want.Press(c)
		}
		var loaded Attempt
		data, _ := json.Marshal(a)
		if err := json.Unmarshal(data, &loaded); err != nil {
			t.Fatalf("%s: %v", data, err)
		}
		if a.Current() != want || loaded.Current() != want || !slices.Equal(loaded.presses, a.presses) || loaded.Par() != a.Par() {
			t.Fatalf("%s stands at %v and loads as %v, want %v", data, a.Current(), loaded.Current(), want)
		}
	}
}

func TestAnAttemptLoadsAGamesSaveAndRefusesADamagedOne(t *testing.T) {
	const game = `{"version":1,"start":"100110001","presses":[4,0],"undone":1,"helped":true}`
	var a Attempt
	if err := json.Unmarshal([]byte(game), &a); err != nil {
		t.Fatal(err)
	}
	for _, data := range []string{`{"version":1}`, `{"version":1,"start":"oP","presses":[1]}`, `{"version":1,"start":"oP","undone":1}`} {
		if err := json.Unmarshal([]byte(data), &a); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", data, err)
		}
	}
	if again, _ := json.Marshal(a); string(again) != game {
		t.Errorf("got %s", again)
	}
}

func TestFollowingHintsWinsAtPar(t *testing.T) {
	r := newRand(4, 0)
	for range 100 {
		a := NewAttempt(mustParsePuzzle(t, randomModel(r, 6).String()))
		for left := a.Par(); left > 0; left-- {
			if hint, ok := a.Hint(); !ok || hint.Left != left || !a.Press(hint.Press) {
				t.Fatalf("%v: %+v with %d left", a.Current(), hint, left)
			}
		}
		if _, ok := a.Hint(); ok || a.Par() > 0 && a.Stars() != 3 {
			t.Fatalf("%v ends on %v with %d stars", a.Start(), a.Current(), a.Stars())
		}
	}
}

func TestHintsSayWhy(t *testing.T) {
	blank := square(6)
	for _, c := range []struct {
		start   Puzzle
		pressed []Cell
		want    Hint
	}{
		{blank.Press(8), nil, Hint{Press: 8, Reason: Wins, Left: 1}},
		{blank.Press(8), []Cell{20}, Hint{Press: 20, Reason: Cancels, Left: 2}},
		{blank.Press(8).Press(20), nil, Hint{Press: 8, Reason: Chases, Target: 2, Left: 2}},
		{blank.Press(2).Press(20), nil, Hint{Press: 2, Reason: Fits, Left: 2}},
		{blank.Press(2).Press(3), nil, Hint{Press: 2, Reason: SetsUp, Left: 2}},
		{mustParsePuzzle(t, "OOOOOOO").Press(2).Press(3), nil, Hint{Press: 2, Reason: Shortens, ToSuns: true, Left: 2}},
		{mustParsePuzzle(t, "ooooooop").Press(1).Press(6), nil, Hint{Press: 6, Reason: OnlyWay, Target: 7, Left: 2}},
	} {
		a := NewAttempt(c.start)
		for _, cell := range c.pressed {
			a.Press(cell)
		}
		if got, _ := a.Hint(); got != c.want {
			t.Errorf("%v: got %+v, want %+v", a.Current(), got, c.want)
		}
	}
}

func BenchmarkSolve9x9(b *testing.B) {
	p := DealPuzzle(9, Hard, 1)
	for b.Loop() {
		p.Solve()
	}
}

func TestAPuzzlesBytesKeepTheirMeaning(t *testing.T) {
	for text, data := range map[string]string{"1100010000000000000100011": "\x55\x01\x23\x00\x88\x01", "oXh/V.r/Poo~": "\x33\x02\x52\x96\xA0\x2D\x02"} {
		want := mustParsePuzzle(t, text)
		if got, err := DecodePuzzle([]byte(data)); got != want || err != nil || string(want.Bytes()) != data {
			t.Errorf("%s is written as %x, and read as %v, %v", text, want.Bytes(), got, err)
		}
	}
}

func TestBytesThatMakeNoSenseAreRefused(t *testing.T) {
	for fault, data := range map[string][]byte{
		"no cells":         {0x00, 0},
		"only holes":       {0x21, 0, 0},
		"too wide":         {0xA1, 0, 0x22, 0x22, 0x22, 0x22, 0x23},
		"an unknown kind":  {0x21, 0, 0xE2},
		"an unknown flag":  {0x21, 4, 0x23},
		"an oblong square": {0x34, classicFlag, 1, 0},
		"too few cells":    {0x55, classicFlag, 1},
		"too many cells":   {0x33, classicFlag, 1, 0, 9},
	} {
		if p, err := DecodePuzzle(data); err == nil {
			t.Errorf("%s: got %v", fault, p)
		}
	}
}
