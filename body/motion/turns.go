package motion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

const degree = math.Pi / 180

// The directions of a person who stands as all bodies do.
var (
	leftward = mgl32.Vec3{1, 0, 0}
	upward   = mgl32.Vec3{0, 1, 0}
	forward  = mgl32.Vec3{0, 0, 1}
)

// turns holds a rotation for each bone, from the T-pose and in the axes of the room.
type turns [body.JointCount]mgl32.Quat

func turnsOf(pose *body.Pose) (t turns) {
	for j := range body.Joint(body.JointCount) {
		t[j] = quatOf(pose[j])
		if j != body.Pelvis {
			t[j] = t[j.Parent()].Mul(t[j])
		}
	}
	return t
}

// local returns a bone's rotation relative to its parent.
func (t *turns) local(j body.Joint) mgl32.Quat {
	if j == body.Pelvis {
		return t[j]
	}
	return t[j.Parent()].Conjugate().Mul(t[j])
}

func (t *turns) pose() (pose body.Pose) {
	for j := range body.Joint(body.JointCount) {
		pose[j] = vectorOf(t.local(j))
	}
	return pose
}

// place returns where the joints are, with the pelvis where it is at rest.
func (t *turns) place(rest *[body.JointCount]mgl32.Vec3) (at [body.JointCount]mgl32.Vec3) {
	at[body.Pelvis] = rest[body.Pelvis]
	for j := body.Pelvis + 1; j < body.JointCount; j++ {
		parent := j.Parent()
		at[j] = at[parent].Add(t[parent].Rotate(rest[j].Sub(rest[parent])))
	}
	return at
}

// quatOf returns the rotation about a vector by its length.
func quatOf(v mgl32.Vec3) mgl32.Quat {
	angle := v.Len()
	if angle == 0 {
		return mgl32.QuatIdent()
	}
	return mgl32.QuatRotate(angle, v.Mul(1/angle))
}

// vectorOf undoes quatOf, the short way round.
func vectorOf(q mgl32.Quat) mgl32.Vec3 {
	if q.W < 0 {
		q = q.Scale(-1)
	}
	sine := q.V.Len()
	if sine == 0 {
		return mgl32.Vec3{}
	}
	return q.V.Mul(2 * f32.Atan2(sine, q.W) / sine)
}

// blend goes from a to b at a steady rate, the short way round.
func blend(a, b mgl32.Quat, t float32) mgl32.Quat {
	return a.Mul(quatOf(vectorOf(a.Conjugate().Mul(b)).Mul(t)))
}

func matrixOf(q mgl32.Quat) mgl32.Mat3 {
	w, x, y, z := q.W, q.V[0], q.V[1], q.V[2]
	return mgl32.Mat3{
		1 - 2*(y*y+z*z), 2 * (x*y + w*z), 2 * (x*z - w*y),
		2 * (x*y - w*z), 1 - 2*(x*x+z*z), 2 * (y*z + w*x),
		2 * (x*z + w*y), 2 * (y*z - w*x), 1 - 2*(x*x+y*y),
	}
}

// apply returns m·p + shift. It and within are in the innermost loops, where mgl32's copying of arrays would cost most of the time.
func apply(m *mgl32.Mat3, p, shift *mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{
		m[0]*p[0] + m[3]*p[1] + m[6]*p[2] + shift[0],
		m[1]*p[0] + m[4]*p[1] + m[7]*p[2] + shift[1],
		m[2]*p[0] + m[5]*p[1] + m[8]*p[2] + shift[2],
	}
}

func within(a, b *mgl32.Vec3, reach float32) bool {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return x*x+y*y+z*z < reach*reach
}

// split returns a rotation as a twist about one axis, rad, and the swing that follows it.
func split(q mgl32.Quat, axis int) (swing mgl32.Quat, twist float32) {
	about := mgl32.Quat{W: q.W}
	about.V[axis] = q.V[axis]
	about = about.Normalize()
	return q.Mul(about.Conjugate()), vectorOf(about)[axis]
}

// arc returns the least rotation from one direction to another, and none if either has no length.
func arc(from, to mgl32.Vec3) mgl32.Quat {
	if from.LenSqr() == 0 || to.LenSqr() == 0 {
		return mgl32.QuatIdent()
	}
	return mgl32.QuatBetweenVectors(from, to).Normalize()
}

// angleAbout returns the angle from one vector to another, seen along a unit axis.
func angleAbout(axis, from, to mgl32.Vec3) float32 {
	return f32.Atan2(axis.Dot(from.Cross(to)), from.Dot(to)-from.Dot(axis)*to.Dot(axis))
}

// mirrored returns a left joint's rotation vector for the right, or the other way.
func mirrored(turn mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{turn[0], -turn[1], -turn[2]} }

// level returns v without its height.
func level(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0], 0, v[2]} }
