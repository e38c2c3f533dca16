package today

import "example.com/recreo/internal/share"

// Days is the results of every day that has any. It must not be changed.
type Days map[share.Day]Results

// counts reports whether a day is part of a streak. One puzzle is enough, and it may be solved on any later day.
func (d Days) counts(day share.Day) bool { return d[day].Solved() > 0 }

// Streak counts the days in a row up to today. A today that has not been played yet
// does not break it. Later days count too, since the clock may have been put back.
func (d Days) Streak(today share.Day) int {
	if !d.counts(today) {
		today--
	}
	return d.runAround(today)
}

func (d Days) runAround(day share.Day) int {
	if !d.counts(day) {
		return 0
	}
	first, last := day, day
	for d.counts(first - 1) {
		first--
	}
	for d.counts(last + 1) {
		last++
	}
	return int(last-first) + 1
}

// LongestStreak counts the most days in a row at any time.
func (d Days) LongestStreak() (longest int) {
	for day := range d {
		if !d.counts(day - 1) {
			longest = max(longest, d.runAround(day))
		}
	}
	return longest
}

// Latest returns the last day that has a result, or 0.
func (d Days) Latest() (latest share.Day) {
	for day := range d {
		latest = max(latest, day)
	}
	return latest
}

// Totals counts the puzzles that are solved in one game, and their stars.
func (d Days) Totals(game share.Game) (solved, stars int) {
	for _, results := range d {
		if outcome := results[game].Outcome; outcome.Solved {
			solved++
			stars += outcome.Stars
		}
	}
	return solved, stars
}
