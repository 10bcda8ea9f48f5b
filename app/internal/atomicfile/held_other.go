//go:build !windows

package atomicfile

import "os"

// awaitRelease has nothing to wait for where an open file can be replaced.
func awaitRelease(string) error { return nil }

func rename(from, to string) error { return os.Rename(from, to) }
