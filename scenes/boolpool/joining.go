package boolpool

import (
	"strings"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// offerApart asks whether the player sets the match up or joins it.
func (s *screens) offerApart() {
	d := &scenes.Dialog{Title: modeTexts[matches.Apart].name, Text: msg.BoolpoolApartIs}
	d.Body = func(f *ui.Frame, column *ui.Column) {
		const face = 40
		for i, end := range [...][2]lang.Message{{msg.BoolpoolHost, msg.BoolpoolHostDetail}, {msg.BoolpoolJoin, msg.BoolpoolJoinDetail}} {
			r := column.Next(matchRow)
			pressed := f.Row(r, ui.Row{Title: f.T(end[0]), Detail: f.T(end[1]), Lead: face + ui.Gap, Default: i == 0})
			f.Art(r.CutLeft(face+2*ui.Gap, 0).Centered(face, face).Move(0, -1), tableview.Standard, i)
			if pressed && pool.Player(i) == pool.P0 {
				d.Finish(func() { s.env.Push(newSetup(s, matches.Apart)) })
			} else if pressed {
				d.Finish(s.join)
			}
		}
	}
	s.env.Show(d)
}

// join opens the keypad for a table code.
func (s *screens) join() {
	k := &keypad{title: msg.BoolpoolJoin, advice: msg.BoolpoolJoinAdvice, action: msg.BoolpoolJoinNow, length: pool.TableCodeLength}
	k.submit = func(_ *ui.Frame, text string) error {
		agreed, err := pool.ParseTableCode(text)
		if err != nil {
			return err
		}
		match, err := pool.NewMatch(agreed)
		if err == nil {
			s.openReceived(chat.Received{Match: match, Invited: true, Seat: pool.P1, Coach: pool.AsksForCoach(text)})
		}
		return err
	}
	k.paste = func(f *ui.Frame, text string) {
		switch message := chat.Read(text); {
		case message.IsInvitation():
			k.offer(f, message.TableCode)
		case len(strings.TrimSpace(text)) > 2*pool.TableCodeLength: // a transcript, or an invitation with a slip
			s.openText(text)
		default:
			k.offer(f, text)
		}
	}
	s.env.Push(k)
}

// accept takes up an invitation to a seat. If it has the coach, the player must first agree to that.
func (s *screens) accept(seat pool.Player, coach bool, join func(matches.Seating)) {
	seating := s.matches.Joining(seat, coach)
	if !coach {
		join(seating)
		return
	}
	s.env.Confirm(msg.BoolpoolAgreeCoachTitle, msg.BoolpoolAgreeCoach, scenes.Action{Label: msg.BoolpoolAgree, Look: ui.Primary, Do: func() { join(seating) }})
}
