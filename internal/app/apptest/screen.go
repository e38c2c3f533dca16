package apptest

import (
	"fmt"
	"slices"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
)

// setting is one way to see a screen.
type setting struct {
	width, height float32
	language      lang.Language
	dark          bool
}

func (s setting) String() string {
	theme := "light"
	if s.dark {
		theme = "dark"
	}
	return fmt.Sprintf("%.0fx%.0f-%s-%s", s.width, s.height, theme, s.language)
}

var sizes = [][2]float32{{320, 480}, {480, 320}, {360, 640}, {844, 390}, {768, 1024}, {1280, 800}, {3840, 2160}}

func (p *Player) adopt(s setting) {
	p.Machine.SetConditions(platform.Conditions{Locales: string(s.language), Dark: s.dark})
	p.App.Step(0)
	p.App.Preview(s.width, s.height)
	p.layOut()
}

// Screen holds what is on screen against the rules of the look, at every size
// and in every language, and photographs it if RECREO_SHOTS names a folder.
// Apart from the end of a transition, no time passes.
func (p *Player) Screen(name string) {
	p.t.Helper()
	for p.App.Env().Moving() {
		p.Send()
	}
	conditions := p.Machine.Platform().Device.Conditions()
	var reported []string
	for _, size := range sizes {
		for _, language := range lang.All {
			s := setting{width: size[0], height: size[1], language: language}
			p.adopt(s)
			for _, fault := range p.App.Audit() {
				if !slices.Contains(reported, fault) {
					reported = append(reported, fault)
					p.t.Errorf("%s at %s: %s", name, s, fault)
				}
			}
		}
	}
	p.photograph(name)
	p.Machine.SetConditions(conditions)
	p.App.Step(0)
	p.App.Preview(p.width, p.height)
	p.layOut()

	if back, _ := p.find("Back"); back.Role != platform.RoleButton && p.App.Env().Depth() > 1 && p.App.Env().Frame().Active() {
		p.t.Errorf("%s has no button named Back", name)
	}
	for _, missed := range p.tabRound() {
		p.t.Errorf("%s: Tab does not reach %s %q", name, missed.Role, missed.Name)
	}
}

// ExpectStill fails the test unless the picture stops changing once it is left
// alone, which is when the renderer stops drawing.
func (p *Player) ExpectStill(name string) {
	p.t.Helper()
	const patience, watch, step = 30, 3, 0.1 // seconds
	for range int(patience / step) {
		p.App.Step(step)
	}
	rest := slices.Clone(p.App.Paint().Vertices())
	for range int(watch / step) {
		p.App.Step(step)
		if !slices.Equal(p.App.Paint().Vertices(), rest) {
			p.t.Errorf("%s is still moving after %d seconds", name, patience)
			return
		}
	}
}

// tabRound presses Tab until the focus is back, and returns the controls that never had it.
func (p *Player) tabRound() []platform.Node {
	const maxStops = 1000
	left := slices.DeleteFunc(slices.Clone(p.Machine.Nodes()), func(n platform.Node) bool { return !Interactive(n.Role) || n.Disabled })
	start, usedKeys := p.Focused(), p.App.Env().UI.UsingKeys()
	for range maxStops {
		p.Machine.Send(Keystroke(input.KeyTab, 0)...)
		p.App.Step(0)
		now := p.Focused()
		left = slices.DeleteFunc(left, func(n platform.Node) bool { return n.ID == now.ID })
		if now.ID == start.ID {
			break
		}
	}
	if !usedKeys && start.Role != platform.RoleTextbox {
		p.Machine.Send(platform.Event{Kind: platform.Focus})
	}
	p.layOut()
	return left
}

// ExpectClearOfCard fails unless a result card is shown, and leaves a board in view
// at a useful size, with nothing under it. screen is the frame that was on top before the card.
func (p *Player) ExpectClearOfCard(screen *ui.Frame, board string) {
	p.t.Helper()
	const leastWidth = 100
	card, nodes := p.App.Env().AsideCard(), screen.Nodes(nil, 1)
	var place geom.Rect
	if i := slices.IndexFunc(nodes, func(n platform.Node) bool { return n.Name == board }); i >= 0 {
		place = RectOf(nodes[i])
	}
	if place.W < leastWidth || card.Empty() || !place.Intersect(card).Empty() {
		p.t.Errorf("in a window of %v, the card at %v leaves no %s in view", screen.Screen, card, board)
	}
	for _, node := range nodes {
		if node.Name != board && !RectOf(node).Intersect(place).Empty() {
			p.t.Errorf("in a window of %v, the %s has moved over %q", screen.Screen, board, node.Name)
		}
	}
}
