package sokoban

import (
	"cmp"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/games/sokoban/generator"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/levels"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/prompt"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// puzzle is a level and where it comes from: a list, the editor, Today or a code, or else the generator.
type puzzle struct {
	level *sokoban.Level
	title lang.Text
	par   int
	site  scenery.Site

	place
	trial      bool // it is the editor's, and nothing is saved
	shared     *sharedLevel
	difficulty generator.Difficulty
}

// puzzle returns the level at a place, which must not be a faulty one.
func (p place) puzzle() puzzle {
	level, _ := p.list.collection.Entries[p.index].Level()
	return puzzle{level: trimmed(level), title: p.listed().title, par: p.listed().par, site: p.list.site, place: p}
}

// trimmed cuts off an empty margin, which would put the board off centre.
func trimmed(level *sokoban.Level) *sokoban.Level {
	same, _ := boardview.Trimmed(level.Rows()).Level() // All the walls stay, so it is still playable.
	return same
}

func (p *puzzle) isRandom() bool { return p.list == nil && p.keepsRecords() }

// keepsRecords reports whether the level's solutions and snapshots are stored with its board.
func (p *puzzle) keepsRecords() bool { return !p.trial && p.shared == nil }

func (p *puzzle) bookmark() saves.Bookmark {
	mark := saves.Bookmark{Rows: p.level.Rows(), Par: p.par, Difficulty: p.difficulty, Title: p.source().Title}
	if p.list != nil {
		mark.Pack, mark.Collection, mark.Index = p.list.pack, p.list.source, p.index
	}
	return mark
}

// headings returns the level's title, and a line on where it is from.
func (p *puzzle) headings(c *ui.Context) (title, origin string) {
	switch {
	case p.list != nil:
		return levelTitle(&c.Printer, p.title, p.index), placeIn(c, p.index, len(p.list.levels), c.T(p.list.title))
	case p.shared != nil:
		return c.T(p.title), c.T(p.shared.Caption)
	case p.trial:
		return c.T(p.title), c.T(msg.SokobanTrial)
	}
	return c.T(p.title), c.T(difficultyNames[p.difficulty])
}

func placeIn(c *ui.Context, index, count int, collection string) string {
	return c.T(msg.SokobanPlace, lang.N("number", index+1), lang.N("total", count), lang.S("collection", prompt.Titled(c, collection)))
}

// source returns what the level's file or code says of it, if it has one.
func (p *puzzle) source() levels.Entry {
	switch {
	case p.shared != nil:
		return levels.Entry{Title: p.shared.room.Title, Author: p.shared.room.Author}
	case p.list != nil:
		return p.list.collection.Entries[p.index]
	}
	return levels.Entry{}
}

// entry returns the level as a new file would hold it.
func (p *puzzle) entry(c *ui.Context) levels.Entry {
	title, _ := p.headings(c)
	if p.shared != nil {
		title = cmp.Or(p.shared.room.Title, c.T(msg.SokobanSharedRoom))
	}
	return levels.Entry{Title: title, Author: p.source().Author, Rows: p.level.Rows()}
}
