package boolpool

import (
	"cmp"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
)

const (
	restTime   = 1.4 // seconds for which a shot's outcome stays in view
	insetTable = 84  // the least size of the table that is shown while the map takes its place
	sideChart  = 260 // the least size of a map that stands beside the table
)

var (
	previousShotCommand = command.Undo.Named(msg.BoolpoolPreviousShot).WithIcon(assets.IconPrevious)
	nextShotCommand     = command.Redo.Named(msg.BoolpoolNextShot).WithIcon(assets.IconNext)
)

// shotMap shows all the shots from each position of a match, and runs any of them. It is a history.Timeline of the positions.
type shotMap struct {
	*review
	chart  tableview.Chart
	disc   geom.Rect
	inset  geom.Rect // for a small table, or empty
	beside bool      // the map has a place of its own; otherwise it takes the table's, and fades out for a shot
	hidden float32   // how far it has faded

	cursor   pool.Shot
	steering tableview.Steering
	touching bool
	resting  ui.Timer // until the table goes back after a shot
}

func (v *review) showMap(number int) {
	m := &shotMap{review: v}
	m.Seek(number - 1)
	v.env.Push(m)
}

// Place counts the position after the last shot only if there is a shot to play from it.
func (m *shotMap) Place() (at, end int) {
	if m.match.Result() == pool.UnderWay {
		return m.number - 1, m.match.Len()
	}
	return m.number - 1, m.match.Len() - 1
}

func (m *shotMap) Seek(to int) {
	m.goTo(to + 1)
	m.chart.Plot(&m.turn.Before)
	m.shots.Start(m.turn.Before, m.turn.Code, m.adviser.rival)
	m.cursor, m.resting = cmp.Or(m.turn.Code.Shot, firstAim), 0
	_, end := m.Place()
	m.env.UI.Announce(m.env.UI.T(msg.BoolpoolShotOf, lang.N("number", to+1), lang.N("total", end+1)))
}

func (m *shotMap) Update(f *ui.Frame) {
	m.animate(f)
	stage := f.Stage(1, scoreboardHeight, verdictRoom+panelRow)
	if _, end := m.Place(); m.declareHeader(f, &stage.Header, shotMapCommand.Named(msg.BoolpoolHideMap), end+1) {
		m.env.Pop()
		m.showReplay(m.number)
	}
	var panel geom.Rect
	m.board, panel = arrange(&stage)
	f.Board(m.board, f.T(msg.BoolpoolTable), describe(f, m.seating, &m.turn.Before))
	controls := panel.CutBottom(ui.Line, ui.Tiny)
	m.beside = stage.Wide && panel.H >= sideChart+scoreboardHeight+verdictRoom+ui.Touch+ui.Large
	if m.beside || panel.H >= 2*insetTable {
		history.Slider(f, panel.CutBottom(ui.Touch, 0), m)
	}
	style, legend := verdictStyle(f), stage.Status
	m.disc, m.inset = m.board, geom.Rect{}
	if m.beside {
		m.score.declare(f, stage.Status, m.seating, m.table.Position(), m.wonBefore(), m.match.Setup().Rounds)
		m.disc = panel.CutTop(min(panel.W, panel.H-scoreboardHeight-verdictRoom-ui.Large), ui.Small).Fit(1)
		legend = panel.CutTop(scoreboardHeight, 0)
	} else if panel.H >= insetTable {
		m.inset, style.Align = panel.CutLeft(min(panel.H-ui.Tiny, panel.W*0.36), ui.Small), paint.Left
	}
	m.declareLegend(f, legend)
	f.Label(panel, m.judgement(f), style)
	m.declareControls(f, controls)
	f.Describe(m.disc, f.T(msg.BoolpoolShotMap), f.T(msg.BoolpoolMapIs))
	m.followPointer(f)
	if shot := m.cursor; m.steering.Steer(f.In.Stroke, &shot) {
		m.point(shot)
		f.Announce(m.judgement(f))
	}
	if f.In.Action == input.Accept && !f.In.Repeat {
		m.try(f, m.cursor)
	}
}

func (m *shotMap) animate(f *ui.Frame) {
	m.shots.Poll()
	if m.table.Update(f) {
		m.resting = restTime
		if after, err := m.turn.Before.Play(m.shots.Tried.Code); err == nil {
			m.table.Show(after)
		}
	}
	if m.resting.Expired(f) {
		m.table.Show(m.turn.Before)
	}
	f.Chase(&m.hidden, ui.OneIf(m.table.Running() || m.resting > 0), 0.25)
}

// point moves the cursor, with the table as it was before the shot.
func (m *shotMap) point(shot pool.Shot) {
	if m.table.Running() || m.resting > 0 {
		m.table.Show(m.turn.Before)
	}
	m.cursor, m.resting = shot, 0
	m.shots.Try(shot)
}

func (m *shotMap) try(f *ui.Frame, shot pool.Shot) {
	m.point(shot)
	m.table.Run(f, m.turn.Before, shot)
	f.Announce(m.judgement(f))
}

func (m *shotMap) followPointer(f *ui.Frame) {
	p := f.In.Pointer
	if p.Pressed && p.Pos.Sub(m.disc.Center()).Len() <= m.disc.W/2 {
		// While the map is hidden, a touch only brings it back.
		m.touching = m.beside || m.hidden < 0.5
		m.point(m.cursor)
	}
	if !m.touching {
		return
	}
	m.touching = p.Down
	shot := tableview.ShotAt(m.disc, p.Pos)
	if !p.Dragged {
		shot = m.chart.ShotNear(m.disc, p.Pos)
	}
	if p.Released {
		m.try(f, shot)
	} else if p.Down {
		m.point(shot)
	}
}

func (m *shotMap) declareControls(f *ui.Frame, r geom.Rect) {
	at, end := m.Place()
	if previousShotCommand.Button(f, r.CutLeft(ui.Touch, ui.Tiny), ui.Button{Disabled: at == 0}) || command.JumpBack.Pressed(f) {
		history.Go(m, at-1)
	}
	next := r.CutRight(ui.Touch, ui.Tiny)
	m.declarePin(f, r.Column(0, 2, ui.Tiny), msg.BoolpoolPlayed, assets.IconPerson, &m.shots.Played)
	m.declarePin(f, r.Column(1, 2, ui.Tiny), m.adviser.pin, assets.IconRobot, &m.shots.Best)
	if nextShotCommand.Button(f, next, ui.Button{Disabled: at == end}) || command.JumpForward.Pressed(f) {
		history.Go(m, at+1)
	}
}

// declarePin declares the button that runs one of the two shots that are pinned on the map.
func (m *shotMap) declarePin(f *ui.Frame, r geom.Rect, label lang.Message, icon *assets.Sprite, pinned *bot.Verdict) {
	button := ui.Button{Label: f.T(label), Icon: icon, Look: ui.Tool, Disabled: pinned.Code == pool.Code{}, Silent: true}
	if !button.Disabled {
		button.Value, button.Selected = m.notes.Text(pinned.Code), pinned.Code == m.shots.Tried.Code
	}
	if f.Button(r, button) {
		m.shots.Tried = *pinned // The two may differ only in their corner.
		m.try(f, pinned.Code.Shot)
	}
}

// declareLegend names each colour of the map in a row, with how many shots have it.
func (m *shotMap) declareLegend(f *ui.Frame, r geom.Rect) {
	const swatch = 16
	marks := make([]bot.Mark, 0, bot.MarkCount)
	for i := range bot.MarkCount {
		if mark := bot.MarkCount - 1 - i; m.chart.Count(mark) > 0 || mark == bot.Scores {
			marks = append(marks, mark)
		}
	}
	f.Label(r.CutBottom(swatch, 2), f.T(msg.BoolpoolTouchOne), f.Theme.Caption.Strong().In(f.Theme.Deep).Centered())
	style := f.Theme.Caption.Strong().In(f.Theme.Ink)
	for i, mark := range marks {
		cell, count := r.Column(i, len(marks), 2), f.Number(m.chart.Count(mark))
		top := cell.CutTop(swatch, 1).Narrow(swatch + ui.Tiny + style.Width(count) + 1)
		f.Art(top.CutLeft(swatch, ui.Tiny), tableview.Swatches, int(mark))
		f.Label(cell, f.T(markNames[mark]), f.Theme.Caption.Centered())
		f.Label(top, count, style)
	}
}

func (m *shotMap) Draw(f *ui.Frame, c *paint.Canvas) {
	hall.Draw(f, c, m.board)
	if !m.beside {
		m.drawInTurns(f, c)
		return
	}
	view := m.table.Draw(c, m.dress(f), m.board)
	if m.table.Settled() && m.resting == 0 {
		tableview.DrawGuide(c, view, &m.turn.Before, m.cursor)
	}
	m.drawMap(f, c)
}

// drawInTurns gives the board's place to the map, and to the table while a shot is shown.
func (m *shotMap) drawInTurns(f *ui.Frame, c *paint.Canvas) {
	if !m.inset.Empty() {
		tableview.DrawGuide(c, m.table.Cast.Still(c, m.dress(f), m.inset, &m.turn.Before), &m.turn.Before, m.cursor)
	}
	saved := c.Save()
	c.Fade(m.hidden)
	m.table.Draw(c, m.dress(f), m.board)
	c.Restore(saved)
	c.Fade(1 - m.hidden)
	c.Scale(m.disc.Center(), 1-0.1*m.hidden, 1-0.1*m.hidden)
	m.drawMap(f, c)
}

func (m *shotMap) drawMap(f *ui.Frame, c *paint.Canvas) {
	m.chart.Draw(c, &f.Theme, m.disc, m.turn.Before.Shooter, m.table.Cast)
	tableview.DrawCursor(c, m.disc, m.cursor)
	side := float32(1) // the pins lean away from each other
	if m.shots.Played.Code.Direction.Turned(-int(m.shots.Best.Code.Direction)) > pool.Directions/2 {
		side = -1
	}
	if m.shots.Best.Code != (pool.Code{}) {
		tableview.DrawPin(c, m.disc, m.shots.Best.Code.Shot, assets.IconRobot, -side)
	}
	if m.isPlayed() {
		tableview.DrawPin(c, m.disc, m.shots.Played.Code.Shot, assets.IconPerson, side)
	}
}
