//go:build !cgo

package export

import (
	"context"
	"errors"
	"image"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

var errNoOpenGL = errors.New("this copy of Pintuck was built without cgo, so it has no OpenGL")

// DrawOffscreen says why this build cannot draw.
func DrawOffscreen(*drape.Frame, Shoot) (Pictures, error) {
	return nil, errNoOpenGL
}

// DrawBodyOffscreen says the same.
func DrawBodyOffscreen(*drape.Figure) (image.Image, error) { return nil, errNoOpenGL }

// Studio is never to be had in this build.
type Studio struct{}

// Offscreen says why.
func Offscreen(render.Quality, func(Studio) error) error { return errNoOpenGL }

// PhotographFit says the same.
func (Studio) PhotographFit(*drape.Frame, scene.Legend) ([]byte, error) { return nil, errNoOpenGL }

// DemoGIF says the same.
func (Studio) DemoGIF(context.Context, string, scene.Legend, func(float32)) error { return errNoOpenGL }

// Turntable says the same.
func (Studio) Turntable(context.Context, string, *drape.Frame, render.Lighting, func(float32)) error {
	return errNoOpenGL
}
