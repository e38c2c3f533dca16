//go:build e2e

package e2e

import (
	"bytes"
	"encoding/hex"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"

	"example.com/recreo/internal/kit/platform"
)

// heldServer sends a page but for its last third, which waits for release.
type heldServer struct {
	url  string
	gate sync.RWMutex
}

func serveHeld(t testing.TB, html []byte) *heldServer {
	s := &heldServer{}
	held := len(html) * 2 / 3
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write(html[:held]) // a browser that has hung up shows no menu
		_ = http.NewResponseController(w).Flush()
		s.gate.RLock()
		defer s.gate.RUnlock()
		_, _ = w.Write(html[held:])
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// open loads the page, and returns the function that lets the rest of it come.
func (s *heldServer) open(p *Player, b *browser) (release func()) {
	s.gate.Lock()
	release = sync.OnceFunc(s.gate.Unlock)
	p.Cleanup(release)
	send(b, page.Navigate, page.NavigateParams{URL: s.url})
	b.bringToFront()
	return release
}

const isStalled = `document.querySelector("#mirror[aria-busy]") !== null`

func (p *Player) waitForMenuWithoutStalling(b *browser) {
	p.Helper()
	p.Until("the menu or a stall", func() bool { return eval[bool](b, `document.querySelector("#mirror > *") !== null || `+isStalled) })
	b.run(`(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); })()`)
	if eval[bool](b, isStalled) {
		p.Fatalf("the menu calls %s, which web/start.txt lacks: run `make start-list`", p.stalledAt(b))
	}
}

// stalledAt names the function that Go is waiting for.
func (p *Player) stalledAt(b *browser) string {
	const firstSlot = 0x1000 // of Go's functions in the module's table
	slot := eval[int](b, `performance.getEntriesByName("recreo-stall")[0].detail`)
	wasm := strings.TrimSuffix(gamePage(p), ".html") + ".wasm"
	linesPath := filepath.Join(p.TempDir(), "lines")
	must(p, goTool(nil, "run", "./web/pack", "-quick", "-wasm", wasm, "-trace", linesPath, "-o", linesPath+".html"))
	return strings.Split(string(readFile(p, linesPath)), "\n")[slot-firstSlot]
}

func (p *Player) importReleasedSaves() {
	p.Press("Settings")
	p.Offer("backup.json", readFile(p, "../app/testdata/d559221-backup.json"))
	p.Press("Import")
	p.Wait(platform.RoleHeading, "Backup imported")
}

// addAfterEachPart does on purpose what the engine's canvas does by chance.
const addAfterEachPart = `new MutationObserver((changes) => {
	for (const node of changes.flatMap((change) => [...change.addedNodes])) {
		if (node.className === "part") node.after(document.createElement("span"));
	}
}).observe(document, { childList: true, subtree: true });`

func TestMenuComesBeforeTheRestOfThePage(t *testing.T) {
	server := serveHeld(t, readFile(t, gamePage(t)))
	p, b := newBrowser(t, Phone)
	b.beforeLoad(addAfterEachPart)
	release := server.open(p, b)
	p.waitForMenuWithoutStalling(b)

	// A game needs the rest, so it opens once that has come. A press on the cover meanwhile is dropped.
	tap := func(at Point) {
		b.press(at)
		b.release(at)
	}
	tap(p.Wait(platform.RoleButton, "Sokoban").Centre())
	p.Until("the cover", func() bool { return eval[bool](b, "cover.isDown()") })
	p.saveShot("waiting")
	tap(p.Wait(platform.RoleButton, "Settings").Centre())
	if waiting := eval[bool](b, `recreo.queue.some(({ kind }) => kind === "pointerDown")`); waiting {
		t.Error("a press on the cover is kept for the screen behind it")
	}
	release()
	p.Wait(platform.RoleButton, "Back")
	p.backToMenu()

	p.importReleasedSaves()
	b.open("about:blank")
	server.open(p, b)
	p.waitForMenuWithoutStalling(b)
	p.Wait(platform.RoleButton, "Continue Flip")
}

// With an empty list, Go stalls in its first package, and still reaches the menu.
func TestAStaleStartListOnlyDelaysTheStart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "probe.html")
	wasm := strings.TrimSuffix(probePage(t), ".html") + ".wasm"
	must(t, goTool(nil, "run", "./web/pack", "-quick", "-start", os.DevNull, "-wasm", wasm, "-o", path))
	p, b := newBrowser(t, Phone)
	b.open("file://" + path)
	p.waitForStart()
}

const keepMemory = `
	const { instantiateStreaming } = WebAssembly;
	WebAssembly.instantiateStreaming = async (...args) => {
		const made = await instantiateStreaming(...args);
		window.memory = made.instance.exports.mem;
		return made;
	};`

// TestRecordStartList writes the functions that run up to the menu, for a newcomer and
// for a player with saves, by mouse and by touch.
func TestRecordStartList(t *testing.T) {
	list := os.Getenv("RECREO_START_LIST")
	if list == "" {
		t.Skip("`make start-list` runs this")
	}
	linesPath := filepath.Join(t.TempDir(), "lines")
	html, err := buildPage("traced", ".", "-quick", "-trace", linesPath)
	must(t, err)
	lines := bytes.Split(readFile(t, linesPath), []byte("\n"))
	var ran []string
	for _, target := range []Target{Laptop, Phone} {
		p, b := newBrowser(t, target)
		b.beforeLoad(keepMemory)
		note := func() {
			p.touchMenu(b)
			bits, err := hex.DecodeString(eval[string](b, "new Uint8Array(memory.buffer, 0, 4096).toHex()"))
			must(t, err)
			for i, line := range lines {
				if len(line) > 0 && bits[i/8]>>(i%8)&1 == 1 {
					ran = append(ran, string(line)+"\n")
				}
			}
		}
		b.open("file://" + html)
		p.waitForStart()
		note()
		p.importReleasedSaves()
		p.Restart()
		note()
	}
	slices.Sort(ran)
	const head = "# The functions that the page sends first. `make start-list` writes this file.\n"
	must(t, os.WriteFile(list, []byte(head+strings.Join(slices.Compact(ran), "")), 0o644))
}

// touchMenu does what a player may do at the menu, short of leaving it.
func (p *Player) touchMenu(b *browser) {
	title := p.Wait(platform.RoleHeading, "Recreo").Centre()
	b.press(title)
	b.move(p.Wait(platform.RoleButton, "Snake").Centre())
	b.move(title)
	b.release(title)
	b.wheel(title, 1)
	p.Key("Tab", "ArrowDown")
	p.Resize(p.Target.Width+10, p.Target.Height)
	b.run(`dispatchEvent(new Event("blur")); dispatchEvent(new Event("focus"))`)
	b.run("new Promise((done) => setTimeout(done, 2000))") // for the timers that the start sets
}
