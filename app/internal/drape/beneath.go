package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Only the innermost cloth presses on the body, and the layers over it would hide that on the map.
const (
	beneathRoom = 0.008 // m; cloth lies on a layer that is within this and one spacing of it
	beneathFade = 0.3   // the share of that reach over which the layer's pressure fades out
)

// seeThrough paints outer cloth with the pressure that the body feels beneath it. It keeps its memory between frames.
type seeThrough struct {
	last map[[3]int32]int32 // per cell, one more than its last vertex
	next []int32            // per vertex, one more than the one before it in its cell
}

// paint appends each vertex's own pressure to dst or, if that is higher, that of a lower layer on which it lies.
func (s *seeThrough) paint(dst []float32, points []mgl32.Vec3, pressure []float32, layers []int32, spacing float32) []float32 {
	dst = append(dst, pressure...)
	reach, outermost := spacing+beneathRoom, int32(0)
	for _, layer := range layers {
		outermost = max(outermost, layer)
	}
	for under := range outermost {
		s.index(points, layers, under, 2*reach)
		for v := 0; v < len(points) && len(s.last) > 0; v++ {
			if layers[v] > under {
				dst[v] = max(dst[v], s.near(points[v], points, pressure, reach))
			}
		}
	}
	return dst
}

// index sorts one layer's vertices into cubes.
func (s *seeThrough) index(points []mgl32.Vec3, layers []int32, layer int32, width float32) {
	if s.last == nil {
		s.last = map[[3]int32]int32{}
	}
	clear(s.last)
	s.next = append(s.next[:0], make([]int32, len(points))...)
	for v, p := range points {
		if layers[v] == layer {
			cube := cubeOf(p, width)
			s.next[v], s.last[cube] = s.last[cube], int32(v)+1
		}
	}
}

// near interpolates the indexed layer's pressure at p. Weights that fall steeply with distance add next to no blur.
func (s *seeThrough) near(p mgl32.Vec3, points []mgl32.Vec3, pressure []float32, reach float32) float32 {
	var sum, weights float32
	nearest := reach * reach
	for _, v := range s.lastAround(p, reach) {
		for ; v >= 0; v = s.next[v] - 1 {
			if squared := points[v].Sub(p).LenSqr(); squared < reach*reach {
				weight := reach*reach/(squared+1e-8) - 1
				sum, weights, nearest = sum+weight*weight*pressure[v], weights+weight*weight, min(nearest, squared)
			}
		}
	}
	if weights == 0 {
		return 0
	}
	return sum / weights * min(1, (1-float32(math.Sqrt(float64(nearest)))/reach)/beneathFade)
}

// lastAround returns the last vertex, or -1, of each cube that is within reach of p. They are twice that wide.
func (s *seeThrough) lastAround(p mgl32.Vec3, reach float32) (last [8]int32) {
	low := cubeOf(p.Sub(mgl32.Vec3{reach, reach, reach}), 2*reach)
	for i := range int32(len(last)) {
		last[i] = s.last[[3]int32{low[0] + i&1, low[1] + i>>1&1, low[2] + i>>2}] - 1
	}
	return last
}

// cramp appends a Frame's cramped to dst. Trims are not simulated, so they must be pressed flat or come through what is worn over them.
func (s *seeThrough) cramp(dst []float32, f *Frame, layers []int32, spacing float32) []float32 {
	const (
		tallest   = 0.025 // m, of a trim
		share     = 0.6   // of the gap, that a trim may fill
		leastRoom = 0.001 // m
	)
	bearers, reach := f.Outfit.trimmings.bearers, spacing+tallest
	if len(bearers) == 0 {
		return dst
	}
	for over := slices.Max(layers); over > 0; over-- {
		if s.index(f.Points, layers, over, 2*reach); len(dst) == 0 {
			dst = append(dst, make([]float32, len(f.Points))...)
		}
		for _, under := range bearers {
			if layers[under] >= over {
				continue
			}
			for _, v := range s.lastAround(f.Points[under], reach) {
				for ; v >= 0; v = s.next[v] - 1 {
					way := f.Points[v].Sub(f.Points[under])
					if gap := mgl32.Abs(way.Dot(f.Normals[v])); way.LenSqr()-gap*gap < 0.5*spacing*spacing {
						dst[under] = max(dst[under], 1/max(share*gap, leastRoom))
					}
				}
			}
		}
	}
	return dst
}

func cubeOf(p mgl32.Vec3, width float32) (cube [3]int32) {
	for axis, x := range p {
		cube[axis] = int32(math.Floor(float64(x / width)))
	}
	return cube
}
