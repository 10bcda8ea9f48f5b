package multibody

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// sample is a point that stands for a patch of skin.
type sample struct {
	point  mgl32.Vec3
	area   float32 // m²
	vertex int32   // the nearest
}

// samplesOf returns a skin's vertices, and more points wherever those are too far apart to tell its shape.
func samplesOf(skin body.Mesh) []sample {
	const largestPatch = 5e-4 // m²
	samples := make([]sample, len(skin.Points))
	for v, p := range skin.Points {
		samples[v] = sample{point: p, vertex: int32(v)}
	}
	for _, t := range skin.Triangles {
		for corner, v := range t {
			a, b, c := skin.Points[v], skin.Points[t[(corner+1)%3]], skin.Points[t[(corner+2)%3]]
			area := b.Sub(a).Cross(c.Sub(a)).Len() / 2
			if area < largestPatch {
				samples[v].area += area / 3
				continue
			}
			samples[v].area += area / 9
			for _, p := range []mgl32.Vec3{f32.Mix(a, f32.Mix(b, c, 0.2), 0.42), f32.Mix(a, f32.Mix(b, c, 0.8), 0.42)} {
				samples = append(samples, sample{p, area / 9, v})
			}
		}
	}
	return samples
}
