package geom

import (
	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/mat"
)

// PrincipalAxes returns the mean of the points, and their principal directions from the thinnest to the longest.
func PrincipalAxes(points []mgl32.Vec3) (mean mgl32.Vec3, axes [3]mgl32.Vec3) {
	var sum [3]float64
	var products [9]float64
	for _, p := range points {
		d := p.Sub(points[0])
		for i := range d {
			sum[i] += float64(d[i])
			for j := i; j < 3; j++ {
				products[3*i+j] += float64(d[i]) * float64(d[j])
			}
		}
	}
	for i := range sum {
		mean[i] = points[0][i] + float32(sum[i]/float64(len(points)))
		for j := i; j < 3; j++ {
			products[3*i+j] -= sum[i] * sum[j] / float64(len(points))
		}
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(3, products[:]), true) {
		return mean, [3]mgl32.Vec3{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	for k := range axes {
		axes[k] = mgl32.Vec3{float32(vectors.At(0, k)), float32(vectors.At(1, k)), float32(vectors.At(2, k))}
	}
	return mean, axes
}
