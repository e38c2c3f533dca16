// Package sokoban is the screens on which Sokoban is played.
package sokoban

import (
	"errors"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/download"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/sokoban/internal/collections"
	"example.com/recreo/scenes/sokoban/internal/editor"
)

const gameID scenes.GameID = "sokoban"

// screens is what all of Sokoban's screens share.
type screens struct {
	env         *scenes.Env
	library     *library.Library
	saves       *saves.Saves
	collections *collections.Screens
	editor      *editor.Screens
	campaign    *store.View[campaign]
	cover       ui.Painter
}

// Game describes Sokoban to the app.
func Game(env *scenes.Env) scenes.Game {
	s := &screens{env: env, library: library.New(env.Store)}
	s.saves = saves.Open(env.Store, s.library)
	s.saves.DescribeShared(func() string { return env.UI.T(msg.SokobanSharedAttempt) })
	s.campaign = newCampaignView(s.saves)
	s.cover = s.newCover()
	s.collections = collections.New(env, s.library, s.saves, s)
	s.editor = editor.New(env, s.library, s.collections, s)
	return scenes.Game{
		ID: gameID, Name: "Sokoban", Blurb: msg.SokobanBlurb, Accent: ui.Amber, Cover: s.cover,
		Open:     s.openHome,
		Continue: s.continueLast,
		Standing: s.standing,
		Records:  s.records,
		Looks:    looks(),
		Sharing:  s.sharing(),
		Formats: []scenes.Format{{
			Opener: scenes.Opener{Evidence: scenes.Guess, Recognises: s.mayHoldLevels, Open: s.openFile},
			Check:  func(data []byte) error { _, err := levels.Parse(data); return err },
		}},
	}
}

// continueLast goes back to the editor if a room was left unfinished, and otherwise to the last level.
func (s *screens) continueLast() {
	s.openHome()
	if drafts := s.library.Drafts.Unfinished(); len(drafts) > 0 {
		s.editor.Continue(drafts[0])
	} else if mark := s.saves.Last(); mark != nil {
		s.resume(mark)
	}
}

// resume opens a bookmark's level over its chooser, so that Back leads there.
func (s *screens) resume(mark *saves.Bookmark) {
	switch pack := s.campaign.Get().named(mark.Pack); {
	case mark.Collection != "":
		s.openCollection(mark.Collection, mark)
	case pack != nil:
		s.openPack(pack).resume(mark)
	default:
		s.env.Push(s.newPlay(randomPuzzle(mark), nil))
	}
}

// mayHoldLevels accepts anything but a stray message that is pasted on the menu. Whoever
// pastes that is more likely to be looking for a friend's code than for Sokoban.
func (s *screens) mayHoldLevels(file platform.File) bool {
	const longestMessage = 4 << 10 // Reading more would not be quick.
	if file.Name != "" || s.env.Current() != nil || len(file.Data) > longestMessage {
		return true
	}
	if _, isAddress := download.AddressIn(file.Data); isAddress {
		return true
	}
	_, err := levels.Read(file.Data, levels.Options{})
	refusal, refused := errors.AsType[*levels.Error](err)
	return !refused || refusal.Cause != levels.NoLevels
}

func (s *screens) openFile(file platform.File) {
	if s.env.Depth() == 1 {
		s.openHome() // Back then leads to the new collection, not to the menu.
	}
	s.collections.OpenFile(file)
}

// OpenCollection shows the levels of a collection in the library.
func (s *screens) OpenCollection(id library.ID) { s.openCollection(id, nil) }

// with returns screens that keep their games in other saves.
func (s *screens) with(other *saves.Saves) *screens {
	apart := *s
	apart.saves = other
	return &apart
}

// TestPlay plays a level with saves of its own, which are thrown away afterwards.
func (s *screens) TestPlay(title string, level *sokoban.Level) {
	trial := s.with(s.saves.Scratch())
	s.env.Push(trial.newPlay(puzzle{level: trimmed(level), title: lang.Literal(title), trial: true}, nil))
}

// ShowSolution replays moves on a level.
func (s *screens) ShowSolution(title string, level *sokoban.Level, moves sokoban.Moves) {
	s.env.Push(s.newWatch(puzzle{level: trimmed(level), title: lang.Literal(title)}, msg.SokobanSolution, moves, s.newView()))
}

// EditCopy opens the editor on a copy of a level.
func (s *screens) EditCopy(entry levels.Entry) { s.editor.EditCopy(entry) }
