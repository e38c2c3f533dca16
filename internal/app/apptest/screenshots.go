package apptest

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/recreo/internal/kit/lang"
)

// camera runs functions inside Ebitengine's loop, where the GPU can be used.
type camera struct {
	jobs chan func()
	done chan struct{}
}

var studio *camera

// Main is a package's TestMain. For pictures, and for benchmarks where there is
// a display, it opens a window, so that the real renderer can be used.
func Main(m *testing.M) {
	flag.Parse()
	benchmarking := flag.Lookup("test.bench").Value.String() != "" && os.Getenv("DISPLAY") != ""
	if os.Getenv("RECREO_SHOTS") == "" && !benchmarking {
		os.Exit(m.Run())
	}
	studio = &camera{jobs: make(chan func()), done: make(chan struct{})}
	code := 0
	go func() {
		code = m.Run()
		close(studio.done)
	}()
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(studio, &ebiten.RunGameOptions{SingleThread: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(code)
}

func (c *camera) do(job func()) {
	finished := make(chan struct{})
	c.jobs <- func() {
		job()
		close(finished)
	}
	<-finished
}

func (c *camera) Update() error {
	select {
	case job := <-c.jobs:
		job()
		return nil
	case <-c.done:
		return ebiten.Termination
	}
}

func (*camera) Draw(*ebiten.Image) {}

func (*camera) Layout(width, height int) (int, int) { return width, height }

// Shoot returns a picture of the screen at that size, in English and the light theme. It needs RECREO_SHOTS and a display.
func (p *Player) Shoot(width, height float32) *image.RGBA {
	return p.shoot(setting{width, height, lang.English, false})
}

func (p *Player) shoot(s setting) *image.RGBA {
	p.adopt(s)
	picture := image.NewRGBA(image.Rect(0, 0, int(s.width), int(s.height)))
	studio.do(func() {
		screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		p.App.Draw(screen)
		screen.ReadPixels(picture.Pix)
		screen.Deallocate()
	})
	return picture
}

// overview is the views that share one sheet, and where each goes on it.
var overview = []struct {
	setting
	at image.Point
}{
	{setting{360, 640, "en", false}, image.Pt(0, 0)},
	{setting{1280, 800, "en", false}, image.Pt(370, 0)},
	{setting{320, 480, "eu", true}, image.Pt(0, 720)},
	{setting{844, 390, "es", true}, image.Pt(330, 810)},
	{setting{480, 320, "eu", false}, image.Pt(1180, 810)},
}

// photograph writes NAME.png, a sheet of a few views; and with RECREO_SHOTS_ALL
// set, a folder NAME with every size, theme and language.
func (p *Player) photograph(name string) {
	if os.Getenv("RECREO_SHOTS") == "" {
		return
	}
	path := filepath.Join(os.Getenv("RECREO_SHOTS"), name)
	sheet := image.NewRGBA(image.Rect(0, 0, 1660, 1200))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for _, view := range overview {
		picture := p.shoot(view.setting)
		draw.Draw(sheet, picture.Rect.Add(view.at), picture, image.Point{}, draw.Src)
	}
	p.savePNG(path+".png", sheet)
	if os.Getenv("RECREO_SHOTS_ALL") == "" {
		return
	}
	for _, size := range [][2]float32{{360, 640}, {844, 390}, {1280, 800}} {
		for _, language := range lang.All {
			for _, dark := range []bool{false, true} {
				s := setting{size[0], size[1], language, dark}
				p.savePNG(filepath.Join(path, s.String()+".png"), p.shoot(s))
			}
		}
	}
}

func (p *Player) savePNG(path string, picture image.Image) {
	var data bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = os.WriteFile(path, data.Bytes(), 0o644)
	}
	if err != nil {
		p.t.Error(err)
	}
}
