package scenes

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
)

// Dialog is a card over the scene below, which stays in view. Back closes it.
type Dialog struct {
	Title lang.Text
	Text  lang.Text // optional
	// Body adds widgets under the text, and may be nil. It scrolls if it must.
	Body    func(f *ui.Frame, column *ui.Column)
	Actions []Action
	// Corner, if it has a Do, is an icon beside the close button. It leaves the dialog open.
	Corner Action
	// Shortcuts are actions that have keys and no button.
	Shortcuts []Action
	// Aside keeps the board in sight, as after a win: the card stands at the
	// bottom in portrait, and over the side panel or at the right in landscape.
	Aside bool
	// Closed is called however the dialog goes away, before any Action's Do.
	Closed func()

	WidgetsOnly
	stack      *Stack
	scroll     ui.Scroll
	column     ui.Column
	bodyHeight float32
	card       geom.Rect
}

// Action is a button at the foot of a dialog. Pressing it closes the dialog.
type Action struct {
	Label lang.Text
	Icon  *assets.Sprite
	Look  ui.Look // a Primary one is pressed by Enter
	Keys  command.Keys
	Do    func() // may be nil
}

// ActionFor returns the action that carries out a command, with its label, icon and keys.
func ActionFor(c command.Command, do func()) Action {
	return Action{Label: c.Label, Icon: c.Icon, Keys: c.Keys, Do: do}
}

// Primary returns the action as the one that Enter presses.
func (a Action) Primary() Action {
	a.Look = ui.Primary
	return a
}

// Show opens a dialog.
func (s *Stack) Show(d *Dialog) {
	d.stack = s
	s.Push(d)
}

// AsideCard returns where the card on top stands, if it is one that keeps the
// board in sight, so that the board can make way. Otherwise it is empty.
func (s *Stack) AsideCard() geom.Rect {
	if d, ok := s.top().scene.(*Dialog); ok && d.Aside {
		return d.card
	}
	return geom.Rect{}
}

// Tell shows a message that the player must not miss.
func (s *Stack) Tell(title, text lang.Text) {
	s.Show(&Dialog{Title: title, Text: text, Actions: []Action{{Label: msg.OK, Look: ui.Primary}}})
}

// Confirm asks before an action that cannot be undone.
func (s *Stack) Confirm(title, text lang.Text, action Action) {
	s.Show(&Dialog{Title: title, Text: text, Actions: []Action{{Label: msg.Cancel}, action}})
}

// Ask shows a text field, and passes on what was typed unless the player cancels.
func (s *Stack) Ask(title, label lang.Text, text string, limit int, use func(string)) {
	var field ui.Field
	field.SetText(text)
	field.SelectAll()
	accept := func() { use(field.Text()) }
	d := &Dialog{Title: title, Actions: []Action{{Label: msg.Cancel}, {Label: msg.OK, Look: ui.Primary, Do: accept}}}
	opening := true
	d.Body = func(f *ui.Frame, column *ui.Column) {
		if f.Field(column.Next(ui.Line), ui.TextField{Name: f.T(label), Limit: limit}, &field).Submitted {
			d.Finish(accept)
		}
		if opening {
			f.FocusLast()
			opening = false
		}
	}
	s.Show(d)
}

// Finish closes the dialog and any scene above it, then calls do, which may be nil.
func (d *Dialog) Finish(do func()) {
	for _, e := range d.stack.entries {
		if e.scene == d && !e.leaving {
			d.stack.PopTo(d)
			d.stack.Pop()
			break
		}
	}
	if do != nil {
		do()
	}
}

// Close tells the dialog's owner.
func (d *Dialog) Close() {
	if d.Closed != nil {
		d.Closed()
	}
}

func (d *Dialog) scrim() paint.Color {
	const dusk paint.Color = 0x1E120AFF
	if d.Aside {
		return dusk.Alpha(0.1)
	}
	return dusk.Alpha(0.55)
}

// Update lays the card out around the height that its body had on the last tick.
func (d *Dialog) Update(f *ui.Frame) {
	const maxWidth = 400
	room := f.Bounds.Inset(ui.Small)
	card := room.Narrow(maxWidth)
	if d.Aside && f.Wide() {
		card.W = geom.Clamp(room.W*0.42, min(card.W, 340), card.W)
	}
	inner := card.W - 2*ui.Pad
	title, titleStyle := f.T(d.Title), f.Theme.Title.Wrapped().Elided()
	titleStyle.Size -= 2
	titleHeight := geom.Clamp(titleStyle.Height(title, inner-ui.Touch*(1+ui.OneIf(d.Corner.Do != nil))), ui.Touch, ui.Tall+ui.Tiny)
	rows := d.actionRows()
	card.H = min(room.H, ui.Gap+titleHeight+ui.Small+d.bodyHeight+float32(rows)*(ui.Line+ui.Small)+ui.Pad+ui.Small)
	card.Y = room.Center().Y - card.H/2
	if d.Aside && f.Wide() {
		card.X = room.Right() - card.W
		if panel := d.stack.inView()[0].frame.SidePanel(); !panel.Empty() {
			card.X = min(card.X, panel.X-ui.Gap)
		}
	} else if d.Aside {
		card.Y = room.Bottom() - card.H
	}
	d.card = card
	f.Sheet(card)

	r := card.InsetXY(ui.Pad, ui.Gap)
	r.CutBottom(ui.Tiny, 0)
	top := r.CutTop(titleHeight, ui.Small)
	f.Back(top.CutRight(ui.Touch, 0).Centered(ui.Touch, ui.Touch).Move(ui.Small, 0), assets.IconClose)
	d.declareCorner(f, &top)
	f.Heading(top, title, titleStyle)
	foot := r.CutBottom(max(0, float32(rows)*(ui.Line+ui.Small)-ui.Small), ui.Pad*float32(min(rows, 1)))

	d.column = f.Column(&d.scroll, r)
	if text := f.T(d.Text); text != "" {
		d.column.Text(text, f.Theme.Body.Elided())
	}
	if d.Body != nil {
		d.Body(f, &d.column)
	}
	d.bodyHeight = d.column.End()
	d.declareActions(f, foot)

	if p := f.In.Pointer; p.Tapped() && !card.Contains(p.Start) && !d.Aside {
		f.In.Stroke = input.Stroke{Action: input.Back}
	}
}

func (d *Dialog) declareCorner(f *ui.Frame, top *geom.Rect) {
	if d.Corner.Do == nil {
		return
	}
	place := top.CutRight(ui.Touch, 0).Centered(ui.Touch, ui.Touch).Move(ui.Small, 0)
	if f.Button(place, ui.Button{Name: f.T(d.Corner.Label), Icon: d.Corner.Icon, Look: ui.Quiet}) {
		d.Corner.Do()
	}
}

func (d *Dialog) actionRows() int { return (len(d.Actions) + 1) / 2 }

// declareActions sets the buttons two to a row; an odd last one gets a row to itself.
func (d *Dialog) declareActions(f *ui.Frame, r geom.Rect) {
	for i, action := range d.Actions {
		place := r.Row(i/2, d.actionRows(), ui.Small)
		if i%2 == 1 || i+1 < len(d.Actions) {
			place = place.Column(i%2, 2, ui.Small)
		}
		button := ui.Button{Label: f.T(action.Label), Icon: action.Icon, Look: action.Look, Default: action.Look == ui.Primary}
		if f.Button(place, button) || action.Keys.Pressed(f) {
			d.Finish(action.Do)
		}
	}
	for _, action := range d.Shortcuts {
		if action.Keys.Pressed(f) {
			d.Finish(action.Do)
		}
	}
}
