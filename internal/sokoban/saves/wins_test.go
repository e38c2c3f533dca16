package saves

import (
	"slices"
	"strconv"
	"testing"

	"example.com/recreo/games/sokoban"
)

func TestMergedWinsAreTheLatestOfEachBoardInEitherOrder(t *testing.T) {
	win := func(at, board int) Win { return Win{At: int64(at), Key: sokoban.Key(strconv.Itoa(board))} }
	var mine []Win
	for at := MostWins; at > 0; at-- {
		mine = append(mine, win(at, at))
	}
	theirs := []Win{win(30, 99), win(20, MostWins)}
	want := slices.Concat(theirs, mine[1:MostWins-1])
	for _, got := range [][]Win{mergeWins(mine, theirs), mergeWins(theirs, mine)} {
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
