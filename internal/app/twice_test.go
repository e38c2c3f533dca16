package app_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

// route is the names of the buttons that lead from the menu to a screen.
type route []string

// crawler visits every screen that buttons lead to, each time in a new copy of the game.
type crawler struct {
	t       *testing.T
	saves   map[string][]byte
	visited map[string]bool
	tried   map[string]bool
	last    *apptest.Player // the copy of the game that is in use
}

// TestPressingAnyButtonTwiceActsOnce double-taps, and presses Enter twice on,
// every button that can be reached by buttons, with saves and without. The
// games' own tests do so for the screens that only play leads to.
func TestPressingAnyButtonTwiceActsOnce(t *testing.T) {
	depth := 5
	if os.Getenv("RECREO_SOAK") != "" {
		depth = 12
	}
	c := crawler{t: t, visited: map[string]bool{}, tried: map[string]bool{}}
	for _, saves := range []map[string][]byte{nil, releasedSaves(t)} {
		c.saves = saves
		c.visited = map[string]bool{}
		for queue := []route{nil}; len(queue) > 0 && len(queue[0]) < depth; queue = queue[1:] {
			queue = append(queue, c.visit(queue[0])...)
		}
	}
	t.Logf("%d buttons", len(c.tried))
	if len(c.tried) < 200 {
		t.Errorf("only %d buttons were found", len(c.tried))
	}
}

// visit tries the buttons of one screen, and returns the routes to new screens.
func (c *crawler) visit(r route) (further []route) {
	p, ok := c.follow(r)
	if !ok {
		return nil
	}
	screen := kindOfScreen(p)
	for _, name := range buttonKinds(p) {
		next := append(slices.Clone(r), name)
		if button := screen + " / " + withoutDigits(name); !c.tried[button] {
			c.tried[button] = true
			c.check(next, "a double tap", tapper)
			c.check(next, "a second Enter", enterer)
		}
		if p, ok := c.follow(next); ok && !isWorking(p) && !c.visited[kindOfScreen(p)] {
			c.visited[kindOfScreen(p)] = true
			further = append(further, next)
		}
	}
	return further
}

// follow reports false if a button is missing, as when it depends on how far a background job has got.
func (c *crawler) follow(r route) (*apptest.Player, bool) {
	if c.last != nil {
		c.last.CloseScenes()
	}
	machine := fake.New()
	machine.SetConditions(platform.Conditions{ReducedMotion: true})
	for name, data := range c.saves {
		machine.Storage.Set(name, data)
	}
	p := apptest.Start(forgetful{c.t}, machine, 1, app.Config{})
	p.SkipPainting = true
	c.last = p
	for _, name := range r {
		if !canPress(p, name) {
			return nil, false
		}
		p.Send(platform.Event{Kind: platform.Activate, Widget: p.Node(name).ID})
		p.Settle()
	}
	return p, true
}

// forgetful keeps no clean-up, which would keep thousands of games in memory.
type forgetful struct{ testing.TB }

func (forgetful) Cleanup(func()) {}

func canPress(p *apptest.Player, name string) bool { return p.Has(name) && !p.Node(name).Disabled }

// isWorking reports whether the screen waits for a job, so that what comes next depends on timing.
func isWorking(p *apptest.Player) bool {
	return p.Has("Cancel") && slices.ContainsFunc(p.Machine.Nodes(), func(n platform.Node) bool { return n.Role == platform.RoleProgress })
}

// presser gets ready to press a button, and returns the events of one press.
type presser func(p *apptest.Player, name string) []platform.Event

func tapper(p *apptest.Player, name string) []platform.Event {
	at := p.Aim(name)
	return []platform.Event{{Kind: platform.PointerDown, X: at.X, Y: at.Y}, {Kind: platform.PointerUp, X: at.X, Y: at.Y}}
}

func enterer(p *apptest.Player, name string) []platform.Event {
	p.Send(platform.Event{Kind: platform.Focus, Widget: p.Node(name).ID})
	return apptest.Keystroke(input.KeyEnter, 0)
}

func (c *crawler) check(r route, what string, press presser) {
	// A scene's own job, such as a hint, also changes the screen if it happens to end
	// during the second press, but not three times in a row.
	for range 3 {
		if !c.actsTwice(r, press) {
			return
		}
	}
	c.t.Errorf("%s on %q acts on what comes next", what, []string(r))
}

func (c *crawler) actsTwice(r route, press presser) bool {
	name := r[len(r)-1]
	p, ok := c.follow(r[:len(r)-1])
	if !ok || isWorking(p) || !canPress(p, name) {
		return false
	}
	events := press(p, name)
	if !canPress(p, name) {
		return false // Something that plays by itself has just ended.
	}
	button, frame := p.Node(name), p.App.Env().Frame()
	p.Send(events...)
	p.Wait(apptest.SecondTapDelay)
	p.FinishRequests() // A late answer would look like the effect of the second press.
	if frame == p.App.Env().Frame() && isStillThere(p, button) {
		return false // It is a button that may be pressed again.
	}
	before := state(p)
	p.Machine.Send(events...)
	p.App.Step(0)
	p.App.Step(0)
	return state(p) != before
}

func isStillThere(p *apptest.Player, button platform.Node) bool {
	centre := geom.Pt(button.X+button.W/2, button.Y+button.H/2)
	return slices.ContainsFunc(p.Machine.Nodes(), func(n platform.Node) bool {
		return n.ID == button.ID && apptest.RectOf(n).Contains(centre)
	})
}

// state is all that a press could change.
func state(p *apptest.Player) string {
	var all strings.Builder
	for _, n := range p.Machine.Nodes() {
		fmt.Fprintln(&all, n.Name, n.Value, n.Checked, n.Focused)
	}
	fmt.Fprintln(&all, len(p.Machine.Announcements()), p.App.Env().Busy())
	return all.String()
}

// buttonKinds returns the names of the controls, with only the first of those that differ by a number.
func buttonKinds(p *apptest.Player) (names []string) {
	seen := map[string]bool{}
	for _, n := range p.Machine.Nodes() {
		if kind := withoutDigits(n.Name); apptest.Interactive(n.Role) && !n.Disabled && !seen[kind] {
			seen[kind] = true
			names = append(names, n.Name)
		}
	}
	return names
}

// kindOfScreen is the same for screens that offer the same controls.
func kindOfScreen(p *apptest.Player) string {
	kinds := map[string]bool{}
	for _, n := range p.Machine.Nodes() {
		if apptest.Interactive(n.Role) && !strings.HasPrefix(n.Name, "Undo: ") {
			kinds[withoutDigits(n.Name)] = true
		}
	}
	if p.Machine.Language() != "en" {
		return "a translation"
	}
	return strings.Join(slices.Sorted(maps.Keys(kinds)), "|")
}

func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, text)
}
