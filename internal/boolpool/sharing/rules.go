// Package sharing is BoolPool's part of the daily puzzles and of codes.
// docs/developing/boolpool-rules.md describes the bytes and the method.
package sharing

import (
	"fmt"
	"sync"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/lookahead"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/share"
)

// Rules returns how BoolPool's puzzles are made and checked. The score is the
// power of the shot that solves each task, added up, so the softer player wins.
func Rules() share.Rules { return new(Referee).Rules() }

// Referee judges shots, and remembers the slow proofs: a win in two is tried against
// every reply. A result that the player has just been given then replays within a frame.
type Referee struct{ proven sync.Map }

type proof struct {
	task puzzle.Puzzle
	code boolpool.Code
}

// Rules is the package's Rules, with this referee's memory.
func (r *Referee) Rules() share.Rules {
	return share.Rules{Game: share.BoolPool, Unit: "power", Daily: daily, Replay: r.replay}
}

// Judge calls the task's Judge, and remembers a first shot that it proves to win in two.
func (r *Referee) Judge(task puzzle.Puzzle, code boolpool.Code, pause lookahead.Pause) puzzle.Verdict {
	verdict := task.Judge(code, pause)
	if verdict.Next != nil {
		r.proven.Store(proof{task, code}, true)
	}
	return verdict
}

func (r *Referee) check(task puzzle.Puzzle, code boolpool.Code, yield share.Yield) puzzle.Finding {
	if _, proven := r.proven.Load(proof{task, code}); proven {
		return puzzle.Solved
	}
	return task.Check(code, lookahead.Pause(yield))
}

// Turn is one shot of a result.
type Turn struct {
	Task          int // which one it belongs to, from 0
	Code          boolpool.Code
	Before, After boolpool.Position
}

// Turns plays the moves on the tasks, without judging them.
func Turns(tasks []puzzle.Puzzle, moves share.Moves) (turns []Turn, err error) {
	codes, err := unpackMoves(moves)
	if err != nil {
		return nil, err
	}
	for i, task := range tasks {
		position := task.Position
		for range min(turnsIn(task.Kind), len(codes)) {
			after, err := position.Play(codes[0])
			if err != nil {
				return nil, fmt.Errorf("%w: shot %d: %w", share.ErrMoves, len(turns)+1, err)
			}
			turns = append(turns, Turn{i, codes[0], position, after})
			position, codes = after, codes[1:]
		}
	}
	if len(codes) > 0 {
		return nil, fmt.Errorf("%w: shot %d comes after the end", share.ErrMoves, len(turns)+1)
	}
	return turns, nil
}

func turnsIn(kind puzzle.Kind) int {
	if kind == puzzle.WinInTwo {
		return 3
	}
	return 1
}

func (r *Referee) replay(data share.Puzzle, moves share.Moves, yield share.Yield) (outcome share.Outcome, err error) {
	tasks, err := Tasks(data)
	if err != nil {
		return outcome, err
	}
	turns, err := Turns(tasks, moves)
	if err != nil {
		return outcome, err
	}
	solved, par := 0, 0
	for i, turn := range turns {
		// The rest of a win in two is not scored, since the moves could hold a reply that makes it easy.
		if i > 0 && turn.Task == turns[i-1].Task {
			continue
		}
		task := tasks[turn.Task]
		finding := r.check(task, turn.Code, yield)
		if finding == puzzle.Stopped {
			return share.Outcome{}, share.ErrCancelled
		}
		if finding == puzzle.Solved && (task.Kind != puzzle.WinInTwo || turns[len(turns)-1].After.Result == boolpool.WonByP0) {
			solved++
		}
		outcome.Score += int(turn.Code.Power)
		par += int(task.Answer.Power)
	}
	if solved == len(tasks) {
		outcome.Solved, outcome.Stars = true, stars(outcome.Score-par, len(tasks))
	}
	return outcome, nil
}

func stars(overPar, tasks int) int {
	const leeway = 10 // power for each task
	switch {
	case overPar <= 0:
		return 3
	case overPar <= leeway*tasks:
		return 2
	}
	return 1
}
