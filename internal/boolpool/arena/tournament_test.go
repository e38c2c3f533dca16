package arena

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/recreo/games/boolpool"
)

func newTournament(t *testing.T, category *Category, tables int, bots ...string) *Tournament {
	t.Helper()
	entrants, err := Enter(bots)
	if err != nil {
		t.Fatal(err)
	}
	return &Tournament{Entrants: entrants, Category: category, Tables: mustDraw(t, category, tables), Seed: 1, Jobs: 2}
}

// patient is a category with time enough for the busiest machine.
func patient(t *testing.T, text string) *Category {
	t.Helper()
	category := mustCategory(t, text)
	category.Time, category.Budget = time.Minute, category.Budget*1000
	return category
}

// playAll gives the games in order, having checked that each transcript replays.
func playAll(t *testing.T, tournament *Tournament) ([]*Game, []Standing) {
	t.Helper()
	games, standings := slices.Collect(tournament.Play(t.Context())), NewStandings(tournament)
	slices.SortFunc(games, func(a, b *Game) int { return a.Number - b.Number })
	for _, game := range games {
		standings.Add(game)
		replayed, err := boolpool.FindMatch([]byte(game.Transcript()))
		if err != nil || replayed.Setup() != game.Match.Setup() || replayed.CheckWord() != game.Match.CheckWord() {
			t.Errorf("%v reading\n%s", err, game.Transcript())
		}
	}
	if len(games) != tournament.Games() {
		t.Fatalf("got %d games of %d", len(games), tournament.Games())
	}
	return games, standings.Ranked()
}

func TestEveryPairingPlaysEveryTableFromBothSeats(t *testing.T) {
	tournament := newTournament(t, patient(t, "wild"), 4, "beginner", "greedy", "Greedy")
	games, standings := playAll(t, tournament)
	seen := map[string]bool{}
	for _, g := range games {
		seen[fmt.Sprint(g.Entrants[0].Name, g.Entrants[1].Name, slices.Index(tournament.Tables, g.Match.Setup()))] = true
	}
	if len(seen) != 24 || standings[2].Bot != "beginner" || standings[2].Games != 16 {
		t.Errorf("got %d different games, and %+v", len(seen), standings)
	}
	again, _ := playAll(t, tournament)
	if !slices.EqualFunc(games, again, func(a, b *Game) bool { return a.Transcript() == b.Transcript() }) {
		t.Error("the same seed gave other games")
	}
}

func TestEveryCategoryEnds(t *testing.T) {
	for _, name := range CategoryNames() {
		tables := 1
		if name == "broken" {
			tables = 4
		}
		games, standings := playAll(t, newTournament(t, patient(t, name), tables, "greedy", "greedy"))
		for _, g := range games {
			if g.Match.Result() == boolpool.UnderWay || g.Faults != [2]*Fault{} {
				t.Errorf("%s:\n%s", name, g.Transcript())
			}
		}
		if name == "eternal" && (standings[0].Score != 500 || standings[0].Wins != 0 || standings[1].Rank != 1) {
			t.Errorf("eternal: got %+v", standings)
		}
	}
}

func TestARoundIsDrawnAfter200Shots(t *testing.T) {
	games, standings := playAll(t, newTournament(t, patient(t, "reach = 1"), 1, "beginner", "greedy"))
	if g := games[0]; g.Result != boolpool.Drawn || g.Shots != [2]int{100, 100} || standings[0].Score != 50 {
		t.Errorf("got result %v after %v shots, and %+v", g.Result, g.Shots, standings)
	}
}

func TestIntervals(t *testing.T) {
	for results, want := range map[Tally][3]float64{
		{Wins: 50, Losses: 50}:         {50, 40.38, 59.62},
		{Wins: 7, Draws: 2, Losses: 1}: {80, 49.02, 94.33},
		{Losses: 20}:                   {0, 0, 16.11},
	} {
		games := sample{results: results}
		if low, high := games.winsInterval(); [3]float64{100 * results.share(), low, high} != want {
			t.Errorf("%v: got %v to %v, want %v", results, low, high, want)
		}
	}
	var games sample
	for _, shots := range []int{7, 11, 11, 11} {
		games.add(draw, shots)
	}
	if low, high := games.shotsInterval(); low != 8.04 || high != 11.96 {
		t.Errorf("got %v to %v shots", low, high)
	}
}
