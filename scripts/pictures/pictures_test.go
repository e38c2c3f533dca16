//go:build pictures

// Package pictures plays the game to take the manual's pictures: run make pictures.
// It is a test because apptest, which does the playing, needs one.
package pictures

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/flip/sharing"
	"example.com/recreo/internal/share"
)

func TestMain(m *testing.M) { apptest.Main(m) }

var wednesday = time.Date(2026, time.December, 23, 10, 0, 0, 0, time.UTC)

func start(t *testing.T, route ...string) *apptest.Player {
	p := apptest.New(t)
	p.SetClock(wednesday)
	for _, name := range route {
		p.Await(name)
		p.Tap(name)
		p.Settle()
	}
	p.Until("the puzzle to be made", func() bool { return len(route) < 2 || !p.Has("Streak") })
	p.Wait(1)
	return p
}

func save(t *testing.T, name string, encode func(*bytes.Buffer) error) {
	var data bytes.Buffer
	if err := encode(&data); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(os.Getenv("RECREO_SHOTS"), name), data.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestPhones(t *testing.T) {
	const width, height, gap = 360, 640, 12
	routes := [][]string{nil, {"Today", "Flip"}, {"Today", "Sokoban"}, {"Today", "Snake"}, {"Today", "BoolPool"}}
	sheet := image.NewRGBA(image.Rect(0, 0, len(routes)*(width+gap)-gap, height))
	for i, route := range routes {
		phone := start(t, route...).Shoot(width, height)
		draw.Draw(sheet, phone.Rect.Add(image.Pt(i*(width+gap), 0)), phone, image.Point{}, draw.Src)
	}
	save(t, "phones.png", func(to *bytes.Buffer) error { return png.Encode(to, sheet) })
}

func TestToday(t *testing.T) {
	const width, height, hundredths = 840, 520, 8
	p := start(t)
	p.Resize(width, height)
	var frames []*image.RGBA
	film := func(seconds float32) {
		for range int(seconds * 100 / hundredths) {
			p.Wait(hundredths / 100.0)
			frames = append(frames, p.Shoot(width, height))
		}
	}
	board, err := sharing.Unpack(sharing.Rules().Daily(share.DayOf(wednesday), share.NoYield), nil, share.NoYield)
	if err != nil {
		t.Fatal(err)
	}
	presses, _ := board.Start().Solve()

	film(1.2)
	p.Tap("Today")
	film(1.2)
	p.Tap("Play")
	p.Await("Presses")
	film(0.8)
	for cell := range presses.All() {
		p.Tap(fmt.Sprint("Tile ", cell.Number()))
		film(0.5)
	}
	film(3.2)
	p.Tap("Share")
	film(2.4)
	save(t, "today.gif", func(to *bytes.Buffer) error { return gif.EncodeAll(to, animate(frames, hundredths)) })
}
