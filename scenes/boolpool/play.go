package boolpool

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/result"
)

// play is the screen of a match. The match moves at once, and the table catches up.
type play struct {
	*screens
	matchView

	aim      aimer
	computer computerPlayer
	coach    coaching
	result   result.Delay
	makeWay  result.MakeWay

	coachInPanel bool
	refocus      bool
	unannounced  bool // the last turn is still to be announced
	arrived      bool // the last turn came in a link, and is still to run
}

func (s *screens) openPlay(match *matches.Match) *play {
	p := &play{screens: s, matchView: matchView{match: match}, aim: aimer{shots: [2]pool.Shot{firstAim, firstAim}}}
	p.refresh()
	s.env.Push(p)
	return p
}

func (p *play) Close() {
	p.computer.search.Cancel()
	p.coach.forget()
	if !p.table.Running() {
		p.match.Leave()
	}
}

func (p *play) Update(f *ui.Frame) {
	if p.match.Outdated() { // Another window or an Undo has changed the match, or deleted it.
		match, ok := p.matches.Open(p.match.ID)
		if !ok {
			p.goHome()
			return
		}
		p.match = match
		p.refresh()
	}
	p.table.Cast = castOf(p.match.Seating)
	p.runArrivedShot(f)
	hurryShot(f, &p.table)
	if p.table.Update(f) {
		p.showStanding()
	}
	if p.unannounced && !p.table.Running() {
		p.endTurn(f)
	}
	if p.refocus {
		f.ResetFocus()
		p.refocus = false
	}
	p.listenForCode(f)
	p.steerTable(f)
	p.declare(f)
	if p.result.Due(f) {
		p.showResult()
	}
}

// steerTable takes the input that is meant for the table.
func (p *play) steerTable(f *ui.Frame) {
	p.table.Aim, p.table.Preview = 0, nil
	p.aim.previews = p.match.Coached() && p.match.Phase() == matches.Aiming
	switch phase := p.match.Phase(); {
	case p.table.Running():
	case phase == matches.Aiming:
		if p.aim.update(f, &p.table, p.board, p.pullBack.Get()) {
			p.shoot(f)
		}
	case phase == matches.ChoosingCorner:
		if corner, ok := pickCorner(f, &p.table, p.board); ok {
			p.chooseCorner(f, corner)
		}
	case phase == matches.ComputersTurn:
		p.watchComputer(f)
	}
}

// refresh shows a change of the match that has no shot to run.
func (p *play) refresh() {
	p.unannounced, p.arrived = false, false
	p.result.Stop()
	p.coach.forget()
	p.beginPhase()
	p.showStanding()
}

func (p *play) beginPhase() {
	p.aim.drag.Active, p.refocus = false, true
	p.computer.begin(p.match, p.env.Opponent)
}

func (p *play) showStanding() {
	p.shown, p.refocus = p.match.Standing(), true
	p.aim.shooter = p.shown.Position.Shooter
	p.table.Show(p.shown.Position)
	p.table.Offers, p.table.Picked = p.shown.Corners, 0
}

func (p *play) Draw(f *ui.Frame, c *paint.Canvas) {
	p.aim.drawTable(f, c, &p.table, p.dress(f), p.board)
}
