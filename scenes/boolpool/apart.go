package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/command"
)

const (
	codeCard  = 108 // the least height of the card that shows a code
	checkTile = 104
)

func (p *play) declareCodeToSend(f *ui.Frame, r geom.Rect) {
	first, latest, count := p.match.CodesToSend()
	caption := msg.BoolpoolTell
	if count > 1 {
		caption = msg.BoolpoolTellSecond
	}
	text := f.T(caption, who(f.Context, p.match.Seating, p.match.Seat.Other()), lang.S("code", p.notes.Text(first)))
	p.declareCode(f, r, text, p.notes.Text(latest), p.match.Phase() != matches.FriendsTurn)
}

// declareCode shows a shot's code large, with the means to pass it on by voice or in writing.
func (p *play) declareCode(f *ui.Frame, r geom.Rect, caption, code string, enterCopies bool) {
	f.Plate(r, f.Theme.Wash)
	r = r.InsetXY(ui.Gap, ui.Small)
	large, words := f.Theme.Display.In(f.Theme.Deep), f.Theme.Body
	if r.H > codeCard {
		large.Size *= 1.3
	} else {
		words.Size -= 2
	}
	f.Label(r.CutTop(max(18, r.H/5), 0), caption, f.Theme.Body.Strong())
	spelling := r.CutBottom(max(20, r.H/4), 0)
	if p.env.CanShare() && f.Button(r.CutRight(ui.Touch, ui.Tiny).Centered(ui.Touch, ui.Line), ui.Button{Name: f.T(msg.Share), Icon: assets.IconShare}) {
		p.env.Share(code)
	}
	// The code comes first: where it would be squeezed, only More has the link.
	offersLink := p.address() != "" && r.W-ui.Touch-ui.Tiny-ui.Line-ui.Small >= large.Width("MM-00")
	if offersLink && f.Button(r.CutRight(ui.Touch, ui.Tiny).Centered(ui.Touch, ui.Line), ui.Button{Name: f.T(p.linkLabel()), Icon: assets.IconLink}) {
		p.sendLink(p.match)
	}
	width := float32(ui.Line)
	if labelled := float32(104); r.W-labelled-ui.Small >= large.Width("MM-00") {
		width = labelled
	}
	button := r.CutRight(width, ui.Small).Centered(width, ui.Line)
	f.Label(r, code, large)
	f.Describe(r, f.T(msg.BoolpoolYourCode), code)
	f.Label(spelling, spell(f, code), words)
	if command.Copy.Button(f, button, ui.Button{Default: enterCopies}) {
		f.Copy(code)
	}
}

func (p *play) showLastCode(code pool.Code) {
	p.env.Show(&scenes.Dialog{
		Title: msg.BoolpoolYourLastCode,
		Body: func(f *ui.Frame, column *ui.Column) {
			p.declareCode(f, column.Next(codeCard+ui.Small), f.T(msg.BoolpoolTell, who(f.Context, p.match.Seating, p.match.Seat.Other())), p.notes.Text(code), false)
		},
		Actions: []scenes.Action{{Label: msg.OK, Look: ui.Primary}},
	})
}

// declareCheckWord cuts the check word off the left of a row.
func (v *matchView) declareCheckWord(f *ui.Frame, row *geom.Rect) {
	word := v.match.CheckWord()
	if v.table.Running() || v.match.Pending != "" {
		word = "…" // There is none until the turn is over.
	}
	f.Stat(row.CutLeft(max(checkTile, row.W/3), ui.Small), f.T(msg.BoolpoolCheckWord), word)
}

// declareApartRow has the check word, and what to do if the friend's is another.
func (p *play) declareApartRow(f *ui.Frame, r geom.Rect) {
	p.declareCheckWord(f, &r)
	if at, _ := p.Place(); at == 0 {
		if f.Button(r, ui.Button{Label: f.T(msg.BoolpoolInvitation), Icon: assets.IconTalk}) {
			p.showInvitation(p.match, false)
		}
	} else if f.Button(r, ui.Button{Label: f.T(msg.BoolpoolTakeBack), Icon: assets.IconUndo, Disabled: !p.match.LastWasEntered(), Silent: true}) {
		p.takeBack()
	}
}

// listenForCode opens the keypad as soon as the friend's code is typed or pasted.
func (p *play) listenForCode(f *ui.Frame) {
	if symbol, typed := typedSymbol(f.In.Stroke); typed && p.match.AwaitsCode() {
		f.In.Stroke = input.Stroke{} // Some of the symbols are also commands.
		p.askCode().set(string(symbol))
	}
	if p.match.Mode == matches.Apart && f.In.Pasted != "" {
		text, _ := f.ConsumePaste()
		p.receive(f, text, nil)
	}
}

// receive plays the friend's shot out of a message that is pasted in the match or on its
// keypad, which may be nil. If there is any doubt, the shot waits on the keypad.
func (p *play) receive(f *ui.Frame, text string, k *keypad) {
	message := chat.Read(text)
	if message.IsMatch() || !message.Fits(p.match.Match) {
		p.openText(text)
		return
	}
	if k == nil {
		k = p.askCode()
	}
	if k != nil && p.showShot(k, message) {
		k.offer(f, k.typed)
	}
}

// showShot puts the shot of a message on the keypad, and reports whether it is beyond doubt.
func (p *play) showShot(k *keypad, message chat.Message) bool {
	code, doubt := message.NextShot(p.match.Match)
	k.fill(code)
	if doubt != nil {
		k.refuse(p.env.UI, doubt)
	}
	return doubt == nil
}

// askCode opens the keypad for the friend's shot. If none is due, it says so and returns nil.
func (p *play) askCode() *keypad {
	if !p.match.AwaitsCode() {
		p.env.UI.Warn(p.env.UI.T(msg.BoolpoolNoCodeDue, lang.S("state", stateOf(p.env.UI, p.match.Match, p.match.Seating))))
		return nil
	}
	match, pos := p.match, p.match.Position()
	k := &keypad{
		title: msg.BoolpoolCodeOf, advice: msg.BoolpoolCodeAdvice, action: msg.BoolpoolPlayShot,
		matchName: match.Name, person: who(p.env.UI, match.Seating, pos.Shooter), cast: p.table.Cast, dress: p.dress, length: pool.CodeLength, table: &pos,
	}
	k.paste = func(f *ui.Frame, text string) { p.receive(f, text, k) }
	k.submit = func(f *ui.Frame, text string) error {
		code, err := pool.ParseCode(text)
		if match.Outdated() {
			f.Warn(f.T(msg.BoolpoolChangedElsewhere))
		} else if err == nil {
			err = p.playCode(f, code)
		}
		if err == nil {
			p.env.PopTo(p)
		}
		return err
	}
	p.env.Push(k)
	return k
}
