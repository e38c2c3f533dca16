package boolpool

import (
	"cmp"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// The lengths of a match: the first on offer, and the longest.
const (
	usualRounds = 3
	mostRounds  = 9
)

// setup is the screen before a new match.
type setup struct {
	*screens
	matches.Seating
	rounds   int
	opener   pool.Player
	nudges   pool.Nudges
	gentle   bool // the gentle table is used in place of a nudged one
	changing bool // the table's controls are shown, in place of the match's

	scroll  ui.Scroll
	preview tableview.Table
	board   geom.Rect
	pause   ui.Timer // until the preview's next move, or 0
	tried   bool     // the preview has played its shot on this table
}

// sampleShot banks off two cushions, which shows what each nudge does.
var sampleShot = pool.Shot{Power: 100, Direction: 18}

func newSetup(shared *screens, mode matches.Mode) *setup {
	s := &setup{screens: shared, Seating: matches.Seating{Mode: mode}, rounds: usualRounds}
	last := s.matches.LatestOf(mode)
	if last != nil { // Most players want the same opponent and length again.
		s.Seating, s.rounds = last.ForNewMatch(), min(last.Setup().Rounds, mostRounds)
	} else if mode == matches.Computer {
		s.Seating = s.matches.NextOnLadder()
	}
	s.gentle = s.PrefersGentleTable()
	s.preview.Silent = true
	s.preview.Show(s.opening())
	return s
}

func (s *setup) rules() pool.Rules {
	if s.gentle {
		return coach.GentleRules()
	}
	return s.nudges.Rules()
}

func (s *setup) opening() pool.Position { return s.rules().Start(s.opener) }

func (s *setup) Update(f *ui.Frame) {
	width := float32(ui.Page)
	if f.Wide() {
		width = 1040
	}
	header, body := f.Page(width)
	header.Title(f.T(modeTexts[s.Mode].name))
	var tools geom.Rect
	if f.Wide() {
		side := body.CutLeft(min(body.W*0.45, body.H-ui.Line-ui.Small), ui.Pad)
		s.board = side.CutTop(side.W, ui.Small)
		tools = side.CutTop(ui.Line, 0)
		body.H = min(body.H, s.height())
	} else {
		top := body.CutTop(geom.Clamp(body.H*0.28, 2*ui.Line+ui.Small, body.W*0.6), ui.Gap)
		s.board = top.CutLeft(top.H, ui.Gap)
		tools = top.Centered(top.W, 2*ui.Line+ui.Small)
	}
	f.Describe(s.board, f.T(msg.BoolpoolTable), describe(f, s.Seating, s.preview.Position()))
	before := s.opening()
	start := body.CutBottom(ui.Line, ui.Gap)
	column := f.Column(&s.scroll, body)
	if s.changing {
		s.declareNudges(f, &column)
	} else {
		s.declareMatch(f, &column)
	}
	column.End()
	s.declareTools(f, tools)
	if f.Button(start, ui.Button{Label: f.T(msg.Start), Icon: assets.IconPlay, Look: ui.Primary, Default: true}) {
		s.begin(f)
	}
	s.preview.Cast = castOf(s.Seating)
	if before != s.opening() {
		s.preview.Show(s.opening())
		s.pause, s.tried = 0.5, false
	}
	s.demonstrate(f)
}

// height is the most that the choices and Start need. In a tall window it keeps Start near them.
func (s *setup) height() float32 {
	const withRivals, withoutRivals = 640, 524 // in dp
	if s.Mode == matches.Computer {
		return withRivals
	}
	return withoutRivals
}

// demonstrate plays one shot on a table that has just changed, and goes back to the start.
func (s *setup) demonstrate(f *ui.Frame) {
	if s.preview.Update(f) {
		s.pause = 0.8
	}
	switch {
	case f.ReducedMotion || !s.pause.Expired(f):
	case s.tried:
		s.preview.Show(s.opening())
	default:
		s.preview.Run(f, s.opening(), sampleShot)
		s.tried = true
	}
}

func (s *setup) declareMatch(f *ui.Frame, column *ui.Column) {
	if s.Mode == matches.Practice {
		column.Text(f.T(msg.BoolpoolPracticeIs), f.Theme.Body)
		return
	}
	if s.Mode == matches.Computer {
		before := s.Seating
		s.declareRivals(f, column, &s.Seating)
		if s.Seating != before && s.nudges == (pool.Nudges{}) {
			s.gentle = s.PrefersGentleTable()
		}
	}
	column.Section(f.T(msg.BoolpoolLength))
	s.rounds = 1 + 2*f.Choice(column.Next(ui.Line), f.T(msg.BoolpoolLength), s.rounds/2, "1", "3", "5", "7", "9")
	column.Section(f.T(msg.BoolpoolOpener))
	s.opener = pool.Player(f.Choice(column.Next(ui.Line), f.T(msg.BoolpoolOpener), int(s.opener), labelOf(f, s.Seating, pool.P0), labelOf(f, s.Seating, pool.P1)))
	if s.CanCoach() {
		f.Toggle(column.Next(ui.Line), f.T(msg.BoolpoolCoach), &s.Coach)
	}
}

func (s *setup) declareNudges(f *ui.Frame, column *ui.Column) {
	row := column.Next(ui.Line)
	if f.Button(row.Column(0, 2, ui.Small), ui.Button{Label: f.T(msg.BoolpoolRoll), Icon: assets.IconDice}) {
		s.nudges, s.gentle = pool.RollNudges(s.env.Seed()), false
	}
	if f.Button(row.Column(1, 2, ui.Small), ui.Button{Label: f.T(msg.BoolpoolStandard), Icon: assets.IconRestart, Disabled: s.rules() == pool.StandardRules()}) {
		s.nudges, s.gentle = pool.Nudges{}, false
	}
	// The gentle table has no table code to read out to a friend.
	if s.Mode != matches.Apart && f.Toggle(column.Next(ui.Line), f.T(msg.BoolpoolGentleTable), &s.gentle) {
		s.nudges = pool.Nudges{}
	}
	for nudge := range pool.NudgeCount {
		step := int(s.nudges[nudge])
		f.Slider(column.Next(ui.Tall), ui.Slider{
			Name: f.T(nudgeNames[nudge]), Reading: f.T(msg.BoolpoolPercent, lang.N("percent", s.nudges.Percent(nudge))),
			Min: int(pool.MuchLess), Max: int(nudge.Most()), Labelled: true,
		}, &step)
		s.nudges[nudge] = pool.Step(step)
	}
	s.gentle = s.gentle && s.nudges == pool.Nudges{}
}

func (s *setup) declareTools(f *ui.Frame, r geom.Rect) {
	table, players := r.Row(0, 2, ui.Small), r.Row(1, 2, ui.Small)
	if f.Wide() {
		table, players = r.Column(0, 2, ui.Small), r.Column(1, 2, ui.Small)
	}
	if f.Button(table, ui.Button{Label: f.T(msg.BoolpoolChangeTable), Selected: s.changing}) {
		s.changing, s.scroll = !s.changing, ui.Scroll{}
	}
	if f.Button(players, ui.Button{Label: f.T(msg.Players), Icon: assets.IconPerson}) {
		s.askPlayers(s.Seating, func(named matches.Seating) { s.Seating = named })
	}
}

func (s *setup) begin(f *ui.Frame) {
	agreed := pool.Setup{Rules: s.rules(), Rounds: s.rounds, Opener: s.opener}
	if s.Mode == matches.Practice {
		agreed = matches.Endless(agreed)
	}
	match, err := pool.NewMatch(agreed)
	if succeeded(f, cmp.Or(err, s.nudges.Check())) {
		s.start(match, s.Seating, false)
	}
}

func (s *setup) Draw(f *ui.Frame, c *paint.Canvas) {
	hall.Backdrop{}.Draw(f, c)
	s.preview.Draw(c, s.dress(f), s.board)
}
