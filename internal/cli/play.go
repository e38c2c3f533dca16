package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/recreo/internal/boolpool/arena"
	"example.com/recreo/internal/share"
	"example.com/recreo/levels"
)

// Game is a game that the commands can open, and whose codes they can read.
type Game struct {
	Name  string
	Rules share.Rules
	// FileChecks has a check for each kind of file that the game opens. FILE is of the first kind.
	FileChecks []func(data []byte) error
}

func (g Game) opensNoFiles() bool { return len(g.FileChecks) == 0 }

func gameNames(games []Game) (names []string) {
	for _, game := range games {
		names = append(names, game.Name)
	}
	return names
}

type menuCmd struct{}

func (menuCmd) Run(inv *invocation) error { return inv.open(Launch{DataDir: inv.dataDir}) }

type playCmd struct {
	Game string `arg:"" enum:"${games}" help:"One of ${enum}."`
	File string `arg:"" optional:"" help:"A Sokoban level file or a BoolPool transcript; - for standard input."`

	Encoding encodingName `placeholder:"NAME" help:"Encoding of a level file that is not Unicode, such as windows-1251 or gbk."`
	Against  string       `placeholder:"COMMAND" help:"For boolpool: a bot to play against, written as for the arena."`
}

func (playCmd) Help() string {
	return "Examples:\n\n\trecreo play flip\n\trecreo play sokoban levels.sok\n\trecreo play boolpool match.txt\n\trecreo play boolpool --against \"python3 mybot.py\""
}

func (c playCmd) Run(inv *invocation) error {
	launch := Launch{DataDir: inv.dataDir, Game: c.Game}
	if c.Against != "" {
		if c.Game != "boolpool" {
			return errors.New("--against is for boolpool only")
		}
		bot, err := arena.NewOpponent(c.Against)
		if err != nil {
			return err
		}
		defer bot.Close()
		launch.Against = bot
	}
	if c.File == "" {
		return inv.open(launch)
	}
	game := inv.Games[slices.Index(gameNames(inv.Games), c.Game)]
	if game.opensNoFiles() {
		others := gameNames(slices.DeleteFunc(slices.Clone(inv.Games), Game.opensNoFiles))
		return fmt.Errorf("%s opens no files: only %s do", c.Game, strings.Replace(strings.Join(others, " and "), " and ", ", ", max(0, len(others)-2)))
	}
	data, err := inv.read(c.File, levels.MaxBytes)
	if err != nil {
		return err
	}
	if c.Encoding != "" {
		inv.encoding = c.Encoding
		collection, err := inv.parseCollection(c.File, data)
		if err != nil {
			return err
		}
		data = collection.Sok()
	}
	// The window says so too, for a player who started it from no terminal.
	if err := game.FileChecks[0](data); err != nil {
		fmt.Fprintf(inv.Err, "recreo: %s: %v\n", inputName(c.File), err)
	}
	launch.FileName, launch.FileData = filepath.Base(inputName(c.File)), data
	return inv.open(launch)
}

func (inv *invocation) open(launch Launch) error {
	if err := inv.Open(launch); err != nil {
		return fmt.Errorf("cannot show the game: %w", err)
	}
	return nil
}
