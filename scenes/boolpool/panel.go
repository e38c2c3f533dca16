package boolpool

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
)

// The panel is under the table, or beside it. It says what to do now, and has the controls for that.
const (
	promptLine = 26
	panelRow   = ui.Line + ui.Small
	leastPanel = promptLine + panelRow
	roomyPanel = 208
)

var shotMapCommand = command.Hint.Named(msg.BoolpoolShotMap).WithIcon(assets.IconEye)

// arrange returns the board and the panel of a stage. In portrait the board moves up to give the panel room.
func arrange(stage *ui.Stage) (board, panel geom.Rect) {
	board, panel = stage.Board, stage.Controls
	top := stage.Status.Bottom() + ui.Small
	if !stage.Wide {
		board.Y = max(top, min(board.Y, panel.Bottom()-roomyPanel-board.H))
		top = board.Bottom() + ui.Small
	}
	panel.Y, panel.H = top, panel.Bottom()-top
	return board, panel
}

// declareGround gives a panel a plain ground, so that no line of the backdrop crosses its texts.
func declareGround(f *ui.Frame, panel geom.Rect) {
	panel.CutTop(ui.Small, 0)
	f.Plate(panel.Inset(-ui.Tiny-2), groundOf(f))
}

func groundOf(f *ui.Frame) paint.Color { return f.Theme.Paper.Mix(f.Theme.Card, 0.5) }

// cutSpare cuts off the top of a tall side panel, which the controls do not need. Elsewhere it is empty.
func cutSpare(stage *ui.Stage, panel *geom.Rect) geom.Rect {
	if !stage.Wide || panel.H <= 2*roomyPanel {
		return geom.Rect{}
	}
	return panel.CutTop(panel.H-roomyPanel-ui.Line, ui.Small)
}

func (p *play) declare(f *ui.Frame) {
	// A match apart has a tall panel already. In a low window its coach speaks under More.
	p.coachInPanel = p.match.Coached() && (p.match.Mode != matches.Apart || f.Bounds.H >= roomForCoachApart(f))
	stage := f.Stage(tableview.Aspect(&p.shown.Position.Table), scoreboardHeight, p.panelHeight(p.coachInPanel))
	if command.More.InHeader(f, &stage.Header) {
		p.showMenu()
	}
	if command.Help.InHeader(f, &stage.Header) {
		p.showGuide()
	}
	stage.Header.Subtitled(p.titles(f))
	var panel geom.Rect
	p.board, panel = arrange(&stage)
	p.board = p.makeWay.Place(f, p.env, p.board, p.board.Y)
	if !p.makeWay.Covers(f, p.env, stage.Status) {
		p.score.declare(f, stage.Status, p.match.Seating, p.table.Position(), p.shown.Won, p.match.Setup().Rounds)
	}
	declareTable(f, p.board, p.match.Seating, &p.shown.Position, p.showsAim())
	if p.match.IsOver() && !f.Active() {
		return // The result card stands where the panel does.
	}
	p.log().declare(f, cutSpare(&stage, &panel))
	declareGround(f, panel)
	p.declarePanel(f, panel)
	p.declareBanner(f)
	if p.aim.drag.Active {
		f.Art(f.Screen, &p.aim, 0)
	}
}

// declarePanel declares the controls before the prompt, so that they come first for Tab.
func (p *play) declarePanel(f *ui.Frame, panel geom.Rect) {
	if p.showsCode() {
		row := panel.CutBottom(ui.Line, ui.Small)
		p.declareCoach(f, &panel)
		p.declareCodeToSend(f, panel.CutBottom(min(panel.H, 1.6*codeCard), 0))
		p.declareCheckWord(f, &row)
		p.declareActions(f, row)
		return
	}
	aimReading := "" // for the prompt, if the steppers have no room for it
	if p.showsAim() {
		twoRows := panel.H >= p.panelHeight(p.coachInPanel)+panelRow+ui.Small
		if p.aim.declare(f, &panel, twoRows, p.match.Phase() == matches.Aiming && !p.table.Running()) {
			p.shoot(f)
		}
		if !twoRows {
			aimReading = reading(f, *p.aim.shot())
		}
	} else {
		p.declareActions(f, panel.CutBottom(ui.Line, ui.Small))
	}
	switch p.match.Mode {
	case matches.Apart:
		p.declareApartRow(f, panel.CutBottom(ui.Line, ui.Small))
	case matches.Practice:
		bar := command.NewToolbar(f, panel.CutBottom(ui.Line, ui.Small), 3)
		history.UndoRedo(&bar, p)
		if bar.Tool(shotMapCommand, true) {
			p.review()
		}
	}
	p.declareCoach(f, &panel)
	p.declarePrompt(f, panel, aimReading, p.pullBack.Get())
}

// declareCoach cuts the coach's row off the bottom of the panel.
func (p *play) declareCoach(f *ui.Frame, panel *geom.Rect) {
	if p.coachInPanel {
		p.coach.declare(f, p.env, panel.CutBottom(ui.Line, ui.Small))
	}
}

// roomForCoachApart is the least height of a window whose panel holds a code and the coach, and still leaves a board to play on.
func roomForCoachApart(f *ui.Frame) float32 {
	if f.Wide() {
		return 380
	}
	return 600
}

func (p *play) declareActions(f *ui.Frame, r geom.Rect) {
	primary := func(label string, icon *assets.Sprite, isDefault bool) bool {
		return f.Button(r, ui.Button{Label: label, Icon: icon, Look: ui.Primary, Default: isDefault})
	}
	switch p.match.Phase() {
	case matches.ChoosingCorner:
		if corner, ok := declareCorners(f, r, &p.table); ok {
			p.chooseCorner(f, corner)
		}
	case matches.FriendsTurn:
		if primary(f.T(msg.BoolpoolEnterCode, who(f.Context, p.match.Seating, p.match.Seat.Other())), assets.IconGrid, true) {
			p.askCode()
		}
	case matches.RoundOver:
		// An Enter that comes too late to hurry the shot must not hide a code that is still to be sent.
		if primary(f.T(msg.BoolpoolNextRound), assets.IconRight, !p.showsCode()) {
			p.nextRound()
		}
	case matches.MatchOver:
		if primary(f.T(msg.BoolpoolResult), assets.IconTrophy, !p.showsCode()) {
			p.showResult()
		}
	}
}
