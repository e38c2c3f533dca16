package lang

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

var (
	keySyntax         = regexp.MustCompile(`^[a-z]+\.[a-zA-Z][a-zA-Z0-9]*$`)
	placeholderSyntax = regexp.MustCompile(`\{([a-z][a-zA-Z0-9]*)\}`)
)

// placeholders returns the names in a pattern, sorted and without repeats.
func placeholders(pattern string) []string {
	var names []string
	for _, match := range placeholderSyntax.FindAllStringSubmatch(pattern, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasTheSameMessages(t *testing.T) {
	english := catalogueOf(English)
	for _, language := range All {
		c := catalogueOf(language)
		for message := range english.entries {
			if c.entries[message] == nil {
				t.Errorf("%s.txt lacks %s", language, message)
			}
		}
		for message := range c.entries {
			if english.entries[message] == nil {
				t.Errorf("%s.txt has %s, which en.txt does not", language, message)
			}
			if !keySyntax.MatchString(string(message)) {
				t.Errorf("%s.txt: %q is not a key such as flip.newBest", language, message)
			}
		}
	}
}

func TestPlaceholdersAndFormsMatchTheEnglish(t *testing.T) {
	for message, english := range catalogueOf(English).entries {
		want := placeholders(english.forms[other])
		for _, language := range All {
			c := catalogueOf(language)
			entry := c.entries[message]
			if entry == nil {
				continue
			}
			if entry.plural && !slices.Contains(want, pluralArg) {
				t.Errorf("%s.txt: %s has plural forms, but no {count} to choose one", language, message)
			}
			if english.plural && !entry.plural && c.rules.categoryOf(1) != c.rules.categoryOf(100) {
				t.Errorf("%s.txt: %s lacks its plural forms", language, message)
			}
			for form, pattern := range entry.forms {
				if pattern == "" {
					continue
				}
				// A form such as "One round" may say its number in words.
				if category(form) != other {
					pattern += "{count}"
				}
				if got := placeholders(pattern); !slices.Equal(got, want) {
					t.Errorf("%s.txt: %s has the placeholders %v, want %v", language, message, got, want)
				}
				if strings.ContainsAny(placeholderSyntax.ReplaceAllString(pattern, ""), "{}") {
					t.Errorf("%s.txt: %s has a brace that is not part of a placeholder", language, message)
				}
			}
		}
	}
}

func TestNoTwoMessagesAreAlikeInEveryLanguage(t *testing.T) {
	seen := map[string]Message{}
	for _, message := range Messages() {
		var texts []string
		for _, language := range All {
			if entry := catalogueOf(language).entries[message]; entry != nil {
				texts = append(texts, entry.forms[:]...)
			}
		}
		all := strings.Join(texts, "\x00")
		if twin, ok := seen[all]; ok {
			t.Errorf("%s says the same as %s: keep one, under common if two games use it", message, twin)
		}
		seen[all] = message
	}
}

func TestTheFontsHaveEveryCharacter(t *testing.T) {
	for _, file := range [][]byte{goregular.TTF, gobold.TTF} {
		font, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, language := range All {
			c := catalogueOf(language)
			entries := maps.Clone(c.entries)
			entries[nameKey] = &entry{forms: [...]string{other: c.name}}
			for message, entry := range entries {
				for _, r := range strings.Join(entry.forms[:], "") {
					if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && r != '\n' {
						t.Errorf("%s.txt: the font has no %q for %s", language, r, message)
					}
				}
			}
		}
	}
}

func TestAFaultyCatalogueIsRefusedWithItsCause(t *testing.T) {
	const header = "language.name = Test\nlanguage.plural[one] = n = 1\n"
	for text, want := range map[string]string{
		"a.b = x":                                         "language.name is missing",
		header + "a.b":                                    `line 3: it should read "key = text"`,
		header + "a.b =":                                  `line 3: it should read "key = text"`,
		header + "a.b = x\na.b = y":                       "line 4: a.b is given twice",
		header + "a.b = x\na.b[one] = y":                  "line 4: a.b is given twice",
		header + "a.b[several] = x":                       `line 3: the plural form "several" is not one of`,
		header + "a.b[one] = x":                           "a.b: the form other is missing",
		header + "a.b[other] = x":                         "a.b: the form one is missing",
		header + "a.b[one]=x\na.b[two]=y\na.b[other] = z": "a.b: the form two has no rule",
		header + "language.plural[one] = n = 2":           "line 3: the rule for one is given twice",
		header + "language.plural[other] = n = 2":         "line 3: the form other takes no rule",
		header + "language.plural[few] = n < 5":           `line 3: "n < 5" is not a comparison`,
	} {
		if _, err := parseCatalogue(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
