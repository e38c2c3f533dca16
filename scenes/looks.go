package scenes

import (
	"slices"

	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
)

// Looks is the ways in which a game can dress its hero. They change nothing in play.
type Looks struct {
	// All starts with the look that everyone has, and goes on to the dearest.
	All []Look
	// Pictures draws each into a square, on the theme's Wash.
	Pictures ui.Painter
}

// Look is one of a game's Looks.
type Look struct {
	ID    LookID
	Name  lang.Message
	Stars int // what it takes to earn it
}

// LookID names a look in the saves, so it never changes. The look that everyone has is "".
type LookID string

// wardrobe is the looks that the player has earned and chosen, with a record for each game.
type wardrobe struct {
	earned   *store.Table[[]LookID]
	worn     *store.Table[LookID]
	wornView *store.View[map[GameID]LookID]
}

func openWardrobe(saves *store.Store) wardrobe {
	w := wardrobe{
		earned: store.NewTable[[]LookID](saves, store.Format{Name: "looks.earned", Version: 1}).Merging(unite),
		worn:   store.NewTable[LookID](saves, store.Format{Name: "looks.worn", Version: 1}).KeepingOwn(),
	}
	w.wornView = store.NewView(func() map[GameID]LookID {
		worn := map[GameID]LookID{}
		for _, game := range w.worn.IDs() {
			worn[GameID(game)], _ = w.worn.Get(game)
		}
		return worn
	}, w.worn)
	return w
}

func unite(mine, theirs []LookID) []LookID {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(mine, theirs))))
}

// Look returns the look that a game wears. It is cheap enough for every frame.
// A newer version may have chosen one that this does not know: draw the first for that.
func (env *Env) Look(game GameID) LookID { return env.wardrobe.wornView.Get()[game] }

// Worn returns the place among a game's looks of the one that it wears, or 0 for one that it does not know.
func (env *Env) Worn(game GameID, all []Look) int {
	return max(0, slices.IndexFunc(all, func(look Look) bool { return look.ID == env.Look(game) }))
}

// Wear chooses a game's look.
func (env *Env) Wear(game GameID, look LookID) { env.wardrobe.worn.Put(string(game), look) }

// HasEarned reports whether a look has been awarded. It stays so if its stars are later deleted.
func (env *Env) HasEarned(game GameID, look LookID) bool {
	earned, _ := env.wardrobe.earned.Get(string(game))
	return look == "" || slices.Contains(earned, look)
}

// Stars counts those of a game's standing, and those of its daily puzzles.
func (env *Env) Stars(game *Game, standing Standing) int {
	_, daily := env.Diary.Own().Totals(game.Sharing.Game)
	return standing.Stars + daily
}

// AwardLooks gives a game the looks that its stars have earned, and returns those that are new.
func (env *Env) AwardLooks(game *Game) (awarded []Look) {
	stars := env.Stars(game, game.Standing())
	earned, _ := env.wardrobe.earned.Get(string(game.ID))
	for _, look := range game.Looks.All {
		if look.Stars <= stars && !env.HasEarned(game.ID, look.ID) {
			awarded = append(awarded, look)
			earned = unite(earned, []LookID{look.ID})
		}
	}
	if len(awarded) > 0 {
		env.wardrobe.earned.Put(string(game.ID), earned)
	}
	return awarded
}
