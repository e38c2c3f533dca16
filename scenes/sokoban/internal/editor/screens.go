// Package editor is the screens on which Sokoban rooms are made and kept.
//
// The room being edited is saved as a library.Draft after every change, and
// leaving the editor files it in a collection.
package editor

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/sokoban/internal/collections"
	"example.com/recreo/scenes/sokoban/internal/prompt"
)

// Game is the screens on which the editor's rooms are played.
type Game interface {
	OpenCollection(library.ID)
	// TestPlay and ShowSolution save nothing.
	TestPlay(title string, level *sokoban.Level)
	ShowSolution(title string, level *sokoban.Level, moves sokoban.Moves)
}

// Screens opens the editor's screens.
type Screens struct {
	env         *scenes.Env
	library     *library.Library
	collections *collections.Screens
	game        Game

	current library.ID // the collection that was last in use
	page    *store.View[*page]
}

// New returns the editor's screens.
func New(env *scenes.Env, lib *library.Library, manager *collections.Screens, game Game) *Screens {
	s := &Screens{env: env, library: lib, collections: manager, game: game}
	s.page = store.NewView(s.loadPage, lib, lib.Drafts)
	return s
}

// Rooms shows the player's own rooms.
func (s *Screens) Rooms() { s.env.Push(&rooms{Screens: s}) }

// EditCopy opens the editor on a copy of a level.
func (s *Screens) EditCopy(entry levels.Entry) {
	copied := library.Room{Title: s.copyTitle(entry.Title), Author: entry.Author, Rows: entry.Rows}
	s.edit(library.Draft{Room: copied, Collection: s.current}).save()
}

// Keep adds a room that came from elsewhere to the player's own, unless it is there already.
func (s *Screens) Keep(room library.Room) {
	if s.saved(room, s.library.Drafts.File(library.Draft{Room: room}, s.use(s.current))) {
		s.env.UI.Toast(s.env.UI.T(msg.EditorFiled, lang.S("title", room.Title)))
	}
}

func (s *Screens) copyTitle(title string) string {
	return s.env.UI.T(msg.EditorCopyOf, lang.S("title", prompt.Titled(s.env.UI, title)))
}

// Continue opens an unfinished room, over the list of rooms.
func (s *Screens) Continue(draft library.Draft) {
	s.Rooms()
	s.edit(draft)
}

// use makes a collection the current one. If it is gone, another takes its place, or a new one.
func (s *Screens) use(wanted library.ID) library.ID {
	s.current = s.library.Drafts.Destination(wanted)
	if s.current == "" {
		s.current = s.library.Create(s.env.UI.T(msg.EditorFirstCollection))
	}
	s.page.Invalidate()
	return s.current
}

// file moves a draft into its collection. It first takes in what other windows
// have saved, and drops the draft only once the collection is safely stored.
func (s *Screens) file(draft library.Draft) {
	s.env.Background(func(task *work.Task) func() {
		_ = s.env.Store.Refresh(task) // On failure, what is in memory still stands.
		return func() {
			if !s.saved(draft.Room, s.library.Drafts.File(draft, s.use(draft.Collection))) {
				s.library.Drafts.Close(draft.ID)
				return
			}
			if draft.Replaces == nil {
				s.env.UI.Toast(s.env.UI.T(msg.EditorFiled, lang.S("title", draft.Title)))
			}
			s.dropOnceStored(draft.ID)
		}
	})
}

// saved reports whether a change to a room went well, and otherwise tells the player why not.
func (s *Screens) saved(room library.Room, err error) bool {
	if err != nil {
		prompt.Failed(s.env, msg.EditorNotFiled, room.Title, err)
	}
	return err == nil
}

func (s *Screens) dropOnceStored(id library.DraftID) {
	s.whenStored(func(stored bool) {
		if stored {
			s.library.Drafts.Erase(id)
		}
		s.library.Drafts.Close(id)
	})
}

// whenStored waits for the storage. The store itself tells the player of a failure.
func (s *Screens) whenStored(then func(stored bool)) {
	s.env.Background(func(task *work.Task) func() {
		err := s.env.Store.Flush(task)
		return func() { then(err == nil) }
	})
}
