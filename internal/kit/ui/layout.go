package ui

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
)

// Back declares the button that leaves a screen. Like Esc, it puts the Back
// action into f.In, and the scene stack does the rest.
func (f *Frame) Back(r geom.Rect, icon *assets.Sprite) {
	if f.Button(r, Button{Name: f.T(msg.Back), Icon: icon, Look: Quiet, Silent: true}) {
		f.In.Stroke = input.Stroke{Action: input.Back}
	}
	f.widgets[len(f.widgets)-1].traits |= backButton
}

// Header is the top line of a screen.
type Header struct {
	f    *Frame
	rest geom.Rect
}

// Header declares Back, and returns the rest of the line for Buttons and then a Title.
func (f *Frame) Header(r geom.Rect) Header {
	r.X, r.W = r.X-Tiny, r.W+2*Tiny // Quiet buttons have no border, so their icons line up with the margin instead.
	f.Back(r.CutLeft(Touch, Small), assets.IconLeft)
	return Header{f, r}
}

// Button adds an icon at the right, left of any before it, and reports whether it was pressed.
func (h *Header) Button(name string, icon *assets.Sprite) bool {
	return h.f.Button(h.rest.CutRight(Touch, 0), Button{Name: name, Icon: icon, Look: Quiet})
}

// Title fills what is left of the line. It may be a player's text.
func (h *Header) Title(title string) { h.f.Heading(h.rest, title, h.f.Theme.Title.Elided()) }

// Subtitled is Title with a caption under it.
func (h *Header) Subtitled(title, caption string) {
	r := h.rest.Centered(h.rest.W, 40)
	h.f.Heading(r.CutTop(23, 0), title, h.f.Theme.Heading.Elided())
	h.f.Label(r, caption, h.f.Theme.Caption.Elided())
}

// SlideDistance is how far a new screen slides in from the right.
const SlideDistance = 2 * Large

// Backdrop returns what a screen's backdrop must cover, so that it leaves no gap while it slides.
func (f *Frame) Backdrop() geom.Rect { return f.Screen.InsetXY(-SlideDistance, 0) }

// margins returns the bounds less the space that is left around every screen.
func (f *Frame) margins() geom.Rect {
	r := f.Bounds.InsetXY(Gap, Small)
	if f.Bounds.H >= 600 {
		r.CutBottom(Tiny, 0)
	}
	if f.Bounds.W >= 600 && f.Bounds.H >= 600 {
		r = f.Bounds.Inset(Large)
	}
	return r
}

// Page lays out a screen of text and controls, at most width wide.
func (f *Frame) Page(width float32) (header Header, body geom.Rect) {
	body = f.margins().Narrow(width)
	return f.Header(body.CutTop(Line, Small)), body
}

// Stage is the layout of a screen around a board.
type Stage struct {
	Header                  Header
	Status, Board, Controls geom.Rect
	// Spare is the free part of the side panel between Status and Controls; in
	// portrait, what the board leaves free above Controls.
	Spare geom.Rect
	Wide  bool
}

// Stage gives the board all the room that it can use. In portrait, status is
// above it and controls under the thumb; in landscape both are beside it.
// aspect is the board's width over its height, or 0 if any shape will do.
func (f *Frame) Stage(aspect, statusHeight, controlsHeight float32) Stage {
	r := f.margins()
	s := Stage{Wide: f.Wide()}
	if s.Wide {
		width := geom.Clamp(r.W*0.38, 264, 360)
		gap := geom.Clamp(r.W/32, Gap, 2*Large)
		if aspect > 0 {
			r = r.Narrow(r.H*aspect + gap + width)
		}
		panel := r.CutRight(width, gap)
		f.sidePanel = panel
		s.Header = f.Header(panel.CutTop(Line, Tiny))
		s.Status = panel.CutTop(statusHeight, Small)
		s.Controls = panel.CutBottom(controlsHeight, Small)
		s.Board, s.Spare = r, panel
		if aspect > 0 {
			s.Board = r.Fit(aspect)
		}
		return s
	}
	s.Header = f.Header(r.CutTop(Line, Tiny))
	s.Status = r.CutTop(statusHeight, Small).Narrow(Page)
	s.Controls = r.CutBottom(controlsHeight, Small).Narrow(Page)
	s.Board = r
	if aspect > 0 {
		s.Board = r.Fit(aspect)
		r.CutTop(s.Board.Bottom()-r.Y, Tiny)
		s.Spare = r.Narrow(Page)
	}
	return s
}

// SidePanel returns the panel that Stage has set beside the board on this tick. It is empty if there is none.
func (f *Frame) SidePanel() geom.Rect { return f.sidePanel }

// ConsumeBack reports whether the player asked to go back, and keeps the request
// from the scene stack: for a screen that has something of its own to close first.
func (f *Frame) ConsumeBack() bool {
	if f.In.Action != input.Back {
		return false
	}
	f.In.Stroke = input.Stroke{}
	return true
}

// ConsumePaste returns the text that was pasted on this tick, if any. A paste
// that the screen leaves alone goes on to the openers.
func (f *Frame) ConsumePaste() (text string, ok bool) {
	text, f.In.Pasted = f.In.Pasted, ""
	return text, text != ""
}

// Spread is Page for a screen with two parts. It is split where they fit side by side.
func (f *Frame) Spread() (header Header, body geom.Rect, split bool) {
	const narrowest, widest = 720, 1080
	width := float32(Page)
	split = f.Wide() && f.Bounds.W >= narrowest
	if split {
		width = widest
	}
	header, body = f.Page(width)
	return header, body, split
}
