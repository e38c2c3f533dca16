package chat

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"example.com/recreo/games/boolpool"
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

// After its mark and version, a link is these bytes in base 32: the size of the
// body, the body, and a CRC-32 of both. The body is Seat, From, To and the transcript.
const (
	linkMark     = "#boolpool-v"
	linkVersion  = "1"
	sizeBytes    = 3
	seatingBytes = 9
)

// The coach and the name are comments above the transcript, so a link without them is as it always was.
const (
	coachComment = "#coach\n"
	nameComment  = "#name "
)

// linkEncoding has no punctuation, which a chat might take for markup or leave out of the link.
var linkEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// linkStart does not match a hashtag such as #boolpool-victory.
var linkStart = regexp.MustCompile(linkMark + `(\d+|$)-?`)

// URL returns the link to the page at an address. A browser sends nothing after the # to a server.
func (l Link) URL(address string) string {
	header, shots, _ := strings.Cut(l.Transcript(), "\n")
	transcript := l.comments() + header + "\n" + strings.ReplaceAll(strings.TrimSpace(shots), "-", "")
	data := binary.BigEndian.AppendUint32(nil, uint32(seatingBytes+len(transcript)))[4-sizeBytes:]
	data = append(data, byte(l.Seat))
	data = binary.BigEndian.AppendUint32(data, uint32(l.From))
	data = binary.BigEndian.AppendUint32(data, uint32(l.To))
	data = append(data, transcript...)
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return address + linkMark + linkVersion + "-" + linkEncoding.EncodeToString(data)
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
	return len(text) <= boolpool.MaxTranscript && linkStart.MatchString(unwrap(text))
}

// ReadLink reads the link in a text. A conversation may quote earlier turns, so of several it reads the longest.
func ReadLink(text []byte) (Link, error) {
	joined := unwrap(text)
	var longest string
	starts := linkStart.FindAllStringSubmatchIndex(joined, -1)
	for _, at := range starts {
		version, symbols := joined[at[2]:at[3]], joined[at[1]:]
		if version != linkVersion && strings.TrimLeft(version, "0") != "" {
			return Link{}, ErrNewerLink
		}
		if version == linkVersion && sizeOf(symbols) >= sizeOf(longest) {
			longest = symbols
		}
	}
	return decodeLink(longest)
}

var percentEscape = regexp.MustCompile(`%[0-9a-fA-F]{2}`)

// unwrap undoes what chats and mail do to a link: percent escapes, capitals, line breaks, quoting and invisible characters.
func unwrap(text []byte) string {
	plain := percentEscape.ReplaceAllStringFunc(string(text), func(escape string) string {
		value, _ := strconv.ParseUint(escape[1:], 16, 8) // the pattern has checked it
		return string([]byte{byte(value)})
	})
	return strings.Map(func(r rune) rune {
		if r == '>' || unicode.In(r, unicode.White_Space, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, plain)
}

// decodeStart returns the first bytes that the symbols stand for, whatever follows them, or nil.
func decodeStart(symbols string, count int) []byte {
	length := linkEncoding.EncodedLen(count)
	if len(symbols) < length {
		return nil
	}
	data, err := linkEncoding.DecodeString(symbols[:length])
	if err != nil || len(data) != count {
		return nil
	}
	return data
}

// sizeOf returns the size that a link gives for its body, or 0.
func sizeOf(symbols string) (size int) {
	for _, b := range decodeStart(symbols, sizeBytes) {
		size = size<<8 | int(b)
	}
	return size
}

func decodeLink(symbols string) (Link, error) {
	end := sizeBytes + sizeOf(symbols)
	data := decodeStart(symbols, end+crc32.Size)
	if data == nil || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return Link{}, ErrDamagedLink
	}
	body := data[sizeBytes:end]
	if len(body) <= seatingBytes || body[0] > byte(boolpool.P1) {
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
