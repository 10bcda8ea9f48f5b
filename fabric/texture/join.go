package texture

import (
	"image"
	"math"
	"slices"
)

// joined returns the swatch cut so that its right edge runs on into its left. The cut is made where the yarns and the pattern
// come round again, and there along the path on which the two ends differ least (Efros and Freeman 2001).
func (s *swatch) joined() *swatch {
	overlap := max(s.size().X/16, 6)
	width := s.repeatWidth(overlap)
	feather := max(overlap/16, 1)
	joined := newSwatch(image.Pt(width, s.size().Y))
	for y, cut := range s.leastCut(width, overlap, feather) {
		for k, channel := range s {
			from, to := channel.row(y), joined[k].row(y)
			copy(to, from)
			for x := range cut + feather {
				own := max(float32(x-cut+feather+1)/float32(2*feather+1), 0)
				to[x] = own*from[x] + (1-own)*from[x+width]
			}
		}
	}
	return joined
}

// repeatWidth finds how far on the swatch is most like its own left edge. Of two that are as good, it takes the wider.
func (s *swatch) repeatWidth(overlap int) int {
	const rows, columns = 160, 64
	size, narrowing := s.size(), float32(1.6)
	if mean, deviation := s.lightnessInBlocks(lightBlocks).moments(); deviation > plainCloth*mean { // a narrow strip might lie all within one stripe
		overlap, narrowing = size.X/4, 0.4
	}
	narrowest := size.X * 2 / 5
	misfits := make([]float32, size.X-overlap-narrowest+1)
	inBands(len(misfits), func(from, to int) {
		for i := from; i < to; i++ {
			for y := 0; y < size.Y; y += size.Y/rows | 1 {
				for x := y % (overlap/columns | 1); x < overlap; x += overlap/columns | 1 {
					misfits[i] += s.apart(y*size.X+x, y*size.X+x+narrowest+i)
				}
			}
			misfits[i] = (misfits[i] + 1e-6) * (1 + narrowing*float32(len(misfits)-i)/float32(len(misfits)))
		}
	})
	return narrowest + slices.Index(misfits, slices.Min(misfits))
}

// leastCut returns a column of the overlap for each row. It ends where it began, so that a swatch which tiles the other way still does.
func (s *swatch) leastCut(width, overlap, margin int) []int {
	rows, middle := s.size().Y, overlap/2
	costs := newPlane(image.Pt(overlap, rows))
	for y := range rows {
		row := costs.row(y)
		for x := range row {
			switch at := y*s.size().X + x; {
			case x < margin || x >= overlap-margin || y == 0 && x != middle:
				row[x] = float32(math.Inf(1))
			case y > 0:
				row[x] = s.apart(at, at+width) + slices.Min(costs.row(y - 1)[x-1:x+2])
			}
		}
	}
	path := make([]int, rows)
	path[rows-1] = middle
	for y := rows - 2; y >= 0; y-- {
		choices := costs.row(y)[path[y+1]-1 : path[y+1]+2]
		path[y] = path[y+1] - 1 + slices.Index(choices, slices.Min(choices))
	}
	return path
}
