package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
)

var (
	pull            = command.Switch.Named(msg.SokobanPull).WithIcon(assets.IconAnticlockwise)
	saveSnapshot    = command.Command{Label: msg.SokobanSaveSnapshot, Icon: assets.SokobanFlag}
	reverseCommands = []command.Command{command.Undo, command.Redo, command.Restart, pull, command.Turn, command.Mirror}
)

// reverse is the screen on which a level is played backwards, by pulling its boxes off the goals.
type reverse struct {
	board
	forward  *play // under this screen
	attempt  *saves.ReverseAttempt
	pointer  pointer
	note     note
	unsaved  change
	savedLen int // of the history
}

func (p *play) openReverse() *reverse {
	r := &reverse{forward: p}
	r.load(p.saves.OpenReverse(p.level))
	p.env.Push(r)
	return r
}

func (r *reverse) load(attempt *saves.ReverseAttempt) {
	p := r.forward
	*r = reverse{forward: p, attempt: attempt}
	r.board = p.newBoard(r.attempt.Game, p.site, p.view)
	r.pulling, r.savedLen = true, r.rules.HistoryLen()
}

// goToSnapshot replaces the game with a saved one.
func (r *reverse) goToSnapshot(snapshot sokoban.Snapshot, help saves.Help) {
	r.forward.discardReplaced(r.attempt.Item())
	r.attempt.Game, r.attempt.Help = sokoban.NewReverseGame(r.forward.level), help
	r.attempt.Game.Play(snapshot.History)
	r.attempt.Game.Seek(snapshot.Place)
	r.attempt.Save()
	r.load(r.attempt)
	r.unsaved = boxMoved // so that a meeting is noticed
}

func (r *reverse) Update(f *ui.Frame) {
	if r.attempt.Outdated() {
		r.load(r.forward.saves.OpenReverse(r.forward.level))
		f.ScreenChanged()
	}
	stage := r.stage(f, ui.Touch+ui.Tiny+ui.Tall)
	r.orient(f, stage.Board)
	r.update(f, r.note.boardPlace(f, &stage, &r.board))
	r.stepByKeys(f)
	r.declareCounts(f, stage.Status, msg.SokobanPulls, 0)
	r.declareTimeline(f, stage.Controls.CutTop(ui.Touch, ui.Tiny), r)
	bar := command.NewToolbar(f, stage.Controls, 5)
	history.Tools(&bar, r)
	if bar.StyledTool(pull, ui.Button{Selected: r.pulling}) {
		r.pulling = !r.pulling
	}
	if bar.Tool(saveSnapshot.Named(msg.SokobanSave), r.rules.Pushes() > 0) {
		r.forward.askSnapshotName(r.attempt.Snapshot())
	}
	r.note.declare(f, &stage, r.wantedNote())
	if showsKeys(f) {
		r.forward.declareAim(f, &stage.Spare, msg.SokobanGuideReverse)
		command.List(f, stage.Spare, reverseCommands...)
	}
	title, _ := r.forward.headings(f.Context)
	stage.Header.Subtitled(title, f.T(msg.SokobanInReverse))
	r.pointer.update(f, &r.board, nil)

	if change := r.takeChange(); change != unchanged {
		r.pointer.letGo()
		r.unsaved = max(r.unsaved, change)
	}
	if r.unsaved != unchanged && f.Active() && (r.animator.idle() || f.In.Suspended) {
		pulled := r.unsaved == boxMoved
		r.save()
		if pulled {
			r.forward.checkMeeting(r.attempt)
		}
	}
}

var previousPull, nextPull = command.JumpBack.Named(msg.SokobanPreviousPull), command.JumpForward.Named(msg.SokobanNextPull)

func (r *reverse) Jumps() (back, forward command.Command) { return previousPull, nextPull }

func (r *reverse) wantedNote() note {
	switch placed, boxes := r.rules.Placed(); {
	case r.rules.Pushes() == 0:
		return note{text: msg.SokobanTipReverse, icon: assets.IconInfo}
	case placed == boxes && !r.rules.Solved():
		return note{text: msg.SokobanShutOut, icon: assets.IconWarning}
	}
	return note{}
}

func (r *reverse) save() {
	if r.savedLen-r.rules.HistoryLen() >= longHistory {
		r.forward.discardReplaced(r.attempt.Item())
	}
	r.attempt.Save()
	r.unsaved, r.savedLen = unchanged, r.rules.HistoryLen()
}

// Close saves what the robot had no time to.
func (r *reverse) Close() {
	if r.unsaved != unchanged {
		r.save()
	}
}

func (r *reverse) Draw(f *ui.Frame, c *paint.Canvas) {
	t, g := &f.Theme, r.drawRoom(f, c)
	r.pointer.drawReach(c, t, g, r.animator.picture)
	start := g.Rect(r.forward.level.Robot()) // The robot has to be able to walk back here.
	c.Sprite(assets.IconRobot, start.Inset(start.W/4), t.Muted.Alpha(0.6))
	r.animator.drawBoxes(c, t, g)
	r.pointer.draw(c, t, g)
	r.animator.drawRobot(c, t, g, r.mood(), r.joy)
}

// checkMeeting offers to finish the level at the moment when the two directions come to meet.
func (p *play) checkMeeting(back *saves.ReverseAttempt) {
	solution, met := back.Game.Meet(p.game)
	isNew := met && !p.met
	p.met = met
	if !isNew {
		return
	}
	p.env.UI.Play(assets.SoundStar)
	p.env.Show(&scenes.Dialog{Title: msg.SokobanMet, Text: msg.SokobanMetText, Aside: true, Actions: []scenes.Action{
		{Label: msg.SokobanNotNow},
		{Label: msg.SokobanFinish, Icon: assets.IconPlay, Look: ui.Primary, Do: func() { p.finishWith(solution, back.Help) }},
	}})
}

// finishWith plays a solution on from where it parts with the moves that have been made.
func (p *play) finishWith(solution sokoban.Moves, help saves.Help) {
	p.env.PopTo(p)
	played, shared := p.game.Played(), 0
	for shared < min(len(played), len(solution)-1) && played[shared] == solution[shared] {
		shared++
	}
	p.replaceHistory(shared, solution[shared:], help)
	p.autoplay = true
}
