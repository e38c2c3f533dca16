package cli

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/recreo/games/flip"
	"example.com/recreo/internal/text/charset"
)

type flipCmd struct {
	Solve flipSolveCmd `cmd:"" help:"Print a shortest list of presses that makes all cells alike."`
}

func (flipCmd) Help() string { return "Examples:\n\n\trecreo flip solve 100110001" }

type flipSolveCmd struct {
	Board []string `arg:"" help:"A square of zeros and ones, from 3×3 to 9×9, in reading order, whole or row by row; - for standard input."`
}

// flipSolution is the line that --json prints.
type flipSolution struct {
	Board    flip.Puzzle `json:"board"`
	Winnable bool        `json:"winnable"`
	Presses  []int       `json:"presses"`
}

const maxFlipInput = 1 << 20

func (flipSolveCmd) Help() string {
	return `Cells are numbered from 1 in reading order, and the presses work in any order. A board that is already won needs none. From 4×4 up, a press turns a cross. Some 4×4, 5×5 and 9×9 boards cannot be won: the exit code is then 1.

Examples:

	recreo flip solve 100110001
	recreo flip solve 1100 1000 0001 0011
	recreo flip solve 110000/100000/000000/000000/000001/000011
	recreo flip solve 100110001 --json`
}

func (c flipSolveCmd) Run(inv *invocation) error {
	board, err := c.board(inv)
	if err != nil {
		return err
	}
	presses, winnable := board.Solve()
	solution := flipSolution{Board: board, Winnable: winnable, Presses: []int{}}
	var words []string
	for cell := range presses.All() {
		solution.Presses = append(solution.Presses, cell.Number())
		words = append(words, strconv.Itoa(cell.Number()))
	}
	if inv.json {
		err = printJSON(inv, solution)
	} else if winnable {
		_, err = fmt.Fprintln(inv.Out, strings.Join(words, " "))
	}
	if err == nil && !winnable {
		return faultf("%v cannot be won: no presses make all its cells alike", board)
	}
	return err
}

func (c flipSolveCmd) board(inv *invocation) (flip.Puzzle, error) {
	text := strings.Join(c.Board, " ")
	if text != "-" {
		return flip.ParseSquare(text)
	}
	data, err := inv.read(text, maxFlipInput)
	if err != nil {
		return flip.Puzzle{}, err
	}
	board, err := flip.ParseSquare(string(charset.UTF8(data)))
	if err != nil {
		return flip.Puzzle{}, fmt.Errorf("%s: %w", inputName(text), err)
	}
	return board, nil
}
