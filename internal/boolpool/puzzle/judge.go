package puzzle

import (
	"cmp"
	"slices"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/coach"
	"example.com/recreo/internal/boolpool/lookahead"
)

// Finding is what Judge makes of a shot.
type Finding int

// The findings. All but the first two say why the shot fails.
const (
	Stopped        Finding = iota // pause asked to stop before the answer was known
	Solved                        // in a WinInTwo, the first half: see Verdict.Next
	Missed                        // it scores nothing or, in a Hit, touches nobody
	OnlyOnePoint                  // where a double is asked for
	NoCushion                     // it scores before any bounce
	LeavesWin                     // Reply wins the round
	LetsEscape                    // after Reply there is no winning shot
	TooFewCushions                // it scores before its second bounce
	NoCarom                       // it scores before meeting the other person
)

// Verdict is a finding, and what the other player does next.
type Verdict struct {
	Finding Finding
	// OtherCorner is true if the same shot would have solved it with the other corner.
	OtherCorner bool
	// Reply is the other player's turn, to be played from the position after the
	// shot. It is the zero Code unless the finding is LeavesWin or LetsEscape, or there is a Next.
	Reply boolpool.Code
	// Next is the second half of a solved WinInTwo: a Score puzzle from the position after Reply.
	Next *Puzzle
}

// Judge says whether a turn solves the puzzle. A reversed code counts as the plain
// one where there is no choice of corner. It takes under a millisecond, except in
// a WinInTwo, where it tries every reply and so needs a pause that lets frames be drawn.
func (z Puzzle) Judge(code boolpool.Code, pause lookahead.Pause) Verdict {
	j := newJudge(z.Kind, z.Position, lookahead.NewScanner(pause))
	outcome := z.Position.Outcome(code.Shot)
	after := z.Position.After(outcome, code.Forced)
	verdict := Verdict{Finding: j.find(code.Shot, &outcome, code.Forced)}
	switch {
	case verdict.Finding == LeavesWin:
		verdict.Reply.Shot, _ = coach.BestReply(&after)
	case verdict.Finding == LetsEscape:
		verdict.Reply = j.escape
	case verdict.Finding == Solved && z.Kind == WinInTwo && !outcome.Wins:
		verdict.Reply, verdict.Next = j.defend(&after)
	}
	verdict.OtherCorner = verdict.Finding != Solved && outcome.Choice && j.find(code.Shot, &outcome, !code.Forced) == Solved
	if j.Stopped() {
		return Verdict{Finding: Stopped}
	}
	return verdict
}

// Check is Judge without the other player's reply, so only the rules decide what it finds. Codes rely on that.
func (z Puzzle) Check(code boolpool.Code, pause lookahead.Pause) Finding {
	j := newJudge(z.Kind, z.Position, lookahead.NewScanner(pause))
	outcome := z.Position.Outcome(code.Shot)
	finding := j.find(code.Shot, &outcome, code.Forced)
	if j.Stopped() {
		return Stopped
	}
	return finding
}

// judge tries shots in one puzzle.
type judge struct {
	*lookahead.Scanner
	kind     Kind
	position boolpool.Position
	path     boolpool.Path
	escape   boolpool.Code // the last reply that left no winning shot
}

func newJudge(kind Kind, p boolpool.Position, scanner *lookahead.Scanner) *judge {
	return &judge{Scanner: scanner, kind: kind, position: p}
}

// solution is a shot with a corner that solves the puzzle, if it has one.
func (j *judge) solution(shot boolpool.Shot) (boolpool.Code, bool) {
	outcome := j.Outcome(&j.position, shot)
	for _, forced := range lookahead.Corners(&outcome) {
		if j.find(shot, &outcome, forced) == Solved {
			return boolpool.Code{Shot: shot, Forced: forced}, true
		}
	}
	return boolpool.Code{}, false
}

func (j *judge) solves(shot boolpool.Shot) bool {
	_, ok := j.solution(shot)
	return ok
}

func (j *judge) find(shot boolpool.Shot, outcome *boolpool.Outcome, forced bool) Finding {
	if !j.kind.TurnsOnCorner() {
		j.Charge(&j.position.Table, 1)
		j.path.Trace(&j.position, shot)
	}
	if j.kind.IsTrick() {
		finding, _ := JudgeTrick(j.kind, &j.path, j.position.Shooter)
		return finding
	}
	if j.kind == Hit {
		if slices.ContainsFunc(j.path.Events(), func(e boolpool.Event) bool { return e.Kind == boolpool.Collision }) {
			return Solved
		}
		return Missed
	}
	if j.kind != Safe && outcome.Points() == 0 {
		return Missed
	}
	after := j.position.After(*outcome, forced)
	switch {
	case j.CanWin(&after):
		return LeavesWin
	case j.kind == WinInTwo && !outcome.Wins && j.findEscape(&after):
		return LetsEscape
	}
	return Solved
}

// findEscape tries every reply, with both corners, for one after which no shot
// wins. It starts from the direction of the last that it found.
func (j *judge) findEscape(p *boolpool.Position) bool {
	var outcomes [boolpool.Powers]boolpool.Outcome
	first := j.escape.Direction
	for n := 0; n < boolpool.Directions && !j.Stopped(); n++ {
		d := first.Turned(int(lookahead.Spread(n)) - 1)
		j.Outcomes(p, d, &outcomes)
		for i := range outcomes {
			for _, forced := range lookahead.Corners(&outcomes[i]) {
				if after := p.After(outcomes[i], forced); !j.CanWin(&after) {
					j.escape = boolpool.Code{Shot: boolpool.Shot{Power: boolpool.Power(i + 1), Direction: d}, Forced: forced}
					return true
				}
			}
		}
	}
	return false
}

// defend picks the reply of a player who cannot escape. Of a sample of replies
// it takes the one that leaves the fewest winning shots, among those that leave
// one wide enough for a thumb. Should none do so, it takes the one that leaves the most.
func (j *judge) defend(p *boolpool.Position) (boolpool.Code, *Puzzle) {
	type defence struct {
		reply   boolpool.Code
		after   boolpool.Position
		winners int
	}
	defences := make([]defence, 60)
	for n := range defences {
		d := &defences[n]
		d.reply.Shot = boolpool.Shot{Power: boolpool.Power(100 - n%4*20), Direction: lookahead.Spread(n)}
		d.after = p.After(j.Outcome(p, d.reply.Shot), false)
		for direction := boolpool.Direction(1); direction <= boolpool.Directions; direction++ {
			if least := j.Chances(&d.after, direction).Win; least != 0 {
				d.winners += int(boolpool.Powers - least + 1)
			}
		}
	}
	slices.SortStableFunc(defences, func(a, b defence) int { return cmp.Compare(a.winners, b.winners) })
	for _, d := range defences {
		if shot, ok := j.FindWide(newJudge(Score, d.after, j.Scanner).solves); ok {
			return d.reply, &Puzzle{Kind: Score, Position: d.after, Answer: boolpool.Code{Shot: shot}}
		}
	}
	easiest := defences[len(defences)-1]
	shot, _ := coach.BestReply(&easiest.after)
	return easiest.reply, &Puzzle{Kind: Score, Position: easiest.after, Answer: boolpool.Code{Shot: shot}}
}
