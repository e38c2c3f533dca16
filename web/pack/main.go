// Pack makes the game's WebAssembly build into one HTML file:
//
//	GOOS=js GOARCH=wasm go build -trimpath -ldflags='-s -w' -o dist/recreo.wasm .
//	go run ./web/pack -wasm dist/recreo.wasm -start web/start.txt -o dist/recreo.html
//
// With -site it also writes a folder for a web server, from which the game can
// be installed on a home screen.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/recreo/web/internal/page"
	"example.com/recreo/web/internal/wasm"
)

const maxPageBytes = 5_500_000

type options struct {
	wasm, out, site, icons, notices, start, trace string
	quick                                         bool
}

func main() {
	var o options
	flag.StringVar(&o.wasm, "wasm", "", "the `file` built for js/wasm")
	flag.StringVar(&o.out, "o", "dist/recreo.html", "the `file` to write")
	flag.StringVar(&o.site, "site", "", "a `folder` to write the installable site to")
	flag.StringVar(&o.icons, "icons", "assets/icon", "the `folder` with the site's icons")
	flag.StringVar(&o.notices, "notices", "", "a `file` of licence texts to carry in the page")
	flag.StringVar(&o.start, "start", "", "a `file` that lists the functions to send first, so that the game starts before the rest")
	flag.StringVar(&o.trace, "trace", "", "make each function set a bit when it runs, and write to this `file` each bit's line for -start")
	flag.BoolVar(&o.quick, "quick", false, "compress less, for trying a change")
	flag.Parse()
	if o.wasm == "" || flag.NArg() > 0 || o.trace != "" && o.start != "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := pack(o); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(o options) error {
	modules, err := readModules(o)
	if err != nil {
		return err
	}
	runtime, err := goRuntime()
	if err != nil {
		return err
	}
	payload, err := compress(modules, o.quick)
	if err != nil {
		return err
	}
	var notices []byte
	if o.notices != "" {
		notices, err = os.ReadFile(o.notices)
		if err != nil {
			return err
		}
	}
	html, err := page.Single(payload, runtime, string(notices))
	if err != nil {
		return err
	}
	if len(html) > maxPageBytes && !o.quick {
		return fmt.Errorf("the page has %d bytes, and the limit is %d", len(html), maxPageBytes)
	}
	if err := write(o.out, html); err != nil {
		return err
	}
	fmt.Printf("%s: %.2f MB\n", o.out, float64(len(html))/1e6)
	if o.site == "" {
		return nil
	}
	return writeSite(o, html)
}

func writeSite(o options, html []byte) (err error) {
	icons := map[string][]byte{}
	for _, name := range page.Icons {
		icons[name], err = os.ReadFile(filepath.Join(o.icons, name))
		if err != nil {
			return err
		}
	}
	for name, data := range page.Site(html, icons) {
		err = errors.Join(err, write(filepath.Join(o.site, name), data))
	}
	return err
}

func goRuntime() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return string(script), err
}

// compress runs xz, whose search for the shortest coding no Go library matches.
func compress(modules [][]byte, quick bool) (page.Payload, error) {
	var payload page.Payload
	var filtered []byte
	for _, module := range modules {
		filtered = append(filtered, wasm.Filter(module)...)
		payload.ModuleSizes = append(payload.ModuleSizes, len(module))
	}
	// The dictionary must reach from the second module back to the first, whose functions it repeats.
	settings := "preset=9,nice=273,dict=32MiB"
	if quick {
		settings = "preset=1,dict=32MiB"
	}
	cmd := exec.Command("xz", "--format=raw", "--lzma2="+settings, "--stdout")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(filtered), os.Stderr
	packed, err := cmd.Output()
	if err != nil {
		return page.Payload{}, fmt.Errorf("running xz, from XZ Utils: %w", err)
	}
	payload.LZMA2 = packed
	return payload, nil
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
