package share

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"example.com/recreo/internal/text/chatcode"
)

// Entry is one puzzle in a code, perhaps with a result.
type Entry struct {
	Game Game
	// A day's puzzle is named by its Day alone, so no code can pass off another
	// as that day's. Any other has its Puzzle.
	Day    Day
	Puzzle Puzzle
	Result *Result
}

// Result is a game that someone has played.
type Result struct {
	Moves  Moves `json:"moves"`
	Helped bool  `json:"helped,omitempty"` // by hints, on the player's own word
	// Outcome is what the moves earn. In a code it is only a claim, and has no Stars.
	Outcome Outcome `json:"outcome"`
}

// Code is one Entry, or the results of one day, each in a different game.
type Code []Entry

const (
	// MaxBytes is the most that a code holds. Its text then has 48,000 characters,
	// which is just under what Android can share.
	MaxBytes = 30_000
	// MaxText is the longest text that is searched for a code.
	MaxText = 1 << 20
)

// The reasons to refuse a code, besides those of package chatcode.
var (
	ErrNoCode   = errors.New("there is no code, which starts with recreo-c1-")
	ErrNonsense = errors.New("the code is whole, but what it holds makes no sense")
)

var kind = chatcode.Kind{Mark: "recreo-c", Version: 1, MaxBody: MaxBytes}

// numberedGames gives each game its number in a code, so it may only grow.
var numberedGames = []Game{Flip, Sokoban, Snake, BoolPool}

// An entry starts with a byte that holds the game's number and these flags.
const (
	gameBits   = 0x0F
	flagDaily  = 0x10
	flagResult = 0x20
	flagSolved = 0x40
	flagHelped = 0x80
)

// Write returns the code as one word, or chatcode.ErrTooLarge.
func (c Code) Write() (string, error) {
	var body []byte
	for _, entry := range c {
		body = entry.appendTo(body)
	}
	if len(body) > MaxBytes {
		return "", chatcode.ErrTooLarge
	}
	return kind.Write(body), nil
}

func (e Entry) appendTo(body []byte) []byte {
	head := len(body)
	body = append(body, byte(slices.Index(numberedGames, e.Game)))
	if e.Day != 0 {
		body[head] |= flagDaily
		body = binary.AppendUvarint(body, uint64(e.Day))
	} else {
		body = appendSized(body, e.Puzzle)
	}
	if e.Result == nil {
		return body
	}
	body[head] |= flagResult
	if e.Result.Outcome.Solved {
		body[head] |= flagSolved
	}
	if e.Result.Helped {
		body[head] |= flagHelped
	}
	body = binary.AppendUvarint(body, uint64(e.Result.Outcome.Score))
	return appendSized(body, e.Result.Moves)
}

func appendSized(body, data []byte) []byte {
	return append(binary.AppendUvarint(body, uint64(len(data))), data...)
}

// HasCode reports whether a text has a code, even a damaged one.
func HasCode(text []byte) bool { return len(find(text)) > 0 }

func find(text []byte) []chatcode.Found { return kind.Find(text[:min(len(text), MaxText)]) }

// Read reads the first whole code in a text, since a chat may show a shortened
// link above the real one. If none is whole, it says what is wrong with the first.
func Read(text []byte) (Code, error) {
	var firstFault error
	for _, found := range find(text) {
		body, err := found.Body()
		if err == nil {
			return readBody(body)
		}
		firstFault = cmp.Or(firstFault, err)
	}
	return nil, cmp.Or(firstFault, ErrNoCode)
}

func readBody(body []byte) (Code, error) {
	var code Code
	for r := (reader{rest: body}); len(r.rest) > 0; {
		entry, err := r.entry()
		if err != nil {
			return nil, err
		}
		if !code.admits(entry) {
			return nil, ErrNonsense
		}
		code = append(code, entry)
	}
	if len(code) == 0 {
		return nil, ErrNonsense
	}
	return code, nil
}

// admits reports whether an entry may follow those that the code has.
func (c Code) admits(next Entry) bool {
	return !slices.ContainsFunc(c, func(e Entry) bool { return e.Day == 0 || e.Day != next.Day || e.Game == next.Game })
}

// reader takes a body apart. After a fault it returns zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) entry() (Entry, error) {
	head := r.rest[0]
	r.rest = r.rest[1:]
	if int(head&gameBits) >= len(numberedGames) {
		return Entry{}, chatcode.ErrNewer
	}
	entry := Entry{Game: numberedGames[head&gameBits]}
	if head&flagDaily != 0 {
		entry.Day = Day(r.number(int(FirstDay), int(LastDay)))
	} else {
		entry.Puzzle = r.sized()
	}
	if head&flagResult != 0 {
		claim := Outcome{Solved: head&flagSolved != 0, Score: r.number(0, math.MaxInt32)}
		entry.Result = &Result{Moves: r.sized(), Helped: head&flagHelped != 0, Outcome: claim}
	}
	if r.failed {
		return Entry{}, ErrNonsense
	}
	return entry, nil
}

func (r *reader) number(least, most int) int {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 || value < uint64(least) || value > uint64(most) {
		r.failed = true
		return 0
	}
	r.rest = r.rest[length:]
	return int(value)
}

func (r *reader) sized() []byte {
	size := r.number(0, MaxBytes)
	if size > len(r.rest) {
		r.failed = true
		return nil
	}
	data := r.rest[:size:size]
	r.rest = r.rest[size:]
	return data
}
