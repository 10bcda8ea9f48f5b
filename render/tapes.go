//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// tapeColour is a dress form's style tape, in linear RGB.
var tapeColour = mgl32.Vec3{0.045, 0.07, 0.30}

const (
	tapeRadius = 0.0022 // m
	tapeSides  = 6
)

// cords returns a thin tube along each path, which can be seen from any side.
func cords(paths [][]mgl32.Vec3) (m Mesh) {
	for _, path := range paths {
		across := mgl32.Vec3{0.48, 0.6, 0.64} // any direction that no tape runs in
		for i, p := range path {
			along := geom.Unit(path[min(i+1, len(path)-1)].Sub(path[max(i-1, 0)]))
			across = geom.Unit(across.Sub(along.Mul(across.Dot(along))))
			ring := int32(len(m.Points))
			for side := range int32(tapeSides) {
				sin, cos := math.Sincos(2 * math.Pi * float64(side) / tapeSides)
				normal := across.Mul(float32(cos)).Add(along.Cross(across).Mul(float32(sin)))
				m.Points, m.Normals = append(m.Points, p.Add(normal.Mul(tapeRadius))), append(m.Normals, normal)
				if here, next := ring+side, ring+(side+1)%tapeSides; i > 0 {
					m.Triangles = append(m.Triangles, [3]int32{here - tapeSides, next - tapeSides, next}, [3]int32{here - tapeSides, next, here})
				}
			}
		}
	}
	return m
}

func (f figurePass) drawTapes() {
	p := f.usePlainLacquer()
	p.setMat4("toClip", f.nearer(tapeRadius))
	p.setVec3("colour", tapeColour)
	p.setFloat("roughness", 0.7)
	gl.VertexAttrib2f(uint32(opennessAttribute), 1, 1)
	f.tapes.draw()
}
