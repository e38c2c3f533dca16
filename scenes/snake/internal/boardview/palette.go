package boardview

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
)

// ChapterLength is the number of stages that share an idea, and a ground.
const ChapterLength = 4

// palette is the colours of a board, and of one snake on it.
type palette struct {
	lawn, mown, shadow, fence, stone, moss paint.Color

	dark bool

	bodyColor paint.Color
	skin      *Skin // its markings tell two snakes apart without colour
}

// grounds has the lawn of each chapter, by day and by night. Other games use the first.
var grounds = [...]struct{ light, dark paint.Color }{
	{0xD9E89FFF, 0x34492CFF},
	{0xF0DFAEFF, 0x4A4230FF},
	{0xDCD9F0FF, 0x37385AFF},
	{0xF5E79CFF, 0x474A26FF},
	{0xF6D2A4FF, 0x5E4C3EFF},
	{0xF8DCDCFF, 0x4C3545FF},
	{0xBFE3A0FF, 0x335A48FF},
}

// groundOf returns a game's place in grounds.
func groundOf(setup snake.Setup) int {
	if setup.Custom != nil {
		return setup.Custom.TimeLimit % len(grounds) // which varies from day to day
	}
	return max(0, setup.Stage-1) / ChapterLength % len(grounds)
}

func paletteOf(t *ui.Theme, groundIndex int) palette {
	ground := grounds[groundIndex]
	if t.Dark {
		return palette{
			lawn: ground.dark, mown: ground.dark.Mix(cream, 0.04), shadow: ground.dark.Mix(paint.Black, 0.28), fence: 0x9A6E4AFF,
			stone: 0x9A928BFF, moss: 0x5E7A45FF, dark: true,
		}.wearing(Plain)
	}
	return palette{
		lawn: ground.light, mown: ground.light.Mix(cream, 0.3), shadow: ground.light.Mix(0x3A4A20FF, 0.16), fence: 0xB0743FFF,
		stone: 0xADA398FF, moss: 0x9DB765FF,
	}.wearing(Plain)
}

// wearing returns the palette for a snake in that skin.
func (p palette) wearing(skin *Skin) palette {
	p.skin, p.bodyColor = skin, skin.color[0]
	if p.dark {
		p.bodyColor = skin.color[1]
	}
	return p
}

// ofSnake returns the skin of the first snake (0), which is s, or that of the second (1).
func (s *Skin) ofSnake(index int) *Skin { return [...]*Skin{s, secondSkin}[index] }
