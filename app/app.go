// Package app puts Pintuck together: the editor and the command line, over one path from a scene to a drape.
package app

import "github.com/pintuck-cloth/pintuck/app/internal/cli"

// Main runs Pintuck with a command line, given without the program's name, and returns the exit status.
// Call it from the main goroutine, which is the only one that may open a window on macOS.
func Main(args []string) int { return cli.Run(args) }
