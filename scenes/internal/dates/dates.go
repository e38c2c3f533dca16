// Package dates puts days and months in the player's language.
package dates

import (
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/share"
)

var (
	months = [...]lang.Message{
		msg.DateJanuary, msg.DateFebruary, msg.DateMarch, msg.DateApril, msg.DateMay, msg.DateJune,
		msg.DateJuly, msg.DateAugust, msg.DateSeptember, msg.DateOctober, msg.DateNovember, msg.DateDecember,
	}
	weekdays = [...]lang.Message{msg.DateMonday, msg.DateTuesday, msg.DateWednesday, msg.DateThursday, msg.DateFriday, msg.DateSaturday, msg.DateSunday}
)

func format(c *ui.Context, pattern lang.Message, day share.Day) string {
	year, month, number := day.Date()
	return c.T(pattern, lang.N("year", year), lang.S("month", c.T(months[month-1])), lang.N("day", number), lang.S("weekday", c.T(weekdays[day.Weekday()])))
}

// Short is such as "25 December".
func Short(c *ui.Context, day share.Day) string { return format(c, msg.DateShort, day) }

// WithWeekday is such as "Friday 25 December".
func WithWeekday(c *ui.Context, day share.Day) string { return format(c, msg.DateWithWeekday, day) }

// WithYear is such as "25 December 2026".
func WithYear(c *ui.Context, day share.Day) string { return format(c, msg.DateWithYear, day) }

// Month is such as "December 2026".
func Month(c *ui.Context, day share.Day) string { return format(c, msg.DateMonth, day) }

// Initials is a weekday in two letters, for the head of a calendar.
func Initials(c *ui.Context, weekday share.Weekday) string {
	return c.T(initials[weekday])
}

var initials = [...]lang.Message{msg.DateMo, msg.DateTu, msg.DateWe, msg.DateTh, msg.DateFr, msg.DateSa, msg.DateSu}

// Recent is as short as it can be without doubt: "Today", "25 December" or "25 December 2025".
func Recent(c *ui.Context, day, today share.Day) string {
	year, _, _ := day.Date()
	thisYear, _, _ := today.Date()
	switch {
	case day == today:
		return c.T(msg.Today)
	case year == thisYear:
		return Short(c, day)
	}
	return WithYear(c, day)
}
