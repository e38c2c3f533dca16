package today_test

import (
	"testing"
	"time"

	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/share"
)

func TestMain(m *testing.M) { apptest.Main(m) }

// christmas is a Friday.
var christmas = time.Date(2026, time.December, 25, 10, 0, 0, 0, time.UTC)

func start(t *testing.T) *apptest.Player {
	p := apptest.New(t)
	p.SetClock(christmas)
	p.Send()
	return p
}

// withPast starts a player who has solved more on each of the last days, up to all four yesterday.
func withPast(t *testing.T) *apptest.Player {
	p := start(t)
	games := []share.Game{share.Flip, share.Sokoban, share.Snake, share.BoolPool}
	for ago := 1; ago <= len(games); ago++ {
		for i, game := range games[:len(games)+1-ago] {
			result := share.Result{Outcome: share.Outcome{Solved: true, Score: 10 * (i + 1), Stars: 3 - i%3}}
			p.App.Env().Diary.Record(share.DayOf(christmas)-share.Day(ago), game, result)
		}
	}
	p.Send()
	return p
}

func TestANewcomerSeesFourPuzzlesAndOneButton(t *testing.T) {
	p := start(t)
	p.Screen("menu")
	p.Tap("Today")
	p.Screen("today")
	p.ExpectStill("today")
	if focused := p.Focused().Name; p.Has("Share") || !p.Has("Friday 25 December · Medium") || focused != "Play" {
		t.Errorf("the focus is on %q among\n%v", focused, p)
	}
}

func TestTheCalendarOpensAnyPastDayAndNoFutureOne(t *testing.T) {
	p := withPast(t)
	p.Expect("Today", "4 days in a row")
	p.Screen("menu-streak")
	p.Tap("Today")
	p.Expect("Streak", "4 days")
	p.Expect("23 December", "3 of 4 solved")
	if p.Has("26 December") || !p.Node("Next month").Disabled {
		t.Errorf("the future is open:\n%v", p)
	}
	p.Tap("24 December")
	p.Expect("Sokoban", "20 moves · 2 stars of 3")
	p.Screen("today-done")
	p.Tap("Share")
	p.Screen("share-day")
	p.Tap("Back")
	p.Tap("Previous month")
	p.Tap("30 November")
	p.Node("30 November 2026")
	p.Expect("Flip", "Not solved yet")
	p.Tap("Go to today")
	p.Node("Friday 25 December")
}

func TestAChangedClockLosesNothing(t *testing.T) {
	p := withPast(t)
	p.Tap("Today")
	p.SetClock(christmas.AddDate(0, 0, -3))
	p.Send()
	p.Expect("Streak", "4 days")
	p.Expect("24 December", "4 of 4 solved")
	p.SetClock(christmas.AddDate(5, 0, 0))
	p.Restart()
	p.SetClock(christmas.In(time.FixedZone("Honolulu", -11*3600)))
	p.Send()
	p.Expect("Today", "4 of 4 solved · 4 days in a row")
}
