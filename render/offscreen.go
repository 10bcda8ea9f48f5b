//go:build cgo

package render

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Darkroom is a Renderer that hands its pictures back, and draws nothing in any window.
type Darkroom struct{ *Renderer }

// Offscreen does some work in a Darkroom, on the calling goroutine. On Linux it needs no display.
// Elsewhere it opens a hidden window, which macOS allows only on the main thread.
func Offscreen(quality Quality, work func(Darkroom) error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	closeContext, err := openHiddenContext()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoOpenGL, err)
	}
	defer closeContext()
	r, err := New(quality)
	if err != nil {
		return err
	}
	defer r.Close()
	return work(Darkroom{r})
}

// Photograph draws a shot, and returns a picture of its viewport's size.
func (d Darkroom) Photograph(shot Shot) (*image.RGBA, error) {
	size := shot.Viewport.Size()
	if limit := int(integer(gl.MAX_RENDERBUFFER_SIZE)); min(size.X, size.Y) < 1 || max(size.X, size.Y) > limit {
		return nil, fmt.Errorf("a picture of %d × %d pixels cannot be drawn: the limit is %d a side", size.X, size.Y, limit)
	}
	var framebuffer, film uint32
	gl.GenRenderbuffers(1, &film)
	defer gl.DeleteRenderbuffers(1, &film)
	gl.BindRenderbuffer(gl.RENDERBUFFER, film)
	gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, int32(size.X), int32(size.Y))
	gl.GenFramebuffers(1, &framebuffer)
	defer gl.DeleteFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, film)

	shot.Viewport = image.Rectangle{Max: size}
	d.Draw(shot)
	picture := image.NewRGBA(shot.Viewport)
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	flip(picture)
	return picture, drawingError()
}

func drawingError() error {
	switch code := gl.GetError(); code {
	case gl.NO_ERROR:
		return nil
	case gl.OUT_OF_MEMORY:
		return errors.New("the graphics driver ran out of memory")
	default:
		return fmt.Errorf("the graphics driver failed with OpenGL error %#x", code)
	}
}

// flip turns a picture upside down, because OpenGL's rows start at the bottom.
func flip(picture *image.RGBA) {
	row := func(y int) []uint8 { return picture.Pix[y*picture.Stride : (y+1)*picture.Stride] }
	spare := make([]uint8, picture.Stride)
	for top, bottom := 0, picture.Rect.Dy()-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, row(top))
		copy(row(top), row(bottom))
		copy(row(bottom), spare)
	}
}
