package lang

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed catalogues/*.txt
var files embed.FS

var catalogues = mustLoad(files)

// catalogue is the contents of one language's file.
type catalogue struct {
	name    string
	rules   pluralRules
	entries map[Message]*entry
}

// entry is a message in one language. Unless it is plural, it has only the form other.
type entry struct {
	forms  [other + 1]string
	plural bool
}

// The keys of a catalogue's header.
const (
	nameKey = "language.name"
	ruleKey = "language.plural"
)

// Messages lists the messages of the English catalogue, in the order of their keys.
func Messages() []Message { return slices.Sorted(maps.Keys(catalogueOf(English).entries)) }

func catalogueOf(language Language) *catalogue {
	if load, ok := catalogues[language]; ok {
		return load()
	}
	return catalogues[English]()
}

// mustLoad reads each file when it is first used, since most players need one, and
// then panics if it is faulty. The files are built in, so the tests meet the fault before a player can.
func mustLoad(files fs.FS) map[Language]func() *catalogue {
	names, err := fs.Glob(files, "catalogues/*.txt")
	if err != nil {
		panic(err)
	}
	loaders := map[Language]func() *catalogue{}
	for _, name := range names {
		loaders[Language(strings.TrimSuffix(path.Base(name), ".txt"))] = sync.OnceValue(func() *catalogue { return mustRead(files, name) })
	}
	return loaders
}

func mustRead(files fs.FS, name string) *catalogue {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err)
	}
	c, err := parseCatalogue(string(text))
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
	return c
}

func parseCatalogue(text string) (*catalogue, error) {
	const byteOrderMark = "\uFEFF"
	c := &catalogue{entries: map[Message]*entry{}}
	for i, line := range strings.Split(strings.TrimPrefix(text, byteOrderMark), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := c.addLine(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if c.name == "" {
		return nil, errors.New(nameKey + " is missing")
	}
	for message, entry := range c.entries {
		if err := c.checkForms(entry); err != nil {
			return nil, fmt.Errorf("%s: %w", message, err)
		}
	}
	return c, nil
}

// addLine reads "key = text" or "key[category] = text".
func (c *catalogue) addLine(line string) error {
	label, text, _ := strings.Cut(line, "=")
	label, text = strings.TrimSpace(label), strings.TrimSpace(text)
	if text == "" {
		return errors.New(`it should read "key = text"`)
	}
	key, formName, plural := strings.Cut(strings.TrimSuffix(label, "]"), "[")
	form := other
	if plural {
		form = category(slices.Index(categoryNames[:], formName))
	}
	switch {
	case form < 0:
		return fmt.Errorf("the plural form %q is not one of %v", formName, categoryNames)
	case key == nameKey:
		c.name = text
		return nil
	case key == ruleKey:
		return c.addRule(form, text)
	}
	e := c.entries[Message(key)]
	if e == nil {
		e = &entry{plural: plural}
		c.entries[Message(key)] = e
	}
	if e.forms[form] != "" || e.plural != plural {
		return fmt.Errorf("%s is given twice", key)
	}
	e.forms[form] = strings.ReplaceAll(text, `\n`, "\n")
	return nil
}

func (c *catalogue) addRule(form category, text string) (err error) {
	if form == other {
		return errors.New("the form other takes no rule: it is for the numbers that fit none")
	}
	if c.rules[form] != nil {
		return fmt.Errorf("the rule for %s is given twice", form)
	}
	c.rules[form], err = parseRule(text)
	return err
}

// checkForms requires a plural entry to have exactly the forms that its language uses.
func (c *catalogue) checkForms(e *entry) error {
	if !e.plural {
		return nil
	}
	for form := zero; form <= other; form++ {
		switch used := form == other || c.rules[form] != nil; {
		case used && e.forms[form] == "":
			return fmt.Errorf("the form %s is missing", form)
		case !used && e.forms[form] != "":
			return fmt.Errorf("the form %s has no rule in %s", form, ruleKey)
		}
	}
	return nil
}
