package boolpool

import (
	"cmp"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
)

// personName returns what a person is called. One who has no name goes by their colour.
func personName(c *ui.Context, seating matches.Seating, person pool.Player) string {
	if seating.IsComputer(person) {
		return shorten(c, opponentName(c, seating))
	}
	return cmp.Or(seating.Names[person], c.T(colourName(person, seating.Colours[person])))
}

func opponentName(c *ui.Context, seating matches.Seating) string {
	if seating.Rival != "" {
		return seating.Opponent().Name
	}
	return cmp.Or(seating.Bot, c.T(levelTexts[seating.Level].name))
}

// shorten cuts a name to the length that the screens have room for. A bot's may be a whole command.
func shorten(c *ui.Context, name string) string {
	count := 0
	for at := range name {
		if count == matches.LongestName {
			var room [64]byte
			return c.Keep(append(append(room[:0], name[:at]...), "…"...))
		}
		count++
	}
	return name
}

// who is the argument that names a person.
func who(c *ui.Context, seating matches.Seating, person pool.Player) lang.Arg {
	return lang.S("player", personName(c, seating, person))
}

// labelOf names a person. Where a colour stands for the name, it also says which of the two is the player.
func labelOf(f *ui.Frame, seating matches.Seating, person pool.Player) string {
	name := personName(f.Context, seating, person)
	switch {
	case !seating.OneSided() || seating.IsComputer(person) || seating.Names[person] != "":
		return name
	case person == seating.Seat:
		return f.Dotted(name, f.T(msg.You))
	}
	return f.Dotted(name, f.T(msg.BoolpoolFriend))
}
