package snake

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// newSetups is every stage, and each board with extras, with an opponent and with both.
func newSetups() (all []Setup) {
	for _, o := range everyBoard() {
		both := Extras{Bonus: true, Rising: true}
		all = append(all, Setup{Options: o, Extras: both}, Setup{Options: o, Opponent: Person}, Setup{Options: o, Extras: both, Opponent: HardRival})
	}
	for n := range StageCount {
		all = append(all, Setup{Stage: n + 1})
	}
	return all
}

// wanderThrough plays a game of at most 400 steps, and calls see after each.
func wanderThrough(setup Setup, seed uint64, see func(*Game, Event)) *Game {
	g, r := Start(setup, seed), rand.New(rand.NewPCG(seed, 3))
	for g.State() == Playing && g.Steps() < 400 {
		for i := range g.SnakeCount() {
			g.Snake(i).Turn(wander(g.Snake(i), r))
		}
		see(g, g.Step())
	}
	return g
}

// picture is all that can be seen of a game.
func picture(g *Game) string {
	text := fmt.Sprint(g.Steps(), g.State(), g.Pace(), g.food, g.bonus, g.FoodTimer(), g.Locks(), g.Hedgehogs())
	for _, s := range g.snakes {
		text += fmt.Sprint(s.Segment(0), s.Len(), s.score, s.crash)
	}
	return text
}

func TestNothingEverSharesACell(t *testing.T) {
	seen := map[Hazard]int{}
	for _, setup := range newSetups() {
		for seed := range uint64(12) {
			g := wanderThrough(setup, seed, func(g *Game, _ Event) {
				if err := checkBoard(g); err != nil {
					t.Fatalf("%+v, seed %d, step %d: %v", setup, seed, g.Steps(), err)
				}
			})
			seen[g.Snake(0).crash.Hazard]++
		}
	}
	if seen[Door] == 0 || seen[Spines] == 0 || seen[NoHazard] == 0 {
		t.Errorf("the games prove little: %v", seen)
	}
}

// checkBoard draws the board afresh from what the game reports, and compares it with the game's own.
func checkBoard(g *Game) (err error) {
	want, free := make([]Hazard, g.Side()*g.Side()), g.Side()*g.Side()
	put := func(h Hazard, cells ...Cell) {
		for _, c := range cells {
			want[g.board.index(c)] = h
			free--
		}
	}
	for _, b := range g.Blocks() {
		for i := range b.Width * b.Height {
			put(Obstacle, Cell{b.X + i%b.Width, b.Y + i/b.Width})
		}
	}
	for _, p := range g.Portals() {
		put(Obstacle, p[:]...)
	}
	for _, lock := range g.Locks() {
		if !lock.Open {
			put(Door, lock.Doors...)
		}
	}
	for _, h := range g.Hedgehogs() {
		put(Spines, h.Cell)
	}
	for _, s := range g.snakes {
		for i := range s.Len() {
			put(Body, s.Segment(i).Cell)
			if i > 0 && g.Neighbour(s.Segment(i).Cell, s.Segment(i-1).Heading) != s.Segment(i-1).Cell {
				return errors.New("a snake is in pieces")
			}
		}
	}
	switch {
	case !slices.Equal(want, g.board.hazards) || free != len(g.board.free):
		return errors.New("the board differs from what is on it")
	case g.State() == Playing && g.bonus.left > 0 && (g.bonus.cell == g.food || g.HazardAt(g.bonus.cell) != NoHazard):
		return errors.New("the bonus fruit lies on something")
	}
	return nil
}

func TestEverySetupReplaysAsItWasPlayed(t *testing.T) {
	for _, setup := range newSetups() {
		for seed := range uint64(3) {
			var pictures []string
			g := wanderThrough(setup, seed, func(g *Game, _ Event) { pictures = append(pictures, picture(g)) })
			replay := reload(t, g.Replay())
			if replay.Setup() != setup || replay.Seed() != g.Seed() || replay.State() != g.State() {
				t.Fatalf("%+v, seed %d: got %+v", setup, seed, replay)
			}
			p := replay.Watch()
			for _, want := range pictures {
				p.Step()
				if got := picture(p.Game()); got != want {
					t.Fatalf("%+v, seed %d:\n got %s\nwant %s", setup, seed, got, want)
				}
			}
		}
	}
}

// Replays must play alike for ever, on every platform. If this test fails, the
// change is wrong; never update the hash. A stage that is added later stays out of
// it. scripts/same-everywhere.sh runs it on other processors.
func TestPinnedHash(t *testing.T) {
	const releasedStages, pinned = 28, "30ae3ea09ee4a615"
	hash, steps := fnv.New64a(), 0
	for _, setup := range append(newSetups(), Setup{Options: classic}) {
		if setup.Stage > releasedStages {
			continue
		}
		for seed := range uint64(4) {
			g := wanderThrough(setup, seed*0xFEDCBA9876543210, func(g *Game, e Event) { fmt.Fprint(hash, e, picture(g)) })
			fmt.Fprintf(hash, "%v %v %v %v", g.board.hazards, g.course.spots, g.Target(), g.Replay().encode())
			steps += g.Steps()
		}
	}
	got := fmt.Sprintf("%016x", hash.Sum64())
	t.Logf("%d steps: %s", steps, got)
	if got != pinned {
		t.Errorf("want %s", pinned)
	}
}

func TestBadVersion2ReplaysAreRefused(t *testing.T) {
	good := wanderThrough(Setup{Options: classic, Opponent: EasyRival}, 1, func(*Game, Event) {}).Replay()
	for name, c := range map[string]struct {
		change func(*Replay)
		want   error
	}{
		"a later stage":        {func(r *Replay) { r.setup = Setup{Stage: StageCount + 1} }, ErrNewer},
		"a later opponent":     {func(r *Replay) { r.setup.Opponent = HardRival + 1 }, ErrNewer},
		"a stage with options": {func(r *Replay) { r.setup.Stage = 1 }, ErrDamaged},
		"spare turns":          {func(r *Replay) { r.logs[1] = append(r.logs[1], 0, 0, 0) }, ErrDamaged},
		"turns for nobody":     {func(r *Replay) { r.setup = Setup{Stage: 1} }, ErrDamaged},
	} {
		r := good
		c.change(&r)
		if err := new(Replay).UnmarshalText(r.encode()); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestABonusFruitScoresWithoutGrowthAndDoesNotWait(t *testing.T) {
	for _, eats := range []bool{true, false} {
		g := Start(Setup{Options: Options{Small, Slow, NoWalls}, Extras: Extras{Bonus: true}}, 1)
		steer(g, "RRRR")
		if _, timer := g.Bonus(); timer.Left != 0 {
			t.Fatal("it came early")
		}
		steer(g, "R")
		if _, timer := g.Bonus(); timer != (Timer{24, 24}) {
			t.Fatalf("after five apples its timer is %+v", timer)
		}
		want := 5
		g.bonus.cell = Cell{1, 1}
		if eats {
			g.bonus.cell, want = g.Snake(0).nextCell(), 5+BonusPoints
		}
		steer(g, strings.Repeat("r", 24))
		if _, timer := g.Bonus(); timer.Left != 0 || g.Score() != want || g.Len() != 7 {
			t.Errorf("eaten %v: %d steps left, score %d, length %d", eats, timer.Left, g.Score(), g.Len())
		}
	}
}

func TestABoardWithExtrasCanBeFilledAndThePaceOnlyRises(t *testing.T) {
	for seed := range uint64(5) {
		g := Start(Setup{Options: classic, Extras: Extras{Bonus: true, Rising: true}}, seed)
		for way, pace := tour(g), int(Normal); g.State() == Playing; pace = g.Pace() {
			g.Turn(follow(g, way))
			g.Step()
			if g.Pace() < pace || g.Pace() > pace+1 {
				t.Fatalf("the pace went from %d to %d", pace, g.Pace())
			}
		}
		if g.State() != Won || g.Len() != 144 || g.Pace() != 2*int(Normal) {
			t.Errorf("seed %d: state %d, length %d, pace %d", seed, g.State(), g.Len(), g.Pace())
		}
	}
}
