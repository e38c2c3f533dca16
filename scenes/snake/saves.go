package snake

import (
	"strconv"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/share"
)

// preferences is what the menus and the name field remember.
type preferences struct {
	Options snake.Options `json:"options"` // of the classic game
	Classic bool          `json:"classicLook"`
	Arrows  bool          `json:"arrows"`
	Name    string        `json:"name"`

	Arcade     snake.Setup `json:"arcade"`
	Rival      snake.Setup `json:"rival"`
	TwoPlayers snake.Setup `json:"twoPlayers"`

	NoStageGhost bool `json:"noStageGhost"`
	Taught       bool `json:"taught"`      // the player has been shown how to steer
	RoundIsLast  bool `json:"roundIsLast"` // a stage or a duel was played more lately than a game for points
}

// savedGame is a game under way.
type savedGame struct {
	Replay snake.Replay `json:"replay"`
	Ghost  snake.Replay `json:"ghost,omitzero"`
}

func (g savedGame) valid() bool {
	return !g.Replay.IsZero() && g.Replay.State() == snake.Playing && (g.Ghost.IsZero() || g.Ghost.Setup() == g.Replay.Setup())
}

// slot is where a game under way is kept.
type slot = store.Record[savedGame]

// isRound reports whether a game is a stage or a duel, which is short and is not played for points.
func isRound(setup snake.Setup) bool { return setup.Stage != 0 || setup.IsDuel() }

// saves is all that Snake stores.
type saves struct {
	preferences *store.Record[preferences]
	// A round has a slot of its own, so that it never takes the place of a long game.
	game, round                 *slot
	classicScores, arcadeScores *store.Table[score]
	bests                       *store.Table[int]         // by setup; a best stays when its score is deleted
	stages                      *store.Table[stageBest]   // by number
	wins                        *store.Table[int]         // by the rival's strength
	shared                      *store.Table[share.Moves] // the runs under way, by SharedPuzzle.ID
}

func openSaves(s *store.Store) *saves {
	larger := func(mine, theirs int) int { return max(mine, theirs) }
	scores := func(name string, classic bool) *store.Table[score] {
		valid := func(_ string, entry score) bool {
			return entry.setup().IsClassic() == classic && entry.agreesWithReplay()
		}
		return store.NewTable[score](s, store.Format{Name: name, Version: 1}).Validating(valid).KeepingBoth()
	}
	return &saves{
		preferences: store.NewRecord[preferences](s, store.Format{Name: "snake.preferences", Version: 1}).
			Validating(func(p preferences) bool { return p.Options.Valid() }).KeepingOwn(),
		game: store.NewRecord[savedGame](s, store.Format{Name: "snake.game", Version: 2}).
			Validating(savedGame.valid).Untouched(func(g savedGame) bool { return g.Replay.Score() == 0 }),
		round: store.NewRecord[savedGame](s, store.Format{Name: "snake.round", Version: 1}).
			Validating(savedGame.valid).KeepingOwn(),
		classicScores: scores("snake.score", true),
		arcadeScores:  scores("snake.arcade", false),
		bests: store.NewTable[int](s, store.Format{Name: "snake.best", Version: 1}).
			Validating(func(id string, best int) bool { return possible(best, setupOf(id)) }).Merging(larger),
		stages: store.NewTable[stageBest](s, store.Format{Name: "snake.stage", Version: 1}).
			Validating(func(id string, best stageBest) bool { return best.finishes(id) }).Merging(faster),
		wins: store.NewTable[int](s, store.Format{Name: "snake.wins", Version: 1}).
			Validating(func(_ string, wins int) bool { return wins >= 0 }).Merging(larger),
		shared: store.NewTable[share.Moves](s, store.Format{Name: "snake.shared", Version: 1}).KeepingOwn(),
	}
}

func (s *saves) loadPreferences() preferences {
	usual := snake.Options{Size: snake.Medium, Speed: snake.Normal, Mode: snake.Classic}
	gentle := snake.Options{Size: snake.Medium, Speed: snake.Slow, Mode: snake.Classic}
	p, ok := s.preferences.Get()
	if ok && !p.Options.Valid() {
		s.preferences.Reject()
	}
	if !p.Options.Valid() {
		p = preferences{Options: usual}
	}
	if !p.Arcade.Valid() || isRound(p.Arcade) {
		p.Arcade = snake.Setup{Options: usual, Extras: snake.Extras{Bonus: true, Rising: true}}
		p.Arcade.Options.Speed = snake.Slow
	}
	if !p.Rival.Valid() || !p.Rival.Opponent.IsComputer() {
		p.Rival = snake.Setup{Options: gentle, Opponent: snake.EasyRival}
	}
	if !p.TwoPlayers.Valid() || p.TwoPlayers.Opponent != snake.Person {
		p.TwoPlayers = snake.Setup{Options: gentle, Opponent: snake.Person}
	}
	return p
}

// changePreferences stores a change, unless it changes nothing.
func (s *saves) changePreferences(change func(*preferences)) {
	before := s.loadPreferences()
	after := before
	change(&after)
	if after != before {
		s.preferences.Put(after)
	}
}

func (s *saves) slotFor(setup snake.Setup) *slot {
	if isRound(setup) {
		return s.round
	}
	return s.game
}

// underWay returns the game that can be continued from a slot, if there is one.
func (s *saves) underWay(from *slot, handle *store.Handle[savedGame]) (savedGame, bool) {
	saved, ok := handle.Load()
	if ok && (!saved.valid() || s.slotFor(saved.Replay.Setup()) != from) {
		from.Reject()
		return savedGame{}, false
	}
	return saved, ok
}

func (s *saves) winsAgainst(rival snake.Opponent) int {
	wins, _ := s.wins.Get(strconv.Itoa(int(rival)))
	return max(0, wins)
}

func (s *saves) recordWin(rival snake.Opponent) {
	s.wins.Put(strconv.Itoa(int(rival)), s.winsAgainst(rival)+1)
}
