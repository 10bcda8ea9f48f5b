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

// A pin holds its cloth pinRoom off the skin, and plyRoom further for each ply that is pinned under that, m.
const pinRoom, plyRoom = 0.001, 0.003

// pin is one of the scene's pins, with its vertex in this mesh.
type pin struct {
	scene.Pin
	vertex, other int32 // the second if it holds cloth to cloth
}

// placePins leaves out any that name a place which the outfit or the body lacks. One that is to go into the skin
// under its cloth waits until that is on, and then keeps its place for as long as the body is the same.
func (s *Session) placePins(pins []scene.Pin) (placed []pin) {
	for _, p := range pins {
		vertex, onCloth := s.outfit.VertexAt(p.Cloth)
		if p.ToCloth() {
			if other, found := s.outfit.VertexAt(scene.ClothPoint{Garment: p.Cloth.Garment, Piece: p.Other.Piece, Flat: p.Other.Flat}); found && onCloth {
				placed = append(placed, pin{p, vertex, other})
			}
			continue
		}
		if onCloth && p.OnBody && p.Skin == scene.UnderItsCloth() {
			p.Skin = s.skinFor(p.ID, vertex)
		}
		if _, onSkin := s.wearer.figure.at(p.Skin); onCloth && (onSkin || !p.OnBody) {
			placed = append(placed, pin{Pin: p, vertex: vertex})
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
	return s.wearer.figure.skinAt(place.Triangle, place.Weights)
}

// pinsLetGo reports whether a pin has been taken out, or has leapt as it does when a drag is undone, in cloth that may be shaken out.
func pinsLetGo(before, after scene.Scene) bool {
	const leap = 0.15 // m
	return slices.ContainsFunc(before.Pins, func(was scene.Pin) bool {
		at := slices.IndexFunc(after.Pins, func(p scene.Pin) bool { return p.ID == was.ID })
		return !handlingAt(&before, was).keepsFolds && (at < 0 || !was.OnBody && after.Pins[at].Point.Sub(was.Point).Len() > leap)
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

func (s *Session) inHand() bool { return s.pull != nil || s.palm != nil }

// Release lets go of the cloth that is pulled or smoothed.
func (s *Session) Release() {
	if s.pull != nil {
		s.dresser.freshen(s.solver)
	}
	if s.inHand() {
		s.pull, s.palm = nil, nil
		s.rest.disturb()
	}
}

// holds lists all that holds the cloth in the next step.
func (s *Session) holds() []sim.Pin {
	holds := s.dresser.guides()
	for _, piece := range s.frozen {
		holds = append(holds, piece.pins...)
	}
	if s.pull != nil {
		holds = append(holds, *s.pull)
	}
	if s.palm != nil {
		holds = append(holds, s.palmHolds()...)
	}
	if s.dresser.welded() {
		holds = append(holds, s.sculpting.holding(s.wearer.figure)...)
	}
	for i, p := range s.pins {
		if !p.ToCloth() && s.pinning(p) {
			hold := sim.Pin{Vertex: p.vertex, Target: s.wearer.figure.Where(p.Pin), Strength: pinStrength, Speed: handSpeed}
			if p.OnBody { // or it would press the cloth into the skin, and read as pressure
				hold.Target = s.wearer.outside(hold.Target, pinRoom+plyRoom*float32(s.pinsUnder(i)))
			}
			if h := handlingAt(&s.scene, p.Pin); !s.moving() { // or it could not keep up with the figure
				hold.Speed, hold.Give = h.pinSpeed, h.pinGive
			}
			holds = append(holds, hold)
		}
	}
	return holds
}

// pinsUnder counts the earlier pins that hold other cloth to the same place as one does.
func (s *Session) pinsUnder(nth int) (count int) {
	const near = 0.008 // m
	own, figure := s.pins[nth], s.wearer.figure
	at := figure.Where(own.Pin)
	for _, p := range s.pins[:nth] {
		if p.OnBody && figure.Where(p.Pin).Sub(at).Len() < near && (!s.dresser.welded() || s.seams.Leader(p.vertex) != s.seams.Leader(own.vertex)) {
			count++
		}
	}
	return count
}

// pinning reports whether a pin acts. Most wait for the seams, which they would keep from closing.
func (s *Session) pinning(p pin) bool {
	return s.dresser.welded() || handlingAt(&s.scene, p.Pin).hangsByPins
}

func (s *Session) tacks() (tacks []sim.Tack) {
	for _, p := range s.pins {
		if p.ToCloth() && s.pinning(p) {
			tacks = append(tacks, sim.Tack{Vertices: [2]int32{p.vertex, p.other}, Strength: pullStrength})
		}
	}
	return tacks
}
