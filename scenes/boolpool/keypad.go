package boolpool

import (
	"cmp"
	"unicode"

	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
)

const (
	keys        = chat.Symbols
	keyCount    = len(keys) + 1 // and Erase
	messageRoom = 48
	keypadWidth = 1240 // with the table beside it
)

// keypad is the screen on which a shot's code or a table code is entered.
type keypad struct {
	title, advice, action lang.Message
	matchName             string         // may be empty
	person                lang.Arg       // whose code it is
	length                int            // in symbols
	table                 *pool.Position // shown if there is room; may be nil
	cast                  tableview.Cast
	dress                 func(*ui.Frame) tableview.Dress
	// submit closes the screen, or says why not.
	submit func(f *ui.Frame, text string) error
	paste  func(f *ui.Frame, text string)

	typed   string
	refused error
	shake   float32
	picture geom.Rect
	read    pool.Shot // what typed says, once that is a shot
}

func typedSymbol(s input.Stroke) (rune, bool) {
	if digit, ok := s.Digit(); ok {
		return '0' + rune(digit), true
	}
	if !s.Typed(s.Char) {
		return 0, false
	}
	return pool.Symbol(s.Char)
}

func (k *keypad) set(typed string) {
	k.typed, k.refused, k.read = typed, nil, pool.Shot{}
	if code, err := pool.ParseCode(typed); err == nil && k.table != nil {
		k.read = code.Shot
	}
}

func (k *keypad) add(f *ui.Frame, symbol rune) {
	if len(k.typed) == k.length {
		if k.refused == nil {
			k.refuse(f.Context, &pool.CodeError{Cause: pool.TooLong, Length: k.length})
			return
		}
		k.typed = "" // Typing on after a refusal starts afresh.
	}
	k.set(k.typed + string(symbol))
	f.Sound(assets.SoundTap, 1, 1+float32(len(k.typed))/16)
}

func (k *keypad) erase(f *ui.Frame) {
	k.set(k.typed[:max(0, len(k.typed)-1)])
	f.Play(assets.SoundUndo)
}

// fill shows the symbols of a text, if they fit.
func (k *keypad) fill(text string) {
	if symbols := chat.SymbolsIn(text); len(symbols) <= k.length {
		k.set(symbols)
	}
}

// offer submits a text, and leaves it in view if it is refused.
func (k *keypad) offer(f *ui.Frame, text string) {
	k.fill(text)
	if err := k.submit(f, text); err != nil {
		k.refuse(f.Context, err)
	}
}

func (k *keypad) refuse(c *ui.Context, err error) {
	k.refused, k.shake = err, 0
	c.Play(assets.SoundError)
	c.Buzz()
	c.Announce(refusal(c, err))
}

func (k *keypad) Update(f *ui.Frame) {
	const wideKeys, narrowKeys = 10, 5
	width := float32(ui.Page)
	if f.Wide() && k.table != nil {
		width = keypadWidth
	}
	header, body := f.Page(width)
	header.Subtitled(f.T(k.title, k.person), cmp.Or(k.matchName, f.T(msg.BoolpoolModeApart)))
	k.takeInput(f)

	columns, side := narrowKeys, float32(ui.Touch)
	if body.W >= wideKeys*ui.Touch {
		columns = wideKeys
	}
	rows := keyCount / columns
	fixed := float32(ui.Line + messageRoom + ui.Tiny + ui.Line)
	k.picture = geom.Rect{}
	if spare := body.W - wideKeys*ui.Line - ui.Pad; k.table != nil && f.Wide() && spare >= 160 {
		k.picture = body.CutLeft(min(spare, body.H), ui.Pad)
		body = body.Narrow(ui.Page)
	} else if spare := body.H - fixed - float32(rows)*side - ui.Small; k.table != nil && !f.Wide() && spare >= 120 {
		k.picture = body.CutTop(min(spare, body.W), ui.Small)
	}
	side = geom.Clamp((body.H-fixed)/float32(rows), ui.Touch, ui.Tall+ui.Tiny)
	if slack := body.H - fixed - float32(rows)*side; slack > 0 {
		body = body.Centered(body.W, body.H-slack+min(slack, 2*ui.Large))
	}

	slots := body.CutTop(ui.Line, 0)
	var commands geom.Rect
	if body.H >= messageRoom+float32(rows)*side+ui.Line {
		commands = body.CutBottom(ui.Line, ui.Tiny)
	}
	grid := body.CutBottom(float32(rows)*side, 0)
	paste, submit := commands.CutLeft(commands.W*0.4, ui.Small), commands
	if commands.Empty() { // a low window has them beside the code
		paste, submit = slots.CutLeft(slots.W*0.22, ui.Small), slots.CutRight(slots.W*0.28, ui.Small)
	}
	f.Art(slots, k, 0)
	steered := f.Board(slots, f.T(msg.BoolpoolCode), k.typed)
	k.declareMessage(f, body)
	completed := k.declareKeys(f, grid, columns, steered)
	if f.Button(paste, ui.Button{Label: f.T(msg.Paste), Icon: assets.IconPaste}) {
		f.RequestPaste()
	}
	if f.Button(submit, ui.Button{Label: f.T(k.action), Icon: assets.IconCheck, Look: ui.Primary, Silent: true}) {
		k.offer(f, k.typed)
	}
	if completed && f.UsingKeys() {
		f.FocusLast()
	}
	f.Advance(&k.shake, 0.4)
}

// takeInput handles the physical keyboard, the gamepad and the clipboard.
func (k *keypad) takeInput(f *ui.Frame) {
	s := f.In.Stroke
	switch symbol, ok := typedSymbol(s); {
	case f.In.Pasted != "":
		text, _ := f.ConsumePaste()
		k.paste(f, text)
	case !ok && command.Undo.Pressed(f): // Z and U are symbols here.
		k.erase(f)
	case s.Repeat:
	case ok:
		k.add(f, symbol)
		f.ResetFocus()
	case s.Typed(s.Char) && unicode.IsLetter(s.Char):
		k.refuse(f.Context, &pool.CodeError{Cause: pool.UnknownSymbol, Symbol: unicode.ToUpper(s.Char)})
	case s.Action == input.Accept && s.Char != ' ' && !input.IsGamepad(s.Key): // A space may be typed between the halves.
		k.offer(f, k.typed)
	}
}

func (k *keypad) declareMessage(f *ui.Frame, r geom.Rect) {
	text, style := f.T(k.advice, k.person), f.Theme.Caption.Centered().Wrapped()
	if r.H > messageRoom+ui.Gap {
		style.Size += 2
	}
	switch {
	case k.refused != nil:
		text, style = refusal(f.Context, k.refused), style.In(f.Theme.Bad)
	case k.read != pool.Shot{}:
		text, style = reading(f, k.read), f.Theme.Body.Strong().In(f.Theme.Deep).Centered()
	}
	f.Label(r, text, style)
}

// declareKeys reports whether one of its keys has just completed the code.
func (k *keypad) declareKeys(f *ui.Frame, r geom.Rect, columns int, steered bool) (completed bool) {
	rows := keyCount / columns
	gapX, gapY := min(ui.Tiny, r.W/float32(columns)-ui.Touch), min(ui.Tiny, r.H/float32(rows)-ui.Touch)
	for i := range keyCount {
		place := r.Row(i/columns, rows, gapY).Column(i%columns, columns, gapX)
		if i == len(keys) {
			if f.Button(place, ui.Button{Name: f.T(msg.Erase), Icon: assets.IconErase, Repeats: true, Silent: true}) {
				k.erase(f)
			}
			break
		}
		if f.Tile(place, ui.Button{Name: keys[i : i+1], Silent: true}, ui.PainterFunc(paintKey), i) {
			k.add(f, rune(keys[i]))
			completed = len(k.typed) == k.length
		}
		if i == 0 && steered && (f.In.Action.IsArrow() || f.In.Action == input.Accept && input.IsGamepad(f.In.Key)) {
			f.FocusLast()
		}
	}
	return completed
}

func paintKey(f *ui.Frame, c *paint.Canvas, r geom.Rect, index int) {
	style := f.Theme.Heading.Centered()
	style.Size += 2
	style.Code = true
	if keys[index] <= '9' {
		c.Box(r, ui.Radius, f.Theme.Wash.Mix(f.Theme.Accent, 0.25*ui.OneIf(!f.Theme.Dark)))
	}
	c.Text(keys[index:index+1], r, style)
}

// Paint draws a slot for each symbol.
func (k *keypad) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	const dash = 18
	t := &f.Theme
	if k.refused != nil {
		c.Translate(geom.Pt(ui.Small*ui.Shake(k.shake), 0))
	}
	r = r.Narrow(float32(k.length)*ui.Line + dash)
	c.Box(r.Centered(dash-ui.Small, 3), 2, t.Muted)
	half, style := k.length/2, t.Title.Centered()
	style.Size += 4
	style.Code = true
	for i := range k.length {
		slot := r.Column(i/half, 2, dash).Column(i%half, half, ui.Tiny)
		c.Box(slot, ui.Small, t.Well)
		if k.refused != nil {
			c.Outline(slot, ui.Small, 2, t.Bad)
		} else if i == len(k.typed) {
			c.Outline(slot, ui.Small, 2.5, t.Deep)
		}
		if i < len(k.typed) {
			c.Text(k.typed[i:i+1], slot, style)
		}
	}
}

func (k *keypad) Draw(f *ui.Frame, c *paint.Canvas) {
	if k.picture.Empty() {
		hall.Backdrop{}.Draw(f, c)
		return
	}
	hall.DrawAround(f, c, keypadWidth)
	view := k.cast.Still(c, k.dress(f), k.picture, k.table)
	if k.read != (pool.Shot{}) {
		tableview.DrawGuide(c, view, k.table, k.read)
	}
}
