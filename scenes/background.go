package scenes

import (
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
