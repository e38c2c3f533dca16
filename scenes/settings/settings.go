package settings

import (
	"slices"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/playground"
)

type screen struct {
	playground.Backdrop
	env         *scenes.Env
	preferences *Preferences
	version     string
	scroll      ui.Scroll
}

// New returns the Settings screen.
func New(env *scenes.Env, preferences *Preferences, version string) scenes.Scene {
	return &screen{env: env, preferences: preferences, version: version}
}

// languages is what the player can choose from. The empty one follows the system.
var languages = append([]lang.Language{""}, lang.All...)

func languageName(f *ui.Frame, language lang.Language) string {
	if language == "" {
		return f.T(msg.SettingsSystem)
	}
	return language.Name()
}

func (s *screen) Update(f *ui.Frame) {
	header, body := f.Page(ui.Page)
	header.Title(f.T(msg.Settings))
	column := f.Column(&s.scroll, body)

	before := s.preferences.values.Get()
	values := before
	s.declareLook(f, &column, &values)
	s.declareFeel(f, &column, &values)
	if values != before {
		s.preferences.record.Put(values)
	}

	column.Section(f.T(msg.SettingsBackup))
	column.Text(f.T(msg.SettingsBackupIs), f.Theme.Caption)
	if s.env.Platform.Device.Conditions().SavesAtRisk {
		column.Text(f.T(msg.SettingsSavesAtRisk), f.Theme.Caption.Strong().In(f.Theme.Ink))
	}
	row := column.Next(ui.Line)
	if f.Button(row.Column(0, 2, ui.Small), ui.Button{Label: f.T(msg.Export), Icon: assets.IconUpload}) {
		exportBackup(s.env)
	}
	if f.Button(row.Column(1, 2, ui.Small), ui.Button{Label: f.T(msg.Import), Icon: assets.IconDownload}) {
		pickBackup(s.env)
	}
	column.Skip(ui.Small)
	if f.Row(column.Next(ui.Line), ui.Row{Title: f.T(msg.DeletedTitle), Icon: assets.IconTrash}) {
		s.env.Push(newDeletedScreen(s.env))
	}
	if f.Row(column.Next(ui.Line), ui.Row{Title: f.T(msg.SettingsAbout), Icon: assets.IconInfo}) {
		s.env.Push(&about{version: s.version})
	}
	column.End()
}

func (s *screen) declareLook(f *ui.Frame, column *ui.Column, values *stored) {
	menu := ui.Dropdown{Name: f.T(msg.SettingsLanguage), Count: len(languages), Chosen: max(0, slices.Index(languages, values.Language))}
	if i, ok := f.Dropdown(column.Next(ui.Tall), menu, func(i int) string { return languageName(f, languages[i]) }); ok {
		values.Language = languages[i]
	}
	choose := func(value *override, name, whenOff, whenOn lang.Message) {
		column.Section(f.T(name))
		chosen := max(0, slices.Index(overrides, *value))
		if i := f.Choice(column.Next(ui.Line), f.T(name), chosen, f.T(msg.SettingsSystem), f.T(whenOff), f.T(whenOn)); i != chosen {
			*value = overrides[i]
		}
	}
	choose(&values.Dark, msg.SettingsTheme, msg.SettingsLight, msg.SettingsDark)
	choose(&values.ReducedMotion, msg.SettingsMotion, msg.SettingsFullMotion, msg.SettingsReduced)
	column.Skip(ui.Small)
}

func (s *screen) declareFeel(f *ui.Frame, column *ui.Column, values *stored) {
	reading := f.T(msg.SettingsPercent, lang.N("percent", values.Volume*100/maxVolume))
	f.Slider(column.Next(ui.Tall), ui.Slider{Name: f.T(msg.SettingsVolume), Reading: reading, Max: maxVolume, Labelled: true}, &values.Volume)
	features := s.env.Platform.Device.Features()
	if features.Haptics && f.Toggle(column.Next(ui.Line), f.T(msg.SettingsHaptics), &values.Haptics) && values.Haptics {
		s.env.Platform.Device.Buzz()
	}
	if features.FullScreen {
		f.Toggle(column.Next(ui.Line), f.T(msg.SettingsFullScreen), &values.FullScreen)
	}
}
