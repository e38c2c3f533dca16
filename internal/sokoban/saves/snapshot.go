package saves

import (
	"slices"
	"strings"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/store"
)

// Snapshot is a position that the player has kept, with the moves that lead to it and on from it.
type Snapshot struct {
	ID    string `json:"-"`
	Name  string `json:"name,omitempty"`
	Moves string `json:"moves"` // for sokoban.ParseSnapshot
	Help  Help   `json:"help,omitempty"`
}

func validSnapshot(_ string, s Snapshot) bool {
	_, err := sokoban.ParseSnapshot(s.Moves)
	return err == nil && s.Help <= Solver
}

// AddSnapshot keeps a snapshot of a board.
func (s *Saves) AddSnapshot(key sokoban.Key, snapshot Snapshot) {
	s.snapshots.Put(string(key)+"-"+s.store.NewID(), snapshot)
}

// Snapshots returns a board's snapshots, the oldest first.
func (s *Saves) Snapshots(key sokoban.Key) (snapshots []Snapshot) {
	ids := s.snapshots.IDs()
	first, _ := slices.BinarySearch(ids, string(key))
	for _, id := range ids[first:] {
		if !strings.HasPrefix(id, string(key)) {
			break
		}
		if snapshot, ok := s.snapshots.Get(id); ok {
			snapshot.ID = id
			snapshots = append(snapshots, snapshot)
		}
	}
	return snapshots
}

// SnapshotItem returns a snapshot for Discard.
func (s *Saves) SnapshotItem(snapshot Snapshot) store.Item { return s.snapshots.Item(snapshot.ID) }

// ReverseAttempt is the game in reverse mode on one level, held open by a screen.
type ReverseAttempt struct {
	Game *sokoban.ReverseGame
	Help Help

	handle *store.Handle[Snapshot]
}

// HasReverse reports whether a board has been played in reverse.
func (s *Saves) HasReverse(key sokoban.Key) bool { return s.reverses.Has(string(key)) }

// OpenReverse returns the reverse game on a level as it was left, or a new one.
func (s *Saves) OpenReverse(level *sokoban.Level) *ReverseAttempt {
	a := &ReverseAttempt{Game: sokoban.NewReverseGame(level), handle: s.reverses.Open(string(level.Key()))}
	stored, _ := a.handle.Load()
	snapshot, _ := sokoban.ParseSnapshot(stored.Moves)
	a.Game.Play(snapshot.History)
	a.Game.Seek(snapshot.Place)
	a.Help = stored.Help
	return a
}

// Snapshot returns the game as it stands.
func (a *ReverseAttempt) Snapshot() Snapshot {
	return Snapshot{Moves: sokoban.Snapshot{History: a.Game.History(), Place: a.Game.Moves(), Reverse: true}.String(), Help: a.Help}
}

// Outdated is as for an Attempt.
func (a *ReverseAttempt) Outdated() bool { return a.handle.Changed() }

// Save stores the attempt.
func (a *ReverseAttempt) Save() { a.handle.Save(a.Snapshot()) }

// Item returns the attempt as it was last saved, for Discard.
func (a *ReverseAttempt) Item() store.Item { return a.handle.Item() }

// EraseReverse removes a board's game in reverse mode, once the board is solved.
func (s *Saves) EraseReverse(key sokoban.Key) { s.reverses.Delete(string(key)) }
