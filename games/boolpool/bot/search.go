package bot

import (
	"math/rand/v2"

	"example.com/recreo/games/boolpool"
)

// Work is counted in contacts traced, at roughly 80 ns each, so that a step
// and a whole search take about as long on any table.
const (
	stepWork   = 4_000
	expertWork = 800_000
	// surveyWork is the cost of stopping one trace at each of the powers.
	surveyWork = 30
)

// packedShot numbers the 36,000 shots, to keep lists of them small.
type packedShot uint16

func (n packedShot) unpack() boolpool.Shot {
	return boolpool.Shot{Power: boolpool.Power(n%boolpool.Powers + 1), Direction: boolpool.Direction(n/boolpool.Powers + 1)}
}

// Search chooses one turn, a step at a time.
type Search struct {
	level     Level
	position  boolpool.Position
	random    *rand.Rand
	traceCost int // the work of tracing one direction
	spent     int

	surveyed int // how many directions have been sorted into shots
	shots    [MarkCount][]packedShot
	outcomes [boolpool.Powers]boolpool.Outcome

	kindsTried int // the place reached in trialOrder
	trials     int
	trial      trial
	best       Verdict
	judged     bool // best has been checked against every reply
	done       bool
}

// NewSearch starts to look for a shot in a round that is under way. The
// position is mixed into the seed, so one will do for a whole round; give each
// round its own, or every round opens with the same shot.
func NewSearch(level Level, p boolpool.Position, seed uint64) *Search {
	positionHash := uint64(p.Shots)
	for _, person := range p.People {
		positionHash = (positionHash*31+uint64(person.X))*31 + uint64(person.Y)
	}
	t := &p.Table
	narrowest := max(1, min(t.Width, t.Height)-2*t.Person)
	return &Search{
		level: level, position: p, random: rand.New(rand.NewPCG(seed, positionHash)),
		traceCost: min(256, 3+2*t.Reach/narrowest),
	}
}

// Choose runs a whole search at once.
func Choose(level Level, p boolpool.Position, seed uint64) boolpool.Code {
	s := NewSearch(level, p, seed)
	for {
		if s.Step() {
			return s.Code()
		}
	}
}

// Step does under half a millisecond of work, and says whether the choice is made.
func (s *Search) Step() (done bool) {
	for until := s.spent + stepWork; !s.done && s.spent < until; s.spent += s.traceCost {
		if s.surveyed < boolpool.Directions {
			s.survey()
		} else {
			s.tryReply()
		}
	}
	return s.done
}

// Code is the turn chosen, once Step has said that there is one. Before that it
// is the best legal turn found so far, for a player who is short of time.
func (s *Search) Code() boolpool.Code {
	if s.surveyed < boolpool.Directions {
		return boolpool.Code{Shot: boolpool.Shot{Power: 1, Direction: 1}}
	}
	return s.best.Code
}

// survey sorts the shots of the next direction by what they do.
func (s *Search) survey() {
	s.surveyed++
	s.spent += surveyWork
	s.position.Outcomes(boolpool.Direction(s.surveyed), &s.outcomes)
	for i := range s.outcomes {
		mark := markOf(&s.outcomes[i])
		s.shots[mark] = append(s.shots[mark], packedShot((s.surveyed-1)*boolpool.Powers+i))
	}
	if s.surveyed < boolpool.Directions {
		return
	}
	shot := s.anyShot(Wins, Doubles, Scores, Misses, Wastes)
	if s.level == Beginner {
		shot = s.withBeginnerError(s.anyShot(Scores, Wins, Doubles, Misses, Wastes))
	}
	s.best.Code = boolpool.Code{Shot: shot, Forced: s.position.Outcome(shot).Choice && s.random.IntN(2) == 0}
	s.done = s.level != Expert || len(s.shots[Wins]) > 0 || !s.nextTrial()
}

// anyShot is a random shot of the first kind that has any. Every kind must be listed.
func (s *Search) anyShot(kinds ...Mark) boolpool.Shot {
	for len(s.shots[kinds[0]]) == 0 {
		kinds = kinds[1:]
	}
	shots := s.shots[kinds[0]]
	return shots[s.random.IntN(len(shots))].unpack()
}

// withBeginnerError is the shot that comes out when a beginner tries to play
// another: off line, and more often short than long.
func (s *Search) withBeginnerError(shot boolpool.Shot) boolpool.Shot {
	shot.Direction = shot.Direction.Turned(s.random.IntN(21) - s.random.IntN(21))
	shot.Power = min(max(shot.Power*boolpool.Power(60+s.random.IntN(46))/100, 1), boolpool.Powers)
	return shot
}
