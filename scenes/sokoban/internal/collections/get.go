package collections

import (
	"strings"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/catalogue"
	"example.com/recreo/internal/sokoban/download"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

const (
	sourcesShown = 50
	rowHeight    = 64
)

// GetLevels shows every way to bring in a collection.
func (s *Screens) GetLevels() { s.env.Push(s.newGetLevels()) }

func (s *Screens) newGetLevels() *getLevels {
	return &getLevels{Screens: s, sources: store.NewView(s.library.Sources, s.library)}
}

type getLevels struct {
	*Screens
	scenery.Backdrop
	address              ui.Field
	scroll, besideScroll ui.Scroll
	sources              *store.View[[]library.Source]
}

func (g *getLevels) Update(f *ui.Frame) {
	header, body := f.Page(pageWidth(f))
	header.Title(f.T(msg.SokobanGetLevels))
	var beside geom.Rect
	if isWide(f) {
		body, beside = body.Column(0, 2, ui.Large), body.Column(1, 2, ui.Large)
	}
	column := f.Column(&g.scroll, body)

	column.Section(f.T(msg.LibraryFromDevice))
	if f.Row(column.Next(rowHeight), ui.Row{Title: f.T(msg.LibraryOpenFile), Detail: f.T(msg.LibraryFileKinds), Icon: assets.IconFolder, Default: true}) {
		g.env.PickFile(levels.MaxBytes, g.OpenFile)
	}
	if f.Row(column.Next(rowHeight), ui.Row{Title: f.T(msg.LibraryPasteLevels), Detail: f.T(msg.LibraryPasteKinds), Icon: assets.IconPaste}) {
		f.ResetFocus() // or the text would go to the address
		f.RequestPaste()
	}
	if text, ok := f.ConsumePaste(); ok {
		g.paste([]byte(text))
	}

	column.Section(f.T(msg.LibraryFromWeb))
	spec := ui.TextField{Name: f.T(msg.LibraryAddress), Placeholder: f.T(msg.LibraryAddressKinds), Limit: download.LongestAddress, Paste: true}
	submitted := f.Field(column.Next(ui.Line), spec, &g.address).Submitted
	typed := strings.TrimSpace(g.address.Text())
	button := ui.Button{Label: f.T(msg.LibraryDownload), Icon: assets.IconDownload, Look: ui.Primary, Disabled: typed == ""}
	if (f.Button(column.Next(ui.Line), button) || submitted) && typed != "" {
		// An address may hold spaces, so only what does not start as one is searched.
		if address, ok := download.AddressIn([]byte(typed)); ok && !strings.HasPrefix(typed, "http") {
			typed = address
		}
		g.visit(typed)
	}

	if isWide(f) {
		column.End()
		column = f.Column(&g.besideScroll, beside)
	}
	column.Section(f.T(msg.LibrarySources))
	g.declareSources(f, &column)
	column.End()
}

// isWide reports whether there is room for two columns.
func isWide(f *ui.Frame) bool { return f.Bounds.W >= 760 }

func pageWidth(f *ui.Frame) float32 { return ui.Page * (1 + ui.OneIf(isWide(f))/2) }

func (g *getLevels) paste(text []byte) {
	if address, ok := download.AddressIn(text); ok {
		g.address.SetText(address)
		return
	}
	g.OpenFile(platform.File{Data: text})
}

var starting = catalogue.Starting()

func (g *getLevels) declareSources(f *ui.Frame, column *ui.Column) {
	credit := f.T(msg.SokobanBy, lang.S("author", starting.Collections[0].Author))
	if f.Row(column.Next(rowHeight), ui.Row{Title: starting.Title, Detail: credit, Icon: assets.IconStar}) {
		g.env.Push(&browser{Screens: g.Screens, catalogue: starting, note: msg.LibrarySkinnerCredit})
	}
	sources := g.sources.Get()
	for _, source := range sources[:min(len(sources), sourcesShown)] {
		r, icon := column.Next(rowHeight), assets.IconGlobe
		forget := r.CutRight(ui.Line, ui.Tiny).Centered(ui.Line, ui.Line)
		if source.Catalogue {
			icon = assets.IconList
		}
		if f.Row(r, ui.Row{Title: source.Title, Detail: source.URL, Icon: icon}) {
			g.visit(source.URL)
		}
		if f.Button(forget, ui.Button{Name: f.T(msg.LibraryForget, lang.S("name", ui.Shorten(f.Context, source.Title, 24))), Icon: assets.IconTrash, Look: ui.Quiet}) {
			g.env.Discard(source.URL, g.library.SourceItem(source.URL))
		}
	}
}

func (g *getLevels) visit(address string) {
	g.fetch(address, func(c download.Client, task download.Task) (download.Result, error) { return c.Open(task, address) })
}
