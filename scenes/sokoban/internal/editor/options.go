package editor

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/sharing"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/send"
	"example.com/recreo/scenes/sokoban/internal/faults"
	"example.com/recreo/scenes/sokoban/internal/prompt"
)

// showOptions offers what can be done to a room without opening it.
func (s *Screens) showOptions(t tile) {
	s.env.ShowMenu(lang.Literal(prompt.Titled(s.env.UI, t.Title)), func(f *ui.Frame, menu *scenes.Menu) {
		page, filed := s.page.Get(), t.ID == ""
		menu.Add(scenes.Action{Label: msg.Share, Icon: assets.IconShare, Do: func() { s.send(t.Room) }})
		menu.Add(scenes.Action{Label: msg.Export, Icon: assets.IconUpload, Do: func() {
			s.collections.Export(&levels.Collection{Entries: []levels.Entry{t.Entry()}})
		}})
		menu.Add(scenes.Action{Label: msg.EditorDuplicate, Icon: assets.IconCopy, Do: func() { s.duplicate(t.Room) }})
		if filed && len(page.cards) > 1 {
			menu.Add(scenes.Action{Label: msg.EditorMoveTo, Icon: assets.IconFolder, Do: func() { s.chooseCollection(t) }})
		}
		menu.Add(scenes.Action{Label: msg.Delete, Icon: assets.IconTrash, Do: func() { s.delete(t) }})

		at := t.Find(page.entries, t.Index)
		if !filed || at < 0 || len(page.entries) < 2 {
			return
		}
		if to := prompt.Place(f, menu.Next(ui.Line), at, len(page.entries)); to != at && s.saved(t.Room, s.library.MoveRoom(t.Collection, at, to)) {
			t.Index = to
		}
	})
}

// send offers a room as a code, or says why nobody could play it.
func (s *Screens) send(room library.Room) {
	board := sokoban.DraftOf(room.Entry().Rows)
	if found := board.Faults(); len(found) > 0 {
		s.env.Tell(msg.EditorFaulty, lang.Literal(faults.Text(s.env.UI, found[0])))
		return
	}
	level, _ := board.Level()
	send.Puzzle(s.env, share.Sokoban, sharing.Room{Level: level, Title: room.Title, Author: room.Author}.Pack())
}

func (s *Screens) duplicate(room library.Room) {
	room.Title = s.copyTitle(room.Title)
	s.saved(room, s.library.AddRoom(s.use(s.current), room.Entry()))
}

func (s *Screens) delete(t tile) {
	if t.ID != "" {
		s.env.Discard(t.Title, s.library.Drafts.Item(t.ID))
	} else if removed, err := s.library.RemoveRoom(t.Collection, t.Room, t.Index); s.saved(t.Room, err) {
		s.env.Discard(t.Title, removed)
	}
}

func (s *Screens) chooseCollection(t tile) {
	var targets []scenes.Action
	for _, card := range s.page.Get().cards {
		if card.ID != t.Collection {
			name := lang.Literal(prompt.Titled(s.env.UI, card.Title))
			targets = append(targets, scenes.Action{Label: name, Icon: assets.IconFolder, Do: func() { s.move(t, card.ID) }})
		}
	}
	s.env.Choose(msg.EditorMoveTo, targets...)
}

// move adds before it removes, and removes only once the addition is stored.
func (s *Screens) move(t tile, to library.ID) {
	if s.saved(t.Room, s.library.AddRoom(s.use(to), t.Entry())) {
		s.whenStored(func(stored bool) {
			if stored {
				_, _ = s.library.RemoveRoom(t.Collection, t.Room, t.Index) // It may be gone already.
			}
		})
	}
}
