// Package boolpool holds the rules of BoolPool, a game by Martin Julio.
//
// Two copies of the game exchange only shot codes, so they must agree to the
// bit on every platform. Floating point does not promise that (compilers fuse
// operations, and sines differ), so all that decides a game is integer
// arithmetic. A change to any rounding here is a new Version of the rules.
package boolpool

import "math/bits"

// Version is the version of the rules, which table codes and transcripts carry.
const Version = 1

// Fixed is a length in 65,536ths of a table unit.
type Fixed int64

// Unit is one table unit. The standard table is 800 across.
const Unit Fixed = 1 << 16

// Float is f in table units, for drawing and printing. The rules never use it.
func (f Fixed) Float() float64 { return float64(f) / float64(Unit) }

func units(n int) Fixed { return Fixed(n) * Unit }

// Point is a place on the table, from its top left corner with y down.
type Point struct{ X, Y Fixed }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) square() int64 { return int64(p.X*p.X + p.Y*p.Y) }

// within says whether q is no further from p than distance.
func (p Point) within(distance Fixed, q Point) bool {
	return p.minus(q).square() <= int64(distance*distance)
}

// velocity is how far a person moves for each unit of the shot's reach, where
// fullSpeed stands for one. Friction slows both people by the same factor, so
// measured this way a velocity changes only at a contact.
type velocity struct{ x, y int64 }

// fullSpeed times the longest length (maxSize) leaves two bits of an int64 spare.
const fullSpeed = 1 << 30

func (v velocity) minus(w velocity) velocity { return velocity{v.x - w.x, v.y - w.y} }

func (v velocity) dot(p Point) int64 { return v.x*int64(p.X) + v.y*int64(p.Y) }

// move is where v takes p over a stretch of reach. Division rounds towards
// zero, so a shot and its mirror image stay mirror images.
func (v velocity) move(p Point, reach Fixed) Point {
	return Point{p.X + Fixed(v.x)*reach/fullSpeed, p.Y + Fixed(v.y)*reach/fullSpeed}
}

func abs[T ~int64](n T) T { return max(n, -n) }

// sqrt is the square root of n, rounded down, by Newton's method from above.
func sqrt(n int64) int64 {
	if n <= 0 {
		return 0
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// addRatio is base + a×b÷c for a positive c, worked out exactly in 128 bits and
// then rounded towards zero.
func addRatio(base, a, b, c int64) int64 {
	high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	quotient, rest := bits.Div64(high, low, uint64(c))
	sign := int64(1)
	if (a < 0) != (b < 0) {
		sign = -1
	}
	sum := base + sign*int64(quotient)
	if rest != 0 && sum*sign < 0 {
		sum += sign
	}
	return sum
}
