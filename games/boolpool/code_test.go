package boolpool

import (
	"errors"
	"strings"
	"testing"
)

func TestAll72000CodesRoundTrip(t *testing.T) {
	seen := map[string]bool{}
	for i := range 2 * Powers * Directions {
		code := Code{Shot{Power(i%Powers + 1), Direction(i/Powers%Directions + 1)}, i >= Powers*Directions}
		if got, err := ParseCode(code.String()); got != code || err != nil {
			t.Fatalf("%+v is %v, which reads as %+v, %v", code.Shot, code, got.Shot, err)
		}
		seen[code.String()] = true
	}
	if len(seen) != 72000 {
		t.Errorf("got %d codes", len(seen))
	}
}

func TestReadingACodeForgives(t *testing.T) {
	for text, want := range map[string]Code{
		"1B-3D": {Shot{13, 23}, false}, "B1-D3": {Shot{13, 23}, true}, "0Z-0X": {Shot{100, 360}, false},
		"1b3d": {Shot{13, 23}, false}, " 1 B — 3 d\r\n": {Shot{13, 23}, false}, "iB−3D": {Shot{13, 23}, false},
		"oz‑Ox": {Shot{100, 360}, false}, "\ufeff“1B–3D”.\u200e": {Shot{13, 23}, false}, "１Ｂ－３ｄ": {Shot{13, 23}, false},
		"0l-1l": {Shot{1, 201}, false},
	} {
		if got, err := ParseCode(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestAWrongCodeSaysWhy(t *testing.T) {
	for text, want := range map[string]CodeError{
		"1Q-3D": {Cause: UnknownSymbol, Symbol: 'Q'}, "1ñ-3D": {Cause: UnknownSymbol, Symbol: 'ñ'},
		"": {Cause: TooShort, Length: 4}, "1B-3": {Cause: TooShort, Length: 4}, "1B-3D-5E": {Cause: TooLong, Length: 4},
		"13-BD": {Cause: NotPairs}, "1B-33": {Cause: NotPairs}, "1B-D3": {Cause: MixedOrder}, "B1-3D": {Cause: MixedOrder},
		"1Z-3Z": {Cause: NoSuchShot}, strings.Repeat("1B", 1e5): {Cause: TooLong, Length: 4},
	} {
		_, err := ParseCode(text)
		if got, ok := errors.AsType[*CodeError](err); !ok || *got != want || got.Error() == "" {
			t.Errorf("%.20q: got %v, want %v", text, err, &want)
		}
	}
}

func allNudges() (all []Nudges) {
	all = []Nudges{{}}
	for nudge := range NudgeCount {
		var next []Nudges
		for _, n := range all {
			for n[nudge] = MuchLess; n[nudge] <= nudge.Most(); n[nudge]++ {
				next = append(next, n)
			}
		}
		all = next
	}
	return all
}

func TestEveryNudgedTableIsOfferedAndHasACode(t *testing.T) {
	all := allNudges()
	for i, nudges := range all {
		setup := Setup{Rules: nudges.Rules(), Rounds: i%50*2 + 1, Opener: Player(i / 50 % 2)}
		code, ok := setup.TableCode()
		back, _ := setup.Table.Nudges()
		if got, err := ParseTableCode(strings.ToLower(code)); !ok || err != nil || got != setup || back != nudges {
			t.Fatalf("%v is %q, which reads as %+v, %v", nudges, code, got, err)
		}
	}
	if len(all) != 1875 || (Nudges{}).Rules() != StandardRules() {
		t.Errorf("got %d tables, around %+v", len(all), Nudges{}.Rules())
	}
}

func TestSmallDiscsAndALongReachLetTheOpenerWin(t *testing.T) {
	rules := StandardRules()
	rules.Table.Person, rules.Table.Reach = 30, 3000
	if !rules.OpenerCanWin() || StandardRules().OpenerCanWin() {
		t.Error("only the first of these tables has a winning first shot")
	}
	if code, ok := (Setup{Rules: rules, Rounds: 1}).TableCode(); ok {
		t.Errorf("it has the code %s", code)
	}
}

func TestRollsVary(t *testing.T) {
	seen := map[Nudges]bool{}
	for seed := range uint64(100) {
		seen[RollNudges(seed)] = true
	}
	if len(seen) < 90 {
		t.Errorf("100 rolls gave %d tables", len(seen))
	}
}

func TestATableCodeCatchesEverySlipAndSwap(t *testing.T) {
	for seed := range uint64(12) {
		code, _ := Setup{Rules: RollNudges(seed).Rules(), Rounds: int(seed)*2 + 1}.TableCode()
		code = strings.ReplaceAll(code, "-", "")
		refuse := func(typed []byte) {
			if _, err := ParseTableCode(string(typed)); string(typed) != code && !hasCause(err, Mistyped) {
				t.Errorf("%s typed as %s: got %v", code, typed, err)
			}
		}
		for i := range code {
			for _, symbol := range []byte(symbols) {
				typed := []byte(code)
				typed[i] = symbol
				refuse(typed)
			}
			for j := range i {
				typed := []byte(code)
				typed[i], typed[j] = typed[j], typed[i]
				refuse(typed)
			}
		}
	}
}

func TestTableCodesThatAreNotOurs(t *testing.T) {
	for text, want := range map[string]CodeCause{
		"2Z0-000": NewerRules, "2Z0-000-000": NewerRules, "101-ST": TooShort, "101-ST66": TooLong, "101-SW6": UnknownSymbol,
	} {
		if _, err := ParseTableCode(text); !hasCause(err, want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestACoachedTableCodeIsAnotherCodeForTheSameMatch(t *testing.T) {
	for seed := range uint64(12) {
		setup := Setup{Rules: RollNudges(seed).Rules(), Rounds: int(seed)*2 + 1, Opener: Player(seed % 2)}
		plain, _ := setup.TableCode()
		coached, _ := setup.CoachedTableCode()
		if got, err := ParseTableCode(coached); err != nil || got != setup || !AsksForCoach(strings.ToLower(coached)) || AsksForCoach(plain) {
			t.Errorf("%s and %s: read %+v, %v", plain, coached, got, err)
		}
		if slip := "5" + plain[1:]; AsksForCoach(slip) {
			t.Errorf("%s is taken for a code", slip)
		}
	}
}
