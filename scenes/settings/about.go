package settings

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/internal/playground"
)

// libraries are what the game is built with, by licence. The archives carry the full texts.
var libraries = []string{
	"Apache 2.0: Ebitengine, Oto, purego, hideconsole (Hajime Hoshi, The Ebitengine Authors)",
	"BSD 3-Clause: Go, golang.org/x, gomobile (The Go Authors); Go fonts (Bigelow & Holmes); xgb (The XGB Authors)",
	"MIT: kong (Alec Thomas); pulse (Johann Freymuth); go-shellwords (Yasuhiro Matsumoto); clipboard (Changkun Ou)",
}

type about struct {
	playground.Backdrop
	version string
	scroll  ui.Scroll
}

func (a *about) Update(f *ui.Frame) {
	header, body := f.Page(ui.Page)
	header.Title(f.T(msg.SettingsAbout))
	t := &f.Theme
	column := f.Column(&a.scroll, body)
	f.Icon(column.Next(88), assets.Logo, 0)
	column.Text("Recreo", t.Title.Centered())
	column.Text(f.T(msg.SettingsVersion, lang.S("version", a.version)), t.Caption.Centered().Elided())
	column.Section(f.T(msg.SettingsCredits))
	column.Text(f.T(msg.SettingsRulesCredit), t.Body)
	column.Text(f.T(msg.SettingsOwnWork), t.Body)
	column.Section(f.T(msg.SettingsLicences))
	for _, library := range libraries {
		column.Text(library, t.Body)
	}
	column.End()
}
