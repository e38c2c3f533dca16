package boardview

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/sokoban/internal/scenery"
)

func TestFloor(t *testing.T) {
	for name, c := range map[string]struct{ rows, want string }{
		"the robot's area, not a hollow wall": {"#######|#@ # ##|#######", "       | ##    |       "},
		"what is enclosed, with no robot":     {"#######|#  # ##|#######", "       | ## #  |       "},
		"none where the robot can walk out":   {"#######|#@ # ##|# #####", "       |    #  |       "},
	} {
		p := PictureOf(strings.Split(c.rows, "|")...)
		for i, want := range strings.ReplaceAll(c.want, "|", "") {
			if got := p.tiles[i].Has(indoors); got != (want == '#') {
				t.Errorf("%s: cell %d has a floor: %v", name, i, got)
			}
		}
	}
}

func noise(side int) []string {
	dice, rows := rand.New(rand.NewPCG(1, 2)), make([]string, side)
	for y := range rows {
		row := make([]byte, side)
		for x := range row {
			row[x] = "## $.*"[dice.IntN(6)]
		}
		rows[y] = string(row)
	}
	return rows
}

func TestCostOfDrawingIsBoundedAtAnyZoom(t *testing.T) {
	var c paint.Canvas
	rows, theme, view := noise(sokoban.MaxSide), ui.NewTheme(false, ui.Amber), geom.Rect{W: 900, H: 760}
	picture, thumbnail := PictureOf(rows...), ThumbnailOf(rows)
	for side := float32(1); side < largestSide; side *= 1.1 {
		c.Begin(900, 760, 1)
		picture.Draw(&c, &theme, Grid{View: view, Side: side})
		if c.Quads() == 0 || c.Quads() > mostPatches {
			t.Errorf("cells of %.1f dp take %d quads", side, c.Quads())
		}
	}
	c.Begin(900, 760, 1)
	thumbnail.Draw(&c, &theme, view)
	if c.Quads() == 0 || c.Quads() > 200 {
		t.Errorf("the thumbnail takes %d quads", c.Quads())
	}
}

func TestCostOfDrawingIsBoundedInEveryOrientation(t *testing.T) {
	// Stripes are few runs along the rows, and very many across them.
	rows := make([]string, sokoban.MaxSide)
	for y := range rows {
		rows[y] = strings.Repeat("#."[y%2:][:1], sokoban.MaxSide)
	}
	var c paint.Canvas
	picture, theme := PictureOf(rows...), ui.NewTheme(false, ui.Amber)
	for symmetry := range sokoban.Symmetry(8) {
		picture.Turn(Orient(picture, symmetry))
		c.Begin(900, 760, 1)
		picture.Draw(&c, &theme, Fitted(geom.Rect{W: 900, H: 760}, picture))
		if c.Quads() == 0 || c.Quads() > mostPatches {
			t.Errorf("symmetry %d takes %d quads", symmetry, c.Quads())
		}
	}
}

func TestWheelZoomsAboutThePointer(t *testing.T) {
	var camera Camera
	f := ui.NewFrame(&ui.Context{ReducedMotion: true}, ui.Amber)
	view, board, at := geom.Rect{X: 10, Y: 20, W: 400, H: 400}, sokoban.NewDraft(50, 50), geom.Pt(110, 304)
	camera.Update(f, view, board)
	want := camera.Grid().CellAt(at)
	f.In.Pointer.Pos, f.In.Wheel.Y = at, -100
	for range 20 {
		camera.Update(f, view, board)
		if camera.Grid().CellAt(at) != want {
			t.Fatalf("the pointer is over %v, want %v", camera.Grid().CellAt(at), want)
		}
	}
	if got := camera.Grid().Side; got != largestSide {
		t.Errorf("cells are %v dp, want the limit", got)
	}
}

func TestAThumbnailKeepsTheCorridorsOfALargeLevel(t *testing.T) {
	wall, corridor := strings.Repeat("#", 50), "#"+strings.Repeat(" ", 48)+"#"
	rows := []string{wall}
	for range 20 {
		rows = append(rows, corridor, wall)
	}
	corridors := slices.DeleteFunc(ThumbnailOf(rows).patches, func(p patch) bool { return p.tile != indoors })
	if len(corridors) != 20 {
		t.Errorf("%d corridors are left of 20", len(corridors))
	}
}

func TestGoalsAndWallsStandOutFromEveryFloor(t *testing.T) {
	for site := range scenery.Sites {
		for _, dark := range []bool{false, true} {
			c := colorsOf(site, dark)
			if goal, wall := min(c.goal.Contrast(c.floor), c.goal.Contrast(c.floorMark)), c.wall.Contrast(c.floor); goal < 3 || wall < 1.5 {
				t.Errorf("site %d, dark %v: the goal has a contrast of %.2f, and the wall of %.2f", site, dark, goal, wall)
			}
		}
	}
}
