//go:build e2e && !linux

package e2e

import "os/exec"

// endWithTests does nothing: only Linux can end a program with its parent.
func endWithTests(*exec.Cmd) {}
