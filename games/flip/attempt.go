package flip

// Attempt is a puzzle and the presses made on it. It ends when the puzzle is won.
type Attempt struct {
	start, board Puzzle
	par          int
	presses      []Cell // those made, then those that were undone
	made         int
	helped       bool
}

// NewAttempt starts on a puzzle.
func NewAttempt(start Puzzle) *Attempt { return &Attempt{start: start, board: start, par: start.Par()} }

// Start is the puzzle before any press.
func (a *Attempt) Start() Puzzle { return a.start }

// Current is the puzzle as it stands.
func (a *Attempt) Current() Puzzle { return a.board }

// Par is that of the start.
func (a *Attempt) Par() int { return a.par }

// Presses returns the presses that stand, as [Game.Presses] does.
func (a *Attempt) Presses() []Cell { return a.presses[:a.made:a.made] }

// HistoryLen is the number of presses that stand, plus those that were undone.
func (a *Attempt) HistoryLen() int { return len(a.presses) }

// Press presses a tile, and forgets what was undone. It does nothing, and reports
// false, if the puzzle is won or the cell cannot be pressed.
func (a *Attempt) Press(c Cell) bool {
	if a.board.Won() || !a.board.Kind(c).Pressable() {
		return false
	}
	a.presses = append(a.presses[:a.made], c)
	a.Seek(len(a.presses))
	return true
}

// Seek undoes or redoes presses until that many stand, or as near as the history allows.
func (a *Attempt) Seek(made int) {
	made = min(max(made, 0), len(a.presses))
	// A press is its own undoing, so both directions make the presses in between.
	for _, c := range a.presses[min(made, a.made):max(made, a.made)] {
		a.board = a.board.Press(c)
	}
	a.made = made
}

// MarkHelped marks the attempt as helped. Seek does not take that back.
func (a *Attempt) MarkHelped() { a.helped = true }

// Helped reports whether MarkHelped was called.
func (a *Attempt) Helped() bool { return a.helped }

// StarsInReach is the most that the presses so far still allow. It does not look
// at the board, so it gives no solution away.
func (a *Attempt) StarsInReach() int {
	if a.board.Won() {
		return a.Stars()
	}
	return starsFor(a.made+1, a.par, a.helped)
}

// Stars rates the attempt as [Game.Stars] does.
func (a *Attempt) Stars() int {
	if !a.board.Won() {
		return 0
	}
	return starsFor(a.made, a.par, a.helped)
}
