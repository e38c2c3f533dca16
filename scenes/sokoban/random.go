package sokoban

import (
	"hash/crc32"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/games/sokoban/generator"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/internal/progress"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

var difficultyNames = [...]lang.Message{generator.Easy: msg.Easy, generator.Medium: msg.Medium, generator.Hard: msg.Hard}

func randomPuzzle(mark *saves.Bookmark) puzzle {
	return puzzle{level: mark.Level, title: msg.SokobanRandomLevel, par: mark.Par, difficulty: mark.Difficulty, site: anySite(mark.Level)}
}

// anySite gives a level that belongs to no pack a change of scene, the same one every time.
func anySite(level *sokoban.Level) scenery.Site {
	return scenery.Site(crc32.ChecksumIEEE([]byte(level.Key())) % uint32(scenery.Sites))
}

// generate makes a level in place of the last random one, and passes it on unless the player cancels.
func (s *screens) generate(difficulty generator.Difficulty, use func(puzzle)) {
	g := generator.New(s.env.Seed(), difficulty)
	progress.Run(s.env, progress.Dialog{Title: msg.SokobanBuilding}, func(task *work.Task) (puzzle, error) {
		for !g.Step() {
			task.Report(float32(g.Progress()) / 100)
			if !task.Yield() {
				return puzzle{}, task.Err()
			}
		}
		level, par := g.Level()
		return randomPuzzle(&saves.Bookmark{Level: level, Par: par, Difficulty: difficulty}), nil
	}, func(made puzzle, _ error) {
		s.env.DiscardReplaced(s.env.UI.T(msg.SokobanRandomLevel), s.saves.RandomItems()...)
		use(made)
	})
}
