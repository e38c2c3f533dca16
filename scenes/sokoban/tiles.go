package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

// owed returns how many more levels must be solved to open a pack.
func (l *levelList) owed() int {
	if l.solved.Get() > 0 || len(l.levels) == 0 {
		return 0
	}
	return l.levels[0].owed
}

func (l *levelList) status(f *ui.Frame) string {
	if owed := l.owed(); owed > 0 {
		return f.T(msg.SokobanOwed, lang.N("count", owed))
	}
	return f.T(msg.SolvedOf, lang.N("count", l.solved.Get()), lang.N("total", len(l.levels)))
}

// packTile paints the tile of a built-in pack.
type packTile struct{ pack *levelList }

var emblems = [...]*assets.Sprite{
	nil, assets.SokobanPlant, assets.SokobanTrunk, assets.SokobanTools, assets.SokobanStall, assets.SokobanBoat,
	assets.SokobanBlackboard, assets.SokobanPainting, assets.SokobanDepot,
}

func (p packTile) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	t, pack := &f.Theme, p.pack
	r = r.Inset(6)
	foot, title := r.CutBottom(18, 0), t.Body.Strong().Centered()
	if r.W < 120 {
		title.Size -= 2
	}
	c.Text(f.T(pack.title), r.CutBottom(title.Size+6, 2).InsetXY(-3, 0), title)
	c.Box(r, ui.Small+1, pack.site.Sky(t))
	boardview.DrawLedge(c, t, r, pack.site)
	art := r.Fit(1).Inset(min(r.W, r.H) * 0.1)
	if emblem := emblems[index%len(emblems)]; emblem != nil {
		c.Sprite(emblem, art, 0)
	} else {
		boardview.Robot{Mood: boardview.Happy}.Draw(c, t, art)
	}
	count := t.Caption.Centered()
	if pack.owed() > 0 {
		drawLocked(c, t, r)
		c.Text(f.T(msg.SokobanToGo, lang.N("count", pack.owed())), foot, count)
		return
	}
	solved, stars := pack.solved.Get(), 0
	for i := range pack.levels {
		stars += place{pack, i}.stars()
	}
	if solved == len(pack.levels) {
		drawBadge(c, r, assets.IconCheck, t.Good, t.Card)
	} else if solved == 0 && index > 0 && !pack.saves.Options().AllOpen {
		drawNew(f, c, r.CutTop(20, 0).Move(-2, 2))
	}
	count.Size--
	c.Text(f.T(msg.SokobanFraction, lang.N("part", solved), lang.N("whole", len(pack.levels))), foot.CutLeft(foot.W/2, 0), count)
	foot = foot.Narrow(14 + ui.Tiny + count.Width(f.Number(stars)) + 1)
	c.Sprite(assets.IconStar, foot.CutLeft(14, 2).Fit(1), starColor(t))
	c.Text(f.Number(stars), foot, count)
}

func starColor(t *ui.Theme) paint.Color { return t.Pick(0xDB9218FF, t.Accent) }

// drawLocked dims what is not open yet, and puts a lock on it.
func drawLocked(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	c.Box(r, ui.Small+1, t.Card.Alpha(0.3))
	drawBadge(c, r, assets.IconLock, t.Muted, t.Card)
}

func drawBadge(c *paint.Canvas, r geom.Rect, icon *assets.Sprite, paper, ink paint.Color) {
	badge := r.At(1, 0).Add(geom.Pt(-13, 13))
	c.Circle(badge, 11, paper)
	c.Sprite(icon, geom.Around(badge, 14, 14), ink)
}

// drawNew marks, at the right of a line, a pack or a level that has lately opened.
func drawNew(f *ui.Frame, c *paint.Canvas, line geom.Rect) {
	text, style := f.T(msg.New), f.Theme.Caption.Strong().Centered().In(f.Theme.OnAccent)
	r := line.CutRight(style.Width(text)+ui.Gap, 0)
	c.Box(r, r.H/2, f.Theme.Accent)
	c.Text(text, r, style)
}

// declareTile declares the tile of a level, and reports whether it was pressed.
func (p place) declareTile(f *ui.Frame, r geom.Rect, button ui.Button) bool {
	name := f.T(msg.SokobanLevel, lang.N("number", p.index+1))
	if title := f.T(p.listed().title); title != "" {
		name = f.T(msg.Labelled, lang.S("label", name), lang.S("value", title))
	}
	button.Name = name
	button.Value, _, _ = p.status(f)
	if button.Disabled {
		f.Plate(r, f.Theme.Card) // The scenery would show through it.
	}
	return f.Tile(r, button, p.list, p.index)
}

// status says how a level stands: in words, and as a badge unless it has stars or nothing to show.
func (p place) status(f *ui.Frame) (words string, badge *assets.Sprite, color paint.Color) {
	switch level, standing, t := p.listed(), p.standing(), &f.Theme; {
	case level.fault != nil:
		return level.fault.Reason(f.Context), assets.IconWarning, t.Bad
	case level.owed > 0:
		return f.T(msg.SokobanOwed, lang.N("count", level.owed)), assets.IconLock, t.Muted
	case standing.Helped():
		return f.T(msg.SokobanSolvedHelped), assets.IconWand, t.Deep
	case p.stars() > 0:
		return f.T(msg.SokobanSolvedStars, lang.N("count", p.stars())), nil, 0
	case standing.Solved:
		return f.T(msg.SokobanSolvedIn, lang.S("score", score(f.Context, standing.Moves, standing.Pushes))), assets.IconCheck, t.Good
	case p.list.saves.Begun(p.key()):
		return f.T(msg.Begun), assets.IconPause, t.Deep
	}
	return f.T(msg.NotSolved), nil, 0
}

// Paint draws the tile of a level: its number and marks, its board, and its title.
func (l *levelList) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	const mark = 16
	t, at, level := &f.Theme, place{l, index}, &l.levels[index]
	r = r.InsetXY(ui.Small, 6)
	top := r.CutTop(mark+2, 2)
	title := t.Caption.In(t.Ink).Centered().Elided()
	if !at.playable() {
		title.Color = t.Muted
	}
	text, lines := levelTitle(&f.Printer, level.title, index), float32(18)
	if title.Width(text)*0.9 > r.W {
		title.Size, title.Wrap, lines = title.Size-2, true, 28
	}
	c.Text(text, r.CutBottom(lines, 2), title)

	if _, badge, color := at.status(f); badge != nil {
		c.Sprite(badge, top.CutRight(mark, 0).Fit(1), color)
	} else if level.justOpened && at.waiting() {
		drawNew(f, c, top.Move(2, 0))
	}
	for star, stars := 3, at.stars(); star > 0 && stars > 0; star-- {
		r := top.CutRight(mark, 0).Fit(1)
		if star <= stars {
			c.Sprite(assets.IconStar, r, starColor(t))
		} else {
			c.Sprite(assets.IconStarEmpty, r, t.Muted.Alpha(0.45))
		}
	}
	c.Text(f.Number(index+1), top, t.Caption.Strong())
	level.draw(c, t, r.Inset(2))
	if level.owed > 0 {
		c.Box(r.Inset(-2), ui.Small, t.Card.Mix(t.Edge, 0.35).Alpha(0.6)) // the colour of a disabled tile
	}
}

func (l *listedLevel) draw(c *paint.Canvas, t *ui.Theme, r geom.Rect) {
	if l.picture == nil {
		l.thumbnail.Draw(c, t, r)
		return
	}
	width, height := l.picture.Size()
	side := min(r.W, r.H) / 5.5 // so that a tiny room is not blown up
	l.picture.Draw(c, t, boardview.Fitted(r.Centered(min(r.W, side*float32(width)), min(r.H, side*float32(height))), l.picture))
}
