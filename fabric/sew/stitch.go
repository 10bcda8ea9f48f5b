package sew

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// vertex names a point of a patch.
type vertex struct{ piece, index int32 }

// stitching knows which rim points become one.
type stitching struct {
	pairs [][2]vertex
	rims  []vertex       // the points of all rims in turn
	first []int          // per piece, where its rim begins in rims; then len(rims)
	welds groups.Of[int] // of places in rims
	roles []pattern.Role // per weld
}

func stitch(p pattern.Pattern, rims []rim) stitching {
	var s stitching
	for piece, r := range rims {
		s.first = append(s.first, len(s.rims))
		for i := range r.points {
			s.rims = append(s.rims, vertex{int32(piece), int32(i)})
		}
	}
	s.first = append(s.first, len(s.rims))
	s.welds, s.roles = groups.New[int](len(s.rims)), make([]pattern.Role, len(s.rims))

	made := map[[2]int]bool{} // seams that follow one another share a pair
	for _, seam := range p.Seams {
		as, bs := rims[seam.A.Piece].along(seam.A.Edge), rims[seam.B.Piece].along(seam.B.Edge)
		if !seam.SameDirection {
			slices.Reverse(bs)
		}
		for i := range as {
			a, b := s.first[seam.A.Piece]+int(as[i]), s.first[seam.B.Piece]+int(bs[i])
			if a != b && !made[unordered(a, b)] {
				made[unordered(a, b)] = true
				s.pairs = append(s.pairs, [2]vertex{s.rims[a], s.rims[b]})
				s.welds.Join(a, b)
			}
		}
	}
	s.spreadRoles(p, rims)
	return s
}

func (s stitching) spreadRoles(p pattern.Pattern, rims []rim) {
	for i, piece := range p.Pieces {
		for e, edge := range piece.Edges {
			for _, v := range rims[i].along(e) {
				weld := s.welds.Leader(s.first[i] + int(v))
				s.roles[weld] = max(s.roles[weld], edge.Role)
			}
		}
	}
}

func (s stitching) onRim(v vertex) bool { return int(v.index) < s.first[v.piece+1]-s.first[v.piece] }

func (s stitching) role(v vertex) pattern.Role {
	if !s.onRim(v) {
		return pattern.NoRole
	}
	return s.roles[s.welds.Leader(s.first[v.piece]+int(v.index))]
}

// welded returns the vertex that stands for v once the garment is sewn.
func (s stitching) welded(v vertex) vertex {
	if !s.onRim(v) {
		return v
	}
	return s.rims[s.welds.Leader(s.first[v.piece]+int(v.index))]
}

// weldedEdge returns the edge that a piece's edge ab becomes, and false if sewing cannot touch it.
func (s stitching) weldedEdge(piece int, a, b int32) ([2]vertex, bool) {
	u, v := vertex{int32(piece), a}, vertex{int32(piece), b}
	if !s.onRim(u) && !s.onRim(v) {
		return [2]vertex{}, false
	}
	u, v = s.welded(u), s.welded(v)
	if u.piece > v.piece || u.piece == v.piece && u.index > v.index {
		u, v = v, u
	}
	return [2]vertex{u, v}, true
}

// alongRim reports whether a piece's edge ab is a side of its rim.
func (s stitching) alongRim(piece int, a, b int32) bool {
	n, edge := int32(s.first[piece+1]-s.first[piece]), unordered(a, b)
	return edge[1] < n && (edge[1]-edge[0] == 1 || edge[1]-edge[0] == n-1)
}

// keepDistinct halves each inner edge that sewing would shrink to a point or lay on top of another,
// as it would at the tip of a cone or across a narrow sleeve.
// No halving helps where a side of the rim itself shrinks to a point. It then returns the piece, and false.
func keepDistinct(patches []patch, s stitching) (lastHalved int, ok bool) {
	const mostRounds = 8
	for round := 0; round < mostRounds && !ok; round++ {
		ok = true
		uses := countUses(patches, s)
		for piece := range patches {
			if patches[piece].halve(func(a, b int32) bool {
				edge, touched := s.weldedEdge(piece, a, b)
				return touched && !s.alongRim(piece, a, b) && (uses[edge] > 2 || edge[0] == edge[1])
			}) {
				lastHalved, ok = piece, false
			}
		}
	}
	return lastHalved, ok
}

// countUses counts the triangles on each edge near a rim, as they will be when sewn.
func countUses(patches []patch, s stitching) map[[2]vertex]int {
	uses := map[[2]vertex]int{}
	for piece, p := range patches {
		for _, t := range p.triangles {
			for k := range t {
				if edge, touched := s.weldedEdge(piece, t[k], t[(k+1)%3]); touched {
					uses[edge]++
				}
			}
		}
	}
	return uses
}

// halve splits the chosen edges at their middles, and reports whether there were any.
func (p *patch) halve(chosen func(a, b int32) bool) bool {
	middles := map[[2]int32]int32{}
	for i := 0; i < len(p.triangles); i++ {
		t := p.triangles[i]
		for k := range t {
			a, b, c := t[k], t[(k+1)%3], t[(k+2)%3]
			if !chosen(a, b) {
				continue
			}
			middle, made := middles[unordered(a, b)]
			if !made {
				middle = int32(len(p.points))
				middles[unordered(a, b)] = middle
				p.points = append(p.points, p.points[a].Towards(p.points[b], 0.5))
				if fold, kept := p.folds[unordered(a, b)]; kept {
					p.folds[unordered(a, middle)], p.folds[unordered(b, middle)] = fold, fold
				}
			}
			p.triangles[i] = [3]int32{a, middle, c}
			p.triangles = append(p.triangles, [3]int32{middle, b, c})
			i-- // its other sides may be chosen too
			break
		}
	}
	return len(middles) > 0
}

// unordered names an edge whichever way it is walked.
func unordered[T int | int32](a, b T) [2]T { return [2]T{min(a, b), max(a, b)} }
