package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
	"example.com/recreo/scenes/internal/result"
)

// rung is the source of one puzzle of the ladder.
type rung struct{ ladder.Rung }

var chapters = [ladder.Chapters]struct{ name, tip lang.Message }{
	ladder.Crosses:    {msg.FlipChapterCrosses, msg.FlipTipCrosses},
	ladder.Holes:      {msg.FlipChapterHoles, msg.FlipTipHoles},
	ladder.Diagonals:  {msg.FlipChapterDiagonals, msg.FlipTipDiagonals},
	ladder.Bars:       {msg.FlipChapterBars, msg.FlipTipBars},
	ladder.Rings:      {msg.FlipChapterRings, msg.FlipTipRings},
	ladder.Pins:       {msg.FlipChapterPins, msg.FlipTipPins},
	ladder.Wraps:      {msg.FlipChapterWraps, msg.FlipTipWraps},
	ladder.Everything: {msg.FlipChapterEverything, msg.FlipTipEverything},
}

func (r rung) name(p *lang.Printer) string { return p.T(msg.FlipPuzzle, lang.N("number", r.Number())) }

func (r rung) slot(s *saves) slot { return s.ladder.slot(rungIDs()[r.Rung]) }

func (r rung) start(*scenes.Env) flip.Puzzle { return r.Puzzle() }

func (r rung) titles(f *ui.Frame, _ *saves) (title, caption string) {
	return r.name(&f.Printer), f.T(chapters[r.Chapter()].name)
}

func (r rung) tip(a *flip.Attempt) lang.Message {
	switch {
	case r.Rung > 0:
		return chapters[r.Chapter()].tip
	case a.Current() == a.Start():
		return msg.FlipTipFirst
	default:
		return msg.FlipTipSlip
	}
}

func (rung) timed() bool { return false }

func (rung) next() (command.Command, func(*puzzleScreen)) { return command.Next, climb }

// climb goes to the rung above, or from the top one to the foot.
func climb(p *puzzleScreen) {
	if r, ok := p.source.(rung); ok {
		p.goToRung((r.Rung + 1) % ladder.Length)
	}
}

func (p *puzzleScreen) goToRung(r ladder.Rung) {
	p.load(rung{r})
	p.env.UI.Announce(rung{r}.name(&p.env.UI.Printer))
}

// declareSpare shows the chapter's puzzles, any of which is one touch away.
func (r rung) declareSpare(f *ui.Frame, spare geom.Rect, p *puzzleScreen) {
	const columns, rows, least = 3, ladder.ChapterLength / 3, 280
	if spare.H < least {
		return
	}
	spare = spare.Centered(spare.W, min(spare.H, spare.W*1.15))
	for i := range ladder.ChapterLength {
		other := r.Chapter().Rung(i)
		place := spare.Row(i/columns, rows, ui.Small).Column(i%columns, columns, ui.Small)
		if p.declareRung(f, place, other, ui.Button{Selected: other == r.Rung}) && other != r.Rung {
			p.goToRung(other)
		}
	}
}

func (r rung) record(p *puzzleScreen) (showCard func()) {
	card := p.card()
	before := p.saves.progress.Get()
	p.saves.ladderBests.improve(p.slot.id, best{Stars: card.Stars})
	after := p.saves.progress.Get()
	card.Gains = r.gains(&before, &after)
	if card.Stars < 3 {
		card.Remark = remarkOnStars(p.attempt)
		card.Actions = append(card.Actions, p.tryAgain())
	}
	if l := lessonAfter(r.Rung); l != nil && !p.saves.lessons.Has(l.id) {
		card.Remark = nil
		card.Body = func(f *ui.Frame, column *ui.Column) {
			column.Text(f.T(msg.FlipLessonOffer, lang.S("title", f.T(l.title))), f.Theme.Caption.Centered())
		}
		card.Actions = append(card.Actions, scenes.Action{Label: msg.FlipLesson, Icon: assets.IconTalk, Do: func() {
			climb(p)
			p.openLesson(l, true)
		}})
	}
	card.Actions = append(card.Actions, r.onward(p, &after).Primary())
	return func() { result.Show(p.env, card) }
}

// onward is the action that leads on from a win.
func (r rung) onward(p *puzzleScreen, after *progress) scenes.Action {
	following := r.Rung + 1
	if following == ladder.Length {
		following = after.firstToDo(r.Rung)
	}
	if following == r.Rung {
		return scenes.Action{Label: msg.Done, Do: p.goHome}
	}
	label := msg.FlipNextPuzzle
	if following == (r.Chapter() + 1).Rung(0) {
		label = msg.FlipNextChapter
	}
	return scenes.ActionFor(command.Next.Named(label), func() { p.goToRung(following) })
}

// remarkOnStars says why a win did not earn three stars.
func remarkOnStars(a *flip.Attempt) lang.Text {
	if a.Helped() {
		return msg.FlipHintCostsStars
	}
	return msg.FlipParEarnsStars
}

func (r rung) gains(before, after *progress) (gains []result.Gain) {
	total := after.total()
	if total.stars == before.total().stars {
		return nil
	}
	gains = append(gains, result.Gain{Icon: assets.IconStar, Text: msg.StarsOf.With(lang.N("stars", total.stars), lang.N("total", 3*ladder.Length))})
	was, now := before.of(r.Chapter()), after.of(r.Chapter())
	switch {
	case total.solved == ladder.Length && now.solved > was.solved:
		gains = append(gains, result.Gain{Icon: assets.IconTrophy, Text: msg.FlipLadderDone})
	case now.stars == 3*ladder.ChapterLength:
		gains = append(gains, result.Gain{Icon: assets.IconTrophy, Text: msg.FlipChapterPerfect})
	case now.solved == ladder.ChapterLength && now.solved > was.solved:
		gains = append(gains, result.Gain{Icon: assets.IconTrophy, Text: msg.FlipChapterDone})
	}
	return gains
}
