// Package saves keeps what a player has done in Sokoban: best solutions,
// unfinished attempts, and the level to continue with.
//
// Bests and attempts go by a board's Key, so they follow it into any collection.
package saves

import (
	"strings"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/sokoban/library"
)

// Options are the player's choices. The zero value suits a newcomer.
type Options struct {
	NoWarnings  bool `json:"noWarnings"`
	ShowFreedom bool `json:"showFreedom,omitempty"` // mark where the robot can walk, and what it can push
	NoAutoTurn  bool `json:"noAutoTurn,omitempty"`  // leave a wide level wide on an upright screen
	AllOpen     bool `json:"allOpen,omitempty"`     // the campaign has no locks
}

// Saves belongs to the game's goroutine, except for the methods that take a work.Task.
type Saves struct {
	store     *store.Store
	library   *library.Library
	bests     *store.Table[Best]
	attempts  *store.Table[storedAttempt]
	bookmarks *store.Table[Bookmark]
	options   *store.Record[Options]
	reverses  *store.Table[Snapshot] // the game in reverse mode on each board
	snapshots *store.Table[Snapshot]
	claims    *store.Table[struct{}]            // by library.ID: the collections whose saved games are the player's own
	pars      *store.Table[map[sokoban.Key]int] // by the first digit of the keys
	shared    *store.Table[storedAttempt]       // the attempts at puzzles of Today and of codes
	wins      *store.Record[[]Win]

	sharedID string          // if set, the one attempt that there is has this id
	unaided  map[string]bool // the boards whose best is known to be the player's own

	standings   *store.View[map[sokoban.Key]Standing]     // filled in as they are asked for
	parsView    *store.View[map[byte]map[sokoban.Key]int] // the same
	optionsView *store.View[Options]
	randomView  *store.View[*Bookmark]
}

func format(name string) store.Format { return store.Format{Name: "sokoban." + name, Version: 1} }

// Open opens the saves in a store. The library has the boards against which a backup is checked.
func Open(st *store.Store, lib *library.Library) *Saves {
	boards := &boardIndex{library: lib}
	s := &Saves{
		store:   st,
		library: lib,
		bests:   store.NewTable[Best](st, format("best")).Validating(boards.validBest).Merging(mergeStored),
		attempts: store.NewTable[storedAttempt](st, format("attempt")).
			Validating(boards.validAttempt).
			Untouched(storedAttempt.untouched).
			Describing(func(id string, _ storedAttempt) string { return boards.title(sokoban.Key(id)) }),
		bookmarks: store.NewTable[Bookmark](st, format("bookmark")).KeepingOwn(),
		options:   store.NewRecord[Options](st, format("options")).KeepingOwn(),
		reverses: store.NewTable[Snapshot](st, format("reverse")).
			Validating(validSnapshot).
			Untouched(func(s Snapshot) bool { return !strings.ContainsAny(s.Moves, "LURD") }).
			Describing(func(id string, _ Snapshot) string { return boards.title(sokoban.Key(id)) }),
		snapshots: store.NewTable[Snapshot](st, format("snapshot")).Validating(validSnapshot).KeepingBoth(),
		claims:    store.NewTable[struct{}](st, format("claim")).KeepingOwn(),
		pars:      store.NewTable[map[sokoban.Key]int](st, format("par")).KeepingOwn(),
		shared:    store.NewTable[storedAttempt](st, format("shared")).Untouched(storedAttempt.untouched),
		wins:      store.NewRecord[[]Win](st, format("wins")).Merging(mergeWins),
		unaided:   map[string]bool{},
	}
	// The first release kept each collection's count of solved levels. Backups still hold
	// them, and without a table the store would take them for a later version's records.
	store.NewTable[struct{}](st, format("tally")).KeepingOwn()

	s.standings = store.NewView(func() map[sokoban.Key]Standing { return map[sokoban.Key]Standing{} }, s.bests)
	s.parsView = store.NewView(func() map[byte]map[sokoban.Key]int { return map[byte]map[sokoban.Key]int{} }, s.pars)
	s.optionsView = store.NewView(func() Options { o, _ := s.options.Get(); return o }, s.options)
	s.randomView = store.NewView(func() *Bookmark { return s.bookmark(randomMark) }, s.bookmarks)
	return s
}

// DescribeShared gives the title in Recently deleted of an attempt at a puzzle of Today or of a code.
func (s *Saves) DescribeShared(title func() string) {
	s.shared.Describing(func(string, storedAttempt) string { return title() })
}

// Scratch returns saves that start empty and are never stored. Only the options are still the player's.
func (s *Saves) Scratch() *Saves {
	scratch := Open(store.WithoutStorage(), s.library)
	scratch.options, scratch.optionsView = s.options, s.optionsView
	return scratch
}

// ForShared is Scratch for a puzzle of Today or of a code. Its attempt is stored under
// the puzzle's id, apart from any other game on the same board.
func (s *Saves) ForShared(id string) *Saves {
	scratch := s.Scratch()
	scratch.attempts, scratch.sharedID = s.shared, id
	return scratch
}

// Revision grows when a best, an attempt, a bookmark, a snapshot or the options change, which makes Saves a store.Source.
func (s *Saves) Revision() uint64 {
	return s.Progress().Revision() + s.attempts.Revision() + s.bookmarks.Revision() + s.options.Revision() + s.snapshots.Revision()
}

// Progress is a source that changes only when the best solutions do.
func (s *Saves) Progress() store.Source { return s.bests }

// Choices is a source that changes when the options do.
func (s *Saves) Choices() store.Source { return s.options }

// Options is cheap enough for every frame.
func (s *Saves) Options() Options { return s.optionsView.Get() }

// SetOptions stores the player's choices.
func (s *Saves) SetOptions(o Options) { s.options.Put(o) }
