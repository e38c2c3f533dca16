package platform

import (
	"encoding/json"
	"syscall/js"
	"time"
)

// pageDevice keeps what the page has reported, so that a tick in which nothing
// happened costs one look at the length of the queue.
type pageDevice struct {
	page, queue js.Value
	features    Features
	conditions  Conditions
}

func newPageDevice(page js.Value) *pageDevice {
	has := page.Get("features")
	d := &pageDevice{page: page, queue: page.Get("queue"), features: Features{
		Share: has.Get("share").Bool(), Haptics: has.Get("haptics").Bool(), FullScreen: has.Get("fullScreen").Bool(),
		OwnPage: true, OwnInput: true, Address: page.Get("address").String(),
	}}
	d.setConditions(page.Call("start").String())
	return d
}

func (d *pageDevice) Features() Features     { return d.features }
func (d *pageDevice) Conditions() Conditions { return d.conditions }
func (d *pageDevice) Buzz()                  { d.page.Call("buzz") }
func (d *pageDevice) SetFullScreen(on bool)  { d.page.Call("setFullScreen", on) }
func (d *pageDevice) Leave()                 { d.page.Call("leave") }

func (d *pageDevice) setConditions(text string) {
	report := struct {
		*Conditions
		ZoneOffset int // seconds east
	}{Conditions: &d.conditions}
	_ = json.Unmarshal([]byte(text), &report) // the page made it with JSON.stringify
	// Go reads the zone only once, and a tab may stay open through a journey or a change of the clocks.
	time.Local = time.FixedZone("Local", report.ZoneOffset)
}

var eventKinds = map[string]EventKind{
	"keyDown": KeyDown, "keyUp": KeyUp, "paste": Paste, "setText": SetText,
	"pointerDown": PointerDown, "pointerMove": PointerMove, "pointerUp": PointerUp, "pointerCancel": PointerCancel, "wheel": Wheel,
	"activate": Activate, "focus": Focus, "back": Back, "openFile": OpenFile, "suspend": Suspend, "resume": Resume,
}

func (d *pageDevice) Events(to []Event) []Event {
	n := d.queue.Length()
	if n == 0 {
		return to
	}
	for i := range n {
		v := d.queue.Index(i)
		if kind, ok := eventKinds[v.Get("kind").String()]; ok {
			to = append(to, eventFromPage(kind, v))
		} else {
			d.setConditions(v.Get("text").String())
		}
	}
	d.queue.Set("length", 0)
	return to
}

func eventFromPage(kind EventKind, v js.Value) Event {
	number := func(field string) float64 {
		if n := v.Get(field); n.Type() == js.TypeNumber {
			return n.Float()
		}
		return 0
	}
	e := Event{Kind: kind, Mods: Mods(number("mods"))}
	switch kind {
	case KeyDown, KeyUp:
		e.Key = Key(v.Get("key").String())
		e.Char = rune(number("char"))
	case PointerDown, PointerMove, PointerUp, PointerCancel, Wheel:
		e.Pointer = PointerID(number("pointer"))
		e.X, e.Y = float32(number("x")), float32(number("y"))
	case Paste, SetText:
		e.Text = v.Get("text").String()
		e.Anchor, e.Caret = int(number("anchor")), int(number("caret"))
		fallthrough
	case Activate, Focus:
		e.Widget = WidgetID(number("widget"))
	case OpenFile:
		e.File, e.Err = fileFromPage(v.Get("file"))
	}
	return e
}
