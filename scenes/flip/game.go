// Package flip is the screens of Flip: the ladder, the lessons, Practice and the Challenge.
package flip

import (
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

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
		ID: "flip", Name: "Flip", Blurb: msg.FlipBlurb, Accent: ui.Coral, Cover: ui.PainterFunc(paintCover),
		Open:     s.goHome,
		UnderWay: func() bool { return s.latest() != nil },
		Continue: func() {
			s.goHome()
			if open := s.latest(); open != nil {
				open()
			}
		},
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

// latest returns what opens the unfinished game that was played last, or nil.
func (s *screens) latest() (open func()) {
	var newest int64
	if saved, ok := s.saves.loadChallenge(s.saves.challenge.Open()); ok && (saved.Name != "" || !saved.untouched()) {
		open, newest = s.openChallenge, saved.Played
	}
	for from := range allSources {
		saved, ok := from.slot(s.saves).load()
		if ok && saved.Played >= newest && !saved.untouched() {
			open, newest = func() { s.openPuzzle(from) }, saved.Played
		}
	}
	return open
}

// allSources yields everything that may have a puzzle under way.
func allSources(yield func(source) bool) {
	for _, kind := range practiceKinds {
		if !yield(kind) {
			return
		}
	}
	for r := range ladder.Rung(ladder.Length) {
		if !yield(rung{r}) {
			return
		}
	}
}
