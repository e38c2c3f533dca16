//go:build !js && !android

package main

import (
	"strings"
	"testing"

	"example.com/recreo/internal/cli"
)

func TestPlayKnowsTheRegisteredGamesAndTheirFiles(t *testing.T) {
	for game, want := range map[string]string{
		"flip":     "flip opens no files: only sokoban and boolpool do",
		"snake":    "snake opens no files: only sokoban and boolpool do",
		"sokoban":  "standard input: no levels found",
		"boolpool": "standard input: there is no transcript",
		"chess":    `must be one of "flip","sokoban","snake","boolpool"`,
	} {
		var said strings.Builder
		cli.Run(t.Context(), []string{"play", game, "-"}, cli.Console{
			In: strings.NewReader("hello"), Out: &said, Err: &said, Games: games(), Open: func(cli.Launch) error { return nil },
		})
		if !strings.Contains(said.String(), want) {
			t.Errorf("play %s: got %q, want %q", game, said.String(), want)
		}
	}
}
