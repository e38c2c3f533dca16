package boolpool

import (
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
)

var betterShotCommand = command.Hint.Named(msg.BoolpoolBetterShot)

// coaching is the coach's advice on the player's last shot.
type coaching struct {
	job    work.Job[coach.Advice]
	advice coach.Advice // zero while there is none
	from   pool.Position
	cast   tableview.Cast
	yours  bool // the shooter is the only player at this device
}

// begin starts to think about a turn.
func (c *coaching) begin(turn pool.Turn, seating matches.Seating) {
	c.advice, c.from, c.cast, c.yours = coach.Advice{}, turn.Before, castOf(seating), seating.IsYou(turn.Before.Shooter)
	c.job.Start(func(task *work.Task) (coach.Advice, error) {
		return coach.Advise(turn.Before, turn.Code, task.Yield), nil
	})
}

func (c *coaching) forget() {
	c.job.Cancel()
	c.advice = coach.Advice{}
}

// declare shows the advice in a row, with a button for the better shot if there is one.
func (c *coaching) declare(f *ui.Frame, env *scenes.Env, r geom.Rect) {
	if result, done := c.job.Take(); done {
		c.advice = result.Value
		f.Announce(c.line(f))
	}
	f.Plate(r, f.Theme.Wash)
	if c.advice.HasBetter() && betterShotCommand.Button(f, r.CutRight(ui.Line, 0), ui.Button{}) {
		c.showBetter(env)
	}
	f.Label(r.InsetXY(ui.Small, 0), c.line(f), f.Theme.Caption.In(f.Theme.Ink).Wrapped())
}

func (c *coaching) line(f *ui.Frame) string {
	if c.advice.Played.Code == (pool.Code{}) {
		return f.T(msg.BoolpoolCoachIdle)
	}
	says := msg.BoolpoolCoachSays
	if c.yours { // The advice stays during the reply, when "that shot" would mean the reply.
		says = msg.BoolpoolCoachSaysYours
	}
	return f.T(says, lang.S("verdict", verdictOf(f, &c.advice.Played)))
}

func (c *coaching) showBetter(env *scenes.Env) {
	better, reason := c.advice.Better, reasons[c.advice.Reason].better
	table := &tableview.Table{Cast: c.cast, Preview: new(coach.Preview)}
	table.Show(c.from)
	table.Preview.Trace(&c.from, better.Code.Shot)
	picture := ui.PainterFunc(func(f *ui.Frame, canvas *paint.Canvas, r geom.Rect, _ int) {
		tableview.DrawArrow(canvas, table.Draw(canvas, dressIn(env, f), r), table.Position(), better.Code.Shot)
	})
	outcome := table.Preview.Outcome()
	env.Show(&scenes.Dialog{
		Title:   msg.BoolpoolBetterShot,
		Actions: []scenes.Action{{Label: msg.OK, Look: ui.Primary}},
		Body: func(f *ui.Frame, column *ui.Column) {
			f.Art(column.Next(geom.Clamp(f.Bounds.H-300, 120, column.Width())), picture, 0)
			said := f.T(msg.BoolpoolVerdict, lang.S("shot", reading(f, better.Code.Shot)), lang.S("verdict", verdictOf(f, &better)))
			column.Text(sentences(f, said, f.T(msg.BoolpoolBetterThanPlayed, lang.S("reason", f.T(reason)))), f.Theme.Body)
			if outcome.Choice {
				column.Text(cornerAdvice(f, outcome, better.Code), f.Theme.Body)
			}
		},
	})
}
