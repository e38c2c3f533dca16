package matches

import (
	"cmp"
	"hash/crc32"

	"example.com/recreo/internal/boolpool/chat"
)

// Link returns the match so far, for the friend.
func (m *Match) Link() chat.Link {
	return chat.Link{Match: m.Match, Seat: m.Seat.Other(), From: m.key(), To: m.Friend, Coach: m.Coach, Name: m.Names[m.Seat]}
}

func (m *Match) key() chat.Key { return max(1, chat.Key(crc32.ChecksumIEEE([]byte(m.ID)))) }

// Pair notes which copy a link came from, so that later links either way find their match without a question.
// A friend who has no name here gets the one that they gave themselves.
func (m *Match) Pair(link chat.Link) {
	friend, letters := m.Seat.Other(), []rune(link.Name)
	name := cmp.Or(m.Names[friend], string(letters[:min(len(letters), LongestName)]))
	if m.Friend != link.From || m.Names[friend] != name {
		m.Friend, m.Names[friend] = link.From, name
		m.save()
	}
}

// Fit is how a link compares with a copy of its match.
type Fit uint8

// The ways in which a link can fit.
const (
	Same        Fit = iota
	Older           // it lacks shots that the copy has
	AddsFriends     // it adds shots, all of them the friend's
	AddsOwn         // it adds a shot of the player's own, which only they can vouch for
	Conflicts       // it has another shot in place of one that was played
)

// Compare returns how a link fits, and how many shots it shares with the match.
// A shot that waits for its corner counts as played.
func (m *Match) Compare(link chat.Link) (fit Fit, shared int) {
	shared = sharedShots(m.Match, link.Match)
	switch {
	case !related(m.Match, link.Match):
		return Conflicts, shared
	case link.Len() < m.Len():
		return Older, shared
	case link.Len() == m.Len():
		return Same, shared
	}
	if m.Pending != "" {
		if shot, _ := m.PendingShot(); shot != link.Turn(shared).Code.Shot {
			return Conflicts, shared
		}
	}
	for i := shared; i < link.Len(); i++ {
		if link.Turn(i).Before.Shooter == m.Seat {
			return AddsOwn, shared
		}
	}
	return AddsFriends, shared
}

// CodeAt returns the code of a shot, from 0. After the last turn comes the shot that waits for its corner.
func (m *Match) CodeAt(shot int) string {
	if shot == m.Len() {
		return m.Pending
	}
	return m.Turn(shot).FineCode().String()
}

// SenderOf returns the match from which the player made a link, or nil.
func (s *Store) SenderOf(link chat.Link) *Match {
	return s.latest(func(m *Match) bool { return m.key() == link.From })
}

// PairedWith returns the match that a link names by its keys, or nil. There are several if one
// was kept after a conflict, or if two friends took up one invitation. Then agreeing
// with the link counts for most, and being paired with its sender comes next.
func (s *Store) PairedWith(link chat.Link) (found *Match) {
	best := 0
	for _, m := range s.seatedFor(link) {
		knowsSender := m.Friend != 0 && m.Friend == link.From
		if !knowsSender && m.key() != link.To {
			continue
		}
		rank := 1
		if knowsSender {
			rank++
		}
		if fit, _ := m.Compare(link); fit != Conflicts {
			rank += 2
		}
		if rank > best {
			found, best = m, rank
		}
	}
	return found
}

// Resembling returns the matches that a link with unknown keys may be for: those
// begun by spoken codes, and those whose friend may have moved to another device.
func (s *Store) Resembling(link chat.Link) (found []*Match) {
	for _, m := range s.seatedFor(link) {
		fit, shared := m.Compare(link)
		agrees, unpaired := fit != Conflicts, m.Friend == 0 && !m.IsOver()
		if shared > 0 && (agrees || unpaired) || agrees && unpaired {
			found = append(found, m)
		}
	}
	return found
}

// seatedFor returns the matches apart that have a link's table and seat.
func (s *Store) seatedFor(link chat.Link) []*Match {
	return s.filter(func(m *Match) bool { return m.Mode == Apart && m.Seat == link.Seat && m.Setup() == link.Setup() })
}
