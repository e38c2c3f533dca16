package editor

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/editing"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

var (
	help      = command.Help.Named(msg.EditorHelp)
	nextBrush = command.Switch.Named(msg.EditorNextBrush)
	test      = command.Pause.Named(msg.EditorTest).WithIcon(assets.IconPlay)
	commands  = []command.Command{
		command.Undo, command.Redo, nextBrush, test, command.Solve, command.Turn, command.Mirror,
		command.ZoomIn, command.ZoomOut, command.ZoomToFit, command.Copy, command.More,
	}
)

// editor is the screen on which one room is painted.
type editor struct {
	*Screens
	editing.History
	draft library.Draft // it has no ID while there is nothing to keep
	ownID bool          // this editor made the ID, so no other window writes to it

	brush   int // an index of brushes
	stroke  stroke
	cursor  sokoban.Cell
	shaping bool
	panning bool              // a drag moves the view, and paints nothing
	side    sokoban.Direction // the one that Shape moves

	fault    *sokoban.Fault // the most basic, or nil
	checkDue bool           // the next frame looks for faults
	oldNews  string         // the status before the latest change, which needs no announcing
	solution sokoban.Moves  // the solver's, for the board as it stands
	canvas   canvas
}

func (s *Screens) edit(draft library.Draft) *editor {
	e := &editor{Screens: s, History: editing.NewHistory(sokoban.DraftOf(draft.Rows)), draft: draft, side: sokoban.Right}
	if draft.ID != "" {
		s.library.Drafts.Open(draft.ID)
	}
	e.centreCursor()
	e.canvas.rest()
	e.showBoard()
	e.findFault()
	s.env.Push(e)
	return e
}

// Close files the room, if it was worked on.
func (e *editor) Close() {
	if e.draft.ID != "" {
		e.file(e.draft)
	}
}

func (e *editor) save() {
	e.draft.Rows = e.Board.PaddedRows()
	old := e.draft.ID
	if !e.ownID {
		// Another window may have the same draft open, so each goes on with its own.
		e.draft.ID, e.ownID = library.DraftID(e.env.Store.NewID()), true
		e.library.Drafts.Open(e.draft.ID)
	}
	e.library.Drafts.Save(e.draft)
	if old != "" && old != e.draft.ID {
		e.dropOnceStored(old)
	}
}

// keep makes a step of the changes to the board, if there are any.
func (e *editor) keep() {
	if e.Commit() {
		e.changed()
	}
}

func (e *editor) changed() {
	e.checkSoon()
	e.stroke, e.solution, e.draft.Unsolvable = stroke{}, nil, false
	e.showBoard()
	e.save()
}

func (e *editor) showBoard() {
	e.canvas.picture = boardview.NewPicture(e.Board)
	e.moveCursor(0, 0)
}

func (e *editor) Update(f *ui.Frame) {
	e.checkIfDue()
	if e.shaping && f.ConsumeBack() {
		e.shaping = false
		f.Play(assets.SoundBack)
	}
	stage := f.Stage(0, ui.Touch, 2*ui.Tall+ui.Small)
	e.canvas.panels = scenery.PanelsOf(f, &stage)
	if command.More.InHeader(f, &stage.Header) {
		e.showMenu()
	}
	if help.InHeader(f, &stage.Header) {
		e.showGuide()
	}
	width, height := e.Board.Size()
	stage.Header.Subtitled(e.draft.Title, f.Dotted(f.T(msg.EditorSize, lang.N("width", width), lang.N("height", height)), e.draft.Author))

	e.updateBoard(f, stage.Board)
	e.declareStatus(f, stage.Status)
	e.declareSpare(f, stage.Spare)
	row := stage.Controls.CutTop(ui.Tall, ui.Small)
	if e.shaping {
		e.declareSides(f, row)
		e.declareShapeTools(f, stage.Controls)
	} else {
		e.declarePalette(f, row)
		e.declareTools(f, stage.Controls)
	}
	switch text, pasted := f.ConsumePaste(); {
	case pasted:
		e.paste(text)
	case command.Copy.Pressed(f):
		f.Copy(string(e.collection().Sok()))
	case command.Turn.Pressed(f):
		e.rotate()
	case command.Mirror.Pressed(f):
		e.mirror()
	}
}

// declareSpare fills the side panel, as far as there is room, with a button and the keys.
func (e *editor) declareSpare(f *ui.Frame, r geom.Rect) {
	if r.H >= ui.Line && f.Button(r.CutTop(ui.Line, ui.Small), ui.Button{Label: f.T(msg.EditorDetails), Icon: assets.IconEdit}) {
		e.showDetails()
	}
	r.CutTop(ui.Small, 0)
	command.List(f, r, commands...)
}

func (e *editor) declareTools(f *ui.Frame, r geom.Rect) {
	bar := command.NewToolbar(f, r, 5)
	history.UndoRedo(&bar, e)
	if bar.Tool(command.Command{Label: msg.EditorShape, Icon: assets.EditorShape}, true) {
		e.shaping = true
	}
	if bar.Tool(command.Solve, true) {
		e.solve(f)
	}
	if bar.Tool(test, true) {
		if level, ok := e.playable(f); ok {
			e.game.TestPlay(e.draft.Title, level)
		}
	}
}

// Seek undoes or redoes, and shows the result.
func (e *editor) Seek(to int) {
	e.History.Seek(to)
	e.reshaped(settling, assets.SoundUndo)
}

// reshaped answers a change of the whole board.
func (e *editor) reshaped(how motion, sound assets.Sound) {
	e.Commit()
	e.changed()
	e.canvas.marks = nil
	e.canvas.start(how)
	e.env.UI.Play(sound)
}
