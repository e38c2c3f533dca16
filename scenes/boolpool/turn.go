package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/history"
)

// shoot plays the shot that has been aimed.
func (p *play) shoot(f *ui.Frame) {
	shot := *p.aim.shot()
	if succeeded(f, p.match.Shoot(shot)) {
		p.run(f, shot)
		f.ScreenChanged() // A short shot may be over before the second half of a double tap.
	}
}

// playCode plays the whole turn of a friend or the computer.
func (p *play) playCode(f *ui.Frame, code pool.Code) error {
	if p.match.Phase() == matches.RoundOver {
		p.nextRound()
	}
	err := p.match.Play(code)
	if err == nil {
		p.run(f, code.Shot)
	}
	return err
}

// run shows the shot that has just been played from the position in view.
func (p *play) run(f *ui.Frame, shot pool.Shot) {
	*p.aim.shot(), p.unannounced = shot, true
	p.beginPhase()
	p.table.Run(f, p.shown.Position, shot)
}

func (p *play) chooseCorner(f *ui.Frame, corner pool.Corner) {
	if succeeded(f, p.match.ChooseCorner(corner)) {
		p.refresh()
		p.unannounced = true
		f.Play(assets.SoundPlace)
	}
}

func (p *play) nextRound() {
	p.match.NextRound()
	p.refresh()
}

// endTurn announces the turn that has just been shown, and marks a win.
func (p *play) endTurn(f *ui.Frame) {
	p.unannounced = false
	f.Announce(p.turnReport(f))
	if last, _ := p.match.Last(); p.match.Coached() && p.match.Pending == "" && p.match.Controls(last.Before.Shooter) {
		p.coach.begin(last, p.match.Seating)
	}
	if p.match.IsOver() {
		p.result.Start()
	}
	winner, won := p.match.Winner()
	if won {
		p.table.Cheer(winner)
	}
	switch {
	case !won:
	case !p.match.Controls(winner):
		f.Play(assets.SoundLose)
	case p.match.IsOver():
		f.Celebrate()
	default:
		f.Play(assets.SoundStar)
	}
}

// Place and Seek make the match a history.Timeline, for practice.
func (p *play) Place() (at, end int) { return p.match.Place() }

func (p *play) Seek(to int) {
	at, _ := p.Place()
	for range at - to {
		p.match.TakeBack()
	}
	for range to - at {
		p.match.Redo()
	}
	p.refresh()
	p.env.UI.Play(assets.SoundUndo)
	p.env.UI.Announce(p.env.UI.T(msg.BoolpoolShots, lang.N("count", to)))
}

// takeBack undoes a shot between two people, and offers a way back from that.
func (p *play) takeBack() {
	at, _ := p.Place()
	history.Go(p, at-1)
	text := msg.BoolpoolTakenBack
	if p.match.Mode == matches.Apart {
		text = msg.BoolpoolTakenBackApart
	}
	p.env.UI.OfferUndo(p.env.UI.T(text), func() {
		// The offer may outlive this screen, so it works on the save.
		if match, ok := p.matches.Open(p.match.ID); !ok || !match.Redo() {
			p.env.UI.Warn(p.env.UI.T(msg.BoolpoolCannotRedo))
		}
	})
}
