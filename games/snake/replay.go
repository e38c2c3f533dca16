package snake

import (
	"encoding/binary"
	"slices"
)

// Replay is a game up to some step: its setup, its seed and its turns. It never
// changes. Get one from [Game.Replay] or [Replay.UnmarshalText]; the zero Replay
// holds no game, and cannot be played or saved.
type Replay struct {
	setup        Setup
	seed         uint64
	steps, score int
	state        State
	logs         [maxSnakes][]byte
}

// Replay returns the game so far, with any turns that wait. It copies nothing, and
// may be handed to another goroutine while the game goes on.
func (g *Game) Replay() Replay {
	r := Replay{setup: g.setup, seed: g.seed, steps: g.steps, score: g.Score(), state: g.state}
	for i := range g.snakes {
		// A snake only ever appends to its log, so this much of it is settled.
		r.logs[i] = slices.Clip(g.snakes[i].turns.log)
	}
	return r
}

// IsZero reports whether the replay holds no game. JSON's omitzero option uses it.
func (r Replay) IsZero() bool { return !r.setup.Valid() }

// Options are those of the game.
func (r Replay) Options() Options { return r.setup.Options }

// Setup is that of the game.
func (r Replay) Setup() Setup { return r.setup }

// Seed is that of the game. With the Setup, it gives another player the same start.
func (r Replay) Seed() uint64 { return r.seed }

// Steps is the replay's length.
func (r Replay) Steps() int { return r.steps }

// Score is the first snake's score at the replay's end.
func (r Replay) Score() int { return r.score }

// State is the game's state at the replay's end.
func (r Replay) State() State { return r.state }

// Turns returns the first snake's turns, at about a byte each, for [WatchTurns]. Do not change the slice.
func (r Replay) Turns() []byte { return r.logs[0] }

// WatchTurns plays a lone snake's turns, for at most that many steps. They may be any bytes: they were
// a real game if, once it is Done, the game's own Replay has the same turns and steps.
func WatchTurns(setup Setup, seed uint64, steps int, turns []byte) *Playback {
	return Replay{setup: setup, seed: seed, steps: steps, logs: [maxSnakes][]byte{turns}}.Watch()
}

// Resume returns the game as it stood at the replay's end, to be played on.
func (r Replay) Resume() *Game { return r.Watch().finish() }

// Watch returns the game at its start, to be shown step by step.
func (r Replay) Watch() *Playback { return r.playOn(Start(r.setup, r.seed)) }

func (r Replay) playOn(g *Game) *Playback {
	p := &Playback{game: g, steps: r.steps, logs: r.logs}
	p.steer()
	return p
}

// Playback plays a Replay.
type Playback struct {
	game  *Game
	steps int
	logs  [maxSnakes][]byte // the turns still to make
}

// Game is the game being shown. Only read it.
func (p *Playback) Game() *Game { return p.game }

// Done reports whether the replay has reached its end.
func (p *Playback) Done() bool { return p.game.steps >= p.steps || p.game.state != Playing }

// Step is [Game.Step] with the recorded turns. It does Nothing once Done.
func (p *Playback) Step() Event {
	if p.Done() {
		return Nothing
	}
	event := p.game.Step()
	p.steer()
	return event
}

func (p *Playback) finish() *Game {
	for !p.Done() {
		p.Step()
	}
	return p.game
}

func (p *Playback) steer() {
	for i := range p.game.snakes {
		p.logs[i] = p.game.snakes[i].follow(p.logs[i])
	}
}

// follow asks for each turn of a log as early as a player could have, and returns those that must wait.
func (s *Snake) follow(log []byte) (rest []byte) {
	for {
		entry, size := binary.Uvarint(log)
		if size <= 0 || entry>>1 != uint64(s.straightSteps()) {
			return log
		}
		d := s.lastHeading().anticlockwise()
		if entry&1 == 1 {
			d = s.lastHeading().clockwise()
		}
		if !s.Turn(d) {
			return log
		}
		log = log[size:]
	}
}
