package editor_test

import (
	"testing"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

var empty = []string{"######", "#    #", "#    #", "#    #", "######"}

func TestPaintCheckAndPlay(t *testing.T) {
	m := inEditor(t)
	m.Node("There is no robot.")
	m.Screen("editor-new")
	m.Drag(m.cell(3, 1), m.cell(3, 2), m.cell(5, 2))
	m.Drag(m.cell(1, 6), m.cell(2, 6))
	m.put("Robot", 2, 4)
	m.Node("There are no boxes to push.")
	m.put("Box", 3, 4)
	m.put("Eraser", 8, 4)
	m.Node("The robot can walk out.")
	m.Wait(0.3)
	m.Screen("editor-open-wall")
	m.put("Wall", 8, 4)
	m.open("Test")
	m.Node("Boxes (1) and goals (0) differ.")
	m.put("Goal", 5, 4)
	if !m.Heard("Ready to test.") {
		t.Error("the mended room was not announced")
	}

	m.Tap("Solve")
	m.Await("It can be solved")
	m.Screen("editor-solvable")
	m.open("Watch")
	m.Node("Solution")
	m.open("Back")
	m.Node("Solved in 2 moves, 2 pushes.")
	m.Screen("editor-ready")
	m.ExpectStill("editor")

	m.open("Test")
	m.Press(input.KeyRight)
	m.Expect("Moves", "1")
	m.open("Back")
	m.expectRows("#########", "#  #    #", "#  ###  #", "#       #", "# @$ .  #", "#       #", "###     #", "#       #", "#########")
	m.put("Wall", 1, 1)
	m.Node("Ready to test.") // the solution was of another board

	m.open("Help")
	m.Screen("editor-guide")
	m.open("Back", "More")
	m.Screen("editor-menu")
	m.open("Title and author")
	m.Screen("editor-details")
}

func TestAStrokeHasNoGapsAndIsOneStep(t *testing.T) {
	m := inEditor(t)
	m.load(empty...)
	m.Finger(platform.PointerDown, 0, m.cell(1, 1))
	m.Finger(platform.PointerMove, 0, m.cell(4, 3))
	m.Finger(platform.PointerUp, 0, m.cell(4, 3))
	stairs := []string{"######", "###  #", "# ## #", "#  ###", "######"}
	m.expectRows(stairs...)
	m.Tap("Undo")
	m.expectRows(empty...)
	m.Tap("Redo")
	m.expectRows(stairs...)
}

func TestASecondFingerZoomsAndLeavesNoPaint(t *testing.T) {
	m := inEditor(t)
	m.load(empty...)
	first, second, side := m.cell(2, 2), m.cell(4, 2), m.Rect("Board").H
	m.Finger(platform.PointerDown, 0, first)
	m.Finger(platform.PointerMove, 0, m.cell(1, 2))
	m.Finger(platform.PointerDown, 1, second)
	m.Finger(platform.PointerMove, 1, second.Add(geom.Pt(60, 0)))
	m.Finger(platform.PointerUp, 1, second)
	m.Finger(platform.PointerMove, 0, first)
	m.Finger(platform.PointerUp, 0, first)
	m.expectRows(empty...)
	if m.Rect("Board").H <= side {
		t.Error("the pinch did not zoom")
	}
	m.Screen("editor-zoomed")
	m.Tap("Whole room")
	if m.Has("Whole room") {
		t.Error("the view is still zoomed")
	}
}

func TestTurningThePhoneUnderAStillFingerPaintsNothing(t *testing.T) {
	m := inEditor(t)
	m.load(empty...)
	at := m.cell(2, 1)
	m.Finger(platform.PointerDown, 0, m.cell(1, 1))
	m.Finger(platform.PointerMove, 0, at)
	m.Resize(640, 360)
	m.Finger(platform.PointerUp, 0, at)
	m.expectRows("######", "###  #", "#    #", "#    #", "######")
}

func TestBrushes(t *testing.T) {
	m := inEditor(t)
	m.load("######", "# #  #", "#    #", "######")
	m.Tap("Robot")
	m.Drag(m.cell(1, 1), m.cell(4, 1))
	m.put("Box", 2, 2)
	m.put("Goal", 2, 2)
	m.expectRows("######", "# # @#", "# *  #", "######")
	m.put("Box", 2, 2)
	m.put("Wall", 2, 1)
	m.expectRows("######", "#   @#", "# .  #", "######")
	m.open("More", "Clear the room")
	m.expectRows("######", "#    #", "#    #", "######")
}

func TestKeyboardAndGamepad(t *testing.T) {
	m := inEditor(t)
	m.load(empty...)
	m.Press(input.KeyUp, input.KeyLeft, input.KeyLeft)
	m.Expect("Board", "6 × 5. Column 2, row 2: Floor.")
	m.Chord(platform.Shift, input.KeyRight)
	m.Press(input.KeyDelete, input.KeyDown, "Digit2", input.KeySpace)
	m.Press(input.PadLeftTrigger, input.PadRight, input.PadA, input.PadLeftTrigger, input.PadLeft, input.PadLeft, input.PadA)
	m.Press(input.PadDown, input.PadA, input.PadX)
	m.expectRows("######", "##   #", "#@$. #", "#    #", "######")
	m.Wait(0.3)
	m.Screen("editor-cursor")
	m.Press(input.PadSelect)
	m.Expect("Moves", "0")
}

func TestShape(t *testing.T) {
	m := inEditor(t)
	m.load("#####", "#@$.#", "## ##", "#####")
	m.open("Shape", "Larger")
	m.expectRows("######", "#@$. #", "## ###", "######")
	m.open("Top side", "Larger", "Bottom side", "Smaller")
	m.expectRows("######", "#    #", "#@$. #", "######")
	m.Wait(0.3)
	m.Screen("editor-shape")
	m.open("Mirror")
	m.expectRows("######", "#    #", "# .$@#", "######")
	m.open("Rotate")
	m.expectRows("####", "#  #", "#. #", "#$ #", "#@ #", "####")

	m.load(" ###", "##@#", "####")
	m.TapAt(m.cell(0, 1))
	m.open("Larger")
	m.Node("5 × 3")
	m.open("Trim")
	m.Node("4 × 3")
	m.Press(input.KeyEscape)
	if !m.Has("Eraser") {
		t.Error("Back did not lead from Shape to the brushes")
	}
}

func TestSolverVerdicts(t *testing.T) {
	m := inEditor(t)
	m.load("#####", "#$@.#", "#####")
	m.Tap("Solve")
	m.Await("No solution")
	m.Screen("editor-unsolvable")
	m.open("OK")
	m.Node("This room cannot be solved.")

	m.load(crowd(120)...)
	m.Tap("Solve")
	for !m.Has("No answer") && m.Has("Progress") {
		m.App.Step(0.25)
	}
	m.Node("The solver ran out of time.")
	m.Screen("editor-time-out")
	m.Tap("Try longer")
	m.Screen("editor-searching")
	m.open("Cancel")
	m.Node("Ready to test.")
	m.Screen("editor-huge")
}

func TestPasteOfSomethingElseChangesNothing(t *testing.T) {
	m := inEditor(t)
	m.load(empty...)
	m.Paste("a shopping list")
	m.Await("There are no Sokoban levels in it.")
	m.open("OK")
	m.expectRows(empty...)
}

func BenchmarkFramesEditorStroke(b *testing.B) {
	m := inEditor(b)
	m.load(crowd(200)...)
	m.Measure(b, func(frame int) {
		const length = 50 // frames of a stroke
		kind, at := platform.PointerMove, m.cell(3*(frame%length), 3+frame/length%190)
		switch frame % length {
		case 0:
			kind = platform.PointerDown
		case length - 1:
			kind = platform.PointerUp
		}
		m.Machine.Send(platform.Event{Kind: kind, X: at.X, Y: at.Y})
	})
}

func BenchmarkFramesEditorZoom(b *testing.B) {
	m := inEditor(b)
	m.load(crowd(200)...)
	m.Measure(b, func(frame int) {
		notch := float32(frame/60%2*2-1) * 20
		m.Machine.Send(platform.Event{Kind: platform.PointerMove, Pointer: platform.Mouse, X: 180, Y: 300}, platform.Event{Kind: platform.Wheel, Y: notch})
	})
}

func TestAFaultsMarkMakesWayForAStrokeAndComesBack(t *testing.T) {
	m := inEditor(t)
	m.load("#######", "#@ $  #", "#     #", "#######")
	m.Node("Boxes (1) and goals (0) differ.")
	drawn := func() int {
		m.Wait(1)
		return m.App.Paint().Quads()
	}
	marked := drawn()
	// The stroke puts walls on walls, so the mark is all that changes.
	m.Finger(platform.PointerDown, 0, m.cell(1, 0))
	m.Finger(platform.PointerMove, 0, m.cell(4, 0))
	if got := drawn(); got >= marked {
		t.Errorf("%d quads during the stroke, want fewer than the %d with the mark", got, marked)
	}
	m.Finger(platform.PointerUp, 0, m.cell(4, 0))
	if got := drawn(); got != marked {
		t.Errorf("%d quads after the stroke, want the %d with the mark", got, marked)
	}
}

func TestTurningThePhoneEndsAStroke(t *testing.T) {
	m := inEditor(t)
	m.load("#######", "#     #", "#     #", "#######")
	m.Finger(platform.PointerDown, 0, m.cell(1, 1))
	m.Finger(platform.PointerMove, 0, m.cell(2, 1))
	m.Resize(844, 390)
	m.Finger(platform.PointerMove, 0, m.cell(5, 2))
	m.Finger(platform.PointerUp, 0, m.cell(5, 2))
	m.expectRows("#######", "###   #", "#     #", "#######")
}

func TestOnePointerPansAZoomedRoom(t *testing.T) {
	m := inEditor(t)
	m.load(crowd(21)...)
	m.open("More", "Zoom in", "More", "Zoom in", "Move the view")
	m.Wait(1)
	board := m.Rect("Board")
	for range 3 {
		m.Drag(board.At(0.1, 0.1), board.At(0.9, 0.8))
	}
	m.Wait(1)
	m.expectRows(crowd(21)...)
	m.Tap("Eraser")
	m.TapAt(board.At(0.01, 0.01))
	m.Expect("Board", "21 × 21. Column 1, row 1: Floor.")
}

func TestViewButtonsUncoverTheLastCorner(t *testing.T) {
	m := inEditor(t)
	m.load(crowd(61)...)
	for range 5 {
		m.open("More", "Zoom in")
	}
	m.open("Move the view")
	m.Wait(1)
	m.Screen("editor-panning")
	m.Node("Drag to move the view")
	m.Wait(1)
	board := m.Rect("Board")
	for range 8 {
		m.Drag(board.At(0.7, 0.7), board.At(0.02, 0.02))
	}
	m.Wait(1)
	m.Tap("Eraser")
	m.TapAt(board.At(0.95, 0.95))
	m.Expect("Board", "61 × 61. Column 61, row 61: Floor.")
}
