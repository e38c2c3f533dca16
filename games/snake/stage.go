package snake

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Stage is a designed board with a target. Get one from [NumberedStage] or [NewStage].
type Stage struct {
	Target int // apples
	Pace   int // steps a second
	// A finish within these many seconds earns three stars, or two. Any finish earns one.
	ThreeStars, TwoStars int
	// TimeLimit is the seconds after which the game is OutOfTime. No numbered stage has one, so theirs is 0.
	TimeLimit int

	growth int    // cells for each apple
	wraps  bool   // the edges are open
	stays  int    // steps for which an apple waits before it moves on, or 0 for ever
	shy    bool   // apples run from the snake
	plan   string // as in Design
}

// NumberedStage returns a stage, from 1 to StageCount. It panics for any other number.
func NumberedStage(n int) Stage { return stages[n-1] }

// Design is what [NewStage] makes a stage from. Its goals mean what they do in [Stage].
type Design struct {
	Target, Pace, ThreeStars, TwoStars, TimeLimit int

	Growth int  // cells for each apple
	Wraps  bool // the edges are open
	// Plan has a word for each row of a square, and a letter for each cell:
	//
	//	.  lawn          #  rock                 >  the head, with the tail to its left
	//	a b c …  the apples' spots, in order     1 2 3  the two ends of a portal
	//	K L M  keys      = + %  their doors      H V  hedgehogs that start right, or down
	Plan string
}

// NewStage returns a stage for [Setup.Custom], or says why the design cannot be played.
func NewStage(d Design) (*Stage, error) {
	if min(d.Target, d.Pace, d.Growth) < 1 {
		return nil, errors.New("a stage's target, pace and growth are at least 1")
	}
	if err := plan(strings.Fields(d.Plan)).check(); err != nil {
		return nil, err
	}
	return &Stage{
		Target: d.Target, Pace: d.Pace, ThreeStars: d.ThreeStars, TwoStars: d.TwoStars, TimeLimit: d.TimeLimit,
		growth: d.Growth, wraps: d.Wraps, plan: d.Plan,
	}, nil
}

// Stars rates a finish after that many steps.
func (s Stage) Stars(steps int) int {
	switch {
	case steps <= s.ThreeStars*s.Pace:
		return 3
	case steps <= s.TwoStars*s.Pace:
		return 2
	default:
		return 1
	}
}

const (
	keyLetters  = "KLM"
	doorLetters = "=+%"
	portalNames = "123"
	allLetters  = ".#>HVabcdefghijklmnopqrstuvwxyz" + keyLetters + doorLetters + portalNames
)

// plan is a stage's board, row by row.
type plan []string

func (p plan) check() error {
	if len(p) > int(Large) || slices.ContainsFunc(p, func(row string) bool { return len(row) != len(p) }) {
		return fmt.Errorf("a stage's plan is a square of up to %d cells a side", Large)
	}
	for _, letter := range strings.Join(p, "") {
		if !strings.ContainsRune(allLetters, letter) {
			return fmt.Errorf("%q means nothing in a stage's plan", letter)
		}
	}
	if heads := p.find('>'); len(heads) != 1 || heads[0].X == 0 || p[heads[0].Y][heads[0].X-1] != '.' {
		return errors.New("a stage's plan has one head, with lawn to its left")
	}
	if p.find('a') == nil {
		return errors.New("a stage's plan has a spot for the first apple")
	}
	for i := range len(keyLetters) {
		if keys := p.find(keyLetters[i]); len(keys) > 1 || keys == nil && p.find(doorLetters[i]) != nil {
			return errors.New("each kind of door has one key")
		}
	}
	for i := range len(portalNames) {
		ends := p.find(portalNames[i])
		if ends != nil && (len(ends) != 2 || !p.isInner(ends[0]) || !p.isInner(ends[1])) {
			return errors.New("a portal has two ends, which keep off the edge")
		}
	}
	return nil
}

func (p plan) isInner(c Cell) bool { return min(c.X, c.Y) > 0 && max(c.X, c.Y) < len(p)-1 }

// find returns the cells that hold a letter, in reading order.
func (p plan) find(letter byte) (cells []Cell) {
	for y, row := range p {
		for x := range len(row) {
			if row[x] == letter {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	return cells
}

// blocks covers the rocks with rectangles: each run along a row, joined to the same run in the row above.
func (p plan) blocks() (blocks []Block) {
	var runs []Block
	for _, c := range p.find('#') {
		if last := len(runs) - 1; last >= 0 && runs[last].Y == c.Y && runs[last].X+runs[last].Width == c.X {
			runs[last].Width++
		} else {
			runs = append(runs, Block{c, 1, 1})
		}
	}
	for _, run := range runs {
		above := slices.IndexFunc(blocks, func(b Block) bool { return b.X == run.X && b.Width == run.Width && b.Y+b.Height == run.Y })
		if above >= 0 {
			blocks[above].Height++
		} else {
			blocks = append(blocks, run)
		}
	}
	return blocks
}

func (g *Game) layStage(stage *Stage) {
	p := plan(strings.Fields(stage.plan))
	g.board, g.course.stage = newBoard(Size(len(p))), stage
	g.wraps, g.pace, g.target, g.growth = stage.wraps, stage.Pace, stage.Target, stage.growth
	g.addBlocks(p.blocks())
	g.addSnake(p.find('>')[0].Toward(Left), Right)
	for letter := byte('a'); letter <= 'z'; letter++ {
		g.course.spots = append(g.course.spots, p.find(letter)...)
	}
	for i := range len(portalNames) {
		if ends := p.find(portalNames[i]); ends != nil {
			g.addPortal(Portal(ends))
		}
	}
	for i := range len(keyLetters) {
		if key := p.find(keyLetters[i]); key != nil {
			g.addLock(Lock{Key: key[0], Doors: p.find(doorLetters[i])})
		}
	}
	for _, c := range p.find('H') {
		g.addHedgehog(c, Right)
	}
	for _, c := range p.find('V') {
		g.addHedgehog(c, Down)
	}
	g.placeFood()
}
