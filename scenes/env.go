package scenes

import (
	"context"
	"time"

	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/today"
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
	Diary    *today.Diary
	Opponent *Opponent // nil unless the game was started with one

	current    *Game              // nil outside the games
	below      int                // how many scenes lie under those of the current game
	openers    []registeredOpener // the surest first
	refusal    string             // of the last file or paste that no opener took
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
	env.takeSignedPaste(in)
	unused := env.update(in)
	if env.Depth() <= env.below {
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
	var rules []share.Rules
	for i := range games {
		rules = append(rules, games[i].Sharing.Rules)
		for _, format := range games[i].Formats {
			env.addOpener(registeredOpener{format.Opener, &games[i]})
		}
	}
	env.Diary = today.Open(env.Store, rules)
}

// Start puts the first scene on the stack.
func (env *Env) Start(menu Scene) {
	env.context = env.UI
	env.Push(menu)
}

// Enter makes a game the current one: the scenes pushed from now on take its
// accent. Any other game is closed.
func (env *Env) Enter(game *Game) {
	if env.current != game || env.below > 1 {
		env.GoToMenu()
	}
	env.current, env.accent, env.below = game, game.Accent, 1
}

// EnterHere is Enter over the scenes that are open, so that Back from the game returns to them.
func (env *Env) EnterHere(game *Game) {
	env.current, env.accent, env.below = game, game.Accent, env.Depth()
}

// GoToMenu closes every other scene. Each saves its game as it closes.
func (env *Env) GoToMenu() {
	env.PopTo(env.entries[0].scene)
	env.current, env.accent = nil, ui.Plum
}

// Today returns the date where the player is.
func (env *Env) Today() share.Day { return share.DayOf(env.Now()) }

// Current returns the game whose screens are open, or nil.
func (env *Env) Current() *Game { return env.current }

// Game returns the game with that ID, or nil.
func (env *Env) Game(id GameID) *Game {
	for i := range env.Games {
		if env.Games[i].ID == id {
			return &env.Games[i]
		}
	}
	return nil
}

// Words returns a text that is put together from several messages, and follows the player's language.
func (env *Env) Words(text func(c *ui.Context) string) lang.Text {
	return lang.Translated(func(string) string { return text(env.UI) })
}
