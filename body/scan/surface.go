package scan

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// surface is a scan as small flat patches, evenly spread however the scanner spread its points.
type surface struct {
	points  cloud
	normals []mgl32.Vec3 // a cloud has no inside, so they may look either way
	spacing float32
}

// surfaceOf averages the points round places this far apart. Points with few others near them are strays.
func surfaceOf(c cloud, spacing float32) surface {
	const fewest, most = 8, 24 // neighbours that make a patch
	tree, taken := geom.NewPointTree(c), map[cell]bool{}
	near := make([]geom.Near, most)

	var reaches []float32
	for _, p := range c.first(500) {
		near = tree.Nearest(p, anyDistance, near)
		reaches = append(reaches, near[min(fewest, len(near))-1].Squared)
	}
	reach := max(2.5*f32.Sqrt(median(reaches)), 0.028*c.size())

	s := surface{spacing: spacing}
	var around cloud
	for _, p := range c {
		if taken[cellOf(p, spacing)] {
			continue
		}
		taken[cellOf(p, spacing)] = true
		if near = tree.Nearest(p, reach, near); len(near) < fewest {
			continue
		}
		// The normal may take points from further off. The middle may not: on a curved surface that would sink it.
		var middle mgl32.Vec3
		around = around[:0]
		for i, n := range near {
			if i < fewest || n.Squared < 4*spacing*spacing {
				around = append(around, c[n.Index])
			}
			if n.Squared < spacing*spacing {
				middle = middle.Add(c[n.Index].Sub(middle).Mul(1 / float32(i+1)))
			}
		}
		mean, axes := geom.PrincipalAxes(around)
		if mean.Sub(p).Len() < max(spacing, reach/3) { // else p is a stray beside the surface
			s.points, s.normals = append(s.points, middle), append(s.normals, axes[0])
		}
	}
	return s
}

func (s surface) where(keep func(mgl32.Vec3) bool) surface {
	kept := surface{spacing: s.spacing}
	for i, p := range s.points {
		if keep(p) {
			kept.points, kept.normals = append(kept.points, p), append(kept.normals, s.normals[i])
		}
	}
	return kept
}

// thinned keeps one patch in each cell.
func (s surface) thinned(spacing float32) surface {
	taken := map[cell]bool{}
	s.spacing = spacing
	return s.where(func(p mgl32.Vec3) (first bool) {
		first, taken[cellOf(p, spacing)] = !taken[cellOf(p, spacing)], true
		return first
	})
}

// moved takes a motion that may also scale.
func (s surface) moved(by mgl32.Mat4) surface {
	moved := surface{points: s.points.moved(by), spacing: s.spacing * f32.Turn(&by, up).Len()}
	for _, n := range s.normals {
		moved.normals = append(moved.normals, geom.Unit(f32.Turn(&by, n)))
	}
	return moved
}
