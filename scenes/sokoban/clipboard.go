package sokoban

import (
	"errors"
	"strings"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
)

func (p *play) copyMoves() {
	if p.game.Moves() > 0 {
		p.env.UI.Copy(p.game.Played().String())
	}
}

// takePaste plays pasted moves, which count as help. If they fit nowhere, nothing changes.
func (p *play) takePaste(f *ui.Frame) {
	if f.In.Pasted == "" {
		return
	}
	moves, err := sokoban.ParseMoves(f.In.Pasted)
	if err != nil && !p.trial && strings.Contains(f.In.Pasted, "##") {
		return // It is a level, which the openers will import.
	}
	f.ConsumePaste()
	from := 0
	if err == nil {
		from, moves, err = p.attempt.Fit(moves)
	}
	if err != nil {
		f.Warn(movesErrorText(f, err))
		return
	}
	f.Toast(f.T(msg.SokobanPasted, lang.N("count", len(moves))))
	p.replaceHistory(from, moves, saves.Pasted)
	p.move(moves...)
}

func movesErrorText(f *ui.Frame, err error) string {
	e, _ := errors.AsType[*sokoban.MovesError](err)
	switch e.Cause {
	case sokoban.NotAMove:
		return f.T(msg.SokobanNotAMove, lang.N("line", e.Line), lang.S("character", string(e.Char)))
	case sokoban.BadRunLength:
		return f.T(msg.SokobanBadRunLength)
	case sokoban.NestedTooDeep:
		return f.T(msg.SokobanTooDeep, lang.N("limit", sokoban.MaxNesting))
	case sokoban.TooManyMoves:
		return f.T(msg.SokobanTooManyMoves, lang.N("count", sokoban.MaxMoves))
	case sokoban.Blocked:
		return f.T(msg.SokobanBlocked, lang.N("number", e.Move))
	default:
		return f.T(msg.SokobanNoMoves)
	}
}
