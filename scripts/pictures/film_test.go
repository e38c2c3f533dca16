//go:build pictures

package pictures

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// animate makes a GIF in which each frame holds only the pixels that differ from the last.
func animate(frames []*image.RGBA, hundredths int) *gif.GIF {
	palette := commonColors(frames)
	nearest := map[color.RGBA]uint8{}
	const unchanged = 0
	film, shown := &gif.GIF{}, image.NewPaletted(frames[0].Rect, palette)
	for _, frame := range frames {
		changes := image.NewPaletted(frame.Rect, palette)
		for i := range changes.Pix {
			c := colorAt(frame, i)
			if nearest[c] == unchanged {
				nearest[c] = uint8(1 + palette[1:].Index(c))
			}
			if shown.Pix[i] != nearest[c] {
				shown.Pix[i], changes.Pix[i] = nearest[c], nearest[c]
			}
		}
		film.Image = append(film.Image, changes)
		film.Delay = append(film.Delay, hundredths)
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	}
	return film
}

func colorAt(frame *image.RGBA, i int) color.RGBA {
	return color.RGBA{R: frame.Pix[4*i], G: frame.Pix[4*i+1], B: frame.Pix[4*i+2], A: 0xFF}
}

// commonColors returns a transparent colour and then the commonest ones. It passes over
// any that is close to one already taken, or the skies' gradients would take them all.
func commonColors(frames []*image.RGBA) color.Palette {
	const leastDistance = 9
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix)/4; i += 7 {
			counts[colorAt(frame, i)]++
		}
	}
	palette := color.Palette{color.Transparent}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) }) {
		isClose := func(taken color.Color) bool {
			t := taken.(color.RGBA)
			r, g, b := int(c.R)-int(t.R), int(c.G)-int(t.G), int(c.B)-int(t.B)
			return r*r+g*g+b*b < leastDistance*leastDistance
		}
		if len(palette) < 256 && !slices.ContainsFunc(palette[1:], isClose) {
			palette = append(palette, c)
		}
	}
	return palette
}
