// Package sharing is Snake's part of the daily puzzles and of codes.
// docs/developing/snake-rules.md describes the bytes and the method.
package sharing

import (
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/share"
)

// Rules returns how Snake's runs are made and checked.
func Rules() share.Rules {
	return share.Rules{Game: share.Snake, Unit: "points", HigherWins: true, Daily: daily, Replay: replay}
}

// A puzzle's first byte is its kind.
const (
	kindForPoints = iota // size, speed, mode, extras, and the seed in 8 bytes
	kindStage            // its number
	kindDaily            // the weekday, and then the seed and the par in 4 and 2 bytes
)

// The bits of the extras.
const (
	bonusBit = 1 << iota
	risingBit
)

// mostSteps bounds the work of a replay. It is over five hours of play at the fastest speed.
const mostSteps = 300_000

// PackStart returns the start of a numbered stage, or of a game for points. A duel cannot be shared.
func PackStart(setup snake.Setup, seed uint64) share.Puzzle {
	if setup.Stage != 0 {
		return share.Puzzle{kindStage, byte(setup.Stage)}
	}
	var extras byte
	if setup.Extras.Bonus {
		extras |= bonusBit
	}
	if setup.Extras.Rising {
		extras |= risingBit
	}
	o := setup.Options
	return binary.LittleEndian.AppendUint64([]byte{kindForPoints, byte(o.Size), byte(o.Speed), byte(o.Mode), extras}, seed)
}

// PackMoves returns a run's steps and turns. It need not have ended.
func PackMoves(run snake.Replay) share.Moves {
	return append(binary.AppendUvarint(nil, uint64(run.Steps())), run.Turns()...)
}

// unpackStart returns a setup that is not Valid for any bytes that are not a start.
func unpackStart(p share.Puzzle) (setup snake.Setup, seed uint64) {
	switch {
	case len(p) == 13 && p[0] == kindForPoints && p[4] <= bonusBit|risingBit:
		options := snake.Options{Size: snake.Size(p[1]), Speed: snake.Speed(p[2]), Mode: snake.Mode(p[3])}
		extras := snake.Extras{Bonus: p[4]&bonusBit != 0, Rising: p[4]&risingBit != 0}
		return snake.Setup{Options: options, Extras: extras}, binary.LittleEndian.Uint64(p[5:])
	case len(p) == 2 && p[0] == kindStage:
		return snake.Setup{Stage: int(p[1])}, 0
	case len(p) == 8 && p[0] == kindDaily && share.Weekday(p[1]) <= share.Sunday:
		return snake.Setup{Custom: unpackGarden(p).stage()}, 0
	}
	return snake.Setup{}, 0
}

// Unpack returns the game as the moves leave it, which with none is its start.
func Unpack(puzzle share.Puzzle, moves share.Moves, yield share.Yield) (*snake.Game, error) {
	setup, seed := unpackStart(puzzle)
	if !setup.Valid() {
		return nil, share.ErrPuzzle
	}
	if len(moves) == 0 {
		return snake.Start(setup, seed), nil
	}
	steps, length := binary.Uvarint(moves)
	if length <= 0 || steps > mostSteps {
		return nil, fmt.Errorf("%w: a run has at most %d steps", share.ErrMoves, mostSteps)
	}
	const stepsBetweenYields = 4096
	playback := snake.WatchTurns(setup, seed, int(steps), moves[length:])
	for game := playback.Game(); !playback.Done(); playback.Step() {
		if game.Steps()%stepsBetweenYields == 0 && !yield() {
			return nil, share.ErrCancelled
		}
	}
	if !slices.Equal(PackMoves(playback.Game().Replay()), moves) {
		return nil, fmt.Errorf("%w: they go on after the run's end", share.ErrMoves)
	}
	return playback.Game(), nil
}

func replay(puzzle share.Puzzle, moves share.Moves, yield share.Yield) (share.Outcome, error) {
	game, err := Unpack(puzzle, moves, yield)
	if err != nil {
		return share.Outcome{}, err
	}
	return OutcomeOf(game), nil
}

// ApplePoints is what an apple scores in a run that has a target.
const ApplePoints = 10

// OutcomeOf rates a game. One for points has no goal, so it is solved by playing it to its end.
// One with a target scores its apples, and at a finish a point for each step that was to spare.
func OutcomeOf(game *snake.Game) share.Outcome {
	stage, hasTarget := game.Stage()
	if !hasTarget {
		return share.Outcome{Solved: game.State() != snake.Playing, Score: game.Score()}
	}
	outcome := share.Outcome{Solved: game.State() == snake.Won, Score: ApplePoints * game.Score()}
	if !outcome.Solved {
		return outcome
	}
	if stage.TimeLimit == 0 {
		// A numbered stage's star times may be tuned, and the score of an old code must not follow them.
		const allowed = 1000 // steps
		outcome.Score += max(0, allowed-game.Steps())
		return outcome
	}
	outcome.Score += stage.TimeLimit*stage.Pace - game.Steps()
	outcome.Stars = stage.Stars(game.Steps())
	return outcome
}
