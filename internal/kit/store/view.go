package store

// Source is anything that a screen shows and that can change behind its back:
// a Table, a Record, or something built on them. Its revision only ever grows.
type Source interface{ Revision() uint64 }

// Watcher reports when any of its sources has changed. It belongs to one goroutine.
type Watcher struct {
	sources []Source
	seen    uint64 // the sum of the revisions at the last call of Changed
	started bool
}

// Watch returns a watcher for a screen that must do more than reload a value,
// such as start a job. Otherwise a View is simpler.
func Watch(sources ...Source) *Watcher { return &Watcher{sources: sources} }

// Changed reports whether a source has changed since the last call. The first
// call reports true. It allocates nothing.
func (w *Watcher) Changed() bool {
	var sum uint64
	for _, source := range w.sources {
		sum += source.Revision()
	}
	changed := !w.started || sum != w.seen
	w.seen = sum
	w.started = true
	return changed
}

// View is a value that is worked out from the store and never goes stale. It
// belongs to one goroutine.
type View[T any] struct {
	watcher Watcher
	load    func() T
	value   T
}

// NewView returns a view that calls load on its first Get, and again whenever
// a source has changed.
func NewView[T any](load func() T, sources ...Source) *View[T] {
	return &View[T]{watcher: Watcher{sources: sources}, load: load}
}

// Get returns the current value. While no source changes it allocates nothing,
// so call it on every frame.
func (v *View[T]) Get() T {
	if v.watcher.Changed() {
		v.value = v.load()
	}
	return v.value
}

// Invalidate makes the next Get load again. Call it when load depends on
// something outside the store, such as a filter, and that has changed.
func (v *View[T]) Invalidate() { v.watcher.started = false }

// Revision grows whenever any table changes, which makes the whole store a Source:
// for a screen that sums up what several games have saved.
func (s *Store) Revision() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revision
}
