package collide

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Ellipsoid reaches √(n · Shape · n) from its centre along any unit vector n.
type Ellipsoid struct {
	Centre mgl32.Vec3
	Shape  mgl32.Mat3 // m²
}

// Towards interpolates as a surface does between its keyframes.
func (e Ellipsoid) Towards(next Ellipsoid, share float32) Ellipsoid {
	var blended ellipsoid
	blended.blend(e.packed(), next.packed(), share)
	return blended.unpacked()
}

func (e Ellipsoid) packed() *ellipsoid {
	m := &e.Shape
	return &ellipsoid{centre: vec.From(e.Centre), shape: symmetric{vec.From(m.Diag()), vec.V{X: m.At(0, 1), Y: m.At(1, 2), Z: m.At(2, 0)}}}
}

func (e *ellipsoid) unpacked() Ellipsoid {
	d, o := e.shape.diagonal, e.shape.off
	return Ellipsoid{e.centre.Vec3(), mgl32.Mat3{d.X, o.X, o.Z, o.X, d.Y, o.Y, o.Z, o.Y, d.Z}}
}

// Levels returns the hierarchy at the keyframes before and after the latest move, from the root down to the leaves.
func (s *Surface) Levels() (from, to [][]Ellipsoid) { return s.levelsOf(&s.from), s.levelsOf(&s.to) }

func (s *Surface) levelsOf(keyframe *pose) (levels [][]Ellipsoid) {
	for first, end := len(s.nodes)-1, len(s.nodes); ; first, end = int(s.nodes[first].first), first {
		level := make([]Ellipsoid, end-first)
		for i := range level {
			level[i] = keyframe.ellipsoids[first+i].unpacked()
		}
		if levels = append(levels, level); first == 0 {
			return levels
		}
	}
}

// Cube is a cell of the grid, and what is in it.
type Cube struct {
	Centre          mgl32.Vec3
	Surface, Points bool // it lists a patch; it holds one of the points
}

// Cubes returns the cells that list a patch or hold one of some points, and their width, m.
// For points beyond the grid, which a search would take to the nearest cell, it is carried on at the same pitch.
func (s *Surface) Cubes(points []vec.V) (cubes []Cube, width float32) {
	c := &s.cells
	held := make([]bool, c.cubes())
	var beyond []place
	for _, p := range points {
		if at := c.openPlaceOf(p); at == c.placeOf(p) {
			held[c.index(at)] = true
		} else {
			beyond = append(beyond, at)
		}
	}
	for z := range c.counts.z {
		for y := range c.counts.y {
			for x := range c.counts.x {
				i := c.index(place{x, y, z})
				if listed := c.start[i+1] > c.start[i]; listed || held[i] {
					cubes = append(cubes, Cube{c.centreOf(place{x, y, z}), listed, held[i]})
				}
			}
		}
	}
	slices.SortFunc(beyond, func(a, b place) int {
		return cmp.Or(cmp.Compare(a.z, b.z), cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x))
	})
	for _, at := range slices.Compact(beyond) {
		cubes = append(cubes, Cube{Centre: c.centreOf(at), Points: true})
	}
	return cubes, c.width
}

// openPlaceOf is placeOf in a grid with no end.
func (g *grid) openPlaceOf(p vec.V) place {
	p = p.Sub(g.low).Scale(g.perMetre)
	floor := func(x float32) int32 { return int32(math.Floor(float64(mgl32.Clamp(x, -1<<30, 1<<30)))) }
	return place{floor(p.X), floor(p.Y), floor(p.Z)}
}

func (g *grid) centreOf(at place) mgl32.Vec3 {
	return g.low.Along(vec.V{X: float32(at.x) + 0.5, Y: float32(at.y) + 0.5, Z: float32(at.z) + 0.5}, g.width).Vec3()
}
