package cli

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	goodLevel = "5#|#pb.#|5#\nTitle: A & B\nAuthor: Ana\n"
	badLevel  = "\n#####\n#@$.#\n#@  #\n#####\n"
)

func TestCheckListsEveryLevel(t *testing.T) {
	got := execute(t, goodLevel+badLevel, "sokoban", "check", "-", "--json")
	want := `{"n":1,"title":"A & B","author":"Ana","board":["#####","#@$.#","#####"],"line":1,"saved":[]}
{"n":2,"title":"","author":"","board":["#####","#@$.#","#@  #","#####"],"line":7,"error":"line 7: two robots","saved":[]}
`
	if got.code != exitFaulty || got.out != want || !strings.Contains(got.err, "standard input: level 2, line 7: two robots") {
		t.Errorf("got %+v", got)
	}
	if got := execute(t, goodLevel, "sokoban", "check", "-"); got.code != exitOK || got.err != "" || !strings.Contains(got.out, "A & B  Ana     5×3   1      ok") {
		t.Errorf("got %+v", got)
	}
}

func TestConvertThereAndBack(t *testing.T) {
	slc := execute(t, goodLevel+badLevel, "sokoban", "convert", "-", "--to", "slc")
	sok := execute(t, slc.out, "sokoban", "convert", "-", "--to", "sok")
	if !strings.Contains(slc.out, `Id="A &amp; B"`) || slc.code != exitFaulty ||
		sok.out != "#####\n#@$.#\n#####\nTitle: A & B\nAuthor: Ana\n\nBoard-Rows: 4"+badLevel {
		t.Errorf("got %+v, then %+v", slc, sok)
	}
}

func TestConvertWithJSONPrintsOneObject(t *testing.T) {
	got := execute(t, "5#|#pb.#|5#", "--json", "sokoban", "convert", "-", "--to", "sok")
	if want := `{"format":"sok","levels":1,"text":"#####\n#@$.#\n#####\n"}` + "\n"; got.out != want {
		t.Errorf("got %+v", got)
	}
}

func TestCheckListsSavedGames(t *testing.T) {
	const file = goodLevel + "\nBest\nR\nTime: 1\n\nLater\n*R\n\nBack\n[]L\n"
	want := `"saved":[{"name":"Best","moves":"R","kind":"solution","notes":"Time: 1"},` +
		`{"name":"Later","moves":"*R","kind":"snapshot"},{"name":"Back","moves":"[]L","kind":"reverse"}]`
	if got := execute(t, file, "sokoban", "check", "-", "--json"); !strings.Contains(got.out, want) {
		t.Errorf("got %+v", got)
	}
	if got := execute(t, file, "sokoban", "convert", "-", "--to", "slc"); got.code != exitOK || !strings.Contains(got.err, "(left out: 3)") {
		t.Errorf("got %+v", got)
	}
}

func TestAGuessedEncodingIsToldAndCanBeNamed(t *testing.T) {
	const file = "5#|#@$.#|5#\nTitle: Caf\xE8\n"
	if got := execute(t, file, "sokoban", "check", "-"); !strings.Contains(got.out, "Cafè") || !strings.Contains(got.err, "standard input: guessed the encoding windows-1252") {
		t.Errorf("got %+v", got)
	}
	if got := execute(t, file, "sokoban", "check", "-", "--encoding", "latin2"); !strings.Contains(got.out, "Cafč") || got.err != "" {
		t.Errorf("got %+v", got)
	}
	if got := execute(t, file, "play", "sokoban", "-", "--encoding", "latin2"); got.launched == nil || !strings.Contains(string(got.launched.FileData), "Cafč") {
		t.Errorf("got %+v", got)
	}
}

func TestAnUnknownEncodingIsBlamedOnTheFlag(t *testing.T) {
	for _, command := range []string{"sokoban solve -", "sokoban generate", "play sokoban -"} {
		got := execute(t, goodLevel, strings.Fields(command+" --encoding klingon")...)
		if got.code != exitUnusable || !strings.Contains(got.err, `--encoding: "klingon" is not a known encoding`) || !strings.Contains(got.err, "gbk") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}

func TestConvertToAFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.sok")
	execute(t, goodLevel, "sokoban", "convert", "-", "--to", "slc", "--output", path)
	inPlace := execute(t, "", "sokoban", "convert", path, "--to", "sok", "--output", path)
	refused := execute(t, "hello", "sokoban", "convert", "-", "--to", "sok", "--output", path)
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(dir)
	if string(data) != "#####\n#@$.#\n#####\nTitle: A & B\nAuthor: Ana\n" || len(files) != 1 || inPlace.code != exitOK || inPlace.out != "" || refused.code != exitUnusable {
		t.Errorf("%+v, then %+v, left %q in %v", inPlace, refused, data, files)
	}
	if got := execute(t, goodLevel, "sokoban", "convert", "-", "--to", "sok", "--output", dir); got.code != exitUnusable || !strings.Contains(got.err, "cannot write") {
		t.Errorf("got %+v", got)
	}
}

func TestUnusableLevelFiles(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for _, test := range []struct{ stdin, command, file, want string }{
		{"hello", "check", "-", "standard input: no levels found"},
		{"\n99999#", "check", "-", "standard input: line 2: the board is over the limit of 255×255"},
		{"", "check", missing, missing},
		{"", "serve", missing, missing},
		{goodLevel, "convert", "-", "--to"},
	} {
		if got := execute(t, test.stdin, "sokoban", test.command, test.file); got.code != exitUnusable || got.out != "" || !strings.Contains(got.err, test.want) {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestServeUntilStopped(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.sok"), []byte(goodLevel), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := execute(t, "", "sokoban", "serve", dir, "--write-catalogue"); got.code != exitOK || !strings.Contains(got.out, "catalogue.json") {
		t.Errorf("got %+v", got)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	message, out := io.Pipe()
	ended := make(chan ExitCode, 1)
	go func() {
		defer out.Close()
		ended <- Run(ctx, []string{"sokoban", "serve", dir, "--addr", "127.0.0.1:0", "--json"}, Console{Out: out, Err: io.Discard, Games: testGames})
	}()
	var served servedFolder
	if err := json.NewDecoder(message).Decode(&served); err != nil || served.Collections != 1 {
		t.Fatalf("%+v, %v", served, err)
	}
	response, err := http.Get(served.URL + "a.sok")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	stop()
	if code := <-ended; code != exitOK || string(body) != goodLevel {
		t.Errorf("exit %d, after serving %q", code, body)
	}
}

func TestOutputFollowsTheInputHoweverLongTheAuthor(t *testing.T) {
	file := `<SokobanLevels><LevelCollection Copyright="` + strings.Repeat("Ana ", 25_000) + `">` +
		strings.Repeat("<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>", 2000) + "</LevelCollection></SokobanLevels>"
	for _, line := range []string{"check -", "check - --json", "convert - --to sok", "convert - --to slc"} {
		if got := execute(t, file, strings.Fields("sokoban "+line)...); got.code != exitOK || len(got.out) > 3*len(file) {
			t.Errorf("%s: exit %d, and %d bytes from %d", line, got.code, len(got.out), len(file))
		}
	}
}
