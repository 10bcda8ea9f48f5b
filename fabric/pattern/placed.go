package pattern

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// EdgesOf lists the edges of some pieces.
func (p Pattern) EdgesOf(pieces ...int) (edges []EdgeRef) {
	for _, piece := range pieces {
		for e := range p.Pieces[piece].Edges {
			edges = append(edges, EdgeRef{Piece: piece, Edge: e})
		}
	}
	return edges
}

// Placed returns points along some edges, where their pieces hang.
func (p Pattern) Placed(edges ...EdgeRef) (points []mgl32.Vec3) {
	for _, ref := range edges {
		for _, flat := range p.Pieces[ref.Piece].Trace(ref.Edge) {
			points = append(points, p.Pieces[ref.Piece].Placement.At(flat))
		}
	}
	return points
}

// Middle returns the mean place of some edges where they hang, and their length.
func (p Pattern) Middle(edges ...EdgeRef) (middle mgl32.Vec3, length float32) {
	for _, ref := range edges {
		var sum mgl32.Vec3
		points, l := p.Placed(ref), p.Pieces[ref.Piece].Length(ref.Edge)
		for _, point := range points {
			sum = sum.Add(point)
		}
		middle, length = middle.Add(sum.Mul(1/float32(len(points))).Mul(l)), length+l
	}
	return middle.Mul(1 / length), length
}

// Facing returns the way that the piece's face looks where it hangs.
func (p Piece) Facing() mgl32.Vec3 {
	normal := p.Placement.X.Cross(p.Placement.Y)
	if outline, _ := p.outline(); plane.Area(outline) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

// Stretched returns the piece with its flat coordinates multiplied by a matrix that does not mirror. Its arcs keep their angles.
func (p Piece) Stretched(by mgl32.Mat2) Piece {
	p.Edges, p.Folds, p.Holes = slices.Clone(p.Edges), slices.Clone(p.Folds), slices.Clone(p.Holes)
	stretch := func(point plane.Point) plane.Point { return plane.Of(by.Mul2x1(point.Vec())) }
	for i, edge := range p.Edges {
		p.Edges[i].From = by.Mul2x1(edge.From)
		switch curve := edge.Curve.(type) {
		case Bezier:
			p.Edges[i].Curve = Bezier{by.Mul2x1(curve[0]), by.Mul2x1(curve[1])}
		case *polyline:
			p.Edges[i].Curve = &polyline{plane.Map(curve.between, stretch)}
		}
	}
	for i, hole := range p.Holes {
		p.Holes[i] = plane.Narrow(plane.Map(plane.Widen(hole), stretch))
	}
	for i, fold := range p.Folds {
		p.Folds[i].From, p.Folds[i].To = by.Mul2x1(fold.From), by.Mul2x1(fold.To)
	}
	return p
}

// Reversed returns the piece with its outline walked the other way, and so with its face on the other side. Its last edge comes first.
func (p Piece) Reversed() Piece {
	edges := make([]Edge, len(p.Edges))
	for i, edge := range p.Edges {
		edge.From = p.Edges[(i+1)%len(edges)].From
		switch curve := edge.Curve.(type) {
		case Bezier:
			edge.Curve = Bezier{curve[1], curve[0]}
		case Arc:
			edge.Curve = -curve
		case *polyline:
			edge.Curve = &polyline{plane.Reversed(curve.between)}
		}
		edges[len(edges)-1-i] = edge
	}
	p.Edges = edges
	return p
}
