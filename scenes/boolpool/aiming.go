package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
)

// firstAim points at open cloth, so that a newcomer sees the whole guide line.
var firstAim = pool.Shot{Power: 50, Direction: 180}

// openAim is firstAim, turned to the side of the table that has more room.
func openAim(pos *pool.Position) pool.Shot {
	if 2*pos.People[pos.Shooter].X < pool.Fixed(pos.Table.Width)*pool.Unit {
		return tableview.Adjusted(firstAim, 180, 0)
	}
	return firstAim
}

var turnAimCommand = command.Switch.Named(msg.BoolpoolTurnAim)

// aimer is the aim of each person, and the controls that change it.
type aimer struct {
	shots    [2]pool.Shot
	shooter  pool.Player
	pullBack bool
	view     tableview.View
	previews bool // the whole of a shot is shown, and not only its first contact
	preview  coach.Preview

	drag       tableview.Drag
	beforeDrag pool.Shot // the aim to go back to if the drag is given up
	steering   tableview.Steering
}

func (a *aimer) shot() *pool.Shot { return &a.shots[a.shooter] }

// tooShort reports whether a drag is under way that would shoot nothing.
func (a *aimer) tooShort() bool {
	_, long := a.drag.Shot(a.pullBack)
	return a.drag.Active && !long
}

// update follows the pointer and the keys, and reports whether to shoot.
func (a *aimer) update(f *ui.Frame, table *tableview.Table, board geom.Rect, pullBack bool) (shoot bool) {
	a.pullBack, a.view = pullBack, tableview.Fit(board, &table.Position().Table)
	released := a.followDrag(f)
	shot, before := a.shot(), *a.shot()
	a.steering.Steer(f.In.Stroke, shot)
	if turnAimCommand.Pressed(f) {
		*shot = tableview.Adjusted(*shot, 45, 0)
	}
	if *shot != before {
		f.Sound(assets.SoundTap, 0.4, 0.8+0.006*float32(shot.Power))
		f.Announce(reading(f, *shot))
	}
	if a.tooShort() {
		return false
	}
	table.Aim = shot.Direction
	if a.previews {
		a.preview.Trace(table.Position(), *shot)
		table.Preview = &a.preview
	}
	return released || f.In.Action == input.Accept && !f.In.Repeat
}

// drawTable draws the hall, and a table with the aim on it.
func (a *aimer) drawTable(f *ui.Frame, c *paint.Canvas, table *tableview.Table, dress tableview.Dress, board geom.Rect) {
	hall.Draw(f, c, board)
	view := table.Draw(c, dress, board)
	switch {
	case table.Aim == 0 || !table.Settled():
	case a.previews:
		tableview.DrawArrow(c, view, table.Position(), *a.shot())
	default:
		tableview.DrawGuide(c, view, table.Position(), *a.shot())
	}
}

// declareTable describes the table to screen readers. While it is steered, it takes the arrows.
func declareTable(f *ui.Frame, board geom.Rect, seating matches.Seating, pos *pool.Position, steered bool) {
	if steered {
		f.Board(board, f.T(msg.BoolpoolTable), describe(f, seating, pos))
	} else {
		f.Describe(board, f.T(msg.BoolpoolTable), describe(f, seating, pos))
	}
}

// hurryShot ends a running shot at any input. A touch or an Enter does nothing else, or it would play the next turn.
func hurryShot(f *ui.Frame, table *tableview.Table) {
	pressed := f.In.Key != "" && !f.In.Repeat && f.In.Action != input.Back
	if !table.Running() || !pressed && !f.In.Pointer.Pressed && f.In.Pasted == "" {
		return
	}
	table.Skip()
	if f.In.Action == input.Accept || f.In.Pointer.Pressed {
		f.ScreenChanged()
	}
}

// followDrag reports the release of a drag that is long enough to shoot.
func (a *aimer) followDrag(f *ui.Frame) bool {
	if f.In.Pointer.Pressed {
		a.beforeDrag = *a.shot()
	} else if !a.drag.Active {
		return false
	}
	if f.ConsumeBack() {
		a.drag.Active = false
	}
	released := a.drag.Follow(f.In.Pointer)
	dragged, long := a.drag.Shot(a.pullBack)
	// A drag ends with no release after Back, or when a second finger or the system takes it over.
	if !long || !a.drag.Active && !released {
		*a.shot() = a.beforeDrag
		return false
	}
	*a.shot() = dragged
	return released
}

// Paint draws the drag and the shot's figures, over everything else.
func (a *aimer) Paint(f *ui.Frame, c *paint.Canvas, _ geom.Rect, _ int) {
	if a.drag.Active {
		a.drag.Draw(c, 1)
	}
	if !a.tooShort() {
		tableview.DrawReading(c, &f.Theme, a.view, reading(f, *a.shot()))
	}
}

// declare cuts the steppers and Shoot off the foot of the panel, and reports whether Shoot was
// pressed. With twoRows, the steppers have a row of their own, and show the degrees and the power.
func (a *aimer) declare(f *ui.Frame, panel *geom.Rect, twoRows, enabled bool) bool {
	fire := panel.CutBottom(ui.Line, ui.Small)
	var turn, power geom.Rect
	if twoRows {
		row := panel.CutBottom(ui.Touch, ui.Small)
		turn, power = row.Column(0, 2, ui.Small), row.Column(1, 2, ui.Small)
		f.Plate(turn, f.Theme.Well)
		f.Plate(power, f.Theme.Well)
	} else {
		turn, power = fire.CutLeft(2*ui.Touch+2, ui.Tiny), fire.CutRight(2*ui.Touch+2, ui.Tiny)
	}
	step := func(r geom.Rect, name lang.Message, icon *assets.Sprite, degrees, more int) {
		if f.Button(r, ui.Button{Name: f.T(name), Icon: icon, Repeats: true, Disabled: !enabled}) {
			*a.shot() = tableview.Adjusted(*a.shot(), degrees, more)
			f.Announce(reading(f, *a.shot()))
		}
	}
	step(turn.CutLeft(ui.Touch, 0), msg.BoolpoolAnticlockwise, assets.IconAnticlockwise, 1, 0)
	step(turn.CutRight(ui.Touch, 0), msg.BoolpoolClockwise, assets.IconClockwise, -1, 0)
	step(power.CutLeft(ui.Touch, 0), msg.BoolpoolLessPower, assets.IconMinus, 0, -1)
	step(power.CutRight(ui.Touch, 0), msg.BoolpoolMorePower, assets.IconPlus, 0, 1)
	shot := *a.shot()
	if twoRows {
		style := f.Theme.Body.Strong().Centered()
		f.Label(turn, f.T(msg.BoolpoolDegrees, lang.N("degrees", shot.Direction)), style)
		f.Label(power, f.T(msg.BoolpoolPercent, lang.N("percent", shot.Power)), style)
	}
	return f.Button(fire, ui.Button{Label: f.T(msg.BoolpoolShoot), Value: reading(f, shot), Icon: assets.IconTarget, Look: ui.Primary, Silent: true, Disabled: !enabled})
}

// pickCorner returns the corner on offer that has just been tapped, and highlights the one under the pointer.
func pickCorner(f *ui.Frame, table *tableview.Table, board geom.Rect) (picked pool.Corner, tapped bool) {
	rules, pointer := &table.Position().Table, f.In.Pointer
	view, nearest, found := tableview.Fit(board, rules), max(ui.Touch, min(board.W, board.H)/4), false
	for corner := range pool.CornerCount {
		if far := view.At(rules.Centre(corner)).Sub(pointer.Pos).Len(); table.Offers.Has(corner) && far < nearest {
			picked, nearest, found = corner, far, true
		}
	}
	table.Picked = 0
	if found && (pointer.Down || pointer.Hovers && !f.UsingKeys()) {
		table.Picked = table.Picked.With(picked)
	}
	return picked, found && pointer.Tapped()
}

// declareCorners offers the same choice as buttons, for keys and screen readers.
func declareCorners(f *ui.Frame, r geom.Rect, table *tableview.Table) (picked pool.Corner, pressed bool) {
	place := 0
	for _, corner := range [...]pool.Corner{pool.TopLeft, pool.BottomLeft, pool.TopRight, pool.BottomRight} {
		if !table.Offers.Has(corner) {
			continue
		}
		if f.Button(r.Column(place, 2, ui.Small), ui.Button{Label: f.T(cornerNames[corner]), Default: place == 0, Silent: true}) {
			return corner, true
		}
		if f.LastFocused() || f.LastHovered() {
			table.Picked = table.Picked.With(corner)
		}
		place++
	}
	return picked, false
}
