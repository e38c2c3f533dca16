package snake

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/snake/sharing"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/send"
)

// shared is a day's run, or one from a code. It is the keeper of its own moves, apart from what Continue picks up.
type shared struct {
	*scenes.SharedPuzzle
	table *store.Table[share.Moves]
	saved *store.Handle[share.Moves]
	rival snake.Replay // may be zero
}

func (s *screens) playShared(puzzle *scenes.SharedPuzzle) {
	h := &shared{SharedPuzzle: puzzle, table: s.saves.shared, saved: s.saves.shared.Open(puzzle.ID)}
	if len(puzzle.Rival) > 0 {
		h.rival = unpack(puzzle.Puzzle, puzzle.Rival).Replay()
	}
	p := &play{screens: s, keeper: h, shared: h}
	s.env.Push(p)
	if game, ok := h.load(); ok {
		p.start(game, h.rival)
		p.state = paused
	} else {
		p.introduce(h.newGame(), h.rival)
	}
}

// unpack is for a puzzle and moves that the Rules have accepted.
func unpack(puzzle share.Puzzle, moves share.Moves) *snake.Game {
	game, _ := sharing.Unpack(puzzle, moves, share.NoYield)
	return game
}

func (h *shared) newGame() *snake.Game { return unpack(h.Puzzle, nil) }

// load returns the run as it was left, and sets a damaged one aside.
func (h *shared) load() (*snake.Game, bool) {
	moves, ok := h.saved.Load()
	if !ok {
		return nil, false
	}
	game, err := sharing.Unpack(h.Puzzle, moves, share.NoYield)
	if err != nil || game.State() != snake.Playing {
		h.table.Reject(h.ID)
		return nil, false
	}
	return game, true
}

func (h *shared) begin(savedGame) { h.saved.Load() }

func (h *shared) save(game savedGame) { h.saved.Save(sharing.PackMoves(game.Replay)) }

func (h *shared) drop() { h.saved.Delete() }

func (h *shared) other() (savedGame, bool) {
	if !h.saved.Changed() {
		return savedGame{}, false
	}
	game, ok := h.load()
	if !ok {
		return savedGame{}, false
	}
	return savedGame{game.Replay(), h.rival}, true
}

// sendStart offers the start of a run of the player's own, or of one that they were sent.
func (p *play) sendStart() {
	if p.shared != nil {
		p.shared.Send()
	} else {
		send.Puzzle(p.env, share.Snake, sharing.PackStart(p.game.Setup(), p.game.Seed()))
	}
}

// sender returns what offers a run of the player's own, as the score to beat.
func (s *screens) sender(run snake.Replay) func() {
	return send.Result(s.env, share.Snake, sharing.PackStart(run.Setup(), run.Seed()), sharing.PackMoves(run), false)
}
