//go:build androidcheck

package check

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

// game is how one of the four is played by touch.
type game struct {
	name  string
	api   int
	begin func(*phone)            // from the game's first screen
	move  func(p *phone, nth int) // nth is 0, 1 or 2
	// The board is every widget of this role whose name begins so.
	role  platform.Role
	board string
	// runs is set for a game that goes on by itself, and must be paused to be compared.
	runs bool
}

func pressing(names ...string) func(*phone) {
	return func(p *phone) {
		for _, name := range names {
			p.press(button, name)
		}
	}
}

var games = []game{
	{
		name: "Flip", api: 24, role: button, board: "Tile ",
		begin: pressing("Practice", "Practice 5×5"),
		move:  func(p *phone, nth int) { p.press(button, fmt.Sprint("Tile ", 7+nth)) },
	},
	{
		name: "Sokoban", api: 29, role: picture, board: "Board",
		begin: pressing("Play"),
		move: func(p *phone, nth int) {
			// A swipe from the bottom wall. The first level takes four steps right.
			board := area(p.find(picture, "Board"))
			p.drag(image.Pt(board.Min.X+board.Dx()/2, board.Max.Y-8), image.Pt(50, 0), fingerUp)
			p.waitForValue(text, "Moves", fmt.Sprint(nth+1))
		},
	},
	{
		name: "Snake", api: 33, role: picture, board: "Board", runs: true,
		begin: func(p *phone) {
			p.press(button, "Classic")
			for _, choice := range []string{"Slow", "No walls"} { // so that it lives however slow the test is
				p.press(platform.RoleRadio, choice)
			}
			p.press(button, "Play")
			p.press(button, "Start") // after the newcomer's lesson
		},
		move: func(p *phone, nth int) {
			way, swipe := "up", image.Pt(0, -90)
			if nth == 1 {
				way, swipe = "right", image.Pt(90, 0)
			}
			p.drag(centre(p.find(picture, "Board")), swipe, fingerUp)
			p.waitForValue(picture, "Board", "heading "+way)
		},
	},
	{
		name: "BoolPool", api: 36, role: picture, board: "Table",
		begin: pressing("Other ways to play", "Together", "Start"),
		move: func(p *phone, _ int) {
			p.drag(centre(p.find(picture, "Table")), image.Pt(45, 0), fingerUp) // too soft to reach a target
		},
	},
}

func TestGames(t *testing.T) {
	t.Parallel()
	for _, g := range games {
		t.Run(g.name, func(t *testing.T) {
			s := session{newPhone(t, g.api), g}
			s.press(button, g.name)
			g.begin(s.phone)
			s.find(g.role, g.board)
			s.pause()
			s.inspect("1-new")

			state := s.play(0)
			s.rotate()
			s.wantState("rotating", state)
			s.inspect("2-rotated")
			state = s.play(1)
			s.rotate()

			frame := s.still()
			s.do("hide")
			s.do("show")
			s.wantState("a pause", state)
			s.wantPixels("3-resumed", frame)

			state = s.play(2)
			s.backToMenu()
			s.continueGame()
			s.wantState("Back and Continue", state)

			frame = s.still()
			s.keep(frame, "4-before-death")
			s.do("hide")
			s.kill()
			s.launch()
			s.continueGame()
			s.wantState("the death of the process", state)
			s.wantPixels("5-restored", frame)
		})
	}
}

// session is a game on a phone.
type session struct {
	*phone
	game
}

// read returns the board in words, and its place on the screen.
func (s session) read() (state string, place image.Rectangle) {
	s.find(s.role, s.board)
	for _, w := range s.widgets() {
		if w.Role == s.role && strings.HasPrefix(w.Name, s.board) {
			state, place = state+w.Value+" ", place.Union(area(w))
		}
	}
	return state, place
}

// pause pauses a game that runs, by pulling the notification shade down.
func (s session) pause() {
	s.Helper()
	if s.runs {
		s.do("focus", false)
		s.do("focus", true)
		s.find(heading, "Paused")
	}
}

func (s session) continueGame() {
	s.Helper()
	s.press(button, "Continue "+s.name)
	s.waitFrames(2) // a pause would cancel a tap that no frame had seen whole
	s.pause()
}

// play makes a move, sees it happen, and returns the state that it leads to.
func (s session) play(nth int) string {
	s.Helper()
	if s.runs {
		paused, _ := s.read()
		s.press(button, "Resume")
		s.waitFor("the countdown", func() bool { state, _ := s.read(); return state != paused })
	}
	before, place := s.read()
	frame := s.look()
	s.move(s.phone, nth)
	s.waitFor("the move to change the board", func() bool {
		state, _ := s.read()
		return state != before && differing(frame, s.look(), place) > 0.002
	})
	s.pause()
	s.waitForPieces()
	state, _ := s.read()
	return state
}

// waitForPieces waits until nothing on the board travels. Something may still blink.
func (s session) waitForPieces() {
	s.Helper()
	s.settle()
	_, place := s.read()
	frame := s.look()
	s.waitFor("the pieces to stop", func() bool {
		last := frame
		s.waitFrames(8)
		frame = s.look()
		return differing(last, frame, place) < 0.0005
	})
}

// still returns a frame of the board once it has stopped changing altogether. Two frames
// alike would not show that, as a blink looks the same on its way up and on its way down.
func (s session) still() (frame *image.RGBA) {
	s.Helper()
	const framesAlike = 8
	s.settle()
	_, place := s.read()
	frame = s.look()
	alike := 1
	s.waitFor("the board to come to rest", func() bool {
		last := frame
		frame = s.look()
		if !identical(last, frame, place) {
			alike = 0
		}
		alike++
		return alike == framesAlike
	})
	return frame
}

func (s session) wantState(after, want string) {
	s.Helper()
	s.settle()
	if got, _ := s.read(); got != want {
		s.Fatalf("after %s the board is\n%s\nwant\n%s", after, got, want)
	}
}

// wantPixels allows for less difference than play demands of a move.
func (s session) wantPixels(name string, want *image.RGBA) {
	s.Helper()
	_, place := s.read()
	s.waitFor(name+" to look as before", func() bool { return differing(want, s.inspect(name), place) < 0.002 })
}
