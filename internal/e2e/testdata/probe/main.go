//go:build js

// Probe stands in for the game in the page, so that tests can see exactly what
// the browser's platform reports, and call it directly.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"example.com/recreo/internal/kit/platform"
)

type probe struct {
	platform.Platform
	nodes   []platform.Node
	waiting []platform.Event
	heard   []string
}

const field = 4 // its index in nodes

var kinds = strings.Fields("- keydown keyup down move up cancel wheel paste text activate focus back file suspend resume")

// tick takes only one event, to be a slow game. The field wants capitals, refuses
// digits, is emptied by Enter, and has its first two bytes selected by ArrowUp.
func (p *probe) tick() {
	p.waiting = p.Device.Events(p.waiting)
	if len(p.waiting) == 0 {
		return
	}
	e := p.waiting[0]
	p.waiting = p.waiting[1:]
	line := kinds[e.Kind]
	switch e.Kind {
	case platform.KeyDown:
		line += fmt.Sprintf(" %s %q %d", e.Key, e.Char, e.Mods)
		if e.Key == "Enter" {
			p.nodes[field].Value, p.nodes[field].Anchor, p.nodes[field].Caret = "", 0, 0
		}
		if e.Key == "ArrowUp" {
			p.nodes[field].Anchor, p.nodes[field].Caret = 0, len("É")
		}
	case platform.PointerMove, platform.KeyUp:
		return
	case platform.PointerDown, platform.PointerUp, platform.Wheel:
		line += fmt.Sprintf(" %.0f,%.0f", e.X, e.Y)
	case platform.Paste:
		line += " " + e.Text
	case platform.OpenFile:
		line += fmt.Sprintf(" %s %s %v", e.File.Name, e.File.Data, e.Err)
	case platform.SetText:
		line += fmt.Sprintf(" %s %d-%d", e.Text, e.Anchor, e.Caret)
		if !strings.ContainsAny(e.Text, "0123456789") {
			p.nodes[field].Value = strings.ToUpper(e.Text)
			p.nodes[field].Anchor, p.nodes[field].Caret = e.Anchor, e.Caret
		}
	case platform.Activate, platform.Focus:
		line += fmt.Sprint(" ", e.Widget)
		for i := range p.nodes {
			p.nodes[i].Focused = p.nodes[i].ID == e.Widget
		}
	}
	p.heard = append(p.heard, line)
	p.Mirror.Show("en", p.nodes)
}

// readAll takes every event that is waiting.
func (p *probe) readAll() {
	p.tick()
	for len(p.waiting) > 0 {
		p.tick()
	}
}

func (p *probe) call(verb, arg string) (string, error) {
	ctx := context.Background()
	switch verb {
	case "heard":
		p.waiting = p.Device.Events(p.waiting)
		for len(p.waiting) > 0 {
			time.Sleep(10 * time.Millisecond)
		}
		heard := strings.Join(p.heard, "; ")
		p.heard = nil
		return heard, nil
	case "value":
		return p.nodes[field].Value, nil
	case "address":
		return p.Device.Features().Address, nil
	case "conditions":
		return fmt.Sprintf("%+v", p.Device.Conditions()), nil
	case "allocations":
		return fmt.Sprint(testing.AllocsPerRun(100, func() { p.Device.Events(nil); p.Device.Conditions(); p.Device.Features() })), nil
	case "put":
		previous, err := p.Storage.Put(ctx, arg, []byte("ñ\x00\xff"))
		return fmt.Sprintf("%x", previous), err
	case "addAll":
		values := map[string][]byte{}
		for _, name := range arg {
			values[string(name)] = []byte("+")
		}
		return "", p.Storage.AddAll(ctx, values, func(int) bool { return true })
	case "fill":
		noise := make([]byte, 6<<20) // which no browser can compress
		rand.NewChaCha8([32]byte{}).Read(noise)
		_, err := p.Storage.Put(ctx, arg, noise)
		return "", err
	case "delete":
		previous, err := p.Storage.Delete(ctx, arg)
		return fmt.Sprintf("%x", previous), err
	case "load":
		values, err := p.Storage.Load(ctx)
		return fmt.Sprintf("%q", values), err
	case "copy":
		return "", p.Clipboard.Write(ctx, arg)
	case "paste":
		return p.Clipboard.Read(ctx)
	case "pick":
		file, err := p.Files.Pick(ctx, 5)
		return file.Name + " " + string(file.Data), err
	case "savePage":
		file, err := p.Files.OwnPage(ctx)
		if err != nil {
			return "", err
		}
		return p.Files.Save(ctx, file)
	case "getBriefly":
		brief, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
		defer cancel()
		return p.get(brief, arg)
	case "get":
		return p.get(ctx, arg)
	}
	panic("probe: told to " + verb)
}

func (p *probe) get(ctx context.Context, url string) (string, error) {
	r, err := p.Network.Get(ctx, url)
	if err != nil {
		return "", err
	}
	defer r.Body.Close()
	body, err := io.ReadAll(io.LimitReader(r.Body, 1<<20))
	return fmt.Sprintf("%d %s %d %d", r.Status, r.URL[strings.LastIndex(r.URL, "/"):], r.Length, len(body)), err
}

func main() {
	p := &probe{Platform: platform.Open(""), nodes: []platform.Node{
		{ID: 1, Role: platform.RoleButton, Name: "Play", Value: "a game", X: 20, Y: 20, W: 100, H: 60},
		{ID: 2, Role: platform.RoleImage, Name: "Board", Value: "empty", W: 300, H: 200},
		{ID: 3, Role: platform.RoleButton, Name: "Out of view", Y: 200},
		{ID: 4, Role: platform.RoleText, Name: "<img src=x>", Value: "&amp;", Y: 200, W: 100, H: 20},
		{ID: 5, Role: platform.RoleTextbox, Name: "Name", X: 20, Y: 240, W: 200, H: 44},
		{ID: 6, Role: platform.RoleSwitch, Name: "Sound", Checked: true, Disabled: true, X: 20, Y: 300, W: 100, H: 44},
		{ID: 7, Role: platform.RoleSlider, Name: "Volume", Value: "half", Share: 0.5, X: 20, Y: 350, W: 100, H: 44},
	}}
	platform.OnGesture(p.readAll)
	// Like the engine, the probe runs a frame on a resize.
	js.Global().Call("addEventListener", "resize", js.FuncOf(func(js.Value, []js.Value) any {
		p.readAll()
		return nil
	}))
	// A test may set stalled, to hold back the ordinary frames.
	var frame js.Func
	frame = js.FuncOf(func(js.Value, []js.Value) any {
		if !js.Global().Get("stalled").Truthy() {
			p.tick()
		}
		return js.Global().Call("requestAnimationFrame", frame)
	})
	js.Global().Call("requestAnimationFrame", frame)
	// probe(verb, arg, answer) answers with the result, or the error's cause.
	js.Global().Set("probe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			result, err := p.call(args[0].String(), args[1].String())
			for ; err != nil; err = errors.Unwrap(err) {
				result = err.Error()
			}
			args[2].Invoke(result)
		}()
		return nil
	}))
	p.Mirror.Show("en", p.nodes)
	select {}
}
