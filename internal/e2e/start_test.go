//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// The sample has text, long runs and noise, so that xz writes every kind of chunk.
func TestUnpackerUndoesXZ(t *testing.T) {
	unpacker := readFile(t, "../../web/internal/page/js/lzma.js")
	noise := make([]byte, 200_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	sample := slices.Concat(noise[:70_000], unpacker, make([]byte, 3<<20), noise, []byte(screenScript), unpacker)
	want := base64.StdEncoding.EncodeToString(sample)
	_, b := newBrowser(t, Laptop)
	b.run(string(unpacker))
	for _, options := range []string{"preset=0", "preset=9,dict=8MiB", "lc=4,pb=0", "lc=0,lp=4,pb=4"} {
		xz := exec.Command("xz", "--format=raw", "--lzma2="+options, "--stdout")
		xz.Stdin = bytes.NewReader(sample)
		packed, err := xz.Output()
		must(t, err)
		if eval[string](b, fmt.Sprintf(unpackInSteps, base64.StdEncoding.EncodeToString(packed), len(sample))) != want {
			t.Errorf("with %s, the sample comes back changed", options)
		}
	}
}

// unpackInSteps lets the bytes arrive one by one, and returns the output in base 64.
const unpackInSteps = `(() => {
	const packed = Uint8Array.fromBase64(%q), input = new Uint8Array(packed.length), whole = new Uint8Array(%d);
	const unpack = lzmaUnpacker(input, new Uint8Array(whole.length));
	let filled = 0;
	packed.forEach((byte, i) => {
		input[i] = byte;
		const part = unpack(i + 1);
		whole.set(part, filled);
		filled += part.length;
	});
	return whole.subarray(0, filled).toBase64();
})()`

// BenchmarkTimeToMenu loads the game and an empty Ebitengine program by turns,
// each time in a new browser, and reports the medians. "empty" is compressed as
// the game is, in one module. "plain" is the usual page, which fetches its
// WebAssembly. "whole" is when the game has the code that its menu does not need.
func BenchmarkTimeToMenu(b *testing.B) {
	game, empty := gamePage(b), emptyPage(b)
	b.Run("file", func(b *testing.B) {
		timeToFirstFrame(b, []string{"menu", "empty"}, "file://"+game, "file://"+empty)
	})
	b.Run("10Mbit", func(b *testing.B) {
		url := serveSlowly(b, map[string][]byte{
			"/game.html": readFile(b, game), "/empty.html": readFile(b, empty),
			"/plain.html": fmt.Appendf(nil, plainPage, readFile(b, goRuntime(b))),
			"/empty.wasm": readFile(b, strings.TrimSuffix(empty, ".html")+".wasm"),
		})
		timeToFirstFrame(b, []string{"menu", "empty", "plain"}, url+"/game.html", url+"/empty.html", url+"/plain.html")
	})
}

const plainPage = `<!doctype html><body><script>%s
	const go = new Go();
	WebAssembly.instantiateStreaming(fetch("empty.wasm"), go.importObject).then(({ instance }) => go.run(instance));
</script>`

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func goRuntime(t testing.TB) string {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")
}

// serveSlowly sends files at 10 Mbit/s. It gzips them, as web servers do.
func serveSlowly(t testing.TB, files map[string][]byte) (url string) {
	const perByte = 8 * time.Second / 10_000_000
	gzipped := map[string][]byte{}
	for path, data := range files {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		_, _ = io.Copy(w, bytes.NewReader(data)) // a Buffer does not fail
		must(t, w.Close())
		gzipped[path] = out.Bytes()
	}
	types := map[string]string{".html": "text/html", ".wasm": "application/wasm"}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", types[filepath.Ext(r.URL.Path)])
		w.Header().Set("Content-Encoding", "gzip")
		due := time.Now()
		for piece := range slices.Chunk(gzipped[r.URL.Path], 16<<10) {
			due = due.Add(time.Duration(len(piece)) * perByte)
			time.Sleep(time.Until(due))
			_, _ = w.Write(piece) // a browser that has hung up draws no frame
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// timeToFirstFrame reports the time of each page, and the first one's as a multiple of each other's.
func timeToFirstFrame(b *testing.B, names []string, urls ...string) {
	const wholeAt = `performance.getEntriesByName("recreo-whole")[0]?.startTime ?? 0`
	var whole []float64
	times := make([][]float64, len(urls))
	for b.Loop() {
		for i, url := range urls {
			p, tab := newBrowser(b, Laptop)
			tab.beforeLoad(noteFirstFrame)
			tab.open(url)
			p.Until("the first frame", func() bool { return eval[float64](tab, "window.firstFrame ?? 0") > 0 })
			times[i] = append(times[i], eval[float64](tab, "firstFrame"))
			if i == 0 {
				p.Until("the whole game", func() bool { return eval[float64](tab, wholeAt) > 0 })
				whole = append(whole, eval[float64](tab, wholeAt))
			}
			must(b, chromedp.Cancel(tab.ctx))
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(whole), "whole-ms")
	for i, name := range names {
		b.ReportMetric(median(times[i]), name+"-ms")
		if i > 0 {
			b.ReportMetric(median(times[0])/median(times[i]), "times-"+name)
		}
	}
}

// noteFirstFrame reads a pixel back after the first draw to the canvas itself,
// so that the time includes the graphics driver's work.
const noteFirstFrame = `
	const gl = WebGL2RenderingContext.prototype, { drawElements } = gl;
	gl.drawElements = function (...args) {
		drawElements.apply(this, args);
		if (window.firstFrame || this.getParameter(this.FRAMEBUFFER_BINDING)) return;
		this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
		window.firstFrame = performance.now();
	};`
