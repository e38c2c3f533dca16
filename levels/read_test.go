package levels

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
)

func mustRead(t *testing.T, data string, options Options) *Contents {
	t.Helper()
	contents, err := Read([]byte(data), options)
	if err != nil {
		t.Fatalf("%v in %.300q", err, data)
	}
	return contents
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipped takes a name, its content, the next name, and so on.
func zipped(t *testing.T, files ...string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		w, err := archive.Create(file[0])
		must(t, err)
		_, err = io.WriteString(w, file[1])
		must(t, err)
	}
	must(t, archive.Close())
	return out.String()
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := io.WriteString(w, text)
	must(t, errors.Join(err, w.Close()))
	return out.String()
}

func TestWhoDecidesTheEncoding(t *testing.T) {
	gbk, russian, declared := string(input(t, "titles-gbk.txt")), string(input(t, "titles-1251.txt")), string(input(t, "declared-8859-2.slc"))
	for _, test := range []struct {
		data            string
		options         Options
		title, encoding string
		guessed         bool
	}{
		{gbk, Options{}, "推箱子 第一关", "gbk", true},
		{russian, Options{}, "Первый склад", "windows-1251", true},
		{russian, Options{Charset: "UTF-8"}, "Первый склад", "windows-1251", true},
		{russian, Options{Charset: "nonsense"}, "Первый склад", "windows-1251", true},
		{russian, Options{Charset: "koi8-r"}, "оЕПБШИ ЯЙКЮД", "koi8-r", false},
		{russian, Options{Charset: "koi8-r", Encoding: "cp1251"}, "Первый склад", "windows-1251", false},
		{declared, Options{Charset: "latin1"}, "Łódź", "iso-8859-2", false},
		{declared, Options{Encoding: "latin1"}, "£ód¼", "windows-1252", false},
		{roomA + "Title: Ñu", Options{Encoding: "gbk"}, "Ñu", "utf-8", false},
		{gzipped(t, gbk), Options{}, "推箱子 第一关", "gbk", true},
		{"<html><meta charset=iso-8859-2><pre>" + roomA + "Title: \xA3ad</pre>", Options{}, "Ład", "iso-8859-2", false},
	} {
		file := mustRead(t, test.data, test.options).Files[0]
		if title := file.Collection.Entries[0].Title; title != test.title || file.Encoding != test.encoding || file.Guessed != test.guessed {
			t.Errorf("%s, %+v: got %s, %+v", test.title, test.options, title, file)
		}
	}
	if _, err := Read([]byte(roomA), Options{Encoding: "klingon"}); err == nil || !strings.Contains(err.Error(), "windows-1251") {
		t.Errorf("an unknown encoding gave %v", err)
	}
}

func TestAZipGivesEachOfItsCollections(t *testing.T) {
	if files := mustRead(t, string(input(t, "two-files.zip")), Options{}).Files; len(files) != 2 || files[0].Name != "set/a.txt" || files[1].Name != "set/b.sok" {
		t.Errorf("got %+v", files)
	}
	contents := mustRead(t, zipped(t,
		"set/", "", "__MACOSX/._a.sok", roomA, "skin.png", roomA,
		"readme.txt", "##########\n#        #\n##########\n", "cut.slc", "<SokobanLevels>", "inner.zip", zipped(t, "a", roomA),
		"a.sok", "Collection: One\nAuthor: Ana\n\n"+roomA, "\xF1\xEA\xEB\xE0\xE4.txt.gz", gzipped(t, roomB),
	), Options{})
	var leftOut []Cause
	for _, file := range contents.LeftOut {
		leftOut = append(leftOut, file.Why.Cause)
	}
	if len(contents.Files) != 2 || !slices.Equal(leftOut, []Cause{NoLevels, BrokenXML, BadArchive}) {
		t.Fatalf("got %+v", contents)
	}
	if e := contents.Joined().Entries; len(e) != 2 || e[0].Author != "Ana" || e[0].Notes != "From One" || e[1].Notes != "From склад" {
		t.Errorf("joined: %+v", e)
	}
}

func TestFilesThatCannotBeReadAreNamed(t *testing.T) {
	overHalf := roomA + strings.Repeat(strings.Repeat(" ", 1<<10)+"\n", MaxBytes>>11)
	levels := strings.Repeat("<Level/>", MaxLevels/2) + "<Level><L>@</L></Level>"
	slc := "<SokobanLevels>" + levels + "</SokobanLevels>"
	whole := zipped(t, "a.sok", roomA)
	for name, test := range map[string]struct {
		data string
		want Cause
	}{
		"gzip past the size":     {gzipped(t, overHalf+overHalf), FileTooLarge},
		"zip past the size":      {zipped(t, "a", overHalf, "b", overHalf), FileTooLarge},
		"zip past the levels":    {zipped(t, "a", slc, "b", slc), TooManyLevels},
		"cut zip":                {whole[:len(whole)-30], BadArchive},
		"cut gzip":               {gzipped(t, roomA)[:20], BadArchive},
		"gzip twice":             {gzipped(t, gzipped(t, roomA)), BadArchive},
		"tar":                    {gzipped(t, strings.Repeat("a", 256)+"\x00ustar\n"+roomA), BadArchive},
		"rar":                    {"Rar!\x1A\x07", BadArchive},
		"empty zip":              {zipped(t), NoLevels},
		"Word":                   {zipped(t, "[Content_Types].xml", "<Types/>"), UnsupportedDocument},
		"PDF":                    {"%PDF-1.7\n" + roomA, UnsupportedDocument},
		"page with other text":   {"<html><pre>404</pre>", WebPage},
		"banner with words":      {"##########\n# Hello! #\n##########\n", NoLevels},
		"RTF that ends in a cut": {`{\rtf1 a\'`, NoLevels},
	} {
		_, err := Parse([]byte(test.data))
		if got, ok := errors.AsType[*Error](err); !ok || got.Cause != test.want {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestUnpackingCanBeCancelled(t *testing.T) {
	data := zipped(t, "a", roomA, "b", strings.Repeat("\n", 1<<20))
	if _, err := Read([]byte(data), Options{Yield: func() bool { return false }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBoardsInOtherWrappings(t *testing.T) {
	want := summary(&Collection{Entries: []Entry{{Title: "Café 箱", Rows: rowsOf(roomB)}}})
	rtf := func(lineEnd string) string { return strings.ReplaceAll(roomB, "\n", lineEnd) }
	for name, text := range map[string]string{
		"WordPad": `{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fnil Courier New;}}` + "\r\n" + `{\*\generator Riched20}\uc1\pard\f0\fs22 ` +
			rtf("\\par\r\n") + `Title: Caf\'e9 \u31665?\par}`,
		"TextEdit":    `{\rtf1\ansi\ansicpg1252{\colortbl;\red255;}` + "\n" + `\f0\fs24 \cf0 ` + rtf("\\\n") + `Title: Caf\'e9 \uc0\u31665 }`,
		"Chinese RTF": `{\rtf1\ansi\ansicpg936 ` + rtf(`\line `) + `Title: Caf\'a8\'a6 \'cf\'e4}`,
		"web page": `<!DOCTYPE html><script>if (a<b) x = "<pre>#"</SCRIPT><h2>Caf&#233; <i>箱</i></h2><p>Hard.<PRE class=level>` +
			strings.Replace(rtf("<br>"), "$", "<b>$</b>", 1) + "</pre><p>#####",
		"full width": strings.NewReplacer("#", "＃", " ", "\u3000", "+", "＋", "$", "＄", "*", "＊").Replace(roomB) + "Title: Café 箱",
	} {
		if got := summary(mustParse(t, text)); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestOtherSymbols(t *testing.T) {
	for text, want := range map[string]string{ // the first board, or the error
		string(input(t, "other-symbols.txt")): "#######|#     #|# @$ .#|# *   #|#######",
		"XXXXXX|X@*.&X|XXXXXX":                "######|#@$.*#|######",
		"WWWWW|W@$.W|WWWWW":                   "#####|#@$.#|#####",
		"######|#P.BG#|######":                "######|#@ $.#|######",
		"######|#@$x.#|######":                "######|#@$x.#|######", // a typo stays a typo
		"WWWWW|WMoOW|WWWWW":                   "line 1: the boards use symbols that are not understood: W M o O",
		"Hi||=======|= ? ! ~=|=======":        "line 3: the boards use symbols that are not understood: = ? ! ~",
		"Board-Rows: 3|#####|#&$.#|#####":     "#####|#&$.#|#####",
	} {
		var got string
		if c, err := Parse([]byte(sketch(text))); err != nil {
			got, _, _ = strings.Cut(err.Error(), " (")
		} else {
			got = strings.Join(c.Entries[0].Rows, "|")
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
