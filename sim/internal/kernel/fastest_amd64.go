//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// Fastest returns the best kernels that this processor can run.
func Fastest() *Set {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return avx2
	}
	return Twins
}

var avx2 = &Set{
	Name:    "avx2",
	Stretch: stretchAVX2, Relax: relaxAVX2,
	Assemble: assembleAVX2, Multiply: multiplyAVX2, Descend: descendAVX2, Redirect: redirectAVX2,
	SubtractProducts:   subtractProductsAVX2,
	SubtractApplied:    subtractAppliedAVX2,
	SubtractTransposed: subtractTransposedAVX2,
}

func stretchAVX2(triangles []Triangles, points []Quad, sides []Side)
func relaxAVX2(triangles []Triangles, points []Quad, share float32)
func assembleAVX2(s *System, points []Quad, sides []Side)
func multiplyAVX2(s *System) float32
func descendAVX2(s *System, alpha float32) float32
func redirectAVX2(s *System, beta float32)
func subtractProductsAVX2(c *Tile, a, b []Tile)
func subtractAppliedAVX2(y *Lanes, tiles []Tile, x []float32)
func subtractTransposedAVX2(x []float32, tiles []Tile, y *Lanes)
