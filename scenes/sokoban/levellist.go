package sokoban

import (
	"cmp"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/levels"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/faults"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// levelList is a pack or a collection, ready for its chooser to show.
type levelList struct {
	pack       string     // the name of a built-in one
	source     library.ID // or else this
	opensAfter string     // the pack that a side pack follows
	collection *levels.Collection
	title      lang.Text
	site       scenery.Site
	levels     []listedLevel
	keys       []sokoban.Key // of the levels, or "" for a faulty one
	faulty     []*faults.Level

	saves  *saves.Saves
	solved *store.View[int]
}

// listedLevel is what a tile shows of a level.
type listedLevel struct {
	title      lang.Text
	par        int
	thumbnail  boardview.Thumbnail
	picture    *boardview.Picture // only where a few small levels leave time to draw one
	fault      *faults.Level
	owed       int  // how many more levels must be solved to open it
	justOpened bool // by the latest win
}

// newLevelList reports its progress after each level, and gives up if that returns false.
func newLevelList(collection *levels.Collection, site scenery.Site, saved *saves.Saves, progress func(share float32) bool) *levelList {
	const fewLevels, fewCells = 24, 200
	count := len(collection.Entries)
	l := &levelList{collection: collection, title: lang.Translated(collection.TitleIn), site: site, saves: saved}
	l.levels, l.keys = make([]listedLevel, count), make([]sokoban.Key, count)
	l.solved = store.NewView(func() int { return saved.CountSolved(l.keys) }, saved.Progress())
	for i := 0; i < count && progress(float32(i)/float32(count)); i++ {
		entry, listed := &collection.Entries[i], &l.levels[i]
		*listed = listedLevel{title: lang.Translated(entry.TitleIn), par: entry.Par(), thumbnail: boardview.ThumbnailOf(entry.Rows)}
		level, err := entry.Level()
		if err != nil {
			listed.fault = faults.Of(collection, i)
			l.faulty = append(l.faulty, listed.fault)
			continue
		}
		l.keys[i] = level.Key()
		if width, height := level.Size(); count <= fewLevels && width*height <= fewCells {
			listed.picture = boardview.NewPicture(boardview.Trimmed(entry.Rows))
			listed.picture.Site = site
		}
	}
	return l
}

// place is a level in a list. The zero place is nowhere.
type place struct {
	list  *levelList
	index int
}

func (p place) listed() *listedLevel     { return &p.list.levels[p.index] }
func (p place) key() sokoban.Key         { return p.list.keys[p.index] }
func (p place) standing() saves.Standing { return p.list.saves.Standing(p.key()) }
func (p place) par() int                 { return cmp.Or(p.listed().par, p.list.saves.Par(p.key())) }
func (p place) stars() int               { return saves.Stars(p.standing().Pushes, p.par()) }
func (p place) playable() bool           { return p.listed().fault == nil && p.listed().owed == 0 }
func (p place) waiting() bool            { return p.playable() && !p.list.saves.Solved(p.key()) }

// seek returns the nearest wanted level after this one, or with a step of -1 before it, or nowhere.
func (p place) seek(step int, wanted func(place) bool) place {
	for p.index += step; p.list != nil && p.index >= 0 && p.index < len(p.list.levels); p.index += step {
		if wanted(p) {
			return p
		}
	}
	return place{}
}

// nextWaiting returns the next level that waits to be solved, going round the end, or nowhere.
func (p place) nextWaiting() place {
	if p.list == nil {
		return place{}
	}
	return cmp.Or(p.seek(+1, place.waiting), p.list.first(func(other place) bool { return other != p && other.waiting() }))
}

// first returns the first wanted level, or nowhere.
func (l *levelList) first(wanted func(place) bool) place { return place{l, -1}.seek(+1, wanted) }

// levelTitle returns a level's title, or "Level 7" if it has none.
func levelTitle(p *lang.Printer, title lang.Text, index int) string {
	return cmp.Or(p.T(title), p.T(msg.SokobanLevel, lang.N("number", index+1)))
}
