// Package store keeps the player's saves.
//
// Every score, room collection and match is a record under a name of its own.
// Records live in memory; changes return at once and are written in the
// background. Methods that take a context wait for the storage, so a frame must
// not call them. A Store and its tables are safe for concurrent use.
// docs/developing/storage.md shows how to use them, and describes the formats.
package store

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/recreo/internal/kit/platform"
)

// Store is all the records of one player.
type Store struct {
	storage platform.Storage
	// storageLock is held across calls to the storage, so that a read never
	// overtakes a write. It is a channel so that waiting for it can be
	// cancelled, and it is always taken before mu.
	storageLock chan struct{}
	deleted     *RecentlyDeleted

	mu      sync.Mutex
	now     func() time.Time
	records map[string][]byte // by name; the bytes are never changed in place
	indexes map[string]*index // by format name
	newer   map[string][]byte // what a later version of the game has stored
	lastID  int64
	// revision grows with that of any table.
	revision uint64

	stored    map[string][]byte   // what the storage held when this window last read or wrote it
	unsaved   map[string]bool     // names that have changed in memory since then
	queue     []string            // unsaved names that await a try, oldest first
	queued    map[string]bool     // the names in the queue
	waitsFor  map[string][]string // for a name, the names that must be stored before it
	yielding  map[string]bool     // names last changed by a Handle, which gives way to another window
	writing   bool                // a goroutine is emptying the queue
	didNotFit map[string]bool     // names whose latest write failed for lack of room

	notices  []Notice
	notified map[Notice]bool
}

// Open reads the storage. It never fails: without storage, play goes on in
// memory and there is a notice.
func Open(ctx context.Context, storage platform.Storage) *Store {
	s := &Store{
		storage:     storage,
		storageLock: make(chan struct{}, 1),
		now:         time.Now,
		records:     map[string][]byte{},
		indexes:     map[string]*index{},
		newer:       map[string][]byte{},
		stored:      map[string][]byte{},
		unsaved:     map[string]bool{},
		queued:      map[string]bool{},
		waitsFor:    map[string][]string{},
		yielding:    map[string]bool{},
		didNotFit:   map[string]bool{},
		notified:    map[Notice]bool{},
	}
	if err := s.Refresh(ctx); err != nil {
		// Writing now could replace saves that are there but could not be read.
		s.storage = unreadable{err}
		s.notifyOnce(Notice{Kind: Blocked})
	}
	s.deleted = openRecentlyDeleted(s)
	return s
}

// WithoutStorage returns an empty store that saves nothing.
func WithoutStorage() *Store {
	return Open(context.Background(), unreadable{platform.ErrUnavailable})
}

// SetClock replaces the clock that dates the entries of Recently deleted.
func (s *Store) SetClock(now func() time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.now = now
}

// Refresh takes in what another window has written. It passes over records with
// changes that are not yet stored: writing those will bring any clash to light.
func (s *Store) Refresh(ctx context.Context) error {
	if err := s.lockStorage(ctx); err != nil {
		return err
	}
	defer s.unlockStorage()
	loaded, err := s.storage.Load(ctx)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for name := range s.stored {
		if _, ok := loaded[name]; !ok {
			s.takeIn(name, nil)
		}
	}
	for name, data := range loaded {
		if data == nil {
			data = []byte{} // an empty file is a damaged record, not a missing one
		}
		old, known := s.stored[name]
		if validName(name) && (!known || !bytes.Equal(old, data)) {
			s.takeIn(name, data)
		}
	}
	return nil
}

// takeIn adopts what the storage holds under a name, which is nil if nothing.
func (s *Store) takeIn(name string, data []byte) {
	if !s.unsaved[name] && s.newer[name] == nil {
		setOrDelete(s.stored, name, data)
		s.set(name, data)
	}
}

// NewID returns an id that no other window will make. Later ids sort later.
func (s *Store) NewID() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newID()
}

// TimeOfID returns when NewID made an id, or the zero Time for any other text.
func TimeOfID(id string) time.Time {
	var millis int64
	if _, err := fmt.Sscanf(id, "%11x-", &millis); err != nil || millis <= 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

func (s *Store) newID() string {
	s.lastID = max(s.lastID+1, time.Now().UnixMilli())
	return fmt.Sprintf("%011x-%010x", s.lastID, rand.Uint64()>>24)
}

// set changes a record in memory only. Nil removes it.
func (s *Store) set(name string, data []byte) {
	setOrDelete(s.records, name, data)
	if x := s.indexOf(name); x != nil {
		x.update(name, data)
	}
}

func setOrDelete(records map[string][]byte, name string, data []byte) {
	if data == nil {
		delete(records, name)
	} else {
		records[name] = data
	}
}

func (s *Store) lockStorage(ctx context.Context) error {
	select {
	case s.storageLock <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Store) unlockStorage() { <-s.storageLock }

// unreadable stands in for a storage that could not be opened.
type unreadable struct{ err error }

func (u unreadable) Load(context.Context) (map[string][]byte, error)     { return nil, u.err }
func (u unreadable) Put(context.Context, string, []byte) ([]byte, error) { return nil, u.err }
func (u unreadable) Delete(context.Context, string) ([]byte, error)      { return nil, u.err }

func (u unreadable) AddAll(context.Context, map[string][]byte, func(int) bool) error { return u.err }
