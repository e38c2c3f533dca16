package flip_test

import (
	"fmt"

	"example.com/recreo/games/flip"
)

func ExampleBoard_Solve() {
	board, err := flip.ParseBoard("110 101 011")
	if err != nil {
		fmt.Println(err)
		return
	}
	presses, _ := board.Solve()
	for cell := range presses.All() {
		fmt.Println("press", cell.Number())
		board = board.Press(cell)
	}
	fmt.Println("won:", board.Won())
	// Output:
	// press 1
	// press 9
	// won: true
}

func ExampleGame() {
	board, _ := flip.ParseBoard("110 110 000")
	game := flip.NewGame(board)
	game.Press(8)
	game.Undo()
	game.Press(0)
	fmt.Println(game.Board(), game.Stars(), "stars")
	// Output: 000000000 3 stars
}

func ExampleAttempt() {
	puzzle, err := flip.ParsePuzzle("oOo/OOO/.P.")
	if err != nil {
		fmt.Println(err)
		return
	}
	attempt := flip.NewAttempt(puzzle)
	hint, _ := attempt.Hint()
	attempt.Press(hint.Press)
	fmt.Println(attempt.Current(), attempt.Presses(), attempt.Stars(), "stars")
	// Output: ooo/ooo/.p. [4] 3 stars
}
