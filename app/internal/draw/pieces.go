package draw

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// chains returns the flat points along each of the surface's ways, and the darts that do not open.
// A dart that is drawn past its bulge is shortened to where its sides part.
func (s *Surface) chains() (chains [][]plane.Point, idle []Way) {
	const leastOpening = 0.003 // m
	for _, rim := range s.rims {
		var chain []plane.Point
		for _, v := range rim {
			chain = append(chain, s.Flat[v])
		}
		chains = append(chains, chain)
	}
	for i, w := range s.loop {
		next := (i + 1) % len(s.loop)
		if s.loop[next] != w.back() {
			continue
		}
		in, out := chains[i], plane.Reversed(chains[next])
		length := plane.Length(in)
		open, tip := 0.0, in[len(in)-1]
		for ; open < length; open += sampleStep / 4 {
			a, heading := plane.Along(in, open)
			if b, _ := plane.Along(out, open); b.Sub(a).Cross(heading) < leastOpening {
				tip, _ = plane.Along(in, min(open+sampleStep, length))
				tip = tip.Towards(tip.Onto(out), 0.5)
				break
			}
		}
		if open < 2*sampleStep {
			idle = append(idle, w, w.back())
			continue
		}
		chains[i], chains[next] = append(plane.Between(in, 0, open-sampleStep), tip), plane.Reversed(append(plane.Between(out, 0, open-sampleStep), tip))
	}
	return chains, idle
}

// overlaps reports whether the flat piece lies over itself, other than at a dart.
func (s *Surface) overlaps() bool {
	var outline []plane.Point
	chains, idle := s.chains()
	for _, chain := range chains {
		outline = append(outline, chain[1:]...)
	}
	_, knotted := plane.Knot(outline)
	return knotted && idle == nil
}

// makeDraft gives each surface that has cloth its piece, and sews those that share a line.
func (c *cutting) makeDraft() {
	d, edges := &draft.Draft{Name: "drawn"}, map[Way]draft.Ref{}
	var sewn []draft.Seam
	for _, s := range c.Surfaces {
		if s.Open {
			continue
		}
		piece := draft.Piece{Name: s.Name, Place: draft.PlaceLike(s.Flat, s.Points, s.Normals, c.onArm(geom.Centroid(s.Points)), c.m)}
		chains, _ := s.chains()
		var exact []draft.Curve
		for _, run := range c.runs(s) {
			chain := chains[run[0]][:1:1]
			for _, i := range run {
				chain = append(chain, chains[i][1:]...)
			}
			piece.Edges = append(piece.Edges, draft.Edge{ID: len(piece.Edges) + 1, Curve: fair(chain)})
			exact = append(exact, draft.Straight(plane.Distinct(chain, 1e-4)...))
			own := piece.Ref(len(piece.Edges) - 1)
			if other, shared := edges[s.loop[run[len(run)-1]].back()]; shared {
				sewn = append(sewn, draft.Seam{A: []draft.Ref{other}, B: []draft.Ref{own}})
			}
			edges[s.loop[run[0]]] = own
		}
		for i := 0; i < len(exact) && piece.Fault() != nil; i++ { // fairing may cross the sides of a fine dart
			piece.Edges[i].Curve = exact[i]
		}
		if fault := piece.Fault(); fault != nil {
			c.note(faultAt(s.Points[s.rims[0][0]], "This piece cannot be cut, for "+fault.What+". Move its points further apart."))
			continue
		}
		d.Pieces = append(d.Pieces, piece)
	}
	d.Seams = slices.DeleteFunc(sewn, func(s draft.Seam) bool { return d.Piece(s.A[0].Piece) == nil || d.Piece(s.B[0].Piece) == nil })
	if c.Draft, _ = d.Change(false, (*draft.Cutter).LayOut); c.Draft != nil { // which fails only if there is no piece
		c.addInnerLines()
	}
}

// runs parts a surface's loop at its corners, and wherever another line meets it. It returns indices into the loop.
func (c *cutting) runs(s *Surface) (runs [][]int) {
	passes := func(i int) bool {
		from := s.loop[i].From
		return c.drawing.Point(from).Round && len(leaving(c.bounding, from)) == 2
	}
	first := 0
	for first < len(s.loop) && passes(first) {
		first++
	}
	for k := range s.loop {
		i := (first + k) % len(s.loop)
		if last := len(runs) - 1; first < len(s.loop) && passes(i) {
			runs[last] = append(runs[last], i)
		} else {
			runs = append(runs, []int{i})
		}
	}
	if len(runs) == 1 { // a drop, with one corner
		return [][]int{runs[0][:1], runs[0][1:]}
	}
	return runs
}

// fair returns a smooth curve through a few of a chain's points, or a straight one if that is near enough.
func fair(chain []plane.Point) draft.Curve {
	const straight, within = 0.0015, 0.001
	if len(plane.Sparse(chain, straight)) == 2 {
		return draft.Straight(chain[0], chain[len(chain)-1])
	}
	knots := plane.Sparse(chain, within)
	return draft.Smooth(knots, slices.Repeat([]bool{true}, len(knots)))
}

// onSurface is how near a point must be to a surface to count as on it, m.
const onSurface = 0.015

// addInnerLines puts each fold and pleat on the pieces that it lies over.
func (c *cutting) addInnerLines() {
	const overrun = 0.008 // so that one which ends on an outline reaches it
	for _, l := range ofKind(c.lines, Fold, Pleat) {
		laid := false
		for _, s := range c.Surfaces {
			var chain []plane.Point
			for _, p := range c.curves[l.Way] {
				if flat, over := s.flatAt(p.At); over {
					chain = append(chain, flat)
				}
			}
			if len(chain) < 3 || c.Draft.Piece(s.Name) == nil || plane.Length(chain) < 2*onSurface {
				continue
			}
			curve := fair(chain)
			if l.Kind == Pleat || curve.IsStraight() {
				past := curve.End().Sub(curve.Start()).Unit().Scale(overrun)
				curve = draft.Straight(curve.Start().Sub(past), curve.End().Add(past))
			}
			if changed, err := c.Draft.Change(false, func(cutter *draft.Cutter) {
				if line := cutter.AddLine(s.Name, curve); line != (draft.Ref{}) {
					cutter.SetLine(line, l.Kind.InPattern(), l.Value)
				}
			}); err == nil {
				c.Draft, laid = changed, true
			}
		}
		if !laid {
			c.note(c.needless(l.Way, "A "+l.Kind.String()+" must lie on a surface. Close a loop round it, or rub it out."))
		}
	}
}

// InPattern is the kind of line that a fold or a pleat becomes. The others have no value to set.
func (k Kind) InPattern() draft.Kind {
	return [...]draft.Kind{Outline: draft.Mark, Dart: draft.Mark, Fold: draft.Fold, Pleat: draft.Pleat}[k]
}
