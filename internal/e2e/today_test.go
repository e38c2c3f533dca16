//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/share"
)

// The executable names a day's puzzle, the page plays it from a link, and the executable verifies what the page sends.
func TestTodayFromTheCommandLineToThePageAndBack(t *testing.T) {
	const date = "2026-12-21"
	run := func(args ...string) string {
		out, err := exec.Command(executable(t), args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, out)
		}
		return string(out)
	}
	day, err := share.ParseDay(date)
	must(t, err)
	board, err := sharing.Unpack(sharing.Rules().Daily(day, share.NoYield), nil, share.NoYield)
	must(t, err)
	presses, _ := board.Start().Solve()

	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(gamePage(t)))))
	t.Cleanup(server.Close)
	address := server.URL + "/" + filepath.Base(gamePage(t))
	p, tab := newBrowser(t, Phone)
	flipCode := strings.Fields(run("today", "--date", date))[2]
	tab.open(address + "#" + flipCode)
	p.waitForStart()
	for cell := range presses.All() {
		p.Press(fmt.Sprint("Tile ", cell.Number()))
	}
	p.Wait(platform.RoleHeading, "Solved!")
	p.Shot("won")
	p.Press("Share")
	p.Press("Copy")
	p.Until("the link to be copied", func() bool { return strings.Contains(p.Clipboard(), address+"#") })
	if got, want := run("verify", p.Clipboard()), fmt.Sprintf("flip %s: solved, presses: %d\n", date, presses.Len()); got != want {
		t.Errorf("verify prints %q, want %q", got, want)
	}

	p.Paste(p.Clipboard())
	p.Wait(platform.RoleText, fmt.Sprintf("To beat: %d presses", presses.Len()))
}
