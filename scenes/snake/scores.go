package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// scoreTable is the screen of best scores.
type scoreTable struct {
	boardview.Meadow
	*screens
	arcade bool   // the table that is shown is that of games with extras
	newID  string // the entry to mark, if any
	scroll ui.Scroll

	size, speed, mode filter
	changes           *store.Watcher
	shown             []score
}

// openScores opens the table that a setup belongs to.
func (s *screens) openScores(setup snake.Setup, newID string) {
	changes := store.Watch(s.saves.classicScores, s.saves.arcadeScores)
	s.env.Push(&scoreTable{screens: s, arcade: !setup.IsClassic(), newID: newID, changes: changes})
}

// filter is 0 for all values of an option, or else one more than the index of the value to show.
type filter int

func (by filter) passes(index int) bool { return by == 0 || int(by) == index+1 }

// declare reports whether the filter was changed.
func (by *filter) declare(f *ui.Frame, r geom.Rect, title lang.Message, names *[3]lang.Message) bool {
	picked, ok := f.Dropdown(r, ui.Dropdown{Name: f.T(title), Count: len(names) + 1, Chosen: int(*by)}, func(i int) string {
		if i == 0 {
			return f.T(msg.SnakeAll)
		}
		return f.T(names[i-1])
	})
	if ok {
		*by = filter(picked)
	}
	return ok
}

func (t *scoreTable) applyFilters() {
	t.shown = t.shown[:0]
	t.scroll.Jump(0)
	for _, s := range t.ranking.Get() {
		if s.setup().IsClassic() == t.arcade {
			continue
		}
		if o := s.Options; t.size.passes(sizes.index(o.Size)) && t.speed.passes(speeds.index(o.Speed)) && t.mode.passes(modes.index(o.Mode)) {
			if s.id == t.newID {
				t.scroll.Jump(len(t.shown))
			}
			t.shown = append(t.shown, s)
		}
	}
}

func (t *scoreTable) Update(f *ui.Frame) {
	if t.changes.Changed() {
		t.applyFilters()
	}
	header, body := f.Page(ui.Page)
	header.Title(f.T(msg.SnakeBestScores))
	t.declareTabs(f, body.CutTop(ui.Line, ui.Small))
	filters := body.CutTop(ui.Tall-ui.Tiny, ui.Gap)
	changed := t.size.declare(f, filters.Column(0, 3, ui.Tiny), sizes.title, &sizes.names)
	changed = t.speed.declare(f, filters.Column(1, 3, ui.Tiny), speeds.title, &speeds.names) || changed
	if t.mode.declare(f, filters.Column(2, 3, ui.Tiny), modes.title, &modes.names) || changed {
		t.applyFilters()
	}
	if len(t.shown) == 0 {
		t.declareEmpty(f, body)
		return
	}
	list := f.List(&t.scroll, body, len(t.shown), 1, ui.Tall+ui.Tiny, ui.Small)
	for i := list.First; i < list.Last; i++ {
		s := &t.shown[i]
		isNew, pattern := s.id == t.newID, msg.SnakeEntry
		if isNew {
			pattern = msg.SnakeNewEntry
		}
		value := f.T(pattern, lang.N("count", s.Score), lang.S("options", describe(f, s.setup())), lang.N("place", i+1))
		if f.Tile(list.Item(i), ui.Button{Name: s.player(f.Context), Value: value, Selected: isNew, Default: isNew || t.newID == "" && i == 0}, t, i) {
			t.watchScore(*s)
		}
	}
	list.End()
}

func (t *scoreTable) declareTabs(f *ui.Frame, r geom.Rect) {
	shown := int(ui.OneIf(t.arcade))
	if f.Choice(r, f.T(msg.SnakeBestScores), shown, f.T(msg.SnakeClassic), f.T(msg.SnakeArcade)) != shown {
		t.arcade = !t.arcade
		t.applyFilters()
	}
}

func (t *scoreTable) declareEmpty(f *ui.Frame, r geom.Rect) {
	text := msg.SnakeNoScores
	if t.size+t.speed+t.mode > 0 {
		text = msg.SnakeNoneMatch
	}
	r = r.Centered(min(r.W, 320), min(r.H, 220))
	f.Label(r.CutBottom(64, ui.Small), f.T(text), f.Theme.Body.In(f.Theme.Muted).Centered().Wrapped())
	f.Plate(r.Fit(1), f.Theme.Wash)
	f.Art(r.Fit(1).Inset(ui.Gap), ui.PainterFunc(paintLook), 0)
}

func (s *score) player(c *ui.Context) string {
	if s.Name == "" {
		return c.T(msg.SnakeAnonymous)
	}
	return s.Name
}

var medals = [...]paint.Color{0xF2B242FF, 0xCFCAC2FF, 0xDDA072FF}

// paintPlace draws a place in the ranking, counted from 0. The first few get medals, if they scored.
func paintPlace(f *ui.Frame, c *paint.Canvas, r geom.Rect, i int, scored bool) {
	style := f.Theme.Body.Strong().Centered().In(f.Theme.Muted).Elided()
	if i < len(medals) && scored {
		c.Circle(r.Center().Add(geom.Pt(0, 1)), 15, ui.Shade(medals[i]))
		c.Circle(r.Center().Add(geom.Pt(0, -1)), 15, medals[i])
		r, style.Color = r.Move(0, -1), f.Theme.OnAccent
	}
	c.Text(f.Number(i+1), r, style)
}

// Paint draws the face of a row.
func (t *scoreTable) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, i int) {
	s, theme := &t.shown[i], &f.Theme
	r = r.InsetXY(ui.Small+2, 0)
	paintPlace(f, c, r.CutLeft(32, ui.Small), i, s.Score > 0)
	c.Sprite(assets.IconPlay, r.CutRight(ui.Pad, ui.Small).Fit(1), theme.Muted)
	points, style := f.Number(s.Score), theme.Title.In(theme.Deep)
	c.Text(points, r.CutRight(style.Width(points)+1, ui.Small), style)

	r = r.Centered(r.W, 40)
	name := r.CutTop(22, 0)
	if s.id == t.newID {
		text, style := f.T(msg.New), theme.Caption.Strong().In(theme.OnAccent).Centered()
		badge := name.CutLeft(style.Width(text)+ui.Gap, ui.Tiny+2).InsetXY(0, 1)
		c.Box(badge, badge.H, theme.Accent)
		c.Text(text, badge, style)
	}
	if s.Extras.Rising {
		c.Sprite(assets.IconUp, name.CutRight(18, ui.Tiny).Fit(1), theme.Deep)
	}
	if s.Extras.Bonus {
		c.Sprite(assets.SnakePear, name.CutRight(20, ui.Tiny).Fit(1), 0)
	}
	c.Text(s.player(f.Context), name, theme.Body.Strong().Elided())
	c.Text(summary(f, s.Options), r, theme.Caption)
}
