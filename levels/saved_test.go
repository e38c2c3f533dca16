package levels

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func input(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/inputs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAFileOfSavedGamesIsReadAndWrittenWhole(t *testing.T) {
	want := []SavedGame{
		{Name: "Solution/Moves", Moves: "RRllldRRR", Notes: "Date: 2020-01-02\nTime: 00:00:09"},
		{Name: "Solution/Pushes", Moves: "ldRRRlllurRR"},
		{Name: "Snapshot 3/1", Moves: "Rl*ld", Kind: SavedSnapshot},
		{Name: "Reverse Mode Snapshot 4/1", Moves: "[rr]Lu", Kind: SavedReverse},
		{Name: "SaveGame", Moves: "l*dR", Kind: SavedSnapshot},
	}
	read := mustParse(t, string(input(t, "saved-games.sok")))
	for _, c := range []*Collection{read, mustParse(t, string(read.Sok()))} {
		first, second := c.Entries[0], c.Entries[1]
		if !slices.Equal(first.SavedGames(), want) || first.Title != "First" || first.Notes != "" || len(first.Fields) > 0 ||
			!slices.Equal(first.Solutions, []string{want[0].Moves, want[1].Moves}) {
			t.Errorf("got %+v", first)
		}
		if !slices.Equal(second.SavedGames(), []SavedGame{{Name: "Solution 1/1", Moves: "R"}}) || second.Title != "Second" {
			t.Errorf("got %+v", second)
		}
	}
}

func TestWhatBelongsToASavedGame(t *testing.T) {
	for text, want := range map[string]string{ // the level's title, author and notes, then each game
		"A|Solution: 3R|Solution: [r]L|Hard.":         "//Hard. solution:Solution:3R: reverse:Solution:[r]L:",
		"One||A||Tomo||R||Found in May.||Two||B":      "One// solution:Tomo:R:Found in May.",
		"One||A||Tomo|llr|Author: Jon||Two||B":        "One// snapshot:Tomo:llr:Author: Jon",
		"One||A||Tomo|rlr|Author: Jon||Two||B":        "One// solution:Tomo:rlr:Author: Jon",
		"A|Solution|R|Title: One|Author: Ana|Hard.":   "One/Ana/Hard. solution:Solution:R:",
		"A|One|R||B|Two":                              "One// solution::R:",
		"A|Title: One||'Dull'|Lu":                     "One// snapshot:Dull:Lu:",
		"A|Title: One||Idea: go left|ll * 2(ud)|dd|*": "One// snapshot:Idea: go left:ll*2(ud)dd*:",
		"A||[]":             "// reverse::[]:",
		"A||Savegame:|*R":   "// snapshot:Savegame:*R:",
		"A||Try|999999(lr)": "// snapshot:Try:999999(lr):",
		"A|Title: One||Solution 1/1/1/1/1|R|Solution name: Dull|Own solution: yes|Solution comment: a|b|Solution comment end:||Savegame:|R*": "One// " +
			"solution:Solution 1/1/1/1/1:R:Solution name: Dull|Own solution: yes|Solution comment: a|b|Solution comment end: solution:Savegame:R*:",
	} {
		read := mustParse(t, sketch(text))
		e := read.Entries[0]
		got := e.Title + "/" + e.Author + "/" + e.Notes
		for _, game := range e.SavedGames() {
			got += fmt.Sprintf(" %v:%s:%s:%s", game.Kind, game.Name, game.Moves, game.Notes)
		}
		if strings.ReplaceAll(got, "\n", "|") != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestSolutionsAreWrittenAsOtherProgramsReadThem(t *testing.T) {
	long := strings.Repeat("lr", 34) + "12(ud)dd"
	c := &Collection{Entries: []Entry{{Rows: rowsOf(roomA), Solutions: []string{"3R", long}}}}
	want := roomA + "\nSolution\n3R\n\nSolution\n" + long[:72] + "\n" + long[72:] + "\n"
	if got := string(c.Sok()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestSavedGamesFollowChangesToSolutions(t *testing.T) {
	var e Entry
	named, snapshot := SavedGame{Name: "Best", Moves: "R"}, SavedGame{Moves: "*R", Kind: SavedSnapshot}
	e.SetSavedGames([]SavedGame{{Name: "Old", Moves: "lrR"}, named, snapshot})
	e.Solutions = append(e.Solutions[1:], "udR")
	if got := e.SavedGames(); !slices.Equal(got, []SavedGame{named, snapshot, {Moves: "udR"}}) {
		t.Errorf("got %+v", got)
	}
}

func TestAwkwardSavedGamesRoundTrip(t *testing.T) {
	texts := []string{
		"Plain", "#####", "#@$.#", "b#", "Title: x", "Author: y", "Set: z", "Copyright: Jon", "Time: 1", "Solution: R", "Solution", "Snapshot:",
		"Board-Rows: 3", ":: no", "// no", "; no", "'quoted'", `"`, "rrUU", "Dull", "12", "Level 2", "-", "*", "by Ana", "Ñu 箱", "# 1",
	}
	moves := []SavedGame{
		{Moves: "R"}, {Moves: "Rl"}, {Moves: "R" + strings.Repeat("lr", 80)},
		{Moves: "*", Kind: SavedSnapshot}, {Moves: "l*", Kind: SavedSnapshot}, {Moves: "*R", Kind: SavedSnapshot}, {Moves: strings.Repeat("ud", 35) + "*", Kind: SavedSnapshot},
		{Moves: "[]", Kind: SavedReverse}, {Moves: "[rr]L*u", Kind: SavedReverse},
	}
	r := rand.New(rand.NewPCG(5, 5))
	text := func() string { return texts[r.IntN(len(texts))] }
	maybe := func(text string) string { return []string{"", text}[r.IntN(2)] }
	for range 2000 {
		c := &Collection{Title: maybe(text())}
		for range 1 + r.IntN(3) {
			e := Entry{Title: maybe(text()), Author: maybe(text()), Notes: maybe(text()), Rows: rowsOf(roomA)}
			var games []SavedGame
			for range r.IntN(3) {
				game := moves[r.IntN(len(moves))]
				game.Name = text()
				game.Notes = maybe(text() + maybe("\n"+maybe("\n")+text()))
				games = append(games, game)
			}
			e.SetSavedGames(games)
			c.Entries = append(c.Entries, e)
		}
		got := mustParse(t, string(c.Sok()))
		if summary(got) != summary(c) {
			t.Fatalf("wrote\n%s\nread\n%s", c.Sok(), summary(got))
		}
		for i, e := range got.Entries {
			if want := c.Entries[i]; !slices.Equal(e.SavedGames(), want.SavedGames()) || e.Notes != want.Notes {
				t.Fatalf("wrote\n%s\nread %+v\nwant %+v", c.Sok(), e, want)
			}
		}
	}
}
