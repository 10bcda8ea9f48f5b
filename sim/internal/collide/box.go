package collide

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// Box is the space between two corners, with its sides along the axes.
type Box struct{ Low, High vec.V }

// BoxOf returns the smallest box round a triangle.
func BoxOf(t *[3]vec.V) Box { return Box{t[0].Min(t[1]).Min(t[2]), t[0].Max(t[1]).Max(t[2])} }

// Overlaps reports whether the boxes share a point.
func (a *Box) Overlaps(b *Box) bool {
	return a.Low.Y <= b.High.Y && b.Low.Y <= a.High.Y && a.Low.Z <= b.High.Z && b.Low.Z <= a.High.Z && a.Low.X <= b.High.X && b.Low.X <= a.High.X
}

// union returns the smallest box round both.
func (a Box) union(b Box) Box { return Box{a.Low.Min(b.Low), a.High.Max(b.High)} }

// Grown returns the box with every side moved out by margin.
func (a Box) Grown(margin float32) Box {
	m := vec.V{X: margin, Y: margin, Z: margin}
	return Box{a.Low.Sub(m), a.High.Add(m)}
}

// squaredTo returns the squared distance to p. It has no branches, which a search would mispredict.
func (a *Box) squaredTo(p vec.V) float32 {
	x, y, z := beyond(p.X, a.Low.X, a.High.X), beyond(p.Y, a.Low.Y, a.High.Y), beyond(p.Z, a.Low.Z, a.High.Z)
	return (x*x + y*y + z*z) / 4
}

// beyond returns twice the distance from x to a range.
func beyond(x, low, high float32) float32 { return vec.Abs(x-low) + vec.Abs(x-high) - (high - low) }
