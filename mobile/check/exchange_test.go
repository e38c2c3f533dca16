//go:build androidcheck

package check

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// picker waits for the system's picker, and returns its request code and the name that it offers.
func (p *phone) picker(action string) (request, name string) {
	p.Helper()
	words := strings.SplitN(p.waitForNote("ask "), " ", 3)
	if words[1] != "android.intent.action."+action {
		p.Fatalf("the app asked for %s, want %s", words[1], action)
	}
	return words[0], words[2]
}

// killBehindPicker is what Android does when it is short of memory.
func (p *phone) killBehindPicker(request, path string) {
	p.Helper()
	p.do("hide")
	p.kill()
	p.boot()
	p.do("launch")
	p.do("answer", request, path)
	p.do("show")
}

func TestDocuments(t *testing.T) {
	p := newPhone(t, 33)
	p.press(button, "Settings")
	p.press(button, "Export")
	request, _ := p.picker("CREATE_DOCUMENT")
	p.do("answer", request, "") // backing out leaves the button ready

	p.press(button, "Export")
	request, name := p.picker("CREATE_DOCUMENT")
	if !strings.HasPrefix(name, "recreo-backup-") {
		t.Errorf("the picker offers the name %q", name)
	}
	backup := filepath.Join(t.TempDir(), "año nuevo.json")
	p.killBehindPicker(request, backup)
	p.waitForMenu()
	p.waitFor("the backup to be written", func() bool {
		data, _ := os.ReadFile(backup)
		return len(data) > 0
	})

	p.press(button, "Settings")
	p.press(button, "Import")
	request, _ = p.picker("OPEN_DOCUMENT")
	p.do("answer", request, backup)
	p.find(heading, "Backup imported")
	p.back()

	p.press(button, "Import")
	request, _ = p.picker("OPEN_DOCUMENT")
	p.killBehindPicker(request, backup)
	p.find(heading, "Backup imported")
	p.back()

	p.do("open", backup+".gone")
	p.waitForWords("That did not work")
}

func TestClipboardAndShareSheet(t *testing.T) {
	p := newPhone(t, 36)
	for _, name := range []string{"BoolPool", "Other ways to play", "Apart", "Set up a match", "Start", "Share"} {
		p.press(button, name)
	}
	code := p.find(picture, "Table code").Value
	shared := p.waitForNote("start android.intent.action.SEND ")
	p.press(button, "Copy invitation")
	if copied := p.waitForNote("copied "); copied != shared || !strings.Contains(shared, code) {
		t.Errorf("shared %q and copied %q, want both to be an invitation to %s", shared, copied, code)
	}

	p.backToMenu()
	p.do("copy", "¡Vamos! 🎱 "+code)
	for _, name := range []string{"BoolPool", "Other ways to play", "Join a match", "Paste", "No, it is another"} { // This phone is also the host.
		p.press(button, name)
	}
	p.waitForWords("You are Cream")
}

func TestLevelFileOpensTheApp(t *testing.T) {
	p := newPhone(t, 29)
	path := filepath.Join(t.TempDir(), "mine.sok")
	p.must(os.WriteFile(path, []byte("Collection: Ático\n\n######\n#@$ .#\n######\n"), 0o600))

	restart := func(command string) {
		p.do("hide")
		p.kill()
		p.boot()
		p.do(command, path)
		p.do("show")
	}
	restart("launch-with")
	p.waitForWords("Ático")

	// Android repeats the intent to a process that it brings back, which must not open the file again.
	restart("revive-with")
	p.waitForMenu()
	p.waitFrames(20)
	if _, there := p.lookUp(heading, "Recreo"); !there {
		t.Error("the file was opened a second time")
	}
}

// The stand-in for Android's Canvas draws an emoji as a magenta bar.
func TestAndroidDrawsWhatTheGamesFontsLack(t *testing.T) {
	p := newPhone(t, 24)
	path := filepath.Join(t.TempDir(), "mine.sok")
	p.must(os.WriteFile(path, []byte("Collection: 倉庫番🎱\n\n######\n#@$ .#\n######\n"), 0o600))
	p.do("hide")
	p.kill()
	p.boot()
	p.do("launch-with", path)
	p.do("show")
	title := p.find(heading, "倉庫番🎱")
	p.waitFor("the title in the system's fonts", func() bool {
		return bytes.Contains(p.look().Pix[area(title).Min.Y*4*p.width:], bytes.Repeat([]byte{0xff, 0, 0xff, 0xff}, 40))
	})
}
