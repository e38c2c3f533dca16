package share

import (
	"testing"
	"time"
	_ "time/tzdata" // A new machine may have no table of zones.
)

func TestADayIsTheDateOnTheClock(t *testing.T) {
	instant := time.Date(2026, time.December, 25, 11, 30, 0, 0, time.UTC)
	for hours, want := range map[int]string{-12: "2026-12-24", 0: "2026-12-25", 12: "2026-12-25", 14: "2026-12-26"} {
		if got := DayOf(instant.In(time.FixedZone("", hours*3600))); got.String() != want {
			t.Errorf("at UTC%+d it is %v, want %s", hours, got, want)
		}
	}
}

// São Paulo's clocks used to change at midnight, so some of its days had no 00:00.
func TestDaysOf23And25HoursFollowOneAnother(t *testing.T) {
	for _, name := range []string{"Europe/Madrid", "America/Sao_Paulo", "Australia/Lord_Howe"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		start := time.Date(2017, time.January, 1, 12, 0, 0, 0, zone)
		first := DayOf(start)
		last := first
		for now := start; now.Year() == 2017; now = now.Add(20 * time.Minute) {
			day := DayOf(now)
			if day.String() != now.Format(time.DateOnly) || day < last || day > last+1 {
				t.Fatalf("%v is %v, after %v", now, day, last)
			}
			last = day
		}
		if last-first != 364 {
			t.Errorf("%s has %d days", name, last-first+1)
		}
	}
}

func TestTheCalendar(t *testing.T) {
	day, err := ParseDay("2026-12-25")
	if err != nil || day != 9856 || day.Weekday() != 4 || (day+2).Weekday() != Sunday || (day+3).Weekday() != Monday {
		t.Errorf("got day %d, weekday %d, %v", day, day.Weekday(), err)
	}
	if next := day.MonthStart(14); next.String() != "2028-02-01" || next.MonthLength() != 29 {
		t.Errorf("got %v, of %d days", next, next.MonthLength())
	}
	if FirstDay.String() != "2000-01-01" || LastDay.String() != "9999-12-31" {
		t.Errorf("the days run from %v to %v", FirstDay, LastDay)
	}
	if got := DayOf(time.Unix(0, 0)); got != FirstDay {
		t.Errorf("a clock that has lost its time gives %v", got)
	}
	for _, text := range []string{"", "25/12/2026", "2026-02-30", "1999-12-31"} {
		if day, err := ParseDay(text); err == nil {
			t.Errorf("%q is %v", text, day)
		}
	}
}
