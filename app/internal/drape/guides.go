package drape

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	highestLift = 0.12  // m; a seam that needs more to clear the body is not a shoulder seam
	liftStep    = 0.005 // m
	// guideStrength is shared by all of a garment's vertices of one role, N. It outweighs a heavy skirt.
	guideStrength = 12
	ridgeShare    = 0.2 // of that strength, so that a seam cut to lie off the ridge is not forced onto it
	hoodStrength  = 0.5 // N
	guideSpeed    = 0.6 // m/s; faster, and the cloth behind a guide overshoots
)

var up, forward = mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}

// shoulderStitch is a stitch on top of a garment that will close over the body.
type shoulderStitch struct {
	ends  [2]int32
	lift  float32    // that lets it pass over the body, m
	ridge mgl32.Vec3 // where it then passes nearest
}

// leadOverShoulders raises a garment until its shoulder seams can close above the body. Patterns often hang a little low,
// and their seams would then be drawn shut under the arms. It returns pins that keep the seams on that course,
// and pins that then set them on the ridge of the shoulder, lest the garment slide off backwards.
func leadOverShoulders(c *cut, garment Garment, seams [][2]int32, body *sim.Obstacle) (over, onRidge []sim.Pin) {
	start := c.cloth.Start
	var stitches []shoulderStitch
	for _, ends := range seams {
		if lift, ridge, ok := passOver(body, start[ends[0]], start[ends[1]]); ok {
			stitches = append(stitches, shoulderStitch{ends, lift, ridge})
		}
	}
	if len(stitches) == 0 {
		return nil, nil
	}
	// The few stitches that need most run into the neck, and will slide round it.
	slices.SortFunc(stitches, func(a, b shoulderStitch) int { return cmp.Compare(a.lift, b.lift) })
	shift(start[garment.Vertices.Start:garment.Vertices.End], up.Mul(stitches[len(stitches)*3/4].lift))
	strength := guideStrength / float32(2*len(stitches))
	for _, stitch := range stitches {
		a, b := start[stitch.ends[0]], start[stitch.ends[1]]
		for _, v := range stitch.ends {
			over = append(over, sim.Pin{Vertex: v, Target: a.Add(b).Mul(0.5), Axis: up, Speed: guideSpeed, Strength: strength})
			onRidge = append(onRidge, sim.Pin{Vertex: v, Target: stitch.ridge, Axis: b.Sub(a), Speed: guideSpeed, Strength: strength * ridgeShare})
		}
	}
	return over, onRidge
}

// topSeams returns the stitches along the upper edges of a flat garment: those that close above the head, and the others.
// A skirt's are left out, though the side seams of a full one face upwards too.
func topSeams(c *cut, garment Garment, skirt []bool, m *measure.Measurements) (hood, shoulders [][2]int32) {
	start, outward := c.cloth.Start, outwardDirections(&c.cloth)
	var lopsided [][2]int32 // on the shoulder, with one side that faces up. A cowl has no others
	for _, ends := range c.cloth.Stitches {
		a, b := ends[0], ends[1]
		switch height := min(start[a].Y(), start[b].Y()); {
		case !garment.Vertices.holds(int(a)) || skirt[a] || skirt[b]:
		case min(outward[a].Y(), outward[b].Y()) < 0.8:
			if m != nil && height > m.ArmpitHeight && max(outward[a].Y(), outward[b].Y()) > 0.6 && (start[a].Z()-m.Centre.Z())*(start[b].Z()-m.Centre.Z()) < 0 {
				lopsided = append(lopsided, ends)
			}
		case c.cloth.Layers[a] != c.cloth.Layers[b]: // a collar's neck seam, which crosses no shoulder
		case m != nil && height > m.NapeHeight+m.Height/8:
			hood = append(hood, ends)
		case m == nil || height > m.WaistHeight:
			shoulders = append(shoulders, ends)
		}
	}
	if shoulders == nil {
		return hood, lopsided
	}
	return hood, shoulders
}

// keepHoodUp returns pins that keep a hood's seam from sliding back off the crown while there is no friction.
func keepHoodUp(c *cut, seam [][2]int32) (guides []sim.Pin) {
	for _, ends := range seam {
		for _, v := range ends {
			guides = append(guides, sim.Pin{
				Vertex: v, Target: c.cloth.Start[v], Axis: forward, Speed: guideSpeed, Strength: hoodStrength / float32(2*len(seam)),
			})
		}
	}
	return guides
}

// passOver raises the line from a to b until it clears the body. It fails if that takes too much, or if no body lies under the line.
func passOver(body *sim.Obstacle, a, b mgl32.Vec3) (lift float32, ridge mgl32.Vec3, ok bool) {
	for ; lift <= highestLift; lift += liftStep {
		if ridge, gap := nearestBetween(body, a.Add(up.Mul(lift)), b.Add(up.Mul(lift))); gap > 0 {
			return lift, ridge, gap < highestLift
		}
	}
	return 0, ridge, false
}

// nearestBetween returns the point of the line from a to b that is nearest the body, or its first inside it, with the gap there.
func nearestBetween(body *sim.Obstacle, a, b mgl32.Vec3) (nearest mgl32.Vec3, least float32) {
	length, direction := b.Sub(a).Len(), geom.Unit(b.Sub(a))
	least = math.MaxFloat32
	for along := float32(0); along <= length && least > 0; {
		p := a.Add(direction.Mul(along))
		gap := body.Nearest(p).Gap
		if gap < least {
			nearest, least = p, gap
		}
		along += max(gap/2, liftStep)
	}
	return nearest, least
}

// propsOf returns pins that can bear a flat garment's weight, and so keep it from sliding away
// while there is no friction. Their targets are yet to be set.
func propsOf(c *cut, garment Garment) (props []sim.Pin) {
	var weight float32
	for _, piece := range garment.Pieces {
		for _, t := range c.cloth.Triangles[piece.Triangles.Start:piece.Triangles.End] {
			weight += geom.AreaVector(c.cloth.Start, t).Len() * piece.Fabric.Density * sim.StillAir().Gravity
		}
	}
	first, end := garment.Vertices.Start, garment.Vertices.End
	props = make([]sim.Pin, 0, end-first)
	for v := first; v < end; v++ {
		props = append(props, sim.Pin{Vertex: int32(v), Axis: up, Speed: guideSpeed, Strength: 2 * weight / float32(end-first)})
	}
	return props
}

// outwardDirections returns, for each vertex on the edge of a piece, the way out of the piece.
func outwardDirections(c *sim.Cloth) []mgl32.Vec3 {
	outward := make([]mgl32.Vec3, len(c.Start))
	for _, t := range c.Triangles {
		normal := geom.AreaVector(c.Start, t)
		for k, v := range t {
			// Turned a quarter round, the far sides of an inner vertex's triangles cancel out.
			outward[v] = outward[v].Add(geom.Unit(normal).Cross(c.Start[t[(k+2)%3]].Sub(c.Start[t[(k+1)%3]])))
		}
	}
	for v := range outward {
		outward[v] = geom.Unit(outward[v])
	}
	return outward
}

// levelGuides returns pins that bring a garment's edges of one role to a height, and leave them free otherwise.
// It reports whether they are an opening, and not a seam.
func levelGuides(c *cut, garment Garment, role pattern.Role, height float32) (guides []sim.Pin, opening bool) {
	sewn := make([]bool, len(c.roles))
	for _, ends := range c.cloth.Stitches {
		sewn[ends[0]], sewn[ends[1]] = true, true
	}
	var edge []int
	for v := garment.Vertices.Start; v < garment.Vertices.End; v++ {
		if c.roles[v] == role {
			edge, opening = append(edge, v), opening || !sewn[v]
		}
	}
	if opening { // Both edges of a waistband may have the role. Held at one level they would crush it.
		edge = slices.DeleteFunc(edge, func(v int) bool { return sewn[v] })
	}
	for _, v := range edge {
		guides = append(guides, sim.Pin{Vertex: int32(v), Target: up.Mul(height), Axis: up, Speed: guideSpeed, Strength: guideStrength / float32(len(edge))})
	}
	return guides, opening
}
