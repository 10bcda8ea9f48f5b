package parts

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// addStrip adds a piece whose lower side is some edges of random lengths, and returns those from left to right.
func addStrip(w *workroom, r *rand.Rand, edges int) (lower run) {
	o := startAt(at(0, 0))
	for i := range edges {
		o.draw(free, pattern.Arc(r.Float32()/2), o.end.Add(at((2+20*r.Float64())*cm, 0)))
		lower = append(lower, pattern.EdgeRef{Piece: len(w.pattern.Pieces), Edge: i})
	}
	o.straight(free, at(0, 30*cm))
	o.straight(free, at(0, 0))
	w.addPiece("strip", w.hang(front, 1))
	w.extendPiece(o)
	return lower
}

func TestAnyTwoRunsAreSewnEndToEndAndGatheredEvenly(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for n := range 300 {
		var w workroom
		a, b := addStrip(&w, r, 1+r.IntN(5)), addStrip(&w, r, 1+r.IntN(5))
		lengthA, lengthB, turnedOver := w.lengthOf(a), w.lengthOf(b), n%3 == 0
		if !turnedOver {
			slices.Reverse(b)
		}
		if n%2 == 0 { // listed from the other end
			slices.Reverse(a)
			slices.Reverse(b)
		}
		w.sewRunsLike(a, b, pattern.Seam{SameDirection: turnedOver})
		w.closeRuns()

		var sewnA, sewnB float64
		for _, seam := range w.pattern.Seams {
			sewnA, sewnB = sewnA+w.lengthOf(run{seam.A}), sewnB+w.lengthOf(run{seam.B})
			if apart := math.Abs(sewnA/lengthA-sewnB/lengthB) * min(lengthA, lengthB); apart > cornerSlack {
				t.Fatalf("%d: corners %.1f cm apart are sewn together", n, apart/cm)
			}
		}
		loops := w.pattern.Openings()
		if err := w.pattern.Check(); err != nil || len(loops) != 1 || len(loops[0]) != 4 || math.Abs(sewnA+sewnB-lengthA-lengthB) > 1e-4 {
			t.Fatalf("%d: %.4f m of %.4f are sewn, leaving %v free: %v", n, sewnA+sewnB, lengthA+lengthB, loops, err)
		}
		corners := w.pattern.Corners()
		for _, seam := range w.pattern.Seams {
			if start, end := corners.Ends(seam.A); start == end {
				t.Fatalf("%d: the seam is twisted", n)
			}
		}
	}
}
