package tableview

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// restAfter is how many times the targets blink after the last input. Then they
// hold still, so that the screen need not be drawn.
const restAfter = 12

// Table is a table in motion. It catches up with the positions that it is given.
type Table struct {
	// Preview is the whole of the shot that is being aimed, or nil.
	Preview *coach.Preview
	Cast    Cast
	Silent  bool
	// Speed is how many times faster than life a shot runs; 0 is 1.
	Speed float32
	// Aim is where the shooter looks, or 0.
	Aim pool.Direction
	// Offers are the corners to choose from, and Picked those that stand out.
	Offers, Picked pool.Corners

	picture
	pos     pool.Position
	from    [2]geom.Point // where a glide to pos began
	glide   float32
	shot    shot
	effects effects
}

// Position returns what is shown. During a shot its points and targets keep step with the motion.
func (t *Table) Position() *pool.Position { return &t.pos }

// Show glides to a position, and stops any shot.
func (t *Table) Show(pos pool.Position) {
	if t.person == 0 {
		t.picture, t.pos, t.glide = pictureOf(&pos), pos, 1
	}
	if pos.People != t.pos.People || t.glide < 1 {
		t.shot.trail, t.glide = false, 0
	}
	t.pos, t.shot.running = pos, false
	winner, won := pos.Result.Winner()
	for who := range t.people {
		p := &t.people[who]
		t.from[who] = p.at
		switch {
		case won && pool.Player(who) == winner:
			p.feel(Glad, 0)
		case won:
			p.feel(Sad, 0)
		case p.moodLeft == 0:
			p.feel(Calm, 0)
		}
	}
	t.wake()
}

// Rewind is Show for another try from the same place. The trail of the last shot stays, to aim by.
func (t *Table) Rewind(pos pool.Position) {
	trail := t.shot.trail
	t.Show(pos)
	t.shot.trail = trail
}

// Settled reports whether the people stand where the position has them.
func (t *Table) Settled() bool { return !t.shot.running && t.glide == 1 }

func (t *Table) wake() { t.blinks += restAfter - geom.Floor(t.blinks) }

// Update moves everything on, and reports whether a shot has just come to rest.
func (t *Table) Update(f *ui.Frame) (landed bool) {
	if in := &f.In; in.Key != "" || in.Pointer.Down || in.Pointer.Delta != (geom.Point{}) {
		t.wake()
	}
	t.blinks = max(0, t.blinks-f.Dt/1.1)
	if f.ReducedMotion {
		t.blinks = 0
	}
	if t.shot.running {
		landed = t.roll(f)
	} else {
		f.Advance(&t.glide, 0.4)
		for who := range t.people {
			t.people[who].at = t.from[who].Lerp(units(t.pos.People[who]), ui.EaseInOut(t.glide))
		}
	}
	f.Chase(&t.person, float32(t.pos.Table.Person), 0.2)
	f.Chase(&t.target, float32(t.pos.Table.Target), 0.2)
	t.effects.update(f)
	t.updatePeople(f)
	t.updateTargets(f)
	return landed
}

func (t *Table) updatePeople(f *ui.Frame) {
	winner, won := t.pos.Result.Winner()
	for i := range t.people {
		p, who := &t.people[i], pool.Player(i)
		p.update(f)
		toShoot := who == t.pos.Shooter && t.pos.Result == pool.UnderWay && !t.shot.running
		gaze := geom.Polar(1, t.people[who.Other()].at.Sub(p.at).Angle())
		if toShoot && t.Aim != 0 {
			gaze = heading(float32(t.Aim))
		}
		f.Chase(&p.gaze.X, gaze.X, 0.2)
		f.Chase(&p.gaze.Y, gaze.Y, 0.2)
		f.Chase(&p.lit, ui.OneIf(toShoot), 0.25)
		grow(f, &p.crown, won && who == winner)
	}
}

func (t *Table) updateTargets(f *ui.Frame) {
	for corner := range pool.CornerCount {
		target := &t.targets[corner]
		grow(f, &target.shown, t.pos.Targets.Has(corner))
		f.Chase(&target.offered, ui.OneIf(t.Offers.Has(corner)), 0.25)
		f.Chase(&target.picked, ui.OneIf(t.Picked.Has(corner)), 0.15)
		fade(f, &target.burst, 0.7)
	}
}

// grow pops a thing in slowly enough for an overshoot, and shrinks it away quickly.
func grow(f *ui.Frame, share *float32, wanted bool) {
	if wanted {
		f.Advance(share, 0.35)
	} else {
		f.Chase(share, 0, 0.12)
	}
}

// Draw paints the table as large as fits in r.
func (t *Table) Draw(c *paint.Canvas, dress Dress, r geom.Rect) View {
	v := Fit(r, &t.pos.Table)
	defer c.Restore(c.Save())
	c.Translate(t.effects.jolt(v))
	v.drawTable(c, dress)
	t.shot.drawTrail(c, v, t.Cast)
	if t.Preview != nil && t.Settled() {
		t.Cast.drawPreview(c, v, &t.pos, t.Preview)
	}
	t.draw(c, v, &t.pos.Table, t.Cast)
	t.effects.draw(c, v)
	return v
}
