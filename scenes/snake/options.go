package snake

import (
	"slices"

	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
)

// option is a choice of three that is made before a game.
type option[T comparable] struct {
	title  lang.Message
	values [3]T
	names  [3]lang.Message
}

var (
	sizes     = option[snake.Size]{msg.SnakeSize, [3]snake.Size{snake.Small, snake.Medium, snake.Large}, [3]lang.Message{msg.SnakeSmall, msg.SnakeMedium, msg.SnakeLarge}}
	speeds    = option[snake.Speed]{msg.Speed, [3]snake.Speed{snake.Slow, snake.Normal, snake.Fast}, [3]lang.Message{msg.SnakeSlow, msg.SnakeNormal, msg.SnakeFast}}
	strengths = option[snake.Opponent]{msg.Rival, [3]snake.Opponent{snake.EasyRival, snake.FairRival, snake.HardRival}, [3]lang.Message{msg.Easy, msg.SnakeFair, msg.Hard}}
	modes     = option[snake.Mode]{msg.SnakeMode, [3]snake.Mode{snake.Classic, snake.NoWalls, snake.Obstacles}, [3]lang.Message{msg.SnakeWalls, msg.SnakeNoWalls, msg.SnakeObstacles}}
)

func (o *option[T]) index(value T) int { return slices.Index(o.values[:], value) }

func (o *option[T]) name(f *ui.Frame, value T) string { return f.T(o.names[o.index(value)]) }

// choose declares the option under its title and a few words on the chosen value.
func (o *option[T]) choose(f *ui.Frame, column *ui.Column, value *T, meaning string) {
	title, style := f.T(o.title), f.Theme.Caption
	line := column.Next(ui.Pad).InsetXY(ui.Tiny, 0)
	column.Skip(-ui.Tiny)
	f.Heading(line.CutLeft(style.Strong().Width(title)+1, ui.Small), title, style.Strong().In(f.Theme.Ink))
	f.Label(line, meaning, style.FlushRight())
	*value = o.values[f.Choice(column.Next(ui.Line), title, o.index(*value), f.T(o.names[0]), f.T(o.names[1]), f.T(o.names[2]))]
	column.Skip(ui.Tiny)
}

// summary names a game's options in one line.
func summary(f *ui.Frame, o snake.Options) string {
	return f.T(msg.SnakeSummary, lang.S("speed", speeds.name(f, o.Speed)), lang.S("size", sizes.name(f, o.Size)), lang.S("mode", modes.name(f, o.Mode)))
}

var modeBlurbs = [...]lang.Message{snake.Classic: msg.SnakeModeClassicBlurb, snake.NoWalls: msg.SnakeModeNoWallsBlurb, snake.Obstacles: msg.SnakeModeObstaclesBlurb}

var strengthBlurbs = [...]lang.Message{snake.EasyRival: msg.SnakeEasyBlurb, snake.FairRival: msg.SnakeFairBlurb, snake.HardRival: msg.SnakeHardBlurb}

// describe names any setup in one line.
func describe(f *ui.Frame, setup snake.Setup) string {
	switch {
	case setup.Custom != nil:
		return f.T(msg.RecordsDaily)
	case setup.Stage != 0:
		return f.Dotted(stageTitle(f, setup.Stage), f.T(stageNames[setup.Stage-1]))
	case setup.IsDuel():
		return f.Dotted(duelTitle(f, setup.Opponent), summary(f, setup.Options))
	}
	var bonus, rising string
	if setup.Extras.Bonus {
		bonus = f.T(msg.SnakeBonus)
	}
	if setup.Extras.Rising {
		rising = f.T(msg.SnakeRising)
	}
	return f.Dotted(summary(f, setup.Options), bonus, rising)
}
