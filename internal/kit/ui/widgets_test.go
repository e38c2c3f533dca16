package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
)

type bench struct {
	scenes.WidgetsOnly
	declare func(f *ui.Frame, body geom.Rect)
}

func (b *bench) Update(f *ui.Frame) {
	_, body := f.Page(ui.Page)
	b.declare(f, body)
}

// show opens a screen with Back and the given widgets.
func show(t *testing.T, declare func(f *ui.Frame, body geom.Rect)) *apptest.Player {
	p := apptest.New(t)
	p.App.Env().Push(&bench{declare: declare})
	p.Settle()
	return p
}

func TestAButtonFiresOnceByEveryMeans(t *testing.T) {
	presses := 0
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		if f.Button(body.CutTop(ui.Line, 0), ui.Button{Label: "Go", Default: true}) {
			presses++
		}
	})
	at := p.Rect("Go").Center()
	for _, means := range []struct {
		name  string
		do    func()
		fires int
	}{
		{"touch", func() { p.TapAt(at) }, 1},
		{"mouse", func() {
			p.Finger(platform.PointerDown, platform.Mouse, at)
			p.Finger(platform.PointerUp, platform.Mouse, at)
		}, 1},
		{"Enter", func() { p.Press(input.KeyEnter) }, 1},
		{"Space", func() { p.Press(input.KeySpace) }, 1},
		{"gamepad", func() { p.Press(input.PadA) }, 1},
		{"screen reader", func() { p.Send(platform.Event{Kind: platform.Activate, Widget: p.Node("Go").ID}) }, 1},
		{"sliding off", func() { p.Drag(at, geom.Pt(at.X, 400)) }, 0},
		{"sliding on", func() { p.Drag(geom.Pt(at.X, 400), at) }, 0},
		{"a cancelled touch", func() {
			p.Finger(platform.PointerDown, 0, at)
			p.Finger(platform.PointerCancel, 0, at)
		}, 0},
	} {
		presses = 0
		means.do()
		if presses != means.fires {
			t.Errorf("%s: it fired %d times, want %d", means.name, presses, means.fires)
		}
	}
}

func showList(t *testing.T, pressed *[]int) *apptest.Player {
	var scroll ui.Scroll
	return show(t, func(f *ui.Frame, body geom.Rect) {
		list := f.List(&scroll, body, 2000, 1, ui.Line, ui.Small)
		for i := list.First; i < list.Last; i++ {
			if f.Row(list.Item(i), ui.Row{Title: fmt.Sprint("Row ", i)}) {
				*pressed = append(*pressed, i)
			}
		}
		list.End()
	})
}

func topRow(p *apptest.Player) (row int) {
	for _, node := range p.Machine.Nodes() {
		if _, err := fmt.Sscanf(node.Name, "Row %d", &row); err == nil && node.H > 0 {
			break
		}
	}
	return row
}

func TestAFlungListGlidesOnUntilItIsCaught(t *testing.T) {
	var pressed []int
	p := showList(t, &pressed)
	p.Drag(geom.Pt(100, 500), geom.Pt(100, 200))
	released := topRow(p)
	p.Wait(0.2)
	p.TapAt(geom.Pt(100, 300))
	caught := topRow(p)
	p.Wait(2)
	if released < 4 || caught <= released || topRow(p) != caught || len(pressed) > 0 {
		t.Fatalf("rows at the top: %d, %d, %d; pressed: %v", released, caught, topRow(p), pressed)
	}
	if n := len(p.Machine.Nodes()); n > 20 {
		t.Fatalf("%d widgets are declared for a screenful", n)
	}
}

func TestKeysAndTheWheelGoThroughALongList(t *testing.T) {
	var pressed []int
	p := showList(t, &pressed)
	for range 40 {
		p.Press(input.KeyDown)
		p.Wait(0.05)
	}
	p.Wait(0.5)
	p.Press(input.KeyEnter)
	if !slices.Equal(pressed, []int{40}) || p.Focused().H != ui.Line {
		t.Fatalf("pressed %v, with the focus on %+v", pressed, p.Focused())
	}
	p.Press(input.KeyEnd)
	p.Wait(1)
	p.Node("Row 1999")
	end := topRow(p)
	p.Send(platform.Event{Kind: platform.PointerMove, Pointer: platform.Mouse, X: 100, Y: 300}, platform.Event{Kind: platform.Wheel, Y: -560})
	p.Wait(1)
	if topRow(p) != end-10 {
		t.Fatalf("the wheel went from row %d to %d", end, topRow(p))
	}
}

func TestArrowsEnterAListFromAboveAndFromBelow(t *testing.T) {
	var scroll ui.Scroll
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		f.Button(body.CutBottom(ui.Line, ui.Small), ui.Button{Label: "Foot", Default: true})
		column := f.Column(&scroll, body)
		f.Button(column.Next(ui.Line), ui.Button{Label: "Inside"})
		column.End()
	})
	var path []string
	for _, key := range []platform.Key{input.PadUp, input.PadUp, input.PadUp, input.PadDown, input.PadDown} {
		p.Press(key)
		path = append(path, p.Focused().Name)
	}
	if want := []string{"Foot", "Inside", "Back", "Inside", "Foot"}; !slices.Equal(path, want) {
		t.Fatalf("the focus went %v, want %v", path, want)
	}
}

func TestRightKeepsToItsRow(t *testing.T) {
	for _, gap := range []float32{0, ui.Small} {
		p := show(t, func(f *ui.Frame, body geom.Rect) {
			above, row := body.CutTop(ui.Line, gap), body.CutTop(ui.Line, 0)
			for i, label := range []string{"One", "Two", "Three"} {
				f.Button(above.Column(i, 3, 0), ui.Button{Label: label})
			}
			f.Button(row.CutLeft(row.W*0.45, 0), ui.Button{Label: "Left", Default: true})
			f.Button(row.CutRight(row.W/2, 0), ui.Button{Label: "Right"})
		})
		p.Press(input.PadRight, input.PadRight) // the first only shows the focus
		if got := p.Focused().Name; got != "Right" {
			t.Errorf("with rows %v apart, the focus went to %s", gap, got)
		}
	}
}

func TestTheKeypadLeavesAQuestionInView(t *testing.T) {
	var field ui.Field
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		body.CutTop(body.H/3, 0)
		f.Field(body.CutTop(ui.Line, 0), ui.TextField{Name: "Answer", Numeric: true}, &field)
	})
	asked := p.Rect("Answer")
	p.Press(input.PadDown, input.PadA)
	if key := p.Rect("1"); key.Y < asked.Bottom() {
		t.Errorf("the keypad's first key is at %v, and its field at %v", key, asked)
	}
	if p.Has("Space") {
		t.Error("a keypad of digits has a space")
	}
}

func TestARestingFingerDoesNotKeepEnterStale(t *testing.T) {
	presses := 0
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		if f.Button(body.CutTop(ui.Line, ui.Small), ui.Button{Label: "Next", Default: true}) {
			presses++
		}
		f.Button(body.CutTop(ui.Line, 0), ui.Button{Label: "Other"})
	})
	p.Finger(platform.PointerDown, 0, p.Rect("Other").Center())
	p.Press(input.KeyEnter, input.KeyEnter)
	p.Send(platform.Event{Kind: platform.Focus, Widget: p.Node("Other").ID})
	p.Wait(1)
	if presses != 2 || p.App.Env().Frame().AcceptIsStale() {
		t.Errorf("Enter counted %d times, or is still stale a second later", presses)
	}
}

func TestEditingAField(t *testing.T) {
	var field ui.Field
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		f.Field(body.CutTop(ui.Line, 0), ui.TextField{Name: "Word", Limit: 10, Paste: true}, &field)
	})
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { p.Type("Word", "añoé") }, "añoé"},
		{func() { p.Press(input.KeyBackspace, input.KeyLeft, input.KeyBackspace) }, "ao"},
		{func() { p.Paste("x\ty\x00\r\n") }, "ax yo"},
		{func() { p.Paste("0123456789") }, "ax y01234o"},
		{func() { p.Press(input.KeyHome, input.KeyDelete) }, "x y01234o"},
		{func() { p.Chord(platform.Shift|platform.Ctrl, input.KeyRight); p.Chord(platform.Ctrl, "KeyX") }, " y01234o"},
		{func() { p.Settle(); p.Tap("Paste"); p.Settle() }, "x"},
		{func() { p.Type("Word", "a\xffb") }, "a\ufffdb"},
		{func() { p.Chord(platform.Ctrl, "KeyA"); p.Press(input.KeyBackspace) }, ""},
	} {
		step.do()
		p.Expect("Word", step.want)
	}
}

func TestAPhonesKeyboardLiftsTheFieldIntoView(t *testing.T) {
	var field ui.Field
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		f.Field(body.CutBottom(ui.Line, 0), ui.TextField{Name: "Word"}, &field)
	})
	before := p.Rect("Word")
	p.Tap("Word")
	p.Machine.SetConditions(platform.Conditions{Insets: platform.Insets{Bottom: 300}})
	p.Wait(0.1)
	if p.Rect("Word").Bottom() > 640-300 {
		t.Fatalf("the field is at %v, under the keyboard", p.Rect("Word"))
	}
	p.Machine.SetConditions(platform.Conditions{})
	p.Wait(0.1)
	if p.Rect("Word") != before {
		t.Fatalf("the field is at %v, and was at %v", p.Rect("Word"), before)
	}
}

func TestAnOpenDropdownShutsOutTheRest(t *testing.T) {
	chosen, on := 0, false
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		menu := ui.Dropdown{Name: "Pick", Count: 3, Chosen: chosen}
		if i, ok := f.Dropdown(body.CutTop(ui.Line, 0), menu, func(i int) string { return fmt.Sprint("Option ", i) }); ok {
			chosen = i
		}
		f.Toggle(body.CutBottom(ui.Line, 0), "Switch", &on)
	})
	toggle := p.Rect("Switch").Center()
	p.Tap("Pick")
	p.TapAt(toggle)
	if on || p.Has("Option") {
		t.Fatalf("a tap outside: the switch is %v; the screen has:\n%s", on, p)
	}
	p.Press(input.KeyEnter, input.KeyDown, input.KeyDown, input.KeyEnter)
	if chosen == 0 || p.Focused().Name != "Pick" {
		t.Fatalf("option %d is chosen, and the focus is on %q", chosen, p.Focused().Name)
	}
	p.TapAt(toggle)
	if !on {
		t.Fatal("the switch does not work")
	}
}

func TestABoardKeepsTheArrowsUntilTab(t *testing.T) {
	steps := 0
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		f.Button(body.CutBottom(ui.Line, 0), ui.Button{Label: "Undo"})
		f.Board(body, "Board", "")
		if f.In.Heading() != input.None {
			steps++
		}
	})
	p.Press(input.KeyDown, input.PadLeft)
	p.Tap("Undo")
	p.Press(input.KeyUp, input.KeyTab, input.KeyLeft)
	if steps != 3 {
		t.Fatalf("the board got %d steps, want 3", steps)
	}
}

func TestTheAuditFindsEachKindOfFault(t *testing.T) {
	p := show(t, func(f *ui.Frame, body geom.Rect) {
		f.Button(body.CutTop(30, 0), ui.Button{Label: "Low"})
		f.Button(body.CutTop(ui.Line, 0), ui.Button{Look: ui.Bare})
		f.Label(body.CutTop(ui.Line, 0).Narrow(40), "Far too long", f.Theme.Body)
		row := body.CutTop(ui.Line, 0)
		f.Button(row, ui.Button{Label: "Under"})
		f.Button(row.Move(0, 4), ui.Button{Label: "Over"})
		f.Button(body.CutTop(ui.Line, 0).Move(-100, 60), ui.Button{Label: "Astray"})
	})
	faults := strings.Join(p.App.Audit(), "\n")
	for _, want := range []string{
		`"Low" is only`, "has no name", `"Far too long" is cut short`,
		`text "Over" overlaps`, `button "Over" overlaps`, `"Astray" is outside`,
	} {
		if !strings.Contains(faults, want) {
			t.Errorf("%s is not among:\n%s", want, faults)
		}
	}
}
