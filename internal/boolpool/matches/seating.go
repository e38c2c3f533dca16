// Package matches keeps a player's BoolPool matches: who plays each one on this
// device, what it is waiting for, and its save.
package matches

import (
	"slices"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/rival"
)

// Mode is a way to play. Its values are stored.
type Mode string

// The ways to play.
const (
	Together Mode = "together" // two people at one device
	Apart    Mode = "apart"    // each on their own device, passing codes
	Computer Mode = "computer"
	Practice Mode = "practice"
)

// Modes lists the ways to play, in the order that they are offered.
var Modes = [...]Mode{Together, Apart, Computer, Practice}

// Seating is who plays a match on this device.
type Seating struct {
	Mode  Mode            `json:"mode"`
	Seat  boolpool.Player `json:"seat"`            // the player's, apart or against the computer
	Level bot.Level       `json:"level"`           // the computer's, unless there is a Rival or a Bot
	Rival rival.ID        `json:"rival,omitempty"` // a character of the ladder
	Bot   string          `json:"bot,omitempty"`   // the name of a program of the player's own
	Coach bool            `json:"coach,omitempty"`

	Names   [2]string `json:"names,omitzero"`   // by seat; may be empty
	Colours [2]int    `json:"colours,omitzero"` // by seat; 0 is the seat's own
}

// The limits of names, in characters, and of colours.
const (
	LongestName = 10
	ColourCount = 5
)

// Against returns the seating with a rival of the ladder as the computer. The
// level is the nearest, for a release that does not know that rival.
func (s Seating) Against(r rival.Rival) Seating {
	s.Mode, s.Rival, s.Bot = Computer, r.ID, ""
	s.Level = bot.Level(s.rung() * int(bot.LevelCount) / len(ladder))
	return s
}

// InSeat returns the seating with the player in a seat. Names and colours move with their owners.
func (s Seating) InSeat(seat boolpool.Player) Seating {
	if s.Seat != seat {
		s.Seat, s.Names, s.Colours = seat, [2]string{s.Names[1], s.Names[0]}, [2]int{s.Colours[1], s.Colours[0]}
	}
	return s
}

// ForNewMatch returns the seating with the player as P0, and without what must be
// chosen afresh: a bot, a friend far away, and a coach for two.
func (s Seating) ForNewMatch() Seating {
	s = s.InSeat(boolpool.P0)
	if s.Mode == Apart {
		s.Names[boolpool.P1], s.Colours[boolpool.P1] = "", 0
	}
	s.Bot, s.Coach = "", s.Coach && s.Mode == Computer
	return s
}

// rung returns the rival's place on the ladder, from 0, or -1.
func (s Seating) rung() int {
	return slices.IndexFunc(ladder, func(r rival.Rival) bool { return r.ID == s.Rival })
}

// Opponent returns the computer's rival or level.
func (s Seating) Opponent() rival.Rival {
	if rung := s.rung(); rung >= 0 {
		return ladder[rung]
	}
	return rival.OfLevel(s.Level)
}

// PrefersGentleTable reports whether the computer is one of the first rivals, who play on the gentle table.
func (s Seating) PrefersGentleTable() bool {
	const gentleRivals = 3
	return s.Mode == Computer && s.rung() >= 0 && s.rung() < gentleRivals
}

// IsComputer reports whether the computer plays a person.
func (s Seating) IsComputer(person boolpool.Player) bool {
	return s.Mode == Computer && person != s.Seat
}

// CanCoach reports whether the way of playing has a coach. Practice has the shot map instead.
func (s Seating) CanCoach() bool { return s.Mode != Practice }

// Coached reports whether the coach is on.
func (s Seating) Coached() bool { return s.Coach && s.CanCoach() }

// OneSided reports whether only one of the two people is played on this device.
func (s Seating) OneSided() bool { return s.Mode == Apart || s.Mode == Computer }

// IsYou reports whether a person is the only one who is played on this device.
func (s Seating) IsYou(person boolpool.Player) bool { return s.OneSided() && person == s.Seat }

// Controls reports whether a person is played on this device.
func (s Seating) Controls(person boolpool.Player) bool { return !s.OneSided() || person == s.Seat }

func (s Seating) valid() bool {
	for _, colour := range s.Colours {
		if colour < 0 || colour >= ColourCount {
			return false
		}
	}
	return slices.Contains(Modes[:], s.Mode) && s.Seat <= boolpool.P1 && s.Level >= 0 && s.Level < bot.LevelCount
}
