package sew_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

// sewnIndex maps each vertex to the lowest of those that it is stitched to.
func sewnIndex(m *sew.Mesh) []int32 {
	index := make([]int32, len(m.Flat))
	for i := range index {
		index[i] = int32(i)
	}
	for changed := true; changed; {
		changed = false
		for _, s := range m.Stitches {
			if a, b := index[s[0]], index[s[1]]; a != b {
				index[s[0]], index[s[1]], changed = min(a, b), min(a, b), true
			}
		}
	}
	return index
}

// sewnSurface is what is left once the stitches are closed.
type sewnSurface struct {
	openings []float64 // flat length of each, m, shortest first
	euler    int
	oriented bool
}

// closeUp merges the stitched vertices, and fails unless the result is a manifold.
func closeUp(m *sew.Mesh) (sewnSurface, error) {
	index := sewnIndex(m)
	type use struct {
		forward, backward int
		length            float64
	}
	edges, faces, points := map[[2]int32]use{}, map[[3]int32]bool{}, map[int32]bool{}
	for _, t := range m.Triangles {
		face := [3]int32{index[t[0]], index[t[1]], index[t[2]]}
		slices.Sort(face[:])
		if face[0] == face[1] || face[1] == face[2] || faces[face] {
			return sewnSurface{}, fmt.Errorf("triangle %v collapses or is doubled", t)
		}
		faces[face] = true
		for k := range t {
			a, b := index[t[k]], index[t[(k+1)%3]]
			u := edges[[2]int32{min(a, b), max(a, b)}]
			if a < b {
				u.forward++
			} else {
				u.backward++
			}
			u.length = float64(m.Flat[t[k]].Sub(m.Flat[t[(k+1)%3]]).Len())
			edges[[2]int32{min(a, b), max(a, b)}], points[a] = u, true
		}
	}
	s := sewnSurface{euler: len(points) - len(edges) + len(faces), oriented: true}
	free := map[int32]map[int32]float64{}
	for e, u := range edges {
		s.oriented = s.oriented && u.forward < 2 && u.backward < 2
		if u.forward+u.backward > 2 {
			return s, fmt.Errorf("edge %v has %d triangles", e, u.forward+u.backward)
		}
		for k := 0; k < 2 && u.forward+u.backward == 1; k++ {
			if free[e[k]] == nil {
				free[e[k]] = map[int32]float64{}
			}
			free[e[k]][e[1-k]] = u.length
		}
	}
	var err error
	s.openings, err = loopLengths(free)
	return s, err
}

func loopLengths(links map[int32]map[int32]float64) ([]float64, error) {
	var lengths []float64
	for v, neighbours := range links {
		if len(neighbours) != 2 {
			return nil, fmt.Errorf("%d free edges meet at vertex %d", len(neighbours), v)
		}
	}
	for start := range links {
		length := 0.0
		for queue := []int32{start}; len(queue) > 0; queue = queue[1:] {
			for v, l := range links[queue[0]] {
				length, queue = length+l/2, append(queue, v)
			}
			delete(links, queue[0])
		}
		lengths = append(lengths, length)
	}
	slices.Sort(lengths)
	return lengths, nil
}

func signedArea(m *sew.Mesh, t [3]int32) float64 {
	u, v := m.Flat[t[1]].Sub(m.Flat[t[0]]), m.Flat[t[2]].Sub(m.Flat[t[0]])
	return (float64(u[0])*float64(v[1]) - float64(u[1])*float64(v[0])) / 2
}

func area(m *sew.Mesh) float64 {
	total := 0.0
	for _, t := range m.Triangles {
		total += math.Abs(signedArea(m, t))
	}
	return total
}

// smallestAngles returns each triangle's smallest angle in degrees, worst first.
func smallestAngles(m *sew.Mesh) []float64 {
	var angles []float64
	for _, t := range m.Triangles {
		least := 180.0
		for k := range t {
			u, v := m.Flat[t[(k+1)%3]].Sub(m.Flat[t[k]]), m.Flat[t[(k+2)%3]].Sub(m.Flat[t[k]])
			least = min(least, float64(mgl32.RadToDeg(float32(math.Atan2(2*math.Abs(signedArea(m, t)), float64(u.Dot(v)))))))
		}
		angles = append(angles, least)
	}
	slices.Sort(angles)
	return angles
}
