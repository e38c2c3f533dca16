package snake

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
)

// A stored replay is "snake", a version, a colon, and then in unpadded URL-safe
// base64: a header, the log of turns, and the CRC-32 of both. Numbers are
// little-endian. Version 2 has an extension after the header, and the second
// snake's log after the first's. A classic game needs neither, so it is written
// as version 1, which every release can read.
const (
	formatName    = "snake"
	formatVersion = 2
)

type header struct {
	Size, Speed, Mode uint8
	Seed              uint64
	Steps             uint32
	Score             uint16
}

type extension struct {
	Extras, Opponent, Stage uint8
	SecondLogSize           uint32
}

// The bits of extension.Extras.
const (
	bonusBit = 1 << iota
	risingBit
	allExtras = bonusBit | risingBit
)

// Loading plays the whole game, so there are limits. Both are days of play.
const (
	maxReplaySteps = 10_000_000
	maxReplayBytes = 4 << 20
)

// Loading a Replay fails with one of these, wrapped, and changes nothing.
var (
	ErrDamaged = errors.New("the Snake replay is damaged")
	ErrNewer   = errors.New("the Snake replay is from a newer version")
	ErrTooLong = errors.New("the Snake replay is too long")
)

func damaged(why string) error { return fmt.Errorf("%w: %s", ErrDamaged, why) }

func checkLimits(steps uint64, size int) error {
	if steps > maxReplaySteps || size > maxReplayBytes {
		return fmt.Errorf("%w: the limits are %d steps and %d MB", ErrTooLong, maxReplaySteps, maxReplayBytes>>20)
	}
	return nil
}

// MarshalText writes the replay as one word. It refuses one that could not be loaded.
func (r Replay) MarshalText() ([]byte, error) {
	if r.IsZero() {
		return nil, damaged("it holds no game")
	}
	if r.setup.Custom != nil {
		return nil, errors.New("the replay of a custom Snake stage has no text")
	}
	text := r.encode()
	if err := checkLimits(uint64(r.steps), len(text)); err != nil {
		return nil, err
	}
	return text, nil
}

func (r Replay) encode() []byte {
	o, version := r.setup.Options, 1
	h := header{uint8(o.Size), uint8(o.Speed), uint8(o.Mode), r.seed, uint32(r.steps), uint16(r.score)}
	data, _ := binary.Append(nil, binary.LittleEndian, h) // cannot fail, as the size is fixed
	if !r.setup.IsClassic() {
		version = 2
		data, _ = binary.Append(data, binary.LittleEndian, r.extension())
	}
	data = append(append(data, r.logs[0]...), r.logs[1]...)
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return base64.RawURLEncoding.AppendEncode(fmt.Appendf(nil, "%s%d:", formatName, version), data)
}

func (r Replay) extension() extension {
	e := extension{Opponent: uint8(r.setup.Opponent), Stage: uint8(r.setup.Stage), SecondLogSize: uint32(len(r.logs[1]))}
	if r.setup.Extras.Bonus {
		e.Extras |= bonusBit
	}
	if r.setup.Extras.Rising {
		e.Extras |= risingBit
	}
	return e
}

// UnmarshalText loads a replay, and plays it through to see that it is a real game.
func (r *Replay) UnmarshalText(text []byte) error {
	claim, err := decode(text)
	if err != nil {
		return err
	}
	p := claim.playOn(newGame(claim.setup, claim.seed))
	g := p.finish()
	if len(p.logs[0])+len(p.logs[1]) > 0 || g.steps != claim.steps || g.Score() != claim.score {
		return damaged("its turns do not lead to its result")
	}
	*r = g.Replay()
	return nil
}

// decode returns what a text claims, with a setup that is valid.
func decode(text []byte) (Replay, error) {
	version, data, err := unwrap(text)
	if err != nil {
		return Replay{}, err
	}
	var h header
	var e extension
	rest := bytes.NewBuffer(data)
	err = binary.Read(rest, binary.LittleEndian, &h)
	if err == nil && version >= 2 {
		err = binary.Read(rest, binary.LittleEndian, &e)
	}
	if err != nil || uint64(e.SecondLogSize) > uint64(rest.Len()) {
		return Replay{}, damaged("it is cut short")
	}
	if err := checkLimits(uint64(h.Steps), len(text)); err != nil {
		return Replay{}, err
	}
	// A later release may add to these lists without changing the layout.
	if e.Extras > allExtras || Opponent(e.Opponent) > HardRival || int(e.Stage) > StageCount {
		return Replay{}, ErrNewer
	}
	setup := Setup{
		Options:  Options{Size(h.Size), Speed(h.Speed), Mode(h.Mode)},
		Extras:   Extras{Bonus: e.Extras&bonusBit != 0, Rising: e.Extras&risingBit != 0},
		Opponent: Opponent(e.Opponent), Stage: int(e.Stage),
	}
	if !setup.Valid() {
		return Replay{}, damaged("its size, speed or mode is unknown")
	}
	firstLog := rest.Next(rest.Len() - int(e.SecondLogSize))
	return Replay{setup: setup, seed: h.Seed, steps: int(h.Steps), score: int(h.Score), logs: [...][]byte{firstLog, rest.Bytes()}}, nil
}

// unwrap returns the version, and what the checksum covers.
func unwrap(text []byte) (int, []byte, error) {
	if err := checkLimits(0, len(text)); err != nil {
		return 0, nil, err
	}
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))
	label, body, _ := bytes.Cut(text, []byte(":"))
	number, named := bytes.CutPrefix(label, []byte(formatName))
	version, err := strconv.Atoi(string(number))
	if !named || err != nil || version < 1 {
		return 0, nil, damaged("it does not begin with its name and version")
	}
	if version > formatVersion {
		return 0, nil, ErrNewer
	}
	data, err := base64.RawURLEncoding.Strict().AppendDecode(nil, body)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return 0, nil, damaged("its checksum is wrong")
	}
	return version, data[:end], nil
}
