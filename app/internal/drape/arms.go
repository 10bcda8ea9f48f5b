package drape

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	armRoom     = 0.08 // m; a seam that closes this near an arm may catch on it
	sleeveReach = 0.15 // m; a piece whose middle is this near an arm is part of a sleeve
	// A full skirt is swung down to this far below the hands, but no nearer to plumb than leastSwing. radians
	handRoom   = 0.25
	leastSwing = 0.7

	cuffStrength = 1 // N on each vertex that is held
)

// frontView is a person seen from the front and folded in half: x is the distance from the centre line.
type frontView struct {
	*Figure
	trunk float32      // m; no part of it is further from the centre line
	arms  []mgl32.Vec2 // the skin that lies beyond
}

func newFrontView(f *Figure) frontView {
	m := f.Measurements
	view := frontView{Figure: f, trunk: max(m.ShoulderWidth/2, m.Hip/5) + armRoom}
	for _, point := range f.Points {
		if p := view.of(point); p.X() > view.trunk && p.Y() > m.KneeHeight {
			view.arms = append(view.arms, p)
		}
	}
	return view
}

func (f frontView) of(p mgl32.Vec3) mgl32.Vec2 {
	return mgl32.Vec2{mgl32.Abs(p.X() - f.Measurements.Centre.X()), p.Y()}
}

// overArm reports whether cloth at p would fall onto an arm.
func (f frontView) overArm(point mgl32.Vec3) bool {
	p := f.of(point)
	return slices.ContainsFunc(f.arms, func(arm mgl32.Vec2) bool { return arm.X() < p.X()+armRoom && arm.Y() < p.Y()+armRoom })
}

// skirtOf marks the vertices of the flat pieces that hang below the waist, and belong neither on an arm nor on the shoulders.
func skirtOf(c *cut, garment Garment, figure *Figure) (skirt []bool) {
	skirt = make([]bool, len(c.roles))
	m := figure.Measurements
	if m == nil {
		return skirt
	}
	view := newFrontView(figure)
	for _, piece := range garment.Pieces {
		first, end := piece.Vertices.Start, piece.Vertices.End
		points := c.cloth.Start[first:end]
		middle := view.of(geom.Centroid(points))
		onArm := slices.ContainsFunc(view.arms, func(arm mgl32.Vec2) bool { return arm.Sub(middle).Len() < sleeveReach })
		onShoulders := !slices.Contains(c.roles[first:end], pattern.Waist) &&
			slices.ContainsFunc(points, func(p mgl32.Vec3) bool { return p.Y() > m.ArmpitHeight })
		for v := first; v < end; v++ {
			skirt[v] = middle.Y() < m.WaistHeight-armRoom && !onArm && !onShoulders
		}
	}
	return skirt
}

// leadUnderArms returns pins that keep seams on the right side of the arms while they close.
func leadUnderArms(c *cut, skirt []bool, figure *Figure) []sim.Pin {
	if figure.Measurements == nil {
		return nil
	}
	return append(shutLikeAFan(c, skirt, figure), keepCuffsOverArms(c, figure.Measurements)...)
}

// keepCuffsOverArms holds each half of a cuff by its middle. A sleeve swings as its cap is drawn in, and a cuff is too narrow to stray.
func keepCuffsOverArms(c *cut, m *measure.Measurements) (guides []sim.Pin) {
	for _, garment := range c.outfit.Garments {
		for _, piece := range garment.Pieces {
			if ownSleeve := strings.HasPrefix(piece.Part, parts.Sleeve.String()+"=") && (parts.Choice{Part: piece.Part}).Own(); !ownSleeve && !strings.HasPrefix(piece.Part, parts.Cuff.String()+"=") {
				continue
			}
			points := c.cloth.Start[piece.Vertices.Start:piece.Vertices.End]
			middle, across := geom.Centroid(points), m.ArmDirection.Cross(forward)
			if middle.X() < m.Centre.X() {
				across[0] = -across[0]
			}
			for i, p := range points {
				if mgl32.Abs(p.Sub(middle).Dot(across)) < 0.6*c.spacing {
					guides = append(guides, sim.Pin{Vertex: int32(piece.Vertices.Start + i), Target: p, Axis: across, Speed: guideSpeed, Strength: cuffStrength})
				}
			}
		}
	}
	return guides
}

// shutLikeAFan swings a full skirt down if its side seams would be sewn over the arms, as a circle skirt's are.
// It returns pins that keep those seams down while they close.
func shutLikeAFan(c *cut, skirt []bool, figure *Figure) (guides []sim.Pin) {
	view, start := newFrontView(figure), c.cloth.Start
	var caught []int32
	for _, ends := range c.cloth.Stitches {
		if skirt[ends[0]] && skirt[ends[1]] && view.overArm(start[ends[0]].Add(start[ends[1]]).Mul(0.5)) {
			caught = append(caught, ends[:]...)
		}
	}
	if caught == nil {
		return nil
	}

	pivot := figure.Measurements.Centre
	swing := func(p mgl32.Vec2) float32 { return float32(math.Atan2(float64(p.X()), float64(pivot.Y()-p.Y()))) }
	free, widest := float32(math.Pi), float32(0)
	for _, arm := range view.arms {
		free = min(free, max(leastSwing, swing(arm)-handRoom))
	}
	for _, v := range caught {
		widest = max(widest, swing(view.of(start[v])))
	}
	for v, p := range start {
		if skirt[v] && widest > free {
			angle := float32(math.Copysign(float64(swing(view.of(p))), float64(p.X()-pivot.X())))
			start[v] = pivot.Add(mgl32.Rotate3DZ(angle * (free/widest - 1)).Mul3x1(p.Sub(pivot)))
		}
	}
	for _, v := range caught {
		around := start[v].Sub(pivot).Cross(forward)
		guides = append(guides, sim.Pin{Vertex: v, Target: start[v], Axis: around, Speed: guideSpeed, Strength: guideStrength / float32(len(caught))})
	}
	return guides
}
