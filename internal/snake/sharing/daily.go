package sharing

import (
	"encoding/binary"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/share"
)

// A day's run must be the same on every platform and in every version, so nothing in
// daily.go, plan.go or pilot.go may change. They use only their own random numbers and
// the rules of a step. The pilot is not the rival's bot, which is free to improve.

// recipe is what the gardens of one weekday are made of.
type recipe struct {
	side, pace, apples, growth int
	wraps                      bool
	rocks, portals, hedgehogs  int // pairs of each, as far as they fit
}

var week = [...]recipe{
	{side: 14, pace: 5, apples: 18, growth: 1, wraps: true, rocks: 2},
	{side: 14, pace: 5, apples: 20, growth: 1, rocks: 2},
	{side: 14, pace: 6, apples: 20, growth: 1, rocks: 2, portals: 1},
	{side: 14, pace: 6, apples: 22, growth: 1, rocks: 3, hedgehogs: 1},
	{side: 14, pace: 6, apples: 22, growth: 2, wraps: true, rocks: 3, portals: 1, hedgehogs: 1},
	{side: 16, pace: 7, apples: 22, growth: 2, rocks: 3, portals: 2, hedgehogs: 1},
	{side: 16, pace: 7, apples: 25, growth: 2, rocks: 4, portals: 1, hedgehogs: 2},
}

// garden is a day's run. Any seed gives a board, so only the making of a day needs the pilot.
type garden struct {
	weekday share.Weekday
	seed    uint32
	par     uint16 // the steps that the pilot took
}

func (g garden) pack() share.Puzzle {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint32([]byte{kindDaily, byte(g.weekday)}, g.seed), g.par)
}

func unpackGarden(p share.Puzzle) garden {
	return garden{share.Weekday(p[1]), binary.LittleEndian.Uint32(p[2:]), binary.LittleEndian.Uint16(p[6:])}
}

// mostPar is more steps than the pilot takes on any garden that is kept.
const mostPar = 500

// stage returns nil for a par that no day has.
func (g garden) stage() *snake.Stage {
	if g.par == 0 || g.par > mostPar {
		return nil
	}
	r := week[g.weekday]
	seconds := func(percentOfPar int) int { return (int(g.par)*percentOfPar + 100*r.pace - 1) / (100 * r.pace) }
	stage, _ := snake.NewStage(snake.Design{ // nil if the plan is faulty
		Target: r.apples, Pace: r.pace, ThreeStars: seconds(130), TwoStars: seconds(180), TimeLimit: seconds(300),
		Growth: r.growth, Wraps: r.wraps, Plan: r.plan(g.seed),
	})
	return stage
}

// daily tries the day's seeds in turn, until the pilot finishes one.
func daily(day share.Day, yield share.Yield) share.Puzzle {
	const seedsOfDay = 1024
	for seed := uint32(day) * seedsOfDay; yield(); seed++ {
		g := garden{weekday: day.Weekday(), seed: seed, par: mostPar}
		game := snake.Start(snake.Setup{Custom: g.stage()}, 0)
		if !fly(game, yield) {
			return nil
		}
		if game.State() == snake.Won && game.Steps() <= mostPar {
			g.par = uint16(game.Steps())
			return g.pack()
		}
	}
	return nil
}
