package drape

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Edge is a seam or a hem, from one corner of a piece to the next. Its fields are as render.Edging has them.
type Edge struct {
	Path, Corners []int32
	Places        []mgl32.Vec2
	Sewn          bool
}

// edgeWidth is as far in as any sewing shows, m.
const edgeWidth = 0.017

// Edges yields those of every piece that is not hidden. A test specimen has none.
func (o *Outfit) Edges() iter.Seq2[Piece, Edge] {
	return func(yield func(Piece, Edge) bool) {
		var nth int
		for _, g := range o.Garments {
			for _, piece := range g.Pieces {
				if nth++; piece.Hidden || o.edges == nil {
					continue
				}
				for _, edge := range o.edges()[nth-1] {
					if !yield(piece, edge) {
						return
					}
				}
			}
		}
	}
}

func (o *Outfit) findEdges() (all [][]Edge) {
	sewn := make([]bool, len(o.Flat))
	for _, ends := range o.Stitches {
		sewn[ends[0]], sewn[ends[1]] = true, true
	}
	for _, g := range o.Garments {
		for _, piece := range g.Pieces {
			edges := o.outlineOf(piece, sewn)
			for i := range edges {
				o.layStrip(&edges[i], piece)
			}
			all = append(all, edges)
		}
	}
	return all
}

// outlineOf parts a piece's outline at its corners, and wherever a seam ends.
func (o *Outfit) outlineOf(p Piece, sewn []bool) (edges []Edge) {
	const smooth = 0.7 // the cosine of 45°
	sides := geom.Outline(o.Triangles[p.Triangles.Start:p.Triangles.End])
	next, previous := map[int32]int32{}, map[int32]int32{}
	for _, side := range sides {
		next[side[0]], previous[side[1]] = side[1], side[0]
	}
	for v := range next { // the point of a dart has no stitch of its own
		sewn[v] = sewn[v] || sewn[previous[v]] && sewn[next[v]]
	}
	isCorner := func(v int32) bool {
		from, to := previous[v], next[v]
		return sewn[v] && sewn[from] != sewn[to] || (segment{o.Flat[from], o.Flat[v]}).direction().Dot(segment{o.Flat[v], o.Flat[to]}.direction()) < smooth
	}
	taken := map[int32]bool{}
	for _, fromCorners := range []bool{true, false} { // and then round any hole that has none
		for _, side := range sides {
			if taken[side[0]] || fromCorners && !isCorner(side[0]) {
				continue
			}
			edge := Edge{Path: side[:1:1], Sewn: sewn[side[0]] && sewn[side[1]]}
			for v := side[0]; !taken[v] && (v == side[0] || !isCorner(v)); v = next[v] {
				taken[v], edge.Path = true, append(edge.Path, next[v])
			}
			edges = append(edges, edge)
		}
	}
	return edges
}

// layStrip finds the triangles along an edge, and where their corners are from it.
func (o *Outfit) layStrip(e *Edge, p Piece) {
	points, along := make([]mgl32.Vec3, len(e.Path)), make([]float32, len(e.Path))
	var longest float32
	for i, v := range e.Path {
		if points[i] = o.Flat[v].Vec3(0); i > 0 {
			step := points[i].Sub(points[i-1]).Len()
			along[i], longest = along[i-1]+step, max(longest, step)
		}
	}
	tree := geom.NewPointTree(points)
	placeOf := func(v int32, reach float32) (place mgl32.Vec2, near bool) {
		nearest, near := tree.Closest(o.Flat[v].Vec3(0), reach)
		place[1] = reach
		for i := max(int(nearest.Index)-1, 0); near && i <= min(int(nearest.Index), len(points)-2); i++ {
			on := segment{points[i].Vec2(), points[i+1].Vec2()}.nearest(o.Flat[v])
			if away := on.Sub(o.Flat[v]).Len(); away < place[1] {
				place = mgl32.Vec2{along[i] + on.Sub(points[i].Vec2()).Len(), away}
			}
		}
		return place, near
	}
	within := make([]bool, p.Vertices.End-p.Vertices.Start)
	for i := range within {
		place, near := placeOf(int32(p.Vertices.Start+i), edgeWidth+longest)
		within[i] = near && place.Y() < edgeWidth
	}
	for _, t := range o.Triangles[p.Triangles.Start:p.Triangles.End] {
		if first := int32(p.Vertices.Start); within[t[0]-first] || within[t[1]-first] || within[t[2]-first] {
			for _, v := range t {
				place, _ := placeOf(v, 1)
				e.Corners, e.Places = append(e.Corners, v), append(e.Places, place)
			}
		}
	}
}
