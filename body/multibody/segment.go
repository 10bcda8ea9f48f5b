package multibody

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Segment is the uniform solid |x/a|ⁿ + |y/b|ⁿ + |z/c|ⁿ ≤ 1.
type Segment struct {
	Name        string
	Mass        float32    // kg
	SemiAxes    mgl32.Vec3 // a, b and c, m
	Exponent    float32    // n, at least 1: 2 is an ellipsoid, and 30 nearly a box
	Centre      mgl32.Vec3 // m
	Orientation Angles
}

// Volume returns the segment's volume, m³.
func (s Segment) Volume() float32 {
	// Dirichlet's integral gives this and the second moments.
	n := float64(s.Exponent)
	share := math.Pow(math.Gamma(1+1/n), 3) / math.Gamma(1+3/n) // of the box round it
	return 8 * float32(share) * s.SemiAxes[0] * s.SemiAxes[1] * s.SemiAxes[2]
}

// Inertia returns the moments of inertia about the segment's own axes, kg m².
func (s Segment) Inertia() mgl32.Vec3 {
	n := float64(s.Exponent)
	meanSquare := math.Gamma(3/n) * math.Gamma(1+3/n) / (math.Gamma(1/n) * math.Gamma(1+5/n)) // of x/a
	a, b, c := s.SemiAxes.Elem()
	return mgl32.Vec3{b*b + c*c, a*a + c*c, a*a + b*b}.Mul(s.Mass * float32(meanSquare))
}

func (s Segment) solid() solid {
	return solid{placement{s.Centre, s.Orientation.turn()}, s.SemiAxes, s.Exponent}
}

// solid is a segment's shape, put somewhere.
type solid struct {
	placement
	semiAxes mgl32.Vec3
	exponent float32
}

// reach returns how far the solid extends from its centre along a unit vector: the dual norm.
func (s solid) reach(along mgl32.Vec3) float32 {
	local := s.turn.Conjugate().Rotate(along)
	x, y, z := f32.Abs(local[0])*s.semiAxes[0], f32.Abs(local[1])*s.semiAxes[1], f32.Abs(local[2])*s.semiAxes[2]
	most, dual := max(x, y, z), 1/max(1-1/s.exponent, 1e-6)
	return most * f32.Pow(f32.Pow(x/most, dual)+f32.Pow(y/most, dual)+f32.Pow(z/most, dual), 1/dual)
}

// area estimates the solid's surface, m², by Thomsen's formula for an ellipsoid.
func (s solid) area() float32 {
	const p = 1.6
	a, b, c := s.semiAxes.Elem()
	return 4 * math.Pi * f32.Pow((f32.Pow(a*b, p)+f32.Pow(a*c, p)+f32.Pow(b*c, p))/3, 1/p) * f32.Pow(1.9, 1-2/s.exponent)
}

func (s solid) thinnest() float32 { return min(s.semiAxes[0], s.semiAxes[1], s.semiAxes[2]) }

// farFrom returns the end of the solid that lies opposite a point.
func (s solid) farFrom(p mgl32.Vec3) mgl32.Vec3 {
	away := geom.Unit(s.centre.Sub(p))
	return s.centre.Add(away.Mul(s.reach(away)))
}

// coreNear returns a point well inside the solid, on its longest axis and as nearly level with p as may be.
func (s solid) coreNear(p mgl32.Vec3) mgl32.Vec3 {
	axis := nearestAxis(s.semiAxes)
	most := 0.8 * s.semiAxes[axis]
	return s.place(unitAxes[axis].Mul(mgl32.Clamp(s.local(p)[axis], -most, most)))
}
