package sokoban

import (
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/internal/result"
)

// locked lists the levels that are not open yet.
func (c campaign) locked() []place {
	return slices.DeleteFunc(slices.Collect(c.places()), place.playable)
}

// announceOpened marks those of the levels that have opened since they were
// locked, and returns the news of it: of whole packs if there are any.
func (c campaign) announceOpened(context *ui.Context, played *levelList, locked []place) []result.Gain {
	opened := slices.DeleteFunc(locked, func(at place) bool { return !at.playable() })
	if len(opened) == 0 {
		return nil
	}
	var packs []*levelList
	for at := range c.places() {
		at.listed().justOpened = slices.Contains(opened, at)
		if at.listed().justOpened && at.index == 0 {
			packs = append(packs, at.list)
		}
	}
	var news lang.Text
	switch at := opened[0]; {
	case len(packs) > 1:
		news = msg.SokobanNewPacks.With(lang.N("count", len(packs)))
	case len(packs) == 1:
		news = msg.SokobanNewPack.With(lang.S("title", context.T(packs[0].title)))
	case at.list == played:
		news = msg.SokobanNewLevel.With(lang.N("number", at.index+1))
	default:
		news = msg.SokobanNewElsewhere.With(lang.N("number", at.index+1), lang.S("pack", context.T(at.list.title)))
	}
	return []result.Gain{{Icon: assets.SokobanKey, Text: news}}
}

// record keeps a solution, and returns what it has gained.
func (p *play) record(found saves.Best) (gains []result.Gain) {
	locked, solvedBefore := p.campaign.Get().locked(), p.saves.Solved(p.key)
	if p.saves.Record(p.level, found) {
		gains = append(gains, result.Gain{Icon: assets.IconTrophy, Text: msg.SokobanNewBest})
	}
	if p.list != nil && !solvedBefore && len(p.list.levels) > 1 && p.list.solved.Get() == len(p.list.levels) {
		gains = append(gains, result.Gain{Icon: assets.IconCheck, Text: msg.SokobanPackDone})
	}
	return append(gains, p.campaign.Get().announceOpened(p.env.UI, p.list, locked)...)
}
