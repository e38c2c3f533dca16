package sokoban

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/internal/history"
)

// longHistory is the fewest moves whose loss to a single step is worth an Undo.
const longHistory = 30

// startAfresh forgets the history, and with it any help.
func (p *play) startAfresh() {
	p.offerUndo()
	p.attempt.Erase()
	p.switchTo(p.puzzle)
}

// guardHistory offers Undo for moves that cost a long history, as they may after
// Restart. Going another way after a few undos is part of play, and earns none.
func (p *play) guardHistory(moves sokoban.Moves) {
	if at, end := p.Place(); end-at >= longHistory && p.attempt.MovesLostBy(at, moves) >= longHistory {
		p.replaceHistory(at, moves, saves.NoHelp)
	}
}

// replaceHistory goes to a place in the history, and makes these moves the ones to
// redo from there. It offers Undo if that costs any old ones. The help that the
// moves came from is saved with them.
func (p *play) replaceHistory(from int, moves sokoban.Moves, help saves.Help) {
	if p.attempt.MovesLostBy(from, moves) > 0 {
		p.offerUndo()
	}
	history.Go(&p.board, from)
	p.game.Play(moves)
	p.game.Seek(from)
	p.attempt.Help = max(p.attempt.Help, help)
	p.save()
}

// offerUndo moves the stored attempt to Recently deleted, just before it is replaced.
func (p *play) offerUndo() {
	p.save()
	p.discardReplaced(p.attempt.Item())
}

func (p *play) discardReplaced(item store.Item) {
	if !p.trial {
		title, _ := p.headings(p.env.UI)
		p.env.DiscardReplaced(title, item)
	}
}
