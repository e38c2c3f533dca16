// Package assets embeds the sprite atlases, sounds and icons. They are all made
// by the program in assets/generate, which `make assets` runs.
package assets

import (
	"embed"
	"image"
	"image/png"
	"sync"
)

// An atlas is a column of cells. Each holds one shape as a distance field, which
// stays sharp at any size: 128 on the outline, brighter inside.
const (
	CellSize   = 80 // pixels, margins included
	CellMargin = 8  // pixels around the art, and the distance at which the field is black
)

// Sprite is a stack of flat shapes, like pieces of cut paper, lowest first.
type Sprite struct{ Layers []Layer }

// Layer is one shape of a sprite.
type Layer struct {
	atlas *atlas
	cell  int
	// Color is 0xRRGGBBAA, or 0 for the tint that the sprite is drawn with.
	Color uint32
}

// Field returns the layer's cell of its atlas.
func (l *Layer) Field() *image.Gray {
	top := l.cell * CellSize
	return l.atlas.image().SubImage(image.Rect(0, top, CellSize, top+CellSize)).(*image.Gray)
}

//go:embed sprites/*.png
var atlasFiles embed.FS

// WindowIcon is the game's icon, as a PNG.
//
//go:embed icon/icon-64.png
var WindowIcon []byte

type atlas struct {
	name    string
	once    sync.Once
	decoded *image.Gray
}

// image panics on a missing or broken file, which only a broken build can have.
func (a *atlas) image() *image.Gray {
	a.once.Do(func() {
		file, err := atlasFiles.Open("sprites/" + a.name + ".png")
		if err != nil {
			panic(err)
		}
		defer file.Close()
		decoded, err := png.Decode(file)
		if err != nil {
			panic(err)
		}
		a.decoded = decoded.(*image.Gray)
	})
	return a.decoded
}
