package meshio

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

const (
	mostPatched = 0.35 // of a shell's own area; beyond it, patches would invent the shape
	scrapSize   = 0.01 // of the whole area: an open shell that is smaller is a scrap
	mostDropped = 0.2  // of the whole area
)

// Repairs counts what Mend did.
type Repairs struct {
	Holes   int // closed
	Inward  int // triangles that were turned
	Dropped int // triangles: repeated, tangled, or in loose scraps
}

// Mend is MakeSolid for a mesh that has holes, scraps, or edges where more than two faces meet.
func (m *Mesh) Mend() (r Repairs, err error) {
	m.weld(looseWeld)
	r.Dropped = m.untangle()
	across, open := m.neighbours()
	shells, flipped, err := m.shells(across)
	if err != nil {
		return r, err
	}
	whole, kept, volume := geom.Area(m.Points, m.Triangles), 0.0, 0.0
	scrap := make([]bool, len(m.Triangles))
	var allPatches [][3]int32
	p := patcher{mesh: m, budget: patchBudget}
	for _, shell := range shells {
		area, rims := geom.Area(m.Points, m.trianglesOf(shell)), m.rims(shell, across, flipped)
		small := len(rims) > 0 && area < scrapSize*whole
		var patches [][3]int32
		if !small {
			patches = p.close(shell, rims)
		}
		if small || geom.Area(m.Points, patches) > mostPatched*area {
			for _, t := range shell {
				scrap[t] = true
			}
			continue
		}
		inside, inward := m.turnOutward(shell, patches, flipped)
		kept, volume, allPatches = kept+area, volume+inside, append(allPatches, patches...)
		r.Holes, r.Inward = r.Holes+len(rims), r.Inward+inward
	}
	switch {
	case kept < (1-mostDropped)*whole && open != nil:
		return r, fmt.Errorf("%w; too much is missing to mend", open)
	case volume == 0:
		return r, errors.New("the faces enclose no volume")
	case volume-volume != 0:
		return r, errors.New("a point is so far away that the volume cannot be worked out; the file may be damaged")
	}
	r.Dropped += m.DropTriangles(func(t int) bool { return scrap[t] })
	m.Triangles, m.places = append(m.Triangles, allPatches...), append(m.places, make([]int32, len(allPatches))...)
	m.dropUnused()
	return r, nil
}

// untangle drops faces that repeat another, and then those along any edge that still has more than two.
func (m *Mesh) untangle() (dropped int) {
	crowded := m.crowded()
	if !slices.Contains(crowded, true) {
		return 0
	}
	seen := map[[3]int32]bool{}
	dropped = m.DropTriangles(func(i int) (repeats bool) {
		if t := m.Triangles[i]; crowded[i] {
			slices.Sort(t[:])
			repeats, seen[t] = seen[t], true
		}
		return repeats
	})
	crowded = m.crowded()
	return dropped + m.DropTriangles(func(i int) bool { return crowded[i] })
}

func (m *Mesh) crowded() []bool {
	crowded := make([]bool, len(m.Triangles))
	for sides := range m.edges() {
		for _, s := range sides {
			crowded[s.triangle] = crowded[s.triangle] || len(sides) > 2
		}
	}
	return crowded
}

// rims returns the points round each hole of a shell, in the order in which a patch must run.
// No rim has a point twice, even where holes touch.
func (m *Mesh) rims(shell []int32, across [][3]neighbour, flipped []bool) (rims [][]int32) {
	var starts []int32
	onward := map[int32][]int32{}
	for _, i := range shell {
		t := turned(m.Triangles[i], flipped[i]) // as it was when its neighbours were found
		for corner, next := range across[i] {
			if next.found {
				continue
			}
			from, to := t[(corner+1)%3], t[corner]
			if flipped[i] {
				from, to = to, from
			}
			starts, onward[from] = append(starts, from), append(onward[from], to)
		}
	}
	onPath := map[int32]int{}
	for _, v := range starts {
		var path []int32
		for len(onward[v]) > 0 {
			onPath[v], path = len(path), append(path, v)
			onward[v], v = onward[v][1:], onward[v][0]
			if at, closes := onPath[v]; closes {
				rims = append(rims, slices.Clone(path[at:]))
				for _, passed := range path[at:] {
					delete(onPath, passed)
				}
				path = path[:at]
			}
		}
	}
	return rims
}
