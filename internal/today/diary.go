// Package today keeps what the player has done with each day's puzzles.
//
// A result is filed under the day of its puzzle, never under the time at which it was
// played. So no change of the clock or the time zone can lose or move one.
package today

import (
	"bytes"
	"maps"

	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/share"
)

// Results is one day's result in each game that has one.
type Results map[share.Game]share.Result

// Solved counts the puzzles that are solved.
func (r Results) Solved() (count int) {
	for _, result := range r {
		if result.Outcome.Solved {
			count++
		}
	}
	return count
}

// Diary is the player's best results on each day, and those that friends have sent.
type Diary struct {
	rules        map[share.Game]share.Rules
	own, friends *book
}

// book is one person's results, with a record for each day.
type book struct {
	*store.Table[Results]
	loaded Days
	// loadedAt is the table's revision that loaded stands for.
	loadedAt uint64
}

// Open opens the saves. The rules say which of two results is the better.
func Open(saves *store.Store, games []share.Rules) *Diary {
	d := &Diary{rules: map[share.Game]share.Rules{}}
	for _, rules := range games {
		d.rules[rules.Game] = rules
	}
	d.own = d.openBook(saves, "today.day")
	d.friends = d.openBook(saves, "today.friend")
	return d
}

func (d *Diary) openBook(saves *store.Store, name string) *book {
	return &book{Table: store.NewTable[Results](saves, store.Format{Name: name, Version: 1}).Merging(d.merge).Validating(makesSense)}
}

func makesSense(id string, results Results) bool {
	for _, result := range results {
		if result.Outcome.Score < 0 || result.Outcome.Stars < 0 || result.Outcome.Stars > 3 {
			return false
		}
	}
	_, err := share.ParseDay(id)
	return err == nil
}

func (b *book) days() Days {
	revision := b.Revision()
	if revision == b.loadedAt {
		return b.loaded
	}
	b.loaded, b.loadedAt = Days{}, revision
	for _, id := range b.IDs() {
		results, ok := b.Get(id)
		if ok && makesSense(id, results) {
			day, _ := share.ParseDay(id)
			b.loaded[day] = results
		}
	}
	return b.loaded
}

// put brings the loaded days up to date too, so that a win does not decode years of them.
func (b *book) put(day share.Day, game share.Game, result share.Result) {
	days, results := maps.Clone(b.days()), Results{}
	maps.Copy(results, days[day])
	results[game] = result
	days[day] = results
	b.Put(day.String(), results)
	// If anything else has changed the table meanwhile, its revision is higher still.
	b.loaded, b.loadedAt = days, b.loadedAt+1
}

// Own returns the player's results. It is cheap enough for every frame.
func (d *Diary) Own() Days { return d.own.days() }

// Friends returns the result that was last received for each puzzle.
func (d *Diary) Friends() Days { return d.friends.days() }

// Revision grows whenever the player's results change, which makes the diary a store.Source.
func (d *Diary) Revision() uint64 { return d.own.Revision() }

// Record keeps a result if it is the first or the best, and reports whether it did.
func (d *Diary) Record(day share.Day, game share.Game, result share.Result) bool {
	best, played := d.Own()[day][game]
	if played && !d.better(game, result, best) {
		return false
	}
	d.own.put(day, game, result)
	return true
}

// Receive keeps a friend's result as the one to beat.
func (d *Diary) Receive(day share.Day, game share.Game, result share.Result) {
	d.friends.put(day, game, result)
}

// better prefers a puzzle that was solved without help to any that was solved with it.
func (d *Diary) better(game share.Game, a, b share.Result) bool {
	if a.Outcome.Solved == b.Outcome.Solved && a.Helped != b.Helped {
		return b.Helped
	}
	return d.rules[game].Beats(a.Outcome, b.Outcome)
}

// merge keeps the better result in each game. The moves break a tie, so that two
// devices agree whichever imports the other's backup.
func (d *Diary) merge(mine, theirs Results) Results {
	merged := Results{}
	maps.Copy(merged, mine)
	for game, other := range theirs {
		own, played := mine[game]
		winsTie := !d.better(game, own, other) && bytes.Compare(other.Moves, own.Moves) < 0
		if !played || d.better(game, other, own) || winsTie {
			merged[game] = other
		}
	}
	return merged
}
