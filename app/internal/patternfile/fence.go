package patternfile

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// fence is an outline with its sides sorted into level bands, so that a mark is held against a few of them and not all.
type fence struct {
	polygon    []point
	area       float64
	low, high  point // of all within reach
	bandHeight float64
	bands      [][]int32 // the sides that come within reach of each
}

// fenceReach is how far outside its outline a mark may be and still be on a piece.
const fenceReach = 0.003

func newFence(polygon []point) *fence {
	f, margin := &fence{polygon: polygon, area: plane.Area(polygon)}, point{X: fenceReach, Y: fenceReach}
	low, high := plane.Bounds(polygon)
	f.low, f.high = low.Sub(margin), high.Add(margin)
	// No band is lower than the mean side is long, so a side is in only a few.
	f.bandHeight = max(fenceReach, plane.Length(plane.Closed(polygon))/float64(len(polygon)))
	f.bands = make([][]int32, f.bandOf(f.high.Y)+1)
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		for band := f.bandOf(min(from.Y, to.Y) - fenceReach); band <= min(f.bandOf(max(from.Y, to.Y)+fenceReach), len(f.bands)-1); band++ {
			f.bands[band] = append(f.bands[band], int32(i))
		}
	}
	return f
}

func (f *fence) bandOf(y float64) int {
	if band := (y - f.low.Y) / f.bandHeight; band > 0 { // and so is a number
		return int(min(band, float64(len(f.polygon))))
	}
	return 0
}

// depth is how far a point is inside, or below 0 outside, but never more than fenceReach either way.
func (f *fence) depth(at point) float64 {
	if !(at.X > f.low.X && at.X < f.high.X && at.Y > f.low.Y && at.Y < f.high.Y) {
		return -fenceReach
	}
	distance, sign := fenceReach, -1.0
	for _, i := range f.bands[f.bandOf(at.Y)] {
		from, to := f.polygon[i], f.polygon[(int(i)+1)%len(f.polygon)]
		distance = min(distance, at.To(at.Nearest(from, to)))
		if from.Y > at.Y != (to.Y > at.Y) && at.X < from.X+(to.X-from.X)*(at.Y-from.Y)/(to.Y-from.Y) {
			sign = -sign
		}
	}
	return sign * distance
}

// isHuggedBy reports whether a polygon follows the fence all round, as a sewing line does its cut line.
func (f *fence) isHuggedBy(inner []point) bool {
	const widestAllowance, leastShare = 0.08, 0.2
	if share := math.Abs(plane.Area(inner) / f.area); !(share > leastShare && share <= 1.0001) {
		return false
	}
	ring, round := plane.Closed(inner), plane.Closed(f.polygon)
	gaps := make([]float64, 32)
	for i := range gaps {
		at, _ := plane.Along(round, plane.Length(round)*float64(i)/float64(len(gaps)))
		_, gaps[i] = at.Foot(ring)
	}
	slices.Sort(gaps)
	return gaps[len(gaps)-1] < widestAllowance && gaps[len(gaps)/2] < widestAllowance/2.5
}
