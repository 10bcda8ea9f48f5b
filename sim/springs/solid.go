package springs

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	farAway  = 1e4  // m; single precision is too coarse to search from further off
	flatOver = 1e-3 // m; over so short a way along a solid, it is taken to be flat
)

// Solid is a body that stands still, for the masses of one network to rest on.
// It is searched as the garment solver's obstacle is: through its hierarchy of ellipsoids, and then its cells.
type Solid struct {
	Friction  float64 // Coulomb's coefficient
	Clearance float64 // at which it holds the masses off, m

	surface   *collide.Surface
	soundings []sounding // for each mass
}

// sounding is what the latest search from a mass found.
type sounding struct {
	from, normal r3.Vec
	gap          float64 // m
	triangle     int32
	taken        bool
}

// NewSolid takes a closed surface whose triangles run counter-clockwise seen from outside.
func NewSolid(points []mgl32.Vec3, triangles [][3]int32) (*Solid, error) {
	if len(triangles) == 0 || slices.ContainsFunc(triangles, func(t [3]int32) bool {
		return slices.Min(t[:]) < 0 || int(slices.Max(t[:])) >= len(points)
	}) {
		return nil, errors.New("a solid needs triangles, whose corners are among its points")
	}
	own := make([]vec.V, len(points))
	for i, p := range points {
		if own[i] = vec.From(p); !(own[i].Len() < farAway) {
			return nil, errors.New("a solid's points must be within 10 km of the origin")
		}
	}
	return &Solid{surface: collide.NewSurface(own, triangles)}, nil
}

// Resolve puts the masses that have come too near back at the clearance. It is for a network's Contact to call.
func (s *Solid) Resolve(n *Network, from []r3.Vec) {
	s.soundings = sized(s.soundings, len(n.Position))
	for i, p := range n.Position {
		known := &s.soundings[i]
		moved, room := r3.Sub(p, known.from), known.gap-s.Clearance
		squared := r3.Norm2(moved)
		if n.Pinned[i] || known.taken && room > 0 && squared < room*room || !(r3.Norm2(p) < farAway*farAway) {
			continue
		}
		if !known.taken || squared > flatOver*flatOver {
			s.sound(known, p)
			moved = r3.Vec{}
		}
		n.PushOut(i, from[i], known.normal, s.Clearance-known.gap-r3.Dot(moved, known.normal), s.Friction)
	}
}

func (s *Solid) sound(known *sounding, p r3.Vec) {
	reach := math.MaxFloat32
	if known.taken { // it must be exact as far out as the clearance, and as deep as p can be
		reach = max(s.Clearance+2*flatOver, length(r3.Sub(p, known.from))-known.gap)
	}
	hit := s.surface.NearestWithin(vec.V{X: float32(p.X), Y: float32(p.Y), Z: float32(p.Z)}, known.triangle, float32(reach))
	normal := r3.Vec{X: float64(hit.Normal.X), Y: float64(hit.Normal.Y), Z: float64(hit.Normal.Z)}
	*known = sounding{p, normal, float64(hit.Gap), hit.Triangle, true}
}

// PushOut frees a mass that a step has taken from a point to some depth behind a still wall, and stops its motion into the wall.
// Friction takes back its slip, and its speed along the wall, by up to so many times what the wall took.
func (n *Network) PushOut(mass int, from, normal r3.Vec, depth, friction float64) {
	if !(depth > 0) || n.Pinned[mass] {
		return
	}
	rub := func(motion r3.Vec, pressed float64) r3.Vec {
		slip := along(motion, normal, -r3.Dot(motion, normal))
		return along(r3.Scale(pressed, normal), slip, -min(1, friction*pressed/(length(slip)+shortest)))
	}
	p, v := &n.Position[mass], &n.Velocity[mass]
	*p = r3.Add(*p, rub(r3.Sub(*p, from), depth))
	*v = r3.Add(*v, rub(*v, max(0, -r3.Dot(*v, normal))))
}
