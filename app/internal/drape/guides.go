package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	highestLift = 0.12  // m; a seam that needs more to clear the body is not a shoulder seam
	liftStep    = 0.005 // m
	// guideStrength is shared by all of a garment's vertices of one role, N. It outweighs a heavy skirt.
	guideStrength = 12
)

var up = mgl32.Vec3{0, 1, 0}

// liftOverShoulders raises each garment until its shoulder seams can close above the body.
// Patterns often hang a little low, and their seams would then be drawn shut under the arms.
func liftOverShoulders(c *cut, body *sim.Obstacle) {
	start, outward := c.cloth.Start, outwardDirections(&c.cloth)
	for _, garment := range c.outfit.Garments {
		var lifts []float32
		for _, ends := range c.cloth.Stitches {
			a, b := ends[0], ends[1]
			if !garment.Vertices.holds(int(a)) || min(outward[a].Y(), outward[b].Y()) < 0.8 {
				continue
			}
			for lift := float32(0); lift <= highestLift; lift += liftStep {
				if clearBetween(body, start[a].Add(up.Mul(lift)), start[b].Add(up.Mul(lift))) {
					lifts = append(lifts, lift)
					break
				}
			}
		}
		if len(lifts) == 0 {
			continue
		}
		// The few stitches that need most run into the neck, and will slide round it.
		slices.Sort(lifts)
		for v := garment.Vertices.Start; v < garment.Vertices.End; v++ {
			start[v][1] += lifts[len(lifts)*3/4]
		}
	}
}

// outwardDirections returns, for each vertex on the edge of a piece, the way out of the piece.
func outwardDirections(c *sim.Cloth) []mgl32.Vec3 {
	outward := make([]mgl32.Vec3, len(c.Start))
	for _, t := range c.Triangles {
		normal := faceNormal(c.Start, t)
		for k, v := range t {
			// Turned a quarter round, the far sides of an inner vertex's triangles cancel out.
			outward[v] = outward[v].Add(unit(normal).Cross(c.Start[t[(k+2)%3]].Sub(c.Start[t[(k+1)%3]])))
		}
	}
	for v := range outward {
		outward[v] = unit(outward[v])
	}
	return outward
}

// clearBetween reports whether the line from a to b stays outside the body.
func clearBetween(body *sim.Obstacle, a, b mgl32.Vec3) bool {
	length, direction := b.Sub(a).Len(), unit(b.Sub(a))
	for along := float32(0); along < length; {
		gap := body.Nearest(a.Add(direction.Mul(along))).Gap
		if !(gap > 0) {
			return false
		}
		along += max(gap, liftStep)
	}
	return true
}

// levelGuides returns pins that bring the edges which belong at a level of the body to that level, and leave them free otherwise.
func levelGuides(c *cut, m *measure.Measurements) (guides []sim.Pin) {
	if m == nil {
		return nil
	}
	levels := []struct {
		role   pattern.Role
		height float32
	}{{pattern.Waist, m.WaistHeight}, {pattern.StraplessTop, m.ArmpitHeight}}
	for _, garment := range c.outfit.Garments {
		for _, level := range levels {
			first := len(guides)
			for _, piece := range garment.Pieces {
				guides = append(guides, c.guidesOf(piece, level.role, level.height)...)
			}
			for i := first; i < len(guides); i++ {
				guides[i].Strength = guideStrength / float32(len(guides)-first)
			}
		}
	}
	return guides
}

// guidesOf brings a piece's vertices of one role to a mean height. They keep their heights among themselves, as a band's two edges must.
func (c *cut) guidesOf(piece Piece, role pattern.Role, height float32) (guides []sim.Pin) {
	var sum float32
	for v := piece.Vertices.Start; v < piece.Vertices.End; v++ {
		if c.roles[v] == role {
			guides = append(guides, sim.Pin{Vertex: int32(v), Target: c.cloth.Start[v], Axis: up})
			sum += c.cloth.Start[v].Y()
		}
	}
	for i := range guides {
		guides[i].Target[1] += height - sum/float32(len(guides))
	}
	return guides
}
