package cli

import (
	"errors"
	"strings"
	"testing"

	boolpool "example.com/recreo/internal/boolpool/sharing"
	flip "example.com/recreo/internal/flip/sharing"
	snake "example.com/recreo/internal/snake/sharing"
	sokoban "example.com/recreo/internal/sokoban/sharing"
)

// outcome is what one command line did.
type outcome struct {
	code     ExitCode
	out, err string
	launched *Launch
}

func refuseFile([]byte) error { return errors.New("it is refused") }

var testGames = []Game{
	{Name: "flip", Rules: flip.Rules()}, {Name: "sokoban", Rules: sokoban.Rules(), FileChecks: []func([]byte) error{refuseFile}},
	{Name: "snake", Rules: snake.Rules()}, {Name: "boolpool", Rules: boolpool.Rules(), FileChecks: []func([]byte) error{refuseFile}},
}

// execute runs a command line with the given standard input.
func execute(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var out, errs strings.Builder
	var result outcome
	result.code = Run(t.Context(), args, Console{
		In: strings.NewReader(stdin), Out: &out, Err: &errs, Version: "1.2.3",
		Games: testGames,
		Open:  func(launch Launch) error { result.launched = &launch; return nil },
	})
	result.out, result.err = out.String(), errs.String()
	return result
}

func TestNoCommandOpensTheMenu(t *testing.T) {
	got := execute(t, "", "--data-dir", "saves")
	if got.code != exitOK || got.launched == nil || got.launched.Game != "" || got.launched.DataDir != "saves" {
		t.Fatalf("got %+v", got)
	}
}

func TestHelpAndVersionOpenNoWindow(t *testing.T) {
	for flag, want := range map[string]string{"--help": "Examples:", "--version": "recreo 1.2.3\n"} {
		got := execute(t, "", flag)
		if got.code != exitOK || got.launched != nil || !strings.Contains(got.out, want) {
			t.Errorf("%s: got %+v, want %q", flag, got, want)
		}
	}
}

func TestBadUsageNamesTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"chess":                                  "chess",
		"play chess":                             "must be one of",
		"sokoban check":                          "Try 'recreo sokoban check --help'",
		"--bogus":                                "Try 'recreo --help'",
		"boolpool arena greedy expert --time 0s": "--time must be at least 1ms",
		"play snake x.sok":                       "opens no files",
		"play sokoban absent.ok":                 "absent.ok",
	} {
		got := execute(t, "", strings.Fields(line)...)
		if got.code != exitUnusable || got.launched != nil || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}

func TestEveryCommandsHelpHasExamples(t *testing.T) {
	for command := range strings.SplitSeq("play,flip,flip solve,sokoban,sokoban check,sokoban convert,sokoban solve,"+
		"sokoban optimize,sokoban generate,sokoban serve,boolpool,boolpool decode,boolpool referee,boolpool bot,boolpool arena,boolpool category", ",") {
		got := execute(t, "", strings.Fields("help "+command)...)
		if _, examples, _ := strings.Cut(got.out, "Examples:"); got.code != exitOK || !strings.Contains(examples, "recreo "+command) {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}

func TestPlaySaysWhatIsWrongWithItsFileAndStillOpensIt(t *testing.T) {
	got := execute(t, "hello", "play", "sokoban", "-")
	if got.launched == nil || string(got.launched.FileData) != "hello" || !strings.Contains(got.err, "standard input: it is refused") {
		t.Errorf("got %+v", got)
	}
}

func TestABinaryFileCannotBeReadAtAll(t *testing.T) {
	for _, line := range []string{"sokoban check -", "sokoban convert - --to sok", "flip solve -", "boolpool referee -", "boolpool category -"} {
		got := execute(t, "\x89PNG\r\n\x1a\n\x00\x00", strings.Fields(line)...)
		if got.code != exitUnusable || got.out != "" || !strings.Contains(got.err, "standard input: ") {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}
