package today

import (
	"errors"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/text/chatcode"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/progress"
)

// CodeOpener opens a code or a link, wherever it is pasted.
func CodeOpener(env *scenes.Env) scenes.Opener {
	return scenes.Opener{
		Evidence:   scenes.Signature,
		Recognises: func(file platform.File) bool { return share.HasCode(file.Data) },
		Open:       func(file platform.File) { openCode(env, file.Data) },
	}
}

// openCode leaves the screen on top as it is unless the code proves good.
func openCode(env *scenes.Env, text []byte) {
	code, err := share.Read(text)
	if err != nil {
		refuse(env, err)
		return
	}
	check := func(task *work.Task) (entries []share.Checked, err error) {
		for i, entry := range code {
			checked, err := env.GameOf(entry.Game).Sharing.Check(entry, task.Yield)
			if err != nil {
				return nil, err
			}
			entries = append(entries, checked)
			task.Report(float32(i+1) / float32(len(code)))
		}
		return entries, nil
	}
	progress.Run(env, progress.Dialog{Title: msg.CodeChecking}, check, func(entries []share.Checked, err error) {
		if err != nil {
			refuse(env, err)
			return
		}
		warnOfFalseClaims(env, entries, func() { openEntries(env, entries) })
	})
}

func refuse(env *scenes.Env, err error) {
	why := msg.CodeNonsense
	switch {
	case errors.Is(err, chatcode.ErrCutShort):
		why = msg.CodeCutShort
	case errors.Is(err, chatcode.ErrChanged):
		why = msg.CodeChanged
	case errors.Is(err, chatcode.ErrTooLarge):
		why = msg.CodeTooLarge
	case errors.Is(err, chatcode.ErrNewer):
		why = msg.CodeNewer
	}
	env.UI.Play(assets.SoundError)
	env.Tell(msg.CodeRefused, why)
}

// warnOfFalseClaims calls open at once if every result earns what it claims. Otherwise it first says which do not.
func warnOfFalseClaims(env *scenes.Env, entries []share.Checked, open func()) {
	var warnings []lang.Text
	for _, entry := range entries {
		if entry.Result != nil && !entry.Honest() {
			warnings = append(warnings, falseClaim(env, entry))
		}
	}
	if len(warnings) == 0 {
		open()
		return
	}
	env.Show(&scenes.Dialog{
		Title: msg.CodeFalseClaim,
		Body: func(f *ui.Frame, column *ui.Column) {
			for _, warning := range warnings {
				column.Text(f.T(warning), f.Theme.Body)
			}
		},
		Actions: []scenes.Action{{Label: msg.Cancel}, {Label: msg.Play, Look: ui.Primary, Do: open}},
	})
}

func falseClaim(env *scenes.Env, entry share.Checked) lang.Text {
	game := env.GameOf(entry.Game)
	if entry.Proved == nil {
		return msg.CodeBadMoves.With(lang.S("game", game.Name))
	}
	return msg.CodeEarns.With(lang.S("game", game.Name), lang.S("score", game.Sharing.Describe(env.UI, *entry.Proved)))
}

// toBeat returns the result that an entry proves, or nil. Where fewer moves are
// better, giving up early would win, so there only a solution is a score.
func toBeat(game *scenes.Game, entry share.Checked) *share.Result {
	if entry.Proved == nil || !entry.Proved.Outcome.Solved && !game.Sharing.HigherWins {
		return nil
	}
	return entry.Proved
}

// openEntries plays a single puzzle at once, and shows the day of several.
func openEntries(env *scenes.Env, entries []share.Checked) {
	env.GoToMenu()
	first := entries[0]
	game := env.GameOf(first.Game)
	if first.Day == 0 {
		p := &play{env: env, game: game, puzzle: first.Puzzle, friend: toBeat(game, first)}
		p.open()
		return
	}
	day := openDay(env, first.Day)
	for _, entry := range entries {
		day.puzzles[entry.Game] = entry.Puzzle
		if friend := toBeat(env.GameOf(entry.Game), entry); friend != nil {
			env.Diary.Receive(entry.Day, entry.Game, *friend)
		}
	}
	if len(entries) == 1 {
		day.play(game)
	}
}
