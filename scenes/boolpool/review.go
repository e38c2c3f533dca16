package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/analysis"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/internal/replay"
)

const verdictRoom = 54 // the least height of the text about a shot

// review is what the two views of a match's shots share: the replay, and the map of all shots.
type review struct {
	*screens
	match     *pool.Match
	seating   matches.Seating
	allowsMap bool

	number int       // of the shot in view, from 1. In the replay, 0 is the opening position.
	turn   pool.Turn // if there is no such shot, only Round and Before are set
	table  tableview.Table
	board  geom.Rect
	score  scoreboard
	notes  analysis.Notes

	adviser *adviser
	shots   analysis.Position // the verdicts on shots from the position in view
}

func (s *screens) newReview(match *pool.Match, seating matches.Seating, allowsMap bool) *review {
	v := &review{screens: s, match: match, seating: seating, allowsMap: allowsMap, table: tableview.Table{Cast: castOf(seating)}, adviser: &expertAdviser}
	if seating.Bot != "" {
		v.adviser = &championAdviser
	}
	return v
}

func (v *review) Close() { v.shots.Close() }

func (v *review) isPlayed() bool { return v.turn.Code != pool.Code{} }

// goTo shows the position before a shot.
func (v *review) goTo(number int) {
	v.number, v.turn = number, pool.Turn{Round: v.match.Round(), Before: v.match.Position()}
	switch {
	case number == 0 && v.match.Len() > 0:
		v.turn = pool.Turn{Round: 1, Before: v.match.Turn(0).Before}
	case number > 0 && number <= v.match.Len():
		v.turn = v.match.Turn(number - 1)
	}
	v.table.Show(v.turn.Before)
}

func (v *review) wonBefore() (won [2]int) {
	if v.number > 1 {
		won = v.match.Turn(v.number - 2).Won
	}
	return won
}

// declareHeader reports whether the player asked for the other view.
func (v *review) declareHeader(f *ui.Frame, header *ui.Header, other command.Command, total int) (switched bool) {
	if command.More.InHeader(f, header) {
		v.env.ShowMenu(msg.BoolpoolThisMatch, func(_ *ui.Frame, menu *scenes.Menu) {
			menu.Add(scenes.Action{Label: msg.BoolpoolPlayFromHere, Icon: assets.IconPlay, Do: v.playOn})
			v.addTranscriptRows(menu, v.match)
		})
	}
	switched = v.allowsMap && other.InHeader(f, header)
	caption := f.T(msg.BoolpoolRound, lang.N("number", v.turn.Round))
	if winner, won := v.match.Result().Winner(); won {
		caption = f.Dotted(f.T(msg.BoolpoolWonMatch, who(f.Context, v.seating, winner)), caption)
	}
	header.Subtitled(f.T(msg.BoolpoolShotOf, lang.N("number", v.number), lang.N("total", total)), caption)
	return switched
}

// playOn offers a new match in which the shot in view is still to be played.
func (v *review) playOn() {
	v.offerResume(matches.Prefix(v.match, max(0, v.number-1)), matches.Seating{Mode: matches.Together, Seat: v.turn.Before.Shooter})
}

// replayScreen runs the shots of a match one after another. It is their history.Timeline.
type replayScreen struct {
	*review
	transport replay.Transport
	rested    float32 // seconds since the shot landed
	due       bool    // the shot in view is still to be started
}

func (v *review) showReplay(number int) {
	r := &replayScreen{review: v, transport: replay.Transport{Paused: true}}
	r.Seek(min(number, v.match.Len()))
	v.env.Push(r)
}

func (r *replayScreen) Place() (at, end int) { return r.number, r.match.Len() }

func (r *replayScreen) Seek(number int) {
	r.goTo(number)
	r.rested, r.due = 0, true
	if r.showsOwnBot() {
		r.shots.Start(r.turn.Before, r.turn.Code, r.adviser.rival)
	} else {
		r.shots.Close()
	}
}

// showsOwnBot reports whether the shot in view is by the player's own bot, and so is compared with the champion's.
func (r *replayScreen) showsOwnBot() bool {
	return r.isPlayed() && r.seating.Bot != "" && r.seating.IsComputer(r.turn.Before.Shooter)
}

func (r *replayScreen) awaitsChampion() bool {
	return r.showsOwnBot() && r.shots.Best.Code == pool.Code{}
}

func (r *replayScreen) Update(f *ui.Frame) {
	r.advance(f)
	stage := f.Stage(tableview.Aspect(&r.turn.Before.Table), scoreboardHeight, verdictRoom+replay.Height)
	if r.declareHeader(f, &stage.Header, shotMapCommand.Named(msg.BoolpoolShowMap).WithIcon(assets.IconTarget), r.match.Len()) {
		r.env.Pop()
		r.showMap(max(1, r.number))
	}
	won := r.turn.Won
	if r.table.Running() {
		won = r.wonBefore()
	}
	r.score.declare(f, stage.Status, r.seating, r.table.Position(), won, r.match.Setup().Rounds)
	var panel geom.Rect
	r.board, panel = arrange(&stage)
	f.Board(r.board, f.T(msg.BoolpoolTable), describe(f, r.seating, &r.turn.Before))
	reached := min(r.number, r.match.Len()) // The map, which may just have been opened, also counts the turn still to be played.
	shotLog{r.match, reached, r.seating.Mode, &r.notes, &r.table}.declare(f, cutSpare(&stage, &panel))
	declareGround(f, panel)
	r.transport.Declare(f, panel.CutBottom(replay.Height, 0), r)
	f.Label(panel, r.line(f), verdictStyle(f))
}

func (r *replayScreen) advance(f *ui.Frame) {
	if r.due {
		r.due = false
		f.Announce(r.line(f))
		if r.isPlayed() {
			r.table.Run(f, r.turn.Before, r.turn.Code.Shot)
		}
	}
	if r.shots.Poll() {
		f.Announce(r.comparison(f))
	}
	r.table.Speed = r.transport.Speed()
	if r.table.Update(f) {
		r.table.Show(r.turn.After)
	}
	seconds := r.transport.Elapsed(f)
	if !r.table.Running() && !r.awaitsChampion() {
		r.rested += seconds
	}
	if r.rested >= restTime {
		history.Go(r, r.number+1)
	}
}

func (r *replayScreen) line(f *ui.Frame) string {
	if !r.isPlayed() {
		return f.T(msg.BoolpoolTurnOf, who(f.Context, r.seating, r.turn.Before.Shooter))
	}
	if r.showsOwnBot() {
		return r.botLine(f)
	}
	return f.T(msg.BoolpoolStepLine, who(f.Context, r.seating, r.turn.Before.Shooter), lang.S("code", r.notes.TurnText(r.turn)), lang.S("shot", reading(f, r.turn.Code.Shot)),
		lang.S("outcome", f.T(gainNames[r.notes.Gain(r.turn)])), lang.S("word", r.turn.CheckWord))
}

// botLine gives the shot of the player's own bot, and what the champion makes of it.
func (r *replayScreen) botLine(f *ui.Frame) string {
	played := shotLine(f.Context, r.seating, &r.notes, r.turn)
	if r.awaitsChampion() {
		return sentences(f, played, f.T(msg.BoolpoolChampionThinks))
	}
	return sentences(f, played, r.comparison(f))
}

func (r *replayScreen) Draw(f *ui.Frame, c *paint.Canvas) {
	hall.Draw(f, c, r.board)
	r.table.Draw(c, r.dress(f), r.board)
}
