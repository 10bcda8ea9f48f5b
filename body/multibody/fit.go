package multibody

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// piece is the solid that stands for one of a rig's bones.
type piece struct {
	solid
	name string
	bone body.Joint
}

// fitPieces returns a piece for each bone that has a part, parents first. Two more for the bust come last.
// Together they fill the skin, which the bones have posed.
func fitPieces(rig *body.Rig, skin body.Mesh, bones *[body.JointCount]mgl32.Mat4) (pieces []piece, err error) {
	spread := samplesOf(skin)
	owned := ownedPoints(rig, spread)
	for j := range body.Joint(body.JointCount) {
		p, ok := partOf(j)
		if !ok {
			continue
		}
		s := solidRound(owned[j], placementOf(bones[j]).turn.Mul(p.axes(rig, j)))
		if !isSize(s.thinnest()) {
			return nil, fmt.Errorf("no segment can be fitted to the %s, because no skin moves with it", p.segment)
		}
		switch j {
		case body.Pelvis, body.Spine1, body.Neck: // a trunk has no waist at each joint, so its pieces overlap
			s.semiAxes[2] *= 1.3
		case body.LeftAnkle, body.RightAnkle: // most of a foot is well below its ankle
			s.centre[1] -= 0.4 * s.semiAxes[0]
			s.semiAxes[0] *= 0.6
		}
		pieces = append(pieces, piece{s, p.segment, j})
	}
	chest := pieces[slices.IndexFunc(pieces, func(p piece) bool { return p.bone == body.Spine2 })]
	for side, name := range []string{"bust left", "bust right"} {
		pieces = append(pieces, piece{bustOn(chest.solid, float32(1-2*side)), name, chest.bone})
	}
	newUnion(pieces, spread).refine()

	// The best fit cuts the corners of the crown and the soles, but the figure should be as tall as the body.
	low, high := geom.Bounds(skin.Points)
	for i := range pieces {
		switch p := &pieces[i]; p.bone {
		case body.Head:
			p.centre[1] = high.Y() - p.reach(up)
		case body.LeftAnkle, body.RightAnkle:
			p.centre[1] = low.Y() + p.reach(up)
		}
	}
	return pieces, nil
}

// solidRound returns a solid with the given axes that reaches as far along each as the points do.
func solidRound(points []mgl32.Vec3, axes mgl32.Quat) solid {
	local := make([]mgl32.Vec3, len(points))
	for i, p := range points {
		local[i] = axes.Conjugate().Rotate(p)
	}
	low, high := geom.Bounds(local)
	return solid{placement{axes.Rotate(f32.Mix(low, high, 0.5)), axes}, high.Sub(low).Mul(0.5), 2.2}
}

// bustOn guesses at a breast, or at a man's chest muscle, on the left (1) or the right (-1) of the first guess at a chest.
func bustOn(chest solid, side float32) solid {
	depth, width, height := chest.semiAxes.Elem()
	centre := chest.place(mgl32.Vec3{0.5 * depth, 0.45 * side * width, -0.15 * height})
	return solid{placement{centre, chest.turn}, mgl32.Vec3{0.55 * depth, 0.45 * width, 0.45 * width}, 2}
}

// ownedPoints returns the points of the skin that follow each bone nearly as much as they can.
func ownedPoints(rig *body.Rig, skin []sample) (owned [body.JointCount][]mgl32.Vec3) {
	var most [body.JointCount]float32
	for _, parts := range rig.Skin {
		for _, part := range parts {
			most[part.Joint] = max(most[part.Joint], part.Weight)
		}
	}
	for _, s := range skin {
		for _, part := range rig.Skin[s.vertex] {
			if j := carrier(part.Joint); part.Weight > 0.35*most[part.Joint] {
				owned[j] = append(owned[j], s.point)
			}
		}
	}
	return owned
}

// sharesOf divides the volume of the pieces' union among them. Where they overlap, they share it equally.
func sharesOf(pieces []piece) []float32 {
	const steps = 12 // along each axis of a piece
	lumps := make([]lump, len(pieces))
	for i, p := range pieces {
		lumps[i] = newLump(p.solid, newPowers(p.exponent))
	}
	shares, total := make([]float32, len(pieces)), float32(0)
	for i, p := range pieces {
		a, b, c := p.semiAxes.Elem()
		across := func(step int) float32 { return float32(2*(step%steps)+1)/steps - 1 }
		for n := range steps * steps * steps {
			point := p.place(mgl32.Vec3{a * across(n), b * across(n/steps), c * across(n/steps/steps)})
			if !lumps[i].holds(point) {
				continue
			}
			holders := float32(0)
			for k := range lumps {
				if lumps[k].holds(point) {
					holders++
				}
			}
			shares[i] += a * b * c / holders
		}
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}
