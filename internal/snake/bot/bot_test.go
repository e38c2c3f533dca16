package bot_test

import (
	"bytes"
	"testing"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/snake/bot"
)

var modes = []snake.Mode{snake.Classic, snake.NoWalls, snake.Obstacles}

func TestItEatsWithoutCrashingInEveryMode(t *testing.T) {
	for _, mode := range modes {
		for seed := range uint64(20) {
			game := snake.New(snake.Options{Size: snake.Small, Speed: snake.Normal, Mode: mode}, seed)
			for game.Score() < 10 {
				if event := bot.Step(game); event == snake.Nothing || event == snake.Crashed || game.Steps() > 200 {
					t.Fatalf("mode %d, seed %d: event %d at step %d, with %d points", mode, seed, event, game.Steps(), game.Score())
				}
			}
		}
	}
}

// The bot takes nearly the shortest way, so three stars must allow a person more time than it needs.
func TestEveryStageCanBeFinishedWithThreeStars(t *testing.T) {
	for n := 1; n <= snake.StageCount; n++ {
		game, stage := snake.Start(snake.Setup{Stage: n}, 0), snake.NumberedStage(n)
		for game.State() == snake.Playing && game.Steps() < 2000 {
			bot.Step(game)
		}
		t.Logf("stage %d: %d steps at %d a second", n, game.Steps(), stage.Pace)
		crash, _ := game.Crash()
		if game.State() != snake.Won {
			t.Errorf("stage %d: %d of %d apples after %d steps; crash %+v", n, game.Score(), stage.Target, game.Steps(), crash)
		} else if stage.Stars(game.Steps()*6/5) != 3 || stage.Stars(game.Steps()*2) == 3 {
			t.Errorf("stage %d: three stars at %d s do not suit a run of %d steps", n, stage.ThreeStars, game.Steps())
		}
	}
}

func duel(seed uint64) *snake.Game {
	options := snake.Options{Size: snake.Medium, Speed: snake.Normal, Mode: modes[seed%3]}
	return snake.Start(snake.Setup{Options: options, Opponent: snake.Person}, seed)
}

// wins plays duels in which the two strengths take turns at being the first snake.
func wins(t *testing.T, games uint64, strengths [2]snake.Opponent) (wins [2]uint64) {
	for seed := range games {
		game, swap := duel(seed), int(seed%2)
		for game.State() == snake.Playing {
			bot.Steer(game, swap, strengths[0])
			bot.Steer(game, 1-swap, strengths[1])
			game.Step()
			if game.Steps() > 5000 {
				t.Fatalf("seed %d: strengths %v never finish", seed, strengths)
			}
		}
		if winner, ok := game.Winner(); ok {
			wins[winner^swap]++
		}
	}
	return wins
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	const games = 36
	for _, pair := range [][2]snake.Opponent{{snake.FairRival, snake.EasyRival}, {snake.HardRival, snake.FairRival}} {
		got := wins(t, games, pair)
		t.Logf("strengths %v: %v of %d", pair, got, games)
		if got[0] < games*2/3 {
			t.Errorf("strengths %v win %v of %d games", pair, got, games)
		}
	}
}

func TestARivalDoesNotSeeTheTurnThatWaits(t *testing.T) {
	for seed := range uint64(6) {
		for game := duel(seed); game.State() == snake.Playing && game.Steps() < 200; game.Step() {
			early := game.Replay().Resume()
			bot.Steer(early, 1, snake.HardRival)
			bot.Steer(game, 0, snake.FairRival)
			bot.Steer(game, 1, snake.HardRival)
			if early.Snake(1).NextHeading() != game.Snake(1).NextHeading() {
				t.Fatalf("seed %d, step %d: the rival answered a turn that was not yet made", seed, game.Steps())
			}
		}
	}
}

func TestSteeringAgainChangesNothingAndAllocatesNothing(t *testing.T) {
	for game := duel(1); game.State() == snake.Playing && game.Steps() < 200; game.Step() {
		bot.Steer(game, 0, snake.HardRival)
		bot.Steer(game, 1, snake.EasyRival)
		before, _ := game.Replay().MarshalText()
		allocations := testing.AllocsPerRun(4, func() { bot.Steer(game, 1, snake.EasyRival) })
		if after, _ := game.Replay().MarshalText(); allocations != 0 || !bytes.Equal(before, after) {
			t.Fatalf("step %d: %v allocations, and %s became %s", game.Steps(), allocations, before, after)
		}
	}
}

// A newcomer takes well over the shortest way to an apple, so the easy rival must take longer still.
func TestTheEasyRivalDawdles(t *testing.T) {
	stepsAnApple := func(strength snake.Opponent) float64 {
		steps, apples := 0, 0
		for seed := range uint64(20) {
			game := snake.New(snake.Options{Size: snake.Medium, Speed: snake.Slow}, seed)
			for game.State() == snake.Playing && game.Score() < snake.DuelTarget && game.Steps() < 2000 {
				bot.Steer(game, 0, strength)
				game.Step()
			}
			steps, apples = steps+game.Steps(), apples+game.Score()
		}
		return float64(steps) / float64(apples)
	}
	easy, fair, hard := stepsAnApple(snake.EasyRival), stepsAnApple(snake.FairRival), stepsAnApple(snake.HardRival)
	t.Logf("steps for an apple: %.1f, %.1f and %.1f", easy, fair, hard)
	if easy < 2*hard || fair < 1.2*hard || fair > easy {
		t.Error("want the easy rival at least twice as slow as the hard one, and the fair one between them")
	}
}
