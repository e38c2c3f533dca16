package settings

import (
	"errors"
	"time"

	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/progress"
)

func exportBackup(env *scenes.Env) {
	name := "recreo-backup-" + env.Now().Format(time.DateOnly) + ".json"
	env.Background(func(*work.Task) func() {
		data := env.Store.Export()
		return func() { env.SaveFile(platform.File{Name: name, Data: data}) }
	})
}

func pickBackup(env *scenes.Env) {
	env.PickFile(store.MaxBackupBytes, func(file platform.File) { importBackup(env, file) })
}

// BackupOpener imports a backup that is dropped on the game or pasted into it.
func BackupOpener(env *scenes.Env) scenes.Opener {
	return scenes.Opener{
		Evidence:   scenes.Signature,
		Recognises: func(file platform.File) bool { return store.LooksLikeBackup(file.Data) },
		Open:       func(file platform.File) { importBackup(env, file) },
	}
}

// importBackup adds the saves in a backup to the player's, and says how that went.
func importBackup(env *scenes.Env, file platform.File) {
	runImport(env, file, func(summary store.Summary, err error) {
		refusal, refused := errors.AsType[*store.BackupError](err)
		switch {
		case refused:
			explainRefusal(env, refusal)
		case env.Succeeded(err):
			showSummary(env, summary)
		}
	})
}

// runImport imports a backup behind a progress dialog. A Cancel that comes once
// the records are stored cannot take them back, so the summary is shown anyway.
func runImport(env *scenes.Env, file platform.File, then func(store.Summary, error)) {
	tooLate := make(chan store.Summary, 1) // closed if the import ends in any other way
	progress.RunOrUndo(env, progress.Dialog{Title: msg.SettingsImporting, Subject: file.Name},
		func(task *work.Task) (store.Summary, error) {
			summary, err := env.Store.Import(task, file.Data, func(share float32) bool {
				task.Report(share)
				return task.Yield()
			})
			if err != nil {
				close(tooLate)
			}
			return summary, err
		},
		func(summary store.Summary) { tooLate <- summary },
		func(summary store.Summary, err error) {
			if err == nil {
				close(tooLate)
			}
			then(summary, err)
		})
	env.Background(func(*work.Task) func() {
		summary, ok := <-tooLate
		if !ok {
			return nil
		}
		return func() { showSummary(env, summary) }
	})
}

// showSummary has a line for each thing that happened to some of the records.
func showSummary(env *scenes.Env, summary store.Summary) {
	lines := []struct {
		label lang.Message
		count int
	}{
		{msg.SettingsImportAdded, summary.Added},
		{msg.SettingsImportSame, summary.Same},
		{msg.SettingsImportMerged, summary.Merged},
		{msg.SettingsImportCopied, summary.Copied},
		{msg.SettingsImportInDeleted, summary.InDeleted},
		{msg.SettingsImportKeptOwn, summary.KeptOwn},
		{msg.SettingsImportInvalid, summary.Invalid},
		{msg.SettingsImportNewer, summary.Newer},
	}
	d := &scenes.Dialog{Title: msg.SettingsImported}
	d.Body = func(f *ui.Frame, column *ui.Column) {
		for _, line := range lines {
			if line.count > 0 {
				column.Text(f.T(msg.Labelled, lang.S("label", f.T(line.label)), lang.N("value", line.count)), f.Theme.Body)
			}
		}
	}
	if summary == (store.Summary{}) {
		d.Text = msg.SettingsImportEmpty
	}
	if summary.InDeleted > 0 {
		d.Actions = []scenes.Action{{Label: msg.DeletedTitle, Do: func() { env.Push(newDeletedScreen(env)) }}}
	}
	d.Actions = append(d.Actions, scenes.Action{Label: msg.OK, Look: ui.Primary})
	env.Show(d)
}

func explainRefusal(env *scenes.Env, refusal *store.BackupError) {
	switch refusal.Cause {
	case store.NotBackup:
		env.Tell(msg.SettingsNotImported, msg.SettingsNotBackup)
	case store.BackupNewer:
		env.Tell(msg.SettingsNotImported, msg.SettingsBackupNewer)
	case store.BackupTooLarge:
		env.Tell(msg.SettingsNotImported, msg.SettingsBackupTooLarge.With(lang.N("limit", refusal.Limit>>20)))
	case store.BackupTooManyRecords:
		env.Tell(msg.SettingsNotImported, msg.SettingsBackupTooMany.With(lang.N("count", refusal.Limit)))
	default:
		env.Tell(msg.SettingsNotImported, msg.SettingsBackupDamaged)
	}
}
