package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/tiles"
	"example.com/recreo/scenes/internal/command"
)

// strategy is how the computer plays a board for the player.
type strategy uint8

const (
	stopped strategy = iota
	atRandom
	shortest
	byTechnique
)

var strategyCommands = [...]struct {
	command.Command
	shortLabel lang.Message // for a narrow button
}{
	atRandom:    {command.Command{Label: msg.FlipPlayAtRandom, Icon: assets.IconDice}, msg.FlipRandom},
	shortest:    {command.Solve.Named(msg.FlipWinForMe), msg.FlipWinForMe},
	byTechnique: {command.Hint.Named(msg.FlipShowTechnique), msg.FlipTechnique},
}

var stopCommand = command.Pause.Named(msg.Stop).WithIcon(assets.IconStop)

// speeds are presses a second. At the last, an average random game takes ten seconds.
var speeds = [...]int{1, 2, 4, 8, 15, 30}

const (
	defaultSpeed = 1
	passPause    = 1.5 // extra beats, in which the player can see the tiles that a pass has noted
)

// autoplay presses tiles for the player, slowly enough to be followed.
type autoplay struct {
	strategy strategy
	speed    int     // an index into speeds
	beats    float32 // until the next press
	random   *flip.RandomPlayer
	passes   []flip.Pass
	pass     int         // how many have begun
	planned  []flip.Cell // the presses that are marked on the board
}

func (a *autoplay) start(chosen strategy, board flip.Board, seed uint64) {
	*a = autoplay{strategy: chosen, speed: a.speed, beats: 1, random: flip.NewRandomPlayer(seed), passes: board.Technique()}
}

// offerStrategies declares a button for each strategy, and returns the one that was chosen, or stopped.
func offerStrategies(f *ui.Frame, r geom.Rect, enabled bool) (chosen strategy) {
	for each := atRandom; each <= byTechnique; each++ {
		offer, place := strategyCommands[each], r.Column(int(each-atRandom), 3, ui.Tiny)
		style := ui.Button{Look: ui.Tool, Disabled: !enabled}
		if f.Theme.Caption.Width(f.T(offer.Label)) > place.W-ui.Tiny {
			style.Label = f.T(offer.shortLabel)
		}
		if offer.Button(f, place, style) {
			chosen = each
		}
	}
	return chosen
}

// declareControls declares the speed and Stop, and reports whether Stop was pressed.
func (a *autoplay) declareControls(f *ui.Frame, r geom.Rect) (stop bool) {
	stopPlace := r.CutRight(ui.Tall+ui.Gap, ui.Small)
	reading := f.T(msg.FlipPerSecond, lang.N("count", speeds[a.speed]))
	f.Slider(r, ui.Slider{Name: f.T(msg.Speed), Reading: reading, Max: len(speeds) - 1, Labelled: true}, &a.speed)
	return stopCommand.Button(f, stopPlace, ui.Button{Look: ui.Tool})
}

// update returns the next press when it is due. It marks the tiles beforehand.
func (a *autoplay) update(f *ui.Frame, board flip.Board, shown *tiles.Board) (cell flip.Cell, due bool) {
	if a.strategy == stopped || !f.Active() {
		return 0, false
	}
	if len(a.planned) == 0 {
		shown.Marked = a.plan(f, board).CellSet()
	}
	a.beats -= f.Dt * float32(speeds[a.speed])
	if a.beats > 0 {
		return 0, false
	}
	a.beats = max(a.beats, -1) + 1
	cell, a.planned = a.planned[0], a.planned[1:]
	return cell, true
}

// plan chooses the next presses, and returns the tiles to mark for them.
func (a *autoplay) plan(f *ui.Frame, board flip.Board) (marked flip.Cells) {
	switch a.strategy {
	case atRandom:
		a.planned = []flip.Cell{a.random.Next(board.Size())}
		return 0
	case shortest:
		cell, _ := board.Hint()
		a.planned = []flip.Cell{cell}
		return 1 << cell
	default:
		pass := a.passes[a.pass]
		a.pass++
		a.planned = pass.Presses
		a.beats += passPause
		f.Announce(a.describePass(f))
		return pass.Noted
	}
}

func (a *autoplay) describePass(f *ui.Frame) string {
	number := lang.N("number", max(1, a.pass))
	if a.passes[0].Value == 1 {
		return f.T(msg.FlipPassSuns, number)
	}
	return f.T(msg.FlipPassMoons, number)
}
