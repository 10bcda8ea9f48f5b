//go:build cgo

package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/render/internal/occlusion"
)

// shadowMap is the figure's depth as the key light sees it.
type shadowMap struct {
	framebuffer, texture uint32
	size                 int32
	toMap                mgl32.Mat4 // from the world to texture coordinates and depth
	texel                float32    // m
}

func newShadowMap(size int32) shadowMap {
	m := shadowMap{size: size, texture: newTexture()}
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT32F, size, size, 0, gl.DEPTH_COMPONENT, gl.FLOAT, nil)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	gl.GenFramebuffers(1, &m.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, m.framebuffer)
	gl.FramebufferTexture(gl.DRAW_FRAMEBUFFER, gl.DEPTH_ATTACHMENT, m.texture, 0)
	gl.DrawBuffer(gl.NONE)
	return m
}

func (m *shadowMap) delete() {
	gl.DeleteFramebuffers(1, &m.framebuffer)
	gl.DeleteTextures(1, &m.texture)
}

func (m *shadowMap) draw(depth program, toKey mgl32.Vec3, bounds Box, body, cloth *surface, garments []Garment) {
	const margin = 0.03                                                // for samples beside the outline, m
	view := mgl32.LookAtV(toKey, mgl32.Vec3{}, mgl32.Vec3{0, 1, 1e-3}) // the key may be overhead
	seen := bounds.transformed(view)
	low, high := seen.Min.Sub(mgl32.Vec3{margin, margin, margin}), seen.Max.Add(mgl32.Vec3{margin, margin, margin})
	toClip := mgl32.Ortho(low.X(), high.X(), low.Y(), high.Y(), -high.Z(), -low.Z()).Mul4(view)
	m.toMap = mgl32.Translate3D(0.5, 0.5, 0.5).Mul4(mgl32.Scale3D(0.5, 0.5, 0.5)).Mul4(toClip)
	m.texel = max(high.X()-low.X(), high.Y()-low.Y()) / float32(m.size)

	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, m.framebuffer)
	gl.Viewport(0, 0, m.size, m.size)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	depth.use().setMat4("toClip", toClip)
	gl.Enable(gl.CULL_FACE)
	body.draw()
	gl.Disable(gl.CULL_FACE)
	for _, g := range garments {
		if g.shades() {
			cloth.drawTriangles(g.First, g.Count)
		}
	}
}

// floorShade is the shadows on the floor: the key light's, and the ceiling's under the figure.
type floorShade struct {
	floor   *occlusion.Floor
	size    int32
	texels  [][2]uint8
	texture uint32
	corner  mgl32.Vec2 // x and z, m
	width   float32    // m
}

func newFloorShade(size int) floorShade {
	return floorShade{floor: occlusion.NewFloor(size), size: int32(size), texels: make([][2]uint8, size*size), texture: newTexture()}
}

func (f *floorShade) cast(meshes []occlusion.Mesh, toKey mgl32.Vec3, keyRadius float32, bounds Box) {
	toKey[1] = max(toKey[1], 0.2) // a lower light throws its shadow beyond the square
	f.width = 3.2 * bounds.radius()
	f.corner = mgl32.Vec2{bounds.centre().X() - f.width/2, bounds.centre().Z() - f.width/2}
	for channel, light := range []occlusion.Light{{Towards: toKey, Spread: 0.05 + 0.45*keyRadius}, {Towards: mgl32.Vec3{0, 1, 0}, Spread: 0.5}} {
		for i, lost := range f.floor.Cast(meshes, f.corner, f.width, light) {
			f.texels[i][channel] = uint8(mgl32.Clamp(lost, 0, 1) * 255)
		}
	}
	gl.BindTexture(gl.TEXTURE_2D, f.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RG8, f.size, f.size, 0, gl.RG, gl.UNSIGNED_BYTE, gl.Ptr(&f.texels[0][0]))
}
