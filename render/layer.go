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

// lens takes the world to a part of a view.
type lens struct {
	toClip    mgl32.Mat4
	near, far float32 // m
	perSlope  float32 // pixels that a metre covers from a metre away
}

// crop returns the part of a view in which a box can be seen and which is wanted, in pixels from the bottom left.
func (c *Camera) crop(box Box, size image.Point, wanted image.Rectangle) (image.Rectangle, lens) {
	_, up, _ := c.axes()
	view := mgl32.LookAtV(c.eye(), c.Target, up)
	seen := box.transformed(view)
	near := max(0.95*-seen.Max.Z(), 0.1*c.Distance) // with room to spare, for cloth that lies in a side of the box
	far := 1.05 * max(-seen.Min.Z(), near)

	part := wanted.Intersect(image.Rectangle{Max: size})
	perSlope, middle := float32(size.Y)/(2*lensSlope), vec2(size).Mul(0.5)
	if seen.Max.Z() < -minDistance { // else some of the box is beside the camera, and could be seen anywhere
		corners := box.corners()
		for i, corner := range corners {
			p := mgl32.TransformCoordinate(corner, view)
			corners[i] = p.Vec2().Mul(perSlope / -p.Z()).Add(middle).Vec3(0)
		}
		// Whole tiles, so that the layer keeps its size through small movements.
		const tile = 64
		b := BoxAround(corners[:])
		part = part.Intersect(image.Rect(
			int(b.Min.X()/tile)*tile, int(b.Min.Y()/tile)*tile, int(b.Max.X()/tile+1)*tile, int(b.Max.Y()/tile+1)*tile))
	}
	low, high := vec2(part.Min).Sub(middle).Mul(near/perSlope), vec2(part.Max).Sub(middle).Mul(near/perSlope)
	return part, lens{mgl32.Frustum(low.X(), high.X(), low.Y(), high.Y(), near, far).Mul4(view), near, far, perSlope}
}
