package bonecloth

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// part is an ellipsoid that stands for some of the body, relative to the joint that moves it.
type part struct {
	bones.Ellipsoid
	joint body.Joint
}

// partsOf shares the skin out among the joints, cuts each share into lumps that are about as long as they are wide,
// and fits an ellipsoid to each.
func partsOf(b *bodies.Body) (parts []part) {
	low, high := geom.Bounds(b.Mesh.Points)
	size := high.Sub(low).Len() / 2 // about 1 m for an adult
	var shares [body.JointCount][]mgl32.Vec3
	var skin []mgl32.Vec3
	for _, v := range thinned(b.Mesh.Points, 0.02*size) {
		joint := body.Pelvis
		if b.Rig != nil {
			joint = b.Rig.Strongest(v)
		}
		shares[joint], skin = append(shares[joint], b.Mesh.Points[v]), append(skin, b.Mesh.Points[v])
	}
	standing, longest := jointsOf(nil, body.Stance{}), 0.17*size // without joints to tell one leg from the other
	if b.Rig != nil {
		standing, longest = jointsOf(b.Rig, b.Rig.OnFloor(b.Rig.Standing)), 0.3*size
	}
	for joint, share := range shares {
		for _, lump := range lumps(share, 0.15*size, longest) {
			parts = append(parts, part{fit(lump, skin, 0.01*size), body.Joint(joint)})
		}
	}
	for v := range b.Mesh.Points {
		cover(parts, b.Mesh.Points[v], 0.005*size)
	}
	for i, p := range parts {
		parts[i].Pose = p.Then(standing[p.joint].Inverse())
	}
	slices.Reverse(parts) // later obstacles have the last word, and a hand is not to press cloth into a hip
	return parts
}

// cover grows the part that is nearest to a point, such as a fingertip, until that is no more than so far outside it, m.
func cover(parts []part, point mgl32.Vec3, spare float32) {
	nearest, least := 0, mgl32.MaxValue
	for i, p := range parts {
		if _, outside := misfit(p.Ellipsoid, []mgl32.Vec3{point}); outside < least {
			if nearest, least = i, outside; least <= spare*spare {
				return
			}
		}
	}
	p := &parts[nearest]
	way := geom.Unit(bones.Pose{Position: point}.Then(p.Inverse()).Position)
	for k := range way {
		p.Radii[k] += (sqrt(least) - spare) * min(1, 1.5*mgl32.Abs(way[k]))
	}
}

// thinned returns one point's index for each cube of a size that has any, so that a face counts for no more than a thigh.
func thinned(points []mgl32.Vec3, cube float32) (kept []int) {
	seen := map[[3]int32]bool{}
	for v, p := range points {
		p = p.Mul(1 / cube)
		if cell := [3]int32{int32(math.Floor(float64(p[0]))), int32(math.Floor(float64(p[1]))), int32(math.Floor(float64(p[2])))}; !seen[cell] {
			seen[cell], kept = true, append(kept, v)
		}
	}
	return kept
}

// lumps halves some points until they are shorter than small, or stout and shorter than large, m.
func lumps(points []mgl32.Vec3, small, large float32) [][]mgl32.Vec3 {
	const stout = 1.4 // length per width
	if len(points) == 0 {
		return nil
	}
	box := boxRound(points)
	if length := 2 * box.Radii[2]; length <= small || length < large && box.Radii[2] < stout*box.Radii[1] {
		return [][]mgl32.Vec3{points}
	}
	axis := box.Rotation.Rotate(mgl32.Vec3{0, 0, 1})
	var halves [2][]mgl32.Vec3
	for _, p := range points {
		if p.Sub(box.Position).Dot(axis) < 0 {
			halves[0] = append(halves[0], p)
		} else {
			halves[1] = append(halves[1], p)
		}
	}
	return append(lumps(halves[0], small, large), lumps(halves[1], small, large)...)
}
