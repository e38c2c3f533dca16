//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// builds is the folder of what this run has built. TestMain owns it.
var builds string

var (
	executable = buildOnce("RECREO_EXE", func() (string, error) {
		path := filepath.Join(builds, "recreo")
		return path, goTool(nil, "build", "-trimpath", "-o", path, ".")
	})
	buildGame = sync.OnceValues(func() (string, error) { return buildPage("recreo", ".", "-quick", "-start", "web/start.txt") })
	gamePage  = buildOnce("RECREO_PAGE", buildGame)
	gameSite  = buildOnce("RECREO_SITE", func() (string, error) {
		_, err := buildGame()
		return filepath.Join(builds, "recreo-site"), err
	})
	probePage = buildOnce("", func() (string, error) { return buildPage("probe", "./internal/e2e/testdata/probe", "-quick") })
	emptyPage = buildOnce("", func() (string, error) { return buildPage("empty", "./internal/e2e/testdata/empty") })
)

// buildOnce builds on first use, unless the variable names a finished build.
func buildOnce(variable string, build func() (string, error)) func(testing.TB) string {
	once := sync.OnceValues(build)
	return func(t testing.TB) string {
		t.Helper()
		if path := os.Getenv(variable); path != "" {
			_, err := os.Stat(path)
			must(t, err)
			return path
		}
		path, err := once()
		must(t, err)
		return path
	}
}

// buildPage also leaves the page's installable site in the folder NAME-site.
func buildPage(name, pkg string, packFlags ...string) (string, error) {
	base := filepath.Join(builds, name)
	if err := goTool([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-s -w", "-o", base+".wasm", pkg); err != nil {
		return "", err
	}
	pack := []string{"run", "./web/pack", "-wasm", base + ".wasm", "-o", base + ".html", "-site", base + "-site"}
	return base + ".html", goTool(nil, append(pack, packFlags...)...)
}

func goTool(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = filepath.Join("..", ".."), append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
