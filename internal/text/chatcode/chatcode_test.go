package chatcode

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
)

var testKind = Kind{Mark: "test-c", Version: 2, MaxBody: 300}

func bodyIn(text string) ([]byte, error) {
	found := testKind.Find([]byte(text))
	if len(found) == 0 {
		return nil, errors.New("no code")
	}
	return found[0].Body()
}

func wrap(text string, width int, between string) string {
	var lines []string
	for ; len(text) > width; text = text[width:] {
		lines = append(lines, text[:width])
	}
	return strings.Join(append(lines, text), between)
}

func TestCodesSurviveChatAndMail(t *testing.T) {
	manglings := map[string]func(code string) string{
		"as it is":          func(code string) string { return code },
		"in a sentence":     func(code string) string { return "Beat this: " + code + ". See you at 7" },
		"before words":      func(code string) string { return code + " and then some more" },
		"in brackets":       func(code string) string { return "(<https://example.com/a%20b/?x=1#" + code + ">)!" },
		"in markdown":       func(code string) string { return "**[play](https://example.com/#" + code + ")**" },
		"in curly quotes":   func(code string) string { return "“" + code + "”…" },
		"wrapped":           func(code string) string { return wrap(code, 5, "\r\n") },
		"quoted twice":      func(code string) string { return "> > " + wrap(code, 30, "\n> > ") + "\n> -- \n> Ana" },
		"quoted with bars":  func(code string) string { return "| " + wrap(code, 30, "\n| ") },
		"quoted-printable":  func(code string) string { return wrap(code, 20, "=\r\n") },
		"hyphenated":        func(code string) string { return wrap(code, 20, "-\n") },
		"with soft hyphens": func(code string) string { return "\ufeff" + wrap(code, 9, "\u00ad\u200b") + "\u200e" },
		"with long dashes":  func(code string) string { return strings.ReplaceAll(code, "-", "–") },
		"in capitals":       strings.ToUpper,
		"redirected": func(code string) string {
			return "https://example.com/?u=" + url.QueryEscape("https://a/#"+code) + "&100%"
		},
	}
	random := rand.NewChaCha8([32]byte{1})
	for size := range 60 {
		body := make([]byte, size)
		_, _ = random.Read(body)
		for name, mangle := range manglings {
			if got, err := bodyIn(mangle(testKind.Write(body))); err != nil || !bytes.Equal(got, body) {
				t.Fatalf("%d bytes, %s: got %x, %v", size, name, got, err)
			}
		}
	}
}

func TestEveryCutIsCalledShort(t *testing.T) {
	code := testKind.Write([]byte("some moves"))
	for end := len(testKind.Mark); end < len(code); end++ {
		if _, err := bodyIn(code[:end]); !errors.Is(err, ErrCutShort) {
			t.Errorf("%s: %v", code[:end], err)
		}
	}
}

func TestNoChangedLetterGivesAnotherBody(t *testing.T) {
	body := []byte("some moves")
	code := testKind.Write(body)
	for i := len("test-c2-"); i < len(code); i++ {
		for _, letter := range alphabet {
			if got, err := bodyIn(code[:i] + string(letter) + code[i+1:]); err == nil && !bytes.Equal(got, body) {
				t.Fatalf("%c at %d gives %q", letter, i, got)
			}
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	code := testKind.Write([]byte("some moves"))
	for text, want := range map[string]error{
		strings.Replace(code, "c2", "c3", 1):                    ErrNewer,
		strings.Replace(code, "c2", "c99999999999999999999", 1): ErrNewer,
		"test-c3-?!":                        ErrNewer,
		testKind.Write(make([]byte, 301)):   ErrTooLarge,
		code[:20] + "…":                     ErrCutShort,
		code[:20] + code[21:] + " so there": ErrChanged,
	} {
		if _, err := bodyIn(text); !errors.Is(err, want) {
			t.Errorf("%.40s: got %v, want %v", text, err, want)
		}
	}
}

func TestWordsThatStartLikeTheMarkAreNoCode(t *testing.T) {
	for _, text := range []string{"", "test-cases", "a test-c.", "test c2"} {
		if found := testKind.Find([]byte(text)); len(found) > 0 {
			t.Errorf("%q has %v", text, found)
		}
	}
}
