package editor

import (
	"slices"
	"strings"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/prompt"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

const (
	newWidth, newHeight = 9, 9
	tileWidth           = 140 // at the least
	tileFoot            = ui.Touch + ui.Tiny
)

// rooms shows the player's collections, one at a time.
type rooms struct {
	*Screens
	scenery.Backdrop
	scroll ui.Scroll
}

// page is the current collection, and the others to choose from.
type page struct {
	id      library.ID // empty if there is no collection yet
	cards   []library.Card
	entries []levels.Entry
	tiles   []tile // unfinished rooms, then the collection's
}

// tile is a room in the grid, as the draft that opening it gives. Only an unfinished one has an ID.
type tile struct {
	library.Draft

	// These are worked out when the tile first comes into view.
	state     lang.Message
	thumbnail boardview.Thumbnail
}

func (s *Screens) loadPage() *page {
	p := &page{id: s.library.Drafts.Destination(s.current), cards: s.library.OwnCards()}
	if collection, err := s.library.Load(p.id, nil); err == nil { // The store reports a damaged one.
		p.entries = collection.Entries
	}
	for _, draft := range s.library.Drafts.Unfinished() {
		p.tiles = append(p.tiles, tile{Draft: draft})
	}
	for i, entry := range p.entries {
		room := library.RoomOf(entry)
		p.tiles = append(p.tiles, tile{Draft: library.Draft{Room: room, Collection: p.id, Replaces: &room, Index: i}})
	}
	return p
}

func (r *rooms) Update(f *ui.Frame) {
	page := r.page.Get()
	header, body := f.Page(2 * ui.Page)
	if help.InHeader(f, &header) {
		r.showGuide()
	}
	if len(page.entries) > 0 && header.Button(f.T(msg.Play), assets.IconPlay) {
		r.game.OpenCollection(page.id)
	}
	header.Title(f.T(msg.SokobanMyRooms))
	if len(page.cards) == 0 && len(page.tiles) == 0 {
		r.invite(f, body)
		return
	}
	if len(page.cards) > 0 {
		r.declareCollections(f, page, body.CutTop(ui.Line, ui.Gap))
	}
	width := geom.Clamp(min(body.W, body.H)/3.5, tileWidth, 1.5*tileWidth)
	columns := max(2, int((body.W+ui.Gap)/(width+ui.Gap)))
	list := f.List(&r.scroll, body, 1+len(page.tiles), columns, geom.Round(0.8*width)+tileFoot, ui.Gap)
	for i := list.First; i < list.Last; i++ {
		place := list.Item(i)
		if i > 0 {
			r.declareTile(f, place, &page.tiles[i-1])
		} else if f.Tile(place, ui.Button{Name: f.T(msg.EditorNewRoom), Default: true}, ui.PainterFunc(paintNewRoom), 0) {
			r.newRoom()
		}
	}
	list.End()
}

// invite stands in for the grid until there is a first room.
func (r *rooms) invite(f *ui.Frame, body geom.Rect) {
	body = body.Centered(min(body.W, 340), min(body.H, 380))
	button, text := body.CutBottom(ui.Line, ui.Gap), body.CutBottom(64, ui.Gap)
	f.Art(body.Fit(1), ui.PainterFunc(paintGuide), 2)
	f.Label(text, f.T(msg.EditorInvitation), f.Theme.Body.Centered().Wrapped())
	if f.Button(button, ui.Button{Label: f.T(msg.EditorNewRoom), Icon: assets.IconPlus, Look: ui.Primary, Default: true}) {
		r.newRoom()
	}
}

func (r *rooms) declareCollections(f *ui.Frame, page *page, row geom.Rect) {
	more, add := row.CutRight(ui.Line, ui.Small), row.CutRight(ui.Line, ui.Small)
	chosen := slices.IndexFunc(page.cards, func(c library.Card) bool { return c.ID == page.id })
	spec := ui.Dropdown{Name: f.T(msg.EditorCollection), Count: len(page.cards), Chosen: chosen}
	if i, ok := f.Dropdown(row, spec, func(i int) string { return prompt.Titled(f.Context, page.cards[i].Title) }); ok {
		r.use(page.cards[i].ID)
	}
	if f.Button(add, ui.Button{Name: f.T(msg.EditorNewCollection), Icon: assets.IconPlus}) {
		r.env.Ask(msg.EditorNewCollection, msg.Name, "", longestName, func(title string) {
			r.use(r.library.Create(prompt.Titled(r.env.UI, strings.TrimSpace(title))))
		})
	}
	if f.Button(more, ui.Button{Name: f.T(msg.EditorCollectionOptions), Icon: assets.IconMore}) {
		r.collections.Manage(r.use(page.id)) // It stays the current one when it is moved.
	}
}

func (r *rooms) newRoom() {
	page, fresh := r.page.Get(), library.Room{Rows: sokoban.NewDraft(newWidth, newHeight).Rows()}
	taken := func(t tile) bool { return t.Title == fresh.Title }
	for n := len(page.tiles) + 1; fresh.Title == "" || slices.ContainsFunc(page.tiles, taken); n++ {
		fresh.Title = r.env.UI.T(msg.EditorRoomNumber, lang.N("number", n))
	}
	r.edit(library.Draft{Room: fresh, Collection: page.id})
}

func (r *rooms) declareTile(f *ui.Frame, place geom.Rect, t *tile) {
	if t.state == "" {
		t.state, t.thumbnail = stateOf(t.Draft), boardview.ThumbnailOf(t.Rows)
	}
	name := prompt.Titled(f.Context, t.Title)
	if f.Tile(place, ui.Button{Name: name, Value: f.T(t.state)}, t, 0) {
		r.edit(t.Draft)
	}
	corner := geom.Rect{X: place.Right() - ui.Touch, Y: place.Bottom() - tileFoot, W: ui.Touch, H: ui.Touch}
	options := ui.Button{Name: f.T(msg.EditorOptionsFor, lang.S("name", ui.Shorten(f.Context, name, 24))), Icon: assets.IconMore, Look: ui.Quiet}
	if f.Button(corner, options) {
		r.showOptions(*t)
	}
}

func stateOf(room library.Draft) lang.Message {
	switch {
	case room.ID != "":
		return msg.EditorUnfinished
	case len(sokoban.DraftOf(room.Rows).Faults()) > 0:
		return msg.EditorFaulty
	case room.Unsolvable:
		return msg.SokobanNoSolution
	}
	return msg.EditorPlayable
}

// Paint draws the face of a room's tile.
func (t *tile) Paint(f *ui.Frame, c *paint.Canvas, face geom.Rect, _ int) {
	theme := &f.Theme
	foot := face.CutBottom(ui.Touch, 0).InsetXY(0, ui.Tiny)
	t.thumbnail.Draw(c, theme, face.InsetXY(ui.Gap, ui.Small).Move(0, ui.Tiny))
	foot.CutLeft(ui.Gap, 0)
	foot.CutRight(ui.Touch-ui.Small, 0)
	title, note := theme.Body.Strong().Elided(), theme.Caption
	title.Size--
	if t.state != msg.EditorPlayable {
		note.Color = theme.Bad
	}
	c.Text(prompt.Titled(f.Context, t.Title), foot.CutTop(20, 0), title)
	c.Text(f.T(t.state), foot, note)
}

func paintNewRoom(f *ui.Frame, c *paint.Canvas, face geom.Rect, _ int) {
	t, middle := &f.Theme, face.At(0.5, 0.4)
	c.Circle(middle.Add(geom.Pt(0, 3)), 28, ui.Shade(t.Accent))
	c.Circle(middle, 28, t.Accent)
	c.Sprite(assets.IconPlus, geom.Around(middle, 28, 28), t.OnAccent)
	c.Text(f.T(msg.EditorNewRoom), face.CutBottom(ui.Tall, 0).Inset(ui.Small), t.Body.Strong().Centered())
}
