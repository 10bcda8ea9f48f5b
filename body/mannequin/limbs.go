package mannequin

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// loftLeg bends round the heel like a sock.
func (f *figure) loftLeg(c *cage, above []int32) {
	thigh, lowerLeg, foot := only(body.LeftHip), only(body.LeftKnee), only(body.LeftAnkle)
	moved := [legHoops]bones{
		thigh, thigh, thigh, {body.LeftHip, body.LeftKnee}, lowerLeg, lowerLeg, lowerLeg, lowerLeg,
		{body.LeftKnee, body.LeftAnkle}, foot, foot, {body.LeftAnkle, body.LeftFoot}, only(body.LeftFoot),
	}
	var rings [legHoops][]int32
	for i, h := range f.leg {
		var points [legSides]mgl32.Vec3
		for place := range points {
			points[place] = h.point(float64(place-side)+legSides/4.0, legSides) // side stays outermost
		}
		rings[i] = c.add(knot{core: h.centre(), part: leg, bones: moved[i], soft: i == topThigh}, points[:]...)
		c.tube(above, rings[i])
		above = rings[i]
	}
	c.joints[body.LeftKnee], c.joints[body.LeftAnkle], c.joints[body.LeftFoot] = rings[knee], rings[ankleBone], rings[ball]

	// The big toe leads and the little toe trails.
	like := c.knots[above[0]]
	reach := like.core.Sub(f.leg[ball].centre())
	tips := c.add(like,
		c.mean(pick(above, 1, 7)).Add(reach.Mul(0.55)),
		c.mean(pick(above, 2, 6)).Add(reach.Mul(0.35)))
	for place, back := range [legSides]float32{-0.2, -0.15, 0.05, 0.25, 0.3, 0.25, 0.05, -0.15, -0.2, -0.25} {
		k := &c.knots[above[place]]
		k.at = k.at.Sub(reach.Mul(back))
	}
	across := []int32{above[9], tips[0], tips[1], above[side]}
	c.strip(above[:4], across)
	c.strip(across, pick(above, 8, 7, 6, 5))
}

// fromArm carries a point of the arm's drawing to its place in the A-pose.
func (f *figure) fromArm(p mgl32.Vec3) mgl32.Vec3 {
	return f.shoulder.Add(mgl32.Rotate3DZ(-armDrop).Mul3x1(mgl32.Vec3{p.Y(), p.Z(), p.X()}))
}

// loftArm's rings start on top of the arm and go round by the front, as the armhole does.
func (f *figure) loftArm(c *cage, armhole []int32) {
	upper, lower, palm := only(body.LeftShoulder), only(body.LeftElbow), only(body.LeftWrist)
	moved := [armHoops]bones{
		upper, upper, upper, {body.LeftShoulder, body.LeftElbow}, lower, lower, {body.LeftElbow, body.LeftWrist},
		palm, palm, {body.LeftWrist, body.LeftHand}, only(body.LeftHand), only(body.LeftHand),
	}
	var rings [armHoops][]int32
	last := armhole
	for i, h := range f.arm {
		var points [armSides]mgl32.Vec3
		for place := range points {
			points[place] = f.fromArm(h.point(float64(place), armSides))
		}
		rings[i] = c.add(knot{core: f.fromArm(h.centre()), part: arm, bones: moved[i], soft: i == deltoid}, points[:]...)
		if i == thumbWeb {
			c.strip(pick(rings[i], 3, 4, 5, 6, 7, 0, 1), pick(last, 3, 4, 5, 6, 7, 0, 1))
			f.loftThumb(c, slices.Concat(pick(last, 1, 2, 3), pick(rings[i], 3, 2, 1)))
		} else {
			c.tube(rings[i], last)
		}
		last = rings[i]
	}
	c.joints[body.LeftShoulder] = slices.Concat(pick(armhole, 0, 1, 2, 6, 7), pick(armhole, 3, 5), pick(rings[deltoid], 2, 6))
	c.joints[body.LeftElbow], c.joints[body.LeftWrist], c.joints[body.LeftHand] = rings[elbow], rings[wrist], rings[knuckles]

	like := c.knots[last[0]]
	tip := c.add(like, f32.Mix(f.fromArm(f.arm[fingers].centre()), like.core, 1.45))
	across := []int32{last[0], tip[0], last[4]}
	c.strip(across, last[1:4])
	c.strip(pick(last, 7, 6, 5), across)
}

// loftThumb grows from two quads left out of the hand's leading edge.
func (f *figure) loftThumb(c *cage, last []int32) {
	from := c.mean(last)
	backOfHand := f.fromArm(mgl32.Vec3{0, 0, 1}).Sub(f.shoulder)
	for _, t := range f.thumb {
		centre := f.fromArm(mgl32.Vec3{t.x, t.y, t.z})
		along := centre.Sub(from).Normalize()
		outward := along.Cross(backOfHand).Normalize().Mul(t.radius) // away from the fingers
		var points [thumbSides]mgl32.Vec3
		for place := range points {
			points[place] = centre.Add(mgl32.QuatRotate(float32(place-1)*2*math.Pi/thumbSides, along).Rotate(outward))
		}
		ring := c.add(knot{core: centre, part: arm, bones: only(body.LeftWrist)}, points[:]...)
		c.tube(ring, last)
		last, from = ring, centre
	}
	c.strip(pick(last, 5, 4, 3), last[:3])
}
