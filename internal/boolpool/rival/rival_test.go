package rival

import (
	"slices"
	"testing"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/lookahead"
)

func TestIDsNeverChange(t *testing.T) {
	var ids []ID
	for _, r := range All() {
		ids = append(ids, r.ID)
	}
	want := []ID{"beginner", "greedy", "expert", "wobble", "kaboom", "ricochet", "magpie", "barnacle", "foxtrot", "abacus", "champion"}
	if _, found := Find("python3"); found || !slices.Equal(ids, want) {
		t.Errorf("got %v", ids)
	}
}

// behind is a position in which the shooter is a point down, and so the champion thinks its longest.
func behind(t testing.TB, seed uint64) boolpool.Position {
	t.Helper()
	start := boolpool.StandardRules().Start(boolpool.P0)
	p, err := start.Play(bot.Choose(bot.Expert, start, seed))
	if err != nil || lead(&p) != -1 {
		t.Fatalf("got %+v, %v", p, err)
	}
	return p
}

func TestPausingChangesNothingAndStoppingGivesALegalShot(t *testing.T) {
	p := behind(t, 1)
	for _, r := range All() {
		steps := 0
		paused := r.Choose(p, 7, func() bool {
			steps++
			return true
		})
		if straight := r.Choose(p, 7, nil); straight != paused {
			t.Errorf("%s played %v and then %v", r.ID, paused, straight)
		}
		if r.ID == Champion && (steps < 100 || bot.Judge(&p, paused).Loses) {
			t.Errorf("the champion played %v after %d steps", paused, steps)
		}
		for _, allowed := range []int{0, 3, 60} {
			asked := 0
			code := r.Choose(p, 7, func() bool {
				asked++
				return asked <= allowed
			})
			if _, err := p.Play(code); err != nil || asked > allowed+1 {
				t.Errorf("%s, stopped after %d steps, took %d and played %v: %v", r.ID, allowed, asked, code, err)
			}
		}
	}
}

func TestTheChampionKeepsToItsWorkOnAbsurdTables(t *testing.T) {
	pinball, stuck := boolpool.StandardRules(), boolpool.StandardRules()
	pinball.Table.Reach, stuck.Table.Reach = 100_000, 1
	for _, rules := range []boolpool.Rules{pinball, stuck} {
		rules.DoubleWins = false
		p := rules.Start(boolpool.P0)
		p.Scores[boolpool.P1] = 1
		s := newChampionSearch(p, 1, nil)
		if _, err := p.Play(s.choose()); err != nil || s.Spent() > championWork*11/10 {
			t.Errorf("reach %d: spent %d, %v", rules.Table.Reach, s.Spent(), err)
		}
	}
}

func TestHabitsShow(t *testing.T) {
	p := behind(t, 1)
	var path boolpool.Path
	cushions, power := map[ID]int{}, map[ID]boolpool.Power{}
	const turns = 40
	for _, r := range ladder[:5] {
		for seed := range uint64(turns) {
			shot := r.Choose(p, seed, nil).Shot
			path.Trace(&p, shot)
			cushions[r.ID] += lookahead.CushionsBeforeTarget(&path, p.Shooter)
			power[r.ID] += shot.Power
		}
	}
	if power[Kaboom] != turns*boolpool.Powers || power[Barnacle] >= power[Magpie] || cushions[Ricochet] <= cushions[Magpie] {
		t.Errorf("got cushions %v and power %v", cushions, power)
	}
}

func BenchmarkChampion(b *testing.B) {
	p := behind(b, 1)
	steps := 0
	for seed := uint64(0); b.Loop(); seed++ {
		champion{}.choose(p, seed, func() bool {
			steps++
			return true
		})
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(steps), "µs/step")
}

func TestStrongRivalsImproveAShotWithAFractionUnderHeavyRulesOnly(t *testing.T) {
	expert, improved := OfLevel(bot.Expert), 0
	for seed := range uint64(4) {
		p := boolpool.RollNudges(seed).Rules().Start(boolpool.P0)
		whole := boolpool.FineCode{Code: expert.Choose(p, seed, nil)}
		if got := expert.ChooseFine(p, seed, nil); got != whole {
			t.Errorf("seed %d: played %v under the standard rules, want %v", seed, got, whole)
		}
		p.Heavy = true
		if got := ladder[0].ChooseFine(p, seed, nil); got.Fraction != (boolpool.Fraction{}) {
			t.Errorf("seed %d: Wobble played %v", seed, got)
		}
		fine := expert.ChooseFine(p, seed, nil)
		finer := p.WithFraction(fine.Fraction)
		order, _ := bot.Judge(&finer, fine.Code).Against(bot.Judge(&p, whole.Code))
		if _, err := finer.Play(fine.Code); err != nil || (order > 0) != (fine != whole) {
			t.Errorf("seed %d: played %v for %v, which compares as %d: %v", seed, fine, whole, order, err)
		}
		if fine != whole {
			improved++
		}
	}
	if improved == 0 {
		t.Error("no shot was improved")
	}
}
