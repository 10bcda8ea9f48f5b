// Package selfcontact keeps cloth from passing through cloth.
//
// After each step it finds the vertices, edges and triangles that came near each other, stops those that would have
// crossed, and lists those that now touch. Where cloth is crossed all the same, it says which way is out.
// It knows nothing of forces. docs/reference/collision.md has the method.
package selfcontact

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/team"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Vertex is what stays the same about one of the cloth's points.
type Vertex struct {
	Thickness float32 // m; cloth nearer than this touches it
	Seam      int32   // the same for vertices that sewing makes one, which must be free to meet
	Layer     int32   // 0 for the innermost garment
}

// Host is the solver that moves the cloth.
type Host interface {
	// InParts calls job for each of the detector's parts, perhaps at once.
	InParts(job Job)
	// Mobility is how readily a vertex gives way in a direction, 1/kg.
	Mobility(vertex int32, direction vec.V) float32
	// Nudge changes where a vertex ends the step, as far as other things allow.
	Nudge(vertex int32, by vec.V)
}

// Job is a share of the detector's work.
type Job func(d *Detector, part int)

// Detector follows one cloth from step to step. What it finds does not depend on how its host runs the parts.
type Detector struct {
	Touches []Touch
	Tangles []Tangle

	mesh
	parts []part

	from, to []kernel.Quad // per vertex, before and after the step in hand
	moved    []float32     // per vertex, since the candidates were last checked, m
	suspect  []bool        // per vertex: it was nudged or tangled in the last step, and so may have crossed something

	// A search holds until some vertex has strayed half the margin from where it was then.
	searchedAt   []vec.V
	margin       float32 // m
	trusted      bool    // nothing was crossed then, and nothing can have crossed since
	space        space
	slabs        slabs
	clusterPairs [][2]int32
	searches     int

	earlier   touchIndex
	alteredIn []uint8 // per vertex, one more than the last round in which Restrain altered it
	knots     knots
}

// part is what one thread finds at a time.
type part struct {
	order        []uint64 // where each cluster in its slab begins, in the high half, and which it is
	sorted       []swept
	clusterPairs [][2]int32
	nearby       [2]features
	pairs        []Pair // whose boxes meet
	candidates   []candidate
	hits         []int32 // of the candidates
	piercings    []piercing
	touches      []Touch

	fastest, strayed float32  // m
	_                [64]byte // keeps those off the next part's cache line
}

// New prepares for a cloth whose work is to be split into so many parts. Vertices on no triangle are ignored.
func New(vertices []Vertex, triangles [][3]int32, parts int) *Detector {
	d := &Detector{
		mesh: newMesh(vertices, triangles), parts: make([]part, parts),
		alteredIn: make([]uint8, len(vertices)),
		suspect:   make([]bool, len(vertices)), moved: make([]float32, len(vertices)), searchedAt: make([]vec.V, len(vertices)),
	}
	d.space, d.earlier, d.knots = newSpace(&d.mesh), newTouchIndex(len(vertices)), newKnots(len(vertices))
	return d
}

// Follow takes in a step along straight lines, and has the host nudge its end wherever cloth would have crossed.
func (d *Detector) Follow(from, to []kernel.Quad, host Host) {
	d.from, d.to = from, to
	host.InParts((*Detector).measureMoves)
	var fastest, strayed float32
	for i := range d.parts {
		fastest, strayed = max(fastest, d.parts[i].fastest), max(strayed, d.parts[i].strayed)
	}
	if d.trusted && strayed < d.margin/2 {
		host.InParts((*Detector).recheck)
	} else {
		d.search(fastest, host)
		d.findWaysOut()
		d.trusted = len(d.Tangles) == 0
	}
	d.stopCrossings(host)
	d.listTouches(host)
}

func (d *Detector) measureMoves(part int) {
	var fastest, strayed float32 // squared
	for v, end := d.share(len(d.moved), part); v < end; v++ {
		step, offset := d.to[v].Sub(d.from[v].V), d.to[v].Sub(d.searchedAt[v])
		d.moved[v] = step.Len()
		fastest, strayed = max(fastest, step.Dot(step)), max(strayed, offset.Dot(offset))
	}
	d.parts[part].fastest, d.parts[part].strayed = vec.Sqrt(fastest), vec.Sqrt(strayed)
}

func (d *Detector) share(count, part int) (first, end int) {
	return team.Share(count, part, len(d.parts))
}

// resized returns a slice of the given length with any contents, in the same memory if that is enough.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }
