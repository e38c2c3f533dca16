package flip

import (
	"slices"
	"strconv"

	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/internal/result"
)

// practice is the source of random boards of one kind. Each kind has its own board under way and its own record.
type practice struct {
	side       flip.Side
	difficulty flip.Difficulty
	mixed      bool
	id         string
}

var difficultyNames = [...]lang.Message{flip.Easy: msg.Easy, flip.Medium: msg.Medium, flip.Hard: msg.Hard}

var practiceKinds = listPracticeKinds()

// listPracticeKinds gives a hard classic board its bare side as its id. That is what the first
// release stored, and its boards, which were any that can be won, are nearest to the hard ones.
func listPracticeKinds() (kinds []*practice) {
	for side := flip.MinSide; side.Valid(); side++ {
		for difficulty, suffix := range [...]string{flip.Easy: "-easy", flip.Medium: "-medium", flip.Hard: ""} {
			id := strconv.Itoa(int(side)) + suffix
			kinds = append(kinds, &practice{side, flip.Difficulty(difficulty), false, id}, &practice{side, flip.Difficulty(difficulty), true, id + "-mixed"})
		}
	}
	return kinds
}

// practiceByID returns a kind that deals nothing if there is none of that id.
func practiceByID(id string) *practice {
	if i := slices.IndexFunc(practiceKinds, func(kind *practice) bool { return kind.id == id }); i >= 0 {
		return practiceKinds[i]
	}
	return &practice{}
}

// deals reports whether a puzzle has this kind's size and tiles.
func (k *practice) deals(p flip.Puzzle) bool {
	_, classic := p.Square()
	return p.Width() == int(k.side) && p.Height() == int(k.side) && classic != k.mixed
}

func (k *practice) name(p *lang.Printer) string {
	return p.T(msg.FlipPracticeSize, lang.N("size", k.side))
}

func (k *practice) slot(s *saves) slot { return s.practice.slot(k.id) }

func (k *practice) start(env *scenes.Env) flip.Puzzle { return k.deal(env.Seed()) }

func (k *practice) deal(seed uint64) flip.Puzzle {
	if k.mixed {
		return flip.DealMixed(k.side, k.difficulty, seed)
	}
	return flip.DealPuzzle(k.side, k.difficulty, seed)
}

func (k *practice) titles(f *ui.Frame, s *saves) (title, caption string) {
	return k.title(f.Context), k.bestTime(f.Context, s)
}

func (k *practice) title(c *ui.Context) string {
	return c.Dotted(c.T(msg.FlipSize, lang.N("size", k.side)), c.T(difficultyNames[k.difficulty]))
}

func (k *practice) bestTime(c *ui.Context, s *saves) string {
	if millis := s.practiceBests.of(k.id).Millis; millis > 0 {
		return c.T(msg.FlipBestIs, lang.S("time", stopwatch(c, millis)))
	}
	return c.T(msg.FlipNoBest)
}

func stopwatch(c *ui.Context, millis int) string {
	return c.T(msg.FlipTenths, lang.S("clock", c.Clock(millis/1000)), lang.N("tenths", millis%1000/100))
}

func (*practice) tip(*flip.Attempt) lang.Message { return msg.FlipGuideGoal }

func (*practice) timed() bool { return true }

var nextBoardCommand = command.Next.Named(msg.FlipNextBoard).WithIcon(assets.IconDice)

func (*practice) next() (command.Command, func(*puzzleScreen)) {
	return nextBoardCommand.Named(msg.New), dealAgain
}

func dealAgain(p *puzzleScreen) {
	if k, ok := p.source.(*practice); ok {
		p.replace(k.name(&p.env.UI.Printer), flip.NewAttempt(k.deal(p.env.Seed())))
	}
}

func (*practice) declareSpare(f *ui.Frame, r geom.Rect, p *puzzleScreen) {
	p.declareLegend(f, r, p.attempt.Start(), puzzleCommands)
}

func (k *practice) record(p *puzzleScreen) (showCard func()) {
	card := p.card()
	now := best{Stars: card.Stars}
	if !p.attempt.Helped() {
		now.Millis = p.millis()
	}
	old := p.saves.practiceBests.improve(k.id, now)
	time := lang.S("time", stopwatch(p.env.UI, p.millis()))
	switch {
	case p.attempt.Helped():
		card.Remark = msg.FlipWithHints.With(time)
	case old.with(now).Millis != old.Millis:
		card.Gains = []result.Gain{{Icon: assets.IconTrophy, Text: msg.FlipNewBest.With(time)}}
	default:
		card.Remark = msg.FlipYourTime.With(time)
	}
	if card.Stars < 3 && !p.attempt.Helped() {
		// The clock runs on, since the player has seen the board.
		card.Actions = append(card.Actions, scenes.ActionFor(command.Restart.Named(msg.TryAgain), func() { history.Go(p, 0) }))
	}
	card.Actions = append(card.Actions, scenes.ActionFor(nextBoardCommand, func() { dealAgain(p) }).Primary())
	return func() { result.Show(p.env, card) }
}
