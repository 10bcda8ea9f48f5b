// Package ibl turns a picture of the light all round into what the shaders light with: a few lamps,
// which can cast shadows and draw a highlight out along the grain, and the glow that is left without them.
package ibl

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A panorama's size. Cloth is too rough to mirror anything finer.
const columns, rows = 128, 64

// Panorama is the radiance from every direction, in rows of equal latitude from the top. Its middle lies behind the figure.
type Panorama [columns * rows]mgl32.Vec3

// ways and solidAngles are those of a panorama's texels.
var ways, solidAngles = func() (ways Panorama, solidAngles [columns * rows]float32) {
	for i := range ways {
		sinYaw, cosYaw := math.Sincos(-2 * math.Pi * (float64(i%columns) + 0.5) / columns)
		level, up := math.Sincos(math.Pi * (float64(i/columns) + 0.5) / rows)
		ways[i] = mgl32.Vec3{float32(sinYaw * level), float32(up), float32(cosYaw * level)}
		solidAngles[i] = float32(level * 2 * math.Pi * math.Pi / (columns * rows))
	}
	return ways, solidAngles
}()

// Paint makes a panorama from the radiance in each direction.
func Paint(radiance func(way mgl32.Vec3) mgl32.Vec3) *Panorama {
	var p Panorama
	for i := range p {
		p[i] = radiance(ways[i])
	}
	return &p
}

// Luminance is that of a colour in linear RGB.
func Luminance(c mgl32.Vec3) float32 { return 0.2126*c[0] + 0.7152*c[1] + 0.0722*c[2] }

// Matt returns the radiance of a white, matt surface that faces one way.
func (p *Panorama) Matt(normal mgl32.Vec3) (radiance mgl32.Vec3) {
	for i, light := range p {
		radiance = radiance.Add(light.Mul(max(ways[i].Dot(normal), 0) * solidAngles[i] / math.Pi))
	}
	return radiance
}
