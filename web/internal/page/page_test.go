package page

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func noise(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

// decode goes bit by bit, unlike the loader, which the browser tests run.
func decode(text []byte) (data []byte) {
	value := func(c byte) int { return bytes.IndexByte([]byte(alphabet), c) }
	data = make([]byte, len(text)/2*13/8)
	for bit := range len(data) * 8 {
		pair := text[bit/13*2:]
		data[bit/8] |= byte((value(pair[0])+91*value(pair[1]))>>(bit%13)&1) << (bit % 8)
	}
	return data
}

const alphabet = "!\"#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|"

func TestEncodingKeepsEveryLength(t *testing.T) {
	for n := range 60 {
		for _, data := range [][]byte{noise(n), bytes.Repeat([]byte{0xff}, n)} {
			text := encode(nil, data)
			if len(text) != (n*8+12)/13*2 || !bytes.HasPrefix(decode(text), data) {
				t.Fatalf("%x is spelt %s", data, text)
			}
		}
	}
}

func TestSingleIsPlainTextAndHoldsThePayload(t *testing.T) {
	payload := noise(partBytes + 100)
	html, err := Single(Payload{LZMA2: payload}, "// the runtime\r\n", "Terms <of use>")
	if err != nil {
		t.Fatal(err)
	}
	if !utf8.Valid(html) || bytes.ContainsFunc(html, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		t.Error("the page is not plain UTF-8 text")
	}
	var got []byte
	for _, part := range bytes.Split(html, []byte(`<script class="part" type="text/plain">`))[1:] {
		got = append(got, decode(part[:bytes.IndexByte(part, '<')])...)
	}
	if !bytes.HasPrefix(got, payload) {
		t.Error("the payload is changed")
	}
	if !strings.Contains(string(html), "\nTerms <of use></script>") {
		t.Error("the notices are not in the page as text")
	}
	if _, err := Single(Payload{LZMA2: payload}, `"</SCRIPT>"`, ""); err == nil {
		t.Error("a script may end its own element")
	}
	if _, err := Single(Payload{LZMA2: payload}, "", "</script>"); err == nil {
		t.Error("a licence may end its own element")
	}
}

func TestEveryScriptIsPacked(t *testing.T) {
	files, _ := fs.Glob(sources, "js/*.js")
	for _, file := range files {
		if name := strings.TrimSuffix(file[len("js/"):], ".js"); name != "cover" && !slices.Contains(scripts, name) {
			t.Errorf("%s is left out", file)
		}
	}
}

func TestSiteChangesItsWorkerWithTheGame(t *testing.T) {
	var workers []string
	for _, payload := range []string{"one", "two"} {
		html, err := Single(Payload{LZMA2: []byte(payload)}, "", "")
		if err != nil {
			t.Fatal(err)
		}
		site, link := Site(html, nil), []byte(`rel="manifest"`)
		if bytes.Contains(html, link) || bytes.Count(site["index.html"], link) != 1 || !json.Valid(site["manifest.webmanifest"]) {
			t.Error("the site, and only the site, must have a manifest")
		}
		workers = append(workers, string(site["worker.js"]))
	}
	if workers[0] == workers[1] {
		t.Error("installed copies would never update")
	}
}
