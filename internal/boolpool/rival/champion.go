package rival

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/lookahead"
)

// The work, in the units of lookahead.Scanner, by which each part of a turn must be over.
const (
	listingWork  = 1_500_000
	solidWork    = 2_500_000
	trapWork     = 4_300_000
	championWork = 4_900_000
)

// listLength is the most shots of one kind that become candidates.
const listLength = 100

// champion looks further than the expert. Between good players a round is a race
// in which both score every turn, and the one behind can overtake only with a rare
// shot that scores and leaves nothing. So when the champion is ahead, it tries the
// replies to make sure that none is such a shot. When it is behind, it sets a
// trap: a shot whose likely reply would give it one.
type champion struct{}

// candidate is a shot that leaves no winning reply.
type candidate struct {
	code    boolpool.Code
	after   boolpool.Position
	replies int // that score

	trials, successes int // as a trap
}

// expected is the champion's next position as far as the scores go, if the reply scores whenever it can.
func (c *candidate) expected() boolpool.Position {
	p := c.after
	if c.replies > 0 {
		p.Scores[p.Shooter]++
	}
	p.Shooter = p.Shooter.Other()
	return p
}

func (c *candidate) expectedLead() int {
	p := c.expected()
	return lead(&p)
}

// lead is how many points the shooter is ahead by.
func lead(p *boolpool.Position) int { return p.Scores[p.Shooter] - p.Scores[p.Shooter.Other()] }

type championSearch struct {
	*lookahead.Scanner
	position  boolpool.Position
	random    *rand.Rand
	workLimit int // of the part under way
}

func (champion) choose(p boolpool.Position, seed uint64, pause lookahead.Pause) boolpool.Code {
	return newChampionSearch(p, seed, pause).choose()
}

func newChampionSearch(p boolpool.Position, seed uint64, pause lookahead.Pause) *championSearch {
	return &championSearch{Scanner: lookahead.NewScanner(pause), position: p, random: newRandom(&p, seed), workLimit: listingWork}
}

func (s *championSearch) choose() boolpool.Code {
	scoring, wins := s.scoringShots(&s.position)
	if wins {
		return boolpool.Code{Shot: scoring[0]}
	}
	candidates := s.candidates(scoring)
	switch {
	case len(candidates) == 0: // every shot leaves a win, or there was no time to look
		return boolpool.Code{Shot: s.anyOf(scoring)}
	case candidates[0].expectedLead() < 0:
		return s.bestTrap(candidates)
	}
	s.workLimit = solidWork
	return s.mostSolid(candidates)
}

func (s *championSearch) outOfWork() bool { return s.Stopped() || s.Spent() >= s.workLimit }

// scoringShots lists every shot that scores or, if one wins, only that.
func (s *championSearch) scoringShots(p *boolpool.Position) (shots []boolpool.Shot, wins bool) {
	for d := boolpool.Direction(1); d <= boolpool.Directions; d++ {
		chances := s.Chances(p, d)
		if chances.Win != 0 {
			return []boolpool.Shot{{Power: chances.Win, Direction: d}}, true
		}
		for power := chances.Point; power != 0 && power <= boolpool.Powers; power++ {
			shots = append(shots, boolpool.Shot{Power: power, Direction: d})
		}
	}
	return shots, false
}

// anyOf picks one of some shots at random, or one of all shots if there are none.
func (s *championSearch) anyOf(shots []boolpool.Shot) boolpool.Shot {
	if len(shots) > 0 {
		return shots[s.random.IntN(len(shots))]
	}
	return boolpool.Shot{
		Power:     boolpool.Power(s.random.IntN(boolpool.Powers) + 1),
		Direction: boolpool.Direction(s.random.IntN(boolpool.Directions) + 1),
	}
}

// candidates lists the shots worth a closer look, with the most promising first.
func (s *championSearch) candidates(scoring []boolpool.Shot) []candidate {
	list := s.sample(scoring)
	list = append(list, s.safeShots()...)
	if len(list) < listLength && len(scoring) > 0 {
		list = append(list, s.sample(nil)...)
	}
	slices.SortStableFunc(list, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.expectedLead(), a.expectedLead()), cmp.Compare(a.replies, b.replies))
	})
	return list
}

// sample makes candidates of random shots from a list, or from all shots if it is empty.
func (s *championSearch) sample(shots []boolpool.Shot) (list []candidate) {
	tries := 20 * listLength
	if len(shots) > 0 {
		tries = min(tries, 2*len(shots))
	}
	for ; tries > 0 && len(list) < listLength && !s.outOfWork(); tries-- {
		shot := s.anyOf(shots)
		outcome := s.Outcome(&s.position, shot)
		for _, forced := range lookahead.Corners(&outcome) {
			after := s.position.After(outcome, forced)
			if replies, ok := s.ScoringShots(&after, everyShot); ok {
				list = append(list, candidate{code: boolpool.Code{Shot: shot, Forced: forced}, after: after, replies: replies})
			}
		}
	}
	return list
}

// safeShots goes through all the shots for those that leave nothing to score. Of
// those that score nothing themselves, it keeps only a sample.
func (s *championSearch) safeShots() (list []candidate) {
	const powersApart = 8
	var outcomes [boolpool.Powers]boolpool.Outcome
	first := s.random.IntN(boolpool.Directions)
	for n := 0; n < boolpool.Directions && !s.outOfWork(); n++ {
		d := lookahead.Spread(first + n)
		s.Outcomes(&s.position, d, &outcomes)
		lastFound := -powersApart
		for i := range outcomes {
			if outcomes[i].Points() == 0 && (i-lastFound < powersApart || len(list) >= listLength) {
				continue
			}
			for _, forced := range lookahead.Corners(&outcomes[i]) {
				if after := s.position.After(outcomes[i], forced); !s.CanScore(&after) {
					code := boolpool.Code{Shot: boolpool.Shot{Power: boolpool.Power(i + 1), Direction: d}, Forced: forced}
					list = append(list, candidate{code: code, after: after})
					lastFound = i
				}
			}
		}
	}
	return list
}
