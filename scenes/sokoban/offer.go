package sokoban

import (
	"cmp"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

// offer is the level on the home screen's big card: the last one played, or else the campaign's next.
type offer struct {
	puzzle
	mark    *saves.Bookmark
	label   lang.Message
	card    library.Card // of its collection, if it is the library's
	picture *boardview.Picture
}

func (s *screens) loadOffer() *offer {
	packs := s.campaign.Get()
	next := cmp.Or(packs.first(place.waiting), place{packs[0], 0})
	o := &offer{mark: s.saves.Last(), label: msg.Continue}
	if o.mark == nil {
		o.mark, o.label = &saves.Bookmark{Pack: next.list.pack}, msg.Play
	}
	switch pack := packs.named(o.mark.Pack); {
	case o.mark.IsRandom():
		o.puzzle = randomPuzzle(o.mark)
	case o.mark.Collection != "":
		o.level, o.title = o.mark.Level, lang.Literal(o.mark.Title)
		o.card, _ = s.library.Card(o.mark.Collection)
	case pack != nil && o.mark.Find(pack.keys) >= 0:
		o.puzzle = place{pack, o.mark.Find(pack.keys)}.puzzle()
	default:
		o.puzzle = next.puzzle()
	}
	o.picture = boardview.NewPicture(s.saves.OpenAttempt(o.level).Game)
	o.picture.Site = o.site
	return o
}

func (h *home) declareOffer(f *ui.Frame, r geom.Rect) {
	o, t := h.offer.Get(), &f.Theme
	o.picture.Outfit = h.outfit()
	f.Card(r)
	r = r.Inset(ui.Gap).Move(0, -1)
	plate := r.CutLeft(min(r.W*0.45, r.H*1.7), geom.Clamp(r.W/28, ui.Gap, ui.Large))
	f.Plate(plate, o.site.Sky(t))
	f.Art(plate.Inset(ui.Small), o, 0)

	title, origin := o.headings(f.Context)
	if o.mark.Collection != "" {
		title, origin = levelTitle(&f.Printer, o.title, o.mark.Index), placeIn(f.Context, o.mark.Index, o.card.Levels, o.card.Title)
	}
	r = r.Centered(r.W, min(r.H, 140))
	button, style := r.CutBottom(ui.Line, ui.Tiny), t.Heading
	button.W = min(button.W, 260)
	if r.W > 400 && plate.H > 180 {
		style = t.Display
	} else if r.W > 300 {
		style = t.Title
	}
	f.Label(r.CutTop(20, 0), origin, t.Caption.Elided())
	f.Heading(r, title, style.Wrapped().Elided())
	switch pressed := f.Button(button, ui.Button{Label: f.T(o.label), Icon: assets.IconPlay, Look: ui.Primary, Default: true}); {
	case pressed && o.list != nil:
		h.openPack(o.list).play(o.index)
	case pressed:
		h.resume(o.mark)
	}
}

// Paint draws the level as it was left.
func (o *offer) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	o.picture.Draw(c, &f.Theme, boardview.Fitted(r, o.picture))
}
