//go:build cgo

package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/pintuck-cloth/pintuck/internal/picture"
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

// Photograph draws a shot, and returns a picture of its viewport's size. A large one is drawn in tiles, which any driver has the memory for.
func (d Darkroom) Photograph(shot Shot) (*image.RGBA, error) {
	const tileSide = 1792
	size := shot.Viewport.Size()
	if limit := min(int(integer(gl.MAX_RENDERBUFFER_SIZE)), picture.LongestSide); min(size.X, size.Y) < 1 || max(size.X, size.Y) > limit {
		return nil, fmt.Errorf("a picture of %d × %d pixels cannot be drawn: the limit is %d a side", size.X, size.Y, limit)
	}
	var framebuffer, film uint32
	gl.GenRenderbuffers(1, &film)
	defer gl.DeleteRenderbuffers(1, &film)
	gl.BindRenderbuffer(gl.RENDERBUFFER, film)
	gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, int32(min(size.X, tileSide)), int32(min(size.Y, tileSide)))
	gl.GenFramebuffers(1, &framebuffer)
	defer gl.DeleteFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, film)

	whole := image.NewRGBA(image.Rectangle{Max: size})
	gl.PixelStorei(gl.PACK_ROW_LENGTH, int32(size.X))
	defer gl.PixelStorei(gl.PACK_ROW_LENGTH, 0)
	for y := 0; y < size.Y; y += tileSide {
		for x := 0; x < size.X; x += tileSide {
			shot.Viewport = whole.Rect.Sub(image.Pt(x, y))
			tile := shot.Viewport.Intersect(image.Rect(0, 0, tileSide, tileSide))
			d.draw(shot, tile.Inset(-creasePixels))
			gl.ReadPixels(0, 0, int32(tile.Dx()), int32(tile.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&whole.Pix[whole.PixOffset(x, y)]))
		}
	}
	flip(whole)
	return whole, cmp.Or(d.programs.failure, drawingError())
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
func flip(p *image.RGBA) {
	row := func(y int) []uint8 { return p.Pix[y*p.Stride : (y+1)*p.Stride] }
	spare := make([]uint8, p.Stride)
	for top, bottom := 0, p.Rect.Dy()-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, row(top))
		copy(row(top), row(bottom))
		copy(row(bottom), spare)
	}
}
