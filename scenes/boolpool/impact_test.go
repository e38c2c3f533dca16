package boolpool_test

import (
	"testing"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/kit/ui"
)

// listener notes how two people last sounded when they met.
type listener struct {
	ui.Host
	gain, pitch float32
}

func (l *listener) Sound(effect assets.Sound, gain, pitch float32) {
	if effect == assets.SoundClack {
		l.gain, l.pitch = gain, pitch
	}
}

func TestAHardCollisionIsLouderAndHigherAndBuzzes(t *testing.T) {
	collide := func(power pool.Power) (heard *listener, buzzes int) {
		p := begin(t, "Other ways to play", "Together", "Start")
		heard = &listener{Host: p.App.Env().UI.Host}
		p.App.Env().UI.Host = heard
		before := p.Machine.Buzzes()
		drag(p, pool.Shot{Power: power, Direction: 90})
		p.Wait(0.15)
		return heard, p.Machine.Buzzes() - before
	}
	soft, softBuzzes := collide(20)
	hard, hardBuzzes := collide(100)
	if soft.gain == 0 || hard.gain < 2*soft.gain || hard.pitch <= soft.pitch || softBuzzes != 0 || hardBuzzes == 0 {
		t.Errorf("soft: gain %v, pitch %v, %d buzzes; hard: %v, %v, %d", soft.gain, soft.pitch, softBuzzes, hard.gain, hard.pitch, hardBuzzes)
	}
}
