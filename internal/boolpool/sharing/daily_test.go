package sharing

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"testing"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/share"
)

const firstDay share.Day = 9856 // 25 December 2026

func hashOf(days []share.Puzzle) string {
	sum := sha256.Sum256(slices.Concat(days...))
	return fmt.Sprintf("%x", sum[:8])
}

func makeDays(count share.Day) (days []share.Puzzle) {
	for i := range count {
		days = append(days, daily(firstDay+i, share.NoYield))
	}
	return days
}

var year = sync.OnceValue(func() []share.Puzzle { return makeDays(365) })

func TestPinnedHash(t *testing.T) {
	const days, want = 14, "4965c2860f801fa0"
	got := hashOf(makeDays(days))
	t.Logf("%d days: %s", days, got)
	if got != want {
		t.Errorf("the days' puzzles have changed: the hash was %s", want)
	}
}

func TestAYearIsPinned(t *testing.T) {
	const want = "6eea6d574e855f85"
	if got := hashOf(year()); got != want {
		t.Errorf("the puzzles from %v have changed: got %s, want %s", firstDay, got, want)
	}
}

func TestEachDayIsSolvedAtParEvenWithASlip(t *testing.T) {
	for i, data := range append(slices.Clone(year()), daily(share.FirstDay, share.NoYield), daily(share.LastDay, share.NoYield)) {
		tasks, err := Tasks(data)
		if err != nil || len(tasks) != mostTricks {
			t.Fatalf("day %d has %d tasks: %v", i, len(tasks), err)
		}
		for _, slip := range []struct{ degrees, power, stars int }{{0, 0, 3}, {-3, -4, 3}, {3, -4, 3}, {3, 4, 2}} {
			var codes []boolpool.Code
			want := share.Outcome{Solved: true, Stars: slip.stars}
			for _, task := range tasks {
				code := task.Answer
				code.Direction, code.Power = code.Direction.Turned(slip.degrees), code.Power+boolpool.Power(slip.power)
				codes = append(codes, code)
				want.Score += int(code.Power)
			}
			if got, err := Rules().Replay(data, PackMoves(codes), share.NoYield); got != want || err != nil {
				t.Errorf("day %d, %+v: got %+v, %v; want %+v", i, slip, got, err, want)
			}
		}
	}
}

func TestFewerDirectionsWorkAsTheWeekGoesOn(t *testing.T) {
	var path boolpool.Path
	var ways [7]int
	for i, data := range year()[:13*len(ways)] {
		tasks, _ := Tasks(data)
		for _, task := range tasks {
			_, count := leastPowers(task, &path)
			ways[(firstDay + share.Day(i)).Weekday()] += count
		}
	}
	for day := range ways {
		t.Logf("weekday %d: %d directions for a trick", day, ways[day]/13/mostTricks)
		if day > 0 && ways[day] >= ways[day-1] {
			t.Errorf("weekday %d is no harder than the day before", day)
		}
	}
}

func TestNobodyStandsTwiceInTheSamePlacesInAYear(t *testing.T) {
	size, seen := boolpool.StandardTable().Width, map[[4]int]bool{}
	for data := range slices.Chunk(slices.Concat(year()...), trickSize) {
		p := readTrick(data).places
		if seen[p] {
			t.Errorf("%v repeats, perhaps turned or mirrored", p)
		}
		for range 4 {
			p = [4]int{p[1], p[0], p[3], p[2]}
			seen[p] = true
			p = [4]int{size - p[0], p[1], size - p[2], p[3]}
			seen[p] = true
		}
	}
}

func TestADayCanBeCancelled(t *testing.T) {
	if data := daily(firstDay, func() bool { return false }); data != nil {
		t.Errorf("got %v after cancelling", data)
	}
}
