package sharing

import (
	"errors"
	"slices"
	"testing"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/share"
)

func solution(referee *Referee, task puzzle.Puzzle) []boolpool.Code {
	if verdict := referee.Judge(task, task.Answer, nil); verdict.Next != nil {
		return []boolpool.Code{task.Answer, verdict.Reply, verdict.Next.Answer}
	}
	return []boolpool.Code{task.Answer}
}

func TestEachOfTheGamesPuzzlesCanBeSentWithItsResult(t *testing.T) {
	for i, task := range puzzle.All() {
		want := share.Outcome{Solved: true, Score: int(task.Answer.Power), Stars: 3}
		if got, err := Rules().Replay(Numbered(i+1), PackMoves(solution(new(Referee), task)), share.NoYield); got != want || err != nil {
			t.Errorf("puzzle %d: got %+v, %v; want %+v", i+1, got, err, want)
		}
	}
}

func TestAWinInTwoIsProvedOnce(t *testing.T) {
	var referee Referee
	codes, stop := solution(&referee, puzzle.All()[39]), func() bool { return false }
	if got, err := referee.Rules().Replay(Numbered(40), PackMoves(codes), stop); !got.Solved || err != nil {
		t.Errorf("the referee who judged it finds %+v, %v", got, err)
	}
	if _, err := Rules().Replay(Numbered(40), PackMoves(codes), stop); !errors.Is(err, share.ErrCancelled) {
		t.Errorf("another referee did not start a proof: %v", err)
	}
	if got, _ := referee.Rules().Replay(Numbered(40), PackMoves(codes[:2]), stop); got.Solved {
		t.Error("it is solved without the winning shot")
	}
}

func TestAnEasyReplyDoesNotProveAWinInTwo(t *testing.T) {
	task, nudge := puzzle.All()[39], boolpool.Code{Shot: boolpool.Shot{Power: 1, Direction: 1}}
	for first := range scoringShots(task.Position) {
		after, _ := task.Position.Play(first)
		after, _ = after.Play(nudge)
		for last := range scoringShots(after) {
			if task.Check(first, nil) != puzzle.LetsEscape {
				break
			}
			if got, err := Rules().Replay(Numbered(40), PackMoves([]boolpool.Code{first, nudge, last}), share.NoYield); got.Solved || err != nil {
				t.Errorf("got %+v, %v", got, err)
			}
			return
		}
	}
	t.Fatal("no first shot lets the other player escape")
}

func scoringShots(p boolpool.Position) func(func(boolpool.Code) bool) {
	return func(yield func(boolpool.Code) bool) {
		for d := boolpool.Direction(1); d <= boolpool.Directions; d++ {
			if least := p.Chances(d).Point; least != 0 && !yield(boolpool.Code{Shot: boolpool.Shot{Power: least, Direction: d}}) {
				return
			}
		}
	}
}

func TestOutcomesAndRefusals(t *testing.T) {
	day := daily(firstDay, share.NoYield)
	tasks, _ := Tasks(day)
	atPower := func(power boolpool.Power) share.Moves {
		var codes []boolpool.Code
		for _, task := range tasks {
			codes = append(codes, boolpool.Code{Shot: boolpool.Shot{Power: power, Direction: task.Answer.Direction}})
		}
		return PackMoves(codes)
	}
	changed := func(change func(*trick)) share.Puzzle {
		first := readTrick(day)
		change(&first)
		return first.appendTo(nil)
	}
	for name, c := range map[string]struct {
		puzzle share.Puzzle
		moves  share.Moves
		want   share.Outcome
		err    error
	}{
		"no moves":         {puzzle: day},
		"full power":       {day, atPower(100), share.Outcome{Solved: true, Score: 300, Stars: 1}, nil},
		"too soft":         {day, atPower(1), share.Outcome{Score: 3}, nil},
		"two of three":     {day, atPower(100)[:4], share.Outcome{Score: 200}, nil},
		"half a shot":      {puzzle: day, moves: atPower(100)[:5], err: share.ErrMoves},
		"a fourth shot":    {puzzle: day, moves: append(atPower(100), 0, 0), err: share.ErrMoves},
		"too much power":   {puzzle: day, moves: share.Moves{0xF0, 0}, err: share.ErrMoves},
		"no choice":        {puzzle: day, moves: share.Moves{forcedMark, 0, 0}, err: share.ErrMoves},
		"empty":            {err: share.ErrPuzzle},
		"puzzle 0":         {puzzle: Numbered(0), err: share.ErrPuzzle},
		"puzzle 41":        {puzzle: Numbered(41), err: share.ErrPuzzle},
		"six tricks":       {puzzle: slices.Concat(day, day), err: share.ErrPuzzle},
		"an unknown trick": {puzzle: changed(func(t *trick) { t.kind = len(trickKinds) }), err: share.ErrPuzzle},
		"off the table":    {puzzle: changed(func(t *trick) { t.places[0] = 0 }), err: share.ErrPuzzle},
		"overlapping":      {puzzle: changed(func(t *trick) { copy(t.places[2:], t.places[:2]) }), err: share.ErrPuzzle},
		"a wrong answer":   {puzzle: changed(func(t *trick) { t.answer.Power = 1 }), err: share.ErrPuzzle},
	} {
		if got, err := Rules().Replay(c.puzzle, c.moves, share.NoYield); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %+v, %v; want %+v, %v", name, got, err, c.want, c.err)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add([]byte(daily(firstDay, share.NoYield)), []byte{0x80, 1, 0x70, 2, 0x60, 3})
	f.Add([]byte(Numbered(23)), []byte(PackMoves([]boolpool.Code{puzzle.All()[22].Answer})))
	f.Fuzz(func(t *testing.T, data, moves []byte) {
		outcome, err := Rules().Replay(data, moves, share.NoYield)
		if err != nil {
			return
		}
		if codes, _ := unpackMoves(moves); !slices.Equal(PackMoves(codes), moves) || outcome.Score > mostTricks*boolpool.Powers || outcome.Solved != (outcome.Stars > 0) {
			t.Errorf("accepted %v, with %+v", codes, outcome)
		}
	})
}
