//go:build unix

package cli

import (
	"context"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestArenaProcess is the arena of the test below, which needs a process that can be signalled.
func TestArenaProcess(t *testing.T) {
	line := os.Getenv("RECREO_TEST_ARENA")
	if line == "" {
		t.Skip("only run by TestNoBotOutlivesTheArena")
	}
	os.Exit(int(Run(context.Background(), strings.Split(line, "|"), Console{Out: os.Stdout, Err: os.Stderr, Games: testGames})))
}

// One bot holds a named pipe open, which therefore ends only when that bot does.
// The other game is a forfeit, which the arena writes about once the test allows it.
func TestNoBotOutlivesTheArena(t *testing.T) {
	const bot = `read hello
case $hello in
*you=0*) exec 3>alive; sleep 60 ;;
*) cat go ;;
esac`
	// Under nohup the arena would inherit an ignored SIGHUP. A signal that is caught here is not inherited.
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)
	for _, cause := range []string{"hang-up", "closed pipe"} {
		t.Run(cause, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			must(os.WriteFile("bot.sh", []byte(bot), 0o644))
			must(syscall.Mkfifo("alive", 0o600))
			must(syscall.Mkfifo("go", 0o600))
			self, err := os.Executable()
			must(err)
			arena := exec.Command(self, "-test.run=^TestArenaProcess$")
			arena.Env = append(os.Environ(), "RECREO_TEST_ARENA=boolpool|arena|sh bot.sh|beginner|--games=2|--jobs=2")
			progress, err := arena.StderrPipe()
			must(err)
			must(arena.Start())
			alive, err := os.Open("alive")
			must(err)
			defer alive.Close()
			if cause == "hang-up" {
				must(arena.Process.Signal(syscall.SIGHUP))
			} else {
				must(progress.Close())
				must(os.WriteFile("go", []byte("oops\n"), 0o600))
			}
			if err := arena.Wait(); err == nil {
				t.Error("the arena reported success")
			}
			_ = alive.SetReadDeadline(time.Now().Add(30 * time.Second)) // macOS has none for named pipes
			if _, err := io.ReadAll(alive); err != nil {
				t.Errorf("the bot is still running: %v", err)
			}
		})
	}
}

func TestABotCannotGiveOrdersToTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	bot := "sh -c 'printf \"\\033[2J\\342\\200\\256\\n\" >&2' '\x1b[31m\u202e'"
	got := execute(t, "", "boolpool", "arena", bot, "beginner", "--games=2", "--out=games")
	transcript, err := os.ReadFile(filepath.Join("games", "game-0001.txt"))
	if err != nil || !strings.Contains(got.err, `after writing "\x1b[2J\u202e"`) || strings.ContainsAny(got.out+got.err+string(transcript), "\x1b\u202e") {
		t.Errorf("got %q, %q and %q, %v", got.out, got.err, transcript, err)
	}
}

func TestABotThatDoesNotAnnounceHeavyIsRefusedBeforePlay(t *testing.T) {
	t.Chdir(t.TempDir())
	got := execute(t, "", "boolpool", "arena", "old=sh -c 'read hello; echo ready; cat'", "greedy", "--category=heavy")
	made, _ := os.ReadDir(".")
	if got.code != exitUnusable || !strings.Contains(got.err, `"old" cannot play heavy`) || !strings.Contains(got.err, "ready supports=heavy") || len(made) > 0 {
		t.Errorf("got %+v, and files %v", got, made)
	}
}
