//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// display is a desktop of a test's own: an Xvfb, a home folder and an environment.
type display struct {
	t       testing.TB
	name    string
	home    string
	env     []string // a later entry overrides an earlier one
	conn    *xgb.Conn
	windows map[string]bool // those that newWindow has returned, and that are still open
}

func newDisplay(t testing.TB) *display {
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1200x24")
	endWithTests(xvfb)
	out, err := xvfb.StdoutPipe()
	must(t, err)
	must(t, xvfb.Start())
	t.Cleanup(func() {
		_ = xvfb.Process.Signal(syscall.SIGTERM)
		_ = xvfb.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	d := &display{t: t, name: ":" + strings.TrimSpace(number), windows: map[string]bool{}}
	d.home = t.TempDir()
	must(t, os.Mkdir(d.path("Downloads"), 0o700))
	must(t, os.WriteFile(d.path("user-dirs.dirs"), []byte(`XDG_DOWNLOAD_DIR="$HOME/Downloads"`), 0o600))
	cache, _ := os.UserCacheDir() // Mesa keeps its shaders there
	d.env = []string{
		"DISPLAY=" + d.name, "HOME=" + d.home, "XDG_CONFIG_HOME=" + d.home, "XDG_RUNTIME_DIR=" + d.home, "XDG_CACHE_HOME=" + cache,
		"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
	}
	xgb.Logger = log.New(io.Discard, "", 0)
	d.conn, err = xgb.NewConnDisplay(d.name)
	must(t, err)
	t.Cleanup(d.conn.Close)
	return d
}

func (d *display) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = d.home
	cmd.Env = slices.Clone(d.env)
	return cmd
}

func (d *display) path(name string) string { return filepath.Join(d.home, name) }

func (d *display) xdotool(args ...any) {
	if out, err := d.command("xdotool", strings.Fields(fmt.Sprintln(args...))...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

// findWindows lists the windows in view whose titles match a pattern.
func (d *display) findWindows(title string) []string {
	out, _ := d.command("xdotool", "search", "--onlyvisible", "--name", title).Output() // it fails if there are none
	return strings.Fields(string(out))
}

// newWindow waits for such a window, other than those that it has returned before.
func (d *display) newWindow(title string) (id string) {
	if !eventually(func() bool {
		ids := slices.DeleteFunc(d.findWindows(title), func(id string) bool { return d.windows[id] })
		id = strings.Join(ids, " ")
		return len(ids) == 1
	}) {
		d.t.Fatalf("want one new window named %s, and have %q", title, id)
	}
	d.windows[id] = true
	return id
}

func (d *display) setClipboard(text string) {
	xclip := d.command("xclip", "-selection", "clipboard") // ends with the display
	xclip.Stdin = strings.NewReader(text)
	must(d.t, xclip.Run())
	if !eventually(func() bool { return d.clipboard() == text }) {
		d.t.Fatal("xclip did not take the clipboard")
	}
}

func (d *display) clipboard() string {
	text, _ := d.command("xclip", "-o", "-selection", "clipboard").Output() // fails if it is empty
	return string(text)
}

// keyFor gives a character a spare key for good, unless the layout has it. xdotool
// would lend it one for an instant, which a busy game misses.
func (d *display) keyFor(r rune) xproto.Keycode {
	symbol := xproto.Keysym(r)
	if r > 0xff {
		symbol |= 1 << 24
	}
	var spare xproto.Keycode
	for code := xproto.Setup(d.conn).MaxKeycode; code > 9; code-- {
		old, err := xproto.GetKeyboardMapping(d.conn, code, 1).Reply()
		must(d.t, err)
		if old.Keysyms[0] == symbol {
			return code
		}
		if spare == 0 && slices.Max(old.Keysyms) == 0 {
			spare = code
		}
	}
	if spare == 0 {
		d.t.Fatalf("no spare key is left for %q", r)
	}
	must(d.t, xproto.ChangeKeyboardMappingChecked(d.conn, 1, spare, 2, []xproto.Keysym{symbol, symbol}).Check())
	return spare
}

// askToClose does what a window's close button does.
func (d *display) askToClose(window uint32) {
	delete(d.windows, fmt.Sprint(window)) // the next window may get the same ID
	atom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
		must(d.t, err)
		return reply.Atom
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(window), Type: atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(atom("WM_DELETE_WINDOW")), 0, 0, 0, 0}),
	}
	must(d.t, xproto.SendEventChecked(d.conn, false, message.Window, 0, string(message.Bytes())).Check())
}

// capture returns a part of the screen, from its left edge, as a PNG.
func (d *display) capture(top, width, height int) []byte {
	root := xproto.Drawable(xproto.Setup(d.conn).DefaultScreen(d.conn).Root)
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, root, 0, int16(top), uint16(width), uint16(height), 1<<32-1).Reply()
	must(d.t, err)
	for pixel := range slices.Chunk(reply.Data, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff
	}
	var file bytes.Buffer
	must(d.t, png.Encode(&file, &image.RGBA{Pix: reply.Data, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}))
	return file.Bytes()
}
