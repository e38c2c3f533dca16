package saves

import (
	"cmp"
	"slices"
	"strings"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
)

// Claim is the solutions in some imported collections that would improve on the
// player's records, should they prove to be the player's own.
type Claim struct {
	Levels int // how many of the collections' levels have such a solution

	collections []library.ID
	bests       map[sokoban.Key]Best
}

// Examine replays the solutions in a batch. It also brings to the batch's boards, at
// once, the player's solutions of any board that differs only by a turn or a mirror.
func (s *Saves) Examine(task *work.Task, batch library.Batch) Claim {
	claim, known := Claim{bests: map[sokoban.Key]Best{}}, s.knownBoards()
	for _, imported := range batch.Collections {
		claim.collections = append(claim.collections, imported.Card.ID)
		for i, entry := range imported.Collection.Entries {
			task.Report(float32(i) / float32(len(imported.Collection.Entries)))
			if !task.Yield() {
				return Claim{}
			}
			if level, err := entry.Level(); err == nil && (len(entry.Solutions) > 0 || s.bests.Len() > 0) {
				s.examineLevel(level, bestIn(entry, level), known, &claim)
			}
		}
	}
	return claim
}

func (s *Saves) examineLevel(level *sokoban.Level, inFile Best, known map[sokoban.Key]bool, claim *Claim) {
	var own Best
	for symmetry := range sokoban.Symmetries {
		twin := symmetry.Level(level)
		key := twin.Key()
		if s.bests.Has(string(key)) {
			own = own.merged(s.Best(twin).turned(symmetry.Inverse()))
		}
		if known[key] && inFile != (Best{}) {
			claim.bests[key] = claim.bests[key].merged(inFile.turned(symmetry))
		}
	}
	s.Record(level, own)
	if own.merged(inFile) != own {
		claim.Levels++
	}
}

// shortenedMark is in the name of an exported solution that the computer has shortened.
const shortenedMark = "shortened"

func bestIn(entry levels.Entry, level *sokoban.Level) (best Best) {
	for _, game := range entry.SavedGames() {
		if game.Kind != levels.SavedSolution {
			continue
		}
		solution := SolutionIn(game.Moves, level)
		if strings.Contains(game.Name, shortenedMark) {
			best = best.merged(Best{ShortByMoves: solution, ShortByPushes: solution})
		} else {
			best = best.merged(Best{ByMoves: solution, ByPushes: solution})
		}
	}
	return best
}

func (s *Saves) knownBoards() map[sokoban.Key]bool {
	known := map[sokoban.Key]bool{}
	for _, card := range s.library.List() {
		for _, key := range card.Boards {
			known[key] = true
		}
	}
	for _, pack := range levels.Packs() {
		for _, entry := range pack.Entries {
			if level, err := entry.Level(); err == nil {
				known[level.Key()] = true
			}
		}
	}
	return known
}

// Accept makes a claim's solutions the player's own, and returns what takes that
// back. Records that it beats go to Recently deleted under the title. If the task
// is cancelled, Accept changes nothing.
func (s *Saves) Accept(task *work.Task, claim Claim, title string) (undo func(), err error) {
	before := map[string]Best{}
	var beaten []store.Item
	undo = func() {
		for id, old := range before {
			if old == (Best{}) {
				s.bests.Delete(id)
			} else {
				s.bests.Put(id, old)
			}
		}
		for _, id := range claim.collections {
			s.claims.Delete(string(id))
		}
	}
	for key, best := range claim.bests {
		task.Report(float32(len(before)) / float32(len(claim.bests)))
		if !task.Yield() {
			undo()
			return nil, task.Err()
		}
		id := string(key)
		old, _ := s.bests.Get(id)
		before[id] = old
		if now := old.merged(best); now != old {
			if old.ByMoves != "" {
				beaten = append(beaten, s.bests.Item(id))
			}
			s.bests.Put(id, now)
		}
	}
	s.store.RecentlyDeleted().Discard(title, store.Replaced, beaten...)
	for _, id := range claim.collections {
		s.claims.Put(string(id), struct{}{})
	}
	return undo, nil
}

// HelpOf returns what the saved games in a collection's file count as.
func (s *Saves) HelpOf(id library.ID) Help {
	if s.claims.Has(string(id)) {
		return NoHelp
	}
	return Pasted
}

// HasGames reports whether WithGames could add anything.
func (s *Saves) HasGames() bool { return s.bests.Len()+s.snapshots.Len() > 0 }

// WithGames returns a copy of a collection with the player's best solutions and snapshots,
// under names by which YASC and JSoko know them. Those that the file has are not added again.
func (s *Saves) WithGames(task *work.Task, collection *levels.Collection) *levels.Collection {
	result := *collection
	result.Entries = slices.Clone(collection.Entries)
	for i := 0; i < len(result.Entries) && task.Yield(); i++ {
		if level, err := result.Entries[i].Level(); err == nil {
			s.addGames(&result.Entries[i], level)
		}
	}
	return &result
}

func (s *Saves) addGames(entry *levels.Entry, level *sokoban.Level) {
	games, present := entry.SavedGames(), map[string]bool{"": true}
	for _, game := range games {
		present[cmp.Or(string(SolutionIn(game.Moves, level)), game.Moves)] = true
	}
	add := func(name, moves string, kind levels.SavedKind) {
		if !present[moves] {
			present[moves] = true
			games = append(games, levels.SavedGame{Name: name, Moves: moves, Kind: kind})
		}
	}
	best := s.Best(level)
	if best.ByMoves == best.ByPushes {
		add("Solution", string(best.ByMoves), levels.SavedSolution)
	}
	add("Solution/Moves", string(best.ByMoves), levels.SavedSolution)
	add("Solution/Pushes", string(best.ByPushes), levels.SavedSolution)
	add("Solution/Moves, "+shortenedMark, string(best.ShortByMoves), levels.SavedSolution)
	add("Solution/Pushes, "+shortenedMark, string(best.ShortByPushes), levels.SavedSolution)
	for _, snapshot := range s.Snapshots(level.Key()) {
		name := snapshot.Name
		if !strings.Contains(strings.ToLower(name), "snapshot") {
			name = "Snapshot " + name
		}
		add(name, snapshot.Moves, levels.SavedSnapshot)
	}
	entry.SetSavedGames(games)
}
