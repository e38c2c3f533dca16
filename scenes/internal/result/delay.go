package result

import "example.com/recreo/internal/kit/ui"

const (
	// celebrationTime is the seconds that a board has to itself once its game is over.
	celebrationTime = 0.8
	// stillTime is the seconds without input that the card then waits for. A
	// player who is still steering would otherwise press its buttons unseen.
	stillTime = 0.4
)

// Delay holds a card back after a game has ended. The zero Delay is idle.
type Delay struct{ timer ui.Timer }

// Start begins the wait.
func (d *Delay) Start() { d.timer = celebrationTime }

// Stop calls the card off, as when the winning move is undone.
func (d *Delay) Stop() { d.timer = 0 }

// Due reports the one tick on which to show the card. Call it on every tick.
// On that tick it resets the focus, so that the screen starts afresh when the card closes.
func (d *Delay) Due(f *ui.Frame) bool {
	pointer := f.In.Pointer
	busy := f.In.Key != "" || pointer.Pressed || pointer.Down && pointer.Delta.Len() > 1
	if busy && d.timer > 0 {
		d.timer = max(d.timer, stillTime)
	}
	if !d.timer.Expired(f) {
		return false
	}
	f.ResetFocus()
	return true
}
