//go:build cgo

package render

import (
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// mannequinColour is a warm off-white, in linear RGB.
var mannequinColour = mgl32.Vec3{0.86, 0.805, 0.73}

func (r *Renderer) drawBackdrop(shot *Shot) {
	right, up, back := shot.Camera.axes()
	p := r.programs.backdrop.use()
	p.setVec3("eye", shot.Camera.eye())
	p.setMat3("sight", mgl32.Mat3FromCols(right.Mul(lensSlope*aspect(vec2(shot.Viewport.Size()))), up.Mul(lensSlope), back.Mul(-1)))
	p.setVec3("floorSquare", r.floor.corner.Vec3(r.floor.width))
	seen := float32(math.Pow(float64(r.lighting.brightening()), 1/4.0)) // by half as many stops as the figure, or it would burn out first
	p.setVec3("wall", r.lighting.Environment.wall.Mul(seen))
	p.setVec3("ground", r.lighting.Environment.ground.Mul(seen))
	p.setFloat("keyShare", r.lighting.keyShare())
	gl.BindTexture(gl.TEXTURE_2D, r.floor.texture)
	setViewport(shot.Viewport)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// figurePass draws the body, the cloth and the pins for one shot.
type figurePass struct {
	*Renderer
	finish
	shot   *Shot
	toClip mgl32.Mat4
	pixel  float32 // the size of one at the camera's target, m
}

// drawFigure draws the cloth first, so that the skin under it is never shaded.
func (r *Renderer) drawFigure(shot *Shot, toClip mgl32.Mat4, how finish) {
	pass := figurePass{r, how, shot, toClip, 2 * lensSlope * shot.Camera.Distance / float32(shot.Viewport.Dy())}
	if slices.ContainsFunc(r.garments, func(g Garment) bool { return g.Fleeting }) { // it follows the hand, for which speed counts most
		pass.smallTriangle *= 5
	}
	edged := how.detail && shot.Heat == 0 && len(r.edgings.list) > 0
	if shot.Heat > 0 {
		pass.drawHeat(r.cloth)
	} else if pass.drawSolid(); edged {
		r.updateEdgings()
		pass.drawRims()
	}
	gl.Enable(gl.CULL_FACE)
	if shot.Heat > 0 && r.bodyHasHeat {
		pass.drawHeat(r.body)
	} else {
		pass.drawBody()
	}
	pass.drawTapes()
	if len(shot.Pins) > 0 {
		r.pins.draw(pass.usePlainLacquer(), shot.Pins, pass.pixel)
	}
	gl.Disable(gl.CULL_FACE)

	gl.Enable(gl.BLEND)
	gl.DepthMask(false)
	if edged {
		pass.drawEdgings()
	} else {
		pass.drawSeams()
	}
	if shot.Heat == 0 {
		pass.drawSeeThrough()
	}
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
	pass.drawMarks()
}

func (f figurePass) drawHeat(s *surface) {
	f.use(f.programs.heat).setFloat("scale", float32(f.shot.Heat))
	gl.BindTexture(gl.TEXTURE_2D, f.ramps[f.shot.Palette])
	s.draw()
}

func (f figurePass) drawBody() {
	p := f.useLacquer(f.body, 0, mannequinColour, 0.5)
	// Flat triangles of cloth cut a little into the curved skin that their corners rest on.
	const chordDepth = 0.003 // m
	p.setMat4("toClip", f.nearer(-chordDepth))
	f.body.draw()
}

// drawSeams draws lines one pixel wide, the only width that macOS has, and fades them with distance instead.
func (f figurePass) drawSeams() {
	const width = 0.00015 // of the black line that would look the same, m
	p := f.programs.seam.use()
	p.setMat4("toClip", f.nearer(f.pixel)) // or they would sink into the cloth that they lie in
	p.setFloat("darkness", mgl32.Clamp(width/f.pixel, 0.1, 0.25))
	f.cloth.drawLines()
}

// nearer is toClip with everything drawn towards the eye by about this much, which changes only its depth.
func (f figurePass) nearer(metres float32) mgl32.Mat4 {
	share := metres / f.shot.Camera.Distance
	shrink := mgl32.Scale3D(1-share, 1-share, 1-share)
	return f.toClip.Mul4(mgl32.Translate3D(f.shot.Camera.eye().Mul(share).Elem())).Mul4(shrink)
}

// useOn switches to the cheapest form of a material that looks right on a surface.
func (f figurePass) useOn(s *surface, t traits) program {
	if s.edge < f.smallTriangle*f.pixel && !t.has(stitched) { // whose threads are finer than any mesh
		t |= perVertex
	}
	return f.use(f.programs.material(materialKey{t, f.shadowTaps}))
}

func (f figurePass) useLacquer(on *surface, t traits, colour mgl32.Vec3, roughness float32) program {
	p := f.useOn(on, t)
	p.setVec3("colour", colour)
	p.setFloat("roughness", roughness)
	return p
}

// usePlainLacquer is for small solids, which are given their own colours and places.
func (f figurePass) usePlainLacquer() program {
	return f.use(f.programs.material(materialKey{0, f.shadowTaps}))
}

// use switches to a program that starts from shaders/mesh.glsl, and tells it about the studio.
func (f figurePass) use(p program) program {
	p.use()
	p.setMat4("toClip", f.toClip)
	p.setMat4("toWorld", mgl32.Ident4())
	p.setVec3("eye", f.shot.Camera.eye())
	f.lighting.tell(p, &f.shot.Camera)
	p.setMat4("toShadowMap", f.shadow.toMap)
	p.setFloat("shadowTexel", f.shadow.texel)
	gl.BindTexture(gl.TEXTURE_2D, f.shadow.texture)
	return p
}
