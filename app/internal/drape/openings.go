package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// placed returns points along some edges, where their pieces hang.
func placed(p pattern.Pattern, edges ...pattern.EdgeRef) (points []mgl32.Vec3) {
	for _, ref := range edges {
		for _, flat := range p.Pieces[ref.Piece].Trace(ref.Edge) {
			points = append(points, p.Pieces[ref.Piece].Placement.At(flat))
		}
	}
	return points
}

// middleOf returns the mean place of some edges where they hang, and their length.
func middleOf(p pattern.Pattern, edges []pattern.EdgeRef) (middle mgl32.Vec3, length float32) {
	for _, ref := range edges {
		l := p.Pieces[ref.Piece].Length(ref.Edge)
		middle, length = middle.Add(centroid(placed(p, ref)).Mul(l)), length+l
	}
	return middle.Mul(1 / length), length
}
