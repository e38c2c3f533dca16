// Package send offers a puzzle or a result as a message that a friend can open.
package send

import (
	"strings"

	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/dates"
)

// Puzzle offers a puzzle with no result.
func Puzzle(env *scenes.Env, game share.Game, puzzle share.Puzzle) {
	Code(env, share.Code{{Game: game, Puzzle: puzzle}})
}

// Result returns the Share of a result card. It replays the moves, so that the
// score that is sent is the one that the friend's copy will find.
func Result(env *scenes.Env, game share.Game, puzzle share.Puzzle, moves share.Moves, helped bool) func() {
	rules := env.GameOf(game).Sharing.Rules
	replaying := false
	return func() {
		if replaying {
			return
		}
		replaying = true
		card := env.Frame()
		env.Background(func(task *work.Task) func() {
			result, err := rules.Rate(puzzle, moves, helped, task.Yield)
			return func() {
				replaying = false
				switch {
				case env.Frame() != card: // The player has gone on meanwhile.
				case err != nil:
					env.Tell(msg.Share, msg.SendTooLarge)
				default:
					Code(env, share.Code{{Game: game, Puzzle: puzzle, Result: &result}})
				}
			}
		})
	}
}

// Code shows what the friend will get, with buttons to copy or share it.
func Code(env *scenes.Env, code share.Code) {
	word, err := code.Write()
	if err != nil {
		env.Tell(msg.Share, msg.SendTooLarge)
		return
	}
	m := &message{env: env, code: code, word: word}
	copyText := scenes.Action{Label: msg.Copy, Icon: assets.IconCopy, Do: func() { env.UI.Copy(m.text()) }}
	actions := []scenes.Action{copyText.Primary()}
	if env.CanShare() {
		actions = []scenes.Action{copyText, {Label: msg.SendSend, Icon: assets.IconShare, Look: ui.Primary, Do: func() { env.Share(m.text()) }}}
	}
	env.Show(&scenes.Dialog{Title: msg.Share, Body: m.declare, Actions: actions})
}

// message is a code with the lines that go above it. They give scores and no moves, so they spoil nothing.
type message struct {
	env  *scenes.Env
	code share.Code
	word string
}

func (m *message) text() string {
	c := m.env.UI
	lines := []string{m.heading(c)}
	for _, entry := range m.code {
		stars := strings.Repeat("⭐", starsOf(entry))
		lines = append(lines, strings.Join(strings.Fields(m.env.GameOf(entry.Game).Name+" "+stars+" "+m.score(c, entry)), " "))
	}
	if address := m.env.Platform.Device.Features().Address; address != "" {
		return strings.Join(append(lines, address+"#"+m.word), "\n")
	}
	return strings.Join(append(lines, c.T(msg.SendPasteIt), m.word), "\n")
}

func (m *message) heading(c *ui.Context) string {
	if day := m.code[0].Day; day != 0 {
		return c.Dotted("Recreo", dates.WithYear(c, day))
	}
	return "Recreo"
}

func (m *message) score(c *ui.Context, entry share.Entry) string {
	if entry.Result == nil {
		return c.T(msg.SendCanYou)
	}
	return m.env.GameOf(entry.Game).Sharing.Describe(c, *entry.Result)
}

// starsOf leaves out those of any puzzle but a day's, whose par the sender could have chosen.
func starsOf(entry share.Entry) int {
	if entry.Day == 0 || entry.Result == nil {
		return 0
	}
	return entry.Result.Outcome.Stars
}

func (m *message) declare(f *ui.Frame, column *ui.Column) {
	const lineHeight = 26
	bubble := column.Next(float32(len(m.code)+2)*lineHeight + 2*ui.Small)
	f.Plate(bubble, f.Theme.Wash)
	r := bubble.InsetXY(ui.Gap, ui.Small)
	f.Label(r.CutTop(lineHeight, 0), m.heading(f.Context), f.Theme.Body.Strong().Elided())
	for _, entry := range m.code {
		line := r.CutTop(lineHeight, 0)
		f.Label(line.CutLeft(76, 0), m.env.GameOf(entry.Game).Name, f.Theme.Body)
		if stars := starsOf(entry); stars > 0 {
			f.Stars(line.CutLeft(54, ui.Small), stars)
		}
		f.Label(line, m.score(f.Context, entry), f.Theme.Body.Elided())
	}
	f.Label(r, ui.Shorten(f.Context, m.word, 32), f.Theme.Caption.Elided())
	var note lang.Text = msg.SendPuzzleNote
	if m.code[0].Result != nil {
		note = msg.SendResultNote
	}
	column.Text(f.T(note), f.Theme.Caption)
}
