package app_test

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

var (
	monkeyKeys = []platform.Key{
		input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight,
		input.KeyEnter, input.KeySpace, input.KeyTab, input.KeyBackspace, input.KeyDelete,
		input.KeyHome, input.KeyEnd, input.KeyPageUp, input.KeyPageDown,
		input.PadA, input.PadX, input.PadY, input.PadL, input.PadR, input.PadStart, input.PadUp, input.PadLeft,
		"KeyA", "KeyB", "KeyC", "KeyD", "KeyH", "KeyN", "KeyP", "KeyR", "KeyS", "KeyV", "KeyW", "KeyY", "KeyZ",
		"Digit0", "Digit1", "Digit3", "Digit5", "Digit9",
	}
	monkeyTexts = []string{
		"", " ", "Ane", "李小龍 🎲", "\xff\x00", strings.Repeat("W", 5000), "1B-3D", "9M-8S", "M9-S8", "ZZ", "1B-3D 5E-0R 0Z-0X",
		"rRRR", "3(lr)", "https://example.com/levels.sok", "#####\n#@$.#\n#####\nTitle: One\n\n####\n#$ #\n####", "<SokobanLevels>",
		"recreo-c1-aaaaw4eajudqnusemxosoavrefx74", "recreo-c1-aaaaw4eaj",
	}
)

type monkey struct {
	*apptest.Player
	*rand.Rand
	window geom.Rect
}

func pick[T any](m *monkey, from []T) T { return from[m.IntN(len(from))] }

func (m *monkey) point() geom.Point { return m.window.At(m.Float32(), m.Float32()) }

func (m *monkey) text() string {
	switch m.IntN(4) {
	case 0:
		return m.Machine.Clipboard()
	case 1:
		return strconv.Itoa(2 + m.IntN(17)) // now and then, the right sum
	}
	return pick(m, monkeyTexts)
}

// operate uses a widget as it is meant to be used, which is how the monkey gets deep.
func (m *monkey) operate() {
	nodes := m.Machine.Nodes()
	node := pick(m, nodes)
	for tries := 0; tries < 8 && (!apptest.Interactive(node.Role) || node.Disabled || node.Name == "Back"); tries++ {
		node = pick(m, nodes)
	}
	if node.H == 0 {
		m.Send(platform.Event{Kind: platform.Activate, Widget: node.ID})
		return
	}
	m.TapAt(apptest.RectOf(node).At(m.Float32(), m.Float32()))
	if node.Role == platform.RoleTextbox {
		m.Send(platform.Event{Kind: platform.SetText, Widget: node.ID, Text: m.text(), Anchor: m.IntN(9), Caret: m.IntN(9)})
		m.Press(input.KeyEnter)
	}
}

func (m *monkey) act() {
	switch roll := m.IntN(1000); {
	case roll < 300:
		m.operate()
	case roll < 600:
		m.Press(pick(m, monkeyKeys))
	case roll < 630:
		m.Chord(platform.Mods(m.IntN(8)), pick(m, monkeyKeys))
	case roll < 650:
		m.Press(input.KeyEscape)
	case roll < 690:
		m.Drag(m.point(), m.point())
	case roll < 820:
		kinds := []platform.EventKind{platform.PointerDown, platform.PointerMove, platform.PointerUp, platform.PointerUp, platform.PointerCancel}
		m.Finger(pick(m, kinds), platform.PointerID(m.IntN(2)-1), m.point())
	case roll < 835:
		m.Send(platform.Event{Kind: platform.Wheel, Y: 2000 * (m.Float32() - 0.5)})
	case roll < 855:
		m.window = geom.Rect{W: pick(m, []float32{1, 320, 360, 500, 844, 1280, 3840}), H: pick(m, []float32{1, 320, 390, 640, 800, 2160})}
		m.Resize(m.window.W, m.window.H)
	case roll < 865:
		m.Paste(m.text())
	case roll < 867:
		m.Send(platform.Event{Kind: platform.OpenFile, File: platform.File{Name: m.text(), Data: []byte(m.text())}})
	case roll < 873:
		m.Send(platform.Event{Kind: platform.Suspend}, platform.Event{Kind: platform.Resume})
	case roll < 878:
		m.Machine.SetConditions(platform.Conditions{Dark: m.IntN(2) == 0, ReducedMotion: m.IntN(3) == 0})
	default:
		m.App.Step(0.25)
	}
}

// escape presses Back until the menu shows: no screen may be a dead end.
func (m *monkey) escape(t *testing.T) {
	for presses := 0; !m.App.AtMenu(); presses++ {
		if presses > 200 {
			t.Fatalf("Back does not lead to the menu from:\n%s", m.Player)
		}
		m.Press(input.KeyEscape)
	}
}

func TestMonkey(t *testing.T) {
	const spell = 500 // inputs from one visit to the menu to the next
	seeds, inputs := 4, 4000
	if os.Getenv("RECREO_SOAK") != "" {
		seeds, inputs = 50, 20_000
	}
	for seed := range uint64(seeds) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			m := monkey{apptest.Start(t, fake.New(), seed, app.Config{}), rand.New(rand.NewPCG(seed, 1)), geom.Rect{W: 360, H: 640}}
			for round := range inputs / spell {
				doors := append([]string{m.App.Env().UI.T(msg.Today)}, gameNames...) // The monkey may have changed the language.
				m.Send(platform.Event{Kind: platform.Activate, Widget: m.Node(doors[round%len(doors)]).ID})
				for range spell {
					m.act()
				}
				if round%3 == 0 {
					m.Restart()
				}
				m.escape(t)
				for _, said := range []string{"set aside", "Se ha apartado", "Alde batera utzi da"} {
					if m.Heard(said) {
						t.Fatalf("the game cannot read what it saved:\n%s", m.Player)
					}
				}
			}
		})
	}
}
