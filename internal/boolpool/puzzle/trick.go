package puzzle

import "example.com/recreo/games/boolpool"

// IsTrick reports whether the path of one shot decides a puzzle of this kind, whatever it leaves behind.
func (k Kind) IsTrick() bool { return k != Hit && !k.TurnsOnCorner() }

// JudgeTrick says whether a shot does a trick, and if so how much of its reach that took.
// A harder shot in the same direction follows the same path, so it does the trick too.
// The daily puzzles are made with this function, so its answers must never change.
func JudgeTrick(kind Kind, path *boolpool.Path, shooter boolpool.Player) (Finding, boolpool.Fixed) {
	cushions, collided, finding := 0, false, Missed
	for _, event := range path.Events() {
		switch {
		case event.Who != shooter:
		case event.Kind == boolpool.Cushion:
			cushions++
		case event.Kind == boolpool.Collision:
			collided = true
		case kind == Cushion && cushions == 0:
			return NoCushion, 0
		case kind == TwoCushions && cushions < 2:
			return TooFewCushions, 0
		case kind == Carom && !collided:
			return NoCarom, 0
		case kind == Double && finding == Missed:
			finding = OnlyOnePoint
		default:
			return Solved, event.Reach
		}
	}
	return finding, 0
}
