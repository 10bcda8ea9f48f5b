package draft

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Sewn returns the pieces that are worn, on their grain and hung round a figure, with their edges parted so that each seam joins two whole ones.
func (d *Draft) Sewn(m *measure.Measurements) (pattern.Pattern, error) {
	w := sewing{Draft: d, hung: d.Hang(m), cuts: map[Ref][]float64{}, index: map[string]int{}, first: map[Ref]int{}}
	switch {
	case len(w.hung) > 0:
	case m == nil && slices.Contains(d.Worn(), true):
		return pattern.Pattern{}, errors.New("its pieces hang by a person's landmarks, and this body has none")
	default:
		return pattern.Pattern{}, errors.New("at least one sound piece must be left in, with a place on the body")
	}
	seams := slices.DeleteFunc(slices.Clone(d.Seams), func(s Seam) bool {
		return slices.ContainsFunc(slices.Concat(s.A, s.B), func(ref Ref) bool { return w.hung[ref.Piece] == pattern.Placement{} })
	})
	w.match(slices.DeleteFunc(slices.Clone(seams), func(s Seam) bool { return d.IsLine(s.B[0]) }))
	w.out.Name = d.Name
	for i := range d.Pieces {
		if _, worn := w.hung[d.Pieces[i].Name]; worn {
			w.addPiece(&d.Pieces[i])
		}
	}
	for _, s := range seams {
		if err := w.addSeam(s); err != nil {
			return pattern.Pattern{}, err
		}
	}
	return w.out, nil
}

// sewing is a draft on its way to being a pattern.
type sewing struct {
	*Draft
	hung  Hanging
	cuts  map[Ref][]float64 // how far along each edge it is parted, in order
	index map[string]int    // of each piece in out
	first map[Ref]int       // of each edge's first part in its piece
	out   pattern.Pattern
}

// sameStop is how near the points on the two sides of a seam must be to be sewn to each other.
const sameStop = 0.006

func (w *sewing) cut(ref Ref, along float64) bool {
	const finest = 2e-4
	cuts := w.cuts[ref]
	at, _ := slices.BinarySearch(cuts, along)
	if along < finest || along > w.Curve(ref).Length()-finest || slices.ContainsFunc(cuts, func(other float64) bool { return math.Abs(other-along) < finest }) {
		return false
	}
	w.cuts[ref] = slices.Insert(cuts, at, along)
	return true
}

// parted returns a side with a stretch for each part of its edges.
func (w *sewing) parted(side Side) (parts Side) {
	for _, s := range side {
		forward := Side{{s.Ref, min(s.From, s.To), max(s.From, s.To)}}
		for _, at := range w.cuts[s.Ref] {
			if last := &forward[len(forward)-1]; at > last.From+1e-4 && at < last.To-1e-4 {
				end := last.To
				last.To = at
				forward = append(forward, Stretch{s.Ref, at, end})
			}
		}
		if s.To < s.From {
			forward = forward.reversed()
		}
		parts = append(parts, forward...)
	}
	return parts
}

// match parts the edges on each side of a seam wherever the other has a point. An edge in two seams hands its points on.
func (w *sewing) match(seams []Seam) {
	const mostRounds = 8
	for round, again := 0, true; again && round < mostRounds; round++ {
		again = false
		for _, s := range seams {
			again = w.matchSides(w.Sides(s)) || again
		}
	}
}

func (w *sewing) matchSides(a, b Side) (cut bool) {
	cutAt := func(side Side, distance float64) {
		stretch, along := side.find(distance)
		cut = w.cut(stretch.Ref, along) || cut
	}
	for _, s := range slices.Concat(a, b) {
		w.cut(s.Ref, s.From)
		w.cut(s.Ref, s.To)
	}
	onA, onB := w.balance(a, b)
	for i := 1; i < len(onA)-1; i++ {
		cutAt(a, onA[i])
		cutAt(b, onB[i])
	}
	stopsA, stopsB := stops(w.parted(a)), stops(w.parted(b))
	for len(stopsA)+len(stopsB) > 0 {
		nextA, nextB := math.Inf(1), math.Inf(1) // both as distances along b
		if len(stopsA) > 0 {
			nextA = interpolate(onA, onB, stopsA[0])
		}
		if len(stopsB) > 0 {
			nextB = stopsB[0]
		}
		switch {
		case math.Abs(nextA-nextB) < sameStop:
			stopsA, stopsB = stopsA[1:], stopsB[1:]
		case nextA < nextB:
			cutAt(b, nextA)
			stopsA = stopsA[1:]
		default:
			cutAt(a, interpolate(onB, onA, nextB))
			stopsB = stopsB[1:]
		}
	}
	return cut
}

// balance returns the distances along two sides that must meet: their ends, and notches that pair up but would not meet by themselves.
func (w *sewing) balance(a, b Side) (onA, onB []float64) {
	const farthest = 0.1 // of the seam
	notchesA, notchesB := w.notchesOn(a), w.notchesOn(b)
	onA, onB = []float64{0}, []float64{0}
	for i := 0; i < len(notchesA) && len(notchesA) == len(notchesB); i++ {
		if apart := math.Abs(notchesA[i]/a.Length() - notchesB[i]/b.Length()); apart < farthest && apart*a.Length() > sameStop/2 {
			onA, onB = append(onA, notchesA[i]), append(onB, notchesB[i])
		}
	}
	return append(onA, a.Length()), append(onB, b.Length())
}

// stops returns how far along a side each of its stretches but the last ends.
func stops(side Side) (distances []float64) {
	for i := 1; i < len(side); i++ {
		distances = append(distances, side[:i].Length())
	}
	return distances
}

// interpolate reads a table of rising xs.
func interpolate(xs, ys []float64, x float64) float64 {
	i, _ := slices.BinarySearch(xs, x)
	i = min(max(i, 1), len(xs)-1)
	return ys[i-1] + (ys[i]-ys[i-1])*(x-xs[i-1])/max(xs[i]-xs[i-1], 1e-12)
}

func (w *sewing) addPiece(p *Piece) {
	zonePart := map[Zone]string{Arm: "sleeve", Neck: "collar"}[p.Place.Zone]
	if p.Place.fixed() {
		zonePart = ""
	}
	out := pattern.Piece{Name: p.Name, Part: cmp.Or(p.Part, zonePart), Placement: moved(w.hung[p.Name], p.Upright)}
	for i, e := range p.Edges {
		w.first[p.Ref(i)] = len(out.Edges)
		for _, part := range w.parted(Side{w.Whole(p.Ref(i))}) {
			chain := plane.Narrow(plane.Map(w.Trace(part), p.OnGrain))
			edge := pattern.Edge{From: chain[0], Role: e.Role, Elastic: e.Elastic}
			if len(chain) > 2 {
				edge.Curve = pattern.Through(chain[1 : len(chain)-1]...)
			}
			out.Edges = append(out.Edges, edge)
		}
	}
	w.index[p.Name] = len(w.out.Pieces)
	out.Folds, out.Holes = p.folds(), p.holes()
	for _, stitched := range p.stitchedFolds() {
		w.out.Tacks = append(w.out.Tacks, pattern.Tack{From: w.track(p, stitched[0]), To: w.track(p, stitched[1])})
	}
	w.out.Pieces = append(w.out.Pieces, out)
}

func (w *sewing) track(p *Piece, chain []Point) pattern.Track {
	return pattern.Track{Piece: w.index[p.Name], Points: plane.Narrow(plane.Map(chain, p.OnGrain))}
}

func (w *sewing) addSeam(s Seam) error {
	a, b := w.Sides(s)
	if w.IsLine(s.B[0]) {
		w.addPatch(a, b[0])
		return nil
	}
	if a, b = w.parted(a), w.parted(b); len(a) != len(b) {
		return fmt.Errorf("the seam between %s and %s has points too close together to be matched; remove one", s.A[0].Piece, s.B[0].Piece)
	}
	for i := range a {
		w.out.Seams = append(w.out.Seams, pattern.Seam{A: w.edgeOf(a[i]), B: w.edgeOf(b[i]), SameDirection: s.Turned, Fold: s.Fold, Closure: s.Closure})
	}
	return nil
}

func (w *sewing) edgeOf(part Stretch) pattern.EdgeRef {
	before, _ := slices.BinarySearch(w.cuts[part.Ref], (part.From+part.To)/2)
	return pattern.EdgeRef{Piece: w.index[part.Piece], Edge: w.first[part.Ref] + before}
}

// addPatch stitches each piece's share of a side onto its share of a line.
func (w *sewing) addPatch(side Side, line Stretch) {
	onto, scale := w.Trace(line), line.length()/side.Length()
	var chain []Point
	var from float64
	for i, s := range side {
		if chain = append(chain, w.Trace(s)...); i+1 < len(side) && side[i+1].Piece == s.Piece {
			continue
		}
		to := scale * side[:i+1].Length()
		w.out.Tacks = append(w.out.Tacks, pattern.Tack{From: w.track(w.Piece(s.Piece), chain), To: w.track(w.Piece(line.Piece), plane.Between(onto, from, to))})
		chain, from = nil, to
	}
}
