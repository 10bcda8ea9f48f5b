// Package app puts Pintuck together: the editor and the command line, over one path from a scene to a drape.
package app

import (
	"runtime"

	"github.com/pintuck-cloth/pintuck/app/internal/cli"
)

// An OpenGL context belongs to one thread, and macOS opens windows only on the first.
// Only during init is the main goroutine sure to be on it.
func init() { runtime.LockOSThread() }

// Main runs Pintuck with a command line, given without the program's name, and returns the exit status.
// Call it from the main goroutine.
func Main(args []string) int { return cli.Run(args) }
