//go:build !js && !android

// Recreo is four small games: Flip, Sokoban, Snake and BoolPool.
package main

import (
	"context"
	"os"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/cli"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/scenes"
)

func main() {
	console := cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: app.Version(), Games: games(), Open: openWindow}
	os.Exit(int(cli.Run(context.Background(), os.Args[1:], console)))
}

func games() (list []cli.Game) {
	for _, game := range app.DescribeGames() {
		described := cli.Game{Name: string(game.ID), Rules: game.Sharing.Rules}
		for _, format := range game.Formats {
			described.FileChecks = append(described.FileChecks, format.Check)
		}
		list = append(list, described)
	}
	return list
}

func openWindow(launch cli.Launch) error {
	config := app.Config{Platform: platform.Open(launch.DataDir), Game: scenes.GameID(launch.Game)}
	if launch.FileName != "" {
		config.File = &platform.File{Name: launch.FileName, Data: launch.FileData}
	}
	if launch.Code != "" {
		config.File = &platform.File{Data: []byte(launch.Code)}
	}
	if bot := launch.Against; bot != nil {
		config.Opponent = &scenes.Opponent{Name: bot.Name(), Move: bot.Move}
	}
	return app.Run(config)
}
