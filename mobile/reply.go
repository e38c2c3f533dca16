package mobile

import (
	"bytes"
	"context"
	"errors"

	"example.com/recreo/internal/kit/platform"
)

// Reply carries Java's answer to one request. Any thread may give it.
type Reply struct {
	limit   int64
	deliver func(answer)
}

type answer struct {
	text string
	data []byte
	err  error
}

func (a answer) file() platform.File { return platform.File{Name: a.text, Data: a.data} }

// Limit returns the most bytes of data that Done accepts.
func (r *Reply) Limit() int64 { return r.limit }

// Done reports success. The text is the clipboard's, or a file's name.
func (r *Reply) Done(text string, data []byte) {
	if int64(len(data)) > r.limit {
		r.deliver(answer{text: text, err: platform.ErrTooLarge})
		return
	}
	// The bytes are Java's, and only lent for this call.
	r.deliver(answer{text: text, data: bytes.Clone(data)})
}

// Cancel reports that the player backed out.
func (r *Reply) Cancel() { r.deliver(answer{err: platform.ErrCancelled}) }

// Unavailable reports that no installed app can do what was asked.
func (r *Reply) Unavailable() { r.deliver(answer{err: platform.ErrUnavailable}) }

// TooLarge reports a file that does not fit in Java's memory.
func (r *Reply) TooLarge() { r.deliver(answer{err: platform.ErrTooLarge}) }

// Fail reports any other failure.
func (r *Reply) Fail(message string) { r.deliver(answer{err: errors.New(message)}) }

// ask makes a request of Java and waits for its first answer.
func ask(ctx context.Context, limit int64, request func(*Reply)) answer {
	answers := make(chan answer, 1)
	request(&Reply{limit: limit, deliver: func(a answer) {
		select {
		case answers <- a:
		default: // Java's main thread must never wait here
		}
	}})
	select {
	case a := <-answers:
		return a
	case <-ctx.Done():
		return answer{err: ctx.Err()}
	}
}

type clipboard struct{ host Host }

func (c clipboard) Read(ctx context.Context) (string, error) {
	a := ask(ctx, 0, c.host.ReadClipboard)
	return a.text, a.err
}

func (c clipboard) Write(ctx context.Context, text string) error {
	return ask(ctx, 0, func(r *Reply) { c.host.WriteClipboard(text, r) }).err
}

type files struct{ host Host }

func (f files) Pick(ctx context.Context, limit int64) (platform.File, error) {
	a := ask(ctx, limit, f.host.PickFile)
	return a.file(), a.err
}

func (f files) Save(ctx context.Context, file platform.File) (string, error) {
	a := ask(ctx, 0, func(r *Reply) { f.host.SaveFile(file.Name, file.Data, r) })
	return a.text, a.err
}

func (f files) Share(ctx context.Context, text string) error {
	if len(text) > platform.MaxShared {
		return platform.ErrTooLarge
	}
	return ask(ctx, 0, func(r *Reply) { f.host.Share(text, r) }).err
}

func (files) OwnPage(context.Context) (platform.File, error) {
	return platform.File{}, platform.ErrUnavailable
}
