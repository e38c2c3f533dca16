// Package sharing is Sokoban's part of Today and of codes: the bytes of a level and
// of its moves, and each day's level. docs/developing/campaign.md describes them.
//
// Old codes and saved days rely on all that this package returns, so none of it may
// ever change. That is why it has a generator of its own, and calls nothing but the
// game's rules: the solver and the generator of random levels are free to improve.
package sharing

import (
	"fmt"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/share"
)

// Rules returns Sokoban's rules for sharing. The score is moves.
func Rules() share.Rules {
	return share.Rules{Game: share.Sokoban, Unit: "moves", Daily: daily, Replay: replay}
}

func replay(puzzle share.Puzzle, packed share.Moves, yield share.Yield) (share.Outcome, error) {
	const movesPerYield = 20_000
	room, err := UnpackRoom(puzzle)
	if err != nil {
		return share.Outcome{}, err
	}
	moves, err := UnpackMoves(packed)
	if err != nil {
		return share.Outcome{}, err
	}
	game := sokoban.NewGame(room.Level)
	for i, move := range moves {
		if i%movesPerYield == 0 && !yield() {
			return share.Outcome{}, share.ErrCancelled
		}
		if game.Solved() {
			return share.Outcome{}, fmt.Errorf("%w: move %d comes after the win", share.ErrMoves, i+1)
		}
		if _, made := game.Step(move.Direction()); !made {
			return share.Outcome{}, fmt.Errorf("%w: move %d is blocked", share.ErrMoves, i+1)
		}
	}
	outcome := share.Outcome{Solved: game.Solved(), Score: game.Moves()}
	if outcome.Solved {
		outcome.Stars = stars(outcome.Score, room.Par)
	}
	return outcome, nil
}

// stars rates moves as the campaign rates pushes today. It is not shared with
// the campaign, whose rating may change.
func stars(moves, par int) int {
	switch {
	case par == 0:
		return 0
	case moves <= par:
		return 3
	case moves <= par+par/2:
		return 2
	}
	return 1
}
