//go:build cgo

package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// mannequinColour is a warm off-white, in linear RGB.
var mannequinColour = mgl32.Vec3{0.78, 0.735, 0.675}

func (r *Renderer) drawBackdrop(shot *Shot) {
	right, up, back := shot.Camera.axes()
	p := r.programs.backdrop.use()
	p.setVec3("eye", shot.Camera.eye())
	p.setMat3("sight", mgl32.Mat3FromCols(right.Mul(lensSlope*aspect(vec2(shot.Viewport.Size()))), up.Mul(lensSlope), back.Mul(-1)))
	p.setVec3("floorSquare", r.floor.corner.Vec3(r.floor.width))
	gl.BindTexture(gl.TEXTURE_2D, r.floor.texture)
	setViewport(shot.Viewport)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// drawFigure draws the cloth first, so that the skin under it is never shaded.
func (r *Renderer) drawFigure(shot *Shot, toClip mgl32.Mat4) {
	pixel := 2 * lensSlope * shot.Camera.Distance / float32(shot.Viewport.Dy()) // m
	use := func(p program) program { return r.useLit(p, &shot.Camera, toClip) }

	gl.Enable(gl.POLYGON_OFFSET_FILL)
	gl.PolygonOffset(1, 2) // the seams' lines lie in the cloth, and must not sink into it
	if shot.Heat > 0 {
		use(r.programs.heat).setFloat("scale", float32(shot.Heat))
		gl.BindTexture(gl.TEXTURE_2D, r.ramp)
		r.cloth.draw()
	} else {
		for _, garment := range r.garments {
			r.drawGarment(garment, use)
		}
	}

	gl.Enable(gl.CULL_FACE)
	gl.PolygonOffset(1.5, 4) // and skin must not show through cloth that lies on it
	lacquer := use(r.programs.lacquer)
	lacquer.setVec3("colour", mannequinColour)
	lacquer.setFloat("roughness", 0.5)
	r.body.draw()
	gl.Disable(gl.POLYGON_OFFSET_FILL)
	r.pins.draw(lacquer, shot.Pins, pixel)
	gl.Disable(gl.CULL_FACE)

	r.drawSeams(toClip, pixel)
}

func (r *Renderer) drawGarment(g Garment, use func(program) program) {
	p := r.programs.cloth
	if g.Look.Gloss > 0 {
		p = r.programs.satin
	}
	use(p)
	p.setVec3("colour", g.Look.Colour)
	p.setVec3("sheen", g.Look.Sheen)
	p.setFloat("roughness", g.Look.Roughness)
	p.setFloat("gloss", g.Look.Gloss)
	r.cloth.drawTriangles(g.First, g.Count)
}

// drawSeams draws lines one pixel wide, the only width that macOS has, and fades them with distance instead.
func (r *Renderer) drawSeams(toClip mgl32.Mat4, pixel float32) {
	const width = 0.0002 // of the black line that would look the same, m
	p := r.programs.seam.use()
	p.setMat4("toClip", toClip)
	p.setFloat("darkness", mgl32.Clamp(width/pixel, 0.1, 0.3))
	gl.Enable(gl.BLEND)
	gl.DepthMask(false) // both sides of a seam draw it
	r.cloth.drawLines()
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
}

// useLit switches to a program that starts from shaders/surface.vert, and tells it about the studio.
func (r *Renderer) useLit(p program, camera *Camera, toClip mgl32.Mat4) program {
	p.use()
	p.setMat4("toClip", toClip)
	p.setMat4("toWorld", mgl32.Ident4())
	p.setVec3("eye", camera.eye())
	p.setVec3("toKey", r.lights.key)
	p.setVec3("toFill", r.lights.fill)
	p.setVec3("toRim", r.lights.rim)
	p.setMat4("toShadowMap", r.shadow.toMap)
	p.setFloat("shadowTexel", r.shadow.texel)
	gl.BindTexture(gl.TEXTURE_2D, r.shadow.texture)
	return p
}
