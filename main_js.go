// In the browser there are no subcommands: the page opens the menu.
package main

import (
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/kit/platform"
)

func main() {
	// Most of what the start allocates is kept, so collecting then would only delay the menu.
	const start = 2 * time.Second
	percent := debug.SetGCPercent(-1)
	time.AfterFunc(start, func() { debug.SetGCPercent(percent) })

	game := app.New(app.Config{Platform: platform.Open("")})
	platform.OnGesture(game.ReadInput)
	if err := ebiten.RunGame(game); err != nil {
		panic(err) // the page shows it
	}
}
