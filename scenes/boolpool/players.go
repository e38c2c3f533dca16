package boolpool

import (
	"strings"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// colours are those that a player may choose. The first is the seat's own. Their places are stored.
var colours = [matches.ColourCount]struct {
	name lang.Message
	skin paint.Color
}{
	{}, {msg.Green, 0xA8D98AFF}, {msg.BoolpoolColourYellow, 0xF9DF6EFF},
	{msg.BoolpoolColourPink, 0xF7B2D0FF}, {msg.BoolpoolColourViolet, 0xC3ADF0FF},
}

func colourName(person pool.Player, colour int) lang.Message {
	if colour == 0 {
		return [...]lang.Message{msg.BoolpoolColourCoral, msg.BoolpoolColourCream}[person]
	}
	return colours[colour].name
}

func castOf(seating matches.Seating) (cast tableview.Cast) {
	for i, colour := range seating.Colours {
		cast[i].Skin = colours[colour].skin
	}
	if seating.Mode == matches.Computer {
		cast[seating.Seat.Other()] = characters[seating.Rival].look
	}
	return cast
}

// askPlayers asks for the names and colours of the people who play.
func (s *screens) askPlayers(seating matches.Seating, use func(matches.Seating)) {
	var fields [2]ui.Field
	for i := range fields {
		fields[i].SetText(seating.Names[i])
	}
	accept := func() {
		seating.Names = [2]string{strings.TrimSpace(fields[0].Text()), strings.TrimSpace(fields[1].Text())}
		use(seating)
	}
	d := &scenes.Dialog{Title: msg.Players, Actions: []scenes.Action{{Label: msg.Cancel}, {Label: msg.OK, Look: ui.Primary, Do: accept}}}
	d.Body = func(f *ui.Frame, column *ui.Column) {
		for person := range pool.Player(2) {
			if seating.IsComputer(person) {
				continue
			}
			field := ui.TextField{Name: f.T(nameFields(seating)[person]), Limit: matches.LongestName}
			if f.Field(column.Next(ui.Line), field, &fields[person]).Submitted {
				d.Finish(accept)
			}
			declareColours(f, column.Next(ui.Line), field.Name, person, &seating.Colours)
		}
	}
	s.env.Show(d)
}

// nameFields returns the labels of the two name fields, by seat.
func nameFields(seating matches.Seating) [2]lang.Message {
	labels := [2]lang.Message{msg.BoolpoolFirstPlayer, msg.BoolpoolSecondPlayer}
	if seating.OneSided() {
		labels[seating.Seat], labels[seating.Seat.Other()] = msg.YourName, msg.BoolpoolFriendsName
	}
	return labels
}

// declareColours lets a person choose a colour. If the other has it, the two would look and be called alike, so the other goes back to their own.
func declareColours(f *ui.Frame, row geom.Rect, owner string, person pool.Player, chosen *[2]int) {
	for i := range colours {
		button := ui.Button{Name: f.Dotted(f.T(colourName(person, i)), owner), Selected: i == chosen[person]}
		if !f.Tile(row.Column(i, len(colours), ui.Tiny), button, ui.PainterFunc(paintColour), 2*i+int(person)) {
			continue
		}
		chosen[person] = i
		if chosen[person.Other()] == i {
			chosen[person.Other()] = 0
		}
	}
}

// paintColour draws person index%2 in colour index/2.
func paintColour(_ *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	look := tableview.Look{Skin: colours[index/2].skin}
	tableview.Cast{look, look}.Portrait(c, r.Inset(ui.Tiny), pool.Player(index%2), tableview.Calm, 0)
}
