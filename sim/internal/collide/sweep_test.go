package collide

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

func randomTriangle(random *rand.Rand, at vec.V, size float32) (t [3]vec.V) {
	for i := range t {
		t[i] = at.Along(randomPoint(random), size)
	}
	return t
}

func TestSweepListsTheBoxesThatOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var sweep sweep
	for axis := range 3 {
		boxes := make([]Box, 300)
		for i := range boxes {
			at := randomPoint(random)
			at.X *= 3
			triangle := randomTriangle(random, turned(at, axis), 0.3)
			boxes[i] = BoxOf(&triangle)
		}
		sweep.sort(boxes)
		for j, box := range boxes {
			listed := slices.Collect(sweep.overlapping(box))
			for i := range boxes {
				if slices.Contains(listed, int32(i)) != box.Overlaps(&boxes[i]) {
					t.Fatalf("box %d, %v, meets %v, which is wrong about box %d, %v", j, box, listed, i, boxes[i])
				}
			}
		}
		if n := testing.AllocsPerRun(2, func() { sweep.sort(boxes) }); n > 0 {
			t.Errorf("a second sort allocates %v times", n)
		}
	}
}

// pierces reports whether an edge of a goes through b, by the signs of volumes.
func pierces(a, b *[3]vec.V) bool {
	above := func(p, q, r, s vec.V) bool { return q.Sub(p).Cross(r.Sub(p)).Dot(s.Sub(p)) > 0 }
	for i, p := range a {
		q := a[(i+1)%3]
		turn := above(p, q, b[0], b[1])
		if above(b[0], b[1], b[2], p) != above(b[0], b[1], b[2], q) && turn == above(p, q, b[1], b[2]) && turn == above(p, q, b[2], b[0]) {
			return true
		}
	}
	return false
}

func TestTrianglesCrossWhenAnEdgePierces(t *testing.T) {
	random, crossings := rand.New(rand.NewPCG(4, 4)), 0
	for range 5000 {
		a, b := randomTriangle(random, vec.V{Y: 1.5}, 0.02), randomTriangle(random, vec.V{Y: 1.5}, 0.02)
		want := pierces(&a, &b) || pierces(&b, &a)
		if TrianglesCross(&a, &b) != want {
			t.Fatalf("crossing should be %v for %v and %v", want, a, b)
		}
		if want {
			crossings++
		}
	}
	if flat := [3]vec.V{{}, {X: 1}, {Z: 1}}; crossings < 500 || TrianglesCross(&flat, &flat) {
		t.Errorf("only %d pairs crossed, or a triangle crosses itself", crossings)
	}
}
