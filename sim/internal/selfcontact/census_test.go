package selfcontact

import (
	"math/rand/v2"
	"testing"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// countsByTrial takes every pair of features through the tests by itself, with no slabs and no sweep.
func (b *bench) countsByTrial() (n Counts) {
	s := &b.space
	try := func(i, j int, f, g *feature, joined bool) {
		if n.All++; !s.clusters[i].meets(&s.clusters[j]) {
			return
		}
		if n.Sweep++; b.smooth(int32(i), int32(j)) {
			return
		}
		if n.Cones++; f.meets(&g.passage) && !joined {
			n.Boxes++
		}
	}
	for i, c := range b.clusters {
		for j, other := range b.clusters {
			for v := c.points.first; v < c.points.end; v++ {
				for t := other.triangles.first; t < other.triangles.end; t++ {
					try(i, j, &s.points[v], &s.triangles[t], s.triangles[t].has(s.points[v].seams[0]))
				}
			}
			for e := c.edges.first; e < c.edges.end; e++ {
				for f := other.edges.first; f < min(other.edges.end, e); f++ {
					try(i, j, &s.edges[e], &s.edges[f], s.edges[e].joins(&s.edges[f]))
				}
			}
		}
	}
	return n
}

func TestTheCountsAgreeWithTryingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 3))
	for _, height := range []float32{0.004, 0.008, 0.3} {
		b := newBench(random, height, 0.003)
		b.step(func(int) vec.V { return vec.V{} })
		want := b.countsByTrial()
		for vertices, edges := range b.Candidates {
			pair := Pair{Vertices: vertices, edges: edges}
			if _, _, gap := pair.nearest(new(pair.in(b.to))); gap < thickness+b.margin {
				want.Candidates++
			}
		}
		if got := b.Counts(); got != want || (want.Candidates > 0) != (height < 0.1) || want.Cones == want.Sweep {
			t.Errorf("%g m apart, the counts are %+v, and trial gives %+v", height, got, want)
		}
	}
}
