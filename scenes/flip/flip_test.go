package flip_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
)

func TestMain(m *testing.M) { apptest.Main(m) }

// letters is the letter of each kind of tile, by the words that a screen reader hears.
var letters = map[string]string{
	"Turns a cross": "o", "Turns an X": "x", "Turns three in a row": "h", "Turns three in a column": "v",
	"Turns all around it": "r", "Cannot be pressed": "p",
}

// puzzle reads the tiles as a screen reader hears them.
func puzzle(t testing.TB, p *apptest.Player) flip.Puzzle {
	t.Helper()
	if !p.Has("Board") {
		return board(t, p).Puzzle()
	}
	var width, height int
	if _, err := fmt.Sscanf(p.Node("Board").Value, "%d across and %d down", &width, &height); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for cell := range flip.Cell(width * height) {
		text.WriteString(letterOf(p, cell))
		if cell.Number()%width == 0 {
			text.WriteString("/")
		}
	}
	if strings.HasSuffix(p.Node("Board").Value, "Joined edges") {
		text.WriteString("~")
	}
	read, err := flip.ParsePuzzle(text.String())
	if err != nil {
		t.Fatalf("%v; the screen has:\n%s", err, p)
	}
	return read
}

func letterOf(p *apptest.Player, cell flip.Cell) string {
	if !p.Has(tile(cell)) || p.Node(tile(cell)).Name != tile(cell) {
		return "."
	}
	value := p.Node(tile(cell)).Value
	for words, letter := range letters {
		if strings.Contains(value, words) && strings.HasPrefix(value, "Sun") {
			return strings.ToUpper(letter)
		} else if strings.Contains(value, words) {
			return letter
		}
	}
	return "?"
}

// board reads the tiles of a classic square of up to 5×5.
func board(t testing.TB, p *apptest.Player) flip.Board {
	t.Helper()
	var digits strings.Builder
	for _, node := range p.Machine.Nodes() {
		if strings.HasPrefix(node.Name, "Tile ") {
			digits.WriteString(map[bool]string{true: "1", false: "0"}[strings.HasPrefix(node.Value, "Sun")])
		}
	}
	b, err := flip.ParseBoard(digits.String())
	if err != nil {
		t.Fatalf("%v; the screen has:\n%s", err, p)
	}
	return b
}

func tile(cell flip.Cell) string { return fmt.Sprint("Tile ", cell.Number()) }

// win taps a shortest win, and returns its length.
func win(t *testing.T, p *apptest.Player) int {
	t.Helper()
	presses, _ := puzzle(t, p).Solve()
	for cell := range presses.All() {
		p.Tap(tile(cell))
	}
	return presses.Len()
}

// idleCell returns a cell that can be pressed again and again without winning.
func idleCell(b flip.Board) flip.Cell {
	if b.Press(0).Won() {
		return 1
	}
	return 0
}

func marked(p *apptest.Player) (cells flip.Cells) {
	for cell := range flip.Cell(9) {
		if strings.HasSuffix(p.Node(tile(cell)).Value, "marked") {
			cells |= 1 << cell
		}
	}
	return cells
}

func TestHomeAndGuide(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Flip")
	p.Screen("flip-home")
	p.ExpectStill("flip-home")
	p.Tap("How to play")
	p.Screen("flip-guide")
	p.Press(input.KeyEscape, input.PadB)
	p.Node("Settings")
}

// flagged returns the tiles whose description holds the words.
func flagged(p *apptest.Player, words string) (cells []flip.Cell) {
	for _, node := range p.Machine.Nodes() {
		var number flip.Cell
		if _, err := fmt.Sscanf(node.Name, "Tile %d", &number); err == nil && strings.Contains(node.Value, words) {
			cells = append(cells, number-1)
		}
	}
	return cells
}
