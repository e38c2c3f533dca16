package flip

import (
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
)

// shared is the source of a day's puzzle, or of one from a code.
type shared struct {
	*scenes.SharedPuzzle
	puzzle flip.Puzzle
}

func (s *screens) playShared(puzzle *scenes.SharedPuzzle) {
	attempt, _ := sharing.Unpack(puzzle.Puzzle, nil, share.NoYield) // the Rules have accepted it
	s.openPuzzle(shared{puzzle, attempt.Start()})
}

func (h shared) slot(s *saves) slot { return s.shared.slot(h.ID + "-" + idOf(h.puzzle)) }

func (h shared) start(*scenes.Env) flip.Puzzle { return h.puzzle }

func (h shared) titles(f *ui.Frame, _ *saves) (title, caption string) {
	return f.T(h.Title), f.T(h.Caption)
}

// tip gives the whole rule, since this may be the first puzzle that the player sees.
func (h shared) tip(*flip.Attempt) lang.Message {
	if h.puzzle.Wraps() {
		return msg.FlipTipSharedWraps
	}
	return msg.FlipTipShared
}

func (shared) timed() bool { return false }

func (shared) next() (command.Command, func(*puzzleScreen)) { return command.Command{}, nil }

func (h shared) declareSpare(f *ui.Frame, r geom.Rect, p *puzzleScreen) {
	p.declareLegend(f, r, h.puzzle, sharedCommands)
}

func (h shared) record(p *puzzleScreen) (showCard func()) {
	_, moves := sharing.Pack(p.attempt)
	show := h.Record(moves, p.attempt.Helped())
	p.slot.Delete()
	return func() { show(func() { p.begin(flip.NewAttempt(h.puzzle), 0) }) }
}
