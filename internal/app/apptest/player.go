// Package apptest plays the whole game in a test, with no window, through the
// same events that a device sends and the same widget list that a screen reader gets.
package apptest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

// Tick is the length of a frame, in seconds.
const Tick = 1.0 / 60

// Player plays one copy of the game, in English on a 360 by 640 phone.
type Player struct {
	Machine *fake.Machine
	App     *app.App
	// SkipPainting halves the time of a test that starts thousands of games.
	SkipPainting bool

	t             testing.TB
	seeds         *rand.Rand
	now           time.Time
	width, height float32
}

// New starts the game at its menu, on a new machine.
func New(t testing.TB) *Player { return Start(t, fake.New(), 1, app.Config{}) }

// Start starts the game on a machine; seed decides every seed that the game draws.
func Start(t testing.TB, machine *fake.Machine, seed uint64, config app.Config) *Player {
	p := &Player{
		Machine: machine, t: t, seeds: rand.New(rand.NewPCG(seed, 0)),
		now: time.Date(2030, time.March, 14, 10, 0, 0, 0, time.UTC), width: 360, height: 640,
	}
	p.launch(config)
	t.Cleanup(p.CloseScenes)
	return p
}

func (p *Player) launch(config app.Config) {
	config.Platform, config.Silent, config.Version = p.Machine.Platform(), true, "1.0.0"
	config.Seed, config.Now = p.seeds.Uint64, func() time.Time { return p.now }
	p.App = app.New(config)
	p.Resize(p.width, p.height)
	p.App.Env().UI.MissingArg = func(message lang.Message, placeholder string) {
		p.t.Errorf("%s was printed with no argument for {%s}", message, placeholder)
	}
}

// CloseScenes goes back to the menu, which ends the jobs that the scenes are running.
func (p *Player) CloseScenes() {
	for env := p.App.Env(); env.Depth() > 1; {
		env.Pop()
	}
}

// Restart quits as a closed window does, and starts again on the same storage.
func (p *Player) Restart() {
	p.App.Suspend()
	saved := p.Machine.Storage.Values()
	address := p.App.Env().Platform.Device.Features().Address
	p.CloseScenes()
	p.Machine = fake.New()
	p.Machine.SetAddress(address)
	for name, data := range saved {
		p.Machine.Storage.Set(name, data)
	}
	p.launch(app.Config{})
}

// SetClock sets the date, the time and the zone. The game hears of it on its next tick.
func (p *Player) SetClock(now time.Time) { p.now = now }

// Resize changes the window. No time passes.
func (p *Player) Resize(width, height float32) {
	p.width, p.height = width, height
	p.App.Resize(width, height, 1)
	p.layOut()
}

// layOut runs the ticks that a layout needs to take in its own measurements.
func (p *Player) layOut() {
	for range 3 {
		p.App.Step(0)
	}
}

// Send delivers events, and runs one frame.
func (p *Player) Send(events ...platform.Event) {
	p.Machine.Send(events...)
	p.now = p.now.Add(time.Second / 60)
	p.App.Step(Tick)
	p.App.Step(0) // widgets declared before a change show it on the next tick
	if !p.SkipPainting {
		p.App.Paint()
	}
}

// Wait lets that many seconds of the game's time pass.
func (p *Player) Wait(seconds float32) {
	for range int(seconds/Tick + 0.5) {
		p.Send()
	}
}

// Until runs frames, and gives background jobs real time, until done is true.
func (p *Player) Until(what string, done func() bool) {
	p.t.Helper()
	p.repeat(func() { p.Send() }, what, done)
}

// repeat calls step until done is true, and fails the test if that never happens.
func (p *Player) repeat(step func(), what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); step() {
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s; the screen has:\n%s", what, p)
		}
		time.Sleep(100 * time.Microsecond)
	}
}

// Settle waits for transitions and background jobs, such as a copy or a file picker.
func (p *Player) Settle() {
	p.t.Helper()
	p.Until("the screen to settle", func() bool { return !p.App.Env().Moving() && !p.App.Env().Busy() })
	p.Send()
}

// FinishRequests waits for a paste or a file picker while the game's time stands still.
func (p *Player) FinishRequests() {
	p.t.Helper()
	p.repeat(func() { p.App.Step(0) }, "a paste or a file picker", func() bool { return !p.App.Env().Busy() })
	p.App.Step(0) // widgets declared before a change show it on the next tick
}

// Await waits for a widget, and returns it.
func (p *Player) Await(name string) platform.Node {
	p.t.Helper()
	p.Until(name, func() bool { return p.Has(name) })
	return p.Node(name)
}

// AwaitNews waits for an announcement, as of a toast or a result, that holds the text.
func (p *Player) AwaitNews(text string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("the announcement %q", text), func() bool { return p.Heard(text) })
}

// Heard reports whether any announcement so far holds the text.
func (p *Player) Heard(text string) bool {
	return slices.ContainsFunc(p.Machine.Announcements(), func(said string) bool { return strings.Contains(said, text) })
}

// Interactive reports whether a widget of that role can be operated.
func Interactive(role platform.Role) bool {
	return role != platform.RoleText && role != platform.RoleHeading && role != platform.RoleImage && role != platform.RoleProgress
}

// find prefers a whole name to the start of one, and a control to a label.
func (p *Player) find(name string) (found platform.Node, ok bool) {
	best := 0
	for _, node := range p.Machine.Nodes() {
		score := 0
		if strings.HasPrefix(node.Name, name) {
			score = 1
			if Interactive(node.Role) {
				score++
			}
			if node.Name == name {
				score += 2
			}
		}
		if score > best {
			found, best = node, score
		}
	}
	return found, best > 0
}

// Has reports whether there is a widget with that name, or a name that starts so.
func (p *Player) Has(name string) bool {
	_, ok := p.find(name)
	return ok
}

// Node returns the widget that Has finds, and fails the test if there is none.
func (p *Player) Node(name string) platform.Node {
	p.t.Helper()
	node, ok := p.find(name)
	if !ok {
		p.t.Fatalf("no widget is named %q; the screen has:\n%s", name, p)
	}
	return node
}

// Rect returns where a widget is.
func (p *Player) Rect(name string) geom.Rect {
	p.t.Helper()
	return RectOf(p.Node(name))
}

// RectOf returns where a widget is, for one that its name does not single out.
func RectOf(node platform.Node) geom.Rect {
	return geom.Rect{X: node.X, Y: node.Y, W: node.W, H: node.H}
}

// Expect fails the test unless the widget has that value.
func (p *Player) Expect(name, value string) {
	p.t.Helper()
	if got := p.Node(name).Value; got != value {
		p.t.Fatalf("%s is %q, want %q; the screen has:\n%s", name, got, value, p)
	}
}

// Focused returns the widget that has the focus, if any.
func (p *Player) Focused() platform.Node {
	for _, node := range p.Machine.Nodes() {
		if node.Focused {
			return node
		}
	}
	return platform.Node{}
}

// String lists the widgets and the latest announcements.
func (p *Player) String() string {
	var list strings.Builder
	for _, node := range p.Machine.Nodes() {
		fmt.Fprintf(&list, "\t%s %q %.80q\n", node.Role, node.Name, node.Value)
	}
	said := p.Machine.Announcements()
	fmt.Fprintf(&list, "\tannounced: %q", said[max(0, len(said)-3):])
	return list.String()
}
