package flip

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"

	"example.com/recreo/games/flip"
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
)

// progress is how far up the ladder the player is.
type progress struct {
	stars [ladder.Length]int
	saved [ladder.Length]rungSave
	next  ladder.Rung // the one that Play opens
}

// rungSave is what the screens show of a rung's saved attempt.
type rungSave struct {
	pressed, begun, won bool // it has presses; and those can be gone on from; or they win
	played              int64
}

// rungSaves keeps each rung's rungSave, so that a press on one does not decode all the others.
type rungSaves [ladder.Length]struct {
	slot slot
	rungSave
}

func (all *rungSaves) get(table *puzzleTable, r ladder.Rung) rungSave {
	kept := &all[r]
	if kept.slot.Handle == nil {
		kept.slot = table.slot(rungIDs()[r])
	} else if !kept.slot.Changed() {
		return kept.rungSave
	}
	kept.rungSave = rungSave{}
	if saved, ok := kept.slot.load(); ok {
		kept.rungSave = rungSave{saved.Attempt.HistoryLen() > 0, !saved.untouched(), saved.Attempt.Current().Won(), saved.Played}
	}
	return kept.rungSave
}

// rungIDs is the id of each rung in the store.
var rungIDs = sync.OnceValue(func() (ids []string) {
	for r := range ladder.Rung(ladder.Length) {
		ids = append(ids, idOf(r.Puzzle()))
	}
	return ids
})

// idOf names saves after their puzzle, so that a result stays with it if the ladder is
// reordered. Saves rely on the exact spelling, its prefix and its check included.
func idOf(p flip.Puzzle) string {
	data := p.Bytes()
	return "flip1-" + base64.RawURLEncoding.EncodeToString(binary.LittleEndian.AppendUint16(data, uint16(crc32.ChecksumIEEE(data))))
}

func rungName(p *lang.Printer, id string) string {
	if i := slices.Index(rungIDs(), id); i >= 0 {
		return rung{ladder.Rung(i)}.name(p)
	}
	return p.T(msg.FlipLadder)
}

func (s *saves) loadProgress() (p progress) {
	if s.ladder.Len()+s.ladderBests.Len() == 0 {
		return p // A newcomer's menu does not wait for the ladder's puzzles to be read.
	}
	var last ladder.Rung
	for r := range ladder.Rung(ladder.Length) {
		p.stars[r], p.saved[r] = s.ladderBests.of(rungIDs()[r]).Stars, s.rungs.get(s.ladder, r)
		if p.saved[r].pressed && (!p.saved[last].pressed || p.saved[r].played >= p.saved[last].played) {
			last = r
		}
	}
	p.next = last
	if !p.saved[last].begun {
		p.next = p.firstToDo(last)
	}
	return p
}

// firstToDo returns the first unsolved rung from one on, going round past the top.
// Once all are solved it is the first that lacks a star.
func (p *progress) firstToDo(from ladder.Rung) ladder.Rung {
	for _, enough := range [...]int{1, 3} {
		for i := range ladder.Rung(ladder.Length) {
			if r := (from + i) % ladder.Length; p.stars[r] < enough {
				return r
			}
		}
	}
	return from
}

// tally is what has been earned on some rungs.
type tally struct{ solved, atPar, stars int }

func tallyOf(stars []int) (t tally) {
	for _, earned := range stars {
		t.solved += min(earned, 1)
		t.atPar += earned / 3
		t.stars += earned
	}
	return t
}

func (p *progress) total() tally { return tallyOf(p.stars[:]) }

func (p *progress) of(c ladder.Chapter) tally {
	return tallyOf(p.stars[c.Rung(0):c.Rung(ladder.ChapterLength)])
}
