// Package tiles shows a Flip puzzle, and tells which tile the player pressed.
package tiles

import (
	"example.com/recreo/assets"
	"example.com/recreo/games/flip"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/flip/internal/sky"
)

// Board is a puzzle on screen, under its sky: a button for each tile, catching up with the rules.
type Board struct {
	// Plain leaves the arrows off, as in the Challenge. Set it before Deal.
	Plain bool
	// Marked is the tiles that a hint, a lesson or the technique says to press.
	Marked flip.CellSet
	// Watched is the tiles that a hint or a lesson speaks of. They get an eye.
	Watched flip.CellSet

	puzzle   flip.Puzzle
	numbered bool // it is the classic 3×3, whose tiles the digits press
	cuts     [flip.MaxCells]cut
	motions  [flip.MaxCells]motion
	grid     grid
	sky      sky.Sky
	preview  flip.CellSet // what the tile under the finger, the mouse or the focus would turn
	pointed  flip.CellSet // the marked tile, until it has taken the focus
	wave     float32      // of a win, 1 once it has passed
	dimmed   float32
}

// Deal shows another puzzle; the tiles turn to it one after another.
func (b *Board) Deal(p flip.Puzzle) {
	if p.Width() != b.puzzle.Width() || p.Tiles() != b.puzzle.Tiles() {
		b.motions = [flip.MaxCells]motion{}
	}
	side, classic := p.Square()
	b.puzzle, b.numbered, b.wave = p, classic && side == flip.MinSide, 1
	b.ClearMarks()
	if !b.Plain {
		b.cuts = cutsOf(p)
	}
	for cell := range p.Tiles().All() {
		b.motions[cell].lag = dealTime * float32(cell) / float32(p.Width()*p.Height())
	}
}

// Press shows the puzzle as a press of that cell has left it.
func (b *Board) Press(c *ui.Context, cell flip.Cell, p flip.Puzzle) {
	b.puzzle, b.Marked = p, b.Marked.Without(cell)
	b.motions[cell].sunk = 1
	for other := range p.Tiles().Without(cell).All() {
		if m := &b.motions[other]; m.turn == 0 || m.turn == 1 {
			m.lag = rippleLag
		}
	}
	c.Sound(assets.SoundFlip, 1, 0.8+0.5*Daylight(p))
}

// Daylight is the share of a puzzle's tiles that show a sun.
func Daylight(p flip.Puzzle) float32 { return float32(p.Suns().Len()) / float32(p.Tiles().Len()) }

// Refuse shakes a tile whose press does not count.
func (b *Board) Refuse(c *ui.Context, cell flip.Cell) {
	b.motions[cell].shaking = 1
	c.Play(assets.SoundBump)
}

// Celebrate sends a wave across the tiles.
func (b *Board) Celebrate() { b.wave = 0 }

// ClearMarks empties Marked and Watched.
func (b *Board) ClearMarks() { b.Marked, b.Watched = flip.CellSet{}, flip.CellSet{} }

// Point marks one tile, and brings the focus there so that Enter presses it.
func (b *Board) Point(c *ui.Context, cell flip.Cell) {
	b.Marked = flip.SetOf(cell)
	if c.UsingKeys() {
		b.pointed = b.Marked
	}
}

// Update declares the tiles in r, and returns the one that the player pressed.
func (b *Board) Update(f *ui.Frame, r geom.Rect, locked bool) (pressed flip.Cell, ok bool) {
	p := &b.puzzle
	b.layOut(f, r)
	middle := flip.Cell((p.Height()-1)/2*p.Width() + (p.Width()-1)/2)
	for cell := range p.Tiles().All() {
		name, value := nameOf(f, cell), b.describe(f, cell)
		if locked {
			f.Describe(b.grid.cell(cell), name, value)
		} else if b.declareTile(f, cell, ui.Button{Name: name, Value: value, Default: cell >= middle && p.Kind(cell).Pressable()}) {
			pressed, ok = cell, true
		}
	}
	if digit, typed := f.In.Digit(); typed && digit > 0 && b.numbered && !locked && !f.In.Repeat {
		pressed, ok = flip.Cell(digit-1), true
	}
	if ok && !p.Kind(pressed).Pressable() {
		b.Refuse(f.Context, pressed)
		f.Announce(f.T(msg.FlipTipPins))
		ok = false
	}
	b.animate(f, locked && !p.Won())
	return pressed, ok
}

// Show is Update for a board that is only watched.
func (b *Board) Show(f *ui.Frame, r geom.Rect) {
	b.layOut(f, r)
	for cell := range b.puzzle.Tiles().All() {
		f.Describe(b.grid.cell(cell), nameOf(f, cell), b.describe(f, cell))
	}
	b.animate(f, false)
}

func (b *Board) layOut(f *ui.Frame, r geom.Rect) {
	b.grid, b.preview = fit(r, b.puzzle), flip.CellSet{}
	if !b.Plain {
		b.describeBoard(f)
	}
}

func nameOf(f *ui.Frame, cell flip.Cell) string {
	return f.T(msg.FlipTile, lang.N("number", cell.Number()))
}

// declareTile declares one tile's button, and reports whether it was pressed.
func (b *Board) declareTile(f *ui.Frame, cell flip.Cell, button ui.Button) (pressed bool) {
	r := b.grid.cell(cell)
	button.Look, button.Silent, button.Unpointed = ui.Bare, true, r.W < ui.Touch
	pressed = f.Button(r, button)
	if b.pointed.Has(cell) {
		f.FocusLast()
		b.pointed = flip.CellSet{}
	}
	aimed := f.LastHovered() || f.LastHeld()
	if pointer := f.In.Pointer; button.Unpointed && r.Contains(pointer.Pos) {
		// A finger hides a tile this small, so it may slide to the right one before it lifts.
		fromBoard := b.grid.tray.Contains(pointer.Start)
		aimed = pointer.Down && fromBoard || pointer.Hovers && !f.UsingKeys()
		pressed = pressed || pointer.Released && fromBoard
	}
	if aimed || f.LastFocused() && b.preview.Empty() {
		b.preview = b.puzzle.Turns(cell)
	}
	return pressed
}

// Draw paints the sky and the board.
func (b *Board) Draw(f *ui.Frame, c *paint.Canvas, set *Set) {
	p, g := &b.puzzle, b.grid
	b.sky.Draw(f, c, b.taken(f))
	paintTray(f, c, g, *p)
	set.paintSlivers(f, c, g, *p, b.preview)
	saved := c.Save()
	for cell := range p.Tiles().All() {
		r, m := b.place(c, cell), &b.motions[cell]
		b.cuts[cell].paint(f, c, r, set, m.turn)
		b.cuts[cell].paintPreview(c, r, m.previewed*(1-ui.Pulse(m.turn)))
		if b.numbered && r.W >= 56 {
			b.cuts[cell].paintNumber(f, c, r, cell, m.turn)
		}
		c.Restore(saved)
	}
	// Marks overhang their tiles, so they go on top of all.
	for cell := range p.Tiles().All() {
		r := b.place(c, cell)
		b.cuts[cell].paintMark(f, c, r, b.motions[cell].marked)
		if b.Watched.Has(cell) {
			paintFlag(f, c, r.At(0.16, 0.16), min(r.W*0.22, ui.Large), assets.IconEye)
		}
		c.Restore(saved)
	}
	if b.dimmed > 0 {
		c.Box(g.tray, g.pitch*0.24, trayColor(f).Alpha(0.62*b.dimmed))
		c.Cover()
	}
}

// taken is the columns of the window that the board stands in, and in portrait the controls too.
func (b *Board) taken(f *ui.Frame) geom.Rect {
	if f.Wide() {
		return b.grid.tray.Centered(b.grid.tray.W, f.Screen.H)
	}
	return b.grid.tray.Centered(f.Screen.W, 2*f.Screen.H)
}
