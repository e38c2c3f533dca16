package snake

import (
	"example.com/recreo/internal/kit/store"
)

// keeper stores the game on a play screen, so that leaving loses nothing.
type keeper interface {
	// begin makes room for a game that is about to be saved for the first time on this screen.
	begin(game savedGame)
	save(game savedGame)
	// drop forgets a game that has ended.
	drop()
	// other returns a game that an Undo, an import or another window has put in this one's place.
	other() (savedGame, bool)
}

// ownKeeper keeps the games that Continue picks up.
type ownKeeper struct {
	*screens
	slot  *slot
	saved *store.Handle[savedGame]
}

// begin sends the game for points that is under way to Recently deleted, if a new one takes its place.
func (k *ownKeeper) begin(game savedGame) {
	setup := game.Replay.Setup()
	k.slot = k.saves.slotFor(setup)
	k.saved = k.slot.Open()
	if game.Replay.Steps() == 0 {
		old, _ := k.saves.underWay(k.slot, k.saved)
		if !isRound(setup) {
			k.saves.recordBest(old.Replay)
			k.env.DiscardReplaced(gameName, k.saved.Item())
		}
	}
	k.saves.changePreferences(func(chosen *preferences) { chosen.RoundIsLast = isRound(setup) })
}

func (k *ownKeeper) save(game savedGame) { k.saved.Save(game) }

func (k *ownKeeper) drop() { k.saved.Delete() }

func (k *ownKeeper) other() (savedGame, bool) {
	if !k.saved.Changed() {
		return savedGame{}, false
	}
	return k.saves.underWay(k.slot, k.saved)
}
