package ui

import (
	"unicode/utf8"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
)

const (
	digitKeys = "1234567890"
	lowerKeys = "abcdefghijklmnñopqrstuvwxyz" + digitKeys + ".:/-_"
	upperKeys = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZáéíóúüç'&@?=%#!"
)

// keypad is the on-screen keyboard for a gamepad. It reports whether Done was pressed.
func (f *Frame) keypad(anchor geom.Rect, field *Field, spec TextField) (done bool) {
	keys, columns := lowerKeys, 7
	switch {
	case spec.Numeric:
		keys, columns = digitKeys, 5
	case f.popup.shifted:
		keys = upperKeys
	}
	if !spec.Numeric && f.Wide() {
		columns = 9
	}
	rows := (utf8.RuneCountInString(keys)+columns-1)/columns + 1
	panel := f.placeKeypad(anchor, min(float32(columns)*Line+Gap, f.Bounds.W), float32(rows+1)*Touch+Gap)
	outer := f.enterPopup(panel)
	r := panel.Inset(Gap / 2)
	top := r.CutTop(Touch, 0).InsetXY(Small, 0)
	f.Label(top.CutTop(Pad, 0), spec.Name, f.Theme.Caption.Centered().Elided())
	f.Label(top, field.text, f.Theme.Heading.Centered().Elided())

	n := 0
	for i, char := range keys {
		key := keys[i : i+utf8.RuneLen(char)]
		if f.Button(r.Row(n/columns, rows, 0).Column(n%columns, columns, 0), Button{Label: key, Look: Quiet}) {
			field.insert(key)
		}
		n++
	}
	foot := r.Row(rows-1, rows, 0)
	if !spec.Numeric {
		f.keypadLetterCommands(foot.CutLeft((foot.W-Tiny)/2, Tiny), field)
	}
	done = f.keypadCommands(foot, field)
	f.scope = outer
	if done {
		f.closePopup()
	}
	return done
}

// placeKeypad stands the keypad under its field, or as low as it fits, because what the field asks is written above it.
func (f *Frame) placeKeypad(field geom.Rect, width, height float32) geom.Rect {
	r := geom.Rect{W: width, H: height}
	r.X = geom.Clamp(field.Center().X-width/2, f.Bounds.X, f.Bounds.Right()-width)
	r.Y = max(f.Bounds.Y, min(field.Bottom()+Tiny, f.Bounds.Bottom()-height))
	return r
}

func (f *Frame) keypadLetterCommands(r geom.Rect, field *Field) {
	if f.Button(r.Column(0, 2, Tiny), Button{Name: f.T(msg.UiShift), Icon: assets.IconUp, Selected: f.popup.shifted}) {
		f.popup.shifted = !f.popup.shifted
	}
	if f.Button(r.Column(1, 2, Tiny), Button{Name: f.T(msg.UiSpace), Icon: assets.IconMinus}) {
		field.insert(" ")
	}
}

func (f *Frame) keypadCommands(r geom.Rect, field *Field) (done bool) {
	if f.Button(r.Column(0, 2, Tiny), Button{Name: f.T(msg.Erase), Icon: assets.IconErase}) {
		field.press(input.Stroke{Key: input.KeyBackspace})
	}
	return f.Button(r.Column(1, 2, Tiny), Button{Name: f.T(msg.Done), Icon: assets.IconCheck, Look: Primary})
}
