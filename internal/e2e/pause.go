//go:build e2e

package e2e

import (
	"math"
	"time"
)

const doubleTapReach = 48 // pixels

// takeALook lets half a second of the game's time pass. The game drops the second half of a
// double tap, and a second Enter, if the screen has changed in between; a player who means it looks first.
// One long sleep would not do on a busy machine, since the game counts a stalled frame as 250 ms at most.
func takeALook(d driver) {
	for range 2 {
		time.Sleep(250 * time.Millisecond)
		d.settle()
	}
}

func (p *Player) pauseBeforeTouch(at Point) {
	if last := p.lastTouch; last != nil && math.Hypot(at.X-last.X, at.Y-last.Y) < doubleTapReach {
		takeALook(p.driver)
	}
	p.lastTouch, p.lastKey = &at, ""
}

func (p *Player) pauseBeforeKey(c chord) {
	accepts := func(key string) bool { return key == "Enter" || key == "Space" }
	if accepts(c.key) && accepts(p.lastKey) {
		takeALook(p.driver)
	}
	p.lastTouch, p.lastKey = nil, c.key
}
