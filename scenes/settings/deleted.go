package settings

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/playground"
)

// deletedScreen is Recently deleted, where the player restores things or erases them for good.
type deletedScreen struct {
	playground.Backdrop
	env     *scenes.Env
	deleted *store.RecentlyDeleted
	entries *store.View[[]store.DeletedEntry]
	scroll  ui.Scroll
}

func newDeletedScreen(env *scenes.Env) *deletedScreen {
	env.UI.WithdrawUndo() // the list offers the same, and could leave the offer with nothing to restore
	deleted := env.Store.RecentlyDeleted()
	return &deletedScreen{env: env, deleted: deleted, entries: store.NewView(deleted.List, deleted)}
}

func (s *deletedScreen) Update(f *ui.Frame) {
	entries := s.entries.Get()
	header, body := f.Page(ui.Page)
	if len(entries) > 0 && header.Button(f.T(msg.DeletedEraseAll), assets.IconTrash) {
		s.confirmEraseAll(entries)
	}
	header.Title(f.T(msg.DeletedTitle))
	if len(entries) == 0 {
		column := f.Column(&s.scroll, body)
		column.Text(f.T(msg.DeletedEmpty, lang.N("count", store.KeepDays)), f.Theme.Body)
		column.End()
		return
	}
	list := f.List(&s.scroll, body, len(entries), 1, ui.Tall+ui.Gap, ui.Small)
	for i := list.First; i < list.Last; i++ {
		entry := entries[i]
		if f.Row(list.Item(i), ui.Row{Title: s.title(entry), Detail: s.detail(entry)}) {
			s.showEntry(entry)
		}
	}
	list.End()
}

func (s *deletedScreen) title(entry store.DeletedEntry) string {
	switch {
	case entry.Title != "":
		return entry.Title
	case entry.Format == preferencesFormat.Name:
		return s.env.UI.T(msg.Settings)
	}
	return s.env.UI.T(msg.DeletedUntitled)
}

func (s *deletedScreen) detail(entry store.DeletedEntry) string {
	reason := msg.DeletedWasDeleted
	switch entry.Reason {
	case store.Replaced:
		reason = msg.DeletedWasReplaced
	case store.FromBackup:
		reason = msg.DeletedFromBackup
	case store.FromOtherWindow:
		reason = msg.DeletedFromWindow
	}
	return s.env.UI.T(msg.DeletedDetail,
		lang.S("game", s.env.OwnerOf(entry.Format)), lang.S("reason", s.env.UI.T(reason)), lang.N("count", entry.DaysLeft))
}

func (s *deletedScreen) showEntry(entry store.DeletedEntry) {
	title := s.title(entry)
	s.env.Show(&scenes.Dialog{
		Title: lang.Literal(title),
		Text:  msg.DeletedRestoreText,
		Actions: []scenes.Action{
			{Label: msg.DeletedErase, Look: ui.Danger, Do: func() { s.confirmErase(msg.DeletedEraseOne.With(lang.S("title", title)), entry.ID) }},
			{Label: msg.DeletedRestore, Look: ui.Primary, Do: func() { s.env.Restore(entry.ID, title) }},
		},
	})
}

func (s *deletedScreen) confirmEraseAll(entries []store.DeletedEntry) {
	ids := make([]store.DeletedID, len(entries))
	for i, entry := range entries {
		ids[i] = entry.ID
	}
	s.confirmErase(msg.DeletedEraseMany.With(lang.N("count", len(ids))), ids...)
}

func (s *deletedScreen) confirmErase(text lang.Text, ids ...store.DeletedID) {
	s.env.Confirm(msg.DeletedEraseQuestion, text, scenes.Action{Label: msg.Erase, Look: ui.Danger, Do: func() { s.deleted.Erase(ids...) }})
}
