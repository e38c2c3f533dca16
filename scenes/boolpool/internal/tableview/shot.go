package tableview

import (
	"cmp"
	"time"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const (
	longestShot = 6 * time.Second // a table with hardly any friction is shown faster
	crawl       = 12 * pool.Unit  // the slow end of a shot, which is shown three times as fast
	trailDots   = 48
)

// shot is the last shot that was run.
type shot struct {
	path     pool.Path
	running  bool
	skipping bool
	elapsed  time.Duration
	pace     float32
	spent    pool.Fixed
	heard    int  // events so far
	trail    bool // its dots are still on the cloth
}

// Run starts a shot. When it lands, the table shows its outcome before any target returns.
func (t *Table) Run(f *ui.Frame, from pool.Position, played pool.Shot) {
	t.Show(from)
	s := &t.shot
	t.glide = 1
	s.path.Trace(&t.pos, played)
	s.running, s.skipping, s.elapsed, s.spent, s.heard, s.trail = true, false, 0, 0, 0, true
	s.pace = max(1, float32(s.path.Duration())/float32(longestShot))
	t.sound(f, assets.SoundShoot, float32(played.Power)/pool.Powers)
}

// Running reports whether a shot is under way.
func (t *Table) Running() bool { return t.shot.running }

// Skip makes the shot land on the next Update.
func (t *Table) Skip() { t.shot.skipping = true }

func (t *Table) sound(f *ui.Frame, effect assets.Sound, force float32) {
	if !t.Silent && !t.shot.skipping {
		f.Sound(effect, 0.12+0.88*force, 0.8+0.4*force)
	}
}

func (t *Table) roll(f *ui.Frame) (landed bool) {
	s := &t.shot
	pace := s.pace * cmp.Or(t.Speed, 1)
	if s.path.Reach()-s.spent < crawl {
		pace *= 3
	}
	s.elapsed += time.Duration(f.Dt * pace * float32(time.Second))
	s.spent = s.path.ReachAt(s.elapsed)
	if s.skipping {
		s.spent = s.path.Reach()
	}
	t.pos.People = s.path.At(s.spent)
	for who := range t.people {
		t.people[who].at = units(t.pos.People[who])
		t.from[who] = t.people[who].at
	}
	var sounded [pool.Touch + 1]bool // Many contacts in one frame make one sound of each kind.
	for events := s.path.Events(); s.heard < len(events) && events[s.heard].Reach <= s.spent; s.heard++ {
		event := &events[s.heard]
		if event.Kind == pool.Touch {
			t.touch(f, event)
		} else if !sounded[event.Kind] && !s.skipping {
			t.impact(f, event)
		}
		sounded[event.Kind] = true
	}
	s.running = s.spent < s.path.Reach()
	if !s.running {
		t.pos.People = s.path.Outcome().People
	}
	return !s.running
}

// impact makes a contact as loud, as bright and as rough as it is hard.
func (t *Table) impact(f *ui.Frame, event *pool.Event) {
	force, at := min(1, float32(event.Force)/100), units(event.At)
	t.people[event.Who].bump(at, force)
	effect := assets.SoundCushion
	if event.Kind == pool.Collision {
		effect = assets.SoundClack
		t.people[event.Who.Other()].bump(at, force)
	}
	t.effects.strike(at, t.people[event.Who].normal, force, event.Kind == pool.Collision)
	t.sound(f, effect, force)
	if force > hardImpact && !t.Silent {
		f.Buzz()
	}
}

func (t *Table) touch(f *ui.Frame, event *pool.Event) {
	scored := event.Who == t.pos.Shooter
	t.pos.Targets &^= pool.Corners(0).With(event.Corner)
	t.targets[event.Corner] = target{burst: 1, scored: scored}
	effect, mood := assets.SoundVanish, Sad
	if scored {
		t.pos.Scores[event.Who]++
		effect, mood = assets.SoundScore, Glad
	}
	t.people[t.pos.Shooter].feel(mood, 1.8)
	if !t.Silent {
		f.Play(effect)
		f.Buzz()
	}
}

// drawTrail dots the way that each person came, until they are moved again.
func (s *shot) drawTrail(c *paint.Canvas, v View, cast Cast) {
	if !s.trail {
		return
	}
	gap := max(24*pool.Unit, s.path.Reach()/trailDots)
	last := s.path.At(0)
	for reach := gap; reach <= s.spent; reach += gap {
		people := s.path.At(reach)
		for who, at := range people {
			if at != last[who] {
				c.Circle(v.At(at), max(1.2, v.rail*0.15), cast.look(pool.Player(who)).Skin.Alpha(0.45+0.5*float32(reach)/float32(s.spent)))
			}
		}
		last = people
	}
}
