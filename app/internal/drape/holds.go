package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim"
)

// How hard a finger and thumb pull, and how much a pin bears before it yields, N.
const (
	pullStrength = 4
	pinStrength  = 8
)

// handSpeed is the fastest that a pull or a dragged pin moves cloth, m/s.
const handSpeed = 2

// pin is one of the scene's pins, with its vertex in this mesh.
type pin struct {
	scene.Pin
	vertex int32
}

// placePins leaves out any that name a place which the outfit or the body lacks. One that is to go into the skin
// under its cloth waits until that is on, and then keeps its place for as long as the body is the same.
func (s *Session) placePins(pins []scene.Pin) (placed []pin) {
	for _, p := range pins {
		vertex, onCloth := s.outfit.VertexAt(p.Cloth)
		if onCloth && p.OnBody && p.Skin == scene.UnderItsCloth() {
			p.Skin = s.skinFor(p.ID, vertex)
		}
		if _, onSkin := s.wearer.figure.at(p.Skin); onCloth && (onSkin || !p.OnBody) {
			placed = append(placed, pin{p, vertex})
		}
	}
	return placed
}

func (s *Session) skinFor(id int, vertex int32) scene.BodyPoint {
	if at := slices.IndexFunc(s.pins, func(p pin) bool { return p.ID == id && p.OnBody }); at >= 0 {
		return s.pins[at].Skin
	}
	if !s.dresser.laidDown {
		return scene.UnderItsCloth()
	}
	place := s.wearer.obstacle.Nearest(s.solver.Points(nil)[vertex])
	return scene.BodyPoint{Triangle: place.Triangle, Weights: place.Weights}
}

// pinsLetGo reports whether a pin has been taken out, or has leapt as it does when a drag is undone.
func pinsLetGo(before, after []scene.Pin) bool {
	const leap = 0.15 // m
	return slices.ContainsFunc(before, func(was scene.Pin) bool {
		at := slices.IndexFunc(after, func(p scene.Pin) bool { return p.ID == was.ID })
		return at < 0 || !was.OnBody && after[at].Point.Sub(was.Point).Len() > leap
	})
}

// Pull draws a point of cloth towards a point in space until Release. A place that the outfit lacks is ignored.
func (s *Session) Pull(at scene.ClothPoint, to mgl32.Vec3) {
	if vertex, ok := s.outfit.VertexAt(at); ok {
		s.pull = &sim.Pin{Vertex: vertex, Target: to, Strength: pullStrength, Speed: handSpeed}
		s.pulled = at
		s.rest.disturb()
	}
}

// Release lets go of the pulled cloth.
func (s *Session) Release() {
	if s.pull != nil {
		s.pull = nil
		s.dresser.freshen(s.solver)
		s.rest.disturb()
	}
}

// holds lists all that holds the cloth in the next step. Pins wait for the seams, which they would keep from closing.
func (s *Session) holds() []sim.Pin {
	holds := s.dresser.guides()
	for _, piece := range s.frozen {
		holds = append(holds, piece.pins...)
	}
	if s.pull != nil {
		holds = append(holds, *s.pull)
	}
	if s.dresser.welded() {
		for _, p := range s.pins {
			holds = append(holds, sim.Pin{Vertex: p.vertex, Target: s.target(p), Strength: pinStrength, Speed: handSpeed})
		}
	}
	return holds
}

func (s *Session) target(p pin) mgl32.Vec3 {
	if !p.OnBody {
		return p.Point
	}
	point, _ := s.wearer.figure.at(p.Skin)
	return point
}
