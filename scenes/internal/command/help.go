package command

import (
	"unicode"
	"unicode/utf8"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
)

var keyNames = map[platform.Key]lang.Text{
	input.KeyPageUp: msg.KeyPageUp, input.KeyPageDown: msg.KeyPageDown, input.KeyHome: msg.KeyHome, input.KeyEnd: msg.KeyEnd,
	input.KeyF1: lang.Literal("F1"),

	input.PadX: lang.Literal("X"), input.PadY: lang.Literal("Y"),
	input.PadStart: lang.Literal("Start"), input.PadSelect: lang.Literal("Select"),
	input.PadR: lang.Literal("RB"), input.PadLeftTrigger: lang.Literal("LT"), input.PadRightTrigger: lang.Literal("RT"),
}

// KeyName returns the command's main key as it is printed on a keyboard, or "".
func (k Keys) KeyName(p *lang.Printer) string {
	if len(k.chords) == 0 {
		return ""
	}
	main := k.chords[0]
	name := p.T(keyNames[main.key])
	if main.char != 0 {
		var letter [utf8.UTFMax]byte
		name = p.Keep(utf8.AppendRune(letter[:0], unicode.ToUpper(main.char)))
	}
	if main.mods&platform.Shift != 0 {
		name = p.T(msg.KeyWithShift, lang.S("key", name))
	}
	if main.mods&platform.Ctrl != 0 {
		name = p.T(msg.KeyWithCtrl, lang.S("key", name))
	}
	return name
}

// ButtonName returns the command's gamepad button, or "".
func (k Keys) ButtonName(p *lang.Printer) string { return p.T(keyNames[k.button]) }

// HelpLine is the height of one command in a list.
const HelpLine = 28

// nextButton is only a line of help, since package ui moves the focus. It is how a gamepad leaves a board.
var nextButton = Command{Label: msg.CommandNextButton, Keys: bind(input.PadR)}

// Lines has room for the help of any screen, so that listing it allocates nothing.
type Lines [24]Command

// ForDevice returns the commands that the player can give with the keyboard or the gamepad that they are using.
func (l *Lines) ForDevice(f *ui.Frame, commands []Command) []Command {
	if !f.UsingGamepad() {
		return commands
	}
	lines := l[:0]
	for _, c := range commands {
		if c.button != noButton {
			lines = append(lines, c)
		}
	}
	return append(lines, nextButton)
}

// List shows the keys of as many of the commands as fit in r. It is for the
// spare room in a side panel.
func List(f *ui.Frame, r geom.Rect, commands ...Command) {
	const fewest = 3 // A shorter list would look cut off.
	lines := new(Lines).ForDevice(f, commands)
	fit := min(int(r.H/HelpLine), len(lines))
	if fit < min(fewest, len(lines)) {
		return
	}
	explainAll(f, r, lines[:fit])
}

func explainAll(f *ui.Frame, r geom.Rect, lines []Command) {
	for _, c := range lines {
		c.Explain(f, r.CutTop(HelpLine, 0).InsetXY(ui.Gap, 0))
	}
}

// Explain declares one line of help: what the command does, and its key or its gamepad button.
func (c Command) Explain(f *ui.Frame, line geom.Rect) {
	if f.UsingGamepad() {
		declareKeycap(f, &line, c.ButtonName(&f.Printer), f.Theme.Wash)
	} else {
		declareKeycap(f, &line, c.KeyName(&f.Printer), f.Theme.Well)
	}
	f.Label(line, f.T(c.Label), f.Theme.Caption)
}

// declareKeycap cuts the picture of a key off the right of a line.
func declareKeycap(f *ui.Frame, line *geom.Rect, name string, color paint.Color) {
	style := f.Theme.Caption.Strong().Centered().In(f.Theme.Ink)
	r := line.CutRight(max(ui.Large, style.Width(name)+ui.Pad), ui.Tiny).InsetXY(0, 3)
	f.Plate(r, color)
	f.Label(r, name, style)
}

// Card lists commands and their keys on a card at the top of a side panel's spare room, if they all fit.
func Card(f *ui.Frame, spare geom.Rect, commands ...Command) {
	lines := new(Lines).ForDevice(f, commands)
	if height := float32(len(lines))*HelpLine + 2*ui.Small; f.Wide() && spare.H >= height {
		card := spare.CutTop(height, 0)
		f.Card(card)
		explainAll(f, card.InsetXY(0, ui.Small-1), lines)
	}
}
