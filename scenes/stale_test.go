package scenes_test

import (
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

// counter has one button, and counts all the input that reaches it.
type counter struct {
	scenes.WidgetsOnly
	button                 ui.Button
	onPress                func(f *ui.Frame)
	presses, drags, arrows int
}

var counterButton = geom.Rect{X: 100, Y: 100, W: 100, H: 100}

func (c *counter) Update(f *ui.Frame) {
	if c.button.Label != "" && f.Button(counterButton, c.button) {
		c.presses++
		c.onPress(f)
	}
	if f.In.Pointer.Released && f.In.Pointer.Dragged {
		c.drags++
	}
	if f.In.Key == "KeyW" {
		c.arrows++
	}
}

func newCounter() *counter {
	return &counter{button: ui.Button{Label: "Go"}, onPress: func(*ui.Frame) {}}
}

func openCounter(t *testing.T) (*apptest.Player, *counter) {
	p, c := apptest.New(t), newCounter()
	p.App.Env().Push(c)
	p.Settle()
	return p, c
}

var waysToPress = map[string]func(*apptest.Player){
	"tap":   func(p *apptest.Player) { p.TapBlindly(counterButton.Center()) },
	"Enter": func(p *apptest.Player) { p.Chord(0, input.KeyEnter) },
}

func TestFastPressesOnOneButtonAllCount(t *testing.T) {
	for way, press := range waysToPress {
		p, c := openCounter(t)
		c.button.ID = "hint"
		p.Send()
		c.onPress = func(*ui.Frame) { c.button.Label += "!" }
		for range 10 {
			press(p)
		}
		if c.presses != 10 {
			t.Errorf("%s: %d of 10 presses counted", way, c.presses)
		}
	}
}

func TestASecondPressNeverLandsOnWhatReplacedTheButton(t *testing.T) {
	changes := map[string]func(*scenes.Env, *ui.Frame, *counter) (next *counter){
		"a new scene": func(env *scenes.Env, _ *ui.Frame, _ *counter) *counter {
			next := newCounter()
			env.Push(next)
			return next
		},
		"another button": func(_ *scenes.Env, _ *ui.Frame, c *counter) *counter {
			c.button.Label = "Delete"
			return c
		},
		"a new level": func(_ *scenes.Env, f *ui.Frame, c *counter) *counter {
			f.ScreenChanged()
			return c
		},
	}
	for way, press := range waysToPress {
		for what, change := range changes {
			p, c := openCounter(t)
			var next *counter
			c.onPress = func(f *ui.Frame) {
				c.onPress = func(*ui.Frame) {}
				next = change(p.App.Env(), f, c)
			}
			press(p)
			before := next.presses
			p.Wait(apptest.SecondTapDelay)
			press(p)
			if next.presses != before {
				t.Errorf("a second %s acted on %s", way, what)
			}
			p.Wait(apptest.SecondTapDelay)
			press(p)
			if next.presses != before+1 {
				t.Errorf("a later %s did not reach %s", way, what)
			}
		}
	}
}

// The first frames of a new screen are the slowest, so its second tap is read long after it was made.
func TestASecondPressThatWaitedForSlowFramesIsStillDropped(t *testing.T) {
	const slowFrame = 0.25 // seconds
	at := counterButton.Center()
	for way, events := range map[string][]platform.Event{
		"tap":   {{Kind: platform.PointerDown, X: at.X, Y: at.Y}, {Kind: platform.PointerUp, X: at.X, Y: at.Y}},
		"Enter": apptest.Keystroke(input.KeyEnter, 0),
	} {
		p, first := openCounter(t)
		next := newCounter()
		first.onPress = func(*ui.Frame) { p.App.Env().Push(next) }
		for _, want := range []int{0, 0, 1} { // the press, its double, and one that is meant
			p.Machine.Send(events...)
			p.App.Step(slowFrame)
			if next.presses != want {
				t.Fatalf("%s: the new screen has had %d presses, want %d", way, next.presses, want)
			}
			p.App.Step(slowFrame)
		}
	}
}

func TestABurstOfTapsEndsWithItsButton(t *testing.T) {
	p, c := openCounter(t)
	c.onPress = func(*ui.Frame) {
		if c.presses == 4 {
			c.button.Label = "Next level"
		}
	}
	for range 12 {
		p.TapBlindly(counterButton.Center())
		p.Wait(0.5)
	}
	if c.presses != 4 {
		t.Fatalf("%d taps ran on", c.presses-4)
	}
	p.Wait(0.5)
	p.TapBlindly(counterButton.Center())
	if c.presses != 5 {
		t.Fatal("a tap after a pause was dropped")
	}
}

func TestAChangeOfScreenEndsADragAndAHeldKey(t *testing.T) {
	p, c := openCounter(t)
	p.Finger(platform.PointerDown, 0, geom.Pt(50, 400))
	p.Send(platform.Event{Kind: platform.KeyDown, Key: "KeyW"})
	p.App.Env().Frame().ScreenChanged()
	p.Wait(1)
	p.Finger(platform.PointerUp, 0, geom.Pt(250, 400))
	if c.drags != 0 || c.arrows != 1 {
		t.Fatalf("the scene got %d drags and %d key presses, want 0 and 1", c.drags, c.arrows)
	}
	p.Drag(geom.Pt(50, 400), geom.Pt(250, 400))
	p.Send(platform.Event{Kind: platform.KeyDown, Key: "KeyW"})
	p.Wait(1)
	if c.drags != 1 || c.arrows < 5 {
		t.Fatalf("new input gave %d drags and %d key presses", c.drags, c.arrows)
	}
}
