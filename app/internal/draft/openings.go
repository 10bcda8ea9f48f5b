package draft

import "github.com/pintuck-cloth/pintuck/internal/groups"

// Opening returns the free edges that make one hem, cuff or neckline with a free edge, once the garment is sewn.
// Where they turn a corner, as up an open front or round a piece that is not sewn, it is the edge alone.
func (d *Draft) Opening(edge Ref) (edges []Ref) {
	starts := map[Ref]int{} // a number for the corner where each edge starts
	for i := range d.Pieces {
		for k := range d.Pieces[i].Edges {
			starts[d.Pieces[i].Ref(k)] = len(starts)
		}
	}
	end := func(ref Ref) int {
		p := d.Piece(ref.Piece)
		return starts[p.Ref(p.edgeIndex(ref.ID)+1)]
	}
	corners := groups.New[int](len(starts))
	for _, s := range d.Seams {
		if d.IsLine(s.B[0]) {
			continue
		}
		first, last := end(s.B[len(s.B)-1]), starts[s.B[0]]
		if s.Turned {
			first, last = last, first
		}
		corners.Join(starts[s.A[0]], first)
		corners.Join(end(s.A[len(s.A)-1]), last)
	}
	for ref := range starts {
		if d.SeamOf(ref) < 0 {
			corners.Join(starts[ref], end(ref))
		}
	}
	for i := range d.Pieces {
		p := &d.Pieces[i]
		for k := range p.Edges {
			if d.SeamOf(p.Ref(k)) >= 0 || corners.Leader(starts[p.Ref(k)]) != corners.Leader(starts[edge]) {
				continue
			}
			if edges = append(edges, p.Ref(k)); d.SeamOf(p.Ref(k+1)) < 0 && p.turnsAfter(k) {
				return []Ref{edge}
			}
		}
	}
	return edges
}

// turnsAfter reports whether the outline has a sharp corner, which points outwards, at an edge's end.
func (p *Piece) turnsAfter(edge int) bool {
	_, in := p.round(edge).Curve.Along(LargestPiece * 10)
	_, out := p.round(edge + 1).Curve.Along(0)
	return p.Face()*in.AngleTo(out) > 2*cornerAngle
}
