// Package assets holds the data that is built into the program.
package assets

import "embed"

// Files holds the built-in fabrics, as fabrics/NAME.json.
//
//go:embed fabrics/*.json
var Files embed.FS
