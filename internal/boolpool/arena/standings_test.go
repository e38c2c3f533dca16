package arena

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRepeatedGamesCountOnceInTheIntervals(t *testing.T) {
	tournament := newTournament(t, patient(t, "standard"), 1, "greedy", "beginner")
	games, once := playAll(t, tournament)
	standings := NewStandings(tournament)
	for _, game := range slices.Repeat(games, 50) {
		standings.Add(game)
	}
	got, want := standings.Ranked()[0], once[0]
	if got.Games != 100 || got.Distinct != 2 || got.Low != want.Low || *got.Elo != *want.Elo || got.Against[0].AsP1.games() != 50 {
		t.Errorf("got %+v, and from one copy %+v", got, want)
	}
}

// Repeating only one game shifts the share, the mean and the variance, unless repeats are left out of them.
func TestOneGameRepeatedMovesTheScoreButNoIntervalEloOrSPRT(t *testing.T) {
	tournament := newTournament(t, patient(t, "standard"), 4, "magpie", "greedy")
	games, _ := playAll(t, tournament)
	tournament.SPRT = &SPRT{Elo0: 0, Elo1: 50}
	for _, ranking := range []Ranking{ByWins, ByShots} {
		tournament.Category.Ranking = ranking
		standingAfter := func(repeats int) Standing {
			standings := NewStandings(tournament)
			for _, game := range slices.Concat(games, slices.Repeat(games[:1], repeats)) {
				standings.Add(game)
			}
			ranked := standings.Ranked()
			return ranked[slices.IndexFunc(ranked, func(r Standing) bool { return r.Bot == "magpie" })]
		}
		got, want := standingAfter(200), standingAfter(0)
		if got.Games != want.Games+200 || got.Score == want.Score || got.Distinct != want.Distinct || got.Low != want.Low || got.High != want.High {
			t.Errorf("ranking %v: got %v from %v to %v, and without repeats %v from %v to %v", ranking, got.Score, got.Low, got.High, want.Score, want.Low, want.High)
		}
		if ranking == ByWins && (*got.Elo != *want.Elo || got.Against[0].SPRT != Undecided) {
			t.Errorf("got Elo %v and %v, want %v and no decision", *got.Elo, got.Against[0].SPRT, *want.Elo)
		}
	}
}

func TestRatings(t *testing.T) {
	// With the imaginary draw the odds are 75.5 to 25.5, which is 188.6 Elo. The
	// standard error of that difference is 173.7 / sqrt(101 × 0.7475 × 0.2525) = 39.8.
	pair := rate([][]Tally{{{}, {Wins: 75, Losses: 25}}, {{Wins: 25, Losses: 75}, {}}})
	if want := []Rating{{94, 55, 133}, {-94, -133, -55}}; !slices.Equal(pair, want) {
		t.Errorf("got %v", pair)
	}
	// The best bot drops half a point in each of its two imaginary draws, and nearly all of that is
	// expected against the middle one: odds of 50,000 to 1, which is 1,880 Elo.
	won, lost := Tally{Wins: 50_000}, Tally{Losses: 50_000}
	sweep := rate([][]Tally{{{}, won, won}, {lost, {}, won}, {lost, lost, {}}})
	if sweep[0].Value != 1880 || sweep[1].Value != 0 || sweep[2].Value != -1880 || sweep[0].Low >= sweep[0].Value {
		t.Errorf("got %v", sweep)
	}
}

func TestTheSPRTErrsAboutOnceInTwenty(t *testing.T) {
	sprt := &SPRT{Elo0: 0, Elo1: 50}
	random := rand.New(rand.NewPCG(1, 2))
	for elo, wrong := range map[float64]Hypothesis{0: H1, 50: H0} {
		mistakes := 0
		for range 1000 {
			var tally Tally
			for sprt.decide(tally) == Undecided {
				if random.Float64() < expectedScore(elo/eloPerLogit) {
					tally.add(win)
				} else {
					tally.add(loss)
				}
			}
			if sprt.decide(tally) == wrong {
				mistakes++
			}
		}
		if mistakes < 20 || mistakes > 70 {
			t.Errorf("at %g Elo, %d mistakes in 1000", elo, mistakes)
		}
	}
}
