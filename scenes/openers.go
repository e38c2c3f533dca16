package scenes

import (
	"cmp"
	"slices"
	"strings"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
)

// Opener opens one kind of file or pasted text. Pasted text is a file with no name.
type Opener struct {
	Evidence Evidence
	// Recognises must be quick for a file of any size.
	Recognises func(platform.File) bool
	// Open shows the file, or says what is wrong with it.
	Open func(platform.File)
}

// Evidence is how surely an opener knows its files. The surest is asked first.
type Evidence uint8

// The kinds of evidence.
const (
	// Signature is a mark that nothing else has. Such a text is opened wherever it is pasted.
	Signature Evidence = iota
	// Content is the look of a text. The screen on top may take such a paste for itself.
	Content
	// Guess is for an opener that tries whatever is left, in order to say what is
	// wrong with it. It is asked about pasted text only on the menu and in its own
	// game, and may still turn down what is plainly not meant for it.
	Guess
)

// registeredOpener is an opener with the game that it belongs to, if any.
type registeredOpener struct {
	Opener
	game *Game
}

// AddOpener adds an opener that belongs to no game, such as that of backups.
func (env *Env) AddOpener(opener Opener) { env.addOpener(registeredOpener{Opener: opener}) }

func (env *Env) addOpener(opener registeredOpener) {
	env.openers = append(env.openers, opener)
	slices.SortStableFunc(env.openers, func(a, b registeredOpener) int { return cmp.Compare(a.Evidence, b.Evidence) })
}

// OpenFile hands a file to the first opener that recognises it.
func (env *Env) OpenFile(file platform.File) {
	env.openOrRefuse(file, func(registeredOpener) bool { return true })
}

// AskForCode says what a code is before it reads the clipboard, since the system may ask for permission to read it.
func (env *Env) AskForCode() {
	paste := Action{Label: msg.Paste, Icon: assets.IconPaste, Do: env.UI.RequestPaste}
	env.Show(&Dialog{Title: msg.CodePaste, Text: msg.CodePasteHow, Actions: []Action{paste.Primary()}})
}

// takeSignedPaste opens a paste before any screen or text field sees it, if it has a signature.
// It refuses any other link to the game's own page, which would pass for the address of a level file.
func (env *Env) takeSignedPaste(in *input.Snapshot) {
	// A browser pastes into a field by itself, and reports only the field's new text.
	// Nobody types this many bytes at a stroke.
	const shortestPaste = 20
	field := env.Frame().Editing()
	switch {
	case in.Request.Kind == platform.SetText && len(in.Request.Text) >= len(field.Text)+shortestPaste:
		if env.openSigned(in.Request.Text) {
			in.Request = platform.Event{}
		}
	case in.Pasted == "":
	case env.openSigned(in.Pasted):
		in.Pasted = ""
	case field.Widget == 0 && env.isOwnLink(in.Pasted):
		env.refuse(env.UI.T(msg.FilesUnknownLink))
		in.Pasted = ""
	}
}

func (env *Env) openSigned(text string) bool {
	return env.tryOpeners(platform.File{Data: []byte(text)}, func(o registeredOpener) bool { return o.Evidence == Signature })
}

func (env *Env) isOwnLink(text string) bool {
	link, _, hasFragment := strings.Cut(strings.TrimSpace(text), "#")
	page, _, _ := strings.Cut(link, "?")
	return hasFragment && page != "" && page == env.Platform.Device.Features().Address
}

// openText opens a paste that the screen on top has no use for.
func (env *Env) openText(text string) {
	env.openOrRefuse(platform.File{Data: []byte(text)}, func(o registeredOpener) bool {
		return o.Evidence != Guess || env.current == nil || env.current == o.game
	})
}

func (env *Env) openOrRefuse(file platform.File, mayOpen func(registeredOpener) bool) {
	if env.tryOpeners(file, mayOpen) {
		return
	}
	if file.Name == "" {
		env.refuse(env.UI.T(msg.FilesUnknownText))
	} else {
		env.refuse(env.UI.T(msg.FilesUnknownFile, lang.S("name", file.Name)))
	}
}

// refuse says that a file or a paste cannot be opened. The message is withdrawn
// when the next one opens, since it would seem to be about that one.
func (env *Env) refuse(why string) {
	env.refusal = why
	env.UI.Warn(why)
}

func (env *Env) tryOpeners(file platform.File, mayOpen func(registeredOpener) bool) (opened bool) {
	for _, opener := range env.openers {
		if !mayOpen(opener) || !opener.Recognises(file) {
			continue
		}
		env.UI.WithdrawToast(env.refusal)
		if opener.game != nil {
			env.Enter(opener.game)
		}
		opener.Open(file)
		return true
	}
	return false
}
