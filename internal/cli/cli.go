// Package cli is the command line of the desktop executable.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/recreo/internal/boolpool/arena"
)

// Launch says what the window should open with.
type Launch struct {
	DataDir  string // empty for the user's config folder
	Game     string // empty for the menu
	FileName string // empty for no file
	FileData []byte
	Code     string          // a text that holds a code to open; empty for none
	Against  *arena.Opponent // nil for none
}

// Console is what a command may use of the process that runs it.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	Games    []Game
	// Open runs the game until its window closes.
	Open func(Launch) error
}

// ExitCode is the process's exit status.
type ExitCode int

const (
	exitOK       ExitCode = 0
	exitFaulty   ExitCode = 1 // the input was read, but something in it is wrong or unsolved
	exitUnusable ExitCode = 2 // bad usage, or input that cannot be read at all
)

type root struct {
	Version kong.VersionFlag `help:"Print the version."`
	DataDir string           `help:"Folder where saves live." env:"RECREO_DATA" placeholder:"DIR"`
	JSON    bool             `help:"Print one JSON object a line." name:"json"`

	Menu     menuCmd     `cmd:"" default:"1" hidden:""`
	Play     playCmd     `cmd:"" help:"Open one game."`
	Today    todayCmd    `cmd:"" help:"List a day's puzzles as codes."`
	Open     openCmd     `cmd:"" help:"Open a puzzle or a result from its code or link."`
	Verify   verifyCmd   `cmd:"" help:"Replay a shared result, and check its score."`
	Flip     flipCmd     `cmd:"" help:"Solve Flip boards."`
	Sokoban  sokobanCmd  `cmd:"" help:"Check, convert, solve, optimize, generate and serve Sokoban levels."`
	BoolPool boolpoolCmd `cmd:"" help:"Read codes, referee matches and run bots." name:"boolpool"`
}

const description = `Four small games. With no command, opens the menu.

Examples:

	recreo play snake
	recreo today
	recreo flip solve 100110001
	recreo sokoban solve levels.sok --time 10s
	recreo boolpool decode 1B-3D`

// invocation is handed to each command's Run method.
type invocation struct {
	Console
	rawOut   io.Writer // Out without its escaping; see writeFileContent
	dataDir  string
	json     bool
	encoding encodingName
}

// faultError marks an error as exitFaulty; any other is exitUnusable.
type faultError struct{ error }

func faultf(format string, args ...any) error { return faultError{fmt.Errorf(format, args...)} }

// Run carries out a command line, given without the program's name.
func Run(ctx context.Context, args []string, console Console) ExitCode {
	var flags root
	answered := false // by --help or --version
	parser := kong.Must(&flags,
		kong.Name("recreo"),
		kong.Description(description),
		kong.Vars{"version": "recreo " + console.Version, "games": strings.Join(gameNames(console.Games), ",")},
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	rawOut := console.Out
	console.Out = &terminalWriter{to: console.Out}
	console.Err = &terminalWriter{to: console.Err}
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	command, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(console.Err, "recreo: %v\nTry '%s --help'.\n", err, commandOf(err))
		return exitUnusable
	}
	err = command.Run(&invocation{Console: console, rawOut: rawOut, dataDir: flags.DataDir, json: flags.JSON, encoding: flags.Sokoban.Encoding})
	if err == nil {
		return exitOK
	}
	fmt.Fprintf(console.Err, "recreo: %v\n", err)
	if errors.As(err, new(faultError)) {
		return exitFaulty
	}
	return exitUnusable
}

// commandOf names as much of a refused command line as was understood.
func commandOf(err error) string {
	name := "recreo"
	if refusal, ok := errors.AsType[*kong.ParseError](err); ok {
		for _, step := range refusal.Context.Path {
			if step.Command != nil && !step.Command.Hidden {
				name += " " + step.Command.Name
			}
		}
	}
	return name
}

// inputName is what messages call a FILE argument.
func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// read returns the content of a FILE argument, refusing one past limit bytes.
func (inv *invocation) read(path string, limit int64) ([]byte, error) {
	from := inv.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	data, err := io.ReadAll(io.LimitReader(from, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MB", inputName(path), limit>>20)
	}
	return data, nil
}

// printJSON writes one line of --json output.
func printJSON[T any](inv *invocation, line T) error {
	encoder := json.NewEncoder(inv.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(line)
}
