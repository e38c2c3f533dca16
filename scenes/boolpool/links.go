package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

func (s *screens) linkFormat() scenes.Format {
	return scenes.Format{
		Opener: scenes.Opener{
			Evidence:   scenes.Signature,
			Recognises: func(file platform.File) bool { return chat.HasLink(file.Data) },
			Open:       s.readLink,
		},
		Check: func(data []byte) error { _, err := chat.ReadLink(data); return err },
	}
}

// address is where the page is served, or "" if there is nothing to link to.
func (s *screens) address() string { return s.env.Platform.Device.Features().Address }

// sendLink shares the match so far as a link, or copies that where nothing can be shared.
func (s *screens) sendLink(match *matches.Match) {
	link := match.Link().URL(s.address())
	if s.env.CanShare() {
		s.env.Share(link)
	} else {
		s.env.UI.Copy(link)
	}
}

// linkLabel says what sendLink does.
func (s *screens) linkLabel() lang.Message {
	if s.env.CanShare() {
		return msg.BoolpoolShareLink
	}
	return msg.BoolpoolCopyLink
}

func (s *screens) readLink(file platform.File) {
	refuse := func(_ chat.Link, err error) { s.explain(chat.Received{}, err) }
	readThenOpen(s, func() (chat.Link, error) { return chat.ReadLink(file.Data) }, s.openLink, refuse)
}

// openLink finds the match that a link is for. It asks only if the keys do not tell.
func (s *screens) openLink(link chat.Link) {
	if own := s.matches.SenderOf(link); own != nil {
		s.reopen(own)
		s.env.UI.Toast(s.env.UI.T(msg.BoolpoolLinkOwn))
		return
	}
	update := func(match *matches.Match) {
		if p := s.reopen(match); p != nil {
			p.takeLink(link)
		}
	}
	join := func() { s.joinByLink(link) }
	switch paired, resembling := s.matches.PairedWith(link), s.matches.Resembling(link); {
	case paired != nil:
		update(paired)
	case len(resembling) > 0:
		s.chooseMatch(msg.BoolpoolSameMatch, resembling, update, scenes.Action{Label: msg.BoolpoolAnotherMatch, Icon: assets.IconPlus, Do: join})
	default:
		join()
	}
}

func (s *screens) joinByLink(link chat.Link) {
	if link.Result() != pool.UnderWay {
		s.goHome()
		s.reviewReceived(link.Match)
		return
	}
	s.accept(link.Seat, link.Coach, func(seating matches.Seating) { s.start(link.Match, seating, true).Pair(link) })
}

// takeLink adds a link's new shots to the match, or says why it does not.
func (p *play) takeLink(link chat.Link) {
	c := p.env.UI
	switch fit, shared := p.match.Compare(link); fit {
	case matches.Same:
		p.match.Pair(link)
		c.Toast(c.T(msg.BoolpoolLinkSame))
	case matches.Older:
		p.match.Pair(link)
		c.Toast(c.T(msg.BoolpoolLinkOlder))
	case matches.AddsFriends:
		p.addShots(link)
	case matches.AddsOwn:
		p.env.Confirm(msg.BoolpoolLinkAddsOwnTitle, msg.BoolpoolLinkAddsOwn, scenes.Action{Label: msg.BoolpoolAddShots, Do: func() { p.addShots(link) }})
	case matches.Conflicts:
		other := msg.BoolpoolKeepBoth
		if link.Result() != pool.UnderWay {
			other = msg.BoolpoolReview
		}
		c.Play(assets.SoundError)
		p.env.Show(&scenes.Dialog{
			Title: msg.BoolpoolLinkConflictTitle,
			Text: msg.BoolpoolLinkConflict.With(lang.N("shot", shared+1),
				lang.S("own", p.match.CodeAt(shared)), lang.S("other", link.Turn(shared).FineCode().String())),
			Actions: []scenes.Action{
				{Label: other, Do: func() { p.joinByLink(link) }},
				{Label: msg.BoolpoolKeepMine, Look: ui.Primary},
			},
		})
	}
}

// addShots saves a link's new shots at once, and leaves the last of them to run on the table.
func (p *play) addShots(link chat.Link) {
	if p.match.Outdated() {
		p.env.UI.Warn(p.env.UI.T(msg.BoolpoolChangedElsewhere))
		return
	}
	p.match.Pair(link)
	if p.match.CatchUp(matches.Prefix(link.Match, link.Len()-1)) {
		p.env.UI.Toast(p.env.UI.T(msg.BoolpoolCaughtUp))
	}
	if p.match.Phase() == matches.RoundOver {
		p.match.NextRound()
	}
	p.refresh()
	p.arrived = p.match.CatchUp(link.Match)
}

// runArrivedShot shows the shot that a link has brought.
func (p *play) runArrivedShot(f *ui.Frame) {
	if !p.arrived {
		return
	}
	p.arrived = false
	last, _ := p.match.Last()
	p.run(f, last.Code.Shot)
}
