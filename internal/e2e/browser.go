//go:build e2e

package e2e

import (
	"context"
	_ "embed" // for screen.js
	"os"
	"slices"
	"strconv"
	"sync"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed screen.js
var screenScript string

// browser is a tab of headless Chromium.
type browser struct {
	t       testing.TB
	ctx     context.Context
	target  Target
	holding bool // the mouse's button

	mu         sync.Mutex
	requests   []string
	exceptions []string
	offered    []string
}

func newChromium(t testing.TB, target Target) *Player {
	p, b := newBrowser(t, target)
	b.open("file://" + gamePage(t))
	return p
}

// newBrowser starts Chromium with a new profile and a blank tab.
func newBrowser(t testing.TB, target Target, flags ...chromedp.ExecAllocatorOption) (*Player, *browser) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-watchdog", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("no-sandbox", os.Getuid() == 0),
	)
	downloads := t.TempDir()
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	t.Cleanup(stop)
	b := newTab(ctx, t, target)
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	must(t, err)
	_, err = chromedp.CallBrowser(b.ctx, cdp.Command[map[string][]string, cdp.Empty]{Method: "Browser.grantPermissions"},
		map[string][]string{"permissions": {"clipboardReadWrite", "clipboardSanitizedWrite"}})
	must(t, err)
	return &Player{TB: t, Target: target, driver: b, downloads: downloads}, b
}

func newTab(parent context.Context, t testing.TB, target Target) *browser {
	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithNewWindow(false))
	b := &browser{t: t, ctx: ctx, target: target}
	t.Cleanup(func() {
		closeTab()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, exception := range b.exceptions {
			t.Error("the page threw", exception)
		}
	})
	must(t, chromedp.Listen(ctx, b.hear))
	b.resize(target.Width, target.Height)
	if target.Touch {
		send(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	}
	send(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	return b
}

func (b *browser) hear(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, e.Request.URL)
	case *runtime.EventExceptionThrown:
		text := e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			text += " " + thrown.Description
		}
		b.exceptions = append(b.exceptions, text)
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			b.exceptions = append(b.exceptions, "a console error: "+string(e.Args[0].Value))
		}
	case *page.EventFileChooserOpened:
		if files := b.offered; files != nil {
			b.offered = nil
			go chromedp.Call(b.ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: files, BackendNodeID: e.BackendNodeID}) //nolint:errcheck // the scenario misses the file
		}
	}
}

func (b *browser) requested() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

func (b *browser) offer(path string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.offered = []string{path}
}

// send gives Chromium one command of its DevTools protocol.
func send[P, R any](b *browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		b.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func act[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	must(b.t, err)
	return result
}

// eval returns the value of a script, or what it promises.
func eval[T any](b *browser, script string) T {
	b.t.Helper()
	return act(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *browser) run(script string) {
	b.t.Helper()
	eval[chromedp.Void](b, script)
}

// beforeLoad has a script run ahead of every page that is opened from now on.
func (b *browser) beforeLoad(script string) {
	send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *browser) open(url string) {
	act(b, chromedp.Navigate(url))
	b.bringToFront()
}

func (b *browser) bringToFront()  { send(b, page.BringToFront, cdp.Empty{}) }
func (b *browser) restart()       { act(b, chromedp.Reload()) }
func (b *browser) screen() screen { return eval[screen](b, screenScript) }

// settle leaves two frames after the page's queue is empty and the game has its
// code, for the game's answer to reach the mirror.
func (b *browser) settle() {
	b.run(`(async () => {
		const isBusy = () => recreo.queue.length || document.querySelector("#mirror[aria-busy]");
		for (let calm = 0; calm < 2; calm = isBusy() ? 0 : calm + 1) await new Promise(requestAnimationFrame);
	})()`)
}

func (b *browser) setClipboard(text string) {
	b.run("navigator.clipboard.writeText(" + strconv.Quote(text) + ")")
}

func (b *browser) clipboard() string  { return eval[string](b, "navigator.clipboard.readText()") }
func (b *browser) screenshot() []byte { return act(b, chromedp.CaptureScreenshot()) }

func (b *browser) resize(width, height int) { b.setScreen(width, height, 1) }

func (b *browser) setScreen(width, height int, ratio float64) {
	send(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: ratio, Mobile: b.target.Touch,
	})
}
