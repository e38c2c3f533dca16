// Package share is the puzzles that players have in common: each day's, which come
// from the date alone, and those that they send each other as codes. A result
// carries its moves, so that the reader can replay them and need not trust its score.
//
// The package knows no game. Each has a package internal/GAME/sharing with its Rules.
// docs/developing/codes.md describes the format.
package share

import "errors"

// Game is a game's name, as on the command line.
type Game string

// The games.
const (
	Flip     Game = "flip"
	Sokoban  Game = "sokoban"
	Snake    Game = "snake"
	BoolPool Game = "boolpool"
)

// Puzzle is a start to play from, in the bytes that its game's Rules read.
type Puzzle []byte

// Moves is what a player did with a Puzzle, in the bytes that its game's Rules read.
type Moves []byte

// Outcome is what some moves earn.
type Outcome struct {
	Solved bool `json:"solved"`
	Score  int  `json:"score"` // never negative
	Stars  int  `json:"stars"` // of three; shown only for a day's puzzle
}

// Yield is called between steps of work that take under a millisecond each. It
// lets a frame run, and reports whether the work is still wanted.
type Yield func() bool

// NoYield is the Yield of work that has no frames to wait for.
func NoYield() bool { return true }

// The errors of Rules.Replay, which it may wrap to say more.
var (
	ErrPuzzle    = errors.New("the puzzle cannot be played")
	ErrMoves     = errors.New("the moves break the rules")
	ErrCancelled = errors.New("cancelled")
)

// Rules is all that codes and the daily puzzles know of a game. What its functions
// return for given arguments must never change: old codes and saved days rely on it.
type Rules struct {
	Game       Game
	Unit       string // what the score counts, for the command line: "presses"
	HigherWins bool
	// Daily returns a day's puzzle, or nil once yield has returned false.
	Daily func(day Day, yield Yield) Puzzle
	// Replay plays the moves. With none it only checks the puzzle. The bytes may
	// come from anyone, so it must refuse any nonsense, and in bounded time.
	Replay func(puzzle Puzzle, moves Moves, yield Yield) (Outcome, error)
}

// Beats reports whether a is better than b.
func (r Rules) Beats(a, b Outcome) bool {
	switch {
	case a.Solved != b.Solved:
		return a.Solved
	case r.HigherWins:
		return a.Score > b.Score
	}
	return a.Score < b.Score
}
