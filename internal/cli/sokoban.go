package cli

import (
	"fmt"
	"strings"

	"example.com/recreo/internal/text/codepage"
	"example.com/recreo/levels"
)

type sokobanCmd struct {
	Encoding encodingName `placeholder:"NAME" help:"Encoding in which to read level files that are not Unicode, such as windows-1251 or gbk. Guessed by default."`

	Check    sokobanCheckCmd    `cmd:"" help:"List every level of a file, and say which cannot be played."`
	Convert  sokobanConvertCmd  `cmd:"" help:"Write a collection in another format."`
	Solving  sokobanSolveCmds   `embed:""`
	Generate sokobanGenerateCmd `cmd:"" help:"Write new levels as a .sok file."`
	Serve    sokobanServeCmd    `cmd:"" help:"Serve the collections in a folder."`
}

func (sokobanCmd) Help() string {
	return `Examples:

	recreo sokoban check levels.sok
	recreo sokoban generate --count 5 | recreo sokoban solve -
	recreo sokoban serve my-levels`
}

// encodingName is the value of --encoding. It is empty if the user named none.
type encodingName string

// Validate is called by the parser, so an unknown name is reported as bad usage and not as a fault of the file.
func (name encodingName) Validate() error {
	if _, known := codepage.Lookup(string(name)); !known && name != "" {
		return fmt.Errorf("%q is not a known encoding: try one of %s", name, strings.Join(levels.Encodings(), ", "))
	}
	return nil
}

// readCollection reads a FILE argument that holds levels. The collections of a
// zip archive become one.
func (inv *invocation) readCollection(path string) (*levels.Collection, error) {
	data, err := inv.read(path, levels.MaxBytes)
	if err != nil {
		return nil, err
	}
	return inv.parseCollection(path, data)
}

// parseCollection says on standard error what it had to guess or leave out.
func (inv *invocation) parseCollection(path string, data []byte) (*levels.Collection, error) {
	contents, err := levels.Read(data, levels.Options{Encoding: string(inv.encoding)})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(path), err)
	}
	for _, file := range contents.Files {
		if file.Guessed {
			name := strings.TrimSuffix(inputName(path)+": "+file.Name, ": ")
			fmt.Fprintf(inv.Err, "recreo: %s: guessed the encoding %s; if titles look wrong, name another with --encoding\n", name, file.Encoding)
		}
	}
	for _, file := range contents.LeftOut {
		fmt.Fprintf(inv.Err, "recreo: %s: leaving out %s: %v\n", inputName(path), file.Name, file.Why)
	}
	return contents.Joined(), nil
}

// badLevels tells of the levels of a file that cannot be played.
type badLevels struct {
	inv   *invocation
	path  string
	count int
}

// check returns, and prints on standard error, what is wrong with level n.
func (b *badLevels) check(n int, entry *levels.Entry) error {
	_, err := entry.Level()
	if err != nil {
		b.count++
		fmt.Fprintf(b.inv.Err, "recreo: %s: level %d, %v\n", inputName(b.path), n, err)
	}
	return err
}

func (b *badLevels) summary(total int) error {
	if b.count == 0 {
		return nil
	}
	return faultf("%s: %d of %d levels cannot be played", inputName(b.path), b.count, total)
}
