package app_test

import (
	"testing"
	"time"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/share"
)

// BenchmarkDaily makes a year of each game's puzzles. The longest wait between two
// yields is the most by which making one can hold up a frame of the page.
func BenchmarkDaily(b *testing.B) {
	const days = 365
	first, _ := share.ParseDay("2026-12-25")
	for _, game := range app.DescribeGames() {
		b.Run(string(game.ID), func(b *testing.B) {
			var slowestDay, longestStep time.Duration
			var last time.Time
			yield := func() bool {
				longestStep = max(longestStep, time.Since(last))
				last = time.Now()
				return true
			}
			for b.Loop() {
				for day := range share.Day(days) {
					start := time.Now()
					last = start
					game.Sharing.Daily(first+day, yield)
					yield()
					slowestDay = max(slowestDay, time.Since(start))
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(days*b.N), "ms/day")
			b.ReportMetric(slowestDay.Seconds()*1000, "ms-slowest-day")
			b.ReportMetric(longestStep.Seconds()*1000, "ms-longest-step")
		})
	}
}
