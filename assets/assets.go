// Package assets holds the data that is built into the program.
package assets

import "embed"

//go:generate go run ../packaging/icons icon.svg 256:icon.png

// Files holds the built-in fabrics, as fabrics/NAME.json, the lessons in lessons/, and the program's icon.png.
//
//go:embed fabrics/*.json lessons/*.json icon.png
var Files embed.FS
