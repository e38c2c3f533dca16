package result

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// MakeWay shrinks a board to stay in view over its card. In landscape the card stands beside it, and it does nothing.
type MakeWay struct {
	moved   float32 // from 0 to 1
	cardTop float32
}

// Place returns where a board stands on this tick. It may rise as far as top.
func (m *MakeWay) Place(f *ui.Frame, env *scenes.Env, board geom.Rect, top float32) geom.Rect {
	const least = 100 // Anything smaller shows less than the half-covered board does.
	card := env.AsideCard()
	wanted := !card.Empty() && card.Y-top >= least+ui.Small
	if wanted {
		m.cardTop = card.Y
	}
	// It comes back faster than it leaves, so that it stands still before the player can aim at it.
	f.Chase(&m.moved, ui.OneIf(wanted), 0.12+0.23*ui.OneIf(wanted))
	if f.Wide() || m.moved == 0 {
		return board
	}
	bottom := geom.Lerp(board.Bottom(), geom.Clamp(m.cardTop-ui.Small, top+least, board.Bottom()), m.moved)
	board.Y = geom.Lerp(board.Y, top, m.moved)
	board.H = bottom - board.Y
	return board
}
