package sharing

import (
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/share"
)

const (
	trickSize  = 8 // bytes
	placeBits  = 10
	shotBits   = 16
	shotCount  = boolpool.Powers * boolpool.Directions
	mostTricks = 3
)

// trickKinds gives each kind of trick its number in the bytes.
var trickKinds = [...]puzzle.Kind{puzzle.Score, puzzle.Cushion, puzzle.Carom, puzzle.TwoCushions, puzzle.Double}

// Numbered returns one of the game's own puzzles, by its number from 1.
func Numbered(number int) share.Puzzle { return share.Puzzle{byte(number)} }

// trick is a puzzle on the standard table, with the people on whole units.
type trick struct {
	kind    int // in trickKinds
	targets boolpool.Corners
	places  [4]int // x and y of the player, and then of the other person
	answer  boolpool.Shot
}

func (t trick) appendTo(data share.Puzzle) share.Puzzle {
	word := uint64(t.kind)<<boolpool.CornerCount | uint64(t.targets)
	for _, place := range t.places {
		word = word<<placeBits | uint64(place)
	}
	return binary.BigEndian.AppendUint64(data, word<<shotBits|uint64(shotNumber(t.answer)))
}

func readTrick(data []byte) (t trick) {
	word := binary.BigEndian.Uint64(data)
	t.answer = shotOf(uint16(word))
	word >>= shotBits
	for i := range slices.Backward(t.places[:]) {
		t.places[i] = int(word % (1 << placeBits))
		word >>= placeBits
	}
	t.kind, t.targets = int(word>>boolpool.CornerCount), boolpool.Corners(word%(1<<boolpool.CornerCount))
	return t
}

// hasRoom reports whether the people are on the table, and visibly clear of each other and of the two targets.
func (t trick) hasRoom() bool {
	const gap = 8
	table := boolpool.StandardTable()
	apart := func(person, x, y, distance int) bool {
		x, y = x-t.places[2*person], y-t.places[2*person+1]
		return x*x+y*y >= (distance+gap)*(distance+gap)
	}
	for corner := range boolpool.CornerCount {
		centre := table.Centre(corner)
		for person := range 2 {
			if t.targets.Has(corner) && !apart(person, int(centre.X/boolpool.Unit), int(centre.Y/boolpool.Unit), table.Person+table.Target) {
				return false
			}
		}
	}
	onTable := slices.Min(t.places[:]) >= table.Person && slices.Max(t.places[:]) <= table.Width-table.Person
	return onTable && t.targets.Count() == 2 && apart(0, t.places[2], t.places[3], 2*table.Person)
}

func (t trick) puzzle() puzzle.Puzzle {
	position := boolpool.StandardRules().Start(boolpool.P0)
	position.Targets = t.targets
	for i := range position.People {
		position.People[i] = boolpool.Point{X: boolpool.Fixed(t.places[2*i]) * boolpool.Unit, Y: boolpool.Fixed(t.places[2*i+1]) * boolpool.Unit}
	}
	return puzzle.Puzzle{Kind: trickKinds[t.kind], Position: position, Answer: boolpool.Code{Shot: t.answer}}
}

// Tasks returns what a puzzle asks for, in order: one of the game's own puzzles, or up to three tricks.
func Tasks(data share.Puzzle) (tasks []puzzle.Puzzle, err error) {
	if len(data) == 1 {
		if data[0] == 0 || int(data[0]) > puzzle.Count {
			return nil, fmt.Errorf("%w: there is no puzzle %d", share.ErrPuzzle, data[0])
		}
		return puzzle.All()[data[0]-1 : data[0]], nil
	}
	if len(data) == 0 || len(data)%trickSize != 0 || len(data) > mostTricks*trickSize {
		return nil, fmt.Errorf("%w: it has %d bytes", share.ErrPuzzle, len(data))
	}
	for bytes := range slices.Chunk(data, trickSize) {
		t := readTrick(bytes)
		if t.kind >= len(trickKinds) || !t.hasRoom() || t.answer.Power > boolpool.Powers {
			return nil, fmt.Errorf("%w: table %d cannot be set up", share.ErrPuzzle, len(tasks)+1)
		}
		task := t.puzzle()
		if task.Check(task.Answer, nil) != puzzle.Solved {
			return nil, fmt.Errorf("%w: table %d is not solved by its own answer", share.ErrPuzzle, len(tasks)+1)
		}
		tasks = append(tasks, task)
	}
	return tasks, nil
}

func shotNumber(shot boolpool.Shot) uint16 {
	return uint16(int(shot.Power-1)*boolpool.Directions + int(shot.Direction-1))
}

// shotOf is the inverse of shotNumber. From shotCount up, the shot's power exceeds boolpool.Powers.
func shotOf(number uint16) boolpool.Shot {
	return boolpool.Shot{Power: boolpool.Power(number/boolpool.Directions + 1), Direction: boolpool.Direction(number%boolpool.Directions + 1)}
}

// forcedMark goes before a shot that takes the forced corner. Few shots do, so the rest need no bit for it.
const forcedMark = 0xFF

// PackMoves returns the bytes of the shots that stand: the solution of each task.
// After the first shot of a win in two come the reply and the winning shot.
func PackMoves(codes []boolpool.Code) (moves share.Moves) {
	for _, code := range codes {
		if code.Forced {
			moves = append(moves, forcedMark)
		}
		moves = binary.BigEndian.AppendUint16(moves, shotNumber(code.Shot))
	}
	return moves
}

func unpackMoves(moves share.Moves) (codes []boolpool.Code, err error) {
	for len(moves) > 0 {
		forced := moves[0] == forcedMark
		if forced {
			moves = moves[1:]
		}
		if len(moves) < 2 || binary.BigEndian.Uint16(moves) >= shotCount {
			return nil, fmt.Errorf("%w: shot %d is no shot", share.ErrMoves, len(codes)+1)
		}
		codes = append(codes, boolpool.Code{Shot: shotOf(binary.BigEndian.Uint16(moves)), Forced: forced})
		moves = moves[2:]
	}
	return codes, nil
}
