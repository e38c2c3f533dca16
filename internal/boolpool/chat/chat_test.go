package chat_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
)

func play(t *testing.T, transcript string) *boolpool.Match {
	t.Helper()
	match, err := boolpool.ReadTranscript([]byte(transcript))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestNextShot(t *testing.T) {
	match := play(t, "1B-3D 0E-1R 0Z-2X 0E-2R")
	mistyped := errors.New("a CodeError")
	for _, c := range []struct {
		message, want string
		doubt         error
	}{
		{"9M-8S", "9M-8S", nil},
		{" 9M 8S\n", "9M-8S", nil},
		{"ok 9M-8S", "9M-8S", nil},
		{"25/12/30, 10:42 - Ana - 9m – 8s 🎱", "9M-8S", nil},
		{"9m8s, I repeat, 9M-8S", "9M-8S", nil},
		{"Ana: 0Z-2X\nMe: 0E-2R\nAna: 9M-8S", "9M-8S", nil},
		{"9M-8S\n> 0E-2R\n> > 0Z-2X", "9M-8S", nil},
		{"after 0Z-2X comes IB-5D", "1B-5D", nil},
		{"table 101-ST6, and I play 9M-8S", "9M-8S", nil},
		{"9M-8S. 2nd try at 5pm, gr8, 2-1 to me", "9M-8S", nil},

		{"back in 1h 5m", "1H-5M", chat.ErrUnclear},
		{"1h5m", "1H-5M", chat.ErrUnclear},
		{"> 0E-2R\nback in 1h 5m", "1H-5M", chat.ErrUnclear},
		{"back in 1h 5m, but 9M-8S", "9M-8S", chat.ErrSeveralCodes},
		{"9M-8S, then 5E-0R", "9M-8S", chat.ErrSeveralCodes},
		{"9Q-8S, sorry, 9M-8S", "9M-8S", chat.ErrSeveralCodes},
		{"1B-3D was lucky", "1B-3D", chat.ErrOldCode},
		{"0E-1R", "0E-1R", chat.ErrOwnCode},
		{"see you at 10-30", "", chat.ErrNoCode},

		{"> 1B-3D\n9Q-8S", "9Q-8S", mistyped},
		{"> 1B-3D\n9M-8", "9M-8", mistyped},
		{"> 1B-3D\n9m8ss", "9m8ss", mistyped},
		{"> 7T-9P\n9Q 8S", "9Q 8S", mistyped},
		{"13-BD", "13-BD", mistyped},
	} {
		got, doubt := chat.Read(c.message).NextShot(match)
		if _, isCodeError := errors.AsType[*boolpool.CodeError](doubt); isCodeError {
			doubt = mistyped
		}
		if got != c.want || !errors.Is(doubt, c.doubt) {
			t.Errorf("%q: got %q and %v, want %q and %v", c.message, got, doubt, c.want, c.doubt)
		}
	}
}

func TestEveryCodeIsFoundInASentence(t *testing.T) {
	match := play(t, "")
	for direction := range boolpool.Direction(boolpool.Directions) {
		for _, power := range [...]boolpool.Power{1, 15, 98, 100} {
			code := boolpool.Code{Shot: boolpool.Shot{Power: power, Direction: direction + 1}, Forced: power == 98}
			got, doubt := chat.Read("[10:42] Ana: ok it is " + strings.ToLower(code.String()) + " so go").NextShot(match)
			if got != code.String() || doubt != nil {
				t.Fatalf("%v: got %q and %v", code, got, doubt)
			}
		}
	}
}

func TestAnInvitationGivesTheSameMatchAndTheFreeSeat(t *testing.T) {
	for _, transcript := range []string{"", "M9-S8 1B-3D", "boolpool/1 width=1500"} {
		for _, seat := range [...]boolpool.Player{boolpool.P0, boolpool.P1} {
			match := play(t, transcript)
			text := "Let’s play!\n" + chat.Invitation(match, seat, false) + "5pm? you’re #1"
			got, err := chat.ReadMatch([]byte(text))
			if err != nil || got.Transcript() != match.Transcript() || !got.Invited || got.Unclear || got.Seat != seat {
				t.Errorf("%q: got %+v and %v", text, got, err)
			}
			if !chat.LooksLikeMatch([]byte(text)) || !chat.Read(text).IsMatch() {
				t.Errorf("%q is not taken for a match", text)
			}
		}
	}
}

func TestShotsAfterABareTableCodeAreUnclear(t *testing.T) {
	if got, err := chat.ReadMatch([]byte("101-ST6\n1h 5m")); err != nil || !got.Invited || !got.Unclear {
		t.Errorf("got %+v and %v", got, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Ana: 101 ST6\n> 1B-3D\nok ９Ｍ－８Ｓ, 1h 5m 9 M 8 S 1Q-3")
	match, _ := boolpool.NewMatch(boolpool.StandardSetup())
	f.Fuzz(func(t *testing.T, text string) {
		got, doubt := chat.Read(text).NextShot(match)
		if _, err := boolpool.ParseCode(got); doubt == nil && err != nil {
			t.Errorf("%q is beyond doubt, but %v", got, err)
		}
	})
}
