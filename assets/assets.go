// Package assets holds the data that is built into the program.
package assets

import "embed"

// Files holds the built-in fabrics, as fabrics/NAME.json, and the lessons in lessons/.
//
//go:embed fabrics/*.json lessons/*.json
var Files embed.FS
