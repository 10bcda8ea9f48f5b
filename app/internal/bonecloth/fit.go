package bonecloth

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// boxRound returns the ellipsoid within the points' box along their principal axes, of which z is the longest.
func boxRound(points []mgl32.Vec3) bones.Ellipsoid {
	_, along := geom.PrincipalAxes(points)
	axes := mgl32.Mat3FromCols(along[1].Cross(along[2]), along[1], along[2])
	local, inverse := slices.Clone(points), axes.Transpose()
	for i, p := range points {
		local[i] = inverse.Mul3x1(p)
	}
	low, high := geom.Bounds(local)
	return bones.Ellipsoid{
		Pose:  bones.Pose{Position: axes.Mul3x1(low.Add(high).Mul(0.5)), Rotation: mgl32.Mat4ToQuat(axes.Mat4()).Normalize()},
		Radii: high.Sub(low).Mul(0.5),
	}
}

// fit returns an ellipsoid that covers a lump of skin and stands out of the whole skin as little as it can.
// It nudges one figure at a time, by ever smaller steps, which begin at a few times the least radius, m.
func fit(lump, skin []mgl32.Vec3, least float32) bones.Ellipsoid {
	const uncoveredCost, nudges = 12, 9
	best := boxRound(lump)
	for k, r := range best.Radii {
		best.Radii[k] = 1.15 * max(r, 0.6*best.Radii[1], least)
	}
	first, reach := best, 1.8*max(best.Radii[0], best.Radii[1], best.Radii[2])
	near := slices.DeleteFunc(slices.Clone(skin), func(p mgl32.Vec3) bool { return p.Sub(first.Position).LenSqr() > reach*reach })
	cost := func(e bones.Ellipsoid) float32 {
		_, outside := misfit(e, lump)
		inside, _ := misfit(e, near)
		return inside + uncoveredCost*outside + 0.1*e.Radii.Sub(first.Radii).LenSqr() // the last keeps it plump where no skin says otherwise
	}
	lowest := cost(best)
	for step := 2 * least; step > least/8; step *= 0.8 {
		for n := range 2 * nudges {
			e, way := best, mgl32.Vec3{}
			switch way[n/2%3] = float32(1 - n%2*2); n / 6 {
			case 0:
				e.Radii = e.Radii.Add(way.Mul(step))
			case 1:
				e.Position = e.Position.Add(e.Rotation.Rotate(way).Mul(step))
			default:
				e.Rotation = e.Rotation.Mul(mgl32.QuatRotate(3*step/reach, way)).Normalize()
			}
			if c := cost(e); c < lowest && min(e.Radii[0], e.Radii[1], e.Radii[2]) >= least {
				best, lowest = e, c
			}
		}
	}
	return best
}

// misfit sums the squared distances of the points inside an ellipsoid, and of those outside.
func misfit(e bones.Ellipsoid, points []mgl32.Vec3) (inside, outside float32) {
	m, centre := e.Rotation.Mat4(), e.Position
	a, b, c := 1/e.Radii[0], 1/e.Radii[1], 1/e.Radii[2]
	for i := range points {
		x, y, z := points[i][0]-centre[0], points[i][1]-centre[1], points[i][2]-centre[2]
		u, v, w := (m[0]*x+m[1]*y+m[2]*z)*a, (m[4]*x+m[5]*y+m[6]*z)*b, (m[8]*x+m[9]*y+m[10]*z)*c
		squared := u*u + v*v + w*w
		gap := (squared - sqrt(squared)) / sqrt(u*u*a*a+v*v*b*b+w*w*c*c+1e-12) // to the tangent plane on the way out
		if gap < 0 {
			inside += gap * gap
		} else {
			outside += gap * gap
		}
	}
	return inside, outside
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
