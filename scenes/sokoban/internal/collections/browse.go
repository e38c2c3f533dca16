package collections

import (
	"errors"
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/catalogue"
	"example.com/recreo/internal/sokoban/download"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/progress"
	"example.com/recreo/scenes/sokoban/internal/prompt"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// request is a download that the player has asked for.
type request func(download.Client, download.Task) (download.Result, error)

// fetch downloads, and shows the catalogue or the collection that comes.
func (s *Screens) fetch(subject string, get request) {
	type fetched struct {
		catalogue *catalogue.Catalogue
		report    *report
	}
	client := download.Client{Network: s.env.Platform.Network, Library: s.library}
	progress.RunOrUndo(s.env, progress.Dialog{Title: msg.LibraryDownloading, Subject: subject}, func(task *work.Task) (fetched, error) {
		result, err := get(client, task)
		if err != nil || result.Catalogue != nil {
			return fetched{catalogue: result.Catalogue}, err
		}
		return fetched{report: s.newReport(task, result.Batch)}, nil
	}, func(d fetched) { s.cancelImport(d.report) }, func(d fetched, err error) {
		switch {
		case worthRetrying(err):
			prompt.Failed(s.env, msg.LibraryNotDownloaded, subject, err, scenes.Action{Label: msg.TryAgain, Do: func() { s.fetch(subject, get) }})
		case err != nil:
			prompt.Failed(s.env, msg.LibraryNotDownloaded, subject, err)
		case d.catalogue != nil:
			s.env.Push(&browser{Screens: s, catalogue: d.catalogue})
		default:
			s.showImport(d.report)
		}
	})
}

// worthRetrying reports whether a failure may be a passing one.
func worthRetrying(err error) bool {
	failure, ok := errors.AsType[*download.Error](err)
	return ok && (failure.Cause == download.Offline || failure.Cause == download.TimedOut ||
		failure.Cause == download.CutShort || failure.Cause == download.Refused)
}

// browser is the page of a catalogue.
type browser struct {
	*Screens
	scenery.Backdrop
	catalogue *catalogue.Catalogue
	note      lang.Message
	scroll    ui.Scroll
}

func (b *browser) Update(f *ui.Frame) {
	links, columns := b.catalogue.Collections, 1
	if isWide(f) {
		columns = 2
	}
	header, body := f.Page(pageWidth(f))
	header.Subtitled(b.catalogue.Title, f.T(msg.LibraryCollections, lang.N("count", len(links))))
	if note := f.T(b.note); note != "" {
		f.Label(body.CutTop(f.Theme.Caption.Height(note, body.W), ui.Gap), note, f.Theme.Caption.Wrapped())
	}
	if len(links) == 0 {
		f.Label(body, f.T(msg.LibraryEmptyCatalogue), f.Theme.Body.Centered().Wrapped())
	}
	list := f.List(&b.scroll, body, len(links), columns, rowHeight, ui.Small)
	for i := list.First; i < list.Last; i++ {
		link := &links[i]
		row := ui.Row{Title: link.Title, Detail: describe(f, link), Icon: assets.IconDownload, Default: i == 0}
		if b.seemsOwned(link) {
			row.Icon, row.Detail = assets.IconCheck, f.T(msg.LibraryInLibrary)
		}
		if f.Row(list.Item(i), row) {
			b.fetch(link.Title, func(c download.Client, task download.Task) (download.Result, error) { return c.Follow(task, *link) })
		}
	}
	list.End()
}

// seemsOwned goes by title and size. Only a download can tell for sure, so a
// marked row still fetches.
func (b *browser) seemsOwned(link *catalogue.Link) bool {
	return slices.ContainsFunc(b.cards.Get(), func(card library.Card) bool {
		return card.Title == link.Title && card.Levels == link.Levels && !card.ID.Own()
	})
}

func describe(f *ui.Frame, link *catalogue.Link) string {
	var count, size string
	if link.Levels > 0 {
		count = f.T(msg.LibraryLevels, lang.N("count", link.Levels))
	}
	if link.Bytes > 0 {
		size = f.T(msg.LibraryKilobytes, lang.N("size", (link.Bytes-1)/1000+1))
	}
	return f.Dotted(count, size, link.Author)
}
