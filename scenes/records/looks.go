package records

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// looks is a row of a game's looks, from which the player picks one that they have earned.
type looks struct {
	env    *scenes.Env
	game   *scenes.Game
	stars  int
	earned []bool
}

func loadLooks(env *scenes.Env, game *scenes.Game, stars int) looks {
	l := looks{env: env, game: game, stars: stars}
	for _, look := range game.Looks.All {
		l.earned = append(l.earned, env.HasEarned(game.ID, look.ID))
	}
	return l
}

const lookCaptionHeight = 22

func (l *looks) declare(f *ui.Frame, column *ui.Column) {
	const leastWidth, tallest = 72, 220
	all := l.game.Looks.All
	column.Section(f.T(msg.LooksLooks))
	columns := len(all)
	if column.Width() < leastWidth*float32(columns) {
		columns = (len(all) + 1) / 2
	}
	var row geom.Rect
	for i, look := range all {
		if i%columns == 0 {
			row = column.Next(min(column.Width()/float32(columns), tallest, f.Bounds.H/3) + lookCaptionHeight - ui.Small)
		}
		button := ui.Button{Name: f.T(look.Name), Selected: i == l.env.Worn(l.game.ID, all)}
		if !l.earned[i] {
			button.Value = f.T(msg.LooksNeeds, lang.N("count", look.Stars-l.stars), lang.S("look", button.Name))
		}
		switch pressed := f.Tile(row.Column(i%columns, columns, ui.Small), button, l, i); {
		case pressed && l.earned[i]:
			l.env.Wear(l.game.ID, look.ID)
		case pressed:
			f.Toast(button.Value)
		}
	}
}

// Paint draws a look over its name. One that is not earned yet is faded, over its price.
func (l *looks) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	t, look := &f.Theme, l.game.Looks.All[index]
	r = r.Inset(ui.Tiny + 1)
	caption := r.CutBottom(lookCaptionHeight-ui.Tiny, 2)
	c.Box(r, ui.Radius-ui.Tiny, t.Wash)
	saved := c.Save()
	l.game.Looks.Pictures.Paint(f, c, r.Fit(1).Inset(ui.Tiny), index)
	c.Restore(saved)
	style := t.Caption.In(t.Ink).Strong().Centered()
	if l.earned[index] {
		c.Text(f.T(look.Name), caption, style.Elided())
		return
	}
	c.Box(r, ui.Radius-ui.Tiny, t.Wash.Alpha(0.55))
	c.Sprite(assets.IconLock, geom.Rect{X: r.Right() - 22, Y: r.Y + 3, W: 18, H: 18}, t.Ink)
	price := f.Number(look.Stars)
	caption = caption.Narrow(caption.H + 3 + style.Width(price))
	ui.PaintStar(c, caption.CutLeft(caption.H, 2))
	c.Text(price, caption, style)
}
