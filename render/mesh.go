package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// seamsOf returns the outlines of the cloth's pieces, without its trims'.
func seamsOf(c *Cloth) (seams [][2]int32) {
	for _, g := range c.Garments {
		if !g.Trim {
			seams = append(seams, geom.Outline(c.Triangles[g.First:g.First+g.Count])...)
		}
	}
	return seams
}

// typicalEdge is the mean of the triangles' longest sides, weighted by their areas.
func typicalEdge(m Mesh) float32 {
	var sum, total float32
	for _, t := range m.Triangles {
		ab, ac := m.Points[t[1]].Sub(m.Points[t[0]]), m.Points[t[2]].Sub(m.Points[t[0]])
		area := ab.Cross(ac).Len()
		sum += area * max(ab.Len(), ac.Len(), ac.Sub(ab).Len())
		total += area
	}
	return sum / max(total, 1e-12)
}

// creased gives a turned or boxy form its hard edges back. Normals that are smoothed round a corner
// would smear it over the large, flat triangles beside it. A mesh with no such corner is returned as it is.
func creased(m Mesh) Mesh {
	const (
		largeSide = 0.05 // m
		smeared   = 0.94 // the cosine of 20°, between a vertex's normal and a triangle's
		smooth    = 0.82 // the cosine of 35°, between two triangles of one curved face
	)
	sides := func(t [3]int32) (ab, ac mgl32.Vec3) {
		return m.Points[t[1]].Sub(m.Points[t[0]]), m.Points[t[2]].Sub(m.Points[t[0]])
	}
	facing := func(t [3]int32) mgl32.Vec3 { return mgl32.Vec3.Cross(sides(t)).Normalize() }

	corners := map[int32][]mgl32.Vec3{} // the ways that the triangles round each corner face
	for _, t := range m.Triangles {
		if ab, ac := sides(t); max(ab.LenSqr(), ac.LenSqr()) > largeSide*largeSide {
			for _, v := range t {
				if facing(t).Dot(m.Normals[v]) < smeared {
					corners[v] = nil
				}
			}
		}
	}
	if len(corners) == 0 {
		return m
	}
	for _, t := range m.Triangles {
		for _, v := range t {
			if faces, sharp := corners[v]; sharp {
				corners[v] = append(faces, facing(t))
			}
		}
	}

	split := Mesh{slices.Clone(m.Points), slices.Clone(m.Normals), slices.Clone(m.Triangles)}
	for i, t := range m.Triangles {
		for k, v := range t {
			if normal, found := meanNear(facing(t), corners[v], smooth); found {
				split.Triangles[i][k] = int32(len(split.Points))
				split.Points, split.Normals = append(split.Points, m.Points[v]), append(split.Normals, normal)
			}
		}
	}
	return split
}

// meanNear averages those directions whose cosine with one is above a limit, if there are any.
func meanNear(one mgl32.Vec3, directions []mgl32.Vec3, limit float32) (mean mgl32.Vec3, found bool) {
	for _, d := range directions {
		if d.Dot(one) > limit {
			mean, found = mean.Add(d), true
		}
	}
	return mean.Normalize(), found
}
