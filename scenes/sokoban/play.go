package sokoban

import (
	"cmp"
	"slices"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/internal/result"
)

var (
	undoBoxMove   = command.JumpBack.Named(msg.SokobanUndoBox)
	redoBoxMove   = command.JumpForward.Named(msg.SokobanRedoBox)
	nextLevel     = command.Next.Named(msg.SokobanNextLevel)
	previousLevel = command.Previous.Named(msg.SokobanPreviousLevel)
	playCommands  = []command.Command{
		command.Undo, command.Redo, command.Restart, command.Hint, undoBoxMove, redoBoxMove,
		command.Turn, command.Mirror, command.ZoomIn, command.ZoomOut, command.ZoomToFit, command.Solve, copyMoves, command.More,
	}
	listCommands = slices.Concat(playCommands[:4], []command.Command{nextLevel, previousLevel}, playCommands[4:])
)

// play is the screen on which a level is played.
type play struct {
	*screens
	puzzle
	board
	chooser *chooser // under this screen, if the level is from a list
	key     sokoban.Key
	attempt *saves.Attempt
	game    *sokoban.Game // the attempt's

	pointer pointer
	adviser adviser
	note    note
	trap    sokoban.Deadlock // in force if it has a Trap
	freedom *sokoban.Freedom // if the player wants it shown
	met     bool             // the game in reverse mode has met this one
	victory *victory         // while the level stands solved

	// Saving and examining the position are costly, so they wait until the robot rests.
	saveDue       ui.Timer // the longest that a save may still wait; 0 if all is saved
	positionKnown bool
	makeWay       result.MakeWay
}

func (s *screens) newPlay(z puzzle, under *chooser) *play {
	p := &play{screens: s, chooser: under}
	p.load(z)
	p.saves.Mark(z.bookmark())
	return p
}

// load puts a level on the screen, as it was left.
func (p *play) load(z puzzle) {
	view := p.newView()
	if p.level == z.level {
		view = p.view
	}
	*p = play{screens: p.screens, chooser: p.chooser, puzzle: z, key: z.level.Key(), attempt: p.saves.OpenAttempt(z.level)}
	p.game = p.attempt.Game
	p.board = p.newBoard(forwards{p.game}, z.site, view)
	p.beforeMove = p.guardHistory
	p.saves.CheckBest(z.level)
	saved := p.saves
	if z.par == 0 && z.keepsRecords() {
		p.env.Background(func(task *work.Task) func() { saved.FindPar(task, z.level); return nil })
	}
}

// switchTo leaves this level as it stands, for another.
func (p *play) switchTo(z puzzle) {
	p.Close()
	p.load(z)
	p.saves.Mark(z.bookmark())
	p.env.Frame().ScreenChanged()
}

// goTo switches to a level of a list, unless the place is nowhere.
func (p *play) goTo(at place) {
	if at.list != nil {
		p.chooser.show(at)
		p.switchTo(at.puzzle())
	}
}

func (p *play) Update(f *ui.Frame) {
	p.followSaves()
	stage := p.stage(f, ui.Touch+ui.Tiny+ui.Tall)
	p.orient(f, stage.Board)
	place := p.note.boardPlace(f, &stage, &p.board)
	p.update(f, p.makeWay.Place(f, p.env, place, place.Y))
	p.stepByKeys(f)
	p.obeyKeys(f)
	p.declareCounts(f, stage.Status, p.pushesName(), p.currentPar())
	row := stage.Controls.CutTop(ui.Touch, ui.Tiny)
	if p.adviser.job.Running() {
		p.adviser.declareThinking(f, row)
	} else {
		p.declareTimeline(f, row, p)
	}
	p.declareTools(f, stage.Controls)
	p.note.declare(f, &stage, p.wantedNote(f))
	p.declareSidebar(f, &stage)
	p.declareHeader(f, &stage.Header)
	p.pointer.update(f, &p.board, p.adviser.hint)
	p.takePaste(f)
	p.catchUp(f)
}

func (p *play) currentPar() int { return cmp.Or(p.par, p.saves.Par(p.key)) }

// commands leaves out the next and the previous level where there are none.
func (p *play) commands() []command.Command {
	if p.list == nil {
		return playCommands
	}
	return listCommands
}

// pushesName leaves the pushes out where the score is moves, so that par is not taken for pushes.
func (p *play) pushesName() lang.Message {
	if p.shared != nil {
		return ""
	}
	return msg.SokobanPushes
}

// Jumps and JumpTarget make the timeline's buttons go by whole box moves.
func (p *play) Jumps() (back, forward command.Command) { return undoBoxMove, redoBoxMove }

func (p *play) JumpTarget(forward bool) int {
	if forward {
		return p.game.NextBoxMove()
	}
	return p.game.PreviousBoxMove()
}

// followSaves shows what another window or an Undo has put in place of this game.
func (p *play) followSaves() {
	if random := p.saves.Random(); p.isRandom() && random != nil && random.Key != p.key {
		p.switchTo(randomPuzzle(random))
	} else if p.attempt.Outdated() {
		p.switchTo(p.puzzle)
	}
}

func (p *play) declareHeader(f *ui.Frame, header *ui.Header) {
	if command.More.InHeader(f, header) {
		p.showMore()
	}
	if command.Help.InHeader(f, header) {
		p.showGuide(p.scoring(), p.commands())
	}
	title, origin := p.headings(f.Context)
	if p.attempt.Help != saves.NoHelp {
		origin = f.Dotted(f.T(msg.SokobanWithHelp), origin)
	}
	header.Subtitled(title, origin)
}

// scoring returns the guide's step on how this level is scored.
func (p *play) scoring() lang.Message {
	if p.shared != nil {
		return msg.SokobanGuideMoves
	}
	return msg.SokobanGuideHint
}

func (p *play) declareTools(f *ui.Frame, row geom.Rect) {
	bar := command.NewToolbar(f, row, 5)
	history.Tools(&bar, &p.board)
	if p.victory == nil {
		p.declareAdviceTools(f, &bar)
		return
	}
	// It stands where Hint did, so it waits for the card: the player may still be tapping there.
	if f.Button(bar.Rest(), ui.Button{Label: f.T(p.onwards()), Look: ui.Primary, Disabled: !p.victory.cardShown}) {
		p.goOn()
	}
}

// obeyKeys carries out the commands that have no button on the screen.
func (p *play) obeyKeys(f *ui.Frame) {
	switch in := f.In.Stroke; {
	case in.Repeat:
	case copyMoves.Pressed(f):
		p.copyMoves()
	case p.victory != nil && (in.Action == input.Accept || nextLevel.Pressed(f)):
		p.goOn()
	case p.adviser.hint != nil && in.Action == input.Accept:
		p.takeHint(f)
	case nextLevel.Pressed(f):
		p.goTo(p.seek(+1, place.playable))
	case previousLevel.Pressed(f):
		p.goTo(p.seek(-1, place.playable))
	}
}
