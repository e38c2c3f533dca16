package levels

import (
	"fmt"
	"strings"

	"example.com/recreo/games/sokoban"
)

// The limits of a file, and of all that an archive unpacks to. A board's is [sokoban.MaxSide], and that of nested
// groups is [sokoban.MaxNesting].
const (
	MaxBytes  = 16 << 20
	MaxLevels = 20_000
	MaxLines  = 2_000_000  // a run of blank lines counts as one
	MaxCells  = 32_000_000 // of all boards together, once run lengths are expanded
)

// Cause says why a whole file is refused.
type Cause uint8

// The causes.
const (
	NoLevels Cause = iota + 1
	WebPage
	BrokenXML
	FileTooLarge
	TooManyLevels
	TooManyLines
	TooManyCells
	BoardTooLarge
	NestedTooDeep
	UnknownSymbols      // boards are drawn in symbols that have no reading, or several
	UnsupportedDocument // a PDF, or a word processor's file other than RTF
	BadArchive          // damaged, locked with a password, nested, or neither zip nor gzip
	UnknownEncoding     // in Options.Encoding
)

// limitsWholeArchive reports whether the cause is a limit on all the files of an
// archive together.
func (c Cause) limitsWholeArchive() bool {
	return c == FileTooLarge || c == TooManyLevels || c == TooManyLines || c == TooManyCells
}

// Error is the refusal of a whole file.
type Error struct {
	Cause Cause
	Line  int // from 1; 0 if no line is to blame
	// Symbols are those of UnknownSymbols, with spaces between them.
	Symbols string
}

// Limit returns the limit that was passed, in the cause's own unit, or 0.
func (e *Error) Limit() int {
	switch e.Cause {
	case FileTooLarge:
		return MaxBytes
	case TooManyLevels:
		return MaxLevels
	case TooManyLines:
		return MaxLines
	case TooManyCells:
		return MaxCells
	case BoardTooLarge:
		return sokoban.MaxSide
	case NestedTooDeep:
		return sokoban.MaxNesting
	}
	return 0
}

func (e *Error) Error() string {
	message := "no levels found"
	limit := e.Limit()
	switch e.Cause {
	case WebPage:
		message = "this is a web page, not a level file"
	case UnknownSymbols:
		message = "the boards use symbols that are not understood: " + e.Symbols + " (use # wall, @ robot, $ box, . goal, * box on a goal, + robot on a goal)"
	case UnsupportedDocument:
		message = "this is a document, not a level file: save it as plain text"
	case BadArchive:
		message = "this archive is damaged, has a password, or is not a plain zip or gzip file: unpack it first"
	case UnknownEncoding:
		message = "the encoding is not known: try one of " + strings.Join(Encodings(), ", ")
	case BrokenXML:
		message = "the XML is broken or cut short"
	case FileTooLarge:
		message = fmt.Sprintf("the file is over the limit of %d MB", limit>>20)
	case TooManyLevels:
		message = fmt.Sprintf("the file is over the limit of %d levels", limit)
	case TooManyLines:
		message = fmt.Sprintf("the file is over the limit of %d lines", limit)
	case TooManyCells:
		message = fmt.Sprintf("the boards expand past the limit of %d cells in all", limit)
	case BoardTooLarge:
		message = fmt.Sprintf("the board is over the limit of %d×%d cells", limit, limit)
	case NestedTooDeep:
		message = fmt.Sprintf("run-length groups are nested past the limit of %d", limit)
	}
	return atLine(e.Line, message)
}
