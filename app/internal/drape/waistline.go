package drape

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// fullness is 0 if a garment fits a waist of that girth, and rises to 1 if it is a fifth wider or has no waistline.
func fullness(p pattern.Pattern, waist float32) float32 {
	var sewn, all float32 // the lengths of its waistline
	atWaist := func(ref pattern.EdgeRef) bool { return p.Pieces[ref.Piece].Edges[ref.Edge].Role == pattern.Waist }
	for _, seam := range p.Seams {
		if atWaist(seam.A) || atWaist(seam.B) {
			upper := seam.A // a bodice or a band, whatever is gathered below it
			if hangingHeight(p.Pieces[seam.B.Piece]) > hangingHeight(p.Pieces[seam.A.Piece]) {
				upper = seam.B
			}
			sewn += p.Pieces[upper.Piece].Length(upper.Edge)
		}
	}
	for i, piece := range p.Pieces {
		for e := range piece.Edges {
			if atWaist(pattern.EdgeRef{Piece: i, Edge: e}) {
				all += piece.Length(e)
			}
		}
	}
	return mgl32.Clamp(5*(cmp.Or(sewn, all, 2*waist)/waist-1), 0, 1)
}

// hangingHeight is the mean of a piece's corners, m.
func hangingHeight(piece pattern.Piece) (y float32) {
	for _, edge := range piece.Edges {
		y += piece.Placement.At(edge.From).Y() / float32(len(piece.Edges))
	}
	return y
}

// hungLow returns how far a garment that has shoulders will be raised, with its belt, before they are sewn, m.
func hungLow(p pattern.Pattern, m *measure.Measurements) float32 {
	top := m.Floor
	for _, piece := range p.Pieces {
		for _, edge := range piece.Edges {
			if onTrunk(piece.Part, piece.Name) {
				top = max(top, piece.Placement.At(edge.From).Y())
			}
		}
	}
	if low := m.SideNeck.Y() - top; low > 0 && low < highestLift {
		return low
	}
	return 0
}
