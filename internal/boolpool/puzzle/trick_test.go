package puzzle

import (
	"testing"

	"example.com/recreo/games/boolpool"
)

func TestATrickCountsWhatComesBeforeTheFirstTarget(t *testing.T) {
	// The player has a clear way up to the top left target, and one cushion on the way to it from below.
	open := layout{x: 100, y: 600, otherX: 600, otherY: 600, targets: 0b0011}
	// The other person is met at a glance, on the way up.
	crowded := layout{x: 100, y: 600, otherX: 291, otherY: 400, targets: 0b0011}
	up, down := boolpool.Shot{Power: 60, Direction: 90}, boolpool.Shot{Power: 80, Direction: 270}
	for i, c := range []struct {
		layout
		Kind
		boolpool.Shot
		Finding
	}{
		{open, Score, up, Solved},
		{open, Score, boolpool.Shot{Power: 10, Direction: 90}, Missed},
		{open, Cushion, up, NoCushion},
		{open, Cushion, down, Solved},
		{open, TwoCushions, down, TooFewCushions},
		{open, TwoCushions, boolpool.Shot{Power: 80, Direction: 268}, Solved},
		{open, Carom, up, NoCarom},
		{crowded, Carom, up, Solved},
		{open, Double, up, OnlyOnePoint},
	} {
		if got := (Puzzle{Kind: c.Kind, Position: c.position()}).Check(boolpool.Code{Shot: c.Shot}, nil); got != c.Finding {
			t.Errorf("case %d: got finding %d, want %d", i, got, c.Finding)
		}
	}
}
