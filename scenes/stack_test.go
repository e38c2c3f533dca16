package scenes_test

import (
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

func TestInputDuringATransitionGoesToTheNewScene(t *testing.T) {
	p := apptest.New(t)
	var burst []platform.Event
	for _, key := range []platform.Key{input.KeyEnter, input.KeyEscape, input.KeyEnter, input.KeyHome, input.KeyEnter} {
		burst = append(burst, apptest.Keystroke(key, 0)...)
	}
	p.Send(burst...)
	p.Node("Tile 1")
	if p.App.Env().Depth() != 3 {
		t.Fatalf("%d scenes are open, want 3", p.App.Env().Depth())
	}
}

func TestADialogThatOpensBetweenTicksHasItsHeightAtOnce(t *testing.T) {
	p := apptest.New(t)
	p.App.Env().Choose(lang.Literal("Pick"), scenes.Action{Label: lang.Literal("One")}, scenes.Action{Label: lang.Literal("Two")})
	p.App.Step(apptest.Tick)
	if got := p.Node("Two").H; got != ui.Line {
		t.Fatalf("the last row shows %v dp of %v", got, ui.Line)
	}
}

func TestADialogClosesOnceByEveryMeans(t *testing.T) {
	p := apptest.New(t)
	for name, dismiss := range map[string]func(){
		"Esc":         func() { p.Press(input.KeyEscape) },
		"Back":        func() { p.Tap("Back") },
		"its action":  func() { p.Press(input.KeyEnter) },
		"a tap aside": func() { p.TapAt(p.Rect("Note").Move(0, -200).Center()) },
	} {
		closed := 0
		p.App.Env().Show(&scenes.Dialog{
			Title: lang.Literal("Note"), Actions: []scenes.Action{{Label: msg.OK, Look: ui.Primary}}, Closed: func() { closed++ },
		})
		p.Settle()
		dismiss()
		if closed != 1 || !p.App.AtMenu() {
			t.Fatalf("%s: it closed %d times; the screen has:\n%s", name, closed, p)
		}
	}
}

func TestTheFocusReturnsToABoardButOtherwiseStays(t *testing.T) {
	p := apptest.New(t)
	visit := func(name string) {
		t.Helper()
		for range 20 {
			if p.Focused().Name != name {
				p.Press(input.KeyTab)
			}
		}
		p.Press(input.KeyEnter)
		p.Settle()
		p.Press(input.KeyEscape)
		p.Settle()
	}
	visit("Settings")
	if got := p.Focused().Name; got != "Settings" {
		t.Errorf("on the menu, the focus is on %q", got)
	}
	for _, name := range []string{"BoolPool", "Other ways to play", "Together", "Start"} {
		p.Tap(name)
	}
	for _, name := range []string{"More", "How to play"} {
		visit(name)
		if got := p.Focused().Name; got != "Table" {
			t.Errorf("after %s, the focus is on %q", name, got)
		}
	}
}
