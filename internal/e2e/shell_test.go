//go:build e2e

package e2e

import (
	"bytes"
	"image/png"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

func TestMenuAndBack(t *testing.T) {
	Play(t, func(p *Player) {
		p.Shot("menu")
		for _, name := range []string{"Flip", "Sokoban", "Snake", "BoolPool", "Settings"} {
			p.Press(name)
			p.Wait(platform.RoleButton, "Back")
			p.backToMenu()
		}
		p.Press("Settings")
		p.Press("About") // at the end of a list
		p.Wait(platform.RoleHeading, "Credits")
		p.Key("Escape", "Escape")
		p.Wait(platform.RoleButton, "BoolPool")

		p.Resize(844, 390)
		p.Until("the menu to fit the window", func() bool {
			corner := p.Wait(platform.RoleButton, "Settings").At(1, 1)
			return corner.X > 422 && corner.X <= 844
		})
		p.Shot("landscape")
	})
}

// backToMenu presses Back, more than once if a game opened with its guide.
func (p *Player) backToMenu() {
	p.Helper()
	p.Until("the menu", func() bool {
		_, inside := p.Find(platform.RoleButton, "Back")
		if inside {
			p.Press("Back")
		}
		return !inside
	})
	p.Wait(platform.RoleHeading, "Recreo")
}

// isDark looks at the pixels, so it also proves that something is drawn.
func (p *Player) isDark() bool {
	shot, err := png.Decode(bytes.NewReader(p.driver.screenshot()))
	must(p, err)
	r, _, _, _ := shot.At(2, 36).RGBA() // just under the bunting
	return r>>8 > 0x10 && r>>8 < 0x40
}

func (p *Player) chooseDark() {
	p.Helper()
	p.Press("Settings")
	p.Tap(platform.RoleRadio, "Dark")
	p.Until("the dark theme", p.isDark)
}

func TestSavesOutliveTheGame(t *testing.T) {
	Play(t, func(p *Player) {
		if p.isDark() {
			p.Fatal("the game starts dark")
		}
		p.chooseDark()
		p.Restart()
		p.Until("the dark theme, again", p.isDark)
	})
}

func TestBackupCrossesPlatforms(t *testing.T) {
	var backup []byte
	Play(t, func(p *Player) {
		if backup == nil {
			p.chooseDark()
			p.Press("Export")
			backup = p.Saved("*.json")
			return
		}
		p.Press("Settings")
		p.Offer("backup.json", backup)
		p.Press("Import")
		p.Wait(platform.RoleHeading, "Backup imported")
		p.Restart()
		p.Until("the backup's theme", p.isDark)
	}, Desktop, Phone)
}
