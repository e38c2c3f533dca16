package mobile

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/recreo/internal/kit/platform"
)

// scripted is a Host that gives every request to one function.
type scripted struct {
	Host
	answer func(*Reply)
}

func (s scripted) PickFile(r *Reply)        { s.answer(r) }
func (s scripted) Share(_ string, r *Reply) { s.answer(r) }

func TestPickReportsEachAnswer(t *testing.T) {
	for name, c := range map[string]struct {
		answer func(*Reply)
		data   string
		err    error
	}{
		"at the limit":   {answer: func(r *Reply) { r.Done("a.sok", []byte("#@$.")) }, data: "#@$."},
		"past the limit": {answer: func(r *Reply) { r.Done("a.sok", []byte("#@$.#")) }, err: platform.ErrTooLarge},
		"out of memory":  {answer: (*Reply).TooLarge, err: platform.ErrTooLarge},
		"no picker":      {answer: (*Reply).Unavailable, err: platform.ErrUnavailable},
		"answered twice": {answer: func(r *Reply) { r.Cancel(); r.Fail("late") }, err: platform.ErrCancelled},
		"bytes reused": {data: "#@$.", answer: func(r *Reply) {
			lent := []byte("#@$.")
			r.Done("a.sok", lent)
			clear(lent)
		}},
	} {
		file, err := files{scripted{answer: c.answer}}.Pick(t.Context(), 4)
		if string(file.Data) != c.data || !errors.Is(err, c.err) {
			t.Errorf("%s: got %q, %v; want %q, %v", name, file.Data, err, c.data, c.err)
		}
	}
}

func TestAnAbandonedRequestReturns(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := files{scripted{answer: func(*Reply) { cancel() }}}.Pick(ctx, 4)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestShareRefusesWhatAndroidCannotCarry(t *testing.T) {
	sheet := files{scripted{answer: func(r *Reply) { r.Done("", nil) }}}
	if err := sheet.Share(t.Context(), strings.Repeat("#", platform.MaxShared)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := sheet.Share(t.Context(), strings.Repeat("#", platform.MaxShared+1)); !errors.Is(err, platform.ErrTooLarge) {
		t.Errorf("past the limit: got %v, want ErrTooLarge", err)
	}
}
