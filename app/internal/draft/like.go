package draft

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// PlaceLike returns where to hang a flat piece so that it is sewn on as it lies now, given some of its points, upright, with their places and normals.
func PlaceLike(flat []Point, points, normals []mgl32.Vec3, onArm bool, m *measure.Measurements) Place {
	const wrapped = 0.25 // a mean normal this short is that of a piece which goes most of the way round
	middle, facing := geom.Centroid(points), geom.Centroid(normals)
	low, high := geom.Bounds(points)
	if onArm {
		return PlaceAt(middle, true, m)
	}
	if facing.Len() < wrapped {
		at := PlaceAt(mgl32.Vec3{middle.X(), high.Y() - 2*clearance, middle.Z()}, false, m)
		at.Rolled = true
		return at
	}
	way, z := Place{Back: facing.Z() < 0}.facing(), max(high.Z(), m.FrontZ)
	if way < 0 {
		z = min(low.Z(), m.BackZ)
	}
	var seen []Point
	for _, p := range points {
		seen = append(seen, Point{X: float64(way * p.X()), Y: float64(p.Y())})
	}
	lay := bestFit(flat, seen)
	from, to := plane.Bounds(plane.Map(flat, lay))
	seenFrom, seenTo := plane.Bounds(seen)
	var shift Point // a half piece is wider flat than it looks, and must keep to its own side
	if centre := float64(way * m.Centre.X()); seenFrom.X > centre-clearance {
		shift.X = seenFrom.X - from.X + halfGap
	} else if seenTo.X < centre+clearance {
		shift.X = seenTo.X - to.X - halfGap
	}
	upright := pattern.Placement{Origin: mgl32.Vec3{0, 0, z + way*clearance}, X: mgl32.Vec3{way, 0, 0}, Y: up}
	return fixedPlace(moved(upright, func(p Point) Point { return lay(p).Add(shift) }), middle, high.Y(), m)
}

// AddLength adds an oblong of cloth that hangs before or behind a figure, from its shoulders or its waist, and returns its name.
func (c *Cutter) AddLength(width, height float64, bias, back, fromWaist bool, m *measure.Measurements) string {
	const heldOff = 0.1 // further than a piece that is to be sewn, so that it can swing
	x, y := width/2, height/2
	p := c.Piece(c.AddPiece([]Point{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}, make([]bool, 4)))
	if p.Place = (Place{Zone: Chest, Back: back}); fromWaist {
		p.Place.Zone = Waist
	}
	if bias {
		p.Grain = math.Pi / 4
	}
	hung := lifted(p.atZone(m), heldOff)
	p.Name = c.freeName(p.Place.String())
	p.Part, p.Place = p.Name, fixedPlace(hung, hung.Origin, hung.At(mgl32.Vec2{0, float32(y)}).Y(), m) // a part is put on by itself
	c.putAside(p)
	return p.Name
}
