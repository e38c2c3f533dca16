package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
)

// showMenu offers what is not needed on every turn.
func (p *play) showMenu() {
	p.env.ShowMenu(msg.BoolpoolThisMatch, func(f *ui.Frame, menu *scenes.Menu) {
		at, end := p.Place()
		if p.match.Coached() && !p.coachInPanel {
			p.coach.declare(f, p.env, menu.Next(ui.Tall))
		}
		if sent, ok := p.match.LastSent(); ok && menu.Row(ui.Row{Title: f.T(msg.BoolpoolYourLastCode), Trail: p.notes.Text(sent), Icon: assets.IconTalk}) {
			p.showLastCode(sent)
		}
		if p.match.Mode == matches.Apart {
			menu.Add(scenes.Action{Label: msg.BoolpoolInvitation, Icon: assets.IconPeople, Do: func() { p.showInvitation(p.match, false) }})
		}
		if p.match.Mode == matches.Apart && p.address() != "" {
			menu.Add(scenes.Action{Label: p.linkLabel(), Icon: assets.IconLink, Do: func() { p.sendLink(p.match) }})
		}
		if p.match.Len() > 0 {
			menu.Add(scenes.Action{Label: msg.BoolpoolStepThrough, Icon: assets.IconEye, Do: p.review})
		}
		twoPeople := p.match.Mode == matches.Together || p.match.Mode == matches.Apart
		if twoPeople && at > 0 {
			menu.Add(scenes.ActionFor(command.Undo.Named(msg.BoolpoolTakeBackShot), p.takeBack))
		}
		if twoPeople && at < end {
			menu.Add(scenes.ActionFor(command.Redo, func() { p.Seek(at + 1) }))
		}
		p.addPullBack(f, menu)
		// Two people agree to a coach at set-up, so here it can only be turned off.
		offered := p.match.Coached() || p.match.Mode == matches.Computer
		if seating := p.match.Seating; offered && f.Toggle(menu.Next(ui.Line), f.T(msg.BoolpoolCoach), &seating.Coach) {
			p.reseat(seating)
		}
		menu.Add(scenes.Action{Label: msg.Players, Icon: assets.IconPerson, Do: func() { p.askPlayers(p.match.Seating, p.reseat) }})
		p.addTranscriptRows(menu, p.match.Match)
		menu.Add(scenes.Action{Label: msg.BoolpoolRename, Icon: assets.IconEdit, Do: p.rename})
	})
}

func (s *screens) addPullBack(f *ui.Frame, menu *scenes.Menu) {
	if on := s.pullBack.Get(); f.Toggle(menu.Next(ui.Line), f.T(msg.BoolpoolPullBack), &on) {
		s.options.Put(options{PullBack: on})
	}
}

func (s *screens) addTranscriptRows(menu *scenes.Menu, match *pool.Match) {
	menu.Add(scenes.ActionFor(command.Copy.Named(msg.BoolpoolCopyTranscript), func() { s.env.UI.Copy(match.Transcript()) }))
	menu.Add(scenes.Action{Label: msg.BoolpoolSaveTranscript, Icon: assets.IconDownload, Do: func() {
		name := "boolpool-" + s.env.Now().Format("2006-01-02-1504") + ".txt"
		s.env.SaveFile(platform.File{Name: name, Data: []byte(match.Transcript())})
	}})
}

func (p *play) reseat(seating matches.Seating) {
	p.match.Reseat(seating)
	p.refresh()
}

func (p *play) rename() {
	const limit = 24
	p.env.Ask(msg.BoolpoolRename, msg.Name, p.match.Name, limit, func(name string) { p.match.Rename(name) })
}

// review opens the match's shots. The map would play for the player, so a match under way has it only in practice.
func (p *play) review() {
	switch {
	case p.match.IsOver():
		p.newReview(p.match.Match, p.match.Seating, true).showMap(1)
	case p.match.Mode == matches.Practice:
		p.newReview(p.match.Match, p.match.Seating, true).showMap(p.match.Len() + 1)
	default:
		p.newReview(p.match.Match, p.match.Seating, false).showReplay(p.match.Len())
	}
}
