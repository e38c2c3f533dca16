// Package platform hides what differs between the desktop, the browser and
// Android behind small interfaces. Methods that take a context may block, so
// the game calls them from a work.Job and never from a frame.
package platform

import (
	"context"
	"errors"
	"io"
)

// Platform is everything that the game asks of the machine it runs on.
type Platform struct {
	Storage   Storage
	Clipboard Clipboard
	Files     Files
	Network   Network
	Device    Device
	Mirror    Mirror
	Fonts     Fonts // may be nil
}

// These errors each have their own message for the player.
var (
	ErrCancelled    = errors.New("cancelled")
	ErrUnavailable  = errors.New("not available on this device")
	ErrTooLarge     = errors.New("too large")
	ErrFull         = errors.New("storage is full")
	ErrOffline      = errors.New("the server cannot be reached")
	ErrCrossOrigin  = errors.New("the server does not let web pages read it")
	ErrRedirectLoop = errors.New("the server redirects in a loop")
)

// Storage keeps named values between runs.
type Storage interface {
	// Load returns every stored value by name.
	Load(ctx context.Context) (map[string][]byte, error)
	// Put replaces a value whole or not at all. Like Delete, it returns what was
	// there, or nil, so that the caller can tell if another window had changed it.
	Put(ctx context.Context, name string, data []byte) (previous []byte, err error)
	Delete(ctx context.Context, name string) (previous []byte, err error)
	// AddAll stores values under names that are free: all of them or none, even
	// if the process is killed. It calls progress after preparing each value, and
	// gives up with context.Canceled if that returns false.
	AddAll(ctx context.Context, values map[string][]byte, progress func(done int) bool) error
}

// Clipboard is the system's clipboard, for text.
type Clipboard interface {
	Read(ctx context.Context) (string, error)
	Write(ctx context.Context, text string) error
}

// MaxOpened is the most that is read of a file that is dropped on the game or
// opened with it. It is above the limits of level files and transcripts, whose
// readers then name their own.
const MaxOpened = 64 << 20

// File is a document on its way into or out of the game.
type File struct {
	Name string
	Data []byte
}

// Files lets the player choose documents outside the game's own storage.
type Files interface {
	// Pick asks for a file of at most limit bytes.
	Pick(ctx context.Context, limit int64) (File, error)
	// Save hands a file to the player, and returns the name that it got.
	Save(ctx context.Context, file File) (string, error)
	// Share opens the system's share sheet, if Features says there is one.
	Share(ctx context.Context, text string) error
	// OwnPage returns the game's own HTML file, if Features says there is one.
	OwnPage(ctx context.Context) (File, error)
}

// Response is the answer to a GET.
type Response struct {
	Status      int
	URL         string // after redirects
	Length      int64  // for progress only, as it may be of a compressed body; or -1
	ContentType string // the header, or ""
	Body        io.ReadCloser
}

// Network fetches URLs. It is not net/http, which would add 2 MB to the page.
type Network interface {
	// Get fails with ErrOffline, ErrCrossOrigin, ErrRedirectLoop,
	// context.DeadlineExceeded or context.Canceled.
	// A body that is cut short gives io.ErrUnexpectedEOF.
	Get(ctx context.Context, url string) (Response, error)
}

// MaxShared is the longest text to share, in bytes. It keeps an intent inside the
// half megabyte that Android allows for a one-way message to an app, which a browser
// there must send too. The intent holds the text in two bytes a character, and
// Android copies it into a clip for the chooser and another for the target.
const MaxShared = 50_000

// Features says which optional things a platform has.
type Features struct {
	Share, OwnPage, Haptics, FullScreen bool
	// OwnInput is set where Device.Events reports keys, pointers and text, so
	// that the engine need not be polled for them.
	OwnInput bool
	// Address is the URL of the page where it is served over HTTP or HTTPS, and is
	// empty elsewhere. Opening Address + "#" + text pastes that whole link in the game.
	Address string
}

// Insets are the margins, in device-independent pixels, that notches, system
// bars and the on-screen keyboard cover.
type Insets struct{ Left, Top, Right, Bottom float32 }

// Conditions are the system's settings and state, which may change at any time.
type Conditions struct {
	Locales       string // BCP 47 tags, best first, separated by commas
	Dark          bool
	ReducedMotion bool
	Insets        Insets
	PixelRatio    float32 // 0 if the engine knows best
	// FullScreen is reported where the player can leave full screen without the
	// game, as in a browser. Elsewhere it stays false.
	FullScreen bool
	// SavesAtRisk is set once a browser has refused to promise that it keeps the saves.
	SavesAtRisk bool
}

// Device is the window and the system around it. Its methods are cheap and
// allocate nothing, since they are called every frame.
type Device interface {
	Features() Features
	Conditions() Conditions
	// Events appends what has happened since the last call.
	Events(to []Event) []Event
	// Buzz gives a light haptic tap.
	Buzz()
	SetFullScreen(on bool)
	// Leave is called when Back is pressed on the menu.
	Leave()
}
