// Package sharing is Flip's part of the daily puzzles and of codes.
// docs/developing/flip-puzzles.md describes the bytes and the method.
package sharing

import (
	"fmt"
	"math/bits"
	"slices"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/share"
)

// Rules returns how Flip's puzzles are made and checked. The score is the presses.
func Rules() share.Rules {
	return share.Rules{Game: share.Flip, Unit: "presses", Daily: daily, Replay: replay}
}

// Pack returns an attempt's start, and the presses that stand.
func Pack(attempt *flip.Attempt) (share.Puzzle, share.Moves) {
	return attempt.Start().Bytes(), packPresses(attempt.Presses(), pressBits(attempt.Start()))
}

// Unpack makes the presses on the puzzle, which must be one that can be won.
func Unpack(puzzle share.Puzzle, moves share.Moves, yield share.Yield) (*flip.Attempt, error) {
	start, err := flip.DecodePuzzle(puzzle)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", share.ErrPuzzle, err)
	}
	attempt := flip.NewAttempt(start)
	if attempt.Par() == 0 {
		return nil, fmt.Errorf("%w: no presses win it, or it starts won", share.ErrPuzzle)
	}
	presses, ok := unpackPresses(moves, pressBits(start))
	if !ok {
		return nil, fmt.Errorf("%w: there are bits after the last press", share.ErrMoves)
	}
	const pressesInStep = 1000
	for i, cell := range presses {
		if i%pressesInStep == 0 && !yield() {
			return nil, share.ErrCancelled
		}
		if !attempt.Press(cell) {
			return nil, fmt.Errorf("%w: press %d is not on a tile that can be pressed, or comes after the win", share.ErrMoves, i+1)
		}
	}
	return attempt, nil
}

func replay(puzzle share.Puzzle, moves share.Moves, yield share.Yield) (share.Outcome, error) {
	attempt, err := Unpack(puzzle, moves, yield)
	if err != nil {
		return share.Outcome{}, err
	}
	return share.Outcome{Solved: attempt.Current().Won(), Score: len(attempt.Presses()), Stars: attempt.Stars()}, nil
}

// pressBits is how many bits hold the number of any of a puzzle's cells.
func pressBits(p flip.Puzzle) int { return bits.Len(uint(p.Width() * p.Height())) }

// packPresses writes each cell's number, from the low bits of each byte up. The
// numbers start at 1, so the zeros that fill the last byte are no press.
func packPresses(presses []flip.Cell, width int) share.Moves {
	moves := make(share.Moves, (len(presses)*width+7)/8)
	for at := range len(presses) * width {
		moves[at/8] |= byte(presses[at/width].Number()>>(at%width)&1) << (at % 8)
	}
	return moves
}

// unpackPresses reports false unless packPresses would write those very bytes.
func unpackPresses(moves share.Moves, width int) (presses []flip.Cell, ok bool) {
	for start := 0; start+width <= 8*len(moves); start += width {
		number := 0
		for at := start; at < start+width; at++ {
			number |= int(moves[at/8]>>(at%8)&1) << (at - start)
		}
		if number == 0 {
			break
		}
		presses = append(presses, flip.Cell(number-1))
	}
	return presses, slices.Equal(packPresses(presses, width), moves)
}
