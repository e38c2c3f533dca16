package sharing

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/snake/bot"
)

var (
	firstStage = share.Puzzle{1, 1}
	// Small, slow and with no walls, from seed 7.
	endless = share.Puzzle{0, 12, 6, 1, 0, 7, 0, 0, 0, 0, 0, 0, 0}
	// The first stage's five apples, in 29 steps.
	firstStageWon = share.Moves{29, 16, 4, 12, 10}
)

func TestReplay(t *testing.T) {
	for _, c := range []struct {
		name   string
		puzzle share.Puzzle
		moves  share.Moves
		want   share.Outcome
		err    error
	}{
		{name: "no moves", puzzle: firstStage},
		{name: "one apple", puzzle: firstStage, moves: share.Moves{5}, want: share.Outcome{Score: 10}},
		{name: "a finish", puzzle: firstStage, moves: firstStageWon, want: share.Outcome{Solved: true, Score: 50 + 1000 - 29}},
		{name: "a crash at a stage", puzzle: share.Puzzle{1, 2}, moves: share.Moves{10}, want: share.Outcome{Score: 20}},
		{name: "a crash for points", puzzle: share.Puzzle{0, 12, 6, 0, 3, 7, 0, 0, 0, 0, 0, 0, 0}, moves: share.Moves{9}, want: share.Outcome{Solved: true}},
		{name: "left midway", puzzle: endless, moves: share.Moves{100}},
		{name: "steps after the crash", puzzle: share.Puzzle{1, 2}, moves: share.Moves{11}, err: share.ErrMoves},
		{name: "a turn that is never reached", puzzle: firstStage, moves: share.Moves{2, 40}, err: share.ErrMoves},
		{name: "half a number", puzzle: firstStage, moves: share.Moves{0x80}, err: share.ErrMoves},
		{name: "too many steps", puzzle: endless, moves: share.Moves{0xFF, 0xFF, 0x7F}, err: share.ErrMoves},
		{name: "nothing", err: share.ErrPuzzle},
		{name: "stage 0", puzzle: share.Puzzle{1, 0}, err: share.ErrPuzzle},
		{name: "stage 200", puzzle: share.Puzzle{1, 200}, err: share.ErrPuzzle},
		{name: "an eighth weekday", puzzle: share.Puzzle{2, 7, 0, 0, 0, 0, 99, 0}, err: share.ErrPuzzle},
		{name: "no par", puzzle: share.Puzzle{2, 0, 0, 0, 0, 0, 0, 0}, err: share.ErrPuzzle},
	} {
		if got, err := replay(c.puzzle, c.moves, share.NoYield); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
	if _, err := replay(endless, share.Moves{100}, func() bool { return false }); !errors.Is(err, share.ErrCancelled) {
		t.Errorf("a cancelled replay gave %v", err)
	}
}

func TestAnyRealGameComesBackWhole(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 0))
		arcade := snake.Setup{Options: snake.Options{Size: snake.Small, Speed: snake.Fast, Mode: snake.Mode(r.IntN(3))}}
		arcade.Extras = snake.Extras{Bonus: r.IntN(2) == 0, Rising: r.IntN(2) == 0}
		puzzle := [...]share.Puzzle{
			PackStart(arcade, r.Uint64()),
			PackStart(snake.Setup{Stage: 1 + r.IntN(snake.StageCount)}, 0),
			garden{share.Weekday(r.IntN(7)), r.Uint32(), uint16(1 + r.IntN(60))}.pack(),
		}[seed%3]
		played := startOf(t, puzzle)
		if seed%3 == 0 && played.Setup() != arcade {
			t.Fatalf("%+v came back as %+v", arcade, played.Setup())
		}
		for range r.IntN(120) {
			bot.Step(played)
			for r.IntN(12) == 0 { // Slips, which may leave turns waiting at the end.
				played.Turn(snake.Direction(r.IntN(4)))
			}
		}
		got, err := Unpack(puzzle, PackMoves(played.Replay()), share.NoYield)
		if err != nil || OutcomeOf(got) != OutcomeOf(played) || got.Segment(0) != played.Segment(0) || got.NextHeading() != played.NextHeading() {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add([]byte(firstStage), []byte(firstStageWon))
	f.Add([]byte(endless), []byte{40, 3, 1, 1})
	f.Add([]byte(garden{share.Sunday, 1, 300}.pack()), []byte{6, 2})
	f.Fuzz(func(t *testing.T, puzzle, moves []byte) {
		game, err := Unpack(puzzle, moves, share.NoYield)
		if errors.Is(err, share.ErrPuzzle) || errors.Is(err, share.ErrMoves) {
			return
		}
		if again := PackMoves(game.Replay()); OutcomeOf(game).Score < 0 || len(moves) > 0 && !slices.Equal(again, moves) {
			t.Errorf("the outcome is %+v, and the moves are written again as %v", OutcomeOf(game), again)
		}
	})
}
