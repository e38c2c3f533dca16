package sokoban

import (
	"cmp"
	"iter"
	"slices"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/levels"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// skippable is how many unsolved levels may be left behind, so that a single
// hard one never bars the way.
const skippable = 2

// campaign is the built-in packs. Those of the main series open in order, and
// each side pack opens by itself after one of them.
type campaign []*levelList

// newCampaignView reads the packs when they are first needed, and keeps their locks up to date.
func newCampaignView(saved *saves.Saves) *store.View[campaign] {
	var packs campaign
	return store.NewView(func() campaign {
		for _, pack := range levels.Packs()[len(packs):] {
			list := newLevelList(pack.Collection, scenery.OfPack(len(packs)), saved, func(float32) bool { return true })
			list.pack, list.opensAfter = pack.Name, pack.OpensAfter()
			packs = append(packs, list)
		}
		packs.lock(saved)
		return packs
	}, saved.Progress(), saved.Choices())
}

func (c campaign) lock(saved *saves.Saves) {
	unsolved, unsolvedAfter := 0, map[string]int{}
	for _, pack := range c {
		if pack.opensAfter != "" {
			unsolved = unsolvedAfter[pack.opensAfter]
		}
		for i, key := range pack.keys {
			pack.levels[i].owed = 0
			if !saved.Solved(key) && !saved.Options().AllOpen {
				pack.levels[i].owed = max(0, unsolved-skippable)
				unsolved++
			}
		}
		unsolvedAfter[pack.pack] = unsolved
	}
}

func (c campaign) named(name string) *levelList {
	if i := slices.IndexFunc(c, func(pack *levelList) bool { return pack.pack == name }); i >= 0 {
		return c[i]
	}
	return nil
}

// places gives every level of every pack.
func (c campaign) places() iter.Seq[place] {
	return func(yield func(place) bool) { c.first(func(at place) bool { return !yield(at) }) }
}

// find returns the level that has a board, or nowhere.
func (c campaign) find(key sokoban.Key) place {
	return c.first(func(at place) bool { return at.key() == key })
}

// titleOf returns a board's title in the player's language if it is the campaign's, and otherwise the one given.
func (c campaign) titleOf(key sokoban.Key, title string) lang.Text {
	if at := c.find(key); at.list != nil {
		return at.listed().title
	}
	return lang.Literal(title)
}

// first returns the first wanted level of any pack, or nowhere.
func (c campaign) first(wanted func(place) bool) place {
	for _, pack := range c {
		if found := pack.first(wanted); found.list != nil {
			return found
		}
	}
	return place{}
}

// after returns the level to offer next: the following one, or at the end one that was skipped.
func (s *screens) after(from place) place {
	lists := campaign{from.list}
	if from.list.pack != "" {
		lists = s.campaign.Get()
	}
	later := lists[slices.Index(lists, from.list)+1:]
	return cmp.Or(from.seek(+1, place.playable), later.first(place.playable), lists.first(place.waiting))
}
