package editor

import (
	"cmp"
	"strings"

	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/progress"
	"example.com/recreo/scenes/sokoban/internal/boardview"
	"example.com/recreo/scenes/sokoban/internal/prompt"
)

const longestName = 200

// room returns the room as it stands.
func (e *editor) room() library.Room {
	room := e.draft.Room
	room.Rows = e.Board.Rows()
	return room
}

func (e *editor) collection() *levels.Collection {
	return &levels.Collection{Entries: []levels.Entry{e.room().Entry()}}
}

func (e *editor) showMenu() {
	e.env.Choose(msg.More,
		scenes.Action{Label: msg.EditorDetails, Icon: assets.IconEdit, Do: e.showDetails},
		scenes.Action{Label: msg.Share, Icon: assets.IconShare, Do: func() { e.send(e.room()) }},
		scenes.Action{Label: msg.Export, Icon: assets.IconUpload, Do: func() { e.collections.Export(e.collection()) }},
		scenes.Action{Label: msg.EditorPasteLevel, Icon: assets.IconPaste, Do: e.env.UI.RequestPaste},
		scenes.Action{Label: msg.EditorClear, Icon: assets.IconErase, Do: func() { e.replace(sokoban.NewDraft(e.Board.Size())) }},
		scenes.Action{Label: msg.CommandZoomIn, Icon: assets.IconZoomIn, Do: func() {
			e.canvas.camera.ZoomIn()
			e.canvas.camera.Follow(boardview.Spot(e.cursor))
		}},
	)
}

func (e *editor) replace(board *sokoban.Draft) {
	e.Board = board
	e.centreCursor()
	e.canvas.camera.Fit()
	e.reshaped(settling, assets.SoundFlip)
}

// paste takes the first level in a text, with any title and author that it has.
func (e *editor) paste(text string) {
	progress.Run(e.env, progress.Dialog{Title: msg.LibraryReading}, func(task *work.Task) (*levels.Collection, error) {
		return levels.ParseYielding([]byte(text), task.Yield)
	}, func(pasted *levels.Collection, err error) {
		if err != nil {
			prompt.Failed(e.env, msg.EditorNotPasted, "", err)
			return
		}
		first := pasted.Entries[0]
		if first.Title != "" || first.Author != "" {
			e.draft.Title, e.draft.Author = cmp.Or(first.Title, e.draft.Title), first.Author
		}
		e.replace(sokoban.DraftOf(first.Rows))
		if n := len(pasted.Entries); n > 1 {
			e.env.UI.Toast(e.env.UI.T(msg.EditorFirstOf, lang.N("count", n)))
		}
	})
}

func (e *editor) showDetails() {
	var title, author ui.Field
	title.SetText(e.draft.Title)
	title.SelectAll()
	author.SetText(e.draft.Author)
	tidy := func(field *ui.Field) string { return strings.Join(strings.Fields(field.Text()), " ") }
	accept := func() {
		e.draft.Title, e.draft.Author = cmp.Or(tidy(&title), e.draft.Title), tidy(&author)
		e.save()
	}
	d := &scenes.Dialog{Title: msg.EditorDetails, Actions: []scenes.Action{{Label: msg.Cancel}, {Label: msg.OK, Look: ui.Primary, Do: accept}}}
	opening := true
	d.Body = func(f *ui.Frame, column *ui.Column) {
		first := f.Field(column.Next(ui.Line), ui.TextField{Name: f.T(msg.LibraryTitle), Limit: longestName}, &title)
		if opening {
			f.FocusLast()
			opening = false
		}
		second := f.Field(column.Next(ui.Line), ui.TextField{Name: f.T(msg.EditorAuthor), Limit: longestName}, &author)
		if first.Submitted {
			f.FocusLast()
		} else if second.Submitted {
			d.Finish(accept)
		}
	}
	e.env.Show(d)
}
