package sharing

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/share"
)

const daysInYear = 365

func firstDay(t testing.TB) share.Day {
	day, err := share.ParseDay("2026-12-25")
	if err != nil {
		t.Fatal(err)
	}
	return day
}

func startOf(t testing.TB, day share.Day) *flip.Attempt {
	attempt, err := Unpack(daily(day, share.NoYield), nil, share.NoYield)
	if err != nil {
		t.Fatalf("%v: %v", day, err)
	}
	return attempt
}

func TestPinnedHash(t *testing.T) {
	const want = "a1cf0d2bb356f160"
	hash := sha256.New()
	for i := range share.Day(daysInYear) {
		hash.Write(daily(firstDay(t)+i, share.NoYield))
	}
	got := fmt.Sprintf("%x", hash.Sum(nil)[:8])
	t.Logf("%d days: %s", daysInYear, got)
	if got != want {
		t.Errorf("the days' puzzles have changed: the hash was %s", want)
	}
}

func TestEachDayIsWonAtAParThatRisesThroughTheWeek(t *testing.T) {
	days := share.Day(daysInYear)
	if os.Getenv("RECREO_SOAK") != "" {
		days *= 30
	}
	all := []share.Day{share.FirstDay, share.LastDay}
	for i := range days {
		all = append(all, firstDay(t)+i)
	}
	for _, day := range all {
		attempt := startOf(t, day)
		win, _ := attempt.Start().Solve()
		for cell := range win.All() {
			attempt.Press(cell)
		}
		puzzle, moves := Pack(attempt)
		want := share.Outcome{Solved: true, Score: [...]int{4, 5, 6, 7, 7, 8, 10}[day.Weekday()], Stars: 3}
		if got, err := Rules().Replay(puzzle, moves, share.NoYield); got != want || err != nil {
			t.Errorf("%v: got %+v, %v; want %+v", day, got, err, want)
		}
	}
}

// likenesses returns a puzzle's letters turned and mirrored in every way, with either picture as the sun.
func likenesses(p flip.Puzzle) (all []string) {
	rows := strings.Split(strings.TrimSuffix(p.String(), "~"), "/")
	swapCase := func(r rune) rune { return r ^ ('a'-'A')*min(1, r/'A') }
	for i := range 8 {
		if i%2 == 0 {
			slices.Reverse(rows)
		} else {
			rows = transpose(rows)
		}
		text := strings.Join(rows, "/")
		all = append(all, text, strings.Map(swapCase, text))
	}
	return all
}

func transpose(rows []string) []string {
	bars := strings.NewReplacer("h", "v", "v", "h", "H", "V", "V", "H")
	columns := make([]string, len(rows[0]))
	for _, row := range rows {
		for x, letter := range bars.Replace(row) {
			columns[x] += string(letter)
		}
	}
	return columns
}

func TestNoDayRepeatsAnotherOfTheYear(t *testing.T) {
	seen := map[string]share.Day{}
	for i := range share.Day(daysInYear) {
		day := firstDay(t) + i
		likeness := slices.Min(likenesses(startOf(t, day).Start()))
		if other, repeated := seen[likeness]; repeated {
			t.Errorf("%v repeats %v", day, other)
		}
		seen[likeness] = day
	}
}

func TestADayTakesFewStepsAndCanBeCancelled(t *testing.T) {
	most := 0
	for i := range share.Day(daysInYear) {
		steps := 0
		daily(firstDay(t)+i, func() bool { steps++; return true })
		most = max(most, steps)
	}
	if most > 100 {
		t.Errorf("a day took %d steps", most)
	}
	t.Log("most steps:", most)
	if puzzle := daily(firstDay(t), func() bool { return false }); puzzle != nil {
		t.Errorf("got %v after cancelling", puzzle)
	}
}
