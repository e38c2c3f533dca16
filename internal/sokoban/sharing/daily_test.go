package sharing

import (
	"fmt"
	"hash/fnv"
	"os"
	"sync"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/games/sokoban/solver"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/sokoban/sokobantest"
)

const christmas share.Day = 9856 // 2026-12-25

func days(count int) (puzzles []share.Puzzle) {
	for i := range share.Day(count) {
		puzzles = append(puzzles, Rules().Daily(christmas+i, share.NoYield))
	}
	return puzzles
}

// year is the days from Christmas 2026.
var year = sync.OnceValue(func() []share.Puzzle { return days(365) })

func expectHash(t *testing.T, puzzles []share.Puzzle, want string) {
	hash := fnv.New64a()
	for _, puzzle := range puzzles {
		hash.Write(puzzle)
	}
	got := fmt.Sprintf("%016x", hash.Sum64())
	t.Logf("%d days: %s", len(puzzles), got)
	if got != want {
		t.Errorf("the days from %v have changed, which breaks saved days and old codes: want %s", christmas, want)
	}
}

func TestPinnedHash(t *testing.T) { expectHash(t, days(14), "735ca1fd0b990403") }

func TestAYearIsPinned(t *testing.T) { expectHash(t, year(), "d0f3d335b5096518") }

func unpack(t *testing.T, puzzle share.Puzzle) Room {
	t.Helper()
	room, err := UnpackRoom(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return room
}

func TestEachDayOfAYearIsSolvableAndNew(t *testing.T) {
	seen := map[string]share.Day{}
	for i, puzzle := range year() {
		day, level := christmas+share.Day(i), unpack(t, puzzle).Level
		search := solver.New(level, solver.Options{})
		for status := solver.Searching; status == solver.Searching; {
			status = search.Step()
		}
		outcome, err := Rules().Replay(puzzle, PackMoves(search.Solution()), share.NoYield)
		search.Close()
		if err != nil || !outcome.Solved || outcome.Stars == 0 {
			t.Errorf("%v: %+v, %v", day, outcome, err)
		}
		fingerprint := sokobantest.Fingerprint(level)
		if earlier := seen[fingerprint]; earlier != 0 {
			t.Errorf("%v repeats %v", day, earlier)
		}
		seen[fingerprint] = day
	}
}

// The measure is the campaign's, which the daily generator knows nothing of.
func TestTheWeekGetsHarder(t *testing.T) {
	const weeks = 16
	var difficulty, par [7]float64
	for i, puzzle := range year()[:7*weeks] {
		room, weekday := unpack(t, puzzle), (christmas + share.Day(i)).Weekday()
		difficulty[weekday] += sokobantest.Measure(t, room.Level).Difficulty() / weeks
		par[weekday] += float64(room.Par) / weeks
	}
	t.Logf("mean difficulty %.0f, mean par %.0f", difficulty, par)
	for day := share.Monday; day < share.Sunday; day++ {
		if difficulty[day] >= difficulty[day+1] || par[day] >= par[day+1] {
			t.Errorf("weekday %d is no harder than the one before", day+1)
		}
	}
}

// shortest is a plain search forwards, through every position of the robot and the boxes.
func shortest(level *sokoban.Level) sokoban.Moves {
	type state struct {
		robot sokoban.Cell
		boxes cells
	}
	bit := func(c sokoban.Cell) cells { return cellAt(c.X-1, c.Y-1) }
	first, goals := state{robot: level.Robot()}, cells(0)
	for i, box := range level.Boxes() {
		first.boxes |= bit(box)
		goals |= bit(level.Goals()[i])
	}
	game, paths := sokoban.NewGame(level), map[state]sokoban.Moves{first: {}}
	for queue := []state{first}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.boxes == goals {
			return paths[from]
		}
		for d := range sokoban.Direction(4) {
			to := state{from.robot.Next(d), from.boxes}
			beyond := to.robot.Next(d)
			if from.boxes&bit(to.robot) != 0 {
				if !level.Inside(beyond) || game.Dead(beyond) || from.boxes&bit(beyond) != 0 {
					continue
				}
				to.boxes ^= bit(to.robot) | bit(beyond)
			}
			if level.Inside(to.robot) && paths[to] == nil {
				paths[to] = append(append(sokoban.Moves{}, paths[from]...), sokoban.Walk(d))
				queue = append(queue, to)
			}
		}
	}
	return nil
}

func TestParIsASixthOverTheFewestMoves(t *testing.T) {
	puzzles := year()
	if os.Getenv("RECREO_SOAK") == "" {
		puzzles = puzzles[:21]
	}
	for i, puzzle := range puzzles {
		room := unpack(t, puzzle)
		moves := shortest(room.Level)
		outcome, err := Rules().Replay(puzzle, PackMoves(moves), share.NoYield)
		if room.Par != len(moves)+len(moves)/6 || outcome.Stars != 3 {
			t.Errorf("%v has par %d, and its fewest moves earn %+v, %v", christmas+share.Day(i), room.Par, outcome, err)
		}
	}
}

func TestMakingADayCanBeCancelled(t *testing.T) {
	calls := 0
	puzzle := Rules().Daily(christmas+2, func() bool { calls++; return calls < 3 })
	if puzzle != nil || calls != 3 {
		t.Errorf("after %d yields it gave %x", calls, puzzle)
	}
}

func TestTheFirstAndTheLastDayHaveLevels(t *testing.T) {
	unpack(t, Rules().Daily(share.FirstDay, share.NoYield))
	unpack(t, Rules().Daily(share.LastDay, share.NoYield))
}
