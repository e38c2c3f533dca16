package boardview

import (
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// The colours of the sprites, for when they are too small to draw.
const (
	crateColor  paint.Color = 0xEDA735FF
	placedColor paint.Color = 0x58B06AFF
	robotColor  paint.Color = 0x3F9FDBFF
)

// builds is what a site's rooms are made of.
var builds = [scenery.Sites]struct {
	wall, floor, nightFloor paint.Color
	facing                  facing
	paving                  paving
}{
	scenery.Yard:      {0xBF6F52FF, 0xEDEAE4FF, 0x45444CFF, bricks, flagstones},
	scenery.Playroom:  {0xD4765FFF, 0xFFF6DCFF, 0x4A4358FF, studs, chequers},
	scenery.Garden:    {0x44794DFF, 0xF3E3C3FF, 0x4F4538FF, leaves, gravel},
	scenery.Attic:     {0x865F96FF, 0xF5E2C8FF, 0x504039FF, timber, planks},
	scenery.Workshop:  {0x587A8AFF, 0xF4EBD9FF, 0x47464AFF, rivets, flagstones},
	scenery.Market:    {0xCC5750FF, 0xE6EBEEFF, 0x434851FF, stripes, gravel},
	scenery.Harbour:   {0x47688FFF, 0xF4E0BAFF, 0x524535FF, bricks, planks},
	scenery.Classroom: {0x96683FFF, 0xE4F0F2FF, 0x3A4A50FF, spines, chequers},
	scenery.Gallery:   {0xA04C6EFF, 0xF6F3F4FF, 0x44414FFF, panels, chequers},
	scenery.Warehouse: {0x626C84FF, 0xF1E9D6FF, 0x4A4740FF, ribs, flagstones},
}

// palette is a site's colours in one theme. A mark is the pattern on a floor or a wall.
type palette struct{ floor, floorMark, wall, wallSide, wallMark, goal paint.Color }

func goalColor(dark bool) paint.Color {
	if dark {
		return 0x9BE09EFF
	}
	return 0x2C8447FF
}

func colorsOf(site scenery.Site, dark bool) palette {
	p := palette{floor: builds[site].floor, wall: builds[site].wall, goal: goalColor(dark)}
	p.floorMark = p.floor.Mix(p.wall, 0.11)
	if dark {
		p.floor = builds[site].nightFloor
		p.floorMark = p.floor.Mix(paint.Black, 0.18)
	}
	p.wallSide, p.wallMark = p.wall.Mix(0x241820FF, 0.36), p.wall.Mix(paint.White, 0.15)
	return p
}

// flat returns the one colour that stands for a tile, or 0 out of doors.
func (p *palette) flat(tile sokoban.Tile) paint.Color {
	switch {
	case tile == sokoban.Wall:
		return p.wall
	case tile.Has(sokoban.Robot):
		return robotColor
	case tile.Has(sokoban.Box) && tile.Has(sokoban.Goal):
		return placedColor
	case tile.Has(sokoban.Box):
		return crateColor
	case tile.Has(sokoban.Goal):
		return p.floor.Mix(p.goal, 0.4)
	case tile.Has(indoors):
		return p.floor
	}
	return 0
}
