package sharing

import (
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/share"
)

// Room is a level as a code carries it.
type Room struct {
	Level         *sokoban.Level
	Par           int    // in moves; only a day's level has one
	Title, Author string // optional
}

// The widths of the fields, in bits.
const (
	sideBits   = 8
	parBits    = 8
	lengthBits = 7 // of a title or an author, in bytes
)

// cellSymbols is what a cell may hold apart from the robot, the commonest first. A cell is
// written as one set bit for each symbol before its own here, and then a clear bit unless its symbol is the last.
const cellSymbols = " #.$*"

var cellTiles = map[sokoban.Tile]int{sokoban.Floor: 0, sokoban.Wall: 1, sokoban.Goal: 2, sokoban.Box: 3, sokoban.Box | sokoban.Goal: 4}

// Pack returns the room's bytes. A long title or author is cut.
func (room Room) Pack() share.Puzzle {
	var w bitWriter
	width, height := room.Level.Size()
	robot := room.Level.Robot()
	w.write(width, sideBits)
	w.write(height, sideBits)
	w.write(robot.X, bits.Len(uint(width)))
	w.write(robot.Y, bits.Len(uint(height)))
	for y := range height {
		for x := range width {
			symbol := cellTiles[room.Level.At(sokoban.Cell{X: x, Y: y})&^sokoban.Robot]
			w.write(1<<symbol-1, symbol)
			if symbol < len(cellSymbols)-1 {
				w.write(0, 1)
			}
		}
	}
	w.write(room.Par, parBits)
	writeText(&w, room.Title)
	writeText(&w, room.Author)
	return w.bytes
}

// UnpackRoom reads any bytes. The error wraps share.ErrPuzzle.
func UnpackRoom(puzzle share.Puzzle) (Room, error) {
	r := bitReader{bytes: puzzle}
	rows := readRows(&r)
	room := Room{Par: r.read(parBits)}
	room.Title = readText(&r)
	room.Author = readText(&r)
	if !r.atEnd() {
		return Room{}, fmt.Errorf("%w: its length does not fit its board", share.ErrPuzzle)
	}
	level, err := sokoban.NewLevel(rows)
	if err != nil {
		return Room{}, fmt.Errorf("%w: %w", share.ErrPuzzle, err)
	}
	room.Level = level
	return room, nil
}

// readRows leaves the robot out if it stands off the board, in a wall or on a box.
func readRows(r *bitReader) []string {
	width := r.read(sideBits)
	height := r.read(sideBits)
	robotX := r.read(bits.Len(uint(width)))
	robotY := r.read(bits.Len(uint(height)))
	rows, row := make([]string, height), make([]byte, width)
	for y := range rows {
		for x := range row {
			symbol := 0
			for symbol < len(cellSymbols)-1 && r.read(1) == 1 {
				symbol++
			}
			row[x] = cellSymbols[symbol]
			if x == robotX && y == robotY {
				row[x] = "@#+$*"[symbol]
			}
		}
		rows[y] = string(row)
	}
	return rows
}

func writeText(w *bitWriter, text string) {
	text = oneLine(text)
	text = strings.ToValidUTF8(text[:min(len(text), 1<<lengthBits-1)], "")
	w.write(len(text), lengthBits)
	for _, b := range []byte(text) {
		w.write(int(b), 8)
	}
}

func readText(r *bitReader) string {
	text := make([]byte, r.read(lengthBits))
	for i := range text {
		text[i] = byte(r.read(8))
	}
	return oneLine(string(text))
}

// oneLine turns each run of spaces, control characters and broken bytes into one space.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r == utf8.RuneError || unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
