package motion

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// limb is an arm or a leg.
type limb struct {
	root, middle, end, tip body.Joint
	along                  mgl32.Vec3 // where it points in the ideal T-pose
	hinge                  mgl32.Vec3 // the axis about which the middle joint bends there
}

// limbs lists the legs and then the arms, each left before its right.
var limbs = [4]limb{
	{body.LeftHip, body.LeftKnee, body.LeftAnkle, body.LeftFoot, upward.Mul(-1), leftward},
	{body.RightHip, body.RightKnee, body.RightAnkle, body.RightFoot, upward.Mul(-1), leftward},
	{body.LeftShoulder, body.LeftElbow, body.LeftWrist, body.LeftHand, leftward, upward.Mul(-1)},
	{body.RightShoulder, body.RightElbow, body.RightWrist, body.RightHand, leftward.Mul(-1), upward},
}

var legs, arms = limbs[:2], limbs[2:]

func (l *limb) isLeg() bool { return l.along.Y() != 0 }

// mostBend is how far a knee or an elbow folds.
const mostBend = 145 * degree

// reach turns the limb so that its end comes as near to the target as it can. The end keeps its own rotation.
func (l *limb) reach(t *turns, rest *[body.JointCount]mgl32.Vec3, target mgl32.Vec3) {
	at := t.place(rest)
	upper, lower := at[l.middle].Sub(at[l.root]), at[l.end].Sub(at[l.middle])
	hinge, wanted := t[l.root].Rotate(l.hinge), target.Sub(at[l.root])

	// The law of cosines, in the plane of the hinge.
	u, v := upper.Dot(hinge), lower.Dot(hinge)
	product := f32.Sqrt(max((upper.LenSqr()-u*u)*(lower.LenSqr()-v*v), 1e-12))
	cosine := mgl32.Clamp((wanted.LenSqr()-upper.LenSqr()-lower.LenSqr()-2*u*v)/(2*product), -1, 1)
	angle := min(f32.Atan2(f32.Sqrt(1-cosine*cosine), cosine), mostBend)
	bend := mgl32.QuatRotate(angle-angleAbout(hinge, upper, lower), hinge)

	aim := arc(upper.Add(bend.Rotate(lower)), wanted)
	t[l.root], t[l.middle] = aim.Mul(t[l.root]), aim.Mul(bend).Mul(t[l.middle])
}
