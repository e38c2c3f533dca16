package boolpool_test

import (
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
)

func TestCodeIsFoundInAChatMessage(t *testing.T) {
	guest := call(t)[1]
	for _, message := range []string{
		"[10:42, 25/12/2030] Ana: ok 9M-8S good luck!", "9M8S", "9 M 8 S", "ok 9M – 8S", "shot:9M-8S🎱",
		"Ana, 10:42 PM\n\u200e9M-8S\u200e\nat 5 I go", "9M-8S, I repeat, 9m8s", "¿9M-8S?", "my shot: ９Ｍ－８Ｓ",
	} {
		guest.Paste(message)
		hurry(guest)
		if !guest.Has("Coral played 9M-8S") {
			t.Fatalf("after %q the screen has:\n%s", message, guest)
		}
		walk(guest, "Take back")
	}
	guest.Paste("here you go: IB-3D")
	hurry(guest)
	guest.Node("Coral played 1B-3D")
}

func TestDoubtfulMessagePlaysNothing(t *testing.T) {
	guest := call(t)[1]
	guest.Paste("see you at 10-30, ok?")
	guest.Node("There is no shot code")
	guest.Paste("my shot is 1Q-3D!")
	guest.Node("No code has “Q”")
	guest.Paste("first 1B-3D, then 5E-0R")
	guest.Node("The message has several new codes")
	guest.Expect("Code", "1B3D")
	guest.Screen("boolpool-several-codes")
	walk(guest, "Play shot")
	hurry(guest)

	drag(guest, pool.Shot{Power: 1, Direction: 90})
	hurry(guest)
	own := guest.Node("Your code").Value
	guest.Paste("1B-3D")
	guest.Node("They have played that code before")
	guest.Paste("Ana: 1B-3D\nMe: " + own + "\nAna: 0Z-2X")
	guest.AwaitNews("Coral plays 0Z-2X")
}

func TestChatMessagePastedOnTheMenuFindsItsMatch(t *testing.T) {
	for _, message := range []string{"Ana: here goes 9m-8s!", "here goes\n9M-8S"} {
		guest := call(t)[1]
		walk(guest, "Back", "Back")
		guest.Paste(message)
		guest.Expect("Code", "9M8S")
	}
}

func TestContinueLeadsToAWinningCodeThatIsStillOwed(t *testing.T) {
	model := finished(t, 1)
	winning := model.Turn(model.Len() - 1)
	model.TakeBack()
	p := apptest.New(t)
	p.Drop("match.txt", []byte(model.Transcript()))
	walk(p, "Apart", "Resume", "Continue")
	playTurn(p, winning.Before, winning.Code)
	p.Restart()
	walk(p, "Continue BoolPool")
	p.Expect("Your code", winning.Code.String())
	walk(p, "Back", "Back")
	if p.Has("Continue BoolPool") {
		t.Error("the match is over, and the player has left it")
	}
}

func TestTableCodeIsFoundInAChatMessage(t *testing.T) {
	for _, message := range []string{"Ana: join me at 101 ST6 please", "code: 101st6", "[10:42] 101–ST6🎱"} {
		p := begin(t, "Other ways to play", "Join a match")
		p.Paste(message)
		p.Settle()
		p.Node("You are Cream")
		p.Node("101-ST6")
	}
}

func TestChatThatLooksLikeACodeIsShownAndNotPlayed(t *testing.T) {
	guest := call(t)[1]
	for message, code := range map[string]string{
		"back in 1h 5m": "1H5M", "1h 5m": "1H5M", "back in 1h5m": "1H5M", "my shot is 9m 8s": "9M8S", "I'd say 9 M 8 S.": "9M8S",
	} {
		guest.Paste(message)
		guest.Node("This may be chat")
		guest.Expect("Code", code)
	}
	guest.Paste("back in 1h 5m")
	guest.Wait(0.5)
	guest.Screen("boolpool-unclear-code")
	walk(guest, "Back")
	expectShots(t, guest)
}

func TestAQuotedCodeIsNotPlayedInPlaceOfAMistypedOne(t *testing.T) {
	guest := call(t)[1]
	for _, code := range []string{"1B-3D", "0Z-2X"} {
		guest.Paste(code)
		hurry(guest)
		drag(guest, pool.Shot{Power: 1, Direction: 90})
		hurry(guest)
	}
	guest.Paste("> 1B-3D\nand now 5Q-0R")
	guest.Node("No code has “Q”")
	guest.Paste("> 1B-3D\nnice shot")
	guest.Node("They have played that code before")
	walk(guest, "Back")
	expectShots(t, guest, "1B-3D", "0E-1R", "0Z-2X", "0E-1R")
}

// afterLostRound returns a player whose friend has just won the first round, and opens the second.
func afterLostRound(t *testing.T) (p *apptest.Player, winning string) {
	model, turn := beforeRoundWonByP1(t)
	p = apptest.New(t)
	p.Drop("match.txt", []byte(model.Transcript()))
	walk(p, "Apart", "Coral", "Resume", "Continue")
	p.Paste(turn.Code.String())
	hurry(p)
	walk(p, "More", "Name this match")
	p.Type("Name", "Ane")
	walk(p, "OK")
	p.Node("Next round")
	return p, turn.Code.String()
}

func TestCodePastedOnTheMenuAfterARoundOpensTheNext(t *testing.T) {
	p, winning := afterLostRound(t)
	walk(p, "Back", "Back")
	p.Paste(winning)
	p.Node("They have played that code before")
	walk(p, "Back", "Back", "Back")
	p.Paste("1B-3D")
	walk(p, "Play shot")
	p.AwaitNews("Cream plays 1B-3D")
	p.Node("Round 2")
}

func TestCodeThatSeveralMatchesWaitForAsksWhich(t *testing.T) {
	p, _ := afterLostRound(t)
	walk(p, "Back")
	p.Paste("101-ST6")
	p.Await("You are Cream")
	walk(p, "Start", "Back", "Back")
	p.Paste("1B-3D")
	p.Node("Which match is it for?")
	p.Screen("boolpool-which-match")
	walk(p, "Ane · ")
	p.Node("Ane")
	walk(p, "Play shot")
	p.AwaitNews("Cream plays 1B-3D")
	walk(p, "Back", "Apart · Coral’s turn")
	expectShots(t, p)
}

func TestALoneCodeInventsNoMatch(t *testing.T) {
	p := apptest.New(t)
	p.Paste("1B-3D")
	p.Settle()
	expectHeard(t, p, "no match is waiting")
	if p.Has("Resume") || p.Has("Delete match") {
		t.Errorf("the screen has:\n%s", p)
	}
}

func copyInvitation(host *apptest.Player) string {
	walk(host, "Copy invitation")
	return host.Machine.Clipboard()
}

func countMatches(p *apptest.Player) (count int) {
	for _, node := range p.Machine.Nodes() {
		if node.Name == "Delete match" {
			count++
		}
	}
	return count
}

func TestChatAfterAnInvitationIsSkipped(t *testing.T) {
	invitation := copyInvitation(begin(t, "Other ways to play", "Apart", "Set up a match", "Start"))
	for _, chat := range []string{"5pm works for me", "back in 1h 5m", "you’re #1!", "[10:42] Ana: ready?\n[10:43] Ana: hello??"} {
		for _, path := range [][]string{nil, {"BoolPool"}, {"BoolPool", "Other ways to play", "Join a match"}} {
			guest := apptest.New(t)
			walk(guest, path...)
			guest.Paste(invitation + chat)
			guest.Await("You are Cream")
			walk(guest, "Start")
			expectShots(t, guest)
		}
	}
}

func TestTheSameInvitationTwiceLeadsToOneMatch(t *testing.T) {
	invitation := copyInvitation(begin(t, "Other ways to play", "Apart", "Set up a match", "Start"))
	guest := apptest.New(t)
	guest.Paste(invitation)
	guest.Await("You are Cream")
	walk(guest, "Start")
	guest.Paste("1B-3D")

	guest.Paste(invitation)
	guest.Await("Is it a match that you have?")
	guest.Screen("boolpool-same-match")
	guest.Press(input.KeyEnter)
	guest.Settle()
	expectShots(t, guest, "1B-3D")
	walk(guest, "Back")
	if count := countMatches(guest); count != 1 {
		t.Fatalf("there are %d matches", count)
	}

	guest.Paste(invitation) // Another friend may choose the same table.
	guest.Await("No, it is another")
	walk(guest, "No, it is another", "Start", "Back")
	if count := countMatches(guest); count != 2 {
		t.Fatalf("there are %d matches", count)
	}
}

func TestAResumedMatchsInvitationHasItsShotsAndTheFreeSeat(t *testing.T) {
	for seat, other := range map[string]string{"Coral": "Cream", "Cream": "Coral"} {
		host, guest := apptest.New(t), apptest.New(t)
		host.Drop("match.txt", []byte("M9-S8 1B-3D"))
		walk(host, "Apart", seat, "Resume")
		host.Node("The invitation includes the 2 shots")
		host.Screen("boolpool-invitation-resumed")
		guest.Paste(copyInvitation(host) + "see you at 5pm")
		guest.Await("You are " + other)
		guest.Expect("Check word", host.Node("Check word").Value)
		walk(guest, "Continue")
		expectShots(t, guest, "M9-S8", "1B-3D")
	}
}

func TestALongerTranscriptBringsItsMatchUpToDate(t *testing.T) {
	guest := call(t)[1]
	model := newMatch(t, 3)
	first := advance(t, model)
	guest.Paste(model.Transcript())
	guest.Await("Is it a match that you have?")
	walk(guest, "Apart · ")
	expectShots(t, guest, first.Code.String())

	// One that has gone another way is a match of its own.
	guest.Paste(model.Setup().Header() + "\n1B-3D 0Z-5X")
	guest.Await("Resume the match")
	guest.Press(input.KeyEscape)
	expectShots(t, guest, first.Code.String())
}
