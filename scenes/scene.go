// Package scenes has the stack of screens, and what all screens share: the Env
// that they work in, dialogs, menus, openers and the "how to play" page.
//
// This package and those below it are the program's own screens, not a library.
package scenes

import (
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Scene is one screen.
type Scene interface {
	// Update declares the widgets, and acts on them and on f.In. It runs before
	// every Draw, and with no input while a dialog covers the scene.
	Update(f *ui.Frame)
	// Draw paints what lies under the widgets, and changes no state.
	Draw(f *ui.Frame, c *paint.Canvas)
}

// A scene with a Close method hears when it leaves the stack, to save or to cancel its jobs.
type closer interface{ Close() }

// WidgetsOnly is embedded by a scene that has nothing to draw under its widgets.
type WidgetsOnly struct{}

// Draw draws nothing.
func (WidgetsOnly) Draw(*ui.Frame, *paint.Canvas) {}

// GameID names a game on the command line, and starts the names of its saves.
type GameID string

// Game is all that the menu, the command line and the openers know of a game. Its functions push scenes.
type Game struct {
	ID     GameID
	Name   string
	Blurb  lang.Message // what it is, in one short sentence
	Accent ui.Accent
	Cover  ui.Painter // draws into a square, on the theme's Wash

	Open     func()
	Continue func()
	// Standing is asked whenever the menu comes into view, so it must be quick: above
	// all for a newcomer, whose wait for the menu it adds to.
	Standing func() Standing
	Records  func() Records
	Looks    Looks
	Sharing  Sharing

	// Formats is the files and texts that the game opens. A file that is named
	// on the command line goes to the first.
	Formats []Format
}

// Format is a kind of file that a game opens.
type Format struct {
	Opener
	// Check says what is wrong with a file, for the command line.
	Check func(data []byte) error
}
