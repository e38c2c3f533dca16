// Package boardview draws Sokoban boards, playable or not, for the game and
// for the editor.
package boardview

import (
	"slices"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

// Board is a level, a game or a draft.
type Board interface {
	Size() (width, height int)
	At(sokoban.Cell) sokoban.Tile
}

// indoors marks, beside the things of a Tile, a cell that has a floor.
const indoors sokoban.Tile = 16

// Picture is a copy of a board that knows the room's floor from the space around it.
type Picture struct {
	Site   scenery.Site
	Outfit Outfit // of any robot

	orientation   Orientation
	width, height int // as seen
	tiles         []sokoban.Tile
	runs          int // of equal tiles along the rows: what a plan of it costs to draw
}

// NewPicture copies a board. Take a new picture after an edit.
func NewPicture(board Board) *Picture {
	p := new(Picture)
	p.width, p.height = board.Size()
	p.tiles = make([]sokoban.Tile, p.width*p.height)
	for y := range p.height {
		for x := range p.width {
			p.tiles[y*p.width+x] = board.At(sokoban.Cell{X: x, Y: y})
		}
	}
	p.layFloor()
	p.countRuns()
	return p
}

func (p *Picture) countRuns() {
	p.runs = 0
	for i := 1; i < len(p.tiles); i++ {
		if p.tiles[i] != p.tiles[i-1] {
			p.runs++
		}
	}
}

// PictureOf is NewPicture for any rows of text.
func PictureOf(rows ...string) *Picture { return NewPicture(sokoban.DraftOf(rows)) }

// Trimmed returns the rows without the empty margin that some files have.
func Trimmed(rows []string) *sokoban.Draft {
	draft := sokoban.DraftOf(rows)
	draft.Trim()
	return draft
}

// layFloor covers the robot's area. If there is no robot or it can walk out,
// it covers whatever the walls enclose.
func (p *Picture) layFloor() {
	var rim []int
	for x := range p.width {
		rim = append(rim, x, len(p.tiles)-1-x)
	}
	for y := range p.height {
		rim = append(rim, y*p.width, (y+1)*p.width-1)
	}
	outdoors := p.flood(rim...)
	var area []bool
	if robot := slices.IndexFunc(p.tiles, func(t sokoban.Tile) bool { return t.Has(sokoban.Robot) }); robot >= 0 && !outdoors[robot] {
		area = p.flood(robot)
	}
	for i, tile := range p.tiles {
		if tile != sokoban.Wall && !outdoors[i] && (area == nil || area[i] || tile != sokoban.Floor) {
			p.tiles[i] |= indoors
		}
	}
}

func (p *Picture) flood(starts ...int) []bool {
	reached := make([]bool, len(p.tiles))
	queue := make([]int32, 0, len(p.tiles))
	reach := func(i int) {
		if i >= 0 && i < len(reached) && !reached[i] && p.tiles[i] != sokoban.Wall {
			reached[i] = true
			queue = append(queue, int32(i))
		}
	}
	for _, i := range starts {
		reach(i)
	}
	for len(queue) > 0 {
		i := int(queue[0])
		queue = queue[1:]
		// A step off one side lands on the other, which is on the rim too.
		reach(i - 1)
		reach(i + 1)
		reach(i - p.width)
		reach(i + p.width)
	}
	return reached
}

// Size returns how many cells the board has across and down, as it is seen.
func (p *Picture) Size() (width, height int) { return p.width, p.height }

func (p *Picture) at(x, y int) sokoban.Tile {
	if x < 0 || y < 0 || x >= p.width || y >= p.height {
		return sokoban.Floor
	}
	return p.tiles[y*p.width+x]
}

// At returns what the picture shows in a cell.
func (p *Picture) At(c sokoban.Cell) sokoban.Tile {
	c = p.orientation.Seen(c)
	return p.at(c.X, c.Y) &^ indoors
}

func (p *Picture) index(c sokoban.Cell) int {
	c = p.orientation.Seen(c)
	return c.Y*p.width + c.X
}

// Turn shows the picture in another orientation. At, Put and Take still go by the board as written.
func (p *Picture) Turn(to Orientation) {
	old := *p
	p.orientation, p.tiles = to, make([]sokoban.Tile, len(old.tiles))
	p.width, p.height = to.symmetry.Size(to.width, to.height)
	for i := range p.tiles {
		p.tiles[i] = old.tiles[old.index(to.Written(sokoban.Cell{X: i % p.width, Y: i / p.width}))]
	}
	p.countRuns()
}

// Put adds a box or the robot to a cell of the board.
func (p *Picture) Put(c sokoban.Cell, thing sokoban.Tile) { p.tiles[p.index(c)] |= thing }

// Take removes a box or the robot from a cell of the board, so that the caller
// can draw it in motion.
func (p *Picture) Take(c sokoban.Cell, thing sokoban.Tile) { p.tiles[p.index(c)] &^= thing }
