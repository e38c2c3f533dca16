// Package snake is the screens of Snake: its home, the stages, the menus that set
// a game up, the game itself, the tables of scores and the replays. Package
// boardview draws the board for all of them.
package snake

import (
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/snake/sharing"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/snake/internal/boardview"
)

const gameID scenes.GameID = "snake"

const gameName = "Snake"

// screens is what all of Snake's screens share.
type screens struct {
	env         *scenes.Env
	saves       *saves
	preferences *store.View[preferences]
	ranking     *store.View[[]score] // of both tables
	progress    *store.View[*progress]
}

// Game describes Snake to the app.
func Game(env *scenes.Env) scenes.Game {
	saves := openSaves(env.Store)
	s := &screens{
		env: env, saves: saves,
		preferences: store.NewView(saves.loadPreferences, saves.preferences),
		ranking:     store.NewView(saves.ranking, saves.classicScores, saves.arcadeScores),
		progress:    store.NewView(saves.loadProgress, saves.stages),
	}
	return scenes.Game{
		ID: gameID, Name: gameName, Blurb: msg.SnakeBlurb, Accent: ui.Green, Cover: ui.PainterFunc(s.paintCover),
		Open: s.openHome,
		Continue: func() {
			s.openHome()
			s.resume(s.latestSlot())
		},
		Standing: s.standing, Records: s.records, Looks: scenes.Looks{All: looks, Pictures: ui.PainterFunc(paintLook)},
		Sharing: scenes.Sharing{Rules: sharing.Rules(), Score: msg.SnakePoints, Play: s.playShared, Watch: s.watchShared},
	}
}

func (s *screens) showGuide() {
	s.env.ShowGuide(scenes.Guide{
		Backdrop: boardview.Orchard{}.Draw,
		Steps: []lang.Message{
			boardview.GuideSteer: msg.SnakeGuideSteer, boardview.GuideEat: msg.SnakeGuideEat, boardview.GuideCrash: msg.SnakeGuideCrash,
			boardview.GuideModes: msg.SnakeGuideModes, boardview.GuideStages: msg.SnakeGuideStages, boardview.GuideDuel: msg.SnakeGuideDuel,
		},
		Pictures: ui.PainterFunc(boardview.PaintGuide),
		Commands: []command.Command{command.Pause, command.Restart.Named(msg.SnakeRestartWhenPaused)},
	})
}
