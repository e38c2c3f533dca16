//go:build e2e

package e2e

import (
	"math"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/kit/platform"
)

// poolNames are what the two people are called until they have names.
var poolNames = [...]string{"Coral", "Cream"}

func startPool(p *Player, path ...string) *boolpool.Match {
	p.Press("BoolPool")
	p.Press("Other ways to play")
	for _, name := range path {
		p.Press(name)
	}
	p.Tap(platform.RoleRadio, "1")
	p.Press("Start")
	model, err := boolpool.NewMatch(boolpool.StandardSetup())
	must(p, err)
	return model
}

// shoot drags for a shot that scores, and picks a corner if it is asked to. A
// drag ends on a whole pixel, so the shot that comes of it may be a little off.
func shoot(p *Player, model *boolpool.Match) {
	p.Reveal(platform.RoleButton, "Shoot")
	shot := bot.Choose(bot.Greedy, model.Position(), 1).Shot
	origin := p.Wait(platform.RoleImage, "Table").Centre()
	sin, cos := math.Sincos(float64(shot.Direction) * math.Pi / 180)
	length := 16 + 124*float64(shot.Power-1)/99
	p.Hold(origin, Point{origin.X + length*cos, origin.Y - length*sin})
	if model.Len() == 1 {
		p.Shot("aiming")
	}
	p.Release(Point{origin.X + length*cos, origin.Y - length*sin})
	p.TapAt(Point{origin.X, origin.Y + 60}) // This hurries it. At the origin, the next drag could pass for a second tap.
	p.WaitGone(platform.RoleHeading, poolNames[model.Position().Shooter]+" shoots")
	if _, asked := p.Find(platform.RoleHeading, "Choose a corner"); asked {
		p.Key("Enter")
	}
}

func follow(p *Player, model *boolpool.Match, text string) {
	p.Helper()
	code, err := boolpool.ParseCode(text)
	must(p, err)
	_, err = model.Play(code)
	must(p, err)
}

func TestBoolPool(t *testing.T) {
	Play(t, func(p *Player) {
		model := startPool(p, "Together")
		for model.Result() == boolpool.UnderWay {
			shoot(p, model)
			var code string
			p.Until("the shot's code", func() (told bool) {
				if said := p.Announcements(); len(said) > 0 {
					code, told = strings.CutPrefix(said[len(said)-1], poolNames[model.Position().Shooter]+" plays ")
				}
				return told
			})
			follow(p, model, code[:len("1B-3D")])
			if model.Len() == 2 && model.Result() == boolpool.UnderWay {
				p.Restart()
				p.Press("Continue BoolPool")
			}
		}
		winner, _ := model.Result().Winner()
		p.Wait(platform.RoleHeading, poolNames[winner]+" wins the match!")
		p.Shot("won")
		p.Press("Review")
		p.Reveal(platform.RoleButton, "Bot’s choice") // thinking comes to an end in this build too
		p.Shot("review")
	}, Desktop, Phone)
}

// Nothing passes between the two builds but the codes on their screens.
func TestBoolPoolApart(t *testing.T) {
	host := newDesktop(t, Desktop)
	guest, browser := newBrowser(t, Phone)
	browser.open("file://" + gamePage(t))
	host.waitForStart()
	guest.waitForStart()

	keyIn := func(code, submit string) {
		for _, symbol := range strings.ReplaceAll(code, "-", "") {
			guest.Press(string(symbol))
		}
		guest.Press(submit)
	}
	model := startPool(host, "Apart", "Set up a match")
	guest.Press("BoolPool")
	guest.Press("Other ways to play")
	guest.Press("Join a match")
	keyIn(host.Wait(platform.RoleImage, "Table code").Value, "Join")
	guest.Wait(platform.RoleText, "You are Cream")
	players := [2]*Player{host, guest}
	for _, p := range players {
		p.Press("Start")
	}

	for model.Result() == boolpool.UnderWay {
		shooter := players[model.Position().Shooter]
		shoot(shooter, model)
		code := shooter.Wait(platform.RoleImage, "Your code").Value
		if shooter == host {
			guest.Press("Enter Coral’s code")
			keyIn(code, "Play shot")
		} else {
			host.Type(strings.ToLower(code))
			host.Key("Enter")
		}
		follow(shooter, model, code)
		for _, p := range players {
			p.WaitValue(platform.RoleText, "Check word", model.CheckWord())
		}
	}
	winner, _ := model.Result().Winner()
	players[winner].Wait(platform.RoleHeading, "You win the match!")
	players[winner.Other()].Wait(platform.RoleHeading, poolNames[winner]+" wins the match!")
	host.Shot("desktop")
	guest.Shot("phone")
}

// Nothing passes between the two browsers but links.
func TestBoolPoolByLinks(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(gamePage(t)))))
	t.Cleanup(server.Close)
	host, hostTab := newBrowser(t, Phone)
	guest, guestTab := newBrowser(t, Phone)
	copyLink := func(p *Player, tab *browser) (link string) {
		before := tab.clipboard()
		p.Press("Copy link")
		p.Until("the link to be copied", func() bool {
			link = tab.clipboard()
			return link != before
		})
		return link
	}
	turn := func(p *Player, tab *browser, model *boolpool.Match) (link string) {
		shoot(p, model)
		follow(p, model, p.Wait(platform.RoleImage, "Your code").Value)
		return copyLink(p, tab)
	}

	hostTab.open(server.URL + "/" + filepath.Base(gamePage(t)))
	host.waitForStart()
	model := startPool(host, "Apart", "Set up a match")
	guestTab.open(copyLink(host, hostTab))
	guest.waitForStart()
	guest.Wait(platform.RoleText, "You are Cream")
	host.Press("Start")
	guest.Press("Start")

	// The first turn opens in a new tab, and the guest answers from the old one.
	link := turn(host, hostTab, model)
	host.Shot("sent")
	secondTab := newTab(guestTab.ctx, t, Phone)
	secondTab.open(link)
	second := &Player{TB: t, Target: Phone, driver: secondTab}
	second.waitForStart()
	second.WaitValue(platform.RoleText, "Check word", model.CheckWord())
	guestTab.bringToFront()
	guest.WaitValue(platform.RoleText, "Check word", model.CheckWord())

	// The answer opens in the tab that the host is playing in.
	hostTab.run("location.href = " + strconv.Quote(turn(guest, guestTab, model)))
	host.WaitValue(platform.RoleText, "Check word", model.CheckWord())
	host.Shot("received")
}
