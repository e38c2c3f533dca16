// Package chatcode writes bytes as one word that survives a chat or an email, and
// finds that word again in whatever a player pastes.
//
// A code is a mark, a version, a hyphen, and then these bytes in base 32: the size
// of the body in three bytes, the body, and a CRC-32 of both. Since the size is
// known, nothing that follows a code can be mistaken for a part of it.
package chatcode

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strconv"
	"strings"
)

// The reasons to refuse a code.
var (
	ErrCutShort = errors.New("the code is cut short")
	ErrChanged  = errors.New("the code has been changed: its check does not match")
	ErrTooLarge = errors.New("the code is too large")
	ErrNewer    = errors.New("the code comes from a newer version of the game")
)

const (
	sizeBytes = 3
	// alphabet has no punctuation, which a chat might take for markup or leave out of a link.
	alphabet = "abcdefghijklmnopqrstuvwxyz234567"
)

var encoding = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

// Kind is one kind of code.
type Kind struct {
	Mark    string // in lower case; the version follows it
	Version int
	MaxBody int // in bytes
}

// Write returns the code of a body.
func (k Kind) Write(body []byte) string {
	data := binary.BigEndian.AppendUint32(nil, uint32(len(body)))[4-sizeBytes:]
	data = append(data, body...)
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return k.Mark + strconv.Itoa(k.Version) + "-" + encoding.EncodeToString(data)
}

// Found is a code in a text, which may yet prove to be damaged.
type Found struct {
	kind    Kind
	version string
	symbols string // from after the hyphen up to the next mark, or to the first character that no code has
}

// Find returns the codes of this kind in a text, in their order.
func (k Kind) Find(text []byte) (codes []Found) {
	for _, piece := range strings.Split(unwrap(string(text)), k.Mark)[1:] {
		rest := strings.TrimLeft(piece, "0123456789")
		version := piece[:len(piece)-len(rest)]
		if version == "" && rest != "" {
			continue // a word that only starts like the mark, such as #boolpool-victory
		}
		rest = strings.ReplaceAll(rest, "-", "") // some mail programs hyphenate a long word
		symbols := rest[:len(rest)-len(strings.TrimLeft(rest, alphabet))]
		codes = append(codes, Found{kind: k, version: strings.TrimLeft(version, "0"), symbols: symbols})
	}
	return codes
}

// Newer reports whether a later version of the game wrote the code.
func (f Found) Newer() bool {
	version, err := strconv.Atoi(f.version)
	return version > f.kind.Version || errors.Is(err, strconv.ErrRange)
}

// Size returns the size that the code gives for its body, or 0.
func (f Found) Size() (size int) {
	for _, b := range f.firstBytes(sizeBytes) {
		size = size<<8 | int(b)
	}
	return size
}

// Body returns what Write was given.
func (f Found) Body() ([]byte, error) {
	if f.Newer() {
		return nil, ErrNewer
	}
	if f.Size() > f.kind.MaxBody {
		return nil, ErrTooLarge
	}
	end := sizeBytes + f.Size()
	data := f.firstBytes(end + crc32.Size)
	if data == nil {
		return nil, ErrCutShort
	}
	if f.version == "" || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, ErrChanged
	}
	return data[sizeBytes:end], nil
}

// firstBytes decodes that many bytes, whatever follows them. It returns nil if there are fewer.
func (f Found) firstBytes(count int) []byte {
	length := encoding.EncodedLen(count)
	if len(f.symbols) < length {
		return nil
	}
	data, err := encoding.DecodeString(f.symbols[:length])
	if err != nil {
		return nil
	}
	return data
}
