// Package boolpool is the screens of BoolPool.
package boolpool

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/boolpool/puzzle"
	"example.com/recreo/internal/boolpool/sharing"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/internal/command"
)

const gameID scenes.GameID = "boolpool"

// screens is what BoolPool's screens share.
type screens struct {
	env      *scenes.Env
	matches  *matches.Store
	progress *puzzle.Progress
	options  *store.Record[options]
	pullBack *store.View[bool]
	attempts *store.Table[sharing.Attempt]
	referee  sharing.Referee
	cover    ui.Painter
	home     *home // while it is open
}

type options struct {
	PullBack bool `json:"pullBack"`
}

// Game describes BoolPool to the app.
func Game(env *scenes.Env) scenes.Game {
	s := &screens{
		env:      env,
		matches:  matches.NewStore(env.Store, env.Now, func(m *matches.Match) string { return titleOf(env.UI, m) }),
		attempts: sharing.OpenAttempts(env.Store, func() string { return env.UI.T(msg.BoolpoolTrickShared) }),
		progress: puzzle.OpenProgress(env.Store),
		options:  store.NewRecord[options](env.Store, store.Format{Name: "boolpool.options", Version: 1}).KeepingOwn(),
	}
	s.pullBack = store.NewView(func() bool {
		saved, _ := s.options.Get()
		return saved.PullBack
	}, s.options)
	s.cover = ui.PainterFunc(s.paintCover)
	return scenes.Game{
		ID: gameID, Name: "BoolPool", Blurb: msg.BoolpoolBlurb, Accent: ui.Blue, Cover: s.cover,
		Open:     s.goHome,
		Continue: func() { s.reopen(s.matches.LatestUnfinished()) },
		Standing: s.standing, Records: s.records, Looks: scenes.Looks{All: looks, Pictures: ui.PainterFunc(paintLook)},
		Sharing: scenes.Sharing{Rules: s.referee.Rules(), Score: msg.BoolpoolPowerCount, Play: s.playShared, Watch: s.watch},
		Formats: []scenes.Format{{
			Opener: scenes.Opener{Evidence: scenes.Content, Recognises: s.recognises, Open: s.openFile},
			Check:  func(data []byte) error { _, err := pool.FindMatch(data); return err },
		}, s.linkFormat()},
	}
}

// goHome leaves the list of matches on top, so that Back from a match always leads there.
func (s *screens) goHome() {
	if s.home == nil {
		s.home = &home{screens: s}
		s.env.Push(s.home)
	}
	s.env.PopTo(s.home)
}

// needHome opens BoolPool, unless the player is already somewhere in it.
func (s *screens) needHome() {
	if s.home == nil {
		s.goHome()
	}
}

// reopen goes on with a listed match. If that is nil or has gone, it shows the list and returns nil.
func (s *screens) reopen(listed *matches.Match) *play {
	s.goHome()
	if listed != nil {
		if match, ok := s.matches.Open(listed.ID); ok {
			return s.openPlay(match)
		}
	}
	return nil
}

// start saves a new match and opens it. Two who play apart first see what they must agree on.
func (s *screens) start(match *pool.Match, seating matches.Seating, joined bool) *matches.Match {
	saved := s.matches.Create(match, seating, s.env.Seed())
	s.goHome()
	s.openPlay(saved)
	if seating.Mode == matches.Apart {
		s.showInvitation(saved, joined)
	}
	return saved
}

func (s *screens) showGuide() {
	s.showGuideWith(turnAimCommand, command.Undo, command.Redo, shotMapCommand, command.Copy, command.More)
}

// showGuideWith explains the game, and lists the commands of the screen that asks.
func (s *screens) showGuideWith(commands ...command.Command) {
	aim, exact := msg.BoolpoolGuideAim, msg.BoolpoolGuideKeys
	if s.pullBack.Get() {
		aim = msg.BoolpoolGuidePull
	}
	if s.env.UI.UsingGamepad() {
		exact = msg.BoolpoolGuidePad
	}
	s.env.ShowGuide(scenes.Guide{
		Backdrop: hall.DrawBare,
		Pictures: ui.PainterFunc(paintGuide),
		Steps:    []lang.Message{aim, msg.BoolpoolGuideScore, msg.BoolpoolGuideWin, msg.BoolpoolGuideReturn, msg.BoolpoolGuideApart, exact},
		Commands: commands,
	})
}
