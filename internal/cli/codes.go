package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/recreo/internal/share"
	"example.com/recreo/internal/text/charset"
)

type todayCmd struct {
	Date string `placeholder:"2026-12-25" help:"The day to list; by default today, in the local time zone."`
}

// dailyPuzzle is the line that today --json prints.
type dailyPuzzle struct {
	Game share.Game `json:"game"`
	Code string     `json:"code"`
	Date string     `json:"date"`
}

func (todayCmd) Help() string {
	return "Examples:\n\n\trecreo today\n\trecreo today --date 2026-12-25 --json"
}

func (c todayCmd) Run(inv *invocation) error {
	day, err := share.DayOf(time.Now()), error(nil)
	if c.Date != "" {
		day, err = share.ParseDay(c.Date)
	}
	if err != nil {
		return fmt.Errorf("--date: %w", err)
	}
	for _, game := range inv.Games {
		code, err := share.Code{{Game: game.Rules.Game, Day: day}}.Write()
		if err != nil {
			return err
		}
		if inv.json {
			err = printJSON(inv, dailyPuzzle{Game: game.Rules.Game, Code: code, Date: day.String()})
		} else {
			_, err = fmt.Fprintf(inv.Out, "%v  %-8s  %s\n", day, game.Rules.Game, code)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// codeArgument takes several words, since a shell splits a code that a chat has wrapped.
type codeArgument struct {
	Code []string `arg:"" help:"A code, a link, or the whole message that holds one; - for standard input."`
}

// check reads the code, and holds each of its entries against its game's rules.
func (a codeArgument) check(inv *invocation) (text []byte, entries []share.Checked, err error) {
	text = []byte(strings.Join(a.Code, " "))
	if string(text) == "-" {
		text, err = inv.read("-", share.MaxText)
		if err != nil {
			return nil, nil, err
		}
		text = charset.UTF8(text)
	}
	code, err := share.Read(text)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range code {
		checked, err := inv.rulesOf(entry.Game).Check(entry, share.NoYield)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", entry.Game, err)
		}
		entries = append(entries, checked)
	}
	return text, entries, nil
}

func (inv *invocation) rulesOf(game share.Game) share.Rules {
	return inv.Games[slices.Index(gameNames(inv.Games), string(game))].Rules
}

type openCmd struct{ codeArgument }

func (openCmd) Help() string {
	return "Examples:\n\n\trecreo open " + exampleCode + "\n\trecreo open 'https://example.com/recreo/#" + exampleCode + "'"
}

func (c openCmd) Run(inv *invocation) error {
	text, _, err := c.check(inv)
	if err != nil {
		return err
	}
	return inv.open(Launch{DataDir: inv.dataDir, Code: string(text)})
}

type verifyCmd struct{ codeArgument }

// verdict is the line that verify --json prints. Solved and Score come from the moves.
type verdict struct {
	Game   share.Game `json:"game"`
	Solved bool       `json:"solved"`
	Score  int        `json:"score"`
	Date   string     `json:"date,omitempty"`
	Helped bool       `json:"helped,omitempty"`
	Error  string     `json:"error,omitempty"`
}

func (verifyCmd) Help() string {
	return `This proves that the moves work, not who found them. A code with a whole day's results gives a line for each. The exit code is 1 if any moves do not earn what the code claims, or if it has no moves.

Examples:

	recreo verify ` + exampleResult + `
	recreo verify - --json < message.txt`
}

func (c verifyCmd) Run(inv *invocation) error {
	_, entries, err := c.check(inv)
	if err != nil {
		return err
	}
	var faults []string
	for _, entry := range entries {
		rules := inv.rulesOf(entry.Game)
		v := judge(rules, entry)
		if inv.json {
			err = printJSON(inv, v)
		} else if entry.Proved != nil {
			_, err = fmt.Fprintf(inv.Out, "%s: %s\n", strings.TrimSpace(string(v.Game)+" "+v.Date), describeOutcome(rules, entry.Proved.Outcome))
		}
		if err != nil {
			return err
		}
		if v.Error != "" {
			faults = append(faults, fmt.Sprintf("%s: %s", v.Game, v.Error))
		}
	}
	if len(faults) > 0 {
		return faultf("%s", strings.Join(faults, "; "))
	}
	return nil
}

func judge(rules share.Rules, entry share.Checked) verdict {
	v := verdict{Game: entry.Game}
	if entry.Day != 0 {
		v.Date = entry.Day.String()
	}
	if proved := entry.Proved; proved != nil {
		v.Solved, v.Score, v.Helped = proved.Outcome.Solved, proved.Outcome.Score, proved.Helped
	}
	switch {
	case entry.Result == nil:
		v.Error = "the code has a puzzle, and no moves to verify"
	case entry.Fault != nil:
		v.Error = entry.Fault.Error()
	case !entry.Honest():
		v.Error = fmt.Sprintf("the code claims %q, but its moves earn %q", describeOutcome(rules, entry.Result.Outcome), describeOutcome(rules, entry.Proved.Outcome))
	}
	return v
}

func describeOutcome(rules share.Rules, outcome share.Outcome) string {
	state := "not solved"
	if outcome.Solved {
		state = "solved"
	}
	return fmt.Sprintf("%s, %s: %d", state, rules.Unit, outcome.Score)
}

// The examples of the help are Flip's puzzle of 25 December 2026, and its best result.
const (
	exampleCode   = "recreo-c1-aaaageeajwgl6cc3"
	exampleResult = "recreo-c1-aaaaw4eajudqnusemxosoavrefx74"
)
