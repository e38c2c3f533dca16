package sokoban

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/sokoban/hints"
	"example.com/recreo/scenes/sokoban/internal/boardview"
)

var directions = [...]sokoban.Direction{input.Up: sokoban.Up, input.Down: sokoban.Down, input.Left: sokoban.Left, input.Right: sokoban.Right}

// stepTo moves the robot one cell. A held key bumps into a wall only once.
func (b *board) stepTo(f *ui.Frame, arrow input.Action, held bool) {
	d := b.view.symmetry.Inverse().Direction(directions[arrow])
	move := sokoban.Walk(d)
	if b.pulling {
		move = sokoban.Push(d)
	}
	b.oneMove[0] = move
	if !b.move(b.oneMove[:]...) && !b.rules.Solved() && (!held || !b.animator.idle()) {
		b.animator.bump(f, d)
	}
}

// stepByKeys has to come before a screen's commands, since some layouts have Z where W stands.
func (b *board) stepByKeys(f *ui.Frame) {
	if in := f.In.Stroke; in.Heading() != input.None {
		f.In.Stroke = input.Stroke{}
		b.stepTo(f, in.Heading(), in.Repeat)
	}
}

// pressOn is what a press on the board began on.
type pressOn uint8

const (
	onNothing pressOn = iota
	onFloor           // it may become a tap or a swipe
	onBox
)

// pointer turns taps, drags and swipes on the board into moves.
type pointer struct {
	press  pressOn
	age    float32 // of the press
	swipe  input.Swipe
	swiped input.Action // the last step of this press

	box       sokoban.Cell
	reach     *sokoban.Reach // of the chosen box, or nil
	wasChosen bool           // the press is on the box that was chosen already
	lit       float32        // from 0 to 1, as its reach lights up
	over      sokoban.Cell   // under a dragging finger or the mouse

	tapped  sokoban.Cell
	refused bool
	ripple  float32 // from 1 to 0, after a tap
}

func (p *pointer) letGo() {
	p.reach = nil
	if p.press == onBox {
		p.press = onNothing
	}
}

// markTap marks a tapped cell, with a cross if the robot cannot do as asked.
func (p *pointer) markTap(f *ui.Frame, cell sokoban.Cell, done bool) {
	p.tapped, p.refused, p.ripple = cell, !done, 1
	if !done {
		f.Play(assets.SoundBump)
	}
}

func (p *pointer) update(f *ui.Frame, b *board, hint *hints.Hint) {
	in, g := f.In.Pointer, b.camera.Grid()
	cell, inside := g.CellAt(in.Pos), b.rules.Level().Inside
	if p.reach != nil && !inside(cell) {
		cell = nearestReached(g, p.reach, in.Pos)
	}
	p.age += f.Dt
	p.ripple = max(0, p.ripple-f.Dt/0.45)
	f.Advance(&p.lit, 0.25)
	p.over = cell
	if !in.Down && (!in.Hovers || f.UsingKeys()) || !g.View.Contains(in.Pos) {
		p.over = sokoban.Cell{X: -1}
	}

	switch {
	case p.reach != nil && f.ConsumeBack():
		p.letGo()
	case in.Pressed && g.View.Contains(in.Pos) && !b.rules.Solved():
		p.begin(f, b, g.CellAt(in.Pos))
	case !in.Down && !in.Released: // A second finger may have taken over.
		p.press = onNothing
	case p.press == onBox && in.Down:
		panAtEdge(f, &b.camera)
	case p.press == onBox && cell != p.box && in.Dragged, p.press == onFloor && in.Tapped() && p.reach != nil:
		p.send(f, b, cell, hint)
	case p.press == onBox && p.wasChosen:
		p.letGo()
	case p.press != onFloor:
	case in.Tapped() && inside(cell) && cell != b.rules.Robot():
		path, _ := b.rules.PathTo(cell)
		p.markTap(f, cell, b.move(path...))
	case in.Hovers && b.camera.Zoomed(): // A mouse has no second finger.
		b.camera.Pan(in.Delta)
	default:
		p.followSwipe(f, b)
	}
}

func (p *pointer) begin(f *ui.Frame, b *board, cell sokoban.Cell) {
	p.press, p.age, p.swiped, b.autoplay = onFloor, 0, input.None, false
	p.swipe.Update(f.In.Pointer, ui.Large)
	if !b.rules.At(cell).Has(sokoban.Box) || !b.rules.Level().Inside(cell) {
		return
	}
	p.press, p.wasChosen = onBox, p.reach != nil && p.box == cell
	if !p.wasChosen {
		p.box, p.reach, p.lit = cell, b.rules.Reach(cell), 0
		f.Play(assets.SoundToggle)
	}
}

// send pushes the chosen box to a cell: by the hint's way, if it leads there.
func (p *pointer) send(f *ui.Frame, b *board, cell sokoban.Cell, hint *hints.Hint) {
	moves, ok := p.reach.To(cell)
	if hint != nil && hint.Route[0] == p.box && hint.Target() == cell {
		moves = hint.Moves
	}
	if !ok && p.press == onBox {
		b.camera.Follow(boardview.Spot(p.box)) // The drag may have taken the view far from it.
	}
	p.letGo()
	p.markTap(f, cell, b.move(moves...))
}

// nearestReached forgives a finger that overshoots onto a wall: it returns the
// lit cell next to it, or else the cell under it.
func nearestReached(g boardview.Grid, reach *sokoban.Reach, finger geom.Point) sokoban.Cell {
	under := g.CellAt(finger)
	nearest, least := under, 1.25*g.Side
	for i := range 9 {
		cell := sokoban.Cell{X: under.X + i%3 - 1, Y: under.Y + i/3 - 1}
		if away := g.Rect(cell).Center().Sub(finger).Len(); away < least && reach.Has(cell) {
			nearest, least = cell, away
		}
	}
	return nearest
}

// followSwipe makes one step for a flick however long, since a push too many can
// lose the level. A finger that turns, or stays down, goes on steering.
func (p *pointer) followSwipe(f *ui.Frame, b *board) {
	const flickTime = 0.35
	distance := float32(ui.Large)
	if p.swiped != input.None {
		distance = geom.Clamp(b.camera.Grid().Side, ui.Touch, ui.Tall)
	}
	arrow := p.swipe.Update(f.In.Pointer, distance)
	if arrow != input.None && (arrow != p.swiped || p.age > flickTime) {
		if p.swiped == input.None {
			p.age = 0
		}
		b.stepTo(f, arrow, arrow == p.swiped)
		p.swiped = arrow
	}
}

// panAtEdge lets a box be dragged to a cell that is out of view.
func panAtEdge(f *ui.Frame, camera *boardview.Camera) {
	const speed = 12 // dp a second, for each dp past the margin
	if in, inner := f.In.Pointer, camera.Grid().View.Inset(ui.Large); in.Dragged {
		nearest := geom.Pt(geom.Clamp(in.Pos.X, inner.X, inner.Right()), geom.Clamp(in.Pos.Y, inner.Y, inner.Bottom()))
		camera.Pan(nearest.Sub(in.Pos).Mul(speed * f.Dt))
	}
}
