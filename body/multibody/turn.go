package multibody

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// The directions of package body.
var (
	left    = mgl32.Vec3{1, 0, 0}
	up      = mgl32.Vec3{0, 1, 0}
	down    = mgl32.Vec3{0, -1, 0}
	forward = mgl32.Vec3{0, 0, 1}
)

var unitAxes = [3]mgl32.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

// fromFile turns a file's usual frame (x forward, y left, z up) into that of package body.
var fromFile = frame(forward, up)

const degree = math.Pi / 180

// Angles is an orientation in degrees: yaw about z, then pitch about the new y, then roll about the new x.
type Angles struct{ Yaw, Pitch, Roll float32 }

func (a Angles) turn() mgl32.Quat {
	return mgl32.AnglesToQuat(a.Yaw*degree, a.Pitch*degree, a.Roll*degree, mgl32.ZYX)
}

func anglesOf(q mgl32.Quat) Angles {
	m := q.Normalize().Mat4()
	yaw := f32.Atan2(m.At(1, 0), m.At(0, 0))
	// The other two come from what that yaw leaves, so they make up for it where a pitch of 90° lets it be anything.
	m = mgl32.HomogRotate3DZ(-yaw).Mul4(m)
	return Angles{yaw / degree, f32.Atan2(-m.At(2, 0), m.At(0, 0)) / degree, f32.Atan2(-m.At(1, 2), m.At(1, 1)) / degree}
}

// placement is a rigid motion: a turn about the origin, which then goes to centre.
type placement struct {
	centre mgl32.Vec3
	turn   mgl32.Quat
}

func (p placement) place(local mgl32.Vec3) mgl32.Vec3 { return p.centre.Add(p.turn.Rotate(local)) }

func (p placement) local(point mgl32.Vec3) mgl32.Vec3 {
	return p.turn.Conjugate().Rotate(point.Sub(p.centre))
}

// carry returns inner after the motion p.
func (p placement) carry(inner placement) placement {
	return placement{p.place(inner.centre), p.turn.Mul(inner.turn).Normalize()}
}

// about returns the motion that turns about a pivot.
func about(pivot mgl32.Vec3, turn mgl32.Quat) placement {
	return placement{pivot.Sub(turn.Rotate(pivot)), turn}
}

// frame returns the turn that takes z to the direction of z, and x as near to that of x as it then can.
func frame(x, z mgl32.Vec3) mgl32.Quat {
	z = geom.Unit(z)
	y := geom.Unit(z.Cross(x))
	return mgl32.Mat4ToQuat(mgl32.Mat3FromCols(y.Cross(z), y, z).Mat4()).Normalize()
}

// between returns the least turn from one direction to another.
func between(from, to mgl32.Vec3) mgl32.Quat {
	return mgl32.QuatBetweenVectors(geom.Unit(from), geom.Unit(to)).Normalize()
}

func angleBetween(a, b mgl32.Vec3) float32 { return f32.Atan2(a.Cross(b).Len(), a.Dot(b)) }

// nearestAxis returns which of x, y and z lies most nearly along v, and z if none does.
func nearestAxis(v mgl32.Vec3) int {
	nearest := 2
	for axis := range 2 {
		if f32.Abs(v[axis]) > f32.Abs(v[nearest]) {
			nearest = axis
		}
	}
	return nearest
}

// turnOf reads a joint's entry in a body.Pose.
func turnOf(v mgl32.Vec3) mgl32.Quat { return mgl32.QuatRotate(v.Len(), geom.Unit(v)) }

// vectorOf is the inverse of turnOf.
func vectorOf(q mgl32.Quat) mgl32.Vec3 {
	if q.W < 0 {
		q = q.Scale(-1)
	}
	return geom.Unit(q.V).Mul(2 * f32.Atan2(q.V.Len(), q.W))
}
