package editor

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/editing"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

const (
	anything  = sokoban.Wall | sokoban.Box | sokoban.Goal | sokoban.Robot
	brushGain = 0.6
)

var tileNames = [...]lang.Message{
	sokoban.Floor:                msg.EditorFloor,
	sokoban.Wall:                 msg.EditorWall,
	sokoban.Box:                  msg.EditorBox,
	sokoban.Goal:                 msg.EditorGoal,
	sokoban.Robot:                msg.EditorRobot,
	sokoban.Box | sokoban.Goal:   msg.EditorBoxOnGoal,
	sokoban.Robot | sokoban.Goal: msg.EditorRobotOnGoal,
}

// stroke is a finger or the mouse on the board.
type stroke struct {
	active bool
	last   sokoban.Cell
	moved  bool // it has left its first cell
	marked bool // it has changed a cell
}

func (e *editor) updateBoard(f *ui.Frame, r geom.Rect) {
	e.canvas.update(f, r, e.Board)
	grid := e.canvas.camera.Grid()
	width, height := e.Board.Size()
	where := f.T(msg.EditorBoard, lang.N("width", width), lang.N("height", height), lang.S("cursor", e.describeCursor(f)))
	focused := f.Board(e.canvas.sheet().Intersect(grid.View), f.T(msg.Board), where)
	e.declareViewTools(f, r)
	// A stroke that leaves the view stops at its edge, and paints nothing unseen.
	p := f.In.Pointer
	cell := grid.CellAt(geom.Pt(geom.Clamp(p.Pos.X, r.X, r.Right()), geom.Clamp(p.Pos.Y, r.Y, r.Bottom())))
	if (e.shaping || e.panning) && p.Dragged && r.Contains(p.Start) {
		e.canvas.camera.Pan(p.Delta)
	}
	if e.shaping {
		e.pickSide(f, focused)
		e.canvas.aim(f, e.cursor, false)
		return
	}
	if !e.panning {
		e.followPointer(f, p, cell)
	}
	if focused && !e.stroke.active {
		e.followKeys(f)
	}
	hovering := p.Hovers && !e.panning && !f.UsingKeys() && grid.View.Contains(p.Pos) && e.Board.Contains(cell)
	if hovering {
		e.cursor = cell
	}
	e.canvas.aim(f, e.cursor, hovering || focused && f.UsingKeys() && f.Active())
}

func (e *editor) followPointer(f *ui.Frame, p input.Pointer, cell sokoban.Cell) {
	s := &e.stroke
	switch {
	case p.Pressed && e.canvas.view.Contains(p.Pos):
		*s = stroke{active: true, last: cell}
		e.canvas.marks = nil
		s.marked = e.paintAloud(f, cell)
	case !s.active:
		return
	case f.In.Pinch.Active:
		// A second finger has come to pan and zoom, so the first meant no paint.
		e.Revert()
		e.canvas.rest()
		e.showBoard()
		e.endStroke()
		return
	case !p.Down && !p.Released:
		// The press was interrupted. What it has painted so far stays.
		e.endStroke()
		return
	case cell == s.last || !p.Dragged && !p.Hovers:
	case p.Delta == geom.Point{}:
		s.last, s.moved = cell, true // the board has moved under a still finger
	default:
		s.marked, s.moved = e.paintLine(f, s.last, cell) || s.marked, true
		s.last = cell
	}
	if p.Released {
		if !s.marked && !s.moved {
			e.erase(f, s.last, brushes[e.brush].tile)
		}
		if e.Board.Contains(s.last) {
			e.cursor = s.last
		}
		e.endStroke()
	}
}

func (e *editor) endStroke() {
	e.stroke = stroke{}
	e.checkSoon() // which brings the marks back, even if nothing has changed
	e.keep()
}

// paintLine paints every cell on the way, so that a quick stroke leaves no gap.
func (e *editor) paintLine(f *ui.Frame, from, to sokoban.Cell) (marked bool) {
	brush := brushes[e.brush].tile
	if brush == sokoban.Robot {
		if !e.Board.Contains(to) {
			return false
		}
		e.Revert() // it is carried, and leaves the walls on its way standing
		e.canvas.rest()
		e.paintAloud(f, to)
		e.showBoard()
		return true
	}
	for at := range editing.Line(from, to) {
		marked = e.paint(at) || marked
	}
	if marked {
		e.playBrush(f)
	}
	return marked
}

// paint puts the brush in one cell, and reports whether that changed it.
func (e *editor) paint(cell sokoban.Cell) bool {
	old, brush := e.Board.At(cell), brushes[e.brush].tile
	if !e.Board.Paint(cell, brush) {
		return false
	}
	if brush == sokoban.Robot {
		e.showBoard() // it has left another cell
	}
	e.canvas.change(cell, old, e.Board.At(cell))
	return true
}

// paintAloud is paint with the brush's sound.
func (e *editor) paintAloud(f *ui.Frame, cell sokoban.Cell) bool {
	changed := e.paint(cell)
	if changed {
		e.playBrush(f)
	}
	return changed
}

func (e *editor) playBrush(f *ui.Frame) { f.Sound(brushes[e.brush].sound, brushGain, 1) }

// erase takes things out of a cell. A second tap does that to the brush's own.
func (e *editor) erase(f *ui.Frame, cell sokoban.Cell, things sokoban.Tile) {
	if old := e.Board.At(cell); old.Has(things) {
		e.Board.Paint(cell, sokoban.Floor)
		e.Board.Paint(cell, old&^things)
		e.canvas.change(cell, old, old&^things)
		f.Sound(assets.SoundUndo, brushGain, 1)
	}
}

func (e *editor) followKeys(f *ui.Frame) {
	switch in := f.In.Stroke; {
	case in.Action.IsArrow():
		painting := in.Mods&platform.Shift != 0
		if painting {
			e.paintAloud(f, e.cursor)
		}
		e.moveCursor(in.Action.Step())
		if painting {
			e.paintAloud(f, e.cursor)
		}
		e.canvas.camera.Follow(boardview.Spot(e.cursor))
	case in.Action == input.Accept && !in.Repeat:
		if !e.paintAloud(f, e.cursor) {
			e.erase(f, e.cursor, brushes[e.brush].tile)
		}
	case in.Key == input.KeyDelete:
		e.erase(f, e.cursor, anything)
	default:
		return
	}
	f.Announce(e.describeCursor(f))
	e.keep()
}

func (e *editor) centreCursor() {
	width, height := e.Board.Size()
	e.cursor = sokoban.Cell{X: width / 2, Y: height / 2}
}

func (e *editor) moveCursor(dx, dy int) {
	width, height := e.Board.Size()
	e.cursor = sokoban.Cell{X: geom.Clamp(e.cursor.X+dx, 0, width-1), Y: geom.Clamp(e.cursor.Y+dy, 0, height-1)}
}

func (e *editor) describeCursor(f *ui.Frame) string {
	return f.T(msg.EditorCell, lang.N("column", e.cursor.X+1), lang.N("row", e.cursor.Y+1), lang.S("tile", f.T(tileNames[e.Board.At(e.cursor)])))
}
