package boardview

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/snake/bot"
)

// Preview is a game that plays itself for a while, to show what a setup means.
type Preview struct {
	View
	left float32 // seconds until it rests, so that the menu can be still
}

// Start begins a game with that setup.
func (p *Preview) Start(setup snake.Setup) {
	const seed, headStart, patience, duration = 3, 6, 400, 8
	game := snake.Start(setup, seed)
	for game.Target() == 0 && game.Score() < headStart && game.Steps() < patience && game.State() == snake.Playing {
		bot.Step(game)
	}
	p.Show(game)
	p.Silent, p.left = true, duration
}

// Update must be called on every tick.
func (p *Preview) Update(f *ui.Frame) {
	if p.left > 0 && !f.ReducedMotion {
		p.left -= f.Dt
		// It slows to a halt in its last second.
		p.Run(f, f.Dt*min(1, max(0, p.left)), p.step)
	}
	p.Animate(f)
}

// step stops short of the end of a game, whose flowers or crash would then stay on the menu.
func (p *Preview) step() snake.Event {
	for i := range p.game.SnakeCount() {
		bot.Steer(p.game, i, snake.HardRival)
	}
	for i := range p.game.SnakeCount() {
		if _, hazard := p.game.Snake(i).Ahead(); hazard != snake.NoHazard || p.game.Snake(i).Score()+1 == p.game.Target() {
			return snake.Nothing
		}
	}
	return p.game.Step()
}
