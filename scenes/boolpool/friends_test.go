package boolpool_test

import (
	"context"
	"regexp"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform/fake"
	"example.com/recreo/scenes"
)

func TestNoScreenCallsAPersonByTheirSeat(t *testing.T) {
	seat := regexp.MustCompile(`\bP[01]\b`)
	for _, path := range [][]string{
		{"Learn to play"},
		{"Other ways to play", "Together", "Players", "OK", "Start", "Back"},
		{"Other ways to play", "Computer", "Greedy", "Players", "OK", "Start", "Back"},
		{"Other ways to play", "Practice", "Start", "Shot map", "More", "Play on from here", "Apart"},
		{"Other ways to play", "Apart", "Set up a match", "Start", "Players", "OK", "Start", "Back"},
		{"Other ways to play", "Join a match"},
	} {
		p := begin(t)
		for _, step := range path {
			walk(p, step)
			if says(p, seat) {
				t.Errorf("after %q the screen has:\n%s", step, p)
			}
		}
	}
}

func TestPeopleWithNoNamesGoByColoursThatDiffer(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Players", "Green · First player", "Green · Second player", "OK", "Start")
	p.Node("Coral’s turn")
	p.Expect("Green", "0 points · 0 rounds")
}

func TestABotThatIsNamedByItsCommandFitsTheScreen(t *testing.T) {
	move := func(context.Context, string) (string, error) { return "0Z-5X", nil }
	p := apptest.Start(t, fake.New(), 1, app.Config{Game: "boolpool", Opponent: &scenes.Opponent{Name: "python3 examples/boolpool_bot.py", Move: move}})
	walk(p, "Play against python3")
	drag(p, miss)
	p.AwaitNews("python3 ex… plays 0Z-5X")
	p.Screen("boolpool-long-bot")
}

func TestAFriendWithNoNameHasATally(t *testing.T) {
	for _, choices := range [][]string{{"Resume"}, {"Apart", "Resume", "Continue"}} {
		p := apptest.New(t)
		winAgainst(t, p, choices...)
		p.Node("All matches: 1–0")
	}
}

func TestPlayGoesOnWithAFriendAtOneTouch(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "1", "Players")
	name(p, "Ane", "Jon")
	walk(p, "Start")
	model := finished(t, 1)
	for i := range model.Len() {
		playTurn(p, model.Turn(i).Before, model.Turn(i).Code)
		p.Wait(0.5)
	}
	p.Await("Review")
	walk(p, "Back", "Back", "Play together")
	p.Node("Ane’s turn")
	p.Node("One round")

	p = apptest.New(t)
	winAgainst(t, p, "Apart", "Resume", "Continue")
	walk(p, "Back", "Back", "Invite a friend")
	p.Node("Table code")
}

func TestLinksIntroduceTheTwoPlayers(t *testing.T) {
	host, _ := hostOnPage(t)
	walk(host, "Invitation", "Players")
	nameApart(host, "Ane", "")
	walk(host, "Copy link", "Start")
	guest := startByLink(t, host.Machine.Clipboard())
	guest.Node("Ane’s turn")
	walk(guest, "More", "Players")
	nameApart(guest, "Jon", "Aunt Ane")
	openTurn(guest, missAndLink(host))
	guest.Expect("Aunt Ane", "0 points · 0 rounds")
	openTurn(host, missAndLink(guest))
	host.Expect("Jon", "0 points · 0 rounds")

	guest.Paste("101-ST6")
	guest.Await("You are Jon")
}

func TestAFriendApartAgreesToTheCoachHoweverTheyAreInvited(t *testing.T) {
	host := apptest.New(t)
	host.Machine.SetAddress(address)
	walk(host, "BoolPool", "Other ways to play", "Apart", "Set up a match", "Coach", "Start", "Copy link")
	host.Screen("boolpool-coach-invitation")
	link, code := host.Machine.Clipboard(), host.Node("Table code").Value
	walk(host, "Copy invitation", "Start")
	invitation := host.Machine.Clipboard()
	host.Screen("boolpool-coach-apart-aiming")
	drag(host, losingOpening(t))
	hurry(host)
	host.Await("Coach: your shot touches no target, and leaves the other a double.")
	host.Screen("boolpool-coach-apart-code")
	walk(host, "More", "Invitation", "Copy invitation", "Continue")

	var guest *apptest.Player
	for _, text := range []string{code, link, invitation, host.Machine.Clipboard()} {
		guest = begin(t)
		guest.Paste(text)
		guest.Await("Play with the coach?")
		walk(guest, "Cancel")
		if guest.Has("Delete match") {
			t.Errorf("%q: the match was joined without agreeing", text)
		}
		guest.Paste(text)
		guest.Await("Agree")
		walk(guest, "Agree")
		guest.Node("Best of 3, with the coach")
	}
	walk(guest, "Continue")
	guest.Node("Coach: ")

	guest = begin(t, "Other ways to play", "Join a match")
	typeCode(guest, code)
	guest.Press(input.KeyEnter)
	guest.Await("Play with the coach?")
	guest.Screen("boolpool-coach-agree")

	host.Resize(320, 480)
	walk(host, "More")
	host.Node("Coach: your shot")
}

func TestWithoutTheCoachInTheInvitationNeitherCanTurnItOn(t *testing.T) {
	for _, p := range call(t) {
		walk(p, "More")
		if p.Has("Coach") {
			t.Errorf("the screen has:\n%s", p)
		}
	}
}

func TestTheCodeNeverCoversTheBoardInTheSmallestWindow(t *testing.T) {
	host := call(t)[pool.P0]
	host.Resize(320, 480)
	host.Wait(1)
	board := host.Rect("Table")
	drag(host, miss)
	hurry(host)
	if now, card := host.Rect("Table"), host.Rect("Tell Cream"); now != board || card.Y < board.Bottom() {
		t.Errorf("the board went from %v to %v, and the code is at %v", board, now, card)
	}
}
