package snake

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/snake/bot"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
	"example.com/recreo/scenes/snake/internal/boardview"
)

type playState uint8

const (
	briefing playState = iota // a note says what to do, and the first turn starts the game
	seating                   // a card tells two players how to steer; in these two the game is not yet saved
	counting                  // down, before the snakes move off
	running
	paused
	over
)

// saveEvery is the seconds of play between two saves.
const saveEvery = 1

// contest is what differs between playing for points, a stage, a duel and a shared puzzle.
type contest interface {
	title(f *ui.Frame) (title, caption string)
	// goal says what to do, in a sentence or two.
	goal(c *ui.Context) string
	declareStatus(f *ui.Frame, first, second geom.Rect)
	declareGoals(f *ui.Frame, card goals)
	// record stores what the finished game has earned, and announces it.
	record(f *ui.Frame)
	showResult()
}

// play is the screen of a game.
type play struct {
	boardview.Orchard
	*screens
	game    *snake.Game
	ghost   snake.Replay // may be zero
	contest contest
	state   playState

	board         boardview.View
	steering      steering
	countdown     countdown
	lastChance    lastChance
	interruptions interruptions
	pauseCard     pauseCard
	resultDelay   result.Delay
	makeWay       result.MakeWay
	hasCard       bool // the seats or the result have been shown over the game
	nextSave      ui.Timer

	keeper  keeper
	shared  *shared // nil for a game of the player's own
	teaches bool    // this is the player's first briefing
	tally   tally   // of the duels on this screen
}

// openPlay shows any game, new or under way. The ghost is a run of the same setup, or zero.
func (s *screens) openPlay(game *snake.Game, ghost snake.Replay) {
	p := &play{screens: s, keeper: &ownKeeper{screens: s}}
	s.env.Push(p)
	p.introduce(game, ghost)
}

// openRace starts a game where a ghost started.
func (s *screens) openRace(ghost snake.Replay) { s.openPlay(startOf(ghost), ghost) }

func startOf(run snake.Replay) *snake.Game { return snake.Start(run.Setup(), run.Seed()) }

// resume continues the game in a slot.
func (s *screens) resume(from *slot) {
	if saved, ok := s.saves.underWay(from, from.Open()); ok {
		s.openPlay(saved.Replay.Resume(), saved.Ghost)
	}
}

// latestSlot returns the slot whose game was played last, or else the other one.
func (s *screens) latestSlot() *slot {
	if s.saves.round.Exists() && (s.preferences.Get().RoundIsLast || !s.saves.game.Exists()) {
		return s.saves.round
	}
	return s.saves.game
}

// show puts a game on the screen, standing still.
func (p *play) show(game *snake.Game, ghost snake.Replay) {
	*p = play{
		screens: p.screens, game: game, ghost: ghost, keeper: p.keeper, shared: p.shared, makeWay: p.makeWay, tally: p.tally,
		interruptions: interruptions{wide: p.env.UI.Wide()},
	}
	switch setup := game.Setup(); {
	case p.shared != nil:
		p.contest = newSharedRun(p)
	case setup.Stage != 0:
		p.contest = newStageRun(p)
	case setup.IsDuel():
		p.contest = newDuel(p)
	default:
		p.contest = newScoreRun(p)
	}
	p.board.Classic = p.preferences.Get().Classic
	p.board.Show(game)
	if !ghost.IsZero() {
		p.board.ShowGhost(ghost)
	}
}

// begin counts down to the game that is shown.
func (p *play) begin() {
	p.keeper.begin(savedGame{p.game.Replay(), p.ghost})
	p.steerRival()
	p.countDown()
	p.save()
}

func (p *play) start(game *snake.Game, ghost snake.Replay) {
	p.show(game, ghost)
	p.begin()
}

// playAgain starts the same setup anew: against the same ghost, or at a stage against the best run.
func (p *play) playAgain() {
	switch setup := p.game.Setup(); {
	case p.shared != nil:
		p.start(p.shared.newGame(), p.ghost)
	case setup.Stage != 0:
		p.start(p.stageWithGhost(setup.Stage))
	case !p.ghost.IsZero():
		p.start(startOf(p.ghost), p.ghost)
	default:
		p.start(snake.Start(setup, p.env.Seed()), snake.Replay{})
	}
}

// followStore takes in a game that an Undo, an import or another window has put in the slot.
func (p *play) followStore(f *ui.Frame) {
	if !p.isLive() && p.state != paused {
		return
	}
	if other, ok := p.keeper.other(); ok {
		p.start(other.Replay.Resume(), other.Ghost)
		p.pause(f)
	}
}

func (p *play) Update(f *ui.Frame) {
	if p.hasCard && f.Active() { // The player has gone back from the card, and the game under it has nothing left to do.
		p.env.Pop()
	}
	p.followStore(f)
	p.board.Skin = p.skinFor(p.game.Setup()) // A result card can change it.
	if p.game.Setup().Opponent == snake.Person {
		p.declareTogether(f)
	} else {
		p.declareAlone(f)
	}
}

func (p *play) declareHeader(f *ui.Frame, header *ui.Header) {
	toggle := command.Pause
	if p.state == paused || p.state == briefing {
		toggle = toggle.WithIcon(assets.IconPlay)
	}
	if p.state == briefing {
		toggle = toggle.Named(msg.Start)
	}
	// The pause card is Snake's More.
	pressed := toggle.InHeader(f, header) || command.More.Pressed(f) || f.In.Action == input.Accept
	header.Subtitled(p.contest.title(f))
	switch {
	case !pressed:
	case p.state == paused:
		p.countDown()
	case p.state == briefing:
		p.leaveBriefing()
	default:
		p.pause(f)
	}
}

func (p *play) declareBoard(f *ui.Frame, r geom.Rect) {
	f.Art(r, &p.board, 0)
	focused := false
	if p.state == paused {
		f.Describe(r, f.T(msg.Board), p.board.Describe(f)) // The arrows go to the card's buttons.
	} else {
		focused = f.Board(r, f.T(msg.Board), p.board.Describe(f))
	}
	if p.interruptions.tabbedAway(f, focused) {
		p.pause(f)
	}
	if p.state == counting {
		p.countdown.declare(f, r, p.game)
	}
	p.pauseCard.declare(f, r, p)
}

func (p *play) isLive() bool { return p.state == running || p.state == counting }

func (p *play) turn(f *ui.Frame, player int, d snake.Direction) {
	if p.state == briefing { // Whoever turns is ready, and needs no countdown.
		p.leaveBriefing()
		p.state = running
		f.Play(assets.SoundGo)
	}
	if p.isLive() && p.game.Snake(player).Turn(d) {
		f.Play(assets.SoundTurn)
	}
}

func (p *play) pause(f *ui.Frame) {
	if p.isLive() {
		p.state = paused
		p.save()
		f.ResetFocus()
		f.Announce(f.T(msg.SnakePaused))
		f.Play(assets.SoundToggle)
	}
}

func (p *play) countDown() {
	p.state, p.hasCard = counting, false
	p.countdown.start()
	p.lastChance = lastChance{}
}

func (p *play) save() {
	p.keeper.save(savedGame{p.game.Replay(), p.ghost})
	p.nextSave = saveEvery
}

// Close saves a game that is left while it runs.
func (p *play) Close() {
	if p.isLive() {
		p.save()
	}
}

func (p *play) tick(f *ui.Frame) {
	if p.interruptions.happened(f) {
		p.pause(f)
	}
	switch p.state {
	case counting:
		if p.countdown.finished(f) {
			p.state = running
		}
	case running:
		p.advance(f)
	case over:
		p.board.Run(f, f.Dt, p.step) // This shows the last bite of a win.
		if p.resultDelay.Due(f) {
			p.hasCard = true
			p.contest.showResult()
		}
	case briefing, seating, paused:
	}
	p.board.PointsOutFirst = (p.state == counting || p.state == briefing) && p.game.Setup().Opponent.IsComputer()
	p.board.Animate(f)
}

func (p *play) advance(f *ui.Frame) {
	p.lastChance.pass(f.Dt)
	p.board.Run(f, f.Dt, p.step)
	if p.game.State() != snake.Playing {
		p.end(f)
	} else if p.nextSave.Expired(f) {
		p.save()
	}
}

func (p *play) step() snake.Event {
	if p.lastChance.waits(p.aPersonIsAboutToCrash()) {
		return snake.Nothing
	}
	event := p.game.Step()
	p.steerRival()
	return event
}

func (p *play) aPersonIsAboutToCrash() bool {
	_, hazard := p.game.Ahead()
	if hazard == snake.NoHazard && p.game.Setup().Opponent == snake.Person {
		_, hazard = p.game.Snake(1).Ahead()
	}
	return hazard != snake.NoHazard
}

// steerRival has the computer choose as soon as a step is taken, so that its head leans into a turn as a player's does.
func (p *play) steerRival() {
	if rival := p.game.Setup().Opponent; rival.IsComputer() {
		bot.Steer(p.game, 1, rival)
	}
}

func (p *play) end(f *ui.Frame) {
	p.state = over
	p.resultDelay.Start()
	p.keeper.drop()
	f.Buzz()
	p.contest.record(f)
}
