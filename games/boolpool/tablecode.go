package boolpool

// A table code is six symbols, as in 1AB-CDE: the version of the rules, four for
// the nudges, the rounds and the opener, and a check. There are 29 symbols, and
// 29 is prime: with each place weighted by its number, the sum changes with any
// one wrong symbol and with any two swapped. Later versions must keep the first
// symbol and that sum, so that this one can tell their codes from typing mistakes.
const base = len(symbols)

// coachedVersion means "version 1 of the rules, with the coach", so no rules may take its
// number. A release without a coach says that such a code comes from a newer one.
// It is low because Spanish telephone numbers, which turn up in chats, start with 6 to 9.
const coachedVersion = 5

func weightedSum(places []int) (sum int) {
	for i, place := range places {
		sum += (i + 1) * place
	}
	return sum % base
}

// TableCode is what one player reads out for the other to get the same match.
// Only standard rules on a nudged table that may be offered have one. Like
// Nudges.Check, it is too slow for every frame.
func (s Setup) TableCode() (string, bool) { return s.tableCode(Version) }

// CoachedTableCode is TableCode for a match in which both players are to have the coach.
func (s Setup) CoachedTableCode() (string, bool) { return s.tableCode(coachedVersion) }

// AsksForCoach reports whether a text is a table code made by CoachedTableCode.
func AsksForCoach(text string) bool {
	if _, err := ParseTableCode(text); err != nil {
		return false
	}
	places, _ := readSymbols(text) // ParseTableCode has checked them
	return places[0] == coachedVersion
}

func (s Setup) tableCode(version int) (string, bool) {
	nudges, ok := s.Table.Nudges()
	if !ok || s.Rules != nudges.Rules() || s.Check() != nil || nudges.Check() != nil {
		return "", false
	}
	number := s.Rounds/2*2 + int(s.Opener)
	for _, step := range nudges {
		number = number*stepCount + int(step-MuchLess)
	}
	places := [TableCodeLength]int{version}
	for i := 4; i >= 1; i-- {
		places[i] = number % base
		number /= base
	}
	for weightedSum(places[:]) != 0 {
		places[5]++
	}
	var text []byte
	for i, place := range places {
		if i == TableCodeLength/2 {
			text = append(text, '-')
		}
		text = append(text, symbols[place])
	}
	return string(text), true
}

// ParseTableCode reads a table code as forgivingly as ParseCode reads a shot.
// The error is a *CodeError.
func ParseTableCode(text string) (Setup, error) {
	places, err := readSymbols(text)
	if err != nil {
		return Setup{}, err
	}
	valid := weightedSum(places) == 0
	if valid && len(places) >= TableCodeLength && places[0] > Version && places[0] < 10 && places[0] != coachedVersion {
		return Setup{}, &CodeError{Cause: NewerRules}
	}
	if err := checkLength(len(places), TableCodeLength); err != nil {
		return Setup{}, err
	}
	number := 0
	for _, place := range places[1:5] {
		number = number*base + place
	}
	var nudges Nudges
	for nudge := NudgeCount - 1; nudge >= 0; nudge-- {
		nudges[nudge] = MuchLess + Step(number%stepCount)
		number /= stepCount
		valid = valid && nudges[nudge] <= nudge.Most()
	}
	setup := Setup{Rules: nudges.Rules(), Rounds: number/2*2 + 1, Opener: Player(number % 2)}
	if !valid || places[0] != Version && places[0] != coachedVersion || setup.Check() != nil || nudges.Check() != nil {
		return Setup{}, &CodeError{Cause: Mistyped}
	}
	return setup, nil
}
