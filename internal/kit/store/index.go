package store

import (
	"maps"
	"slices"
	"strings"
)

// Format names a kind of record. Raise the version when older games would
// misread it; records of earlier versions are decoded as they are.
type Format struct {
	Name    string // lower-case words joined by dots, the game's first: "snake.score"
	Version int    // from 1
}

// index lists the records of one format, for every Table that has it open.
// The store's lock guards all but its format and envelope, which never change.
type index struct {
	store    *Store
	format   Format
	envelope envelope
	rules    rules
	idByName map[string]string
	sorted   []string // nil when out of date; replaced, never changed
	revision uint64
}

// openIndex returns the index of a format, and builds it on the first call.
func (s *Store) openIndex(format Format, e envelope, initial rules) *index {
	s.mu.Lock()
	defer s.mu.Unlock()
	if x := s.indexes[format.Name]; x != nil {
		if x.format != format || x.envelope != e {
			panic("store: two formats are named " + format.Name)
		}
		return x
	}
	if !validName(format.Name+e.ext()) || strings.Contains(format.Name, "~") || format.Version < 1 {
		panic("store: bad format " + format.Name)
	}
	x := &index{store: s, format: format, envelope: e, rules: initial, idByName: map[string]string{}, revision: 1}
	s.indexes[format.Name] = x
	for name, data := range s.records {
		if formatOf(name) == format.Name {
			x.update(name, data)
		}
	}
	return x
}

// indexOf returns the index that a record belongs in, or nil if no table of its format is open.
func (s *Store) indexOf(name string) *index { return s.indexes[formatOf(name)] }

func (x *index) name(id string) string {
	return recordName(x.format.Name, id, x.envelope.ext())
}

func (x *index) wrap(id string, body []byte) []byte {
	return x.envelope.wrap(x.format.Name, header{x.format.Version, id}, body)
}

// id returns a record's id, if its header is one that this version would write under that name.
func (x *index) id(name string, data []byte) (string, bool) {
	h, ok := x.envelope.peek(data)
	return h.id, ok && h.version <= x.format.Version && x.name(h.id) == name
}

// isNewer reports whether a later version of the game wrote the record.
func (x *index) isNewer(data []byte) bool {
	h, _ := x.envelope.peek(data)
	return h.version > x.format.Version
}

// update brings the index up to date with one record, which is nil if it is gone.
func (x *index) update(name string, data []byte) {
	x.revision++
	x.store.revision++
	if id, ok := x.id(name, data); ok {
		if _, known := x.idByName[name]; !known {
			x.idByName[name] = id
			x.sorted = nil
		}
		return
	}
	delete(x.idByName, name)
	x.sorted = nil
	switch {
	case data == nil:
	case x.isNewer(data):
		x.store.newer[name] = data
		x.store.notifyOnce(Notice{Kind: Newer, Format: x.format.Name})
	default:
		x.store.setAsideDamaged(name)
	}
}

func (x *index) ids() []string {
	if x.sorted == nil && len(x.idByName) > 0 {
		x.sorted = slices.Clip(slices.Sorted(maps.Values(x.idByName)))
	}
	return x.sorted
}

// listed returns a record's bytes, or nil if the index does not list it.
func (x *index) listed(name string) []byte {
	if _, ok := x.idByName[name]; !ok {
		return nil
	}
	return x.store.records[name]
}
