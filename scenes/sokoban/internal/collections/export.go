package collections

import (
	"cmp"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
)

// Export offers the ways to hand out a collection, which must not change afterwards.
func (s *Screens) Export(collection *levels.Collection) { s.showExport(collection, false) }

// ExportLevel is Export for the level that is being played. The player's solutions go with it unless they say no.
func (s *Screens) ExportLevel(entry levels.Entry) {
	s.showExport(&levels.Collection{Title: entry.Title, Entries: []levels.Entry{entry}}, true)
}

func (s *Screens) showExport(collection *levels.Collection, withGames bool) {
	name := collection.Title
	if len(collection.Entries) == 1 {
		name = cmp.Or(name, collection.Entries[0].Title)
	}
	name = cmp.Or(name, "Sokoban")
	via := func(write func(*levels.Collection) []byte, deliver func([]byte)) func() {
		return func() {
			s.env.Background(func(task *work.Task) func() {
				if withGames {
					collection = s.saves.WithGames(task, collection)
				}
				data := write(collection)
				return func() { deliver(data) }
			})
		}
	}
	saveAs := func(extension string) func([]byte) {
		return func(data []byte) { s.env.SaveFile(platform.File{Name: name + extension, Data: data}) }
	}
	sok, slc := (*levels.Collection).Sok, (*levels.Collection).SLC
	s.env.ShowMenu(msg.Export, func(f *ui.Frame, menu *scenes.Menu) {
		menu.Add(scenes.Action{Label: msg.LibrarySaveSok, Icon: assets.IconDownload, Do: via(sok, saveAs(".sok"))})
		menu.Add(scenes.Action{Label: msg.LibrarySaveSLC, Icon: assets.IconDownload, Do: via(slc, saveAs(".slc"))})
		menu.Add(scenes.Action{Label: msg.LibraryCopyText, Icon: assets.IconCopy, Do: via(sok, func(text []byte) { s.env.UI.Copy(string(text)) })})
		if s.env.CanShare() {
			menu.Add(scenes.Action{Label: msg.Share, Icon: assets.IconShare, Do: via(sok, func(text []byte) { s.env.Share(string(text)) })})
		}
		if s.saves.HasGames() {
			f.Toggle(menu.Next(ui.Tall), f.T(msg.LibraryWithGames), &withGames)
			menu.Text(f.T(msg.LibraryNoGamesInSLC), f.Theme.Caption)
		}
	})
}
