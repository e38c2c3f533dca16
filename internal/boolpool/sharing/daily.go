package sharing

import (
	"math/rand/v2"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/share"
)

// A day's tricks must be the same in every version, so nothing in this file may change. It relies
// only on the pinned physics, puzzle.JudgeTrick and the numbers of PCG, and on no bot or coach.

// The places in trickKinds.
const (
	score = iota
	cushion
	carom
	twoCushions
	double
)

// order asks for a trick that so many of the 360 directions can do. The fewer, the harder it is to find.
type order struct{ kind, fewest, most int }

var week = [7][mostTricks]order{
	{{score, 70, 360}, {cushion, 55, 360}, {carom, 45, 360}},
	{{cushion, 42, 65}, {carom, 35, 55}, {twoCushions, 27, 360}},
	{{cushion, 30, 44}, {twoCushions, 22, 32}, {double, 32, 360}},
	{{carom, 24, 34}, {twoCushions, 18, 26}, {double, 27, 34}},
	{{twoCushions, 15, 21}, {carom, 18, 26}, {double, 22, 30}},
	{{carom, 14, 21}, {twoCushions, 11, 17}, {double, 17, 26}},
	{{carom, 7, 16}, {twoCushions, 7, 12}, {double, 7, 21}},
}

func daily(day share.Day, yield share.Yield) (data share.Puzzle) {
	random := rand.NewPCG(uint64(day), 0x706f6f6c)
	var path boolpool.Path
	for _, wanted := range week[day.Weekday()] {
		for found := false; !found; {
			if !yield() {
				return nil
			}
			t := randomTrick(wanted.kind, random)
			least, ways := leastPowers(t.puzzle(), &path)
			t.answer = softestAnswer(&least)
			found = ways >= wanted.fewest && ways <= wanted.most && t.answer.Power >= softestPar && t.answer.Power <= hardestPar
			if found {
				data = t.appendTo(data)
			}
		}
	}
	return data
}

// A trick is more than a nudge, and a shot at full power is never at par.
const (
	softestPar = 35
	hardestPar = 90
)

func randomTrick(kind int, random *rand.PCG) trick {
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	table := boolpool.StandardTable()
	for {
		t := trick{kind: kind, targets: boolpool.Corners(below(1 << boolpool.CornerCount))}
		for i := range t.places {
			t.places[i] = table.Person + below(table.Width-2*table.Person+1)
		}
		if t.hasRoom() {
			return t
		}
	}
}

// never is the least power of a direction in which no shot does the trick.
const never = 2 * boolpool.Powers

// leastPowers returns the least power that does a trick in each direction from 1°, and how many have one.
func leastPowers(task puzzle.Puzzle, path *boolpool.Path) (least [boolpool.Directions]boolpool.Power, ways int) {
	for i := range least {
		path.Trace(&task.Position, boolpool.Shot{Power: boolpool.Powers, Direction: boolpool.Direction(i + 1)})
		least[i] = never
		if finding, reach := puzzle.JudgeTrick(task.Kind, path, boolpool.P0); finding == puzzle.Solved {
			least[i] = boolpool.Power((reach*boolpool.Powers + path.Reach() - 1) / path.Reach())
			ways++
		}
	}
	return least, ways
}

// softestAnswer returns the softest shot that still works when a thumb slips. Its power is the par.
func softestAnswer(least *[boolpool.Directions]boolpool.Power) boolpool.Shot {
	const slipDegrees, slipPower = 3, 4
	best := boolpool.Shot{Power: never}
	for direction := boolpool.Direction(1); direction <= boolpool.Directions; direction++ {
		var needed boolpool.Power
		for degrees := -slipDegrees; degrees <= slipDegrees; degrees++ {
			needed = max(needed, least[direction.Turned(degrees)-1]+slipPower)
		}
		if needed < best.Power {
			best = boolpool.Shot{Power: needed, Direction: direction}
		}
	}
	return best
}
