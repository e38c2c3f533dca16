package chat

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/text/chatcode"
)

// The reasons to refuse a link, besides a *boolpool.TranscriptError.
var (
	ErrDamagedLink = errors.New("the link was cut short or changed")
	ErrNewerLink   = errors.New("the link comes from a newer version of the game")
)

// Key tells one player's copy of a match from all others on the same table. Zero is no key.
type Key uint32

// Link is an invitation or a turn, as the whole match so far.
type Link struct {
	*boolpool.Match
	Seat boolpool.Player // the reader's
	From Key             // the sender's copy
	To   Key             // the reader's copy, if the sender has had a link from it

	Coach bool   // the sender asks that both players have the coach
	Name  string // the sender's; may be empty
}

// linkKind is the code in a link. Its body is Seat, From, To and the transcript.
var linkKind = chatcode.Kind{Mark: "#boolpool-v", Version: 1, MaxBody: boolpool.MaxTranscript}

const seatingBytes = 9

// The coach and the name are comments above the transcript.
const (
	coachComment = "#coach\n"
	nameComment  = "#name "
)

// URL returns the link to the page at an address. A browser sends nothing after the # to a server.
func (l Link) URL(address string) string {
	header, shots, _ := strings.Cut(l.Transcript(), "\n")
	transcript := l.comments() + header + "\n" + strings.ReplaceAll(strings.TrimSpace(shots), "-", "")
	body := []byte{byte(l.Seat)}
	body = binary.BigEndian.AppendUint32(body, uint32(l.From))
	body = binary.BigEndian.AppendUint32(body, uint32(l.To))
	return address + linkKind.Write(append(body, transcript...))
}

func (l Link) comments() (text string) {
	if l.Coach {
		text = coachComment
	}
	if name := printable(l.Name); name != "" {
		text += nameComment + name + "\n"
	}
	return text
}

func (l *Link) readComments(transcript string) {
	transcript, l.Coach = strings.CutPrefix(transcript, coachComment)
	if rest, named := strings.CutPrefix(transcript, nameComment); named {
		name, _, _ := strings.Cut(rest, "\n")
		l.Name = printable(name)
	}
}

// printable drops line breaks and invisible characters from a name.
func printable(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, name))
}

// HasLink reports whether a text has a link, even a damaged one.
func HasLink(text []byte) bool {
	return len(text) <= boolpool.MaxTranscript && len(linkKind.Find(text)) > 0
}

// ReadLink reads the link in a text. A conversation may quote earlier turns, so of several it reads the longest.
func ReadLink(text []byte) (Link, error) {
	var longest chatcode.Found
	for _, found := range linkKind.Find(text) {
		if found.Newer() {
			return Link{}, ErrNewerLink
		}
		if found.Size() >= longest.Size() {
			longest = found
		}
	}
	body, err := longest.Body()
	if err != nil || len(body) <= seatingBytes || body[0] > byte(boolpool.P1) {
		return Link{}, ErrDamagedLink
	}
	match, err := boolpool.ReadTranscript(body[seatingBytes:])
	if err != nil {
		return Link{}, err
	}
	link := Link{
		Match: match, Seat: boolpool.Player(body[0]),
		From: Key(binary.BigEndian.Uint32(body[1:])), To: Key(binary.BigEndian.Uint32(body[5:])),
	}
	link.readComments(string(body[seatingBytes:]))
	return link, nil
}
