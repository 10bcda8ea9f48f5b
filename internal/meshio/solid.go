package meshio

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// weldGrid is the step, in the file's units, to which points are rounded before they are compared.
// It hides the 1e-17 that sin(2π) leaves along the seam of a generated shape.
const weldGrid = 1e-6

// MakeSolid turns the mesh into closed surfaces that look outward, with no unused points,
// or says at which line that fails.
func (m *Mesh) MakeSolid() error {
	// A mesh that is closed as it stands is not welded: that could only fuse parts that touch.
	m.dropCollapsed()
	across, err := m.neighbours()
	if err != nil {
		m.weld()
		m.dropCollapsed()
		if across, err = m.neighbours(); err != nil {
			return err
		}
	}
	if err := m.orient(across); err != nil {
		return err
	}
	m.dropUnused()
	return nil
}

// weld makes triangles share the points that a file repeats along its texture seams and creases.
func (m *Mesh) weld() {
	first := make(map[[3]float64]int32, len(m.Points))
	for i := range m.Triangles {
		for corner, v := range m.Triangles[i] {
			var cell [3]float64
			for axis, x := range m.Points[v] {
				cell[axis] = math.Round(float64(x) / weldGrid)
			}
			if _, seen := first[cell]; !seen {
				first[cell] = v
			}
			m.Triangles[i][corner] = first[cell]
		}
	}
}

func (m *Mesh) dropCollapsed() {
	kept := 0
	for i, t := range m.Triangles {
		if t[0] != t[1] && t[1] != t[2] && t[2] != t[0] {
			m.Triangles[kept], m.lines[kept] = t, m.lines[i]
			kept++
		}
	}
	m.Triangles, m.lines = m.Triangles[:kept], m.lines[:kept]
}

// dropUnused keeps the order of the points that remain.
func (m *Mesh) dropUnused() {
	used := make([]bool, len(m.Points))
	for _, t := range m.Triangles {
		used[t[0]], used[t[1]], used[t[2]] = true, true, true
	}
	moved := make([]int32, len(m.Points))
	var kept []mgl32.Vec3
	for i, p := range m.Points {
		if used[i] {
			moved[i] = int32(len(kept))
			kept = append(kept, p)
		}
	}
	for i, t := range m.Triangles {
		m.Triangles[i] = [3]int32{moved[t[0]], moved[t[1]], moved[t[2]]}
	}
	m.Points = kept
}

// neighbour is the triangle on the other side of an edge.
type neighbour struct {
	triangle int32
	agrees   bool // both look the same way, so they run along the edge in opposite directions
}

// neighbours finds the three neighbours of every triangle, which only a closed surface has.
func (m *Mesh) neighbours() ([][3]neighbour, error) {
	type side struct {
		edge             uint64 // the lower point's number, then the higher's
		triangle, corner int32
		rising           bool
	}
	sides := make([]side, 0, 3*len(m.Triangles))
	for i, t := range m.Triangles {
		for corner, from := range t {
			to := t[(corner+1)%3]
			sides = append(sides, side{uint64(min(from, to))<<32 | uint64(max(from, to)), int32(i), int32(corner), from < to})
		}
	}
	slices.SortFunc(sides, func(a, b side) int { return cmp.Compare(a.edge, b.edge) })

	across := make([][3]neighbour, len(m.Triangles))
	for i := 0; i < len(sides); i += 2 {
		a := sides[i]
		switch {
		case i+1 == len(sides) || sides[i+1].edge != a.edge:
			return nil, fmt.Errorf("line %d: the surface is not closed: this face borders a hole, or the file is cut off", m.lines[a.triangle])
		case i+2 < len(sides) && sides[i+2].edge == a.edge:
			return nil, fmt.Errorf("line %d: the surface is not one closed skin: more than two faces share an edge of this one", m.lines[a.triangle])
		}
		b := sides[i+1]
		across[a.triangle][a.corner] = neighbour{b.triangle, a.rising != b.rising}
		across[b.triangle][b.corner] = neighbour{a.triangle, a.rising != b.rising}
	}
	return across, nil
}

// orient winds each connected shell one way, and then turns it if it is inside out.
func (m *Mesh) orient(across [][3]neighbour) error {
	sense := make([]int8, len(m.Triangles)) // +1 to keep, -1 to turn, 0 until reached
	total := 0.0
	for seed := range m.Triangles {
		if sense[seed] != 0 {
			continue
		}
		shell, err := m.spread(int32(seed), across, sense)
		if err != nil {
			return err
		}
		wound := make([][3]int32, len(shell))
		for i, t := range shell {
			wound[i] = turned(m.Triangles[t], sense[t] < 0)
		}
		volume := geom.Volume(m.Points, wound)
		for i, t := range shell {
			m.Triangles[t] = turned(wound[i], volume < 0)
		}
		total += math.Abs(volume)
	}
	if total == 0 {
		return errors.New("the faces enclose no volume")
	}
	return nil
}

// spread gives the seed's sense to every triangle that can be reached from it, and returns them.
func (m *Mesh) spread(seed int32, across [][3]neighbour, sense []int8) ([]int32, error) {
	shell := []int32{seed}
	sense[seed] = 1
	for i := 0; i < len(shell); i++ {
		for _, next := range across[shell[i]] {
			want := sense[shell[i]]
			if !next.agrees {
				want = -want
			}
			switch sense[next.triangle] {
			case 0:
				sense[next.triangle] = want
				shell = append(shell, next.triangle)
			case -want:
				return nil, fmt.Errorf("line %d: the surface twists at this face, so it has no inside and outside", m.lines[next.triangle])
			}
		}
	}
	return shell, nil
}

func turned(t [3]int32, turn bool) [3]int32 {
	if turn {
		t[1], t[2] = t[2], t[1]
	}
	return t
}
