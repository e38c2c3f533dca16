package sokoban_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/recreo/games/sokoban"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
)

func sharedInput(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("..", "..", "levels", "testdata", "inputs", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (p player) drop(name string, data []byte, await string) {
	p.t.Helper()
	p.Drop(name, data)
	p.Await(await)
	p.Settle()
}

func TestSolutionsInAFileCountOnlyIfTheyAreThePlayers(t *testing.T) {
	p, file := atHome(t), sharedInput(t, "saved-games.sok")
	p.drop("a.sok", file, "2 levels come with solutions")
	p.Screen("sokoban-whose")
	p.open("Not mine", "Done")
	p.Expect("Test", "0 of 2 solved · Someone")

	p.drop("a.sok", file, "They are mine")
	p.open("They are mine")
	p.Await("Undo: ")
	p.open("Undo: ", "Done")
	p.Expect("Test", "0 of 2 solved · Someone")

	p.drop("a.sok", file, "They are mine")
	p.open("They are mine")
	p.Await("Done")
	p.open("Done")
	p.Expect("Test", "2 of 2 solved · Someone")
	p.drop("a.sok", file, "You already have this collection.")
}

func TestASolutionCountsForTheBoardTurnedOrMirrored(t *testing.T) {
	first, _ := levels.Packs()[0].Entries[1].Level()
	solution, _ := sokoban.ParseMoves("rRurDD")
	asFile := func(s sokoban.Symmetry, moves string) []byte {
		return fmt.Appendf(nil, "%s\n\n%s\n", s.Level(first), moves)
	}
	p := atHome(t)
	p.drop("Before.sok", asFile(2, ""), "Done")
	p.open("Done")
	p.drop("Mine.sok", asFile(5, "Solution\n"+sokoban.Symmetry(5).Moves(solution).String()), "They are mine")
	p.open("They are mine")
	p.Await("Done")
	p.open("Done")
	p.drop("After.sok", asFile(7, ""), "Done")
	p.open("Done")
	p.Expect("First Steps", "1 of 12 solved")
	for _, name := range []string{"Before", "Mine", "After"} {
		p.Expect(name, "1 of 1 solved")
	}
	p.open("After")
	p.Await("Level 1")
	p.open("Level 1", "More", "Solutions and snapshots", "Fewest moves")
	p.Wait(3)
	p.Expect("Boxes", "1/1")
}

func TestAFilesSavedGamesCanBePlayed(t *testing.T) {
	p := atHome(t)
	p.drop("a.sok", sharedInput(t, "saved-games.sok"), "Not mine")
	p.open("Not mine", "Play")
	p.Await("Level 1")
	p.open("Level 1", "More", "Solutions and snapshots")
	p.Expect("Solution/Moves", "9 moves · 5 pushes")
	p.Node("Date: 2020-01-02")
	p.Screen("sokoban-saved-games")
	p.open("Snapshot 3/1")
	p.Expect("History", "2 of 4")
	p.Node("Helped")
	p.open("More", "Solutions and snapshots", "Reverse Mode Snapshot")
	p.Expect("Pulls", "1")
	p.expectRobot(3, 1)
}

func TestASnapshotOpenedAtItsStartStaysHelpedAfterLeaving(t *testing.T) {
	p := playing(t, yard+"\nSnapshot Nearly\n*uRRRlldR\n")
	p.open("More", "Solutions and snapshots", "Snapshot Nearly")
	p.Expect("History", "0 of 8")
	p.open("Back", "Level 1")
	p.Expect("History", "0 of 8")
	p.Node("Helped")
}

func TestAnExportCanCarryThePlayersGames(t *testing.T) {
	p := playing(t, yard+"\nSolution by Ana\nudu3R2ld2R\n")
	p.walk("uR")
	p.open("More", "Solutions and snapshots", "Save this position")
	p.Type("Name", "Begun")
	p.open("OK")
	p.walk("RRlldRR")
	p.Await("Done")
	p.Await("Play again")
	p.open("Done")
	for _, want := range []string{"Solution by Ana=udu3R2ld2R", "Solution by Ana=udu3R2ld2R Solution=uRRRlldRR Snapshot Begun=uR*"} {
		p.open("More", "Export")
		p.Await("Copy as text")
		if strings.Contains(want, "Begun") {
			p.open("With my solutions")
			p.Screen("sokoban-export")
		}
		p.open("Copy as text")
		exported, err := levels.Parse([]byte(p.Machine.Clipboard()))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, game := range exported.Entries[0].SavedGames() {
			got = append(got, game.Name+"="+game.Moves)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("exported %q, want %q", got, want)
		}
	}
}

func TestAGuessedEncodingCanBeChanged(t *testing.T) {
	p := atHome(t)
	p.drop("ru.txt", sharedInput(t, "titles-1251.txt"), "Text encoding")
	p.Screen("sokoban-guessed")
	p.open("Text encoding")
	p.Await("Первый склад")
	p.Screen("sokoban-encodings")
	p.open("Ïåðâûé ñêëàä")
	p.Await("Play")
	p.open("Play")
	p.Await("Level 1: Ïåðâûé ñêëàä")
	if cards := library.New(p.App.Env().Store).List(); len(cards) != 1 {
		t.Errorf("the library has %+v", cards)
	}
}

func TestAnArchiveGivesEachOfItsCollections(t *testing.T) {
	p := atHome(t)
	p.drop("two.zip", sharedInput(t, "two-files.zip"), "Done")
	p.Screen("sokoban-zip")
	if cards := library.New(p.App.Env().Store).List(); len(cards) != 2 {
		t.Errorf("the library has %+v", cards)
	}
}

// BenchmarkMovingIn should take the same time for each level at both sizes.
func BenchmarkMovingIn(b *testing.B) {
	for _, count := range []int{200, 2000} {
		file := []byte(strings.ReplaceAll(many(count), "\n\n####", "\n\nSolution\nrRR\n\n####"))
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for b.Loop() {
				p := atHome(b)
				p.drop("many.sok", file, "They are mine")
				p.open("They are mine")
				p.Await("Undo: ")
			}
		})
	}
}
