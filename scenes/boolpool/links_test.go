package boolpool_test

import (
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

const address = "https://games.example/recreo/"

// hostOnPage sets up a match where the page is served, and returns its invitation as a link.
func hostOnPage(t *testing.T) (*apptest.Player, string) {
	host := apptest.New(t)
	host.Machine.SetAddress(address)
	walk(host, "BoolPool", "Other ways to play", "Apart", "Set up a match", "Start", "Copy link", "Start")
	return host, host.Machine.Clipboard()
}

// startByLink is a friend who has never seen the game until they open a link.
func startByLink(t *testing.T, link string) *apptest.Player {
	machine := fake.New()
	machine.SetAddress(address)
	machine.OpenLink(link)
	guest := apptest.Start(t, machine, 2, app.Config{})
	guest.Await("You are Cream")
	walk(guest, "Start")
	return guest
}

func copyLink(p *apptest.Player) string {
	walk(p, "More", "Copy link")
	return p.Machine.Clipboard()
}

// missAndLink plays 1B-3D.
func missAndLink(p *apptest.Player) string {
	drag(p, miss)
	hurry(p)
	return copyLink(p)
}

// openTurn opens a link that brings a shot, and waits for that to end.
func openTurn(p *apptest.Player, link string) {
	p.OpenLink(link)
	p.Await("Your turn")
}

func TestWholeMatchByLinks(t *testing.T) {
	host, invitation := hostOnPage(t)
	players, model := [2]*apptest.Player{host, startByLink(t, invitation)}, newMatch(t, 3)
	for model.Result() == pool.UnderWay {
		turn := advance(t, model)
		shooter, reader := players[turn.Before.Shooter], players[turn.Before.Shooter.Other()]
		if shooter.Has("Next round") {
			walk(shooter, "Next round")
		}
		playTurn(shooter, turn.Before, turn.Code)
		if model.Len() == 1 {
			shooter.Screen("boolpool-link-turn")
		}
		link := copyLink(shooter)
		if model.Len()%3 == 0 {
			reader.Restart()
		}
		reader.OpenLink(link)
		reader.Until("the shot to end", func() bool { return reader.Has("Check word") && reader.Node("Check word").Value == turn.CheckWord })
	}
	winner, _ := model.Result().Winner()
	players[winner.Other()].Await(colourNames[winner] + " wins the match!")
}

func TestLinksAreOfferedOnlyWhereThePageIsServed(t *testing.T) {
	p := begin(t, "Other ways to play", "Apart", "Set up a match", "Start")
	if p.Has("Copy link") {
		t.Error("there is no page to link to")
	}
	p.Machine.SetFeatures(platform.Features{OwnInput: true, OwnPage: true, Share: true, Address: address})
	p.Screen("boolpool-link-invitation")
	walk(p, "Share link", "Start")
	p.Until("the link to be shared", func() bool { return len(p.Machine.Shared()) == 1 })
	startByLink(t, p.Machine.Shared()[0])
	drag(p, miss)
	hurry(p)
	p.Screen("boolpool-link-share")
}

func TestALinkFindsItsMatchAmongOthersOnTheSameTable(t *testing.T) {
	first, invitation := hostOnPage(t)
	guest := startByLink(t, invitation)
	second, invitation := hostOnPage(t)
	guest.OpenLink(invitation)
	guest.Await("You are Cream")
	openTurn(guest, "your go:\n> "+missAndLink(first)+".")
	expectShots(t, guest, "1B-3D")
	guest.Paste(copyLink(second))
	guest.AwaitNews("already has everything")
	expectShots(t, guest)
}

func TestAMatchBegunByCodesIsAskedAboutOnce(t *testing.T) {
	players := call(t)
	host, guest := players[0], players[1]
	host.Machine.SetAddress(address)
	guest.Machine.SetAddress(address)
	guest.OpenLink(missAndLink(host))
	guest.Await("Is it a match that you have?")
	walk(guest, "Apart · ")
	guest.Await("Your turn")
	openTurn(host, missAndLink(guest))
	openTurn(guest, missAndLink(host))
	expectShots(t, guest, "1B-3D", "1B-3D", "1B-3D")
}

func TestLinksThatAddNothingSayWhy(t *testing.T) {
	host, invitation := hostOnPage(t)
	guest := startByLink(t, invitation)
	turn := missAndLink(host)
	openTurn(guest, turn)
	for _, c := range []struct{ link, news string }{
		{invitation, "older than your match"},
		{turn, "already has everything"},
		{copyLink(guest), "your own link"},
	} {
		guest.OpenLink(c.link)
		guest.AwaitNews(c.news)
		expectShots(t, guest, "1B-3D")
	}
	for link, reason := range map[string]string{
		turn[:len(turn)-5]:                       "The link was cut short",
		strings.Replace(turn, "-v1-", "-v2-", 1): "This link comes from a newer version",
	} {
		guest.OpenLink(link)
		guest.Await(reason)
		guest.Screen("boolpool-link-refused")
		walk(guest, "OK")
		expectShots(t, guest, "1B-3D")
	}
}

func TestALinkNeverRewritesAShot(t *testing.T) {
	host, invitation := hostOnPage(t)
	guest := startByLink(t, invitation)
	guest.Paste("0Z-5X")
	guest.Await("Your turn")
	turn := missAndLink(host)
	for _, choice := range [][]string{{"Keep mine"}, {"Keep both", "Continue"}} {
		expectShots(t, guest, "0Z-5X")
		guest.OpenLink(turn)
		guest.Await("Shot 1 is 0Z-5X in your copy, and 1B-3D in the link")
		guest.Screen("boolpool-link-conflict")
		walk(guest, choice...)
	}
	openTurn(host, missAndLink(guest))
	openTurn(guest, missAndLink(host))
	expectShots(t, guest, "1B-3D", "1B-3D", "1B-3D")
	walk(guest, "Back")
	if count := strings.Count(guest.String(), "Delete match"); count != 2 {
		t.Errorf("%d matches are listed", count)
	}
}

func TestALinkPlaysForThePlayerOnlyIfTheyAgree(t *testing.T) {
	host, invitation := hostOnPage(t)
	guest := startByLink(t, invitation)
	guest.Paste("1B-3D")
	guest.Await("Your turn")
	reply := missAndLink(guest)

	drag(host, scorer)
	hurry(host)
	host.OpenLink(reply)
	host.Await("Shot 1 is 9M-8S in your copy")
	walk(host, "Keep mine")
	host.Node("Choose a corner")

	walk(host, "More", "Take back last shot")
	for _, answer := range []string{"Cancel", "Add them"} {
		expectShots(t, host)
		host.OpenLink(reply)
		host.Await("Did you play these?")
		host.Screen("boolpool-link-adds-own")
		walk(host, answer)
	}
	host.Await("Your turn")
	expectShots(t, host, "1B-3D", "1B-3D")
}

func TestALinkInANewTabReachesTheOldOne(t *testing.T) {
	host, invitation := hostOnPage(t)
	old := startByLink(t, invitation)
	fresh := old.SecondWindow()
	openTurn(fresh, missAndLink(host))
	old.ComeBackFrom(fresh)
	old.Await("Your turn")
	openTurn(host, missAndLink(old))
	fresh.ComeBackFrom(old)
	openTurn(fresh, missAndLink(host))
	expectShots(t, fresh, "1B-3D", "1B-3D", "1B-3D")
}

func TestAFinishedMatchFromAStrangerOpensInTheReview(t *testing.T) {
	p := begin(t)
	p.OpenLink(chat.Link{Match: finished(t, 1), From: 1}.URL(address))
	p.Await("Shot map")
}
