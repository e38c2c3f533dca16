package sokoban

import (
	"cmp"
	"strings"
	"time"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/games/sokoban/optimizer"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/hints"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/history"
	"example.com/recreo/scenes/internal/progress"
)

// savedGame is a row of the list of a level's solutions and snapshots.
type savedGame struct {
	name     lang.Text
	notes    string
	icon     *assets.Sprite
	game     sokoban.Snapshot
	solution bool // it is watched, where a snapshot is played on from
	help     saves.Help
	own      *saves.Snapshot // if the player can delete it
}

// mostListed bounds the work of opening the list for a level with very many saved games.
const mostListed = 200

// ownGames returns the player's solutions, and then their snapshots.
func (p *play) ownGames() (games []savedGame) {
	add := func(name lang.Message, icon *assets.Sprite, moves saves.LURD) {
		if moves != "" {
			games = append(games, savedGame{name: name, icon: icon, game: sokoban.Snapshot{History: moves.Moves(), Place: len(moves)}, solution: true})
		}
	}
	best := p.saves.Best(p.level)
	add(msg.SokobanFewestMoves, assets.IconTrophy, best.ByMoves)
	add(msg.SokobanFewestPushes, assets.IconTrophy, best.ByPushes)
	add(msg.SokobanShortByMoves, assets.IconWand, best.ShortByMoves)
	add(msg.SokobanShortByPushes, assets.IconWand, best.ShortByPushes)
	add(msg.SokobanSolvedHelped, assets.IconWand, best.Helped)
	for _, snapshot := range p.saves.Snapshots(p.key) {
		game, _ := sokoban.ParseSnapshot(snapshot.Moves)
		games = append(games, savedGame{name: lang.Literal(snapshot.Name), icon: snapshotIcon(game), game: game, help: snapshot.Help, own: &snapshot})
	}
	return games
}

// fileGames returns those games of the level's file that can be played on it.
func (p *play) fileGames() (games []savedGame) {
	entry := p.source()
	for _, saved := range entry.SavedGames() {
		if len(games) == mostListed {
			break
		}
		game, err := sokoban.ParseSnapshot(saved.Moves)
		row := savedGame{name: msg.SokobanSnapshot, notes: saved.Notes, icon: snapshotIcon(game), game: game, help: p.saves.HelpOf(p.list.source)}
		switch solution := saves.SolutionIn(saved.Moves, p.level); {
		case err != nil:
			continue
		case game.Reverse:
			err = fitsReverse(game, p.level)
		case solution != "" && saved.Kind == levels.SavedSolution:
			row.name, row.icon, row.solution = msg.SokobanSolution, assets.IconEye, true
			row.game = sokoban.Snapshot{History: solution.Moves(), Place: len(solution)}
		default:
			row.game.History, err = sokoban.NewGame(p.level).Fit(game.History)
			row.game.Place = min(game.Place, len(row.game.History))
		}
		if saved.Name != "" {
			row.name = lang.Literal(saved.Name)
		}
		if err == nil {
			games = append(games, row)
		}
	}
	return games
}

func fitsReverse(game sokoban.Snapshot, level *sokoban.Level) error {
	if made := sokoban.NewReverseGame(level).Play(game.History); made < len(game.History) {
		return &sokoban.MovesError{Cause: sokoban.Blocked, Move: made + 1}
	}
	return nil
}

func snapshotIcon(game sokoban.Snapshot) *assets.Sprite {
	if game.Reverse {
		return pull.Icon
	}
	return assets.IconPause
}

func (p *play) showSavedGames() {
	own, inFile := store.NewView(p.ownGames, p.saves), p.fileGames()
	p.env.ShowMenu(msg.SokobanSavedGames, func(f *ui.Frame, menu *scenes.Menu) {
		if p.game.Moves() > 0 && !p.game.Solved() {
			menu.Add(scenes.ActionFor(saveSnapshot, func() { p.askSnapshotName(p.attempt.Snapshot()) }))
		} else if len(own.Get())+len(inFile) == 0 {
			menu.Text(f.T(msg.SokobanNoSavedGames), f.Theme.Body)
		}
		for _, game := range own.Get() {
			p.declareSavedGame(f, menu, game)
		}
		if p.saves.Standing(p.key).Pushes > 0 {
			menu.Add(scenes.Action{Label: msg.SokobanShorten, Icon: assets.IconWand, Do: p.shorten})
		}
		if len(inFile) > 0 {
			menu.Section(f.T(msg.SokobanInFile))
		}
		for _, game := range inFile {
			p.declareSavedGame(f, menu, game)
		}
	})
}

func (p *play) declareSavedGame(f *ui.Frame, menu *scenes.Menu, game savedGame) {
	r, name, made := menu.Next(ui.Tall), f.T(game.name), game.game.History[:game.game.Place]
	var bin geom.Rect
	if game.own != nil {
		bin = r.CutRight(ui.Line, ui.Tiny)
	}
	if f.Row(r, ui.Row{Title: name, Icon: game.icon, Detail: score(f.Context, len(made), made.Pushes()), Default: game.solution}) {
		p.env.PopTo(p)
		p.openSavedGame(game)
	}
	deleteName := f.T(msg.SokobanDeleteSnapshot, lang.S("name", ui.Shorten(f.Context, name, 24)))
	if game.own != nil && f.Button(bin, ui.Button{Name: deleteName, Icon: assets.IconTrash, Look: ui.Quiet}) {
		p.env.Discard(name, p.saves.SnapshotItem(*game.own))
	}
	declareNotes(f, menu, game.notes)
}

func (p *play) openSavedGame(saved savedGame) {
	switch game := saved.game; {
	case saved.solution:
		title, _ := p.headings(p.env.UI)
		p.env.Push(p.newWatch(puzzle{level: p.level, title: lang.Literal(title), site: p.site}, saved.name, game.History, p.view))
	case game.Reverse:
		p.openReverse().goToSnapshot(game, saved.help)
	default:
		p.replaceHistory(0, game.History, saved.help)
		history.Go(p, game.Place)
	}
}

func (p *play) askSnapshotName(snapshot saves.Snapshot) {
	const longestName = 60
	proposed := p.env.UI.T(msg.SokobanSnapshotNumber, lang.N("number", len(p.saves.Snapshots(p.key))+1))
	p.env.Ask(msg.SokobanSaveSnapshot, msg.Name, proposed, longestName, func(name string) {
		snapshot.Name = cmp.Or(strings.TrimSpace(name), proposed)
		p.saves.AddSnapshot(p.key, snapshot)
		p.env.UI.Toast(p.env.UI.T(msg.FilesSavedAs, lang.S("name", snapshot.Name)))
	})
}

// shorten works on the player's two best solutions, and carries on from any earlier result.
func (p *play) shorten() {
	const eachTime = 3 * time.Second
	level, before := p.level, p.saves.Best(p.level)
	progress.Run(p.env, progress.Dialog{Title: msg.SokobanShortening}, func(task *work.Task) (saves.Best, error) {
		byPushes := hints.Shorten(task, level, cmp.Or(before.ShortByPushes, before.ByPushes).Moves(), optimizer.ByPushes, eachTime)
		task.Report(0.5)
		byMoves := hints.Shorten(task, level, cmp.Or(before.ShortByMoves, before.ByMoves).Moves(), optimizer.ByMoves, eachTime)
		return saves.Best{ShortByMoves: saves.LURD(byMoves.String()), ShortByPushes: saves.LURD(byPushes.String())}, nil
	}, func(shortened saves.Best, _ error) {
		p.saves.Record(level, shortened)
		news := msg.SokobanShortened
		if p.saves.Best(level) == before {
			news = msg.SokobanNotShortened
		}
		p.env.UI.Toast(p.env.UI.T(news))
		p.showSavedGames()
	})
}
