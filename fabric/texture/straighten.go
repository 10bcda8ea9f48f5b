package texture

import (
	"image"
	"math"
	"slices"
)

// straightened shears the swatch until its weft is level, for no cloth lies quite square on a scanner. One that shows no weft is left as it is.
func (s *swatch) straightened() *swatch {
	const mostSlope, distinct = 0.06, 1.6
	size := s.size()
	most := min(int(mostSlope*float32(size.X)), size.Y/8)
	sharpness := make([]float32, 2*most+1) // by how many rows the weft drops across the swatch
	columns := s.rowSteps()
	inBands(len(sharpness), func(from, to int) {
		sums := make([]float32, size.Y-1-2*most)
		for i := from; i < to; i++ {
			clear(sums)
			for k := range columns.size.Y {
				drop := int(math.Round(float64(i-most) * (float64(k) + 0.5) / float64(columns.size.Y)))
				for y, step := range columns.row(k)[most+drop:][:len(sums)] {
					sums[y] += step
				}
			}
			for _, sum := range sums {
				sharpness[i] += sum * sum
			}
		}
	})
	best := slices.Max(sharpness)
	drop := slices.Index(sharpness, best) - most
	if best <= distinct*slices.Sorted(slices.Values(sharpness))[most] || best < 1.05*sharpness[most] {
		return s
	}
	level := newSwatch(image.Pt(size.X, size.Y-max(drop, -drop)-1))
	inBands(level.size().Y, func(from, to int) {
		for k, channel := range s {
			for y := from; y < to; y++ {
				for x := range size.X {
					at := float32(y+max(-drop, 0)) + float32(drop*x)/float32(size.X)
					above, below := channel.values[int(at)*size.X+x], channel.values[(int(at)+1)*size.X+x]
					level[k].values[y*size.X+x] = above + (at-float32(int(at)))*(below-above)
				}
			}
		}
	})
	return level
}

// rowSteps returns, for each of some upright strips, how much lighter each row of it is than the one above.
func (s *swatch) rowSteps() plane {
	size := s.size()
	strips := newPlane(image.Pt(size.Y-1, min(size.X, 128)))
	for _, channel := range s {
		for y := range size.Y - 1 {
			row, next := channel.row(y), channel.row(y+1)
			for x, v := range row {
				strips.values[x*strips.size.Y/size.X*strips.size.X+y] += next[x] - v
			}
		}
	}
	return strips
}
