//go:build androidcheck

package check

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

// look returns the next frame.
func (p *phone) look() *image.RGBA {
	p.Helper()
	path := filepath.Join(p.storage, "frame")
	p.do("screenshot", path)
	rows, err := os.ReadFile(path)
	p.must(err)
	frame := image.NewRGBA(image.Rect(0, 0, p.width, p.height))
	if len(rows) != len(frame.Pix) {
		p.Fatalf("the surface holds %d bytes, which is not %d×%d pixels", len(rows), p.width, p.height)
	}
	for y := range p.height {
		copy(frame.Pix[y*frame.Stride:][:frame.Stride], rows[(p.height-1-y)*frame.Stride:])
	}
	return frame
}

// keep leaves a frame in the folder screenshots, for people to look at.
func (p *phone) keep(frame image.Image, name string) {
	p.Helper()
	folder := filepath.Join(built(p.T, "APK_WORK"), "screenshots")
	p.must(os.MkdirAll(folder, 0o755))
	file, err := os.Create(filepath.Join(folder, strings.ReplaceAll(p.Name(), "/", "-")+"-"+name+".png"))
	p.must(err)
	defer file.Close()
	p.must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, frame))
}

// differing returns the share of an area in which two frames plainly differ.
func differing(a, b *image.RGBA, area image.Rectangle) float64 {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p, q := a.RGBAAt(x, y), b.RGBAAt(x, y)
			if max(apart(p.R, q.R), apart(p.G, q.G), apart(p.B, q.B)) > 32 {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

// identical reports whether two frames are the same to the last bit in an area.
func identical(a, b *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := a.PixOffset(area.Min.X, y), a.PixOffset(area.Max.X, y)
		if !bytes.Equal(a.Pix[from:to], b.Pix[from:to]) {
			return false
		}
	}
	return true
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }

func brightness(c color.Color) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }

// safeArea is the screen less the bars and the notch of standin.Phone.
func (p *phone) safeArea() image.Rectangle {
	notch := 0
	if p.api >= 28 {
		notch = 60
	}
	if p.width < p.height {
		return image.Rect(0, max(36, notch), p.width, p.height-72)
	}
	return image.Rect(notch, 36, p.width-72, p.height)
}

// inspect fails unless the game is drawn to the screen's corners, with every
// widget clear of the bars and the notch. It keeps the frame under that name.
func (p *phone) inspect(name string) *image.RGBA {
	p.Helper()
	p.settle()
	frame := p.look()
	p.keep(frame, name)
	for _, corner := range []image.Point{{0, 0}, {p.width - 1, p.height - 1}} {
		if c := frame.RGBAAt(corner.X, corner.Y); c.A != 255 || brightness(c) == 0 {
			p.Errorf("%s: nothing is drawn at %v", name, corner)
		}
	}
	for _, w := range p.widgets() {
		if !area(w).In(p.safeArea().Inset(-1)) {
			p.Errorf("%s: %s %q at %v is not within %v", name, w.Role, w.Name, area(w), p.safeArea())
		}
	}
	return frame
}
