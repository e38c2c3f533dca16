// Package scenery is the places where Sokoban is played, and paints their backdrops.
//
// A backdrop never moves, so it costs a still screen nothing. Texts stand on all of
// it, so its colours are pale in the light theme and deep in the dark one.
package scenery

import (
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// Site is a place to play in.
type Site uint8

// The yard is for all that belongs to no pack. The packs follow in their order.
const (
	Yard Site = iota
	Playroom
	Garden
	Attic
	Workshop
	Market
	Harbour
	Classroom
	Gallery
	Warehouse
	Sites // how many there are
)

// OfPack returns the site of a built-in pack, counted from 0.
func OfPack(index int) Site { return Playroom + Site(index)%(Sites-1) }

// colors is a backdrop's paper, from the farthest layer to the nearest, and three touches of colour.
type colors struct{ sky, far, near, ground, light, warm, cool paint.Color }

var sites = [Sites]struct {
	day, night colors
	paint      func(pen)
}{
	Yard: {
		colors{0xFCDDB4FF, 0xF8CBA0FF, 0xEBAF8AFF, 0xE6BFA0FF, 0xFFF3D2FF, 0xF7C260FF, 0xA9CBD6FF},
		colors{0x2B1C26FF, 0x382430FF, 0x4A2F38FF, 0x33262BFF, 0x6B5238FF, 0x63452AFF, 0x2E4450FF}, paintYard,
	},
	Playroom: {
		colors{0xC9E7F2FF, 0xB8DDEDFF, 0x9CC9E0FF, 0xF0D3A6FF, 0xF4FBFDFF, 0xF9B09AFF, 0xA7DBA6FF},
		colors{0x17283AFF, 0x1D3246FF, 0x28425AFF, 0x382E2CFF, 0x4A566BFF, 0x6B3F3AFF, 0x2E5545FF}, paintPlayroom,
	},
	Garden: {
		colors{0xE9F3C4FF, 0xCFE7A8FF, 0x9FCF8CFF, 0xB7DC8EFF, 0xFFFDE8FF, 0xF7B39AFF, 0xF6D56AFF},
		colors{0x14241EFF, 0x193024FF, 0x25482FFF, 0x1E3822FF, 0x47573FFF, 0x69403AFF, 0x5E5626FF}, paintGarden,
	},
	Attic: {
		colors{0xE3CFE6FF, 0xD7BFDCFF, 0xC6A6CBFF, 0xDDBBA6FF, 0xFFF5DAFF, 0xF2C583FF, 0xAFC4EBFF},
		colors{0x241830FF, 0x2D1F3BFF, 0x3E2B4EFF, 0x33242CFF, 0x55527AFF, 0x5E4630FF, 0x323D66FF}, paintAttic,
	},
	Workshop: {
		colors{0xCFE3DFFF, 0xBAD4D0FF, 0x9BBCBCFF, 0xC4C4BEFF, 0xF3FAF6FF, 0xF5B971FF, 0xF2A795FF},
		colors{0x152528FF, 0x1C3135FF, 0x2A464BFF, 0x25292DFF, 0x435A5CFF, 0x684823FF, 0x683832FF}, paintWorkshop,
	},
	Market: {
		colors{0xFDEBBEFF, 0xF8D6AAFF, 0xE8B894FF, 0xE3CBB4FF, 0xFFFAEEFF, 0xF8A494FF, 0xA9D79AFF},
		colors{0x2C1A1EFF, 0x3A2426FF, 0x4D312EFF, 0x30262AFF, 0x64513FFF, 0x772F30FF, 0x33532FFF}, paintMarket,
	},
	Harbour: {
		colors{0xD5EEF8FF, 0xA5D9EAFF, 0x7DC2DEFF, 0x8CCDE4FF, 0xFBFEFFFF, 0xF9A691FF, 0xF8D884FF},
		colors{0x0F1D36FF, 0x132F4DFF, 0x1F4A6BFF, 0x153A59FF, 0x475876FF, 0x6E3838FF, 0x5F5530FF}, paintHarbour,
	},
	Classroom: {
		colors{0xF8F0C6FF, 0xEFE4B0FF, 0xDDBD88FF, 0xC5D9C0FF, 0xFFFEF4FF, 0xF6AD9BFF, 0x93C5ADFF},
		colors{0x26241AFF, 0x302D1FFF, 0x4B3F29FF, 0x1E2C28FF, 0x555747FF, 0x683C35FF, 0x1D483CFF}, paintClassroom,
	},
	Gallery: {
		colors{0xF6D3D3FF, 0xEFC2C6FF, 0xE3B866FF, 0xDDD3D8FF, 0xFFF6EEFF, 0xF6A58CFF, 0xA3C6EEFF},
		colors{0x321623FF, 0x3D1C2BFF, 0x5F4726FF, 0x27212BFF, 0x584450FF, 0x723832FF, 0x2C4168FF}, paintGallery,
	},
	Warehouse: {
		colors{0xD9DFEAFF, 0xCAD2E1FF, 0xA4B4D2FF, 0xC6C7CCFF, 0xFBF8E6FF, 0xE9BF88FF, 0xF6D45EFF},
		colors{0x191D2BFF, 0x202637FF, 0x303C5AFF, 0x27282FFF, 0x53533FFF, 0x52402CFF, 0x615220FF}, paintWarehouse,
	},
}

func (s Site) colors(dark bool) *colors {
	if dark {
		return &sites[s].night
	}
	return &sites[s].day
}

// Sky returns the site's main colour, for a small picture that has no room for the rest.
func (s Site) Sky(t *ui.Theme) paint.Color { return s.colors(t.Dark).sky }

// Draw fills the window with the site.
func (s Site) Draw(f *ui.Frame, c *paint.Canvas) {
	defer c.Restore(c.Save())
	window := f.Backdrop()
	// In a very wide window the unit grows, so that the motifs which repeat stay few.
	unit := geom.Clamp(f.Screen.H/80, f.Screen.W/240, f.Screen.W/56)
	p := newPen(c, window, unit, s.colors(f.Dark))
	c.Fill(window, p.sky)
	sites[s].paint(p)
}

// Backdrop is embedded by a scene that stands in the yard, and has nothing else under its widgets.
type Backdrop struct{}

// Draw fills the window with the yard.
func (Backdrop) Draw(f *ui.Frame, c *paint.Canvas) { Yard.Draw(f, c) }
