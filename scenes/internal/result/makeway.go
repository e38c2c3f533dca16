package result

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// MakeWay shrinks a board to stay in view while its card is shown.
type MakeWay struct {
	moved     float32   // from 0 to 1
	card      geom.Rect // where the card stands, or stood last
	displaced bool      // whether the board is out of its usual place on this tick
}

// Place returns where a board stands on this tick. It may rise as far as top.
// In landscape the card stands beside it, so it stays where it is.
func (m *MakeWay) Place(f *ui.Frame, env *scenes.Env, board geom.Rect, top float32) geom.Rect {
	const least = 100 // Anything smaller shows less than the half-covered board does.
	card := env.AsideCard()
	m.follow(f, card, !card.Empty() && card.Y-top >= least+ui.Small)
	m.displaced = !f.Wide() && m.moved > 0
	if !m.displaced {
		return board
	}
	bottom := geom.Lerp(board.Bottom(), geom.Clamp(m.card.Y-ui.Small, top+least, board.Bottom()), m.moved)
	board.Y = geom.Lerp(board.Y, top, m.moved)
	board.H = bottom - board.Y
	return board
}

// PlaceCentred is Place for a board in the middle of its room, which the card would cover in landscape too.
func (m *MakeWay) PlaceCentred(f *ui.Frame, env *scenes.Env, board, room geom.Rect) geom.Rect {
	if !f.Wide() {
		return m.Place(f, env, board, room.Y)
	}
	card := env.AsideCard()
	m.follow(f, card, !card.Empty())
	m.displaced = m.moved > 0
	if !m.displaced {
		return board
	}
	right := geom.Lerp(board.Right(), m.card.X-ui.Gap, m.moved)
	board.X = geom.Lerp(board.X, room.X, m.moved)
	board.W = right - board.X
	return board
}

// Covers reports whether a screen should leave out a part beside its board, such as the scores,
// because the board has moved or the card overlaps that part. Call it after placing the board.
func (m *MakeWay) Covers(f *ui.Frame, env *scenes.Env, part geom.Rect) bool {
	return !f.Active() && (m.displaced || !env.AsideCard().Intersect(part).Empty())
}

func (m *MakeWay) follow(f *ui.Frame, card geom.Rect, wanted bool) {
	if wanted {
		m.card = card
	}
	// A board comes back faster than it leaves, so that it stands still before the player can aim at it.
	f.Chase(&m.moved, ui.OneIf(wanted), 0.12+0.23*ui.OneIf(wanted))
}
