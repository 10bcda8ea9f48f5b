package scan

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// What it takes to be a person, where a match is a miss of under matchWithin on a body of the usual height.
const (
	matchWithin    = 0.03 // m
	leastExplained = 0.75
	wellExplained  = 0.9
	leastSeen      = 0.3 // of the head, the trunk and each limb: a scan from one side has half
	mostBent       = 0.7 // radians, at a hip or a knee
)

// sketch is a rough fit of the mannequin to a scan that is scaled to the mannequin's height.
// It tells whether the scan is of a person, and how they stand.
type sketch struct {
	fitter
	fromFile mgl32.Mat4
	match    matching
}

// sketchOf tries the four ways in which a person can lie along the surface's longest axis, and refines the best.
func sketchOf(s surface) (*sketch, error) {
	_, axes := geom.PrincipalAxes(s.points)
	long := axes[2]
	low, high := s.points.span(long, 0.001)
	// The middle of a person is wider than deep, whatever lies round their feet.
	middle := s.points.where(func(p mgl32.Vec3) bool { return mgl32.Abs(p.Dot(long)-(low+high)/2) < 0.3*(high-low) })
	if len(middle) < len(s.points)/4 {
		return nil, errors.New("there is no trunk between its ends")
	}
	for i, p := range middle {
		middle[i] = p.Sub(long.Mul(p.Dot(long)))
	}
	centre, across := geom.PrincipalAxes(middle)

	usual := figure{betas: betweenTheSexes()}
	rig := mannequin.Model().Rig(usual.betas)
	usual.stance = rig.OnFloor(rig.Standing)
	_, top := geom.Bounds(rig.Mesh(usual.stance).Points)
	scale := top.Y() / (high - low)

	var best *sketch
	for way := range 4 {
		y, x, sole := long, across[2], centre.Add(long.Mul(low))
		if way >= 2 {
			y, sole = long.Mul(-1), centre.Add(long.Mul(high))
		}
		if way%2 == 1 {
			x = x.Mul(-1)
		}
		k := &sketch{fromFile: frame(sole, x, y, scale)}
		scan := s.moved(k.fromFile).thinned(0.04)
		k.fitter = *newFitter(roughStencil(), scan, figure{usual.betas, aimLimbs(rig, usual.stance, scan.points, top.Y())})
		if k.refine(0.12, 0.09, 0.06, 0.05, 0.04); best == nil || k.match.cost < best.match.cost {
			best = k
		}
	}
	best.refine(0.05, 0.05, 0.04, 0.04, 0.03, 0.03)
	if best.match.seen[hands] < 0.6 {
		best = best.withBestBend(body.LeftElbow, 1).withBestBend(body.RightElbow, -1)
	}
	return best, best.doubt()
}

// withBestBend tries the forearm up, down and forward, which is further than a fit can feel its way. The side is the sign of x.
func (k *sketch) withBestBend(elbow body.Joint, side float32) *sketch {
	const bend = 1.3 // radians
	best := k
	for _, axis := range []mgl32.Vec3{forward, forward.Mul(-1), up.Mul(-1)} {
		bent := *k
		bent.usual.stance.Pose[elbow] = axis.Mul(side * bend)
		bent.figure.stance.Pose[elbow] = axis.Mul(side * bend)
		if bent.refine(0.08, 0.06, 0.05, 0.04, 0.03, 0.03); bent.match.cost < min(best.match.cost, k.match.cost-0.005) {
			best = &bent
		}
	}
	return best
}

func (k *sketch) refine(scales ...float32) {
	for _, scale := range scales {
		k.step(scale)
	}
	k.match = k.fitter.match(k.stencil.pose(k.figure), matchWithin)
}

// doubt says why the scan is not of a person, or is nil.
func (k *sketch) doubt() error {
	if k.match.explained < leastExplained {
		return fmt.Errorf("only %.0f %% of its surface lies on the nearest human shape; the person should stand, in close-fitting clothes", 100*k.match.explained)
	}
	for _, part := range []part{trunk, head, leftLeg, rightLeg, leftArm, rightArm} {
		if k.match.seen[part] < leastSeen {
			return fmt.Errorf("no %s was found", partNames[part])
		}
	}
	// The figure can fold itself into a post, but for its feet. A close match may do without them, as a cropped scan does.
	if k.match.explained < wellExplained && k.match.seen[feet] < leastSeen {
		return errors.New("no feet were found")
	}
	for _, j := range []body.Joint{body.LeftHip, body.RightHip, body.LeftKnee, body.RightKnee} {
		if mgl32.Abs(k.figure.stance.Pose[j].X()) > mostBent {
			return errors.New("the hips or the knees are bent")
		}
	}
	return nil
}

func betasOf(figure string) []float32 {
	betas, _ := mannequin.Estimate(figure, measure.Values{}) // a built-in figure, asked for nothing, cannot fail
	return betas
}

func betweenTheSexes() []float32 {
	betas := make([]float32, len(mannequin.Model().Shapes))
	for _, name := range mannequin.Names() {
		for b, beta := range betasOf(name) {
			betas[b] += beta / float32(len(mannequin.Names()))
		}
	}
	return betas
}

// frame returns the motion that takes origin to 0, turns y up and x as near to the left as it can, and scales.
func frame(origin, x, y mgl32.Vec3, scale float32) mgl32.Mat4 {
	z := geom.Unit(x.Cross(y))
	return mgl32.Mat3FromRows(y.Cross(z), y, z).Mul(scale).Mat4().Mul4(mgl32.Translate3D(-origin[0], -origin[1], -origin[2]))
}

// aimLimbs points each arm at the outermost part of the scan that it can reach, and each leg at the shin on its side.
func aimLimbs(rig *body.Rig, stance body.Stance, scan cloud, height float32) body.Stance {
	joints := rig.JointsAt(stance)
	aim := func(root, tip body.Joint, at mgl32.Vec3) {
		swing := mgl32.QuatBetweenVectors(joints[tip].Sub(joints[root]), at.Sub(joints[root]))
		stance.Pose[root] = vectorOf(swing.Mul(turnOf(stance.Pose[root])))
	}
	for twin, side := range []float32{1, -1} {
		shoulder, hip := body.LeftShoulder+body.Joint(twin), body.LeftHip+body.Joint(twin)
		arm := scan.where(func(p mgl32.Vec3) bool {
			reach := p.Sub(joints[shoulder]).Len()
			return reach > 0.22*height && reach < 0.45*height && side*p.X() > 0
		})
		if len(arm) > 0 {
			_, outermost := arm.span(left.Mul(side), 0.02)
			hand, _ := geom.PrincipalAxes(arm.where(func(p mgl32.Vec3) bool { return side*p.X() > outermost-0.03*height }))
			aim(shoulder, body.LeftWrist+body.Joint(twin), hand)
		}
		if shin := scan.where(func(p mgl32.Vec3) bool { return p.Y() > 0.08*height && p.Y() < 0.2*height && side*p.X() > 0 }); len(shin) > 0 {
			at, _ := geom.PrincipalAxes(shin)
			aim(hip, body.LeftAnkle+body.Joint(twin), at)
		}
	}
	return stance
}
