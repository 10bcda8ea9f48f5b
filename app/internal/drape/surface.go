package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Surface is a frame's cloth as it is shaded, and all that rides on it. Each side of a fold has vertices of its own,
// after the frame's, so that it looks crisp.
type Surface struct {
	Points, Normals []mgl32.Vec3
	Flat            []mgl32.Vec2
	Pressure        []float32
	Triangles       [][3]int32 // in the outfit's order, and then those of its trims
	Runs            []Run      // in the same order
}

// Run is a stretch of a Surface's triangles that all look alike.
type Run struct {
	Coat
	Triangles Span
	Garment   int
	Trim      bool // it is not simulated, but rides on cloth that is
	Hidden    bool
}

// Coat is how something looks.
type Coat struct {
	Name  string // of its fabric, or of the trim that it is
	Look  fabric.Look
	Print fabric.Print
	Stuff fabric.Stuff
}

// Coat is how the piece looks.
func (p Piece) Coat() Coat { return Coat{Name: p.Fabric.Name, Look: p.Fabric.Look, Print: p.print} }

// appendRun lengthens the last run instead, if the new one differs only in following it.
func appendRun(runs []Run, run Run) []Run {
	if n := len(runs); n > 0 {
		longer := runs[n-1]
		if longer.Triangles = run.Triangles; longer == run {
			runs[n-1].Triangles.End = run.Triangles.End
			return runs
		}
	}
	return append(runs, run)
}

// runs divides the garment's cloth wherever its look changes from one piece to the next. A test specimen has no pieces.
func (g Garment) runs() (runs []Run) {
	if len(g.Pieces) == 0 {
		return []Run{{Coat: Piece{Fabric: g.Fabric}.Coat(), Triangles: g.Triangles}}
	}
	for _, piece := range g.Pieces {
		runs = appendRun(runs, Run{Coat: piece.Coat(), Triangles: piece.Triangles, Hidden: piece.Hidden})
	}
	return runs
}

// facets is how an outfit's vertices are split along its folds.
type facets struct {
	triangles [][3]int32
	copied    []int32 // per added vertex, the one that it stands for
}

func newFacets(c *sim.Cloth) (f facets) {
	if len(c.Folds) == 0 {
		return f
	}
	folded, onFold := map[[2]int32]bool{}, make([]bool, len(c.Flat))
	for _, fold := range c.Folds {
		a, b := fold.Side[0], fold.Side[1]
		folded[[2]int32{a, b}], folded[[2]int32{b, a}], onFold[a], onFold[b] = true, true, true, true
	}
	// Corner k of triangle i is 3i + k. Those at one vertex that no fold parts make a fan.
	fans, first := groups.New[int](3*len(c.Triangles)), map[[2]int32]int{}
	for i, t := range c.Triangles {
		for k, v := range t {
			for _, side := range [...][2]int32{{v, t[(k+1)%3]}, {v, t[(k+2)%3]}} {
				if neighbour, met := first[side]; met {
					fans.Join(3*i+k, neighbour)
				} else if onFold[v] && !folded[side] {
					first[side] = 3*i + k
				}
			}
		}
	}
	f.triangles = slices.Clone(c.Triangles)
	added := map[int]int32{}
	for i, t := range c.Triangles {
		for k, v := range t {
			if fan := fans.Leader(3*i + k); onFold[v] {
				if added[fan] == 0 {
					added[fan], f.copied = int32(len(c.Flat)+len(f.copied)), append(f.copied, v)
				}
				f.triangles[i][k] = added[fan]
			}
		}
	}
	return f
}

// Surface may share its memory with the frame.
func (f *Frame) Surface() Surface {
	s := f.shadedCloth()
	for i, g := range f.Outfit.Garments {
		for _, run := range g.runs() {
			run.Garment = i
			s.Runs = append(s.Runs, run)
		}
	}
	f.Outfit.trimmings.addTo(&s, f)
	return s
}

func (f *Frame) shadedCloth() Surface {
	copied, triangles := f.Outfit.facets.copied, f.Outfit.facets.triangles
	if len(copied) == 0 {
		return Surface{f.Points, f.Normals, f.Outfit.Flat, f.Map, f.Outfit.Triangles, nil}
	}
	points := withCopies(f.Points, copied)
	normals := geom.Normals(points, triangles)
	copy(normals, f.Normals)
	return Surface{points, normals, withCopies(f.Outfit.Flat, copied), withCopies(f.Map, copied), triangles, nil}
}

func withCopies[T mgl32.Vec3 | mgl32.Vec2 | float32](values []T, copied []int32) []T {
	all := append(make([]T, 0, len(values)+len(copied)), values...)
	for _, v := range copied {
		all = append(all, values[v])
	}
	return all
}
