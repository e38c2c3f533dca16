package scenes

import (
	"time"

	"example.com/recreo/internal/kit/lang"
)

// Standing is how far the player has come in a game.
type Standing struct {
	// Stars earn the game's Looks. What was done in any earlier release counts.
	Stars int
	// Done of Total is the game's main path, such as Sokoban's campaign.
	Done, Total int
	// Summary says that in a few words, such as "12 of 72 puzzles". It is nil for a newcomer.
	Summary lang.Text
	// Resumes names what Continue would open, such as "Puzzle 13". It is nil if nothing is under way.
	Resumes lang.Text
}

// Records is a game's part of the Progress page. Any part may be empty.
type Records struct {
	Figures []Figure
	Chart   Chart
	History []Event // the latest first
}

// Figure is a record or a count.
type Figure struct{ Name, Value lang.Text }

// Chart is a row of at most MostBars bars.
type Chart struct {
	Title lang.Text
	Bars  []Bar
}

// MostBars is as many as a phone has room for.
const MostBars = 12

// Bar is one value of a Chart.
type Bar struct {
	Name  lang.Text // for screen readers
	Label lang.Text // under the bar, in at most three characters
	Value int
	Of    int // the most that it could be, or 0 if there is no such limit
}

// Event is something that the player did.
type Event struct {
	At   time.Time // zero if the save does not say
	Text lang.Text
}
