//go:build cgo

package ui

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// stage keeps the 3D picture in a texture, so that a change in a panel does not draw the scene again.
type stage struct {
	renderer    *render.Renderer
	framebuffer uint32
	texture     imgui.TextureID

	frame         *drape.Frame // if newer than the picture
	wanted, drawn render.Shot
}

func newStage() (*stage, error) {
	renderer, err := render.New(render.Live)
	if err != nil {
		return nil, err
	}
	s := &stage{renderer: renderer, texture: newTexture(gl.RGB8, image.Pt(1, 1), nil)}
	gl.GenFramebuffers(1, &s.framebuffer)
	return s, nil
}

// redraw brings the picture up to date, and reports whether it had to.
func (s *stage) redraw() bool {
	wanted, drawn := s.wanted, s.drawn
	same := wanted.Camera == drawn.Camera && wanted.Viewport == drawn.Viewport && wanted.Heat == drawn.Heat && slices.Equal(wanted.Pins, drawn.Pins)
	if wanted.Viewport.Empty() || same && s.frame == nil {
		return false
	}
	if s.frame != nil {
		view.Show(s.renderer, s.frame)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	if size := wanted.Viewport.Size(); size != drawn.Viewport.Size() {
		gl.BindTexture(gl.TEXTURE_2D, uint32(s.texture))
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGB8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, uint32(s.texture), 0)
	}
	s.renderer.Draw(wanted)
	s.frame, s.drawn = nil, wanted
	return true
}
