// Package version tells which Pintuck this is.
package version

import (
	"runtime/debug"
	"strings"
)

// packaged is set by the linker, for `make dist`.
var packaged string

// String returns the package's version, or else the module's as Go recorded it, or else "development".
func String() string {
	if packaged != "" {
		return packaged
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "development"
}
