// Package shaders holds the renderer's GLSL 4.10 sources.
//
// The .vert and .frag files are programs' stages, and the .glsl files are the materials and terms that they share.
// The renderer joins them, after a version line and the quality's #defines.
package shaders

import "embed"

// Files holds the sources, by file name.
//
//go:embed *.vert *.frag *.glsl
var Files embed.FS
