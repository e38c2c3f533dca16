package share

import (
	"fmt"
	"time"
)

// Day is a date of the calendar, with no time and no zone. It counts from 1 on
// 1 January 2000, so the day after is always Day+1, however many hours either has.
// Zero is no day.
type Day int32

// The days that have puzzles.
const (
	FirstDay Day = 1
	LastDay  Day = 2_921_940 // 31 December 9999
)

const (
	secondsInDay = 24 * 60 * 60
	// unixDayZero is 31 December 1999, in days since 1970.
	unixDayZero = 10_956
)

// DayOf returns the date that a clock shows in its own zone. A clock that is set
// outside the days that have puzzles gives the nearest of them.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsInDay - unixDayZero
	return Day(min(max(days, int64(FirstDay)), int64(LastDay)))
}

// ParseDay reads a date such as 2026-12-25.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a date such as 2026-12-25", text)
	}
	if t.Before(FirstDay.midnight()) {
		return 0, fmt.Errorf("%s is before the first day with puzzles, %v", text, FirstDay)
	}
	return DayOf(t), nil
}

func (d Day) midnight() time.Time { return time.Unix((int64(d)+unixDayZero)*secondsInDay, 0).UTC() }

// Date returns the year, the month and the day of the month.
func (d Day) Date() (year int, month time.Month, day int) { return d.midnight().Date() }

func (d Day) String() string { return d.midnight().Format(time.DateOnly) }

// Weekday is a day's place in the week, which is also how hard its puzzles are.
type Weekday int

// The easiest and the hardest day.
const (
	Monday Weekday = 0
	Sunday Weekday = 6
)

// Weekday counts from Monday.
func (d Day) Weekday() Weekday { return Weekday(d.midnight().Weekday()+6) % 7 }

// MonthStart returns the first day of the month that is that many months after d's.
func (d Day) MonthStart(months int) Day {
	year, month, _ := d.Date()
	return DayOf(time.Date(year, month+time.Month(months), 1, 0, 0, 0, 0, time.UTC))
}

// MonthLength returns how many days d's month has.
func (d Day) MonthLength() int {
	year, month, _ := d.Date()
	return time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
}
