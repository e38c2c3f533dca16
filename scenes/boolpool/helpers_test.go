package boolpool_test

import (
	"math"
	"regexp"
	"slices"
	"testing"
	"unicode"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
)

func TestMain(m *testing.M) { apptest.Main(m) }

// Shots from the opening position on the standard table.
var (
	miss   = pool.Shot{Power: 13, Direction: 23}  // 1B-3D
	scorer = pool.Shot{Power: 98, Direction: 224} // 9M-8S, with a choice of corner
)

// colourNames are what the two people are called until they have names.
var colourNames = [...]string{"Coral", "Cream"}

var cornerNames = [...]string{"Top left", "Top right", "Bottom right", "Bottom left"}

// begin starts a match from the menu, through the buttons given.
func begin(t testing.TB, path ...string) *apptest.Player {
	p := apptest.New(t)
	walk(p, "BoolPool")
	walk(p, path...)
	return p
}

func walk(p *apptest.Player, path ...string) {
	for _, name := range path {
		p.Tap(name)
		p.Settle()
	}
}

// dragTo returns the end of the drag for a shot: 16 dp is 1%, and 140 dp is 100%.
func dragTo(origin geom.Point, shot pool.Shot) geom.Point {
	return origin.Add(geom.Polar(16.01+124*float32(shot.Power-1)/99, -float32(shot.Direction)*math.Pi/180))
}

func drag(p *apptest.Player, shot pool.Shot) {
	origin := p.Rect("Table").Center()
	p.Drag(origin, dragTo(origin, shot))
}

// hurry ends the shot that is running.
func hurry(p *apptest.Player) { p.Press("KeyW") }

// playTurn shoots by finger, and chooses the corner if there is a choice.
func playTurn(p *apptest.Player, from pool.Position, code pool.Code) {
	drag(p, code.Shot)
	hurry(p)
	if o := from.Outcome(code.Shot); o.Choice && code.Forced {
		p.Tap(cornerNames[o.Forced])
	} else if o.Choice {
		p.Tap(cornerNames[o.Natural])
	}
}

func newMatch(t testing.TB, rounds int) *pool.Match {
	match, err := pool.NewMatch(pool.Setup{Rules: pool.StandardRules(), Rounds: rounds})
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// advance plays a good turn in a model of the match.
func advance(t testing.TB, model *pool.Match) pool.Turn {
	turn, err := model.Play(bot.Choose(bot.Greedy, model.Position(), uint64(model.Len())))
	if err != nil {
		t.Fatal(err)
	}
	return turn
}

func finished(t testing.TB, rounds int) *pool.Match {
	model := newMatch(t, rounds)
	for model.Result() == pool.UnderWay {
		advance(t, model)
	}
	return model
}

func transcript(p *apptest.Player) string {
	walk(p, "More", "Copy transcript")
	return p.Machine.Clipboard()
}

func typeCode(p *apptest.Player, text string) {
	for _, r := range text {
		key := platform.Key("Key" + string(unicode.ToUpper(r)))
		switch {
		case r == ' ':
			key = input.KeySpace
		case r == '-':
			key = "Minus"
		case unicode.IsDigit(r):
			key = platform.Key("Digit" + string(r))
		}
		p.Press(key)
	}
}

func expectHeard(t *testing.T, p *apptest.Player, text string) {
	t.Helper()
	if !p.Heard(text) {
		t.Fatalf("nothing said %q; the screen has:\n%s", text, p)
	}
}

// says reports whether any widget's name or value matches a pattern.
func says(p *apptest.Player, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(p.Machine.Nodes(), func(n platform.Node) bool { return pattern.MatchString(n.Name) || pattern.MatchString(n.Value) })
}
