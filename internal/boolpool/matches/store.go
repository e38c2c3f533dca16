package matches

import (
	"cmp"
	"slices"
	"time"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/kit/store"
)

// Store is all the saved matches.
type Store struct {
	records *store.Table[record]
	newID   func() string
	now     func() time.Time
	list    *store.View[[]*Match]
	listed  map[string]*Match // kept so that only what has changed is replayed

	resultsRecord *store.Record[results]
	results       *store.View[results]
	tallies       *store.View[tallies]
	nextOnLadder  *store.View[Seating]
	lastPlayed    *store.View[*Match]
}

// NewStore opens the saved matches. Describe gives a match's title in Recently deleted.
func NewStore(saves *store.Store, now func() time.Time, describe func(*Match) string) *Store {
	s := &Store{newID: saves.NewID, now: now}
	s.records = store.NewTable[record](saves, store.Format{Name: "boolpool.match", Version: 1}).
		KeepingBoth().
		Validating(func(_ string, r record) bool {
			_, ok := r.replay()
			return ok
		}).
		Describing(func(id string, r record) string {
			match, _ := r.replay()
			return describe(&Match{record: r, Match: match, ID: id})
		})
	s.list = store.NewView(s.loadList, s.records)
	s.resultsRecord = store.NewRecord[results](saves, store.Format{Name: "boolpool.results", Version: 1}).Merging(results.with)
	s.results = store.NewView(func() results {
		saved, _ := s.resultsRecord.Get()
		return saved
	}, s.resultsRecord)
	s.tallies = store.NewView(s.loadTallies, s.resultsRecord, s.records)
	s.nextOnLadder = store.NewView(s.loadNextOnLadder, s.resultsRecord, s.records)
	s.lastPlayed = store.NewView(func() *Match { return s.latest(func(m *Match) bool { return m.Mode != Practice }) }, s.records)
	return s
}

// Create saves a new match. The seed is for the computer's shots.
func (s *Store) Create(match *boolpool.Match, seating Seating, seed uint64) *Match {
	id := s.newID()
	m := &Match{record: record{Seating: seating, Seen: match.Len()}, Match: match, ID: id, handle: s.records.Open(id), store: s}
	if seating.Mode == Computer {
		m.Seed = seed
	}
	m.save()
	return m
}

// Open returns a copy of a match that the caller may change. A damaged one is set aside.
func (s *Store) Open(id string) (*Match, bool) {
	m := &Match{ID: id, handle: s.records.Open(id), store: s}
	var ok bool
	m.record, ok = m.handle.Load()
	if !ok {
		return nil, false
	}
	m.Match, ok = m.replay()
	if !ok {
		s.records.Reject(id)
		return nil, false
	}
	return m, true
}

// save gives way if another window has changed the match: see store.Handle.
func (m *Match) save() {
	m.Text, m.Played = m.Transcript(), m.store.now().Unix()
	m.handle.Save(m.record)
	if !m.Outdated() {
		m.store.noteResult(m)
	}
}

// Outdated reports whether another window, an import or an Undo has changed the
// save since this copy was opened. If so, open the match again.
func (m *Match) Outdated() bool { return m.handle.Changed() }

// Item returns the save, for Recently deleted.
func (m *Match) Item() store.Item { return m.handle.Item() }

// List returns the matches under way and then the finished ones, the last played
// first. It is cheap enough for every frame. To change a match, Open it.
func (s *Store) List() []*Match { return s.list.Get() }

func (s *Store) loadList() (list []*Match) {
	known := s.listed
	s.listed = map[string]*Match{}
	for _, id := range s.records.IDs() {
		m, ok := known[id]
		if !ok || m.Outdated() {
			m, ok = s.Open(id)
		}
		if ok {
			s.listed[id] = m
			list = append(list, m)
		}
	}
	slices.SortFunc(list, func(a, b *Match) int {
		switch {
		case a.IsOver() == b.IsOver():
			return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(b.ID, a.ID))
		case a.IsOver():
			return 1
		}
		return -1
	})
	return list
}

func (s *Store) filter(keep func(*Match) bool) []*Match {
	return slices.DeleteFunc(slices.Clone(s.List()), func(m *Match) bool { return !keep(m) })
}

// For returns the matches that the shot in a message may be meant for: those that
// wait for a code, and those that it quotes, since it may have been played already.
func (s *Store) For(message chat.Message) []*Match {
	return s.filter(func(m *Match) bool {
		return message.IsShot() && m.Mode == Apart && message.Fits(m.Match) && (m.AwaitsCode() || message.Quotes(m.Match))
	})
}

// Related returns the matches apart that a received match may be a copy of. An
// invitation with no shots is never taken for a finished match, since rematches use the same table code.
func (s *Store) Related(received *boolpool.Match) []*Match {
	return s.filter(func(m *Match) bool {
		return m.Mode == Apart && related(m.Match, received) && (received.Len() > 0 || !m.IsOver())
	})
}

// LatestUnfinished returns the last played of the matches in which something is left to do, or nil.
func (s *Store) LatestUnfinished() *Match {
	return s.latest(func(m *Match) bool { return !m.IsOver() || m.owesLastCode() })
}

// LatestOf returns the match that was played last in a mode, or nil.
func (s *Store) LatestOf(mode Mode) *Match {
	return s.latest(func(m *Match) bool { return m.Mode == mode })
}

// LastPlayed returns the match that was played last, leaving out practice, or nil. It is cheap enough for every frame.
func (s *Store) LastPlayed() *Match { return s.lastPlayed.Get() }

// Joining returns the seating of a player who joins a match apart, with the name and colour that they had in their latest.
func (s *Store) Joining(seat boolpool.Player, coach bool) Seating {
	seating := Seating{Mode: Apart, Seat: seat, Coach: coach}
	if last := s.LatestOf(Apart); last != nil {
		seating.Names[seat], seating.Colours[seat] = last.Names[last.Seat], last.Colours[last.Seat]
	}
	return seating
}

func (s *Store) latest(counts func(*Match) bool) (found *Match) {
	for _, m := range s.List() {
		if counts(m) && (found == nil || m.Played > found.Played) {
			found = m
		}
	}
	return found
}
