package flatten

import (
	"errors"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// system is the mesh's Laplacian, which stays the same from round to round, as a banded Cholesky factor.
type system struct {
	rowOf  []int
	factor blas64.TriangularBand
	sides  blas64.General // a row of x and y for each point
}

func newSystem(points int, facets []facet, outline [][2]int32, outlineWeight float64) (*system, error) {
	neighbours := make([][]int32, points)
	for _, f := range facets {
		for k, v := range f.corners {
			neighbours[v] = append(neighbours[v], f.corners[(k+1)%3], f.corners[(k+2)%3])
		}
	}
	// Numbered in waves from the furthest point, neighbours are never more than a wave or two apart.
	order := inWaves(neighbours, facets[0].corners[0])
	if order = inWaves(neighbours, order[len(order)-1]); len(order) < points {
		return nil, errors.New("a point is in no triangle")
	}
	s := &system{rowOf: make([]int, points), sides: blas64.General{Rows: points, Cols: 2, Stride: 2, Data: make([]float64, 2*points)}}
	for row, v := range order {
		s.rowOf[v] = row
	}
	var band int
	for v, around := range neighbours {
		for _, other := range around {
			band = max(band, s.rowOf[v]-s.rowOf[other])
		}
	}
	matrix := blas64.SymmetricBand{Uplo: blas.Upper, N: points, K: band, Stride: band + 1, Data: make([]float64, points*(band+1))}
	join := func(from, to int32, weight float64) {
		low, high := min(s.rowOf[from], s.rowOf[to]), max(s.rowOf[from], s.rowOf[to])
		matrix.Data[low*matrix.Stride] += weight
		matrix.Data[high*matrix.Stride] += weight
		matrix.Data[low*matrix.Stride+high-low] -= weight
	}
	for _, f := range facets {
		for k, from := range f.corners {
			join(from, f.corners[(k+1)%3], f.weights[k])
		}
	}
	for _, side := range outline {
		join(side[0], side[1], outlineWeight)
	}
	matrix.Data[0]++ // keeps one point at the origin
	var sound bool
	if s.factor, sound = lapack64.Pbtrf(matrix); !sound {
		return nil, errors.New("its triangles are too thin")
	}
	return s, nil
}

func inWaves(neighbours [][]int32, first int32) []int32 {
	order, reached := []int32{first}, make([]bool, len(neighbours))
	reached[first] = true
	for next := 0; next < len(order); next++ {
		for _, v := range neighbours[order[next]] {
			if !reached[v] {
				order, reached[v] = append(order, v), true
			}
		}
	}
	return order
}

// solve replaces the pull on each point with the place at which all are in balance.
func (s *system) solve(pulls []plane.Point) {
	data := s.sides.Data
	for v, row := range s.rowOf {
		data[2*row], data[2*row+1] = pulls[v].X, pulls[v].Y
	}
	lapack64.Pbtrs(s.factor, s.sides)
	for v, row := range s.rowOf {
		pulls[v] = plane.Point{X: data[2*row], Y: data[2*row+1]}
	}
}
