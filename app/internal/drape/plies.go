package drape

import "github.com/pintuck-cloth/pintuck/fabric/pattern"

// plies gives each piece of a garment its place among the solver's layers. A piece that is turned over
// onto another's face, as a collar or a lapel is, or that is stitched on it, lies outside that one and inside the next garment.
func plies(p pattern.Pattern, garment int) []int32 {
	layers := make([]int32, len(p.Pieces))
	for i := range layers {
		layers[i] = int32(2 * garment)
	}
	for _, seam := range p.Seams {
		switch {
		case !seam.SameDirection || seam.A.Piece == seam.B.Piece:
		case seam.Fold < 0:
			layers[seam.B.Piece] = int32(2*garment + 1)
		case seam.Fold > 0:
			layers[seam.A.Piece] = int32(2*garment + 1)
		}
	}
	for _, tack := range p.Tacks {
		if tack.From.Piece != tack.To.Piece {
			layers[tack.From.Piece] = int32(2*garment + 1)
		}
	}
	return layers
}
