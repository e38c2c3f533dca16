package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/scenes"
)

// recognises reports whether a file is a transcript or an invitation, or a paste has a shot for one of the matches.
func (s *screens) recognises(file platform.File) bool {
	if chat.LooksLikeMatch(file.Data) {
		return true
	}
	return file.Name == "" && !chat.LooksLikeLevel(file.Data) && len(s.matches.For(chat.Read(string(file.Data)))) > 0
}

func (s *screens) offerImport() {
	s.env.Choose(msg.BoolpoolImportTitle,
		scenes.Action{Label: msg.BoolpoolFromClipboard, Icon: assets.IconPaste, Do: s.env.UI.RequestPaste},
		scenes.Action{Label: msg.BoolpoolFromFile, Icon: assets.IconFolder, Do: func() { s.env.PickFile(pool.MaxTranscript, s.openFile) }},
	)
}

func (s *screens) openText(text string) { s.openFile(platform.File{Data: []byte(text)}) }

// openFile takes a pasted shot to its match, and opens anything else as a match of its own.
func (s *screens) openFile(file platform.File) {
	s.needHome()
	var message chat.Message
	if file.Name == "" {
		message = chat.Read(string(file.Data))
	}
	// The shot is never played at once here, since the player has not said which match it is for.
	deliver := func(match *matches.Match) {
		if p := s.reopen(match); p != nil {
			if k := p.askCode(); k != nil {
				p.showShot(k, message)
			}
		}
	}
	readMatch := func() { s.readMatch(file.Data) }
	switch found := s.matches.For(message); {
	case len(found) > 0 && message.HasSeveralShots():
		s.chooseMatch(msg.BoolpoolWhichMatch, found, deliver, scenes.Action{Label: msg.BoolpoolImportTitle, Icon: assets.IconDownload, Do: readMatch})
	case len(found) > 1:
		s.chooseMatch(msg.BoolpoolWhichMatch, found, deliver)
	case len(found) == 1:
		deliver(found[0])
	case message.IsLoneShot():
		s.env.UI.Warn(s.env.UI.T(msg.BoolpoolNoMatchWaits))
	default:
		readMatch()
	}
}

// chooseMatch asks which of the listed matches a message is for.
func (s *screens) chooseMatch(question lang.Message, listed []*matches.Match, use func(*matches.Match), others ...scenes.Action) {
	s.env.ShowMenu(question, func(f *ui.Frame, menu *scenes.Menu) {
		for _, match := range listed {
			if menu.Row(ui.Row{Title: titleOf(f.Context, match), Detail: s.detailOf(f, match), Icon: assets.IconPlay}) {
				use(match)
			}
		}
		for _, action := range others {
			menu.Add(action)
		}
	})
}

// readMatch opens the invitation or transcript in a text, or says what is wrong with it.
func (s *screens) readMatch(text []byte) {
	readThenOpen(s, func() (chat.Received, error) { return chat.ReadMatch(text) }, s.openReceived, s.explain)
}

// readThenOpen reads something in the background, since replaying a long match takes a while.
func readThenOpen[T any](s *screens, read func() (T, error), open func(T), refuse func(T, error)) {
	s.needHome()
	s.env.Background(func(*work.Task) func() {
		found, err := read()
		return func() {
			switch {
			case s.home == nil: // The player has left BoolPool meanwhile.
			case err != nil:
				refuse(found, err)
			default:
				open(found)
			}
		}
	})
}

// explain names the fault in a text, and offers the part of the match that comes before it.
func (s *screens) explain(part chat.Received, err error) {
	d := &scenes.Dialog{
		Title:   msg.BoolpoolCannotOpen,
		Body:    func(f *ui.Frame, column *ui.Column) { column.Text(refusal(f.Context, err), f.Theme.Body.Elided()) },
		Actions: []scenes.Action{{Label: msg.OK, Look: ui.Primary}},
	}
	if part.Match != nil && (part.Len() > 0 || part.Invited) {
		d.Actions = []scenes.Action{{Label: msg.Cancel}, {Label: msg.BoolpoolOpenGoodPart, Look: ui.Primary, Do: func() { s.openReceived(part) }}}
	}
	s.env.UI.Play(assets.SoundError)
	s.env.Show(d)
}

// openReceived asks first if the player seems to have the match already. Only they
// can tell, since two friends may well send the same table code.
func (s *screens) openReceived(received chat.Received) {
	openNew := func() {
		switch {
		case received.Result() != pool.UnderWay:
			s.reviewReceived(received.Match)
		case received.Invited && !received.Unclear:
			s.accept(received.Seat, received.Coach, func(seating matches.Seating) { s.start(received.Match, seating, true) })
		case received.Invited:
			s.accept(received.Seat, received.Coach, func(seating matches.Seating) { s.offerResume(received.Match, seating) })
		default:
			s.offerResume(received.Match, matches.Seating{Mode: matches.Together, Seat: received.Position().Shooter})
		}
	}
	related := s.matches.Related(received.Match)
	if len(related) == 0 {
		openNew()
		return
	}
	s.chooseMatch(msg.BoolpoolSameMatch, related, func(match *matches.Match) {
		if p := s.reopen(match); p != nil && !received.Unclear && p.match.CatchUp(received.Match) {
			p.refresh()
			s.env.UI.Toast(s.env.UI.T(msg.BoolpoolCaughtUp))
		}
	}, scenes.Action{Label: msg.BoolpoolAnotherMatch, Icon: assets.IconPlus, Do: openNew})
}

// reviewReceived shows a finished match, which is not added to the list.
func (s *screens) reviewReceived(match *pool.Match) {
	s.newReview(match, matches.Seating{Mode: matches.Together}, true).showMap(1)
}

// offerResume asks how to go on with a match that is not one of the player's yet.
func (s *screens) offerResume(match *pool.Match, seating matches.Seating) {
	pos, won := match.Position(), match.Won()
	winnable, canEnd := matches.WithEnd(match)
	if matches.IsEndless(match) {
		seating.Mode = matches.Practice
	}
	d := &scenes.Dialog{Title: msg.BoolpoolResumeTitle}
	if match.Len() > 0 {
		d.Actions = append(d.Actions, scenes.Action{Label: msg.BoolpoolStepThrough, Do: func() { s.newReview(match, matches.Seating{Mode: matches.Together}, false).showReplay(1) }})
	}
	d.Actions = append(d.Actions, scenes.Action{Label: msg.Resume, Icon: assets.IconPlay, Look: ui.Primary, Do: func() {
		if seating.Mode != matches.Practice {
			match = winnable
		}
		s.start(match, seating, false)
	}})
	d.Body = func(f *ui.Frame, column *ui.Column) {
		column.Text(f.T(msg.BoolpoolResumeState, lang.N("round", match.Round()), lang.N("points0", pos.Scores[0]), lang.N("points1", pos.Scores[1]), lang.N("rounds0", won[0]), lang.N("rounds1", won[1]), who(f.Context, seating, pos.Shooter)), f.Theme.Body)
		if !canEnd {
			column.Text(f.T(msg.BoolpoolOnlyPractice), f.Theme.Caption)
			return
		}
		rows := [...]geom.Rect{column.Next(ui.Touch), column.Next(ui.Touch)}
		for i, mode := range matches.Modes {
			if f.Button(rows[i/2].Column(i%2, 2, ui.Small), ui.Button{Label: f.T(modeTexts[mode].name), Selected: mode == seating.Mode}) {
				seating.Mode = mode
			}
		}
		if seating.OneSided() {
			column.Section(f.T(msg.BoolpoolYouPlay))
			first, second := f.T(colourName(pool.P0, 0)), f.T(colourName(pool.P1, 0))
			seating = seating.InSeat(pool.Player(f.Choice(column.Next(ui.Line), f.T(msg.BoolpoolYouPlay), int(seating.Seat), first, second)))
		}
		if seating.Mode == matches.Computer {
			s.declareRivals(f, column, &seating)
		}
	}
	s.env.Show(d)
}
