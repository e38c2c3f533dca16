// Package page holds the web page's sources and puts them together. The
// scripts in js/ are the browser's half of internal/kit/platform.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

//go:embed page.html page.css js site
var sources embed.FS

// scripts share one scope, in this order.
var scripts = []string{
	"lzma", "filter", "payload", "runtime", "loader", "events", "pointer", "keys", "field", "mirror", "device", "history", "audio", "storage", "network", "files", "fonts", "main",
}

// layout is all of the file but its script, its payload and its licences. The script gets a
// copy, from which it can write the file out again.
type layout struct {
	BeforeScript   string   `json:"beforeScript"`
	AfterScript    string   `json:"afterScript"`
	BeforePart     string   `json:"beforePart"`
	AfterPart      string   `json:"afterPart"`
	BeforeLicences string   `json:"beforeLicences"`
	AfterLicences  string   `json:"afterLicences"`
	Size           int      `json:"size"` // of the payload
	ModuleSizes    []int    `json:"moduleSizes"`
	Sums           []uint32 `json:"sums"` // of each part
}

const siteMark = "<!--site-->\n"

// Single returns the whole game as one file. The runtime is the wasm_exec.js
// of the Go that built the WebAssembly. The notices are the licences that must
// travel with a copy.
func Single(game Payload, runtime, notices string) ([]byte, error) {
	l := layout{
		BeforeScript: strings.NewReplacer("/*style*/", source("page.css"), "/*cover*/", source("js/cover.js")).
			Replace(source("page.html")) + "<script>",
		AfterScript:    "</script>\n",
		BeforePart:     `<script class="part" type="text/plain">`,
		AfterPart:      "</script><script>recreo.loadPart()</script>\n",
		BeforeLicences: `<script id="licences" type="text/plain">`,
		AfterLicences:  "</script>\n</body>\n</html>\n",
		Size:           len(game.LZMA2),
		ModuleSizes:    game.ModuleSizes,
	}
	parts := slices.Collect(slices.Chunk(game.LZMA2, partBytes))
	for _, part := range parts {
		l.Sums = append(l.Sums, checksum(part))
	}
	packed, err := json.Marshal(l) // which escapes every "<"
	if err != nil {
		return nil, err
	}
	// js/runtime.js gives the runtime a setTimeout of its own.
	script := "\n(() => {\nfunction defineGo(setTimeout) {\n" + unixLines(runtime) + "}\n\nconst packed = " + string(packed) + ";\n"
	for _, name := range scripts {
		script += "\n" + source("js/"+name+".js")
	}
	script += "})();\n"
	if lower := strings.ToLower(script + notices); strings.Contains(lower, "</script") || strings.Contains(lower, "<!--") {
		return nil, errors.New("a script or a licence holds </script or <!--, which would end its element")
	}

	html := []byte(l.BeforeScript + script + l.AfterScript)
	for _, part := range parts {
		html = append(encode(append(html, l.BeforePart...), part), l.AfterPart...)
	}
	return append(html, l.BeforeLicences+"\n"+unixLines(notices)+l.AfterLicences...), nil
}

// Icons names the files that Site needs.
var Icons = []string{"icon-192.png", "icon-512.png"}

// Site returns, by name, the files that make a served copy of a single file
// installable and able to work offline.
func Site(single []byte, icons map[string][]byte) map[string][]byte {
	files := map[string][]byte{
		"index.html":           []byte(strings.Replace(string(single), siteMark, source("site/head.html"), 1)),
		"manifest.webmanifest": []byte(source("site/manifest.webmanifest")),
	}
	build := sha256.New()
	build.Write(files["index.html"])
	build.Write(files["manifest.webmanifest"])
	for _, name := range Icons {
		files[name] = icons[name]
		build.Write(icons[name])
	}
	files["worker.js"] = []byte(strings.Replace(source("site/worker.js"), "/*build*/", fmt.Sprintf("%.8x", build.Sum(nil)), 1))
	return files
}

func source(name string) string {
	data, err := sources.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return unixLines(string(data))
}

// unixLines does what a browser would, so that a Windows checkout packs the
// same file, and the page's copy of itself is exact.
func unixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }
