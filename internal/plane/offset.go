package plane

import (
	"math"
	"slices"
)

// Offset returns a polygon whose side i lies widths[i] outside that of another, or inside it where that is below 0.
// Corners are mitred, and those too sharp for that are cut off. The result is nil if nothing is left.
func Offset(polygon []Point, widths []float64) []Point {
	n, sense := len(polygon), math.Copysign(1, Area(polygon))
	var moved []Point
	for i, corner := range polygon {
		before := (i + n - 1) % n
		in, out := corner.Sub(polygon[before]), polygon[(i+1)%n].Sub(corner)
		moved = append(moved, join(corner, in, out, sense*widths[before], sense*widths[i])...)
	}
	moved = Distinct(moved, 1e-7)
	for len(moved) > 2 {
		if moved[0].To(moved[len(moved)-1]) <= 1e-7 {
			moved = moved[:len(moved)-1]
		}
		i, j, found := Crossing(moved)
		if !found {
			break
		}
		// Round a tight curve the sides overrun each other, and make a loop that is no part of the outline.
		at := meeting(moved, i, j)
		loop, rest := slices.Concat([]Point{at}, moved[i+1:j+1]), slices.Concat(moved[:i+1], []Point{at}, moved[j+1:])
		if sense*Area(loop) > sense*Area(rest) {
			rest = loop
		}
		moved = Distinct(rest, 1e-7)
	}
	if len(moved) < 3 || sense*Area(moved) <= 0 {
		return nil
	}
	return moved
}

// join returns the points that lead from one side to the next, when each is moved to its right by a width.
func join(corner, in, out Point, inWidth, outWidth float64) []Point {
	const longestMitre = 1.5 // widths
	ahead, behind := in.Unit(), out.Unit()
	end, start := corner.Sub(ahead.Left().Scale(inWidth)), corner.Sub(behind.Left().Scale(outWidth))
	beyond, before, meet := Intersection(end, end.Add(ahead), start, start.Sub(behind))
	reach := longestMitre * max(math.Abs(inWidth), math.Abs(outWidth))
	switch {
	case !meet:
	case beyond > reach && before > reach:
		return []Point{end.Add(ahead.Scale(reach / 2)), start.Sub(behind.Scale(reach / 2))}
	case max(beyond, before) <= 2*reach && -beyond <= in.Len()/2 && -before <= out.Len()/2:
		return []Point{end.Add(ahead.Scale(beyond))}
	case beyond < 0 && before < 0 && ahead.Dot(behind) < 0.9: // by way of the corner, so that the two are sure to cross
		return []Point{end, corner, start}
	}
	return []Point{end, start}
}
