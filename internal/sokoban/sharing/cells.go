package sharing

import (
	"iter"
	"math/bits"
)

// cells is a set of the cells of a small room, with a bit for each, row by row. The last
// column and the last row are never floor, so a step off any side of the room meets a wall.
type cells uint64

const stride = 8

// steps is what a step in each direction adds to the number of a cell's bit.
var steps = [...]int{-1, -stride, 1, stride}

func cellAt(x, y int) cells {
	if x < 0 || y < 0 || x >= stride || y >= stride {
		return 0
	}
	return 1 << (y*stride + x)
}

func block(left, top, width, height int) (c cells) {
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			c |= cellAt(x, y)
		}
	}
	return c
}

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

func (c cells) first() cells { return c & -c }

// place returns the column and the row of the first cell.
func (c cells) place() (x, y int) {
	bit := bits.TrailingZeros64(uint64(c))
	return bit % stride, bit / stride
}

// each gives the cells one by one, in reading order.
func (c cells) each() iter.Seq[cells] {
	return func(yield func(cells) bool) {
		for rest := c; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

func (c cells) moved(step int) cells { return cells(bits.RotateLeft64(uint64(c), step)) }

// neighbours returns the cells that are one step from any of these.
func (c cells) neighbours() cells { return c<<1 | c>>1 | c<<stride | c>>stride }

// flood returns the free cells that can be walked to from these.
func (c cells) flood(free cells) cells {
	for {
		grown := c | c.neighbours()&free
		if grown == c {
			return c
		}
		c = grown
	}
}
