package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"example.com/recreo/internal/boolpool/arena"
)

const (
	maxArenaGames = 100_000
	maxSPRTElo    = 1000
)

type arenaCmd struct {
	Bots     []string       `arg:"" help:"Two or more: a built-in bot such as greedy, expert or champion, or a command in quotes. NAME=BOT gives one a name." name:"bot"`
	Category string         `default:"standard" help:"standard (the default), blitz, wild, deep, frugal, eternal, broken, heavy, or a file of your own." placeholder:"NAME"`
	Games    int            `default:"20" help:"Games for each pairing (${default}); an odd number is rounded up, as each table is played from both seats." placeholder:"N"`
	Seed     uint64         `default:"1" help:"Decides the tables, and is passed on to the bots (${default})." placeholder:"N"`
	Time     *time.Duration `help:"Time for each shot, such as 500ms or 2s, instead of the category's." placeholder:"TIME"`
	Jobs     int            `help:"Games at a time; one for each core by default." placeholder:"N"`
	Out      string         `help:"Folder for the transcripts; a new one named arena-… by default." placeholder:"DIR"`
	Log      bool           `help:"Keep both sides of the protocol, in a .log file beside each transcript."`
	Report   string         `help:"Write a page with the standings, and games to watch." placeholder:"FILE.html"`
	SPRT     bool           `help:"Stop each pairing once it is clear whether the bot named first is --elo0 or --elo1 stronger. --games is then the most that it plays." name:"sprt"`
	Elo0     float64        `default:"0" help:"The smaller Elo difference for --sprt (${default})." name:"elo0" placeholder:"N"`
	Elo1     float64        `default:"50" help:"The larger one (${default})." name:"elo1" placeholder:"N"`
}

func (arenaCmd) Help() string {
	return `Plays every pairing on the same tables from both seats, and prints standings with 95% intervals, Elo ratings and a crosstable. A bot that is late, crashes, floods or plays an illegal shot forfeits that game, and the tournament goes on. Each game's transcript opens with "recreo play boolpool FILE". The protocol is in docs/developing/bots.md.

Examples:

	recreo boolpool arena beginner greedy expert
	recreo boolpool arena greedy "python3 mybot.py" --category wild --games 100
	recreo boolpool arena ./old-bot ./new-bot --category mine.txt --out games --json
	recreo boolpool arena new=./new-bot old=./old-bot --sprt --games 2000 --report results.html`
}

func (c arenaCmd) Run(ctx context.Context, inv *invocation) error {
	tournament, err := c.tournament(inv)
	if err != nil {
		return err
	}
	ctx, stop := arena.CancelOnSignals(ctx)
	defer stop()
	if err := tournament.CheckEntrants(ctx); err != nil {
		return err
	}
	folder, err := transcriptFolder(c.Out)
	if err != nil {
		return err
	}
	run := arenaRun{tournament: tournament, folder: folder, standings: arena.NewStandings(tournament)}
	if c.Report != "" {
		// The file is made now, so that a wrong path is not found out after hours of play.
		file, err := os.Create(c.Report)
		if err != nil {
			return err
		}
		defer file.Close()
		run.report, run.reportFile = arena.NewReport(tournament), file
	}
	playErr := run.play(ctx, inv)
	ranked := run.standings.Ranked()
	return errors.Join(playErr, run.writeReport(ranked), printStandings(inv, ranked, tournament))
}

// arenaRun is a tournament and the places where its games go.
type arenaRun struct {
	tournament *arena.Tournament
	folder     string
	standings  *arena.Standings
	report     *arena.Report // nil for none
	reportFile *os.File
}

// play records each game as it ends. It stops if its progress cannot be
// written, which means that the program reading it has gone.
func (r *arenaRun) play(ctx context.Context, inv *invocation) error {
	total := r.tournament.Games()
	if _, err := fmt.Fprintf(inv.Err, "Playing %d games, %d at a time. Transcripts go to %s\n", total, r.tournament.Jobs, printable(r.folder)); err != nil {
		return err
	}
	played := 0
	lastProgress := time.Now()
	for game := range r.tournament.Play(ctx) {
		played++
		if err := r.record(game); err != nil {
			return err
		}
		progress := forfeitLines(game)
		if played == total || time.Since(lastProgress) > time.Second {
			progress += fmt.Sprintf("Played %d of %d\n", played, total)
			lastProgress = time.Now()
		}
		if _, err := io.WriteString(inv.Err, progress); err != nil {
			return err
		}
	}
	if played < total && ctx.Err() != nil {
		return faultf("stopped after %d of %d games", played, total)
	}
	return nil
}

func (r *arenaRun) record(game *arena.Game) error {
	r.standings.Add(game)
	if r.report != nil {
		r.report.Add(game)
	}
	name := filepath.Join(r.folder, fmt.Sprintf("game-%04d", game.Number))
	if game.Log != nil {
		if err := os.WriteFile(name+".log", game.Log, 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(name+".txt", []byte(game.Transcript()), 0o644)
}

func (r *arenaRun) writeReport(ranked []arena.Standing) error {
	if r.report == nil {
		return nil
	}
	return errors.Join(r.report.Write(r.reportFile, ranked), r.reportFile.Close())
}

func forfeitLines(game *arena.Game) (lines string) {
	for player, fault := range game.Faults {
		if fault != nil {
			lines += fmt.Sprintf("Game %d: %s forfeits (%v)\n", game.Number, printable(game.Entrants[player].Name), fault)
		}
	}
	return lines
}

func (c arenaCmd) tournament(inv *invocation) (t *arena.Tournament, err error) {
	switch {
	case len(c.Bots) < 2:
		return nil, errors.New("a tournament needs at least two bots")
	case c.Games < 1 || c.Games > maxArenaGames:
		return nil, fmt.Errorf("--games must be from 1 to %d", maxArenaGames)
	case c.Jobs < 0:
		return nil, errors.New("--jobs cannot be negative")
	case c.Time != nil && *c.Time < time.Millisecond:
		return nil, errors.New("--time must be at least 1ms")
	case !(-maxSPRTElo <= c.Elo0 && c.Elo0 < c.Elo1 && c.Elo1 <= maxSPRTElo):
		return nil, fmt.Errorf("--elo0 must be less than --elo1, and both within %d of 0", maxSPRTElo)
	}
	t = &arena.Tournament{Seed: c.Seed, Jobs: c.Jobs, KeepLogs: c.Log}
	if c.SPRT {
		t.SPRT = &arena.SPRT{Elo0: c.Elo0, Elo1: c.Elo1}
	}
	if t.Jobs == 0 {
		t.Jobs = runtime.GOMAXPROCS(0)
	}
	t.Entrants, err = arena.Enter(c.Bots)
	if err != nil {
		return nil, err
	}
	t.Category, _, err = inv.readCategory(c.Category)
	if err != nil {
		return nil, err
	}
	if c.SPRT && t.Category.Ranking != arena.ByWins {
		return nil, errors.New("--sprt needs a category that is ranked by wins")
	}
	if c.Time != nil {
		t.Category.Time = *c.Time
	}
	t.Tables, err = t.Category.Draw((c.Games+1)/2, c.Seed)
	if err != nil {
		return nil, faultf("%s: %w", inputName(c.Category), err)
	}
	return t, nil
}

// transcriptFolder makes a folder in which no earlier tournament can be overwritten.
func transcriptFolder(name string) (string, error) {
	if name == "" {
		return os.MkdirTemp(".", time.Now().Format("arena-2006-01-02-1504-"))
	}
	files, _ := os.ReadDir(name) // if that fails for a reason that matters, so does making it
	for _, file := range files {
		if old, _ := filepath.Match("game-*.txt", file.Name()); old {
			return "", fmt.Errorf("%s already holds the games of a tournament: name another folder", name)
		}
	}
	return name, os.MkdirAll(name, 0o755)
}
