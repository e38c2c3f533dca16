package chat

import (
	"bytes"
	"cmp"
	"errors"

	"example.com/recreo/games/boolpool"
)

// seatMark, followed by P0 or P1, stands above a transcript that is sent as an invitation.
const seatMark = "seat="

// coachMark stands there too if the match has the coach.
const coachMark = "coach=on"

// TableCode returns the code that a friend types to join a match, with or without the coach.
func TableCode(setup boolpool.Setup, coach bool) (code string, ok bool) {
	if coach {
		return setup.CoachedTableCode()
	}
	return setup.TableCode()
}

// Invitation returns the end of a message from which a friend gets the same match:
// its table code if that says everything, or else the friend's seat and the transcript.
func Invitation(match *boolpool.Match, friend boolpool.Player, coach bool) string {
	if code, ok := TableCode(match.Setup(), coach); ok && match.Len() == 0 && friend == boolpool.P1 {
		return code + "\n"
	}
	marks := seatMark + friend.String()
	if coach {
		marks += " " + coachMark
	}
	return marks + "\n" + match.Transcript()
}

// Received is a match that was read from a message or a file.
type Received struct {
	*boolpool.Match // after an error, nil or the part before it
	// Invited is set if the text asks the reader to play the match apart, in Seat.
	Invited bool
	Seat    boolpool.Player
	// Coach is set if the invitation asks that both players have the coach.
	Coach bool
	// Unclear is set if the shots follow a bare table code, where they may be chat.
	Unclear bool
}

// ReadMatch reads an invitation or a transcript. The error is a *boolpool.TranscriptError.
func ReadMatch(text []byte) (Received, error) {
	match, err := boolpool.FindMatch(text)
	r := Received{Match: match}
	if match == nil {
		return r, err
	}
	if message := Read(string(text)); !message.isTranscript && (err == nil && match.Len() == 0 || message.TableCode != "") {
		r.Invited, r.Seat, r.Unclear = true, boolpool.P1, match.Len() > 0
		r.Coach = boolpool.AsksForCoach(cmp.Or(message.TableCode, string(text)))
	}
	for _, seat := range [...]boolpool.Player{boolpool.P0, boolpool.P1} {
		if bytes.Contains(text, []byte(seatMark+seat.String())) {
			r.Invited, r.Seat, r.Coach = true, seat, bytes.Contains(text, []byte(coachMark))
		}
	}
	return r, err
}

// LooksLikeMatch quickly tells an invitation or a transcript, even a faulty one, from other files.
func LooksLikeMatch(text []byte) bool {
	const enough = 2048
	head := text[:min(len(text), enough)]
	if hasHeader(head) {
		return true
	}
	if LooksLikeLevel(text) {
		return false
	}
	match, err := boolpool.FindMatch(head)
	refused, _ := errors.AsType[*boolpool.TranscriptError](err)
	return err == nil || match != nil && (match.Len() > 0 || Read(string(head)).TableCode != "") ||
		refused != nil && refused.Cause == boolpool.BadTableCode
}

// LooksLikeLevel reports whether a text has the walls of a Sokoban level, whose titles and run lengths may look like codes.
func LooksLikeLevel(text []byte) bool {
	const fewestWalls = 4 // as in 5#|#@$.#|5#
	return bytes.Count(text, []byte("#")) >= fewestWalls
}

func hasHeader(text []byte) bool {
	// Without its zero bytes, UTF-16 can be searched like any other text.
	_, version, _ := bytes.Cut(bytes.ToLower(bytes.ReplaceAll(text, []byte{0}, nil)), []byte("boolpool/"))
	return len(version) > 0 && version[0] >= '0' && version[0] <= '9'
}
