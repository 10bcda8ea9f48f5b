package collide

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

const (
	driftReach = 0.03 // m
	driftCubes = 1000
)

// drift is how the surface is about to move, neighbourhood by neighbourhood.
// It spares a search to cloth that moves with the body, and to cloth far from the one limb that moves.
type drift struct {
	grid
	furthest float32 // of any point, m
	shifts   []Box   // per cube, round the shifts of all the surface that is, or will be, within driftReach of it
}

// nothing is the box that any union leaves out.
var nothing = Box{vec.V{X: 1e9, Y: 1e9, Z: 1e9}, vec.V{X: -1e9, Y: -1e9, Z: -1e9}}

func (d *drift) gather(s *Surface) {
	d.grid, d.furthest = newGrid(s.whole.Grown(driftReach), driftCubes), 0
	d.shifts = resized(d.shifts, d.cubes())
	for i := range d.shifts {
		d.shifts[i] = nothing
	}
	for leaf, box := range s.leaves {
		shifts := Box{s.travels[leaf].Low.Scale(s.stride), s.travels[leaf].High.Scale(s.stride)}
		d.furthest = max(d.furthest, shifts.High.Max(shifts.Low.Scale(-1)).Len())
		swept := box.union(Box{box.Low.Add(shifts.Low), box.High.Add(shifts.High)})
		d.each(d.blockOf(swept.Grown(driftReach)), func(cube int32) { d.shifts[cube] = d.shifts[cube].union(shifts) })
	}
}

// Ball is the space within Radius of Centre.
type Ball struct {
	Centre vec.V
	Radius float32 // m
}

// Room is how far p is within the ball. If the ball is outside a surface, p's gap is at least that, even where it is negative.
func (b *Ball) Room(p vec.V) float32 { return b.Radius - p.Sub(b.Centre).Len() }

// Holds is Room(p) > 0, without the square root.
func (b *Ball) Holds(p vec.V) bool {
	offset := p.Sub(b.Centre)
	return offset.Dot(offset) < b.Radius*vec.Abs(b.Radius)
}

// Follow takes a ball that is outside the surface, and returns one that will be after the planned move.
func (s *Surface) Follow(b Ball) Ball {
	d := &s.drift
	still := Ball{b.Centre, b.Radius - d.furthest}
	if still.Radius >= driftReach {
		return still
	}
	shifts := &d.shifts[d.index(d.placeOf(b.Centre))]
	if *shifts == nothing {
		return Ball{b.Centre, min(b.Radius, driftReach)}
	}
	middle := shifts.Low.Add(shifts.High).Scale(0.5)
	// What was further off than driftReach is still so, from where the centre was.
	radius := min(b.Radius-shifts.High.Sub(middle).Len(), driftReach-middle.Len())
	if still.Radius = min(b.Radius-shifts.High.Max(shifts.Low.Scale(-1)).Len(), driftReach); still.Radius >= radius {
		return still
	}
	return Ball{b.Centre.Add(middle), radius}
}
