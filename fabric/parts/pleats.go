package parts

import (
	"math"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const pleatAngle = 115 * math.Pi / 180 // from flat

// pressSunrays pleats a gore that reaches an angle to each side of the vertical, along rays from the centre of its waistline.
// The first and last folds are ridges, so that its seams can hide in valleys.
func pressSunrays(gore *pattern.Piece, centre point, reach float64, pleats int) {
	for i := 1; i < 2*pleats; i++ {
		ray := centre.Add(at(0, -1).Turn(reach * (float64(i)/float64(pleats) - 1)))
		fold := pattern.Fold{Angle: pleatAngle * float32(2*(i%2)-1)}
		for edge := range gore.Edges {
			chain := gore.Trace(edge)
			for k := 1; k < len(chain); k++ {
				a, b := plane.Of(chain[k-1]), plane.Of(chain[k])
				if from, to := plane.Side(centre, ray, a), plane.Side(centre, ray, b); (from > 0) != (to > 0) {
					fold.From, fold.To = fold.To, a.Towards(b, from/(from-to)).Vec() // a ray crosses the outline twice
				}
			}
		}
		gore.Folds = append(gore.Folds, fold)
	}
}
