package optimizer

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/games/sokoban/solver"
)

func levelOf(t testing.TB, rows string) *sokoban.Level {
	t.Helper()
	level, err := sokoban.NewLevel(strings.Split(strings.Trim(rows, "\n"), "\n"))
	if err != nil {
		t.Fatalf("%v in\n%s", err, rows)
	}
	return level
}

func movesOf(t testing.TB, text string) sokoban.Moves {
	t.Helper()
	moves, err := sokoban.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// shorten runs an optimizer for up to so many steps. After each, the solution
// must win, and be no longer than the one before.
func shorten(t *testing.T, level *sokoban.Level, solution sokoban.Moves, by Metric, steps int) *Optimizer {
	t.Helper()
	o, err := New(level, solution, by)
	if err != nil {
		t.Fatalf("%v: %s in\n%s", err, solution, level)
	}
	t.Cleanup(o.Close)
	for done := false; !done && steps > 0; steps-- {
		done = o.Step()
		now := o.Solution()
		if fitted, err := fit(level, now); err != nil || !slices.Equal(fitted, now) || by.Less(solution, now) {
			t.Fatalf("%s became %s (%v) in\n%s", solution, now, err, level)
		}
		solution = now
	}
	return o
}

// wander makes a level together with a wasteful solution, by pulling boxes off
// their goals at random. The rows are a solved room with no robot. It returns
// nil if no box was pulled.
func wander(t *testing.T, random *rand.Rand, rows []string, steps int) (*sokoban.Level, sokoban.Moves) {
	t.Helper()
	tiles := []byte(strings.Join(rows, "\n"))
	stride := len(rows[0]) + 1
	offsets := [4]int{-1, -stride, 1, stride}
	swap := func(at int, from, to string) { tiles[at] = to[strings.IndexByte(from, tiles[at])] }
	isFree := func(at int) bool { return tiles[at] == ' ' || tiles[at] == '.' }
	robot := 0
	for !isFree(robot) {
		robot = random.IntN(len(tiles))
	}
	var backwards sokoban.Moves
	for range steps {
		d := sokoban.Direction(random.IntN(4))
		if !isFree(robot - offsets[d]) {
			continue
		}
		move := sokoban.Walk(d)
		// A pull that ends against a wall would often shut the robot in, and end the wandering.
		// A small room has few other pulls.
		mayPull := isFree(robot-2*offsets[d]) || len(rows) < 8
		if box := robot + offsets[d]; (tiles[box] == '$' || tiles[box] == '*') && mayPull {
			swap(box, "$*", " .")
			swap(robot, " .", "$*")
			move = sokoban.Push(d)
		}
		robot -= offsets[d]
		backwards = append(backwards, move)
	}
	swap(robot, " .", "@+")
	if backwards.Pushes() == 0 {
		return nil, nil
	}
	slices.Reverse(backwards)
	return levelOf(t, string(tiles)), backwards
}

// solvedRoom returns a rectangle with some pillars, and boxes on their goals.
func solvedRoom(random *rand.Rand, size, boxes, pillars int) []string {
	inside := []byte(strings.Repeat("*", boxes) + strings.Repeat("#", pillars) + strings.Repeat(" ", size*size-boxes-pillars))
	random.Shuffle(len(inside), func(i, j int) { inside[i], inside[j] = inside[j], inside[i] })
	rows := []string{strings.Repeat("#", size+2)}
	for row := range slices.Chunk(inside, size) {
		rows = append(rows, "#"+string(row)+"#")
	}
	return append(rows, rows[0])
}

// shortest is the reference: Dijkstra's search over every step of the robot, with no pruning.
func shortest(level *sokoban.Level, by Metric) length {
	type state struct {
		boxes uint64
		robot sokoban.Cell
	}
	bit := func(c sokoban.Cell) uint64 { return 1 << (c.Y*8 + c.X) }
	start := state{robot: level.Robot()}
	var goals uint64
	for i, box := range level.Boxes() {
		start.boxes |= bit(box)
		goals |= bit(level.Goals()[i])
	}
	waiting := map[length][]state{{}: {start}}
	seen := map[state]bool{}
	for {
		l := slices.MinFunc(slices.Collect(maps.Keys(waiting)), func(a, b length) int { return cmp.Compare(by.rank(a), by.rank(b)) })
		for _, at := range waiting[l] {
			if at.boxes == goals && l.pushes > 0 {
				return l
			}
			if seen[at] {
				continue
			}
			seen[at] = true
			for d := range sokoban.Direction(4) {
				next := at.robot.Next(d)
				switch beyond := next.Next(d); {
				case !level.Inside(next):
				case at.boxes&bit(next) == 0:
					walked := l.plus(length{0, 1})
					waiting[walked] = append(waiting[walked], state{at.boxes, next})
				case level.Inside(beyond) && at.boxes&bit(beyond) == 0:
					pushed := l.plus(length{1, 1})
					waiting[pushed] = append(waiting[pushed], state{at.boxes ^ bit(next) ^ bit(beyond), next})
				}
			}
		}
		delete(waiting, l)
	}
}

func rooms(quick int) int {
	if os.Getenv("RECREO_SOAK") == "1" {
		return 30 * quick
	}
	return quick
}

func TestSmallRoomsGetTheShortestSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	shortened := 0
	for range rooms(150) {
		level, solution := wander(t, random, solvedRoom(random, 4+random.IntN(2), 1+random.IntN(3), random.IntN(4)), 300)
		if level == nil {
			continue
		}
		for _, by := range []Metric{ByPushes, ByMoves} {
			o := shorten(t, level, solution, by, 10_000)
			if got, want := lengthOf(o.Solution()), shortest(level, by); got != want || !o.Optimal() {
				t.Fatalf("metric %d: %+v, optimal %v, want %+v from %s in\n%s", by, got, o.Optimal(), want, solution, level)
			}
			if o.Solution().Pushes() < solution.Pushes() {
				shortened++
			}
		}
	}
	if shortened < rooms(150)/4 {
		t.Errorf("only %d solutions had pushes to spare", shortened)
	}
}

// fewestPushes is quick only for a level that takes few.
func fewestPushes(level *sokoban.Level) int {
	search := solver.New(level, solver.Options{Optimal: true})
	defer search.Close()
	for status := solver.Searching; status == solver.Searching; {
		status = search.Step()
	}
	return search.Solution().Pushes()
}

// These rooms have too many boxes for a search of the whole level.
func TestLargeRoomsGetShorterAndRepeatExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	samePushes := 0
	for i := range rooms(6) {
		by := Metric(i % 2)
		level, solution := wander(t, random, solvedRoom(random, 12, 20, 10), 3000)
		if level == nil {
			continue
		}
		o := shorten(t, level, solution, by, 150)
		got := o.Solution()
		if got.Pushes() >= solution.Pushes() {
			samePushes++
		}
		// A wander may happen to waste no push, and the fewest moves need not take the fewest pushes.
		keptSparePushes := by == ByPushes && got.Pushes() >= solution.Pushes() && got.Pushes() > fewestPushes(level)
		if len(got) > len(solution)/4 || keptSparePushes || o.Optimal() {
			t.Errorf("metric %d: %+v became %+v, optimal %v, in\n%s", by, lengthOf(solution), lengthOf(got), o.Optimal(), level)
		}
		if again := shorten(t, level, solution, by, 150).Solution(); !slices.Equal(got, again) {
			t.Errorf("metric %d: first %s, then %s", by, got, again)
		}
	}
	if samePushes > rooms(6)/10 {
		t.Errorf("%d solutions lost no push", samePushes)
	}
}

func TestALevelThatStartsSolvedKeepsAPush(t *testing.T) {
	level := levelOf(t, "#######\n#@*   #\n# ### #\n#     #\n#######")
	for _, by := range []Metric{ByPushes, ByMoves} {
		if got := shorten(t, level, movesOf(t, "duRlrlddrrrruulL"), by, 100).Solution().String(); got != "RlddrrrruulL" {
			t.Errorf("metric %d: got %s", by, got)
		}
	}
}

func TestNewReadsMovesAsTheGameDoes(t *testing.T) {
	level := levelOf(t, "######\n#@ $.#\n######")
	if _, err := New(level, movesOf(t, "rl"), ByPushes); !errors.Is(err, ErrNotASolution) {
		t.Errorf("moves that do not win: %v", err)
	}
	_, err := New(level, movesOf(t, "ru"), ByPushes)
	if fault, ok := errors.AsType[*sokoban.MovesError](err); !ok || fault.Cause != sokoban.Blocked || fault.Move != 2 {
		t.Errorf("a move into a wall: %v", err)
	}
	o, err := New(level, movesOf(t, "Rrlu"), ByPushes)
	if err != nil {
		t.Fatal(err)
	}
	o.Close()
	if !o.Step() || o.Solution().String() != "rR" {
		t.Errorf("wrong capitals and moves after the win gave %s", o.Solution())
	}
}
