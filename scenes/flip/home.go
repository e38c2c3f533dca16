package flip

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip/ladder"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/sky"
	"example.com/recreo/scenes/internal/command"
)

// home shows the next puzzle of the ladder over one Play button, and then the other ways to play.
type home struct {
	*screens
	sky   sky.Sky
	taken geom.Rect // by the widgets
}

func (h *home) Close() { h.home = nil }

func (h *home) Update(f *ui.Frame) {
	progress := h.saves.progress.Get()
	next := rung{progress.next}
	h.sky.Update(f, 0.8, false)
	header, body := f.Page(1000)
	if command.Help.InHeader(f, &header) {
		h.showGuide()
	}
	header.Title("Flip")
	h.taken = body.InsetXY(ui.Tall, 0)
	hero, others := layOutHome(f, body)
	play := hero.CutBottom(geom.Clamp(hero.H/6, ui.Line, 64), ui.Tiny).Narrow(420)
	caption := hero.CutBottom(geom.Clamp(hero.H/10, ui.Large, 40), ui.Tiny)
	f.Art(hero, h, int(next.Rung))
	title := f.Dotted(next.name(&f.Printer), f.T(chapters[next.Chapter()].name))
	f.Label(caption, title, f.Theme.Heading.Centered())
	label := msg.Play
	if progress.saved[next.Rung].begun {
		label = msg.Continue
	}
	touched := f.In.Pointer.Tapped() && hero.Fit(1).Contains(f.In.Pointer.Pos)
	if f.Button(play, ui.Button{Label: f.T(label), Value: title, Icon: assets.IconPlay, Look: ui.Primary, Default: true}) || touched {
		h.openPuzzle(next)
	}
	h.declareOthers(f, others, progress.total())
}

const otherWays = 4

func layOutHome(f *ui.Frame, body geom.Rect) (hero, others geom.Rect) {
	if f.Wide() {
		body = body.Centered(body.W, min(body.H, 640))
		others = body.CutRight(geom.Clamp(body.W*0.4, 250, 400), geom.Clamp(body.W/20, ui.Gap, ui.Line))
		return body, others.Centered(others.W, min(others.H, otherWays*88))
	}
	body = body.Narrow(ui.Page)
	others = body.CutBottom(otherWays*geom.Clamp(body.H/9.4, ui.Line+ui.Tiny, 76), ui.Gap)
	return body, others
}

func (h *home) declareOthers(f *ui.Frame, r geom.Rect, earned tally) {
	gap := geom.Clamp(r.H/40, ui.Tiny, ui.Gap)
	row := func(i int, title lang.Message, detail string, icon *assets.Sprite) bool {
		return f.Row(r.Row(i, otherWays, gap), ui.Row{Title: f.T(title), Detail: detail, Icon: icon})
	}
	if row(0, msg.FlipLadder, describeTally(f, earned), assets.IconGrid) {
		h.openLadder()
	}
	if row(1, msg.Lessons, f.T(msg.FlipLessonsIs), assets.IconTalk) {
		h.showLessons()
	}
	if row(2, msg.FlipPractice, f.T(msg.FlipPracticeIs), assets.IconDice) {
		h.openSizes()
	}
	if row(3, msg.FlipChallenge, f.T(msg.FlipChallengeIs), assets.IconPeople) {
		h.openChallenge()
	}
}

// Paint draws a rung's puzzle as the hero.
func (h *home) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	h.tileSet().PaintOnTray(f, c, r.Inset(r.H/20), ladder.Rung(index).Puzzle())
}

func (h *home) Draw(f *ui.Frame, c *paint.Canvas) { h.sky.Draw(f, c, h.taken) }
