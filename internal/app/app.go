// Package app wires the platform, the store and the scenes into one game.
//
// Step and Paint are the whole game, and need no window; engine.go runs them
// from Ebitengine's loop, and apptest from a test.
package app

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/sound"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/menu"
	"example.com/recreo/scenes/records"
	"example.com/recreo/scenes/settings"
	"example.com/recreo/scenes/today"
)

// Config is what an App is made from. Only Platform is required.
type Config struct {
	Platform platform.Platform
	Version  string           // this build's, if empty
	Game     scenes.GameID    // to open at once
	File     *platform.File   // for that game to open, or else for any opener
	Opponent *scenes.Opponent // for that game to play against

	Silent bool             // opens no sound device
	Seed   func() uint64    // random, if nil
	Now    func() time.Time // the clock, if nil
}

// App is the game. It implements ebiten.Game.
type App struct {
	config Config
	// mu lets Android's main thread suspend the game between frames.
	mu          sync.Mutex
	env         *scenes.Env
	context     ui.Context
	preferences *settings.Preferences
	settings    settings.Effective
	speaker     *sound.Speaker
	queue       input.Queue
	snapshot    input.Snapshot
	events      []platform.Event
	view        view
	mirror      mirror
	canvas      paint.Canvas
	engine      engine

	wasFullScreen bool // as the system last reported it

	atMenu, dark atomic.Bool
}

// New returns a game that touches its platform no sooner than its first tick.
func New(config Config) *App {
	if config.Version == "" {
		config.Version = Version()
	}
	if config.Seed == nil {
		config.Seed = rand.Uint64
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	a := &App{config: config}
	a.atMenu.Store(true)
	return a
}

func (a *App) start() {
	if !a.config.Silent {
		a.speaker = sound.Open()
	}
	a.context.Host = host{a}
	env := &scenes.Env{
		UI: &a.context, Platform: a.config.Platform, Seed: a.config.Seed, Now: a.config.Now, Opponent: a.config.Opponent,
		Store: store.Open(context.Background(), a.config.Platform.Storage),
	}
	a.env, a.preferences = env, settings.Load(env.Store)
	a.applyConditions()
	env.AddOpener(settings.BackupOpener(env))
	env.AddOpener(today.CodeOpener(env))
	env.AddGames(games(env))
	env.Store.SetClock(env.Now)
	env.Store.Tidy()
	env.Start(menu.New(env, menu.Links{
		Today:    func() { today.Open(env) },
		Progress: func() { records.Open(env) },
		Settings: func() { env.Push(settings.New(env, a.preferences, a.config.Version)) },
	}))

	if game := env.Game(a.config.Game); game != nil {
		env.Enter(game)
		if a.config.File != nil && len(game.Formats) > 0 {
			game.Formats[0].Open(*a.config.File)
		} else {
			game.Open()
		}
	} else if a.config.File != nil {
		env.OpenFile(*a.config.File)
	}
}

// Step lets dt seconds pass. Events that do not fit in one snapshot get further
// ticks that take no time, so input keeps up however slow the frames are.
func (a *App) Step(dt float32) {
	if a.env == nil {
		a.start()
	}
	a.events = a.config.Platform.Device.Events(a.events[:0])
	a.queue.Push(a.events...)
	clear(a.events)
	a.tick(dt)
	for a.queue.Waiting() {
		a.tick(0)
	}
	a.showNotices()
	a.mirror.update(a.config.Platform.Mirror, a.env.Frame(), a.view.zoom)
	a.atMenu.Store(a.env.Depth() == 1 && a.env.Frame().Active())
}

func (a *App) tick(dt float32) {
	a.applyConditions()
	a.context.Tick(dt)
	a.snapshot = a.queue.Next(dt, a.view.zoom)
	a.handleGlobalInput(&a.snapshot)
	if leave := a.env.Update(&a.snapshot); leave {
		a.config.Platform.Device.Leave()
	}
	a.view.follow(a.env.Frame().Editing().Rect)
}

// applyConditions brings the system's state and the player's settings into effect.
func (a *App) applyConditions() {
	conditions := a.config.Platform.Device.Conditions()
	if conditions.FullScreen != a.wasFullScreen {
		a.wasFullScreen = conditions.FullScreen
		a.preferences.SetFullScreen(conditions.FullScreen)
	}
	now := a.preferences.Under(conditions)
	if now.Volume != a.settings.Volume || a.settings.Language == "" {
		a.speaker.SetVolume(now.Volume)
	}
	if now.FullScreen != a.settings.FullScreen {
		a.config.Platform.Device.SetFullScreen(now.FullScreen)
	}
	a.settings = now
	a.context.Language, a.context.Dark, a.context.ReducedMotion = now.Language, now.Dark, now.ReducedMotion
	a.context.Screen, a.context.Bounds = a.view.areas(conditions.Insets)
	a.dark.Store(now.Dark)
}

func (a *App) handleGlobalInput(in *input.Snapshot) {
	switch {
	case in.Suspended:
		a.speaker.Suspend()
	case in.Request.Kind == platform.Resume:
		a.speaker.Resume()
		a.refreshStore()
	case in.Request.Kind == platform.OpenFile:
		if a.env.Succeeded(in.Request.Err) {
			a.env.OpenFile(in.Request.File)
		}
	case in.Command('v') && !a.config.Platform.Device.Features().OwnInput:
		a.context.RequestPaste()
	case in.Key == input.KeyF11 && !in.Repeat && !a.config.Platform.Device.Features().OwnInput:
		a.preferences.SetFullScreen(!a.settings.FullScreen)
	}
	if in.Pointer.Pressed || in.Key != "" {
		a.speaker.Resume() // a window can be played without having the focus
	}
}

// Paint records the frame: twice, if the texture filled up the first time.
func (a *App) Paint() *paint.Canvas {
	for range 2 {
		a.paintScenes()
		a.context.DrawToast(&a.canvas)
		if !a.canvas.Incomplete() {
			break
		}
	}
	return &a.canvas
}

func (a *App) paintScenes() {
	a.canvas.Begin(a.view.pixelWidth, a.view.pixelHeight, a.view.ratio*a.view.zoom)
	a.env.Draw(&a.canvas)
}

// Audit lists how the top screen breaks the rules of the look.
func (a *App) Audit() []string {
	a.paintScenes()
	return a.env.Frame().Audit(a.canvas.Texts())
}

// Env returns what the scenes work with; it is nil before the first Step.
func (a *App) Env() *scenes.Env { return a.env }

// AtMenu reports whether Back would leave the app. Any goroutine may call it.
func (a *App) AtMenu() bool { return a.atMenu.Load() }

// Dark reports whether the dark theme is in use. Any goroutine may call it.
func (a *App) Dark() bool { return a.dark.Load() }

// ReadInput handles the input that is waiting, ahead of the next frame. Any goroutine may call it.
func (a *App) ReadInput() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.env != nil {
		a.Step(0)
	}
}

// Suspend pauses the game and waits for its saves, since the process may now
// end at any moment. Any goroutine may call it.
func (a *App) Suspend() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.env == nil {
		return
	}
	a.Step(0) // a touch that is waiting may start a game
	a.queue.Push(platform.Event{Kind: platform.Suspend})
	a.Step(0)
	const patience = 3 * time.Second // Android gives up on an app after five
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = a.env.Store.Flush(ctx) // a failure becomes a notice
}

// Resume undoes Suspend. Any goroutine may call it.
func (a *App) Resume() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.queue.Push(platform.Event{Kind: platform.Resume})
}
