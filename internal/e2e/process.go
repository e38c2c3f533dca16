//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// process is a program that runs until its test ends.
type process struct {
	cmd     *exec.Cmd
	logPath string
	exited  chan struct{}
}

// startProcess gives the program a process group of its own, so that the end of
// the test also ends whatever the program has started.
func startProcess(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, logPath: filepath.Join(t.TempDir(), "output"), exited: make(chan struct{})}
	log, err := os.Create(p.logPath)
	must(t, err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = ownGroup()
	endWithTests(cmd)
	must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // the result is in cmd.ProcessState
		close(p.exited)
	}()
	t.Cleanup(p.stop)
	return p
}

func (p *process) stop() {
	_ = killGroup(p.cmd.Process) // it may have ended by itself
	<-p.exited
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) output() string {
	text, _ := os.ReadFile(p.logPath)
	return string(text)
}
