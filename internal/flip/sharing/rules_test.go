package sharing

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/share"
)

func bytesOf(t testing.TB, text string) share.Puzzle {
	p, err := flip.ParsePuzzle(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.Bytes()
}

func TestReplay(t *testing.T) {
	plus := share.Puzzle{0x33, 0, 0x32, 0x32, 0x33, 0x32, 0x02} // oOo/OOO/oOo, whose presses take four bits
	for _, c := range []struct {
		name   string
		puzzle share.Puzzle
		moves  share.Moves
		want   share.Outcome
		err    error
	}{
		{name: "no moves", puzzle: plus},
		{name: "par", puzzle: plus, moves: share.Moves{0x05}, want: share.Outcome{Solved: true, Score: 1, Stars: 3}},
		{name: "two over", puzzle: plus, moves: share.Moves{0x11, 0x05}, want: share.Outcome{Solved: true, Score: 3, Stars: 2}},
		{name: "four over", puzzle: plus, moves: share.Moves{0x11, 0x22, 0x05}, want: share.Outcome{Solved: true, Score: 5, Stars: 1}},
		{name: "unfinished", puzzle: plus, moves: share.Moves{0x21}, want: share.Outcome{Score: 2}},
		{name: "after the win", puzzle: plus, moves: share.Moves{0x15}, err: share.ErrMoves},
		{name: "off the board", puzzle: plus, moves: share.Moves{0x0A}, err: share.ErrMoves},
		{name: "after the end", puzzle: plus, moves: share.Moves{0x01, 0x05}, err: share.ErrMoves},
		{name: "a padlock", puzzle: bytesOf(t, "Opo/oOo/opO"), moves: share.Moves{0x02}, err: share.ErrMoves},
		{name: "nothing", err: share.ErrPuzzle},
		{name: "cut short", puzzle: plus[:6], err: share.ErrPuzzle},
		{name: "won already", puzzle: bytesOf(t, "OOO"), err: share.ErrPuzzle},
		{name: "no win", puzzle: bytesOf(t, "1000000000000000"), err: share.ErrPuzzle},
	} {
		if got, err := replay(c.puzzle, c.moves, share.NoYield); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
	if _, err := replay(plus, share.Moves{0x05}, func() bool { return false }); !errors.Is(err, share.ErrCancelled) {
		t.Errorf("a cancelled replay gave %v", err)
	}
}

func TestAnyRealGameComesBackWhole(t *testing.T) {
	for seed := range uint64(200) {
		r, side := rand.New(rand.NewPCG(seed, 0)), flip.MinSide+flip.Side(seed%7)
		played := flip.NewAttempt([]flip.Puzzle{flip.DealPuzzle(side, flip.Hard, seed), flip.DealMixed(side, flip.Easy, seed)}[seed%2])
		for range r.IntN(300) {
			played.Press(flip.Cell(r.IntN(int(side * side))))
		}
		puzzle, moves := Pack(played)
		got, err := Unpack(puzzle, moves, share.NoYield)
		if err != nil || got.Start() != played.Start() || !slices.Equal(got.Presses(), played.Presses()) {
			t.Fatalf("seed %d: got %v, %v", seed, got, err)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add([]byte(bytesOf(f, "oOo/OOO/oOo")), []byte{0x11, 0x05})
	f.Add([]byte(bytesOf(f, "110110000")), []byte{0x01})
	f.Add([]byte(daily(firstDay(f)+1, share.NoYield)), []byte{})
	f.Fuzz(func(t *testing.T, puzzle, moves []byte) {
		attempt, err := Unpack(puzzle, moves, share.NoYield)
		if errors.Is(err, share.ErrPuzzle) || errors.Is(err, share.ErrMoves) {
			return
		}
		if samePuzzle, sameMoves := Pack(attempt); !slices.Equal(samePuzzle, puzzle) || !slices.Equal(sameMoves, moves) {
			t.Errorf("written again, it is %v and %v", samePuzzle, sameMoves)
		}
	})
}
