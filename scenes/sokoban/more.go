package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/saves"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
)

var nextUnsolved = command.Command{Label: msg.SokobanNextUnsolved, Icon: assets.IconNext}

// showMore opens the tools that a newcomer does not need.
func (p *play) showMore() {
	origin, unsolved := p.source(), p.nextWaiting()
	byGamepad := p.env.UI.UsingGamepad() // asked once, or the rows would move under a finger
	p.env.ShowMenu(msg.More, func(f *ui.Frame, menu *scenes.Menu) {
		if byGamepad && p.game.Moves() > 0 { // A gamepad has no button for it.
			menu.Add(scenes.ActionFor(command.Restart, func() { p.Seek(0) }))
		}
		if p.attempt.Help != saves.NoHelp {
			menu.Add(scenes.Action{Label: msg.SokobanAfresh, Icon: assets.IconRestart, Do: p.startAfresh})
		}
		if p.keepsRecords() {
			menu.Add(scenes.Action{Label: msg.SokobanSavedGames, Icon: assets.IconTrophy, Do: p.showSavedGames})
		}
		if p.shared != nil {
			menu.Add(scenes.Action{Label: msg.SokobanKeepRoom, Icon: assets.IconFolder, Do: p.keepRoom})
		} else {
			menu.Add(scenes.Action{Label: msg.SokobanPlayReverse, Icon: pull.Icon, Do: func() { p.openReverse() }})
		}
		menu.Add(scenes.Action{Label: msg.SokobanShareLevel, Icon: assets.IconShare, Do: p.sendLevel})
		menu.Add(scenes.Action{Label: msg.SokobanView, Icon: assets.IconEye, Do: p.showViewMenu})
		if unsolved.list != nil {
			menu.Add(scenes.ActionFor(nextUnsolved, func() { p.goTo(unsolved) }))
		}
		if p.keepsRecords() {
			menu.Add(scenes.Action{Label: msg.SokobanEditCopy, Icon: assets.IconEdit, Do: func() { p.EditCopy(p.entry(f.Context)) }})
		}
		menu.Add(scenes.Action{Label: msg.SokobanTransfer, Icon: assets.IconCopy, Do: p.showTransfer})

		if p.shared != nil && origin.Title != "" {
			menu.Text(origin.Title, f.Theme.Body.Strong().Elided())
		}
		if origin.Author != "" && (p.list == nil || p.list.pack == "") {
			menu.Text(f.T(msg.SokobanBy, lang.S("author", origin.Author)), f.Theme.Caption.Strong().Elided())
		}
		declareNotes(f, menu, origin.Notes)
	})
}

// showTransfer offers what other Sokoban programs can read and write.
func (p *play) showTransfer() {
	p.env.ShowMenu(msg.SokobanTransfer, func(f *ui.Frame, menu *scenes.Menu) {
		if p.game.Moves() > 0 {
			menu.Add(scenes.ActionFor(copyMoves, p.copyMoves))
		}
		menu.Add(scenes.Action{Label: msg.SokobanPasteMoves, Icon: assets.IconPaste, Do: f.RequestPaste})
		menu.Add(scenes.Action{Label: msg.SokobanExportLevel, Icon: assets.IconUpload, Do: func() { p.collections.ExportLevel(p.entry(f.Context)) }})
	})
}

func declareNotes(f *ui.Frame, menu *scenes.Menu, notes string) {
	const longest = 2000 // bytes; the wrapping is done on every frame
	if notes != "" && len(notes) <= longest {
		menu.Text(notes, f.Theme.Caption.Elided())
	}
}
