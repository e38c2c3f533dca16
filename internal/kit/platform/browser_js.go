package platform

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"syscall/js"
)

// Open returns the browser, whose other half is the page that web/pack makes.
// There is no data folder.
func Open(string) Platform {
	page := js.Global().Get("recreo")
	if !page.Truthy() {
		panic("platform: the game must run in the page that web/pack makes")
	}
	return Platform{
		Storage:   pageStorage{page.Get("storage")},
		Clipboard: pageClipboard{page},
		Files:     pageFiles{page},
		Network:   pageNetwork{page},
		Device:    newPageDevice(page),
		Mirror:    pageMirror{page},
		Fonts:     pageFonts{page},
	}
}

// OnGesture has the page call readInput while it handles a press, since WebKit
// allows the clipboard, pickers and the like only then.
func OnGesture(readInput func()) {
	js.Global().Get("recreo").Set("readInput", js.FuncOf(func(js.Value, []js.Value) any {
		go readInput() // It may wait for a lock, which a callback must not.
		return nil
	}))
}

// pageErrors are the names that the page gives its failures.
var pageErrors = map[string]error{
	"cancelled": ErrCancelled, "unavailable": ErrUnavailable, "tooLarge": ErrTooLarge, "full": ErrFull,
	"offline": ErrOffline, "crossOrigin": ErrCrossOrigin, "redirectLoop": ErrRedirectLoop, "cutShort": io.ErrUnexpectedEOF,
}

func pageError(e js.Value) error {
	if e.Type() != js.TypeObject {
		return ErrUnavailable
	}
	name, message := e.Get("name").String(), e.Get("message").String()
	switch cause := pageErrors[name]; {
	case cause == nil:
		return errors.New(message)
	case message == name:
		return cause
	default:
		return fmt.Errorf("%w: %s", cause, message)
	}
}

// await blocks until a promise is settled or the context is done.
func await(ctx context.Context, promise js.Value) (js.Value, error) {
	var value js.Value
	done := make(chan error, 1)
	var fulfil, reject js.Func
	settle := func(err error) any {
		fulfil.Release()
		reject.Release()
		done <- err
		return nil
	}
	fulfil = js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		return settle(nil)
	})
	reject = js.FuncOf(func(_ js.Value, args []js.Value) any { return settle(pageError(args[0])) })
	promise.Call("then", fulfil, reject)
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	}
}

func toPage(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromPage(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func fileFromPage(file js.Value) (File, error) {
	name := file.Get("name").String()
	if e := file.Get("error"); e.Truthy() {
		return File{Name: name}, pageError(e)
	}
	return File{name, fromPage(file.Get("data"))}, nil
}

type pageStorage struct{ storage js.Value }

func (s pageStorage) Load(ctx context.Context) (map[string][]byte, error) {
	list, err := await(ctx, s.storage.Call("load"))
	if err != nil {
		return nil, err
	}
	values := map[string][]byte{}
	for i := range list.Length() {
		value := list.Index(i)
		values[value.Get("name").String()] = fromPage(value.Get("data"))
	}
	return values, nil
}

func (s pageStorage) Put(ctx context.Context, name string, data []byte) ([]byte, error) {
	return awaitWrite(ctx, s.storage.Call("put", name, toPage(data)))
}

func (s pageStorage) Delete(ctx context.Context, name string) ([]byte, error) {
	return awaitWrite(ctx, s.storage.Call("delete", name))
}

func (s pageStorage) AddAll(ctx context.Context, values map[string][]byte, progress func(done int) bool) error {
	list := js.Global().Get("Array").New()
	for name, data := range values {
		done := list.Call("push", map[string]any{"name": name, "data": toPage(data)}).Int()
		if !progress(done) || ctx.Err() != nil {
			return context.Canceled
		}
	}
	_, err := awaitWrite(ctx, s.storage.Call("addAll", list))
	return err
}

// awaitWrite returns the value that a write replaced, if any. A write cannot be
// cancelled, so it waits to learn how it ended.
func awaitWrite(ctx context.Context, promise js.Value) ([]byte, error) {
	previous, err := await(context.WithoutCancel(ctx), promise)
	if err != nil || !previous.Truthy() {
		return nil, err
	}
	return fromPage(previous), nil
}

type pageClipboard struct{ page js.Value }

func (c pageClipboard) Read(ctx context.Context) (string, error) {
	text, err := await(ctx, c.page.Call("readClipboard"))
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

func (c pageClipboard) Write(ctx context.Context, text string) error {
	_, err := await(ctx, c.page.Call("writeClipboard", text))
	return err
}

type pageFiles struct{ page js.Value }

func (f pageFiles) Pick(ctx context.Context, limit int64) (File, error) {
	file, err := await(ctx, f.page.Call("pick", limit))
	if err != nil {
		return File{}, err
	}
	return fileFromPage(file)
}

func (f pageFiles) Save(ctx context.Context, file File) (string, error) {
	name := SafeFileName(file.Name)
	_, err := await(ctx, f.page.Call("save", name, toPage(file.Data)))
	return name, err
}

func (f pageFiles) Share(ctx context.Context, text string) error {
	_, err := await(ctx, f.page.Call("share", text))
	return err
}

func (f pageFiles) OwnPage(ctx context.Context) (File, error) {
	html, err := await(ctx, f.page.Call("ownPage"))
	if err != nil {
		return File{}, err
	}
	return File{"recreo.html", fromPage(html)}, nil
}

type pageMirror struct{ page js.Value }

// Show crosses to the page once, however many widgets there are.
func (m pageMirror) Show(language string, nodes []Node) {
	// Marshal fails only on a coordinate that is NaN. That list is skipped.
	if list, err := json.Marshal(nodes); err == nil {
		m.page.Call("show", language, string(list))
	}
}

func (m pageMirror) Announce(text string) { m.page.Call("announce", text) }
