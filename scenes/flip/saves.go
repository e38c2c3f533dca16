package flip

import (
	"strings"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
)

type savedChallenge struct {
	Series   *flip.Series `json:"series"`
	Name     string       `json:"name"`
	Admitted bool         `json:"admitted"` // that name has answered the sum
	Played   int64        `json:"played"`   // Unix milliseconds
}

func (c savedChallenge) valid() bool { return c.Series != nil }

// untouched reports whether nobody has pressed a tile in the series.
func (c savedChallenge) untouched() bool {
	return !c.valid() || len(c.Series.Results())+len(c.Series.Presses()) == 0
}

// savedPuzzle is a puzzle under way, from any source.
type savedPuzzle struct {
	Attempt *flip.Attempt `json:"game"`
	Millis  int           `json:"millis"`
	Played  int64         `json:"played"`
}

// untouched reports whether the board has no presses to go on from.
func (p savedPuzzle) untouched() bool {
	return p.Attempt == nil || p.Attempt.HistoryLen() == 0 || p.Attempt.Current().Won()
}

// puzzleTable is the puzzles under way from one kind of source.
type puzzleTable struct {
	*store.Table[savedPuzzle]
	// belongs reports whether a puzzle may be kept under an id.
	belongs func(id string, start flip.Puzzle) bool
}

func openPuzzleTable(s *store.Store, name string, belongs func(string, flip.Puzzle) bool, title func(id string) string) *puzzleTable {
	t := &puzzleTable{belongs: belongs}
	t.Table = store.NewTable[savedPuzzle](s, store.Format{Name: name, Version: 1}).
		Validating(t.valid).
		Untouched(savedPuzzle.untouched).
		Describing(func(id string, _ savedPuzzle) string { return title(id) })
	return t
}

func (t *puzzleTable) valid(id string, p savedPuzzle) bool {
	return p.Attempt != nil && p.Attempt.Par() > 0 && p.Millis >= 0 && t.belongs(id, p.Attempt.Start())
}

// slot is the place of one puzzle under way.
type slot struct {
	*store.Handle[savedPuzzle]
	table *puzzleTable
	id    string
}

func (t *puzzleTable) slot(id string) slot { return slot{t.Open(id), t, id} }

// load returns the puzzle as it was left, and sets a damaged one aside.
func (s slot) load() (savedPuzzle, bool) {
	saved, ok := s.Load()
	if ok && !s.table.valid(s.id, saved) {
		s.table.Reject(s.id)
		return savedPuzzle{}, false
	}
	return saved, ok
}

// best is the player's record on one kind of practice board, or on one rung, which has no clock.
type best struct {
	Millis int `json:"millis,omitempty"` // of the quickest win without help
	Stars  int `json:"stars"`
}

func (b best) valid() bool { return b.Millis >= 0 && b.Stars >= 0 && b.Stars <= 3 }

func (b best) with(other best) best {
	if b.Millis <= 0 || other.Millis > 0 && other.Millis < b.Millis {
		b.Millis = other.Millis
	}
	b.Stars = max(b.Stars, other.Stars)
	return b
}

// bestTable is records, by the id of their source's slot.
type bestTable struct {
	*store.Table[best]
	view *store.View[map[string]best]
}

func openBestTable(s *store.Store, name string) *bestTable {
	t := &bestTable{Table: store.NewTable[best](s, store.Format{Name: name, Version: 1}).
		Validating(func(_ string, b best) bool { return b.valid() }).
		Merging(best.with)}
	t.view = store.NewView(t.loadAll, t.Table)
	return t
}

func (t *bestTable) loadAll() map[string]best {
	all := map[string]best{}
	for _, id := range t.IDs() {
		if saved, _ := t.Get(id); saved.valid() {
			all[id] = saved
		} else {
			t.Reject(id)
		}
	}
	return all
}

// of is cheap enough for every frame.
func (t *bestTable) of(id string) best { return t.view.Get()[id] }

// improve merges a result into a record, and returns the record as it was.
func (t *bestTable) improve(id string, result best) (old best) {
	old = t.of(id)
	t.Put(id, old.with(result))
	return old
}

type saves struct {
	challenge                  *store.Record[savedChallenge]
	practice, ladder, shared   *puzzleTable
	practiceBests, ladderBests *bestTable
	lessons                    *store.Table[struct{}] // has those that were finished
	progress                   *store.View[progress]
	rungs                      rungSaves
}

func openSaves(s *store.Store, printer *lang.Printer) *saves {
	all := &saves{
		challenge: store.NewRecord[savedChallenge](s, store.Format{Name: "flip.challenge", Version: 1}).
			Validating(savedChallenge.valid).
			Untouched(savedChallenge.untouched).
			Describing(func(savedChallenge) string { return printer.T(msg.FlipChallenge) }),
		practice: openPuzzleTable(s, "flip.practice",
			func(id string, start flip.Puzzle) bool { return practiceByID(id).deals(start) },
			func(id string) string { return practiceByID(id).name(printer) }),
		ladder: openPuzzleTable(s, "flip.ladder",
			func(id string, start flip.Puzzle) bool { return id == idOf(start) },
			func(id string) string { return rungName(printer, id) }),
		shared: openPuzzleTable(s, "flip.shared",
			func(id string, start flip.Puzzle) bool { return strings.HasSuffix(id, idOf(start)) },
			func(string) string { return printer.T(msg.FlipShared) }),
		practiceBests: openBestTable(s, "flip.best"),
		ladderBests:   openBestTable(s, "flip.stars"),
		lessons:       store.NewTable[struct{}](s, store.Format{Name: "flip.lesson", Version: 1}).KeepingOwn(),
	}
	all.progress = store.NewView(all.loadProgress, all.ladder.Table, all.ladderBests.Table)
	return all
}

// loadChallenge returns the series as it was left, and sets a damaged one aside.
func (s *saves) loadChallenge(handle *store.Handle[savedChallenge]) (savedChallenge, bool) {
	saved, ok := handle.Load()
	if ok && !saved.valid() {
		s.challenge.Reject()
		return savedChallenge{}, false
	}
	return saved, ok
}
