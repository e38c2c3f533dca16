package today_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/share"
)

// These tests play Flip, and each game tests its own side of sharing.

// flipOf returns a day's Flip board, and a shortest solution.
func flipOf(t *testing.T, day share.Day) (*flip.Attempt, flip.CellSet) {
	attempt, err := sharing.Unpack(sharing.Rules().Daily(day, share.NoYield), nil, share.NoYield)
	if err != nil {
		t.Fatal(err)
	}
	presses, _ := attempt.Start().Solve()
	return attempt, presses
}

// winFlip wins the open board, after pressing one tile needlessly so many times.
func winFlip(t *testing.T, p *apptest.Player, day share.Day, wasted int) (score int) {
	_, presses := flipOf(t, day)
	p.Await("Presses")
	p.Settle()
	for cell := range presses.All() {
		for range 1 + wasted {
			p.Tap(fmt.Sprint("Tile ", cell.Number()))
			score++
		}
		wasted = 0
	}
	p.Await("Try again")
	p.Settle()
	return score
}

// bestFlip returns a shortest result for Christmas.
func bestFlip(t *testing.T) *share.Result {
	attempt, presses := flipOf(t, share.DayOf(christmas))
	for cell := range presses.All() {
		attempt.Press(cell)
	}
	_, moves := sharing.Pack(attempt)
	return &share.Result{Moves: moves, Outcome: share.Outcome{Solved: true, Score: presses.Len()}}
}

func write(t *testing.T, entries ...share.Entry) string {
	word, err := share.Code(entries).Write()
	if err != nil {
		t.Fatal(err)
	}
	return word
}

func TestAResultGoesToAFriendWhoBeatsIt(t *testing.T) {
	day, sender := share.DayOf(christmas), withPast(t)
	sender.Tap("Today")
	sender.Tap("Play")
	score := winFlip(t, sender, day, 2)
	sender.Node("5 days in a row")
	sender.Wait(2)
	sender.Screen("result-daily")
	sender.Tap("Share")
	sender.Screen("share-result")
	sender.Tap("Copy")
	sender.Settle()
	message := sender.Machine.Clipboard()
	lines := strings.Split(message, "\n")
	if len(lines) != 4 || lines[0] != "Recreo · 25 December 2026" || !strings.HasSuffix(lines[1], fmt.Sprint("⭐ ", score, " presses")) || len(message) > 160 {
		t.Errorf("the message is %q", message)
	}

	friend := apptest.New(t) // whose clock says another day
	friend.Paste("On Friday, Ana wrote:\r\n> " + strings.Join(lines, "\r\n> ") + ".\r\n")
	friend.Await(fmt.Sprint("To beat: ", score, " presses"))
	if friend.Has("Their moves") {
		t.Error("the moves can be seen before playing")
	}
	winFlip(t, friend, day, 0)
	friend.Node(fmt.Sprint("You beat your friend's ", score, " presses"))
	friend.Node("A friend's score comes from replaying their moves. That proves the moves work, not who found them.")
	friend.Wait(2)
	friend.Screen("result-friend")
	friend.Tap("Their moves")
	friend.Settle()
	friend.Tap("Back")
	friend.Settle()
	friend.Tap("Sokoban") // The card is still there, and leads on.
	friend.Await("Moves")
	friend.Settle()
	friend.Tap("Back")
	friend.Expect("Flip", fmt.Sprint(score-2, " presses · 3 stars of 3 · Friend: ", score, " presses"))
	friend.Screen("today-friend")
}

func TestWhereThePageIsServedTheCodeIsALink(t *testing.T) {
	const address = "https://games.example/recreo/"
	p := start(t)
	p.Machine.SetAddress(address)
	p.OpenLink(address + "#" + write(t, share.Entry{Game: share.Flip, Day: share.DayOf(christmas)}))
	winFlip(t, p, share.DayOf(christmas), 0)
	p.Tap("Share")
	p.Tap("Copy")
	p.Settle()
	if message := p.Machine.Clipboard(); !strings.Contains(message, "\n"+address+"#recreo-c1-") {
		t.Errorf("the message is %q", message)
	}
}

func TestAWholeDaysCodeShowsTheDay(t *testing.T) {
	p, day := start(t), share.DayOf(christmas)
	p.Paste(write(t, share.Entry{Game: share.Flip, Day: day, Result: bestFlip(t)}, share.Entry{Game: share.Sokoban, Day: day}))
	p.Await("Streak")
	p.Restart()
	p.Tap("Today")
	p.Expect("Flip", fmt.Sprint("Not solved yet · Friend: ", bestFlip(t).Outcome.Score, " presses"))
}

func TestTheScoreShownIsWhatTheMovesEarn(t *testing.T) {
	boast := bestFlip(t)
	earned := fmt.Sprint(boast.Outcome.Score, " presses")
	boast.Outcome.Score = 1
	p := start(t)
	p.Paste(write(t, share.Entry{Game: share.Flip, Day: share.DayOf(christmas), Result: boast}))
	p.Await("Flip: the moves do not earn what the code claims. They earn " + earned + ".")
	p.Screen("false-claim")
	p.Tap("Play")
	p.Await("To beat: " + earned)

	boast.Moves = share.Moves{0xFF, 0xFF}
	p = start(t)
	p.Paste(write(t, share.Entry{Game: share.Flip, Day: share.DayOf(christmas), Result: boast}))
	p.Await("Flip: these moves break the rules")
	p.Tap("Play")
	p.Await("Friday 25 December")
	p.Node("Presses")
}

func TestABadCodeSaysWhyAndLeavesTheScreen(t *testing.T) {
	word := write(t, share.Entry{Game: share.Flip, Day: share.DayOf(christmas), Result: bestFlip(t)})
	p := start(t)
	p.Tap("Settings")
	for text, why := range map[string]string{
		word[:len(word)-3]:                       "It is cut short.",
		word[:20] + word[21:] + " good luck":     "Some of its letters are missing or changed.",
		strings.Replace(word, "-c1-", "-c2-", 1): "It comes from a newer version of Recreo.",
		"recreo-c1-77777777":                     "It is too large",
		write(t, share.Entry{Game: share.Flip, Puzzle: share.Puzzle("no board")}): "It arrived whole, but",
	} {
		p.Paste(text)
		p.Await(why)
		p.Tap("OK")
		p.Settle()
		p.Node("Theme")
	}
}

func TestACodeOpensFromATextFieldToo(t *testing.T) {
	word := write(t, share.Entry{Game: share.Flip, Day: share.DayOf(christmas)})
	for name, paste := range map[string]func(*apptest.Player){
		"on the desktop": func(p *apptest.Player) { p.Paste(word) },
		"in a browser":   func(p *apptest.Player) { p.Type("Name", word) },
	} {
		p := start(t)
		p.App.Env().Ask(msg.Name, msg.Name, "", 8, func(text string) { t.Errorf("%s the field took %q", name, text) })
		p.Settle()
		paste(p)
		p.Await("Presses")
	}
}

func TestAGameThatEndsAfterMidnightCountsForItsOwnDay(t *testing.T) {
	p := start(t)
	p.SetClock(christmas.Add(14*time.Hour - time.Second))
	p.Tap("Today")
	p.Tap("Flip")
	p.Wait(1)
	winFlip(t, p, share.DayOf(christmas), 0)
	p.Tap("Back")
	p.Settle()
	p.Tap("Back")
	p.Node("25 December 2026")
	p.Tap("Go to today")
	p.Expect("25 December", "1 of 4 solved")
	p.Expect("26 December", "0 of 4 solved")
	p.Expect("Streak", "1 day")
}

func TestAWinIsKeptThoughItsCardIsNeverSeen(t *testing.T) {
	p := start(t)
	p.Tap("Today")
	p.Tap("Flip")
	p.Await("Presses")
	p.Settle()
	_, presses := flipOf(t, share.DayOf(christmas))
	for cell := range presses.All() {
		p.Tap(fmt.Sprint("Tile ", cell.Number()))
	}
	p.Restart()
	p.Expect("Today", "1 of 4 solved")
}

func TestEachGameSendsADaysPuzzleAsThatDays(t *testing.T) {
	for game, route := range map[string][]string{
		"Flip": {"More", "Share this puzzle"}, "Sokoban": {"More", "Share"}, "Snake": {"Start", "Pause", "Share"}, "BoolPool": {"More", "Share"},
	} {
		p := start(t)
		p.Tap("Today")
		p.Tap(game)
		p.Await("Friday 25 December")
		p.Until("the game to open", func() bool { return !p.Has("Streak") })
		for _, name := range append(route, "Copy") {
			p.Settle()
			p.Tap(name)
		}
		p.Settle()
		if code, err := share.Read([]byte(p.Machine.Clipboard())); err != nil || code[0].Day != share.DayOf(christmas) {
			t.Errorf("%s sends %+v, %v", game, code, err)
		}
	}
}

func TestAFriendsSavedMovesThatBreakTheRulesAreLeftOut(t *testing.T) {
	p := start(t)
	env := p.App.Env()
	p.Tap("Today")
	for _, game := range env.Games {
		nonsense := share.Result{Moves: share.Moves{0xFF, 0xFF, 0}, Outcome: share.Outcome{Solved: true, Score: 1}}
		env.Diary.Receive(env.Today(), game.Sharing.Game, nonsense)
		p.Tap(game.Name)
		p.Until("the game to open", func() bool { return !p.Has("Streak") })
		p.Settle()
		if p.Has("To beat") {
			t.Errorf("%s shows a score that the moves do not earn", game.Name)
		}
		p.Tap("Back")
		p.Settle()
	}
}

func TestThePasteButtonSaysWhatItIsForAndThenOpensTheCode(t *testing.T) {
	for _, screen := range []string{"the menu", "Today"} {
		p := withPast(t)
		p.Machine.SetClipboard(write(t, share.Entry{Game: share.Flip, Day: share.DayOf(christmas), Result: bestFlip(t)}))
		if screen == "Today" {
			p.Tap("Today")
		}
		p.Tap("Paste a code")
		p.Node("A friend can send you")
		p.Screen("paste-a-code")
		p.Tap("Paste")
		p.Await("Tile 1")
	}
}
