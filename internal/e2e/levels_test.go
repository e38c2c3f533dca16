//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

const hallway = "Collection: Hallway\nAuthor: Ana\n\n#####\n#@$.#\n#####\nTitle: One push\n"

// serveLevels runs the real level server on a free port of the loopback.
func serveLevels(p *Player) (url string, stop func()) {
	dir := p.TempDir()
	must(p, os.WriteFile(filepath.Join(dir, "hallway.sok"), []byte(hallway), 0o600))
	server := exec.Command(executable(p), "sokoban", "serve", dir, "--addr", "127.0.0.1:0", "--json")
	endWithTests(server)
	out, err := server.StdoutPipe()
	must(p, err)
	must(p, server.Start())
	stop = sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait() // it reports the kill
	})
	p.Cleanup(stop)
	var served struct{ URL string }
	must(p, json.NewDecoder(out).Decode(&served))
	return served.URL, stop
}

// serveBadly has a path for each way in which a server can let a player down.
func serveBadly(p *Player) (url string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/private" {
			w.Header().Set("Access-Control-Allow-Origin", "*")
		}
		switch r.URL.Path {
		case "/short":
			w.Header().Set("Content-Length", "5000")
			_, _ = io.WriteString(w, hallway)
		case "/endless":
			for more, err := bytes.Repeat([]byte(hallway), 1000), error(nil); err == nil; {
				_, err = w.Write(more)
			}
		case "/page":
			_, _ = io.WriteString(w, "<!doctype html><title>Levels</title><p>Coming soon")
		case "/silent":
			<-r.Context().Done()
		default:
			_, _ = io.WriteString(w, hallway)
		}
	}))
	p.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func download(p *Player, url string) {
	p.Helper()
	p.Tap(platform.RoleTextbox, "Address")
	p.Key("Ctrl+a")
	p.Paste(url)
	p.Until("the address", func() bool { return p.Wait(platform.RoleTextbox, "Address").Value == url })
	p.Key("Enter")
}

func TestLevelDownload(t *testing.T) {
	Play(t, func(p *Player) {
		good, stop := serveLevels(p)
		bad := serveBadly(p)
		failures := map[string]string{
			good + "missing.sok": "There is nothing at this address (HTTP 404).",
			bad + "/short":       "The download was cut short",
			bad + "/endless":     "The download is over the limit of 16 MB",
			bad + "/page":        "This is a web page",
		}
		if p.Target.Web {
			failures[bad+"/private"] = "The server does not let web pages read it."
		}
		if os.Getenv("RECREO_SOAK") == "1" { // it takes 20 seconds
			failures[bad+"/silent"] = "The server took too long"
		}
		p.Press("Sokoban")
		p.Press("Get levels")
		for url, message := range failures {
			download(p, url)
			p.Wait(platform.RoleText, message)
			p.Key("Escape")
		}

		download(p, good)
		p.Press("Hallway")
		p.Wait(platform.RoleText, "1 level added.") // so no failure had added it
		p.Shot("downloaded")
		p.Press("Done")
		stop()
		p.Press("Hallway")
		p.Wait(platform.RoleText, "The server cannot be reached.")

		p.Restart()
		p.Press("Sokoban")
		p.Press("Hallway")
		p.Press("Level 1")
		p.WaitValue(platform.RoleText, "Moves", "0")
		p.Key("ArrowRight")
		p.Hear("Solved")
	}, Desktop, Phone)
}

func TestLevelFilesAndEditor(t *testing.T) {
	Play(t, func(p *Player) {
		p.Press("Sokoban")
		p.Press("Get levels")
		p.Offer("two.txt", []byte(hallway+"\n#####\n# $.#\n#####\n"))
		p.Press("Open a file")
		p.Wait(platform.RoleText, "2 levels added.")
		p.WaitValue(platform.RoleButton, "Level 2", "Line 9: There is no robot.")
		p.Key("Escape", "Escape")

		p.Press("My rooms")
		p.Press("New room")
		board := p.Reveal(platform.RoleImage, "Board")
		cell := func(x, y float64) Point { return board.At((x+0.5)/9, (y+0.5)/9) }
		p.Drag(cell(1, 2), cell(7, 2))
		for i, brush := range []string{"Robot", "Box", "Goal"} {
			p.Press(brush)
			p.TapAt(cell(float64(2+i), 1))
		}
		p.Wait(platform.RoleText, "Ready to test.")
		p.Shot("painted")

		p.Restart()
		p.Press("Continue Sokoban")
		p.Press("Solve")
		p.Wait(platform.RoleText, "Solved in 1 move, 1 push.")
		p.Key("Escape", "Escape")
		p.WaitValue(platform.RoleButton, "Room 1", "Ready")
		p.Press("Options for Room 1")
		p.Press("Export")
		p.Press("Save as .sok")
		if text := string(p.Saved("Room 1.sok")); !strings.HasPrefix(text, "#########\n# @$.   #\n#########\n#       #\n") {
			p.Errorf("the exported room is\n%s", text)
		}
	}, Desktop, Phone)
}
