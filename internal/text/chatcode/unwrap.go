package chatcode

import (
	"encoding/hex"
	"strings"
	"unicode"
)

// unwrap undoes what chats and mail do to a long word: percent escapes, capitals,
// typographic dashes, line breaks, the marks of quoted lines, and invisible characters.
func unwrap(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '>', r == '|', r == '=', unicode.In(r, unicode.White_Space, unicode.Cf):
			return -1
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, unescape(text))
}

// unescape decodes each %xx, and leaves any other percent sign as it is.
func unescape(text string) string {
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "%")
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		text = after
		if value, err := hex.DecodeString(after[:min(2, len(after))]); err == nil && len(value) == 1 {
			plain.Write(value)
			text = after[2:]
		} else {
			plain.WriteByte('%')
		}
	}
}
