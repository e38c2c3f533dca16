package sokoban

import (
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/sokoban/internal/faults"
	"example.com/recreo/scenes/sokoban/internal/prompt"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// chooser shows the levels of a pack or a collection.
type chooser struct {
	*screens
	place   // the list, nil until it is loaded, and the level in focus
	scroll  ui.Scroll
	refocus bool
	filter  filter
	panels  scenery.Panels

	source  library.ID // empty for a pack
	changes *store.Watcher
	loading work.Job[*levelList]
	pars    work.Job[struct{}]
	parsFor *levelList      // the list that the job was started on
	pending *saves.Bookmark // to play once the list is loaded
}

func (s *screens) openPack(pack *levelList) *chooser {
	c := &chooser{screens: s}
	c.show(place{pack, pack.first(place.waiting).index})
	s.env.Push(c)
	return c
}

func (s *screens) openCollection(id library.ID, resume *saves.Bookmark) {
	s.env.Push(&chooser{screens: s, source: id, changes: store.Watch(s.library), pending: resume})
}

// show brings a level into view.
func (c *chooser) show(at place) {
	c.place, c.refocus = at, true
	c.filter.list = nil
	c.scroll.Jump(max(0, slices.Index(c.shownLevels(), at.index)))
}

func (c *chooser) resume(mark *saves.Bookmark) {
	if index := mark.Find(c.list.keys); index >= 0 {
		c.show(place{c.list, index})
		c.play(index)
	}
}

func (c *chooser) play(index int) {
	c.index = index
	if fault := c.listed().fault; fault != nil {
		fault.Explain(c.env, c.screens)
		return
	}
	if c.pars.Running() {
		c.pars.Cancel() // It would take time from the game's frames.
		c.parsFor = nil
	}
	c.env.Push(c.newPlay(c.puzzle(), c))
}

// Close stops the jobs.
func (c *chooser) Close() {
	c.loading.Cancel()
	c.pars.Cancel()
}

// findPars works out the par of each small level that has none, while the player looks at the list.
func (c *chooser) findPars() {
	entries, saved := c.list.collection.Entries, c.saves
	c.parsFor = c.list
	c.pars.Start(func(task *work.Task) (struct{}, error) {
		for i := 0; i < len(entries) && task.Yield(); i++ {
			if level, err := entries[i].Level(); err == nil && entries[i].Par() == 0 {
				saved.FindPar(task, level)
			}
		}
		return struct{}{}, nil
	})
}

func (c *chooser) loadList(task *work.Task) (*levelList, error) {
	collection, err := c.library.Load(c.source, task.Yield)
	if err != nil {
		return nil, err
	}
	list := newLevelList(collection, scenery.Yard, c.saves, func(share float32) bool { task.Report(share); return task.Yield() })
	list.source = c.source
	return list, nil
}

// followLibrary loads the list, and loads it again whenever the library has changed.
func (c *chooser) followLibrary() {
	if c.changes.Changed() {
		c.loading.Start(c.loadList)
	}
	c.pars.Take()
	if c.list != c.parsFor {
		c.findPars()
	}
	switch loaded, done := c.loading.Take(); {
	case !done:
	case loaded.Err != nil: // It was deleted, or the store has set it aside and said so.
		c.env.Pop()
	case c.list != nil:
		c.list = loaded.Value
	default:
		c.show(place{loaded.Value, loaded.Value.first(place.waiting).index})
		if c.pending != nil {
			c.resume(c.pending)
		}
	}
}

func (c *chooser) Update(f *ui.Frame) {
	header, body := f.Page(1120)
	c.panels = scenery.PanelAbove(f, body.Y-ui.Tiny)
	if c.source == "" {
		c.campaign.Get() // This brings the locks up to date.
	} else if f.Active() {
		c.followLibrary()
	}
	l := c.list
	if l == nil {
		header.Title(f.T(msg.SokobanLoading))
		f.Progress(body.Narrow(280).Centered(min(body.W, 280), ui.Large), f.T(msg.SokobanLoading), c.loading.Progress())
		return
	}
	title := prompt.Titled(f.Context, f.T(l.title))
	warning := ui.Button{Label: f.T(msg.SokobanBadLevels, lang.N("count", len(l.faulty))), Icon: assets.IconWarning, Look: ui.Danger}
	if len(l.faulty) > 0 && f.Button(body.CutTop(ui.Touch, ui.Gap), warning) {
		faults.ShowList(c.env, c.screens, title, l.faulty)
	}
	if len(l.levels) == 0 {
		f.Label(body, f.T(msg.SokobanEmpty), f.Theme.Body.In(f.Theme.Muted).Centered().Wrapped())
	}
	if c.filter.open {
		c.declareFilter(f, body.CutTop(ui.Line, ui.Gap))
	}
	c.declareLevels(f, body)

	caption := l.status(f)
	if c.source != "" {
		caption = f.Dotted(caption, l.collection.Author)
	}
	if command.More.InHeader(f, &header) {
		c.showMore()
	}
	if len(l.levels) > 12 && header.Button(f.T(msg.SokobanFind), assets.IconZoomIn) {
		c.toggleFilter()
	}
	header.Subtitled(title, caption)
}

func (c *chooser) Draw(f *ui.Frame, canvas *paint.Canvas) {
	site := scenery.Yard
	if c.list != nil {
		site = c.list.site
	}
	site.Draw(f, canvas)
	site.DrawPanels(f, canvas, c.panels)
}

func (c *chooser) declareLevels(f *ui.Frame, body geom.Rect) {
	shown, count := c.shownLevels(), len(c.list.levels)
	if len(shown) == 0 && count > 0 {
		f.Label(body, f.T(msg.SokobanNoMatch), f.Theme.Body.In(f.Theme.Muted).Centered().Wrapped())
	}
	columns := geom.Clamp(int(body.W/128), 3, 8)
	if count <= 12 { // All are in view, in full rows.
		columns = min(columns, 4)
		if body.W > 2*body.H {
			columns = geom.Clamp(int(body.W/200)*2, 4, 6)
		}
	}
	width := body.Column(0, columns, ui.Small).W
	height := min(width+ui.Large, max(128, (body.H+ui.Small)/3-ui.Small))
	grid := f.List(&c.scroll, body, len(shown), columns, height, ui.Small)
	for item := grid.First; item < grid.Last; item++ {
		i := shown[item]
		at := place{c.list, i}
		locked := at.listed().owed > 0
		if at.declareTile(f, grid.Item(item), ui.Button{Default: i == c.index, Selected: i == c.index && !locked, Disabled: locked}) {
			c.play(i)
		}
		if c.refocus && i == c.index {
			f.FocusLast()
			c.refocus = false
		}
	}
	grid.End()
}

func (c *chooser) showMore() {
	if c.source != "" {
		c.collections.Manage(c.source)
		return
	}
	c.env.ShowMenu(c.list.title, func(f *ui.Frame, menu *scenes.Menu) {
		menu.Add(scenes.Action{Label: msg.Export, Icon: assets.IconUpload, Do: func() { c.collections.Export(c.list.collection) }})
		if options := c.saves.Options(); f.Toggle(menu.Next(ui.Tall), f.T(msg.SokobanOpenAll), &options.AllOpen) {
			c.saves.SetOptions(options)
		}
	})
}
