// Package faults tells the player which levels cannot be played, and why.
package faults

import (
	"errors"
	"strconv"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// RowHeight is the height of a level in a list.
const RowHeight = 68

// Level is a level of a collection that cannot be played.
type Level struct {
	number int
	entry  *levels.Entry
	why    *levels.BadLevel
}

// Of returns what is wrong with a level of a collection, or nil if it can be played.
func Of(collection *levels.Collection, index int) *Level {
	entry := &collection.Entries[index]
	_, err := entry.Level()
	why, ok := errors.AsType[*levels.BadLevel](err)
	if !ok {
		return nil
	}
	// The library rewrites a file, and notes where the fault was in the player's own copy.
	if line, err := strconv.Atoi(entry.Fields.Get(library.SourceLine)); err == nil {
		why.Line = line
	}
	return &Level{number: index + 1, entry: entry, why: why}
}

// Reason says what is wrong, with the line of the file if there is one.
func (l *Level) Reason(c *ui.Context) string {
	cause := Text(c, l.why.Fault)
	if l.why.Line == 0 {
		return cause
	}
	return c.T(msg.AtLine, lang.N("line", l.why.Line), lang.S("cause", cause))
}

// Editor opens a copy of a level, so that the player can mend it.
type Editor interface{ EditCopy(levels.Entry) }

// Explain says why the level cannot be played, and offers to edit a copy.
func (l *Level) Explain(env *scenes.Env, editor Editor) {
	env.Show(&scenes.Dialog{
		Title: msg.SokobanCannotPlay.With(lang.N("number", l.number)),
		Body:  func(f *ui.Frame, column *ui.Column) { column.Text(l.Reason(f.Context), f.Theme.Body) },
		Actions: []scenes.Action{
			{Label: msg.SokobanEditCopy, Icon: assets.IconEdit, Do: func() { editor.EditCopy(*l.entry) }},
			{Label: msg.OK, Look: ui.Primary},
		},
	})
}

// Row declares the level's row in a list, and reports whether it was pressed.
func (l *Level) Row(f *ui.Frame, r geom.Rect) bool {
	name := f.Dotted(f.T(msg.SokobanLevel, lang.N("number", l.number)), l.entry.Title)
	return f.Row(r, ui.Row{Title: name, Detail: l.Reason(f.Context), Icon: assets.IconWarning})
}

// ShowList opens the page of a collection's faulty levels.
func ShowList(env *scenes.Env, editor Editor, collection string, faulty []*Level) {
	env.Push(&list{env: env, editor: editor, collection: collection, levels: faulty})
}

type list struct {
	scenery.Backdrop
	env        *scenes.Env
	editor     Editor
	collection string // its title
	levels     []*Level
	scroll     ui.Scroll
}

func (l *list) Update(f *ui.Frame) {
	header, body := f.Page(ui.Page)
	header.Subtitled(f.T(msg.SokobanFaults), l.collection)
	rows := f.List(&l.scroll, body, len(l.levels), 1, RowHeight, ui.Small)
	for i := rows.First; i < rows.Last; i++ {
		if l.levels[i].Row(f, rows.Item(i)) {
			l.levels[i].Explain(l.env, l.editor)
		}
	}
	rows.End()
}
