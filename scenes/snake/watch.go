package snake

import (
	"errors"

	"example.com/recreo/scenes/internal/command"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/share"

	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/replay"
	"example.com/recreo/scenes/snake/internal/boardview"
)

// watch is the screen of a replay.
type watch struct {
	boardview.Orchard
	*screens
	title     lang.Text
	entry     *score // nil for the moves of a shared puzzle
	recording snake.Replay
	playback  *snake.Playback
	board     boardview.View
	transport replay.Transport

	score, final counter
	clock        *stageClock // takes their place at a stage
}

func (s *screens) watchScore(entry score) {
	w := &watch{screens: s, title: lang.Literal(entry.player(s.env.UI)), entry: &entry}
	recording, err := entry.load()
	if err != nil {
		why := msg.SnakeReplayDamaged
		if errors.Is(err, snake.ErrNewer) {
			why = msg.SnakeReplayNewer
		}
		s.env.Confirm(w.title, why, scenes.Action{Label: msg.SnakeDeleteScore, Look: ui.Danger, Do: w.deleteScore})
		return
	}
	w.open(recording)
}

func (s *screens) watchShared(title lang.Text, puzzle share.Puzzle, moves share.Moves) {
	w := &watch{screens: s, title: title}
	w.open(unpack(puzzle, moves).Replay())
}

func (w *watch) open(recording snake.Replay) {
	w.recording, w.score, w.final = recording, scoreCounter, counter{caption: msg.SnakeFinal, icon: assets.IconTrophy}
	w.board.Classic, w.board.Skin = w.preferences.Get().Classic, w.skinFor(recording.Setup())
	w.Seek(0)
	w.env.Push(w)
}

func (w *watch) deleteScore() {
	w.env.Discard(w.entry.player(w.env.UI), w.saves.tableFor(w.entry.setup()).Item(w.entry.id))
}

// Place and Seek make the replay a history.Timeline.
func (w *watch) Place() (at, end int) { return w.playback.Game().Steps(), w.recording.Steps() }

func (w *watch) Seek(step int) {
	if w.playback == nil || step < w.playback.Game().Steps() {
		w.playback = w.recording.Watch()
	}
	if w.playback.Game().Target() > 0 {
		w.clock = newStageClock(w.playback.Game())
	}
	for w.playback.Game().Steps() < step && !w.playback.Done() {
		w.playback.Step()
	}
	w.board.Show(w.playback.Game())
}

func (w *watch) Update(f *ui.Frame) {
	stage := stageAround(f, replay.Height+(ui.Small+ui.Line)*ui.OneIf(w.entry != nil))
	if w.entry != nil && stage.Header.Button(f.T(msg.SnakeDeleteScore), assets.IconTrash) {
		w.deleteScore()
		w.env.Pop()
	}
	stage.Header.Subtitled(f.T(w.title), describe(f, w.recording.Setup()))

	w.board.Silent = w.transport.Speed() > 2
	if seconds := w.transport.Elapsed(f); seconds > 0 {
		w.board.Run(f, seconds, w.playback.Step)
	}
	var foot geom.Rect
	if w.entry != nil {
		foot = stage.Controls.CutBottom(ui.Line, ui.Small)
	}
	w.transport.Declare(f, stage.Controls.CutBottom(replay.Height, ui.Tiny), w)
	if w.entry != nil {
		w.declareFoot(f, foot)
	}
	w.board.Animate(f)

	w.declareStatus(f, stage.Status)
	command.Card(f, stage.Controls, replay.Commands...)
	f.Art(stage.Board, &w.board, 0)
	f.Describe(stage.Board, f.T(msg.Board), w.board.Describe(f))
}

func (w *watch) declareFoot(f *ui.Frame, r geom.Rect) {
	sharePlace := r.CutRight(ui.Line, ui.Small)
	if f.Button(r, ui.Button{Label: f.T(msg.SnakeRaceGhost), Icon: assets.SnakeGhost}) {
		w.openRace(w.recording)
	}
	if sendCommand.Button(f, sharePlace, ui.Button{}) {
		w.sender(w.recording)()
	}
}

func (w *watch) declareStatus(f *ui.Frame, r geom.Rect) {
	first, second := splitStatus(r)
	if w.clock != nil {
		w.clock.declare(f, first, second)
		return
	}
	w.score.set(f, w.playback.Game().Score())
	w.final.set(f, w.recording.Score())
	w.score.declare(f, first)
	w.final.declare(f, second)
}
