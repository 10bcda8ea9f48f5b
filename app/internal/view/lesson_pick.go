package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// Part is a spring of a sheet, named by the masses at its ends, or a mass, which is both A and B.
type Part struct {
	Sheet int
	A, B  int32
}

// IsMass reports whether it is one.
func (p Part) IsMass() bool { return p.A == p.B }

// Found is what can be seen at a place in the view, or near it.
type Found struct {
	Mass, Spring       Part // the nearest of each
	HasMass, HasSpring bool
	OnMass             bool // the place is on that mass itself
}

// Find looks at a place in the view, as of the last Look. It passes over what the cloth or the sphere hides.
func (l *Lesson) Find(at mgl32.Vec2) (f Found) {
	front := l.frontDepth(at)
	deepest, massGap, springGap := front+2*l.detail.cell, float32(10), float32(7)  // m, and points
	if !math.IsInf(float64(front), 1) && l.seen.Lesson.Layout != scene.OneSpring { // anywhere in a cell is near one of its masses
		massGap = max(massGap, l.detail.span)
	}
	radius := max(min(l.detail.bead+2, l.detail.span/4), 2)
	if l.seen.Lesson.Layout == scene.OneSpring {
		radius, springGap = l.MassRadius(), springGap+coilRadius*l.lens.perMetre
		massGap += radius
	}
	var path []mgl32.Vec3
	for number, spots := range l.spots {
		for i, spot := range spots {
			if gap := spot.Vec2().Sub(at).Len(); gap < massGap && spot[2] > 0 && spot[2] < deepest {
				f.Mass, f.HasMass, f.OnMass, massGap = Part{number, int32(i), int32(i)}, true, gap <= radius, gap
			}
		}
		for i := range l.seen.Sheets[number].Springs {
			s := &l.seen.Sheets[number].Springs[i]
			a, b := spots[s.A], spots[s.B]
			if a[2] <= 0 || b[2] <= 0 || a[2]+b[2] > 2*deepest || gapTo(at, a.Vec2(), b.Vec2()) > springGap+l.detail.span || !l.drawn(number, s) {
				continue
			}
			path = l.trace(path[:0], number, s)
			for k := 1; k < len(path); k++ {
				if gap := gapTo(at, l.lens.see(path[k-1]).Vec2(), l.lens.see(path[k]).Vec2()); gap < springGap {
					f.Spring, f.HasSpring, springGap = Part{number, s.A, s.B}, true, gap
				}
			}
		}
	}
	return f
}

// frontDepth is that of the nearest solid at a place in the view, or +Inf.
func (l *Lesson) frontDepth(at mgl32.Vec2) float32 {
	nearest := float32(math.Inf(1))
	l.corners = l.lens.seeAll(l.cloth.Points, l.corners)
	for _, t := range l.cloth.Triangles {
		a, b, c := l.corners[t[0]], l.corners[t[1]], l.corners[t[2]]
		u, v, w := geom.Side(at, b.Vec2(), c.Vec2()), geom.Side(at, c.Vec2(), a.Vec2()), geom.Side(at, a.Vec2(), b.Vec2())
		if u*v >= 0 && v*w >= 0 && w*u >= 0 && u+v+w != 0 && min(a[2], b[2], c[2]) > 0 {
			nearest = min(nearest, (u*a[2]+v*b[2]+w*c[2])/(u+v+w))
		}
	}
	return nearest
}

// Crossed returns the springs that a stroke in the view goes through, hidden or not, as scissors would.
func (l *Lesson) Crossed(from, to mgl32.Vec2) (crossed []springs.Spring) {
	for number, spots := range l.spots {
		for _, s := range l.seen.Sheets[number].Springs {
			a, b := spots[s.A].Vec2(), spots[s.B].Vec2()
			if (geom.Side(from, to, a) > 0) != (geom.Side(from, to, b) > 0) && (geom.Side(a, b, from) > 0) != (geom.Side(a, b, to) > 0) && min(spots[s.A][2], spots[s.B][2]) > 0 {
				crossed = append(crossed, s)
			}
		}
	}
	return crossed
}

// Outline returns where a part is in the view: the place of a mass, or the corners of a spring. It is nil if the part is gone.
func (l *Lesson) Outline(p Part) (places []mgl32.Vec2) {
	if p.Sheet >= len(l.spots) || int(p.A) >= len(l.spots[p.Sheet]) {
		return nil
	}
	sheet := &l.seen.Sheets[p.Sheet]
	path := []mgl32.Vec3{sheet.Points[p.A]}
	if !p.IsMass() {
		spring := sheet.SpringBetween(p.A, p.B)
		if spring < 0 {
			return nil
		}
		path = l.trace(nil, p.Sheet, &sheet.Springs[spring])
	}
	for _, spot := range l.lens.seeAll(path, nil) {
		if places = append(places, spot.Vec2()); spot[2] <= 0 {
			return nil
		}
	}
	return places
}

// Extent returns how far left and right the masses reach in the view, in points.
func (l *Lesson) Extent() (left, right float32) {
	low, high := geom.Bounds(l.spots...)
	return low.X(), high.X()
}

// MassRadius is how large a mass looks, in points.
func (l *Lesson) MassRadius() float32 {
	if l.seen.Lesson.Layout == scene.OneSpring {
		return bobRadius * l.lens.perMetre
	}
	return max(l.detail.bead, 2)
}

// gapTo is the distance from a point to the line between two others.
func gapTo(p, a, b mgl32.Vec2) float32 { return geom.NearestOnSegment(p, a, b).Sub(p).Len() }
