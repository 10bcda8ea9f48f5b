package drape

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Drape returns where the frame's cloth lies, to be saved with its scene, or nil while it is being sewn.
func (f *Frame) Drape() *scene.Drape {
	if f.Phase == Sewing {
		return nil
	}
	var d scene.Drape
	for layer, g := range f.Outfit.Garments {
		for _, piece := range g.Pieces {
			v, first := piece.Vertices, int32(piece.Vertices.Start)
			lying := scene.DrapedPiece{Garment: layer, Name: piece.Name, Flat: f.Outfit.Flat[v.Start:v.End], Points: slices.Clone(f.Points[v.Start:v.End])}
			for _, t := range f.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
				lying.Triangles = append(lying.Triangles, [3]int32{t[0] - first, t[1] - first, t[2] - first})
			}
			d.Pieces = append(d.Pieces, lying)
		}
	}
	return &d
}
