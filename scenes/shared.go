package scenes

import (
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
)

// Sharing is how a game plays the puzzles of Today and of codes.
type Sharing struct {
	share.Rules
	// Score puts a score in words, such as "{count} presses".
	Score lang.Message
	// Play pushes the game's screen straight over the one on top, so that Back
	// returns there. It replaces no game under way, and leaves Continue as it is.
	Play func(*SharedPuzzle)
	// Watch pushes a replay of moves that the Rules have accepted.
	Watch func(title lang.Text, puzzle share.Puzzle, moves share.Moves)
}

// SharedPuzzle is a day's puzzle, or one from a code. The Rules have accepted it.
type SharedPuzzle struct {
	// ID is the same whenever this puzzle is opened, and names the save of its moves so far.
	ID     string
	Puzzle share.Puzzle
	// Title and Caption are for the header: the day, and the score to beat.
	Title, Caption lang.Text
	// Rival is the moves of the friend's result, or else nil. Snake races them as a ghost.
	Rival share.Moves
	// Ending, if the game sets it before Record, heads the result card in place of whether the puzzle was solved.
	Ending lang.Text
	// Cause, if the game sets it before Record, tells the result card what ended the game.
	// The card leaves it out when it has a best score or a friend's score to show.
	Cause lang.Text
	// Send offers the puzzle as a code, with no result. A day's puzzle stays that day's.
	Send func()
	// Record keeps a game that has ended. Call it at once, before any animation, so
	// that leaving loses nothing. It returns what shows the result card, on which
	// the player may ask for another try.
	Record func(moves share.Moves, helped bool) (showCard func(tryAgain func()))
}

// Describe puts a result in words, such as "12 presses, with help".
func (s *Sharing) Describe(c *ui.Context, result share.Result) string {
	words := c.T(s.Score, lang.N("count", result.Outcome.Score))
	if !result.Outcome.Solved {
		words = c.T(msg.SendUnsolved, lang.S("score", words))
	}
	if result.Helped {
		words = c.T(msg.SendHelped, lang.S("score", words))
	}
	return words
}

// GameOf returns the game that a code names.
func (env *Env) GameOf(game share.Game) *Game { return env.Game(GameID(game)) }
