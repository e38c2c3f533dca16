package sokoban

import (
	"slices"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/replay"
)

// watch shows a solution, and changes no save.
type watch struct {
	board
	screens        *screens
	transport      replay.Transport
	title, caption lang.Text
}

var (
	copyMoves     = command.Copy.Named(msg.SokobanCopyMoves)
	watchCommands = slices.Concat(replay.Commands, []command.Command{previousPush, nextPush, command.Turn, command.Mirror, copyMoves})
)

func (s *screens) newWatch(z puzzle, caption lang.Text, moves sokoban.Moves, view view) *watch {
	game := sokoban.NewGame(z.level)
	game.Play(moves)
	game.Seek(0)
	return &watch{board: s.newBoard(forwards{game}, z.site, view), screens: s, title: z.title, caption: caption}
}

func (w *watch) Update(f *ui.Frame) {
	stage := w.stage(f, replay.Height)
	w.playOn(w.transport.Elapsed(f), w.transport.Speed())
	w.orient(f, stage.Board)
	w.update(f, stage.Board)
	w.declareCounts(f, stage.Status, msg.SokobanPushes, 0)
	w.transport.Declare(f, stage.Controls, w)
	if showsKeys(f) {
		w.screens.declareAim(f, &stage.Spare, msg.SokobanGuidePush) // A friend's replay may be all that the player has seen.
		command.List(f, stage.Spare, watchCommands...)
	}
	if copyMoves.InHeader(f, &stage.Header) {
		f.Copy(w.rules.History().String())
	}
	if w.needsZoom() && command.ZoomIn.InHeader(f, &stage.Header) {
		w.zoomIn()
	}
	if w.needsZoom() && command.ZoomOut.InHeader(f, &stage.Header) {
		w.camera.ZoomOut()
	}
	stage.Header.Subtitled(f.T(w.title), f.T(w.caption))
	if p := f.In.Pointer; p.Down {
		w.camera.Pan(p.Delta)
	}
}

func (w *watch) Draw(f *ui.Frame, c *paint.Canvas) {
	g := w.drawRoom(f, c)
	w.drawBoxes(c, &f.Theme, g)
	w.animator.drawRobot(c, &f.Theme, g, w.mood(), w.joy)
}
