package patternfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	meeting   = 0.001  // ends that are this near are joined
	samePoint = 0.0002 // points that are this near are one
)

func closed(chain []point) bool { return len(chain) > 3 && chain[0].To(chain[len(chain)-1]) <= meeting }

// polygonOf drops the points of a closed chain that repeat others.
func polygonOf(chain []point) []point {
	polygon := plane.Distinct(chain, 1e-7)
	for len(polygon) > 3 && polygon[0].To(polygon[len(polygon)-1]) <= samePoint {
		polygon = polygon[:len(polygon)-1]
	}
	return polygon
}

// join makes one chain of those that meet end to end, whatever their order and direction.
func join(chains [][]point) (joined [][]point) {
	cellOf := func(p point) [2]int { return [2]int{int(math.Floor(p.X / meeting)), int(math.Floor(p.Y / meeting))} }
	ends, taken := map[[2]int][]int{}, make([]bool, len(chains)) // chain i's start is 2i, and its end 2i+1
	endOf := func(end int) point { return chains[end/2][end%2*(len(chains[end/2])-1)] }
	for i, chain := range chains {
		for end := 2 * i; end < 2*i+2 && !closed(chain); end++ {
			ends[cellOf(endOf(end))] = append(ends[cellOf(endOf(end))], end)
		}
	}
	nearest := func(to point) (best int) {
		best, home := -1, cellOf(to)
		for k := range 9 {
			cell := [2]int{home[0] + k%3 - 1, home[1] + k/3 - 1}
			for len(ends[cell]) > 0 && taken[ends[cell][0]/2] {
				ends[cell] = ends[cell][1:]
			}
			for _, end := range ends[cell][:min(len(ends[cell]), 32)] {
				if gap := endOf(end).To(to); !taken[end/2] && gap <= meeting && (best < 0 || gap < endOf(best).To(to)) {
					best = end
				}
			}
		}
		return best
	}
	for i, chain := range chains {
		if taken[i] {
			continue
		}
		taken[i], chain = true, slices.Clone(chain)
		for range 2 { // from its end, and then from its start
			for end := nearest(chain[len(chain)-1]); end >= 0 && (len(chain) < 4 || chain[0].To(chain[len(chain)-1]) > samePoint); end = nearest(chain[len(chain)-1]) {
				next := chains[end/2]
				if taken[end/2] = true; end%2 == 1 {
					next = plane.Reversed(next)
				}
				chain = append(chain, next...)
			}
			slices.Reverse(chain)
		}
		joined = append(joined, chain)
	}
	return joined
}

func byExtent(a, b []point) int { return cmp.Compare(plane.Extent(b).Len(), plane.Extent(a).Len()) }

// outlineOf returns the polygon that the largest of some lines goes round, and the other lines.
// If that is open, the other open ones lead on from it, and the widest gap is between its last point and its first.
func outlineOf(lines [][]point) (outline []point, open bool, rest [][]point) {
	const mostGaps = 64
	lines = join(lines)
	slices.SortStableFunc(lines, byExtent)
	if outline, rest = lines[0], lines[1:]; closed(outline) {
		return polygonOf(outline), false, rest
	}
	widest, after := 0.0, 0
	for range mostGaps {
		last := outline[len(outline)-1]
		best, least := -1, last.To(outline[0])
		for i, line := range rest {
			if gap := min(line[0].To(last), line[len(line)-1].To(last)); gap < least && !closed(line) {
				best, least = i, gap
			}
		}
		if least > widest {
			widest, after = least, len(outline)
		}
		if best < 0 {
			break
		}
		if next := rest[best]; next[0].To(last) > least {
			slices.Reverse(next)
		}
		outline, rest = append(outline, rest[best]...), slices.Delete(rest, best, best+1)
	}
	return plane.Distinct(slices.Concat(outline[after:], outline[:after]), 1e-7), true, rest
}

// sewingLine returns the outline of the cloth that is worn, counter-clockwise. Some programs draw a closed dart,
// or a line inside the piece, by leading the outline in and out again the same way. Such detours are returned apart.
func (p *Piece) sewingLine() (outline []point, detours [][]point) {
	if outline = p.Sew; outline == nil || p.Open {
		outline = p.Cut
	}
	if fine := polygonOf(plane.Distinct(outline, 2*samePoint)); len(fine) >= 3 && !p.Open {
		outline = fine
	}
	for range 64 {
		if _, _, crossed := plane.Crossing(outline); !crossed && !hasSpike(outline) {
			break
		}
		kept, detour := withoutDetour(outline)
		if detour == nil {
			break
		}
		outline, detours = kept, append(detours, detour)
	}
	if plane.Area(outline) < 0 {
		outline = plane.Reversed(outline)
	}
	return outline, detours
}

func hasSpike(polygon []point) bool {
	for i, p := range polygon {
		if p.To(polygon[(i+2)%len(polygon)]) <= samePoint {
			return true
		}
	}
	return false
}

// withoutDetour takes out the longest stretch that comes back to where it began, and keeps within the rest.
func withoutDetour(polygon []point) (kept, detour []point) {
	const longest = 5000 // points; past that it is left as a fault
	for i := 0; i < len(polygon) && len(polygon) <= longest; i++ {
		for j := len(polygon) - 1; j > i+1; j-- {
			if polygon[i].To(polygon[j]) > samePoint {
				continue
			}
			kept, detour = slices.Concat(polygon[j:], polygon[:i]), polygon[i:j]
			if math.Abs(plane.Area(detour)) > math.Abs(plane.Area(kept)) {
				kept, detour = detour, kept
			}
			if len(kept) >= 3 && !slices.ContainsFunc(detour, func(at point) bool { return at.Depth(kept) < -meeting }) {
				return kept, plane.Closed(detour)
			}
		}
	}
	return polygon, nil
}

// arc returns points on part of an ellipse whose axes are given, between two angles, both ends included.
func arc(centre, x, y point, from, sweep float64) (chain []point) {
	const step = 2 * math.Pi / 180
	steps := math.Ceil(min(math.Abs(sweep), 2*math.Pi)/step) + 1
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos(from + sweep*i/steps)
		chain = append(chain, centre.Add(x.Scale(cos)).Add(y.Scale(sin)))
	}
	return chain
}
