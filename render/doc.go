// Package render draws a dressed body in a photographer's studio, with OpenGL 4.1.
//
// Give a [Renderer] a [Body] and a [Cloth], aim a [Camera], and draw a [Shot]. For a picture with no window, start at [Offscreen].
//
// A Renderer belongs to the thread that holds its OpenGL context: a window's, or the one
// that [Offscreen] makes. Both need cgo; the camera and the heat map's scale do not.
//
// Everything is in metres, with y up and the floor at y = 0.
package render

import "errors"

// ErrNoOpenGL is wrapped by every error that means this machine, or this build, cannot draw.
var ErrNoOpenGL = errors.New("OpenGL 4.1 is not available")
