package multibody

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// slack is how far past a limit rounding may leave a joint, radians.
const slack = 0.01 * degree

// clamp returns the nearest turn that the limits allow, and whether q was one. Both are the child's socket as seen
// from the parent's, with z the long axis and y square to the plane.
func (j *Joint) clamp(q mgl32.Quat) (allowed mgl32.Quat, within bool) {
	long := unitAxes[2]
	axis := q.Rotate(long)
	twist := 2 * f32.Atan2(q.V.Z(), q.W)
	allowedAxis, allowedTwist := j.clampSwing(axis), j.Twist.clamp(twist)
	if angleBetween(axis, allowedAxis) < slack && f32.Abs(wrapped(allowedTwist-twist)) < slack {
		return q, true
	}
	return between(long, allowedAxis).Mul(mgl32.QuatRotate(allowedTwist, long)), false
}

func (j *Joint) clampSwing(axis mgl32.Vec3) mgl32.Vec3 {
	// A cone has no sides, so its limits count by their size.
	narrowest := max(j.Cone.Lower, -j.Cone.Upper, 0) * degree
	widest := min(max(j.Cone.Upper, -j.Cone.Lower), 180) * degree
	swing := mgl32.Clamp(angleBetween(axis, unitAxes[2]), narrowest, widest)
	heading := f32.Atan2(axis.Y(), axis.X())
	axis = mgl32.Vec3{f32.Sin(swing) * f32.Cos(heading), f32.Sin(swing) * f32.Sin(heading), f32.Cos(swing)}

	// As on a globe whose equator is the plane, cos(swing) = cos(latitude) cos(longitude).
	latitude := f32.Atan2(axis.Y(), f32.Sqrt(axis.X()*axis.X()+axis.Z()*axis.Z()))
	allowed := mgl32.Clamp(latitude, j.Plane.Lower*degree, j.Plane.Upper*degree)
	if allowed == latitude {
		return axis
	}
	longitudeAt := func(swing float32) float32 {
		return float32(math.Acos(float64(mgl32.Clamp(f32.Cos(swing)/max(f32.Cos(allowed), 1e-6), -1, 1))))
	}
	longitude := mgl32.Clamp(f32.Abs(f32.Atan2(axis.X(), axis.Z())), longitudeAt(narrowest), longitudeAt(widest))
	if axis.X() < 0 {
		longitude = -longitude
	}
	return mgl32.Vec3{f32.Cos(allowed) * f32.Sin(longitude), f32.Sin(allowed), f32.Cos(allowed) * f32.Cos(longitude)}
}

// clamp returns the angle in the range that is nearest round the circle, in radians.
func (r Range) clamp(angle float32) float32 {
	middle, half := (r.Lower+r.Upper)/2*degree, (r.Upper-r.Lower)/2*degree
	return middle + mgl32.Clamp(wrapped(angle-middle), -half, half)
}

func wrapped(angle float32) float32 { return float32(math.Remainder(float64(angle), 2*math.Pi)) }

// stop is a figure's joint at work in a rig.
type stop struct {
	Joint
	parent, child mgl32.Quat // the sockets' axes in the T-pose, with z the long one
	reversed      bool       // the file's parent is the further from the pelvis
}

// stops has nil for each of the rig's joints that the figure lacks.
type stops [body.JointCount]*stop

// newStop makes the stop of the joint above a segment.
func (p *posture) newStop(f *Figure, hung tree, segment int) *stop {
	j := f.Joints[hung.joint[segment]]
	inParent := j.Parent.Orientation.turn().Mul(j.LimitFrame.turn())
	inChild := j.Child.Orientation.turn().Mul(j.LimitFrame.turn())
	drawnParent := f.Segments[j.Parent.Segment].Orientation.turn()
	drawnChild := f.Segments[j.Child.Segment].Orientation.turn().Mul(inChild)

	// The long axis is the one that points most nearly at what the joint carries.
	toLoad := drawnChild.Conjugate().Rotate(f.centreOf(hung.branch(segment)).Sub(f.place(j.Parent)))
	relabel := [3]mgl32.Quat{
		frame(unitAxes[2].Mul(-1), unitAxes[0]), // long x, plane square to y
		frame(unitAxes[0].Mul(-1), unitAxes[1]), // long y, plane square to z
		mgl32.QuatIdent(),
	}[nearestAxis(toLoad)]
	inParent, inChild, drawnChild = inParent.Mul(relabel), inChild.Mul(relabel), drawnChild.Mul(relabel)

	// Limits that rule out the pose of their own file can only be meant to count from it.
	drawn := drawnParent.Mul(inParent).Conjugate().Mul(drawnChild)
	if allowed, _ := j.clamp(drawn); vectorOf(allowed.Conjugate().Mul(drawn)).Len() > degree {
		inParent = inParent.Mul(drawn)
	}
	return &stop{
		Joint:    j,
		parent:   p.solids[j.Parent.Segment].turn.Mul(inParent),
		child:    p.solids[j.Child.Segment].turn.Mul(inChild),
		reversed: j.Parent.Segment == segment,
	}
}

// centreOf returns the centre of some segments' volume.
func (f *Figure) centreOf(segments []int) (centre mgl32.Vec3) {
	total := float32(0)
	for _, s := range segments {
		volume := f.Segments[s].Volume()
		total += volume
		centre = f32.Mix(centre, f.Segments[s].Centre, volume/total)
	}
	return centre
}

func (s *stop) limit(turn mgl32.Vec3) mgl32.Vec3 {
	sense := float32(1)
	if s.reversed {
		sense = -1
	}
	allowed, within := s.clamp(s.parent.Conjugate().Mul(turnOf(turn.Mul(sense))).Mul(s.child))
	if within {
		return turn
	}
	return vectorOf(s.parent.Mul(allowed).Mul(s.child.Conjugate())).Mul(sense)
}

// standIns are runs of joints in which one that the figure lacks hands its turn to a neighbour.
var standIns = [][]body.Joint{
	{body.Spine1, body.Spine2, body.Spine3},
	{body.Neck, body.Head},
	{body.LeftCollar, body.LeftShoulder},
	{body.RightCollar, body.RightShoulder},
}

// limit is a Rig's Limit. The pelvis is free.
func (s *stops) limit(pose body.Pose) body.Pose {
	for _, run := range standIns {
		s.handOn(&pose, run)
	}
	for j := body.Pelvis + 1; j < body.JointCount; j++ {
		if s[j] == nil {
			pose[j] = mgl32.Vec3{}
		} else {
			pose[j] = s[j].limit(pose[j])
		}
	}
	return pose
}

// handOn gives the turn of each missing joint to the next one of the run, or else to the last.
func (s *stops) handOn(pose *body.Pose, run []body.Joint) {
	then := func(first, second mgl32.Vec3) mgl32.Vec3 {
		if first == (mgl32.Vec3{}) || second == (mgl32.Vec3{}) {
			return first.Add(second)
		}
		return vectorOf(turnOf(first).Mul(turnOf(second)))
	}
	var owed mgl32.Vec3
	var last *mgl32.Vec3
	for _, j := range run {
		if owed = then(owed, pose[j]); s[j] != nil {
			pose[j], last, owed = owed, &pose[j], mgl32.Vec3{}
		}
	}
	if last != nil {
		*last = then(*last, owed)
	}
}
