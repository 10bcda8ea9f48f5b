package mannequin

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/body"
)

// Coarse returns a rig of Model's with a quarter of its triangles, for a machine that cannot move them all in time.
// It undoes the last subdivision, and keeps the remaining vertices where they are.
func Coarse(fine *body.Rig) *body.Rig {
	const perQuad = 8 // triangles: two for each corner, which is the first of both
	coarse, vertices := *fine, int32(0)
	coarse.Rest.Triangles = nil
	for t := range slices.Chunk(fine.Rest.Triangles, perQuad) {
		q := quad{t[0][0], t[2][0], t[4][0], t[6][0]}
		coarse.Rest.Triangles = append(coarse.Rest.Triangles, [3]int32{q[0], q[1], q[2]}, [3]int32{q[0], q[2], q[3]})
		vertices = max(vertices, slices.Max(q[:])+1)
	}
	coarse.Rest.Points, coarse.Skin = fine.Rest.Points[:vertices], fine.Skin[:vertices]
	return &coarse
}
