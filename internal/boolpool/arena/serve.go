package arena

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/rival"
)

// Serve is a built-in bot speaking the protocol, until its input ends.
func Serve(in io.Reader, out io.Writer, player rival.Rival, seed uint64) error {
	s := server{player: player, seed: seed}
	lines := bufio.NewScanner(in)
	number := 1
	for ; lines.Scan(); number++ {
		answer, err := s.handle(cutVerb(lines.Text()))
		if err == nil && answer != "" {
			_, err = fmt.Fprintln(out, answer)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is over the limit of %d bytes", number, bufio.MaxScanTokenSize)
	}
	return lines.Err()
}

// server follows the match by its codes: the positions that it is told are rounded.
type server struct {
	player          rival.Rival
	seed, matchSeed uint64
	match           *boolpool.Match
}

func (s *server) handle(verb string, words []string) (answer string, err error) {
	if s.match == nil && (verb == "played" || verb == "turn") {
		return "", fmt.Errorf("%s comes before any match", verb)
	}
	switch verb {
	case "hello":
		if version := field(words, "protocol"); version != strconv.Itoa(protocolVersion) {
			return "", fmt.Errorf("protocol %.20q: this bot speaks protocol=%d", version, protocolVersion)
		}
		s.matchSeed, _ = strconv.ParseUint(field(words, "seed"), 10, 64)
		if listHas(field(words, "needs"), heavyFeature) {
			return "ready supports=" + heavyFeature, nil
		}
		return "ready", nil
	case "match":
		s.match, err = boolpool.ReadTranscript([]byte(strings.Join(words, " ")))
		if err != nil {
			return "", fmt.Errorf("in its header, %w", err)
		}
	case "played":
		var code boolpool.FineCode
		code, err = boolpool.ParseFineCode(field(words, "code"))
		if err == nil {
			_, err = s.match.PlayFine(code)
		}
	case "turn":
		if s.match.Result() != boolpool.UnderWay {
			return "", errors.New("the match is already over")
		}
		return "play " + s.choose(thinkingTime(words)).String(), nil
	}
	return "", err
}

// thinkingTime is how long to think: half of the turn's time, to be safe on a busy
// machine, and a sixth of what is left of a budget.
func thinkingTime(words []string) time.Duration {
	allowed := time.Hour
	for name, share := range map[string]time.Duration{"time": 2, "budget": 6} {
		if ms, err := strconv.ParseInt(field(words, name), 10, 32); err == nil {
			allowed = min(allowed, time.Duration(ms)*time.Millisecond/share)
		}
	}
	return allowed
}

func (s *server) choose(allowed time.Duration) boolpool.FineCode {
	start := time.Now()
	seed := s.seed + s.matchSeed<<8 + uint64(s.match.Round())
	return s.player.ChooseFine(s.match.Position(), seed, func() bool { return time.Since(start) < allowed })
}
