package share

import "errors"

// Checked is an Entry that has been held against its game's rules.
type Checked struct {
	Entry // with its Puzzle, even if it is a day's
	// Proved is the Result with what its moves really earn. It is nil if there are none that can be played.
	Proved *Result
	// Fault says why the moves cannot be played, if so. The puzzle still can be.
	Fault error
}

// Check makes or checks an entry's puzzle, and replays its result.
func (r Rules) Check(entry Entry, yield Yield) (Checked, error) {
	if entry.Day != 0 {
		entry.Puzzle = r.Daily(entry.Day, yield)
		if entry.Puzzle == nil {
			return Checked{}, ErrCancelled
		}
	}
	if _, err := r.Replay(entry.Puzzle, nil, yield); err != nil {
		return Checked{}, err
	}
	checked := Checked{Entry: entry}
	if entry.Result == nil {
		return checked, nil
	}
	proved, err := r.Rate(entry.Puzzle, entry.Result.Moves, entry.Result.Helped, yield)
	switch {
	case errors.Is(err, ErrCancelled):
		return Checked{}, err
	case err != nil:
		checked.Fault = err
	default:
		checked.Proved = &proved
	}
	return checked, nil
}

// Honest reports whether there is a result whose moves earn just what it claims.
func (c Checked) Honest() bool {
	return c.Proved != nil && c.Proved.Outcome.Solved == c.Result.Outcome.Solved && c.Proved.Outcome.Score == c.Result.Outcome.Score
}

// Rate returns the result of some moves. With help, a puzzle earns one star at most.
func (r Rules) Rate(puzzle Puzzle, moves Moves, helped bool, yield Yield) (Result, error) {
	outcome, err := r.Replay(puzzle, moves, yield)
	if helped {
		outcome.Stars = min(outcome.Stars, 1)
	}
	return Result{Moves: moves, Helped: helped, Outcome: outcome}, err
}
