//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/render/internal/ibl"
)

// lighting is a Lighting with its textures.
type lighting struct {
	Lighting
	surroundings, albedos uint32
}

// newLighting sums the table of shaders/albedo.frag.
func newLighting(albedo program, noPoints uint32) lighting {
	const side = 32
	l := lighting{albedos: newTexture()}
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA16F, side, side, 0, gl.RGBA, gl.FLOAT, nil)
	var framebuffer uint32
	gl.GenFramebuffers(1, &framebuffer)
	defer gl.DeleteFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
	gl.FramebufferTexture(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, l.albedos, 0)
	gl.Disable(gl.BLEND)
	gl.Disable(gl.SCISSOR_TEST)
	gl.Viewport(0, 0, side, side)
	albedo.use()
	gl.BindVertexArray(noPoints)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	gl.GenTextures(1, &l.surroundings)
	return l
}

func (l *lighting) delete() {
	gl.DeleteTextures(1, &l.surroundings)
	gl.DeleteTextures(1, &l.albedos)
}

// SetLighting lights the pictures that are drawn from now on.
func (r *Renderer) SetLighting(to Lighting) {
	if to.Environment == nil {
		to.Environment = studios[0].environment()
	}
	if to.Environment != r.lighting.Environment {
		surroundingsUnit.bind(gl.TEXTURE_CUBE_MAP, r.lighting.surroundings, func() {
			for level, cube := range to.Environment.light.Mirrored {
				side := int32(ibl.CubeSide >> level)
				for face := range int32(6) {
					gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), int32(level), gl.RGB32F, side, side, 0, gl.RGB, gl.FLOAT, gl.Ptr(&cube[face*side*side][0]))
				}
			}
			gl.TexParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
		})
		gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	}
	r.lighting.Lighting = to
}

// fromStudio turns the environment's directions into the world's.
func (l *lighting) fromStudio(c *Camera) mgl32.Mat3 {
	return mgl32.Rotate3DY(c.Yaw + l.Turn + l.Environment.turn)
}

// toKey is the direction towards the strongest lamp.
func (l *lighting) toKey(c *Camera) mgl32.Vec3 {
	return l.fromStudio(c).Mul3x1(l.Environment.light.Lamps[0].Way)
}

func (l *lighting) brightening() float32 { return float32(math.Exp2(float64(l.Exposure))) }

// keyShare is how much of the light on the floor comes from the key.
func (l *lighting) keyShare() float32 {
	light := &l.Environment.light
	key := ibl.Luminance(light.Lamps[0].Light) * max(light.Lamps[0].Way.Y(), 0) / math.Pi
	return key / (key + max(ibl.Luminance(light.Glow[0].Add(light.Glow[2])), 1e-20))
}

// tell gives the program in use what shaders/studio.glsl needs, but for the shadow.
func (l *lighting) tell(p program, c *Camera) {
	light, turn := &l.Environment.light, l.fromStudio(c)
	var radii mgl32.Vec3
	for i, names := range [...][2]string{{"toKey", "keyLight"}, {"toFill", "fillLight"}, {"toRim", "rimLight"}} {
		p.setVec3(names[0], turn.Mul3x1(light.Lamps[i].Way))
		p.setVec3(names[1], light.Lamps[i].Light)
		radii[i] = light.Lamps[i].Radius
	}
	p.setVec3("lampRadii", radii)
	p.setMat3("toStudio", turn.Transpose())
	p.setFloat("exposure", l.Environment.gain*l.brightening())
	gl.Uniform3fv(p.location("glow"), int32(len(light.Glow)), &light.Glow[0][0])
	p.setUnit("surroundings", surroundingsUnit.bind(gl.TEXTURE_CUBE_MAP, l.surroundings))
	p.setUnit("albedoTable", albedoUnit.bind(gl.TEXTURE_2D, l.albedos))
}
