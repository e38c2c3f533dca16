//go:build e2e

package e2e

import (
	"os/exec"
	"syscall"
)

// endWithTests has the system end a program if the tests die without cleaning up, as they do on a timeout.
func endWithTests(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Pdeathsig = syscall.SIGTERM
}
