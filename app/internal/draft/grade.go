package draft

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// SetGrades gives a piece its outline in every size of a nest, one of which it is drawn in.
func (p *Piece) SetGrades(outlines [][]Point, drawn int) {
	const step, grid = 0.006, 1e6 // a micrometre keeps the file short
	ring := plane.Dense(plane.Sparse(plane.Closed(outlines[drawn]), 2e-5), step)
	p.Grades = make([][]Point, len(outlines))
	for size, outline := range outlines {
		p.Grades[size] = plane.Map(Liken(outlines[drawn], outline).along(ring), func(at Point) Point {
			return Point{X: math.Round(at.X*grid) / grid, Y: math.Round(at.Y*grid) / grid}
		})
	}
}

// along is Of for a ring that goes once round the first outline, in time that grows only with their lengths.
func (l Likeness) along(ring []Point) (images []Point) {
	start, _ := ring[0].Foot(l.from)
	girth, ringGirth := plane.Length(l.from), plane.Length(ring)
	var marks [2][]float64 // how far along the second outline its points are; their indices
	for i, walked := 0, 0.0; i < len(l.to); i++ {
		walked += l.to[max(i-1, 0)].To(l.to[i])
		marks[0], marks[1] = append(marks[0], walked), append(marks[1], float64(i))
	}
	for i, walked := 0, 0.0; i < len(ring); i++ {
		walked += ring[max(i-1, 0)].To(ring[i])
		index := interpolate(marks[0], marks[1], interpolate(l.onFrom, l.onTo, math.Mod(start+walked*girth/ringGirth, girth)))
		link := min(max(int(index), 0), len(l.to)-2)
		images = append(images, l.to[link].Towards(l.to[link+1], index-float64(link)))
	}
	return images
}

// grading returns where any point of a piece goes in another size. One on the file's outline stays on it, and the rest follow those nearest.
func grading(from, to []Point) func(Point) Point {
	return func(p Point) Point {
		var shift Point
		var weights float64
		for i, end := range from[1:] {
			foot := p.Nearest(from[i], end)
			share := from[i].To(foot) / max(from[i].To(end), 1e-12)
			nearness := 1 / (p.Sub(foot).Dot(p.Sub(foot)) + 1e-9)
			shift, weights = shift.Add(to[i].Towards(to[i+1], share).Sub(foot).Scale(nearness*nearness)), weights+nearness*nearness
		}
		return p.Add(shift.Scale(1 / weights))
	}
}

// unfoldGrades adds to each size its mirror image in that size's own fold.
func (p *Piece) unfoldGrades(drawn int, from, to Point) {
	if p.Grades == nil {
		return
	}
	ring, first := p.Grades[drawn], 0
	for i, at := range ring {
		if at.To(from) < ring[first].To(from) {
			first = i
		}
	}
	for size, outline := range p.Grades {
		grade := grading(ring, outline)
		a, b := grade(from), grade(to)
		half := slices.Concat(outline[first:], outline[:first+1]) // from the fold, so that no link leaps to the other half
		p.Grades[size] = slices.Concat(half, plane.Map(half, func(at Point) Point { return at.Reflect(a, b) }))
	}
}

// SizeIndex finds one of a nest's sizes by its name, in any letter case. It is -1 if there is none, or the draft is nil.
func (d *Draft) SizeIndex(name string) int {
	if d == nil {
		return -1
	}
	return slices.IndexFunc(d.Sizes, func(size string) bool { return strings.EqualFold(size, strings.TrimSpace(name)) })
}

// InSize returns a nest in another of its sizes, with the same seams, places and edits.
func (d *Draft) InSize(name string) (*Draft, error) {
	size := d.SizeIndex(name)
	switch {
	case len(d.Sizes) == 0:
		return nil, fmt.Errorf("has only the size that it was drawn in, and no %.40q", name)
	case size < 0:
		return nil, fmt.Errorf("has no size %.40q; its sizes are %s", name, strings.Join(d.Sizes, ", "))
	case size == d.Size:
		return d, nil
	}
	graded := d.clone()
	graded.Size = size
	for i := range graded.Pieces {
		if p := &graded.Pieces[i]; p.Grades != nil {
			p.grade(p.Grades[d.Size], p.Grades[size])
		}
	}
	return graded, nil
}

func (p *Piece) grade(from, to []Point) {
	const step = 0.006
	grade, before := grading(from, to), p.clone()
	for i, e := range p.Edges {
		if _, gap := e.Curve.Middle().Foot(from); e.Curve.IsStraight() && gap > touching { // as the user drew it
			p.Edges[i].Curve = Straight(grade(e.Curve.Start()), grade(e.Curve.End()))
		} else {
			p.Edges[i].Curve = Fit(plane.Map(plane.Dense(e.Curve.Trace(), step), grade))
		}
	}
	keep := func(at Point) Point {
		if before.onOutline(at) {
			return p.onto(grade(at))
		}
		return grade(at)
	}
	for i, l := range p.Lines {
		if p.Lines[i].Curve = plane.Map(l.Curve, keep); l.Curve.IsStraight() {
			p.Lines[i].Curve = Straight(keep(l.Curve.Start()), keep(l.Curve.End()))
		}
	}
	p.Notches, p.Drills = plane.Map(p.Notches, keep), plane.Map(p.Drills, grade)
}
