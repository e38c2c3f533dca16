//go:build e2e

package e2e

import (
	"bytes"
	_ "embed" // for reporter.js and firefox.js
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

var (
	//go:embed reporter.js
	reporterScript string
	//go:embed firefox.js
	firefoxPreferences []byte
)

// report is what reporter.js sends.
type report struct {
	screen
	Loaded     int64 // when the page was
	Stalled    bool  // the game is waiting for its code, and has had no frame
	Height     int
	FullScreen bool
	Errors     []string
}

// windowedBrowser is the page, opened from a file in a browser's own window.
type windowedBrowser struct {
	window

	mu     sync.Mutex
	latest report
}

func newWebKit(t testing.TB, target Target) *Player {
	paths, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if len(paths) == 0 {
		t.Fatal("WebKitGTK's MiniBrowser is not installed: Debian has it in webkit2gtk-driver")
	}
	return openBrowser(newDisplay(t), target, paths[0])
}

func newFirefox(t testing.TB, target Target) *Player { return openFirefox(newDisplay(t), target) }

func openFirefox(on *display, target Target) *Player {
	profile := on.path("profile")
	must(on.t, os.Mkdir(profile, 0o700))
	must(on.t, os.WriteFile(filepath.Join(profile, "user.js"), firefoxPreferences, 0o600))
	return openBrowser(on, target, "firefox-esr", "--no-remote", "--profile", profile)
}

func openBrowser(on *display, target Target, program string, args ...string) *Player {
	t := on.t
	b := &windowedBrowser{}
	b.window = window{display: on, read: func() screen { return b.report().screen }, width: target.Width, height: target.Height}
	server := httptest.NewServer(http.HandlerFunc(b.receive))
	t.Cleanup(server.Close)

	html, err := os.ReadFile(gamePage(t))
	must(t, err)
	script := strings.NewReplacer("/*screen*/", screenScript, "/*address*/", server.URL).Replace(reporterScript)
	html = bytes.Replace(html, []byte("<body>"), []byte("<body><script>"+script+"</script>"), 1)
	must(t, os.WriteFile(on.path("recreo.html"), html, 0o600))

	b.show(startProcess(t, on.command(program, append(args, "file://"+on.path("recreo.html"))...)))
	b.fit()
	return &Player{TB: t, Target: target, driver: b, downloads: on.path("Downloads")}
}

// fit makes the window higher by the browser's own controls, which may have changed.
func (b *windowedBrowser) fit() {
	if !eventually(func() bool {
		b.settle()
		missing := b.height - b.report().Height
		b.toolbar += missing
		b.resize(b.width, b.height)
		return missing == 0
	}) {
		b.t.Fatalf("the page is %d pixels high", b.report().Height)
	}
}

func (b *windowedBrowser) receive(_ http.ResponseWriter, r *http.Request) {
	var next report
	if json.NewDecoder(r.Body).Decode(&next) != nil {
		return // the page was reloaded while it was sending
	}
	for _, text := range next.Errors {
		b.t.Error("the page threw", text)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	next.Frames = b.latest.Frames
	if !next.Stalled {
		next.Frames++
	}
	b.latest = next
}

func (b *windowedBrowser) report() report {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.latest
}

func (b *windowedBrowser) restart() {
	before := b.report().Loaded
	b.xdotool("key", "F5")
	if !eventually(func() bool { return b.report().Loaded != before }) {
		b.t.Fatal("the page was not reloaded")
	}
}

func (b *windowedBrowser) offer(string) {
	b.t.Fatal("this browser shows a real dialog: use chooseFile once it is open")
}

// chooseFile waits for a GTK file dialog, and types a path in it.
func (b *windowedBrowser) chooseFile(path string) {
	const anyTitle = "."
	dialog := b.newWindow(anyTitle)
	b.setClipboard(path)
	// A dialog that has only just opened drops keys.
	if !eventually(func() bool {
		_ = b.command("xdotool", "windowfocus", dialog, "key", "--delay", "150", "ctrl+l", "ctrl+a", "ctrl+v", "sleep", "0.5", "key", "Return", "sleep", "1").Run() // the dialog may close meanwhile
		return !slices.Contains(b.findWindows(anyTitle), dialog)
	}) {
		b.t.Fatalf("the dialog does not take %s", path)
	}
	delete(b.windows, dialog)
	b.focus()
}
