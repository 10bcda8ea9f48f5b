package draft

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	doubled      = 165 * math.Pi / 180 // the folds of a pleat, which the cloth's thickness keeps from lying quite flat
	tuckRoot     = 140 * math.Pi / 180 // a tuck is so narrow that it would be pressed through the cloth under it
	stitchLine   = 5 * math.Pi / 180   // where its outer layer is stitched down
	pleatStitch  = 0.045               // how far down a pleat is stitched
	shortestFold = 0.005
)

// Layers returns a pleat's or a tuck's three lines, each from its top: the inner fold, the outer fold, and the line that is stitched to the first.
// It is pressed away from the middle of its piece.
func (p *Piece) Layers(l Line) (inner, outer, stitched [2]Point) {
	top, bottom := l.upperFirst()
	away := -math.Copysign(l.Value, plane.Side(top, bottom, plane.Middle(p.Outline()))+1e-6)
	return p.beside(l, away), p.beside(l, 0), p.beside(l, -away)
}

// stitchedFolds returns the pairs of lines that close the piece's pleats and tucks.
func (p *Piece) stitchedFolds() (pairs [][2][]Point) {
	for _, l := range p.Lines {
		if l.uptake() == 0 {
			continue
		}
		inner, _, stitched := p.Layers(l)
		if min(inner[0].To(inner[1]), stitched[0].To(stitched[1])) < shortestFold { // it only clips a corner
			continue
		}
		length := math.Inf(1)
		if l.Kind == Pleat {
			length = pleatStitch
		}
		pairs = append(pairs, [2][]Point{plane.Between(inner[:], 0, length), plane.Between(stitched[:], 0, length)})
	}
	return pairs
}

// crease is a straight stretch of a line, with what is done along it.
type crease struct {
	ends [2]Point
	like pattern.Fold
}

// creases returns all that is pressed or drawn up, as far as it is inside the piece.
func (p *Piece) creases() (all []crease) {
	outline := p.Outline()
	add := func(chain []Point, like pattern.Fold) {
		for _, s := range spansInside(chain, outline) {
			part := plane.Sparse(plane.Between(chain, s.from, s.to), 0.001)
			for i, to := range part[1:] {
				all = append(all, crease{[2]Point{part[i], to}, like})
			}
		}
	}
	for _, l := range p.Lines {
		switch l.Kind {
		case Fold:
			add(l.Curve.Trace(), pattern.Fold{Angle: float32(l.Value)})
		case Gather: // a thread, which hardly gives
			add(l.Curve.Trace(), pattern.Fold{Elastic: pattern.Elastic{Length: float32(l.Value), Width: 0.008, Stiffness: 40}})
		case Elastic:
			tape := pattern.WaistElastic()
			add(l.Curve.Trace(), pattern.Fold{Elastic: pattern.Elastic{Length: float32(l.Value), Width: tape.Width / 2, Stiffness: tape.Stiffness / 2}})
		case Pleat, Tuck:
			inner, outer, stitched := p.Layers(l)
			add(inner[:], pattern.Fold{Angle: map[Kind]float32{Pleat: -doubled, Tuck: -tuckRoot}[l.Kind]})
			add(outer[:], pattern.Fold{Angle: doubled})
			add(stitched[:], pattern.Fold{Angle: stitchLine})
		}
	}
	return all
}

// folds returns the creases on the grain, parted where they cross. Of two that lie on each other, the first is kept.
func (p *Piece) folds() (folds []pattern.Fold) {
	all, outline := p.creases(), p.Outline()
	var kept [][2]Point
	for _, c := range all {
		shares := []float64{0, 1}
		for _, other := range all {
			if own, its, ok := plane.Intersection(c.ends[0], c.ends[1], other.ends[0], other.ends[1]); ok && own > 0 && own < 1 && its > -0.01 && its < 1.01 {
				shares = append(shares, own)
			}
		}
		slices.Sort(shares)
		for i, share := range shares[1:] {
			from, to := c.ends[0].Towards(c.ends[1], shares[i]), c.ends[0].Towards(c.ends[1], share)
			slack := to.Sub(from).Unit().Scale(0.9 * plane.FoldSlack)
			core := [2]Point{from.Add(slack), to.Sub(slack)}
			if from.To(to) < shortestFold || from.Towards(to, 0.5).Depth(outline) < touching ||
				slices.ContainsFunc(kept, func(other [2]Point) bool { return near(core, other) }) {
				continue
			}
			c.like.From, c.like.To = p.OnGrain(from).Vec(), p.OnGrain(to).Vec()
			folds, kept = append(folds, c.like), append(kept, core)
		}
	}
	return folds
}

// near reports whether two segments cross, or run along each other.
func near(a, b [2]Point) bool {
	on := func(p Point, s [2]Point) bool { return p.To(p.Nearest(s[0], s[1])) < 1e-4 }
	return plane.Meet(a[0], a[1], b[0], b[1]) || on(a[0], b) || on(a[1], b) || on(b[0], a)
}

// Holes returns the polygons that the piece's cuts open in it. A slit is a narrow lens.
func (p *Piece) Holes() (holes [][]Point) {
	outline := p.Outline()
	for _, l := range p.Lines {
		if l.Kind != Cut {
			continue
		}
		hole := l.Curve.Trace()[1:]
		if !l.Curve.Closed() {
			hole = lens(l.Curve)
		}
		if len(hole) >= 3 && !slices.ContainsFunc(hole, func(at Point) bool { return at.Depth(outline) < touching }) {
			holes = append(holes, hole)
		}
	}
	return holes
}

func lens(c Curve) []Point {
	steps := max(2, math.Round(c.Length()/0.02))
	left, right := []Point{c.Start()}, []Point{}
	for i := 1.0; i < steps; i++ {
		at, heading := c.Along(c.Length() * i / steps)
		left, right = append(left, at.Add(heading.Left().Scale(slitWidth/2))), append(right, at.Sub(heading.Left().Scale(slitWidth/2)))
	}
	return slices.Concat(left, []Point{c.End()}, plane.Reversed(right))
}

func (p *Piece) holes() (holes [][]mgl32.Vec2) {
	for _, hole := range p.Holes() {
		holes = append(holes, plane.Narrow(plane.Map(hole, p.OnGrain)))
	}
	return holes
}
