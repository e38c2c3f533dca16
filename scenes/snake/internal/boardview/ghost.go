package boardview

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// ghost is an earlier run that keeps step with the game. It touches nothing.
type ghost struct {
	actor
	playback *snake.Playback // nil if there is no ghost
	moving   bool            // it took the last step too
	gone     float32         // from 0 to 1, once its run is over
}

// ShowGhost adds an earlier run of the same setup. Call it after Show.
func (v *View) ShowGhost(run snake.Replay) {
	playback := run.Watch()
	for playback.Game().Steps() < v.game.Steps() && !playback.Done() {
		playback.Step()
	}
	v.ghost = ghost{playback: playback, gone: ui.OneIf(playback.Done())}
	v.ghost.show(playback.Game(), 0)
}

// GhostScore is the ghost's score so far.
func (v *View) GhostScore() int { return v.ghost.score }

func (g *ghost) step() {
	if g.playback == nil {
		return
	}
	event := g.playback.Step()
	g.moving = event != snake.Nothing && event != snake.Crashed
	g.stepped(event)
}

func (g *ghost) animate(f *ui.Frame, phase float32) {
	if g.playback == nil {
		return
	}
	if !g.moving {
		phase = 1
	}
	if g.playback.Done() {
		f.Advance(&g.gone, 1)
	}
	g.actor.animate(f, phase)
	g.pose.face.mouth, g.pose.face.tongue = 0, 0 // Their reds would draw the eye from the player's snake.
}

// paint mixes the ghost's colours with the lawn's. A translucent snake would show where its strokes overlap.
func (g *ghost) paint(c *paint.Canvas, board *palette) {
	if g.playback == nil || g.gone == 1 {
		return
	}
	const mist paint.Color = 0x9CC8F0FF
	colors := *board
	colors.bodyColor, colors.shadow = board.lawn.Mix(mist, 0.62*(1-g.gone)), board.lawn
	colors.skin = ghostSkin
	defer c.Restore(c.Save())
	c.Fade(1 - g.gone)
	g.pose.paint(c, &colors)
}
