package sharing

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/share"
)

const daysInYear = 365

var firstDay, _ = share.ParseDay("2026-12-25")

var year = sync.OnceValue(func() (puzzles []share.Puzzle) {
	for i := range share.Day(daysInYear) {
		puzzles = append(puzzles, daily(firstDay+i, share.NoYield))
	}
	return puzzles
})

func startOf(t testing.TB, puzzle share.Puzzle) *snake.Game {
	game, err := Unpack(puzzle, nil, share.NoYield)
	if err != nil {
		t.Fatalf("%v: %v", puzzle, err)
	}
	return game
}

func planOf(puzzle share.Puzzle) string {
	g := unpackGarden(puzzle)
	return week[g.weekday].plan(g.seed)
}

// A day's bytes only name its garden, so the hash covers what they stand for too.
func TestPinnedHash(t *testing.T) {
	const want = "9be01f5ca2a28c10"
	hash := sha256.New()
	for _, puzzle := range year() {
		stage, _ := startOf(t, puzzle).Stage()
		fmt.Fprintln(hash, fmt.Sprintf("%d", puzzle), planOf(puzzle), stage.Target, stage.Pace, stage.ThreeStars, stage.TwoStars, stage.TimeLimit)
	}
	got := fmt.Sprintf("%x", hash.Sum(nil)[:8])
	t.Logf("%d days: %s", daysInYear, got)
	if got != want {
		t.Errorf("the days' runs have changed: the hash was %s", want)
	}
}

func TestEachDayCanBeFinishedForThreeStarsInAFewBytes(t *testing.T) {
	puzzles := append([]share.Puzzle{daily(share.FirstDay, share.NoYield), daily(share.LastDay, share.NoYield)}, year()...)
	for i := share.Day(daysInYear); os.Getenv("RECREO_SOAK") != "" && i < 20*daysInYear; i++ {
		puzzles = append(puzzles, daily(firstDay+i, share.NoYield))
	}
	longest := 0
	for _, puzzle := range puzzles {
		game := startOf(t, puzzle)
		fly(game, share.NoYield)
		moves := PackMoves(game.Replay())
		longest = max(longest, len(moves))
		stage, _ := game.Stage()
		want := share.Outcome{Solved: true, Stars: 3, Score: 10*stage.Target + stage.TimeLimit*stage.Pace - int(unpackGarden(puzzle).par)}
		if got, err := Rules().Replay(puzzle, moves, share.NoYield); got != want || err != nil || stage.TimeLimit > 4*60 || len(moves) > 150 {
			t.Errorf("%v, with %d s and %d bytes: got %+v, %v; want %+v", puzzle, stage.TimeLimit, len(moves), got, err, want)
		}
	}
	t.Log("the longest moves have", longest, "bytes")
}

// The load of a run is how fast the snake goes, times how long it ends up.
func TestTheLoadRisesThroughTheWeek(t *testing.T) {
	var load, seconds, days [len(week)]int
	for _, puzzle := range year() {
		game, weekday := startOf(t, puzzle), unpackGarden(puzzle).weekday
		stage, _ := game.Stage()
		load[weekday] = stage.Pace * stage.Target * week[weekday].growth
		seconds[weekday] += stage.ThreeStars
		days[weekday]++
		if r := week[weekday]; len(game.Blocks()) < 2 || len(game.Portals()) != r.portals || len(game.Hedgehogs()) != 2*r.hedgehogs {
			t.Errorf("%v lacks a part of its recipe:\n%s", puzzle, planOf(puzzle))
		}
	}
	for weekday := range week {
		t.Logf("weekday %d: load %d, three stars within %d s on average", weekday, load[weekday], seconds[weekday]/days[weekday])
		if weekday > 0 && load[weekday] <= load[weekday-1] {
			t.Errorf("weekday %d is no harder than the one before", weekday)
		}
	}
}

// likeness is the same for two plans that differ only by a turn, a mirror, or the order of their apples.
func likeness(plan string) string {
	rows := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r >= 'a' && r <= 'z':
			return 'a'
		case r == 'V':
			return 'H'
		case r == '>':
			return '.'
		}
		return r
	}, plan))
	var all []string
	for range 4 {
		slices.Reverse(rows)
		all = append(all, strings.Join(rows, ""))
		columns := make([]string, len(rows))
		for _, row := range rows {
			for x, letter := range row {
				columns[x] += string(letter)
			}
		}
		rows = columns
		all = append(all, strings.Join(rows, ""))
	}
	return slices.Min(all)
}

func TestNoDayRepeatsAnotherOfTheYear(t *testing.T) {
	seen := map[string]int{}
	for i, puzzle := range year() {
		plan := likeness(planOf(puzzle))
		if other, repeated := seen[plan]; repeated {
			t.Errorf("day %d repeats day %d", i, other)
		}
		seen[plan] = i
	}
}

func TestMakingADayCanBeCancelledAtAnyStep(t *testing.T) {
	for allowed := range 4 {
		calls := 0
		if puzzle := daily(firstDay, func() bool { calls++; return calls <= allowed }); puzzle != nil || calls != allowed+1 {
			t.Errorf("got %v after %d calls, of which %d were allowed", puzzle, calls, allowed)
		}
	}
}
