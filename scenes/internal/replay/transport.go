// Package replay is the controls for watching a recorded game: play and pause,
// single steps, the speed, and a slider.
package replay

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
)

// Height is the room that the controls need.
const Height = ui.Touch + ui.Tiny + ui.Line

// leadIn is the seconds for which the start is shown, so that the board can be taken in.
const leadIn = 0.4

var speeds = [...]struct {
	name   string
	factor float32
}{{"1×", 1}, {"2×", 2}, {"4×", 4}, {"8×", 8}, {"½×", 0.5}}

// The commands of a replay, in its own words.
var (
	stepBack    = command.Undo.Named(msg.ReplayStepBack).WithIcon(assets.IconPrevious)
	stepForward = command.Redo.Named(msg.ReplayStepForward).WithIcon(assets.IconNext)
	play        = command.Pause.Named(msg.ReplayPlay).WithIcon(assets.IconPlay)
	watchAgain  = command.Pause.Named(msg.ReplayWatchAgain).WithIcon(assets.IconRestart)
	changeSpeed = command.Switch.Named(msg.Speed)
)

// Commands lists the commands of a replay, for its help.
var Commands = []command.Command{command.Pause, stepBack, stepForward, changeSpeed, command.First, command.Last}

// Transport is the state of the controls. The zero Transport plays at normal speed.
type Transport struct {
	Paused bool
	speed  int     // an index into speeds
	waited float32 // seconds of the lead-in
}

// Speed returns how many times faster than life the replay runs.
func (t *Transport) Speed() float32 { return speeds[t.speed].factor }

// Elapsed returns the seconds by which the screen must move the recording on
// in this tick. It is 0 while the replay is paused or covered. Call it once a tick.
func (t *Transport) Elapsed(f *ui.Frame) float32 {
	if f.In.Suspended {
		t.Paused = true
	}
	if t.Paused || !f.Active() {
		return 0
	}
	if t.waited < leadIn {
		t.waited += f.Dt
		return 0
	}
	return f.Dt * t.Speed()
}

// Declare sets out the controls in r, and acts on them. If the board has the
// focus, the left and right arrows step, and Accept plays or pauses.
func (t *Transport) Declare(f *ui.Frame, r geom.Rect, recording history.Timeline) {
	row := r.CutBottom(ui.Line, ui.Tiny)
	at, end := recording.Place()
	history.Slider(f, r.CutBottom(ui.Touch, 0), recording)

	speedPlace := row.CutRight(ui.Tall, ui.Small)
	backPlace := row.CutLeft(ui.Line, ui.Tiny)
	forwardPlace := row.CutRight(ui.Line, ui.Tiny)
	if stepBack.Button(f, backPlace, ui.Button{Disabled: at == 0}) || isArrow(f, input.Left) {
		t.Paused = true
		history.Go(recording, at-1)
	}
	t.declarePlay(f, row, recording)
	if stepForward.Button(f, forwardPlace, ui.Button{Disabled: at == end}) || isArrow(f, input.Right) {
		t.Paused = true
		history.Go(recording, at+1)
	}

	speed := speeds[t.speed].name
	if f.Button(speedPlace, ui.Button{Label: speed, Name: f.T(changeSpeed.Label), Value: speed}) || changeSpeed.Pressed(f) {
		t.speed = (t.speed + 1) % len(speeds)
	}
}

func (t *Transport) declarePlay(f *ui.Frame, r geom.Rect, recording history.Timeline) {
	at, end := recording.Place()
	toggle := command.Pause
	switch {
	case at == end:
		toggle = watchAgain
	case t.Paused:
		toggle = play
	}
	pressed := toggle.Button(f, r, ui.Button{ID: "play", Look: ui.Primary, Default: true})
	switch {
	case !pressed && f.In.Action != input.Accept:
	case at == end:
		history.Go(recording, 0)
		t.Paused, t.waited = false, 0
	default:
		t.Paused = !t.Paused
	}
}

// isArrow leaves out arrows with Shift, which pan a zoomed board.
func isArrow(f *ui.Frame, arrow input.Action) bool { return f.In.Action == arrow && f.In.Mods == 0 }
