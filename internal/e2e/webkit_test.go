//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

// WebKit is the strictest about gestures, so it gets a run in every `make test`.
func TestWebKitAllowsWhatTakesAGesture(t *testing.T) {
	Play(t, func(p *Player) { useTheSystem(p, allowPasteInWebKit) }, WebKit)
}

// The engine sleeps after a frame that comes early, as one of these resizes does.
func TestAGestureIsReadAtOnceWhileTheEngineSleeps(t *testing.T) {
	p, b := newBrowser(t, Laptop)
	b.open("file://" + gamePage(t))
	p.Press("Settings")
	p.Reveal(platform.RoleHeading, "Settings")
	unread := eval[int](b, `(() => {
		for (let i = 0; i < 20; i++) dispatchEvent(new Event("resize"));
		document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyQ", key: "q", bubbles: true }));
		return recreo.queue.length;
	})()`)
	if unread > 0 {
		t.Errorf("%d events were still unread when the gesture ended", unread)
	}
}

// useTheSystem downloads, picks a file, copies and pastes, in a windowedBrowser.
func useTheSystem(p *Player, allowPaste func(*Player)) {
	b := p.driver.(*windowedBrowser)
	backup := b.path("backup.json")
	p.chooseDark()
	p.Press("Export")
	must(p, os.WriteFile(backup, p.Saved("*.json"), 0o600))
	b.fit() // the browser may now show a bar of downloads
	p.pressForDialog("Import")
	b.chooseFile(backup)
	p.Wait(platform.RoleHeading, "Backup imported")
	p.Restart()
	p.Until("the dark theme, again", p.isDark)

	startPool(p, "Apart", "Set up a match")
	code := p.Wait(platform.RoleImage, "Table code").Value
	p.Press("Copy invitation")
	p.Until("the invitation on the clipboard", func() bool { return strings.Contains(p.Clipboard(), code) })
	p.backToMenu()

	p.Press("Sokoban")
	p.Press("Get levels")
	p.pressForDialog("Paste")
	allowPaste(p)
	p.WaitValue(platform.RoleTextbox, "Address", code)
}

// pressForDialog waits for no frame, since a browser may stop the page while it asks something.
func (p *Player) pressForDialog(name string) {
	p.Helper()
	at := p.Reveal(platform.RoleButton, name).Centre()
	p.pauseBeforeTouch(at)
	p.driver.press(at)
	p.driver.release(at)
}

// allowPasteInWebKit answers the pale bar that MiniBrowser slides over the top of a dark page.
func allowPasteInWebKit(p *Player) {
	b := p.driver.(*windowedBrowser)
	// On a busy machine WebKit now and then refuses without asking, and a player presses again.
	// A page that asked outside the gesture would be refused every time.
	const mostPresses = 4
	for presses := 1; ; presses++ {
		p.Until("the browser's question", func() bool { return !p.isDark() || pastesRefused(p) == presses })
		if pastesRefused(p) < presses {
			break
		}
		if presses == mostPresses {
			p.Fatalf("the paste was refused %d times", presses)
		}
		p.pressForDialog("Paste")
	}
	yes := Point{float64(b.width) - 48, 35}
	p.Until("the question to go", func() bool {
		b.press(yes)
		b.release(yes)
		return p.isDark()
	})
}

func pastesRefused(p *Player) (count int) {
	for _, news := range p.Announcements() {
		if strings.Contains(news, "could not be read") {
			count++
		}
	}
	return count
}
