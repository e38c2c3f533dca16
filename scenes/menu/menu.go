// Package menu is the first screen: Today, and a card for each game.
package menu

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/playground"
)

// Links opens the screens that belong to no game.
type Links struct{ Today, Progress, Settings func() }

type menu struct {
	playground.Backdrop
	env       *scenes.Env
	links     Links
	banner    banner
	cards     []card
	saves     *store.Watcher
	wasActive bool
}

// New returns the menu of the games in env.
func New(env *scenes.Env, links Links) scenes.Scene {
	m := &menu{env: env, links: links, banner: banner{env}, saves: store.Watch(env.Store)}
	for i := range env.Games {
		m.cards = append(m.cards, card{env: env, game: &env.Games[i]})
	}
	return m
}

func (m *menu) Update(f *ui.Frame) {
	if f.Active() && (m.saves.Changed() || !m.wasActive) {
		for i := range m.cards {
			m.cards[i].refresh()
		}
	}
	l := layOut(f, len(m.cards))
	settings := l.header.CutRight(ui.Touch, 0).Centered(ui.Touch, ui.Line)
	progress := l.header.CutRight(ui.Touch, 0).Centered(ui.Touch, ui.Line)
	paste := l.header.CutRight(ui.Touch, 0).Centered(ui.Touch, ui.Line)
	m.declareTitle(f, l.header.CutLeft(l.titleWidth, 0))
	for i := range m.cards {
		m.cards[i].declare(f, l.card(i), i == 0)
	}
	if m.banner.declare(f, l.banner) {
		m.links.Today()
	}
	if f.Button(paste, ui.Button{Name: f.T(msg.CodePaste), Icon: assets.IconPaste, Look: ui.Quiet}) {
		m.env.AskForCode()
	}
	if f.Button(progress, ui.Button{Name: f.T(msg.UiProgress), Icon: assets.IconTrophy, Look: ui.Quiet}) {
		m.links.Progress()
	}
	if f.Button(settings, ui.Button{Name: f.T(msg.Settings), Icon: assets.IconSettings, Look: ui.Quiet}) {
		m.links.Settings()
	}
	m.wasActive = f.Active() && m.env.Depth() == 1
}

func (m *menu) declareTitle(f *ui.Frame, r geom.Rect) {
	logo := min(r.H*0.72, r.W*0.24)
	f.Icon(r.CutLeft(logo, logo/4).Move(ui.Tiny, 0), assets.Logo, 0)
	style := f.Theme.Display
	style.Size = min(style.Size*1.25, r.H*0.56, r.W*0.26)
	f.Heading(r.CutLeft(style.Width("Recreo")+ui.Small, ui.Gap).Move(ui.Tiny, 0), "Recreo", style)
	if tagline, style := f.T(msg.MenuTagline), f.Theme.Body.In(f.Theme.Muted); style.Width(tagline) < r.W {
		f.Label(r.Move(0, r.H*0.1), tagline, style)
	}
}
