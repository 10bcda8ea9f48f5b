//go:build !windows

package cli

import (
	"os"
	"runtime"
)

// leaveLauncher reports whether a click started the program. On macOS its parent is then launchd. On Linux the desktop entry says so.
func leaveLauncher() bool { return runtime.GOOS == "darwin" && os.Getppid() == 1 }
