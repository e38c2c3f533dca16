package sharing

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/share"
	"example.com/recreo/levels"
)

func corridor(par int) share.Puzzle {
	level, _ := sokoban.NewLevel([]string{"#######", "# @$ .#", "#######"})
	return Room{Level: level, Par: par}.Pack()
}

func packed(lurd string) share.Moves {
	moves, _ := sokoban.ParseMoves(lurd)
	return PackMoves(moves)
}

func TestTheBytesNeverChange(t *testing.T) {
	if got := fmt.Sprintf("%x %x", corridor(4), packed("lrRR")); got != "07034d5551cd5554080000 2a80" {
		t.Errorf("got %s", got)
	}
}

func TestReplay(t *testing.T) {
	for _, c := range []struct {
		name   string
		puzzle share.Puzzle
		moves  share.Moves
		want   share.Outcome
		err    error
	}{
		{"no moves", corridor(4), nil, share.Outcome{}, nil},
		{"unfinished", corridor(4), packed("R"), share.Outcome{Score: 1}, nil},
		{"at par", corridor(4), packed("lrRR"), share.Outcome{Solved: true, Score: 4, Stars: 3}, nil},
		{"half as many again", corridor(4), packed("lrlrRR"), share.Outcome{Solved: true, Score: 6, Stars: 2}, nil},
		{"longer", corridor(4), packed("lrlrlrRR"), share.Outcome{Solved: true, Score: 8, Stars: 1}, nil},
		{"no par", corridor(0), packed("RR"), share.Outcome{Solved: true, Score: 2}, nil},
		{"blocked", corridor(4), packed("u"), share.Outcome{}, share.ErrMoves},
		{"past the win", corridor(4), packed("RRl"), share.Outcome{}, share.ErrMoves},
		{"no end mark", corridor(4), share.Moves{0}, share.Outcome{}, share.ErrMoves},
		{"too many", corridor(4), slices.Repeat(share.Moves{0x80}, sokoban.MaxMoves), share.Outcome{}, share.ErrMoves},
		{"no puzzle", nil, nil, share.Outcome{}, share.ErrPuzzle},
		{"cut short", corridor(4)[:7], nil, share.Outcome{}, share.ErrPuzzle},
		{"too long", append(corridor(4), 0), nil, share.Outcome{}, share.ErrPuzzle},
	} {
		if got, err := Rules().Replay(c.puzzle, c.moves, share.NoYield); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
	if _, err := Rules().Replay(corridor(0), packed("RR"), func() bool { return false }); !errors.Is(err, share.ErrCancelled) {
		t.Errorf("a cancelled replay gave %v", err)
	}
}

func TestEveryLevelSurvivesPacking(t *testing.T) {
	wall := strings.Repeat("#", sokoban.MaxSide)
	largest := slices.Repeat([]string{wall}, sokoban.MaxSide)
	largest[sokoban.MaxSide-2] = wall[:sokoban.MaxSide-4] + "*$+#"
	boards := [][]string{largest, {"", "  ##### *", "  #@$.#", "  #####"}}
	for _, pack := range levels.Packs() {
		for _, entry := range pack.Entries {
			boards = append(boards, entry.Rows)
		}
	}
	for _, rows := range boards {
		level, err := sokoban.NewLevel(rows)
		if err != nil {
			t.Fatal(err)
		}
		if got := unpack(t, Room{Level: level}.Pack()).Level; got.String() != level.String() {
			t.Errorf("got\n%v\nwant\n%v", got, level)
		}
	}
}

func TestATitleAndAnAuthorArriveAsOneShortLine(t *testing.T) {
	room := unpack(t, corridor(0))
	room.Title, room.Author = " Two\n\x00lines ", strings.Repeat("ñ", 100)
	if got := unpack(t, room.Pack()); got.Title != "Two lines" || got.Author != strings.Repeat("ñ", 63) {
		t.Errorf("got %q by %q", got.Title, got.Author)
	}
}

func FuzzReplay(f *testing.F) {
	f.Add([]byte(corridor(4)), []byte(packed("lrRR")))
	f.Add([]byte{255, 255}, []byte{255})
	f.Fuzz(func(t *testing.T, puzzle, moves []byte) {
		outcome, err := Rules().Replay(puzzle, moves, share.NoYield)
		if err != nil {
			if !errors.Is(err, share.ErrPuzzle) && !errors.Is(err, share.ErrMoves) {
				t.Fatalf("an unknown error: %v", err)
			}
			return
		}
		unpacked, _ := UnpackMoves(moves)
		again, err := Rules().Replay(unpack(t, puzzle).Pack(), PackMoves(unpacked), share.NoYield)
		if again != outcome {
			t.Fatalf("%+v became %+v, %v, when it was packed again", outcome, again, err)
		}
	})
}
