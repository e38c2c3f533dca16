package scenes

import (
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

const transition = 0.2 // seconds

type entry struct {
	scene   Scene
	frame   *ui.Frame
	dialog  bool
	fresh   bool    // it has not been laid out
	leaving bool    // it is off the stack, and drawn only until it has faded
	shown   float32 // 0 to 1
}

// Stack is the open screens. Only the top one gets input. A change takes effect
// at once, and the transition catches up.
type Stack struct {
	context  *ui.Context
	entries  []*entry
	updating []*entry
	accent   ui.Accent
}

// Push opens a scene over the others.
func (s *Stack) Push(scene Scene) {
	_, isDialog := scene.(*Dialog)
	e := &entry{scene: scene, frame: ui.NewFrame(s.context, s.accent), dialog: isDialog, fresh: true}
	if !isDialog {
		s.context.EndCelebration()
	}
	if len(s.entries) == 0 {
		e.shown = 1
	} else {
		s.Frame().ReturnToBoard() // so that the arrows steer again when the player comes back
	}
	s.entries = append(s.entries, e)
}

// Pop closes the top scene, unless it is the only one.
func (s *Stack) Pop() {
	if s.Depth() > 1 {
		s.remove(s.top())
	}
}

// PopTo closes every scene above the given one, which must be open.
func (s *Stack) PopTo(scene Scene) {
	for s.Depth() > 1 && s.top().scene != scene {
		s.Pop()
	}
}

// Replace swaps the top scene for another.
func (s *Stack) Replace(scene Scene) {
	s.Pop()
	s.Push(scene)
}

func (s *Stack) remove(e *entry) {
	e.leaving = true
	if !e.dialog {
		s.context.EndCelebration()
	}
	if c, ok := e.scene.(closer); ok {
		c.Close()
	}
}

// Depth returns the number of open scenes.
func (s *Stack) Depth() (depth int) {
	for _, e := range s.entries {
		if !e.leaving {
			depth++
		}
	}
	return depth
}

func (s *Stack) top() *entry {
	i := len(s.entries) - 1
	for s.entries[i].leaving {
		i--
	}
	return s.entries[i]
}

// Frame returns the widgets of the top scene.
func (s *Stack) Frame() *ui.Frame { return s.top().frame }

// Moving reports whether a transition is under way.
func (s *Stack) Moving() bool {
	return slices.ContainsFunc(s.entries, func(e *entry) bool { return e.leaving || e.shown < 1 })
}

// inView returns the entries from the last one that hides all under it.
func (s *Stack) inView() []*entry {
	i := len(s.entries) - 1
	for i > 0 && (s.entries[i].dialog || s.entries[i].shown < 1 || s.entries[i].leaving) {
		i--
	}
	return s.entries[i:]
}

// unusedInput is what a tick's scenes left for the Env.
type unusedInput struct {
	back   bool // on the menu, where there is no scene to close
	pasted string
}

// update runs one tick.
func (s *Stack) update(in *input.Snapshot) (unused unusedInput) {
	if s.top().fresh {
		s.layOut() // it was pushed between ticks
	}
	top := s.top()
	s.updating = append(s.updating[:0], s.inView()...) // scenes may change the stack meanwhile
	for _, e := range s.updating {
		if e == top {
			e.update(in)
		} else {
			e.update(nil)
		}
	}
	clear(s.updating)
	unused.pasted = top.frame.In.Pasted
	switch {
	case top.frame.In.Action != input.Back || top != s.top():
	case s.Depth() == 1:
		unused.back = true
	default:
		s.context.Play(assets.SoundBack)
		s.Pop()
	}
	s.fade()
	if s.top() != top || s.top().fresh {
		s.layOut()
	}
	return unused
}

// layOut readies scenes that have just come into view. It takes two passes,
// since a dialog learns its height in the first.
func (s *Stack) layOut() {
	dt := s.context.Dt
	s.context.Dt = 0
	for pass := 0; pass < 2 || s.top().fresh; pass++ {
		for _, e := range slices.Clone(s.inView()) {
			if e == s.top() {
				e.update(&input.Snapshot{})
			} else {
				e.update(nil)
			}
		}
	}
	s.context.Dt = dt
}

func (e *entry) update(in *input.Snapshot) {
	if e.leaving {
		return
	}
	e.fresh = false
	e.frame.Begin(in)
	e.scene.Update(e.frame)
	e.frame.End()
}

func (s *Stack) fade() {
	step := s.context.Dt / transition
	if s.context.ReducedMotion {
		step = 1
	}
	for _, e := range s.entries {
		if e.leaving {
			e.shown -= step
		} else {
			e.shown = min(1, e.shown+step)
		}
	}
	s.entries = slices.DeleteFunc(s.entries, func(e *entry) bool { return e.leaving && (e.shown <= 0 || e.fresh) })
}

// Draw paints the scenes that are in view.
func (s *Stack) Draw(c *paint.Canvas) {
	saved, screen := c.Save(), s.context.Screen
	for i, e := range s.inView() {
		shown := ui.EaseOut(e.shown)
		if i == 0 {
			shown = 1
		}
		c.Cover()
		c.Fade(shown)
		if e.dialog {
			c.Fill(screen, e.scene.(*Dialog).scrim())
			c.Translate(geom.Pt(0, ui.Large*(1-shown)))
		} else {
			c.Fill(screen, e.frame.Theme.Paper)
			c.Translate(geom.Pt(ui.SlideDistance*(1-shown), 0))
		}
		placed := c.Save()
		e.scene.Draw(e.frame, c)
		c.Restore(placed)
		e.frame.Draw(c)
		c.Restore(saved)
		if !e.dialog {
			c.Fade(shown)
			s.context.DrawConfetti(c) // under any dialog, whose words it would hide
		}
		c.Restore(saved)
	}
}
