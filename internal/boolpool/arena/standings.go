package arena

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/recreo/games/boolpool"
)

// Standing is one bot's record, with the names that --json gives it.
type Standing struct {
	Rank  int    `json:"rank"`
	Bot   string `json:"bot"`
	Games int    `json:"games"`
	Tally
	Forfeits int `json:"forfeits"` // among the losses
	Shots    int `json:"shots"`

	// Score is the percentage of games won, a draw counting half; or, ranked by
	// shots, the mean number of legal shots in a game. It counts every game.
	// Low and High are the 95% interval of the same measure over the distinct games.
	Score float64 `json:"score"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`

	Reasons map[string]int `json:"reasons,omitempty"` // forfeits, by offence

	// Distinct leaves out games that repeat another move for move. The intervals and Elo rest on these.
	Distinct int `json:"distinct"`
	// Elo is relative to the mean of the tournament. It is nil where shots are counted.
	Elo     *Rating  `json:"elo,omitempty"`
	Against []Versus `json:"against,omitempty"` // the other bots, best first

	once sample // the distinct games
}

// Versus is a bot's record against one other, by seat.
type Versus struct {
	Bot  string     `json:"bot"`
	AsP0 Tally      `json:"p0"`
	AsP1 Tally      `json:"p1"`
	SPRT Hypothesis `json:"sprt,omitempty"` // only for the bot that was named first
}

// Tally counts results.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// String is the wins, draws and losses, as in 7-0-3.
func (t Tally) String() string { return fmt.Sprintf("%d-%d-%d", t.Wins, t.Draws, t.Losses) }

func (t *Tally) add(r result) {
	switch r {
	case win:
		t.Wins++
	case draw:
		t.Draws++
	case loss:
		t.Losses++
	}
}

func (t Tally) games() float64 { return float64(t.Wins + t.Draws + t.Losses) }

func (t Tally) points() float64 { return float64(t.Wins) + float64(t.Draws)/2 }

func (t Tally) share() float64 { return t.points() / t.games() }

// Standings adds games up. Its tables go by the entrants' places in the tournament.
type Standings struct {
	tournament *Tournament
	records    []Standing
	bySeat     [][][2]Tally // of one entrant against another
	distinct   [][]Tally    // the same without repeated games, from both seats
	seen       map[[sha256.Size]byte]bool
	accepted   map[pairing]Hypothesis
}

// NewStandings starts with every entrant of a tournament at nothing.
func NewStandings(t *Tournament) *Standings {
	s := &Standings{tournament: t, seen: map[[sha256.Size]byte]bool{}, accepted: map[pairing]Hypothesis{}}
	for _, e := range t.Entrants {
		s.records = append(s.records, Standing{Bot: e.Name, Reasons: map[string]int{}})
		s.bySeat = append(s.bySeat, make([][2]Tally, len(t.Entrants)))
		s.distinct = append(s.distinct, make([]Tally, len(t.Entrants)))
	}
	return s
}

func (s *Standings) placeOf(name string) int {
	return slices.IndexFunc(s.records, func(r Standing) bool { return r.Bot == name })
}

// Add counts a game for both of its bots. If that decides the tournament's SPRT
// for them, it stops their pairing.
func (s *Standings) Add(g *Game) {
	places := [2]int{s.placeOf(g.Entrants[0].Name), s.placeOf(g.Entrants[1].Name)}
	fingerprint := sha256.Sum256(fmt.Append(nil, places, g.Result, g.Shots, g.Match.Transcript()))
	repeated := s.seen[fingerprint]
	s.seen[fingerprint] = true
	for player := range boolpool.Player(2) {
		own, other := places[player], places[player.Other()]
		s.records[own].addGame(g, player)
		s.bySeat[own][other][player].add(g.resultFor(player))
		if !repeated {
			s.records[own].Distinct++
			s.records[own].once.add(g.resultFor(player), g.Shots[player])
			s.distinct[own][other].add(g.resultFor(player))
		}
	}
	if p := pairingOf(places[0], places[1]); s.tournament.SPRT != nil && s.accepted[p] == "" {
		if hypothesis := s.tournament.SPRT.decide(s.distinct[p.first][p.second]); hypothesis != Undecided {
			s.accepted[p] = hypothesis
			s.tournament.stop(p)
		}
	}
}

func (r *Standing) addGame(g *Game, player boolpool.Player) {
	r.Games++
	r.Shots += g.Shots[player]
	r.add(g.resultFor(player))
	if fault := g.Faults[player]; fault != nil {
		r.Forfeits++
		r.Reasons[fault.Offence.String()]++
	}
}

// Ranked is the records, best first. Equal scores share a rank.
func (s *Standings) Ranked() []Standing {
	byWins := s.tournament.Category.Ranking == ByWins
	ranked := slices.Clone(s.records)
	for i := range ranked {
		switch r := &ranked[i]; {
		case r.Games == 0 && byWins:
			r.High = 100
		case r.Games == 0:
		case byWins:
			r.Score = hundredths(100 * r.share())
			r.Low, r.High = r.once.winsInterval()
		default:
			r.Score = hundredths(float64(r.Shots) / r.games())
			r.Low, r.High = r.once.shotsInterval()
		}
	}
	slices.SortStableFunc(ranked, func(a, b Standing) int { return cmp.Compare(b.Score, a.Score) })
	for i := range ranked {
		ranked[i].Rank = i + 1
		if i > 0 && ranked[i].Score == ranked[i-1].Score {
			ranked[i].Rank = ranked[i-1].Rank
		}
	}
	if byWins {
		s.addComparisons(ranked)
	}
	return ranked
}

func (s *Standings) addComparisons(ranked []Standing) {
	ratings := rate(s.distinct)
	for i := range ranked {
		own := s.placeOf(ranked[i].Bot)
		ranked[i].Elo = &ratings[own]
		for _, opponent := range ranked {
			other := s.placeOf(opponent.Bot)
			if other == own {
				continue
			}
			versus := Versus{Bot: opponent.Bot, AsP0: s.bySeat[own][other][boolpool.P0], AsP1: s.bySeat[own][other][boolpool.P1]}
			if s.tournament.SPRT != nil && own < other {
				versus.SPRT = cmp.Or(s.accepted[pairingOf(own, other)], Undecided)
			}
			ranked[i].Against = append(ranked[i].Against, versus)
		}
	}
}

// Versus is the record against a bot, or nil against itself.
func (r Standing) Versus(bot string) *Versus {
	for i := range r.Against {
		if r.Against[i].Bot == bot {
			return &r.Against[i]
		}
	}
	return nil
}
