package cli

import (
	"strings"
	"testing"
)

func TestFlipSolve(t *testing.T) {
	for _, c := range []struct {
		args, stdin string
		code        ExitCode
		out, err    string
	}{
		{args: "110110000", out: "1\n"},
		{args: "001001111", out: "1\n"},
		{args: "110 101 011", out: "1 9\n"},
		{args: "111111111", out: "\n"},
		{args: "1100 1000 0001 0011", out: "1 16\n"},
		{args: "0000000100011100010000000", out: "13\n"},
		{args: "-", stdin: "\uFEFF110\r\n101\r\n011\r\n", out: "1 9\n"},
		{args: "-", stdin: "\xff\xfe" + strings.Join(strings.Split("110101011\n", ""), "\x00") + "\x00", out: "1 9\n"},
		{args: "110101011 --json", out: `{"board":"110101011","winnable":true,"presses":[1,9]}` + "\n"},
		{args: "000000000 --json", out: `{"board":"000000000","winnable":true,"presses":[]}` + "\n"},
		{args: "1000000000000000", code: exitFaulty, err: "cannot be won"},
		{
			args: "1000000000000000 --json", code: exitFaulty, err: "cannot be won",
			out: `{"board":"1000000000000000","winnable":false,"presses":[]}` + "\n",
		},
		{args: "1001", code: exitUnusable, err: "9, 16, 25, 36, 49, 64 or 81 digits, not 4"},
		{args: "110000 100000 000000 000000 000001 000011", out: "1 36\n"},
		{args: strings.Repeat("1", 71) + "0111111100", out: "81\n"},
		{args: "-", stdin: "1 1 0 0 0 0\r\n1 0 0 0 0 0\r\n" + strings.Repeat("0 0 0 0 0 0\r\n", 4) + "\r\n", out: "1\n"},
		{args: "1" + strings.Repeat("0", 80), code: exitFaulty, err: "cannot be won"},
		{args: strings.Repeat("100110001 ", 4), code: exitUnusable, err: "row 1 has 9 digits, but a square of 36 has 6"},
		{args: "110000/10000/0000000/000000/000001/000011", code: exitUnusable, err: "row 2 has 5 digits"},
		{args: strings.Repeat("1", 100), code: exitUnusable, err: "or 81 digits, not 100"},
		{args: "10011000x", code: exitUnusable, err: "character 9 is 'x'"},
		{args: "-", code: exitUnusable, err: "standard input: a board is a square"},
		{args: "", code: exitUnusable, err: "<board>"},
	} {
		got := execute(t, c.stdin, strings.Fields("flip solve "+c.args)...)
		if got.code != c.code || got.out != c.out || !strings.Contains(got.err, c.err) || (got.err == "") != (c.err == "") {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestFlipSolveHelpExamplesRun(t *testing.T) {
	examples := 0
	for line := range strings.Lines(execute(t, "", "flip", "solve", "--help").out) {
		if args, ok := strings.CutPrefix(strings.TrimSpace(line), "recreo "); ok {
			examples++
			if got := execute(t, "", strings.Fields(args)...); got.code != exitOK || got.out == "" {
				t.Errorf("%s: got %+v", args, got)
			}
		}
	}
	if examples == 0 {
		t.Error("the help has no examples")
	}
}
