package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Box is a box with its sides along the axes.
type Box struct{ Min, Max mgl32.Vec3 }

// BoxAround returns the smallest box that holds all the points, or the zero Box if there are none.
func BoxAround(sets ...[]mgl32.Vec3) Box {
	low, high := geom.Bounds(sets...)
	if low.X() > high.X() {
		return Box{}
	}
	return Box{low, high}
}

func (b Box) centre() mgl32.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// radius is that of a ball round the box. It is never 0, because views are scaled by it.
func (b Box) radius() float32 { return max(b.Max.Sub(b.Min).Len()/2, 0.01) }

func (b Box) corners() (corners [8]mgl32.Vec3) {
	ends := [2]mgl32.Vec3{b.Min, b.Max}
	for i := range corners {
		corners[i] = mgl32.Vec3{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]}
	}
	return corners
}

// transformed returns the box round b's corners as m moves them.
func (b Box) transformed(m mgl32.Mat4) Box {
	corners := b.corners()
	for i, c := range corners {
		corners[i] = mgl32.TransformCoordinate(c, m)
	}
	return BoxAround(corners[:])
}
