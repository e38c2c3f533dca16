package share

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/recreo/internal/text/chatcode"
)

func write(t testing.TB, code Code) string {
	t.Helper()
	word, err := code.Write()
	if err != nil {
		t.Fatal(err)
	}
	return word
}

var wholeDay = Code{
	{Game: Flip, Day: 9856, Result: &Result{Moves: Moves{1, 2, 3}, Outcome: Outcome{Solved: true, Score: 3}}},
	{Game: Snake, Day: 9856, Result: &Result{Moves: Moves{9}, Helped: true, Outcome: Outcome{Score: 300}}},
}

// Players keep codes in their chats, so these must be read for ever.
func TestCodesOfVersion1(t *testing.T) {
	for word, want := range map[string]Code{
		"recreo-c1-aaaa64eajubqgaicaoziatnmaiaqswt7whmq": wholeDay,
		"recreo-c1-aaaamaieojxw63pi33nhm":                {{Game: Sokoban, Puzzle: Puzzle("room")}},
		"recreo-c1-aaaage4ajwhptnqc":                     {{Game: BoolPool, Day: 9856}},
	} {
		if got, err := Read([]byte(word)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; this version writes %s", word, got, err, write(t, want))
		}
	}
}

func TestAnyCodeReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	someBytes := func() []byte {
		data := make([]byte, random.IntN(300))
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		return data
	}
	for range 500 {
		entry := Entry{Game: numberedGames[random.IntN(len(numberedGames))], Puzzle: someBytes()}
		if random.IntN(2) == 0 {
			entry.Day, entry.Puzzle = FirstDay+Day(random.IntN(int(LastDay))), nil
		}
		if random.IntN(3) > 0 {
			entry.Result = &Result{Moves: someBytes(), Helped: random.IntN(2) == 0, Outcome: Outcome{Solved: random.IntN(2) == 0, Score: int(random.Int32())}}
		}
		if got, err := Read([]byte(write(t, Code{entry}))); err != nil || !reflect.DeepEqual(got, Code{entry}) {
			t.Fatalf("%+v reads back as %+v, %v", entry, got, err)
		}
	}
}

func TestAShortenedLinkAboveTheRealOneIsPassedOver(t *testing.T) {
	word := write(t, wholeDay)
	if got, err := Read([]byte("[" + word[:20] + "…](https://example.com/#" + word + ")")); err != nil || !reflect.DeepEqual(got, wholeDay) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	word := write(t, wholeDay)
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"no code":               {"Recreo 2026-12-25", ErrNoCode},
		"cut short":             {word[:len(word)-1], chatcode.ErrCutShort},
		"a newer version":       {strings.Replace(word, "c1", "c2", 1), chatcode.ErrNewer},
		"a fifth game":          {kind.Write([]byte{4 | flagDaily, 1}), chatcode.ErrNewer},
		"too large":             {kind.Write(make([]byte, MaxBytes+1)), chatcode.ErrTooLarge},
		"empty":                 {kind.Write(nil), ErrNonsense},
		"day 0":                 {kind.Write([]byte{flagDaily, 0}), ErrNonsense},
		"a puzzle cut inside":   {kind.Write([]byte{0, 5, 1}), ErrNonsense},
		"two days":              {write(t, Code{{Game: Flip, Day: 1}, {Game: Snake, Day: 2}}), ErrNonsense},
		"one game twice":        {write(t, Code{{Game: Flip, Day: 1}, {Game: Flip, Day: 1}}), ErrNonsense},
		"two puzzles of no day": {write(t, Code{{Game: Flip}, {Game: Snake}}), ErrNonsense},
	} {
		if _, err := Read([]byte(c.text)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := (Code{{Game: Sokoban, Puzzle: make(Puzzle, MaxBytes)}}).Write(); !errors.Is(err, chatcode.ErrTooLarge) {
		t.Errorf("writing too much gives %v", err)
	}
}

// FuzzRead tries its input as a text, and as the body of a code whose check is right.
func FuzzRead(f *testing.F) {
	f.Add([]byte("> " + write(f, wholeDay) + "."))
	f.Add(wholeDay[1].appendTo(wholeDay[0].appendTo(nil)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range [][]byte{data, []byte(kind.Write(data))} {
			code, err := Read(text)
			if HasCode(text) == errors.Is(err, ErrNoCode) {
				t.Fatalf("HasCode is %v, but Read gives %v", HasCode(text), err)
			}
			if err != nil {
				continue
			}
			if again, err := Read([]byte(write(t, code))); err != nil || !reflect.DeepEqual(again, code) {
				t.Fatalf("%+v reads back as %+v, %v", code, again, err)
			}
		}
	})
}
