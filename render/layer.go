//go:build cgo

package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// layer is the multisampled picture that the figure is drawn in. The backdrop has no edges, so it goes
// straight to the screen, and only the figure's part of the view pays for anti-aliasing.
type layer struct {
	framebuffer, colour, depth uint32
	samples                    int32
	size                       image.Point
}

func newLayer(samples int32) layer {
	l := layer{samples: samples}
	gl.GenFramebuffers(1, &l.framebuffer)
	gl.GenTextures(1, &l.colour)
	gl.GenTextures(1, &l.depth)
	return l
}

func (l *layer) delete() {
	gl.DeleteFramebuffers(1, &l.framebuffer)
	gl.DeleteTextures(1, &l.colour)
	gl.DeleteTextures(1, &l.depth)
}

// begin clears the layer, at this size, and directs drawing to it.
func (l *layer) begin(size image.Point) {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, l.framebuffer)
	if size != l.size {
		l.size = size
		l.attach(gl.COLOR_ATTACHMENT0, l.colour, gl.RGBA8)
		l.attach(gl.DEPTH_ATTACHMENT, l.depth, gl.DEPTH_COMPONENT24)
	}
	setViewport(image.Rectangle{Max: size})
	gl.ClearColor(0, 0, 0, 0)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
}

func (l *layer) attach(attachment, texture, format uint32) {
	gl.BindTexture(gl.TEXTURE_2D_MULTISAMPLE, texture)
	gl.TexImage2DMultisample(gl.TEXTURE_2D_MULTISAMPLE, l.samples, format, int32(l.size.X), int32(l.size.Y), true)
	gl.FramebufferTexture(gl.DRAW_FRAMEBUFFER, attachment, texture, 0)
}

// layOver blends the layer into part of the current framebuffer.
func (l *layer) layOver(resolve program, part image.Rectangle, through lens) {
	setViewport(part)
	resolve.use().setVec2("origin", vec2(part.Min))
	resolve.setVec2("range", mgl32.Vec2{through.near, through.far})
	resolve.setFloat("perSlope", through.perSlope)
	resolve.setUnit("depths", depthUnit.bind(gl.TEXTURE_2D_MULTISAMPLE, l.depth))
	gl.BindTexture(gl.TEXTURE_2D_MULTISAMPLE, l.colour)
	gl.Enable(gl.BLEND)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	gl.Disable(gl.BLEND)
}

func setViewport(r image.Rectangle) {
	gl.Viewport(int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()))
}

func vec2(p image.Point) mgl32.Vec2 { return mgl32.Vec2{float32(p.X), float32(p.Y)} }
