package boolpool_test

import (
	"fmt"
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

// call sets up two copies that know each other only by the table code on screen.
func call(t *testing.T) [2]*apptest.Player {
	host, guest := begin(t, "Other ways to play", "Apart", "Set up a match", "Start"), begin(t, "Other ways to play", "Join a match")
	host.Node("You are Coral")
	for _, symbol := range strings.ReplaceAll(host.Node("Table code").Value, "-", "") {
		guest.Tap(string(symbol))
	}
	walk(guest, "Join")
	guest.Node("You are Cream")
	guest.Expect("Check word", host.Node("Check word").Value)
	walk(host, "Start")
	walk(guest, "Start")
	return [2]*apptest.Player{host, guest}
}

func TestWholeMatchByTheCodesOnScreen(t *testing.T) {
	players, model := call(t), newMatch(t, 3)
	for model.Result() == pool.UnderWay {
		turn := advance(t, model)
		shooter, listener := players[turn.Before.Shooter], players[turn.Before.Shooter.Other()]
		playTurn(shooter, turn.Before, turn.Code)
		ended := turn.After.Result != pool.UnderWay
		if ended { // the winning code is still there for a player who comes back later
			shooter.Restart()
			walk(shooter, "BoolPool", "Apart · ")
		}
		code := shooter.Node("Your code").Value
		if model.Len()%2 == 0 {
			listener.Paste("my shot: " + code + "!")
		} else {
			typeCode(listener, strings.ToLower(strings.ReplaceAll(code, "-", " - ")))
			listener.Press(input.KeyEnter)
		}
		hurry(listener)
		shooter.Expect("Check word", turn.CheckWord)
		listener.Expect("Check word", turn.CheckWord)
		if ended && (turn.Round == 1 || model.Result() != pool.UnderWay) {
			shooter.Wait(3)
			listener.Wait(1)
			shooter.Screen(fmt.Sprint("boolpool-apart-won-", turn.Round))
			listener.Screen(fmt.Sprint("boolpool-apart-lost-", turn.Round))
		}
		if ended && model.Result() == pool.UnderWay {
			walk(shooter, "Next round")
			walk(listener, "Next round")
		}
	}
	winner, _ := model.Result().Winner()
	walk(players[winner], "Result")
	players[winner].Node("You win the match!")
	players[winner].Expect("Your code", model.Turn(model.Len()-1).Code.String())
	players[winner].Screen("boolpool-apart-result")
	players[winner.Other()].Await(colourNames[winner] + " wins the match!")
}

func TestInvitation(t *testing.T) {
	host := begin(t, "Other ways to play", "Apart")
	host.Machine.SetFeatures(platform.Features{OwnInput: true, Share: true, OwnPage: true})
	host.Screen("boolpool-apart")
	walk(host, "Set up a match", "Change the table", "Random table", "Start")
	host.Screen("boolpool-invitation")
	walk(host, "Save the game’s file")
	if saved := host.Machine.Saved(); len(saved) != 1 || !strings.HasSuffix(saved[0].Name, ".html") {
		t.Errorf("saved %v, want the page", saved)
	}
	word := host.Node("Check word").Value
	var guest *apptest.Player
	for language, share := range map[string]string{"en": "Share", "es": "Compartir", "eu": "Partekatu"} {
		host.Machine.SetConditions(platform.Conditions{Locales: language})
		host.Send()
		walk(host, share)
		shared := host.Machine.Shared()
		guest = apptest.New(t)
		guest.Paste(shared[len(shared)-1]) // on the menu
		guest.Await("You are Cream")
		guest.Expect("Check word", word)
	}
	guest.Screen("boolpool-joined")
	walk(guest, "Start")
	guest.Screen("boolpool-listening")
}

func TestMistypedTableCode(t *testing.T) {
	p := begin(t, "Other ways to play", "Join a match")
	p.Screen("boolpool-join")
	typeCode(p, "101-TS6")
	p.Press(input.KeyEnter)
	p.Node("There is a slip in this table code.")
	p.Screen("boolpool-join-slip")
	typeCode(p, "io1st6")
	p.Press(input.KeyEnter)
	p.Node("You are Cream")
}

func TestWrongCodesSayWhyAndChangeNothing(t *testing.T) {
	guest := call(t)[1]
	word := guest.Node("Check word").Value
	guest.Machine.SetClipboard("1B-D3")
	walk(guest, "Enter Coral’s code", "Paste")
	guest.Await("Mixed order")
	guest.Wait(0.5)
	guest.Screen("boolpool-keypad-refused")
	for code, why := range map[string]string{
		"1Q-3D": "No code has “Q”", "1Z-3Z": "No shot has two Zs", "B1-D3": "Letters come first only", "1B-3": "Too short",
		"1B-3DD": "Too long", "13-BD": "Each half is one digit",
	} {
		guest.Paste(code)
		guest.Node(why)
	}
	guest.Press("KeyN")
	guest.Node("No code has “N”")
	walk(guest, "Back")
	guest.Expect("Check word", word)
}

func TestMisheardCodeIsTakenBack(t *testing.T) {
	players := call(t)
	host, guest := players[0], players[1]
	drag(host, miss)
	host.Await("one · Bravo · three · Delta")
	host.Wait(0.5)
	host.Screen("boolpool-code")
	walk(host, "Copy")
	typeCode(guest, "1B3T")
	guest.Screen("boolpool-keypad")
	walk(guest, "Play shot")
	hurry(guest)
	guest.Wait(0.5)
	guest.Screen("boolpool-apart-aiming")
	if guest.Node("Check word").Value == host.Node("Check word").Value {
		t.Fatal("a misheard code gave the same check word")
	}
	guest.Tap("Take back")
	guest.Paste(host.Machine.Clipboard())
	hurry(guest)
	guest.Expect("Check word", host.Node("Check word").Value)
	guest.Paste("1B-3D")
	expectHeard(t, guest, "Your turn: there is no code to enter")

	host.Paste(host.Machine.Clipboard())
	host.Node("That is the code that you sent.")
	walk(host, "Play shot")
	host.Restart()
	walk(host, "Continue", "More")
	host.Screen("boolpool-menu-apart")
	walk(host, "Your last code")
	host.Expect("Your code", "1B-3D")
	host.Screen("boolpool-last-code")
	walk(host, "OK", "More", "Take back last shot")
	host.Screen("boolpool-take-back")
}

// beforeRoundWonByP1 returns a match, and the turn with which P1 would win its first round.
func beforeRoundWonByP1(t *testing.T) (*pool.Match, pool.Turn) {
	model := newMatch(t, 3)
	for model.Round() == 1 { // P0 hardly moves, so P1 wins the round, and opens the next
		if model.Position().Shooter == pool.P1 {
			advance(t, model)
		} else if _, err := model.Play(pool.Code{Shot: pool.Shot{Power: 1, Direction: 270}}); err != nil {
			t.Fatal(err)
		}
	}
	winning := model.Turn(model.Len() - 1)
	model.TakeBack()
	return model, winning
}

func TestWinnerWhoOpensTheNextRoundIsShownBothCodes(t *testing.T) {
	model, winning := beforeRoundWonByP1(t)
	p := apptest.New(t)
	p.Drop("match.txt", []byte(model.Transcript()))
	walk(p, "Apart", "Resume", "Continue")
	playTurn(p, winning.Before, winning.Code)
	p.Press(input.KeyEnter)
	p.Settle()
	if got := p.Machine.Clipboard(); got != winning.Code.String() {
		t.Errorf("Enter copied %q, want the winning code", got)
	}
	p.Wait(3)
	walk(p, "Next round")
	drag(p, miss)
	p.Await("Tell Coral first " + winning.Code.String())
	p.Expect("Your code", "1B-3D")
	p.Wait(0.5)
	p.Screen("boolpool-two-codes")
}

func TestKeypadByGamepad(t *testing.T) {
	guest := call(t)[1]
	guest.Press(input.PadA)                // Enter P0's code
	guest.Press(input.PadDown, input.PadA) // 1
	guest.Press(input.PadDown, input.PadDown, input.PadA, input.PadX, input.PadRight, input.PadA)
	guest.Press(input.PadUp, input.PadUp, input.PadRight, input.PadA)
	guest.Press(input.PadDown, input.PadDown, input.PadRight, input.PadA)
	guest.Expect("Code", "1B3D")
	guest.Press(input.PadA) // The focus has gone on to Play shot.
	guest.AwaitNews("Coral plays 1B-3D")
}

func TestCodePastedOnTheMenuFindsItsMatch(t *testing.T) {
	guest := call(t)[1]
	walk(guest, "Back", "Back")
	guest.Paste("9m-8s")
	guest.Expect("Code", "9M8S")
	walk(guest, "Play shot")
	guest.AwaitNews("Coral plays 9M-8S")
}
