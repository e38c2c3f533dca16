package arena

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/games/boolpool/bot"
	"example.com/recreo/internal/boolpool/rival"
)

// Game is one match of a tournament. Its arrays go by player.
type Game struct {
	Number   int // from 1
	Entrants [2]*Entrant
	Match    *boolpool.Match
	Shots    [2]int    // legal ones
	Faults   [2]*Fault // nil for none
	Result   boolpool.Result
	Log      []byte // both sides of the protocol, if the tournament keeps logs

	seed uint64
}

// standIn takes the place of a bot that has faulted where shots are counted, so
// that the other's count is not cut short by a fault that is not its own.
var standIn = Entrant{Name: "stand-in", builtIn: rival.OfLevel(bot.Beginner)}

func (g *Game) play(ctx context.Context, category *Category, log *protocolLog) {
	termsFor := func(player boolpool.Player) terms {
		return terms{setup: g.Match.Setup(), player: player, seed: g.seed, time: category.Time, budget: category.Budget, log: log}
	}
	var sessions [2]*session
	for player := range boolpool.Player(2) {
		sessions[player], g.Faults[player] = startSession(ctx, g.Entrants[player], termsFor(player))
	}
	for g.goesOn(category.Ranking) && ctx.Err() == nil {
		player := g.Match.Position().Shooter
		if sessions[player] == nil {
			unhurried := termsFor(player)
			unhurried.time, unhurried.budget = startTime, 0
			var fault *Fault
			sessions[player], fault = startSession(ctx, &standIn, unhurried)
			if fault != nil {
				break
			}
		}
		code, fault := sessions[player].turn(g.Match)
		switch {
		case fault != nil:
			sessions[player] = nil
			if g.Faults[player] == nil {
				g.Faults[player] = fault
			}
			continue
		case g.Faults[player] == nil:
			g.Shots[player]++
		}
		_, _ = g.Match.PlayFine(code) // turn has tried it
	}
	g.Result = g.decide(category.Ranking)
	for player, s := range sessions {
		if s != nil {
			s.finish(g.Match, g.resultFor(boolpool.Player(player)))
		}
	}
	g.Log = log.contents()
}

func (g *Game) goesOn(ranking Ranking) bool {
	first, second := g.Faults[boolpool.P0] == nil, g.Faults[boolpool.P1] == nil
	return g.Match.Result() == boolpool.UnderWay && (first && second || ranking == ByShots && (first || second))
}

func (g *Game) decide(ranking Ranking) boolpool.Result {
	first, second := g.Faults[boolpool.P0] != nil, g.Faults[boolpool.P1] != nil
	switch {
	case ranking == ByShots || first && second:
		return boolpool.Drawn
	case first:
		return boolpool.WonByP1
	case second:
		return boolpool.WonByP0
	}
	return g.Match.Result()
}

// result is how a game went for one bot, in the protocol's words.
type result string

const (
	win  result = "win"
	loss result = "loss"
	draw result = "draw"
)

// resultFor counts a forfeit as a loss even if both bots forfeit.
func (g *Game) resultFor(player boolpool.Player) result {
	switch winner, won := g.Result.Winner(); {
	case won && winner == player:
		return win
	case won || g.Faults[player] != nil:
		return loss
	}
	return draw
}

// Transcript is the match's transcript, with the bots and the result in comments.
func (g *Game) Transcript() string {
	text := g.Match.Transcript()
	for player := range boolpool.Player(2) {
		text += "# " + g.summaryFor(player) + "\n"
	}
	return text
}

func (g *Game) summaryFor(player boolpool.Player) string {
	return fmt.Sprintf("%v is %s", player, g.accountOf(player))
}

// accountOf names a player, and says how the game went for them.
func (g *Game) accountOf(player boolpool.Player) string {
	text := fmt.Sprintf("%s: %s (shots: %d)", quotedIfUnsafe(g.Entrants[player].Name), g.resultFor(player), g.Shots[player])
	if fault := g.Faults[player]; fault != nil {
		text += fmt.Sprintf(", by forfeit (%v)", fault)
	}
	return text
}

// quotedIfUnsafe escapes text that would give orders to a terminal that shows the file.
func quotedIfUnsafe(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return strconv.Quote(name)
	}
	return name
}
