package result

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// MakeWay shrinks a board to stay in view while its card is shown.
type MakeWay struct {
	moved float32   // from 0 to 1
	card  geom.Rect // where the card stands, or stood last
	board geom.Rect // as Place last returned it
}

// Place returns where a board stands on this tick. In portrait it may rise as far as top.
// In landscape it moves left, but only if the card would cover some of it.
func (m *MakeWay) Place(f *ui.Frame, env *scenes.Env, board geom.Rect, top float32) geom.Rect {
	const least = 100 // Anything smaller shows less than the half-covered board does.
	card := env.AsideCard()
	wanted := !card.Empty() && card.Y-top >= least+ui.Small
	if f.Wide() {
		wanted = !card.Intersect(board).Empty()
	}
	m.follow(f, card, wanted)
	switch {
	case m.moved == 0:
	case f.Wide():
		right := geom.Lerp(board.Right(), m.card.X-ui.Gap, m.moved)
		board.X = geom.Lerp(board.X, min(board.X, f.Bounds.X+ui.Gap), m.moved)
		board.W = right - board.X
	default:
		bottom := geom.Lerp(board.Bottom(), geom.Clamp(m.card.Y-ui.Small, top+least, board.Bottom()), m.moved)
		board.Y = geom.Lerp(board.Y, top, m.moved)
		board.H = bottom - board.Y
	}
	m.board = board
	return board
}

// Covers reports whether the card, or the board that has made way for it, overlaps another
// part of the screen, such as the scores. The screen should then leave that part out.
// Call it after Place.
func (m *MakeWay) Covers(f *ui.Frame, env *scenes.Env, part geom.Rect) bool {
	if f.Active() {
		return false
	}
	return !m.board.Intersect(part).Empty() || !env.AsideCard().Intersect(part).Empty()
}

func (m *MakeWay) follow(f *ui.Frame, card geom.Rect, wanted bool) {
	if wanted {
		m.card = card
	}
	// A board comes back faster than it leaves, so that it stands still before the player can aim at it.
	f.Chase(&m.moved, ui.OneIf(wanted), 0.12+0.23*ui.OneIf(wanted))
}
