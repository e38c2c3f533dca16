package sokoban

import (
	"cmp"

	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/share"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/sharing"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/send"
)

// sharedLevel is a day's level, or one from a code. Its score and its par are in moves.
type sharedLevel struct {
	*scenes.SharedPuzzle
	room sharing.Room
}

func (s *screens) sharing() scenes.Sharing {
	return scenes.Sharing{
		Rules: sharing.Rules(),
		Score: msg.SokobanMoveCount,
		Play:  s.playShared,
		Watch: s.watchShared,
	}
}

// sharedPuzzle returns the level in bytes that the rules have accepted.
func (s *screens) sharedPuzzle(shared *scenes.SharedPuzzle) puzzle {
	room, _ := sharing.UnpackRoom(shared.Puzzle)
	z := puzzle{level: trimmed(room.Level), title: shared.Title, par: room.Par, site: anySite(room.Level)}
	if at := s.campaign.Get().find(room.Level.Key()); at.list != nil {
		z.site = at.list.site
		room.Title, room.Author = s.env.UI.T(at.listed().title), at.list.collection.Author
	}
	z.shared = &sharedLevel{shared, room}
	return z
}

func (s *screens) playShared(shared *scenes.SharedPuzzle) {
	apart := s.with(s.saves.ForShared(shared.ID))
	s.env.Push(apart.newPlay(s.sharedPuzzle(shared), nil))
}

func (s *screens) watchShared(title lang.Text, level share.Puzzle, packed share.Moves) {
	moves, _ := sharing.UnpackMoves(packed)
	z := s.sharedPuzzle(&scenes.SharedPuzzle{Puzzle: level, Title: title})
	s.env.Push(s.newWatch(z, msg.SokobanMoveCount.With(lang.N("count", len(moves))), moves, s.newView()))
}

func (p *play) sendLevel() {
	if p.shared != nil {
		p.shared.Send()
	} else {
		send.Puzzle(p.env, share.Sokoban, p.packed())
	}
}

// packed returns the level for a code. One of the campaign needs no title, since every copy of the game has it.
func (p *play) packed() share.Puzzle {
	room := sharing.Room{Level: p.level}
	if p.trial {
		room.Title = p.env.UI.T(p.title)
	} else if p.list != nil && p.list.pack == "" {
		room.Title, room.Author = p.source().Title, cmp.Or(p.source().Author, p.list.collection.Author)
	}
	return room.Pack()
}

// keepRoom adds a shared level to the player's own rooms.
func (p *play) keepRoom() {
	p.editor.Keep(library.RoomOf(p.entry(p.env.UI)))
}
