package sharing

import (
	"slices"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/share"
)

// Attempt is a shared puzzle under way, as it is stored.
type Attempt struct {
	Solved share.Moves `json:"solved,omitempty"` // the softest shot that solved each trick so far
	Tried  share.Moves `json:"tried,omitempty"`  // the last shot at the next task
	Helped bool        `json:"helped,omitempty"`
}

// OpenAttempts opens the saves, which are named by the puzzle's ID. Describe gives their title in Recently deleted.
func OpenAttempts(saves *store.Store, describe func() string) *store.Table[Attempt] {
	return store.NewTable[Attempt](saves, store.Format{Name: "boolpool.shared", Version: 1}).
		Describing(func(string, Attempt) string { return describe() })
}

// Shots returns the solutions that the attempt holds, up to the first that does not hold for these
// tasks, and the shot that was last tried, if any. The last task is always left to play.
func (a Attempt) Shots(tasks []puzzle.Puzzle) (solved []boolpool.Code, tried boolpool.Shot) {
	solved, _ = unpackMoves(a.Solved)
	for i, code := range solved {
		if i == len(tasks)-1 || code.Forced || tasks[i].Check(code, nil) != puzzle.Solved {
			solved = slices.Clip(solved[:i])
			break
		}
	}
	if codes, _ := unpackMoves(a.Tried); len(codes) > 0 {
		tried = codes[0].Shot
	}
	return solved, tried
}
