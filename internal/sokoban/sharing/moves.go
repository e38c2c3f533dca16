package sharing

import (
	"fmt"
	"math/bits"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/share"
)

// PackMoves gives each move the two bits of its direction, and marks their end with a set bit.
func PackMoves(moves sokoban.Moves) share.Moves {
	var w bitWriter
	for _, move := range moves {
		w.write(int(move.Direction()), 2)
	}
	w.write(1, 1)
	return w.bytes
}

// UnpackMoves returns every move as a walk: the board decides which of them push.
// No bytes are no moves. The error wraps share.ErrMoves.
func UnpackMoves(packed share.Moves) (sokoban.Moves, error) {
	if len(packed) == 0 {
		return nil, nil
	}
	if len(packed) > sokoban.MaxMoves/4+1 {
		return nil, fmt.Errorf("%w: there are more than %d", share.ErrMoves, sokoban.MaxMoves)
	}
	padding := bits.TrailingZeros8(packed[len(packed)-1])
	if padding%2 == 0 {
		return nil, fmt.Errorf("%w: their end is not marked", share.ErrMoves)
	}
	r := bitReader{bytes: packed}
	moves := make(sokoban.Moves, (8*len(packed)-padding)/2)
	for i := range moves {
		moves[i] = sokoban.Walk(sokoban.Direction(r.read(2)))
	}
	return moves, nil
}
