package scenes

import (
	"errors"

	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/work"
)

// backgroundJobs are the requests to the system that are under way. Each ends with
// something to do on the game's own goroutine.
type backgroundJobs []*work.Job[func()]

// Background runs do in the background, and then what it returns on the next tick.
// It is for short waits that need no Cancel, and outlives the scene that starts it.
func (env *Env) Background(do func(*work.Task) (then func())) {
	job := new(work.Job[func()])
	job.Start(func(task *work.Task) (func(), error) { return do(task), nil })
	env.background = append(env.background, job)
}

// Busy reports whether a background job is under way.
func (env *Env) Busy() bool { return len(env.background) > 0 }

func (env *Env) finishBackground() {
	for i, job := range env.background {
		if result, done := job.Take(); done {
			env.background = append(env.background[:i], env.background[i+1:]...)
			if result.Value != nil {
				result.Value()
			}
			return
		}
	}
}

// PickFile asks the player for a file of at most limit bytes, and says why if that fails.
func (env *Env) PickFile(limit int64, use func(platform.File)) {
	env.Background(func(task *work.Task) func() {
		file, err := env.Platform.Files.Pick(task, limit)
		return func() {
			switch {
			case err == nil:
				use(file)
			case errors.Is(err, platform.ErrTooLarge):
				env.UI.Warn(env.UI.T(msg.FilesOverLimit, lang.N("limit", limit>>20)))
			case errors.Is(err, platform.ErrUnavailable):
				env.UI.Warn(env.UI.T(msg.FilesNoPicker))
			default:
				env.Report(err)
			}
		}
	})
}

// SaveFile hands a file to the player, and says how that went.
func (env *Env) SaveFile(file platform.File) {
	env.Background(func(task *work.Task) func() {
		name, err := env.Platform.Files.Save(task, file)
		return func() {
			if env.Report(err) {
				env.UI.Toast(env.UI.T(msg.FilesSavedAs, lang.S("name", name)))
			}
		}
	})
}

// CanShare reports whether there is a share sheet.
func (env *Env) CanShare() bool { return env.Platform.Device.Features().Share }

// Share opens the share sheet with a text.
func (env *Env) Share(text string) {
	if len(text) > platform.MaxShared {
		env.UI.Warn(env.UI.T(msg.FilesTooLongToShare))
		return
	}
	env.Background(func(task *work.Task) func() {
		err := env.Platform.Files.Share(task, text)
		return func() { env.Report(err) }
	})
}

// Report tells the player of an error from the platform, and returns whether there was none.
func (env *Env) Report(err error) (ok bool) {
	switch {
	case err == nil, errors.Is(err, platform.ErrCancelled):
	case errors.Is(err, platform.ErrFull):
		env.UI.Warn(env.UI.T(msg.FilesStorageFull))
	case errors.Is(err, platform.ErrTooLarge):
		env.UI.Warn(env.UI.T(msg.FilesTooLarge))
	case errors.Is(err, platform.ErrUnavailable):
		env.UI.Warn(env.UI.T(msg.FilesUnavailable))
	default:
		env.UI.Warn(env.UI.T(msg.FilesFailed, lang.S("cause", err.Error())))
	}
	return err == nil
}
