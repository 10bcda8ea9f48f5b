package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// openEdges returns the edges that only one triangle has: the outlines of the pattern pieces.
func openEdges(triangles [][3]int32) [][2]int32 {
	edges := make(map[[2]int32]bool, 3*len(triangles))
	for _, t := range triangles {
		for k := range t {
			edges[[2]int32{t[k], t[(k+1)%3]}] = true
		}
	}
	var open [][2]int32
	for _, t := range triangles {
		for k := range t {
			if from, to := t[k], t[(k+1)%3]; !edges[[2]int32{to, from}] {
				open = append(open, [2]int32{from, to})
			}
		}
	}
	return open
}

// grainOf returns the way that the warp runs at each of the cloth's points, at any length. It reuses a buffer.
func grainOf(c *Cloth, buffer []mgl32.Vec3) []mgl32.Vec3 {
	grain := slices.Grow(buffer[:0], len(c.Points))[:len(c.Points)]
	clear(grain)
	for _, t := range c.Triangles {
		flatB, flatC := c.Flat[t[1]].Sub(c.Flat[t[0]]), c.Flat[t[2]].Sub(c.Flat[t[0]])
		perB, perC := -flatC[0], flatB[0]
		if flatB[0]*flatC[1] < flatB[1]*flatC[0] { // a mirrored piece
			perB, perC = -perB, -perC
		}
		for k := range 3 {
			origin := c.Points[t[0]][k]
			along := 1e4 * (perB*(c.Points[t[1]][k]-origin) + perC*(c.Points[t[2]][k]-origin)) // weighted by area, cm²
			grain[t[0]][k] += along
			grain[t[1]][k] += along
			grain[t[2]][k] += along
		}
	}
	return grain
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
