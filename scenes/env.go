package scenes

import (
	"context"
	"time"

	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
)

// Env is what every scene is given to work with.
type Env struct {
	Stack
	UI       *ui.Context // for text, toasts and sounds outside Update
	Platform platform.Platform
	Store    *store.Store
	Seed     func() uint64 // a new seed at each call
	Now      func() time.Time
	Games    []Game
	Opponent *Opponent // nil unless the game was started with one

	current    *Game              // nil on the menu
	openers    []registeredOpener // the surest first
	background backgroundJobs
	wardrobe   wardrobe
}

// Opponent is a program of the player's own that takes the computer's turns.
type Opponent struct {
	Name string
	// Move returns its move in a game, both as that game writes them. It blocks until then.
	Move func(ctx context.Context, game string) (string, error)
}

// Update runs one tick, and reports whether Back was pressed on the menu.
func (env *Env) Update(in *input.Snapshot) (leave bool) {
	env.finishBackground()
	typing := env.Frame().Editing().Widget != 0
	if in.Pasted != "" && !typing && env.openSignedText(in.Pasted) {
		in.Pasted = ""
	}
	unused := env.update(in)
	if env.Depth() == 1 {
		env.current, env.accent = nil, ui.Plum
	}
	if unused.pasted != "" {
		env.openText(unused.pasted)
		env.layOut()
	}
	return unused.back
}

// AddGames makes the games known to the menu and their openers to OpenFile.
func (env *Env) AddGames(games []Game) {
	env.Games = games
	env.wardrobe = openWardrobe(env.Store)
	for i := range games {
		for _, format := range games[i].Formats {
			env.addOpener(registeredOpener{format.Opener, &games[i]})
		}
	}
}

// Start puts the first scene on the stack.
func (env *Env) Start(menu Scene) {
	env.context = env.UI
	env.Push(menu)
}

// Enter makes a game the current one: the scenes pushed from now on take its
// accent. Any other game is closed.
func (env *Env) Enter(game *Game) {
	if env.current != game {
		env.PopTo(env.entries[0].scene)
	}
	env.current, env.accent = game, game.Accent
}

// Game returns the game with that ID, or nil.
func (env *Env) Game(id GameID) *Game {
	for i := range env.Games {
		if env.Games[i].ID == id {
			return &env.Games[i]
		}
	}
	return nil
}
