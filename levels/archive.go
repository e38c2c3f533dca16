package levels

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/recreo/internal/text/codepage"
)

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1F\x8B")) }

// unreadableKind recognises files that may well hold levels, but in a form that
// the player has to convert first. An archive within an archive is one of them.
func unreadableKind(data []byte) (cause Cause, known bool) {
	startsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) })
	}
	const tarMarkAt = 257
	isTar := len(data) > tarMarkAt && data[tarMarkAt-1] == 0 && bytes.HasPrefix(data[tarMarkAt:], []byte("ustar"))
	switch {
	case startsWith("%PDF-", "\xD0\xCF\x11\xE0"): // the second is Word's .doc
		return UnsupportedDocument, true
	case isZip(data), isGzip(data), isTar, startsWith("Rar!\x1A", "7z\xBC\xAF", "\xFD7zXZ", "BZh91AY"):
		return BadArchive, true
	}
	return 0, false
}

func (r *reader) gunzip(data []byte) []byte {
	packed, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		r.refuse(BadArchive, 0)
		return nil
	}
	return r.unpack(packed)
}

// unpack stops at the limit, whatever size the archive claims.
func (r *reader) unpack(packed io.Reader) []byte {
	var data bytes.Buffer
	for {
		n, err := io.CopyN(&data, packed, workPerYield)
		r.unpacked += int(n)
		switch {
		case r.unpacked > MaxBytes:
			r.refuse(FileTooLarge, 0)
		case errors.Is(err, io.EOF):
			return data.Bytes()
		case err != nil:
			r.refuse(BadArchive, 0)
		}
		if !r.keepGoing(int(n)) {
			return nil
		}
	}
}

func (r *reader) readZip(data []byte) *Contents {
	contents := new(Contents)
	for _, member := range r.listZip(data) {
		if !r.keepGoing(len(member.Name)) {
			break
		}
		name := r.memberName(member.Name)
		file := r.readMember(member)
		why, refused := errors.AsType[*Error](r.err)
		switch {
		case r.err == nil:
			file.Name = name
			contents.Files = append(contents.Files, file)
		case refused && !why.Cause.limitsWholeArchive():
			contents.LeftOut = append(contents.LeftOut, LeftOut{name, why})
			r.err = nil
		}
	}
	if r.err == nil && len(contents.Files) == 0 {
		r.err = mostTelling(contents.LeftOut)
	}
	return contents
}

// listZip returns the files of an archive that may hold levels.
func (r *reader) listZip(data []byte) []*zip.File {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	// No name is ever used as a path, so one that leads outside does no harm.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		r.refuse(BadArchive, 0)
		return nil
	}
	var members []*zip.File
	room := uint64(len(data))
	for _, member := range archive.File {
		switch {
		case member.Name == "[Content_Types].xml", member.Name == "mimetype": // .docx and .odt are zip archives
			r.refuse(UnsupportedDocument, 0)
		case member.CompressedSize64 > room:
			// The files overlap, so reading them all would go over the same bytes again and again.
			r.refuse(BadArchive, 0)
		case mayHoldLevels(member.Name):
			members = append(members, member)
			room -= member.CompressedSize64
		}
	}
	return members
}

// mayHoldLevels passes over folders, hidden files, and the pictures and programs
// that come with some collections, which would use up the limit on size.
func mayHoldLevels(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".ico", ".wav", ".mp3", ".exe", ".dll", ".jar":
		return false
	}
	return !strings.HasSuffix(name, "/") && !strings.HasPrefix(path.Base(name), ".")
}

func (r *reader) readMember(member *zip.File) File {
	const encrypted = 1
	packed, err := member.Open()
	if err != nil || member.Flags&encrypted != 0 {
		r.refuse(BadArchive, 0)
		return File{}
	}
	defer packed.Close()
	file := r.readFile(r.unpack(packed))
	// The banner of a "read me" file can look like a board.
	if r.err == nil && !slices.ContainsFunc(file.Collection.Entries, hasRobot) {
		r.refuse(NoLevels, 0)
	}
	return file
}

// memberName returns the end of a name in UTF-8. Old archives have names in the
// code page of the machine that made them.
func (r *reader) memberName(name string) string {
	const longest = 255
	if !utf8.ValidString(name) {
		decoder, chosen := codepage.Lookup(r.options.Encoding)
		if !chosen {
			decoder = r.guessEncoding([]byte(name))
		}
		name = string(decoder.Decode([]byte(name)))
	}
	return oneLine(strings.ToValidUTF8(name[max(0, len(name)-longest):], ""))
}

// mostTelling returns why an archive gave no levels at all.
func mostTelling(leftOut []LeftOut) *Error {
	for _, file := range leftOut {
		if file.Why.Cause != NoLevels {
			return file.Why
		}
	}
	return &Error{Cause: NoLevels}
}
