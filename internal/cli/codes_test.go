package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"example.com/recreo/internal/share"
)

func TestTodayListsACodeForEachGame(t *testing.T) {
	got := execute(t, "", "today", "--date", "2026-12-25", "--json")
	lines := strings.Split(strings.TrimSpace(got.out), "\n")
	if got.code != exitOK || len(lines) != 4 || lines[0] != `{"game":"flip","code":"`+exampleCode+`","date":"2026-12-25"}` {
		t.Fatalf("got %+v", got)
	}
	for _, line := range lines {
		var puzzle dailyPuzzle
		if err := json.Unmarshal([]byte(line), &puzzle); err != nil {
			t.Fatal(err)
		}
		link := "https://example.com/#" + puzzle.Code
		if opened := execute(t, "", "open", link); opened.code != exitOK || opened.launched == nil || opened.launched.Code != link {
			t.Errorf("opening %s: %+v", puzzle.Game, opened)
		}
	}
}

func TestTodayGoesByTheLocalDate(t *testing.T) {
	before := time.Now().Format(time.DateOnly)
	got := execute(t, "", "today")
	if !strings.HasPrefix(got.out, before) && !strings.HasPrefix(got.out, time.Now().Format(time.DateOnly)) {
		t.Errorf("got %+v", got)
	}
}

// changedExample returns the help's result after a change, under a check that is right.
func changedExample(t *testing.T, change func(*share.Result)) string {
	code, err := share.Read([]byte(exampleResult))
	if err != nil {
		t.Fatal(err)
	}
	change(code[0].Result)
	word, err := code.Write()
	if err != nil {
		t.Fatal(err)
	}
	return word
}

func TestVerifyGivesWhatTheMovesEarn(t *testing.T) {
	const earned = `{"game":"flip","solved":true,"score":7,"date":"2026-12-25"`
	for name, c := range map[string]struct {
		code     string
		exit     ExitCode
		out, err string
	}{
		"honest":        {exampleResult, exitOK, earned + "}\n", ""},
		"a false score": {changedExample(t, func(r *share.Result) { r.Outcome.Score = 1 }), exitFaulty, earned, `claims "solved, presses: 1"`},
		"no moves":      {changedExample(t, func(r *share.Result) { r.Moves = nil }), exitFaulty, `"solved":false,"score":0`, "its moves earn"},
		"illegal moves": {changedExample(t, func(r *share.Result) { r.Moves = share.Moves{0xFF} }), exitFaulty, `"solved":false`, "break the rules"},
		"only a puzzle": {exampleCode, exitFaulty, `"solved":false`, "no moves to verify"},
		"cut short":     {exampleResult[:30], exitUnusable, "", "cut short"},
		"newer":         {strings.Replace(exampleResult, "c1", "c2", 1), exitUnusable, "", "newer version"},
		"no code":       {"hello", exitUnusable, "", "there is no code"},
	} {
		if got := execute(t, "", "verify", c.code, "--json"); got.code != c.exit || !strings.Contains(got.out, c.out) || !strings.Contains(got.err, c.err) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestVerifyReadsAWrappedMessage(t *testing.T) {
	const want = "flip 2026-12-25: solved, presses: 7\n"
	start, end := exampleResult[:25], exampleResult[25:]
	if got := execute(t, "", "verify", start, end); got.out != want {
		t.Errorf("from two words: %+v", got)
	}
	if got := execute(t, "\ufeff> "+start+"\r\n> "+end+"!\r\n", "verify", "-"); got.out != want {
		t.Errorf("from standard input: %+v", got)
	}
}

func TestABadCodeOrDateOpensNoWindow(t *testing.T) {
	for _, args := range [][]string{{"open", exampleCode[:15]}, {"today", "--date", "25/12/2026"}} {
		if got := execute(t, "", args...); got.code != exitUnusable || got.launched != nil || got.out != "" || got.err == "" {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}
