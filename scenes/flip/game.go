// Package flip is the screens of Flip: the ladder, the lessons, Practice and the Challenge.
package flip

import (
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

const gameID scenes.GameID = "flip"

// screens is what Flip's screens share.
type screens struct {
	env   *scenes.Env
	saves *saves
	home  *home // nil unless it is open
}

// Game describes Flip to the app.
func Game(env *scenes.Env) scenes.Game {
	s := &screens{env: env, saves: openSaves(env.Store, &env.UI.Printer)}
	return scenes.Game{
		ID: gameID, Name: "Flip", Blurb: msg.FlipBlurb, Accent: ui.Coral, Cover: ui.PainterFunc(s.paintCover),
		Open: s.goHome,
		Continue: func() {
			s.goHome()
			if _, open := s.latest(); open != nil {
				open()
			}
		},
		Standing: s.standing, Records: s.records, Looks: scenes.Looks{All: looks, Pictures: ui.PainterFunc(paintLook)},
		Sharing: scenes.Sharing{Rules: sharing.Rules(), Score: msg.FlipPressCount, Play: s.playShared, Watch: s.watch},
	}
}

// goHome leaves Flip's first screen on top, so that Back from a puzzle always leads there.
func (s *screens) goHome() {
	if s.home == nil {
		s.home = &home{screens: s}
		s.env.Push(s.home)
	}
	s.env.PopTo(s.home)
}

// latest names the unfinished game that was played last, and returns what opens it. Both are nil if there is none.
func (s *screens) latest() (name lang.Text, open func()) {
	var newest int64
	if saved, ok := s.saves.loadChallenge(s.saves.challenge.Open()); ok && (saved.Name != "" || !saved.untouched()) {
		name, open, newest = msg.FlipChallenge, s.openChallenge, saved.Played
	}
	for _, kind := range practiceKinds {
		if saved, ok := kind.slot(s.saves).load(); ok && saved.Played >= newest && !saved.untouched() {
			name, open, newest = msg.FlipPracticeSize.With(lang.N("size", kind.side)), func() { s.openPuzzle(kind) }, saved.Played
		}
	}
	for i, saved := range s.saves.progress.Get().saved {
		r := ladder.Rung(i)
		if saved.begun && saved.played >= newest {
			name, open, newest = msg.FlipPuzzle.With(lang.N("number", r.Number())), func() { s.openPuzzle(rung{r}) }, saved.played
		}
	}
	return name, open
}
