package scenes

import (
	"errors"

	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/work"
)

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
			if env.Succeeded(err) {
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

// Succeeded reports whether there was no error, and tells the player if there was.
func (env *Env) Succeeded(err error) bool {
	env.Report(err)
	return err == nil
}

// Report tells the player of an error from the platform, if there is one.
func (env *Env) Report(err error) {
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
}
